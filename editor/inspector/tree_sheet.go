package inspector

import (
	"slices"
	"strconv"
	"strings"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/workspace"
	"hebt/model"
)

// treeForm makes the properties of a tree itself.
type treeForm struct {
	ws   *workspace.Workspace
	tree *model.Tree
}

func (in *Inspector) treeSheet(t *model.Tree) sheet {
	f := treeForm{in.ws, t}
	s := sheet{subject: subject{file: t.Path}, icon: "tree", colour: look.ColourAccent, title: t.Name,
		doc: "A base tree."}
	if t.IsHint() {
		s.icon, s.colour, s.doc = "hint_tree", look.ColourHint, "A hint tree."
	}
	s.properties = []property{f.doc(), f.pace(), f.topDown()}
	for i := range len(t.Over) + 1 {
		s.properties = append(s.properties, f.over(i))
	}
	s.explain(in.ws.ProblemsAt(t.Path, ""))
	return s
}

// edit passes a copy of the tree to change, which reports whether it changed anything.
func (f treeForm) edit(label string, change func(*model.Tree) bool) {
	f.ws.Edit(label, func(p *model.Project) *model.Project {
		return p.EditTree(f.tree.Path, func(t *model.Tree) *model.Tree {
			if c := t.Copy(); change(c) {
				return c
			}
			return t
		})
	})
}

func assign[T comparable](field *T, value T) (changed bool) {
	changed, *field = *field != value, value
	return changed
}

func (f treeForm) doc() property {
	return property{key: "doc", label: "About", mode: kit.ProseField, wide: true, text: f.tree.Doc, placeholder: "What it is for",
		commit: func(text string) {
			f.edit("Describe tree", func(t *model.Tree) bool { return assign(&t.Doc, strings.TrimSpace(text)) })
		}}
}

func (f treeForm) pace() property {
	p := property{key: "pace", label: "Pace", mode: kit.ChoiceField, text: f.tree.Pace, placeholder: model.Eager,
		help:    "Sequences and selectors go on to their next child in the same tick.",
		suggest: among([]string{model.Eager, model.Stepwise}),
		commit: func(text string) {
			f.edit("Set pace", func(t *model.Tree) bool { return assign(&t.Pace, strings.TrimSpace(text)) })
		}}
	if p.text == model.Stepwise {
		p.help = "Sequences and selectors go on to their next child in the next tick."
	}
	if p.text != "" {
		p.removal, p.removalIcon = "Back to the default, "+model.Eager, "undo"
	}
	return p
}

func (f treeForm) topDown() property {
	return property{key: "top_down", label: "Top-down", isSwitch: true, text: strconv.FormatBool(f.tree.TopDown),
		commit: func(text string) {
			f.edit("Change direction", func(t *model.Tree) bool {
				if !assign(&t.TopDown, text == "true") {
					return false
				}
				// Places that were chosen for one direction make no sense in the other.
				tidied := t.Map(func(n *model.Node) { n.Offset = nil })
				t.Root, t.Loose = tidied.Root, tidied.Loose
				return true
			})
		}}
}

// over is one of the trees below, or at the end of their list a place for another.
func (f treeForm) over(i int) property {
	p := property{key: "over", label: "Over", mode: kit.ChoiceField, placeholder: "no tree", commit: func(text string) {
		f.edit("Set the tree below", func(t *model.Tree) bool {
			over := slices.Concat(t.Over, []string{""})
			over[min(i, len(over)-1)] = strings.TrimSpace(text)
			over = slices.DeleteFunc(over, func(name string) bool { return name == "" })
			changed := !slices.Equal(over, t.Over)
			t.Over = slices.Concat(over)
			return changed
		})
	}}
	p.suggest = whole(func(typed string) []string {
		return model.Matching(slices.DeleteFunc(f.ws.Project().TreeNames(), func(name string) bool {
			at := slices.Index(f.tree.Over, name)
			return name == f.tree.Name || at >= 0 && at != i
		}), typed)
	})
	if i > 0 {
		p.key, p.label = "over."+strconv.Itoa(i), "Also over"
	}
	switch {
	case i < len(f.tree.Over):
		p.text, p.help = f.tree.Over[i], "It sends its hints to this tree."
		p.removal, p.removalIcon = "No longer over this tree", "close"
	case i == 0:
		p.help = "Choose one to make this a hint tree."
	default:
		p.help = "A commander can be over several trees."
	}
	return p
}
