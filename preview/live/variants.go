package live

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"hebt/engine"
	"hebt/model"
	"hebt/preview"
)

// variants finds names for the trees that only some agents are to run.
type variants struct {
	*draft
	owner string
	// taken are the trees that must stay as they are: those of other agents, and those already given out.
	taken        map[string]bool
	placed, kept map[string]string
	runs         func(string) bool
}

func (d *draft) forSome(ids []int) error {
	if err := d.declare(false); err != nil {
		return err
	}
	ids = slices.Compact(slices.Sorted(slices.Values(ids)))
	v := &variants{draft: d, taken: map[string]bool{}, placed: map[string]string{}, kept: map[string]string{}, runs: d.old.runs(d.tree)}
	for _, a := range d.game.Agents {
		if _, chosen := slices.BinarySearch(ids, a.ID); !chosen {
			d.old.reach(v.taken, subtreesOf, a.Stack...)
		}
	}
	over := d.brought[d.tree].Over
	for _, id := range ids {
		a, there := d.game.agent(id)
		v.owner = model.FileStem(a.Name)
		switch {
		case !there:
			return fmt.Errorf("agent %d is not in the game: choose one that is", id)
		case slices.ContainsFunc(a.Stack, v.runs):
			d.setStack(a, mapped(a.Stack, v.around))
			d.sent.Changed = append(d.sent.Changed, id)
			continue
		case len(over) == 0:
			d.setStack(a, []string{v.bringing(d.tree)})
		case d.old.takes(a.Stack, d.tree, over):
			d.setStack(a, append(slices.Clip(a.Stack), v.bringing(d.tree)))
		default:
			return fmt.Errorf("%s is a hint tree over %s, but %s runs %s: choose an agent that runs %s",
				d.tree, strings.Join(over, " and "), a.Name, preview.StackWords(a.Stack), over[0])
		}
		d.sent.Pushed = append(d.sent.Pushed, id)
	}
	return nil
}

// bringing returns the name under which a brought tree runs.
func (v *variants) bringing(name string) string {
	if v.placed[name] == "" {
		v.placed[name] = v.place(name, relinked(v.brought[name], v.bringing))
	}
	return v.placed[name]
}

// around returns what stands for one of the game's trees, so that it runs the brought tree in place of the old one.
func (v *variants) around(name string) string {
	switch {
	case v.old.original(name) == v.tree:
		return v.bringing(v.tree)
	case !v.runs(name):
		return name
	case v.kept[name] == "":
		v.kept[name] = v.place(v.old.original(name), relinked(v.old[name], v.around))
	}
	return v.kept[name]
}

// place returns the name of a tree with that content: the plain one, a variant that is there, or else a new one.
func (v *variants) place(original string, t engine.Tree) string {
	t.Name, t.VariantOf = original, ""
	if v.trees.has(original) {
		for _, name := range append([]string{original}, slices.Sorted(maps.Keys(v.trees))...) {
			if v.trees.original(name) == original && alike(v.trees[name], t) {
				v.taken[name] = true
				return name
			}
		}
		t.VariantOf = original
		t.Name = model.Unused(original+variantMark+v.owner, func(name string) bool {
			return v.taken[name] || v.trees.has(name) && v.trees[name].VariantOf != original
		})
	}
	v.trees[t.Name], v.taken[t.Name] = t, true
	return t.Name
}
