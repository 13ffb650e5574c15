package inspector

import (
	"slices"

	"hebt/editor/form"
	"hebt/model"
)

// meantFor lists the entities that the tree is tested against. A project without any is not asked.
func (f treeForm) meantFor() []form.Property {
	names := f.ws.Project().EntityNames()
	if len(names)+len(f.tree.For) == 0 {
		return nil
	}
	return form.Names{Form: f.form, Key: "for", Label: "For", Removal: "No longer meant for this entity", Given: f.tree.For, Offered: names,
		Help: "The entities that must be able to run it.",
		Store: func(names []string) {
			f.edit("Set what the tree is for", func(t *model.Tree) bool {
				changed := !slices.Equal(t.For, names)
				t.For = names
				return changed
			})
		}}.Properties()
}
