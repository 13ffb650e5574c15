package diff

import (
	"cmp"
	"fmt"
	"slices"

	"hebt/analysis/match"
	"hebt/model"
	"hebt/nodelib"
	"hebt/prose"
)

// version is a tree with the project that gives it its meaning.
type version struct {
	project *model.Project
	tree    *model.Tree
}

type treeDiff struct {
	before, after version
	newID, oldID  map[model.ID]model.ID
	changes       []Change
}

// compareTrees finds the changes to a tree's own keys, to its nodes from the top, then to its hints.
// A nil tree is one that did not exist.
func compareTrees(before, after version) *treeDiff {
	d := &treeDiff{before: before, after: after}
	switch {
	case before.tree == nil && after.tree == nil:
	case before.tree == nil:
		d.say(Added, nil, nil, "added %s, with %s", treeWords(after.tree), prose.Counted(after.tree.Size(), "node"))
	case after.tree == nil:
		d.say(Removed, nil, nil, "removed %s", treeWords(before.tree))
	default:
		if before.tree != after.tree {
			d.newID = match.Nodes(before.tree, after.tree)
			d.ownKeys()
			d.nodes()
		}
		d.hints()
	}
	return d
}

func (d *treeDiff) say(kind Kind, was, is *model.Node, format string, args ...any) {
	t := cmp.Or(d.after.tree, d.before.tree)
	c := Change{Kind: kind, File: t.Path, Tree: t.Name, Words: fmt.Sprintf(format, args...)}
	if was != nil {
		c.Old = was.ID
	}
	if is != nil {
		c.New, c.Line = is.ID, is.Origin.At("").Line
	}
	d.changes = append(d.changes, c)
}

// treeKeys are the values of a tree besides its name and its nodes.
type treeKeys struct {
	Over, For          []string
	Pace, Doc, Foreign string
	Params             []nodelib.Param
	Origin             *nodelib.Origin
}

func keysOf(t *model.Tree) treeKeys {
	return treeKeys{t.Over, slices.Sorted(slices.Values(t.For)), cmp.Or(t.Pace, model.Eager), t.Doc, withoutXMLNotes(t.Foreign), t.Params, t.Origin}
}

func (d *treeDiff) ownKeys() {
	was, is := d.before.tree, d.after.tree
	if was.Name != is.Name {
		d.say(Renamed, nil, nil, "renamed the tree %s to %s", plain(was.Name), plain(is.Name))
	}
	for _, c := range outlineChanges("the tree", keysOf(was), keysOf(is)) {
		d.say(Changed, nil, nil, "%s", c.Words)
	}
	if len(was.Conflicts) != len(is.Conflicts) {
		d.say(Changed, nil, nil, "has %s from a merge to settle, and had %d", prose.Counted(len(is.Conflicts), "conflict"), len(was.Conflicts))
	}
}

func (d *treeDiff) hints() {
	was, is := d.before.project.Exposed(d.before.tree), d.after.project.Exposed(d.after.tree)
	for _, hint := range without(is, was) {
		d.say(HintExposed, nil, nil, "hint %s is now exposed", plain(hint))
	}
	for _, hint := range without(was, is) {
		d.say(HintGone, nil, nil, "hint %s is gone", plain(hint))
	}
}

// without returns the texts that are left when each of others has cancelled one like it.
func without(texts, others []string) (rest []string) {
	count := map[string]int{}
	for _, text := range others {
		count[text]++
	}
	for _, text := range texts {
		if count[text]--; count[text] < 0 {
			rest = append(rest, text)
		}
	}
	return rest
}
