package merge

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hebt/analysis/match"
	"hebt/model"
	"hebt/nodelib"
)

// lineage is one node through the versions that have it.
type lineage struct {
	base  *model.Node
	sides [2]*model.Node
	id    model.ID // in the merged tree
}

// family knows the lineage of every node, by its id in each version.
type family struct {
	trees  [2]*model.Tree
	ofBase map[model.ID]*lineage
	ofSide [2]map[model.ID]*lineage
	all    []*lineage
}

// unify returns the three versions with the ids of the merged tree.
func unify(base, ours, theirs *model.Tree) (*model.Tree, [2]*model.Tree) {
	bothAdded := base == nil
	if bothAdded {
		base = &model.Tree{}
	}
	f := &family{trees: [2]*model.Tree{ours, theirs}, ofBase: map[model.ID]*lineage{}, ofSide: [2]map[model.ID]*lineage{{}, {}}}
	for n := range base.All() {
		f.ofBase[n.ID] = f.start()
		f.ofBase[n.ID].base = n
	}
	for side, mates := range matchSides(base, f.trees) {
		for before, after := range mates {
			f.join(f.ofBase[before], model.Side(side), f.trees[side].Node(after))
		}
	}
	f.startAdded(model.Ours)
	if bothAdded {
		for our, their := range match.Nodes(ours, theirs) {
			f.join(f.ofSide[model.Ours][our], model.Theirs, theirs.Node(their))
		}
	}
	f.joinAddedByID()
	f.joinAddedAlike()
	f.startAdded(model.Theirs)
	f.chooseIDs()
	return renamed(base, f.ofBase), [2]*model.Tree{renamed(ours, f.ofSide[model.Ours]), renamed(theirs, f.ofSide[model.Theirs])}
}

func (f *family) start() *lineage {
	l := &lineage{}
	f.all = append(f.all, l)
	return l
}

func (f *family) join(l *lineage, side model.Side, n *model.Node) {
	l.sides[side], f.ofSide[side][n.ID] = n, l
}

func (f *family) startAdded(side model.Side) {
	for n := range f.trees[side].All() {
		if f.ofSide[side][n.ID] == nil {
			f.join(f.start(), side, n)
		}
	}
}

// isAlone reports whether a node was added, and has no twin on the other side so far.
func (f *family) isAlone(side model.Side, n *model.Node) bool {
	l := f.ofSide[side][n.ID]
	return l == nil || l.base == nil && l.sides[side.Other()] == nil
}

// hasWrittenID is false for an id that reading the file made up.
func hasWrittenID(n *model.Node) bool {
	return n != nil && n.ClashingID == "" &&
		(n.Origin == nil || slices.ContainsFunc(n.Origin.Keys, func(k nodelib.KeyPos) bool { return k.Key == "id" }))
}

// joinAddedByID finds the nodes that reached both sides from one commit. A short id is derived from a node's
// place, so two sides may also have given it to nodes of their own.
func (f *family) joinAddedByID() {
	const longestDerived = 9
	ours, theirs := f.trees[model.Ours], f.trees[model.Theirs]
	for n := range theirs.All() {
		twin := ours.Find(n.ID)
		if hasWrittenID(n) && hasWrittenID(twin.Node) && f.isAlone(model.Theirs, n) && f.isAlone(model.Ours, twin.Node) &&
			twin.InCondition() == theirs.Find(n.ID).InCondition() && (twin.Node.Type == n.Type || len(n.ID) > longestDerived) {
			f.join(f.ofSide[model.Ours][n.ID], model.Theirs, n)
		}
	}
}

// joinAddedAlike finds what both sides added alike at one place.
func (f *family) joinAddedAlike() {
	waiting := map[string][]*model.Node{}
	f.eachAdded(model.Ours, func(key string, n *model.Node) { waiting[key] = append(waiting[key], n) })
	f.eachAdded(model.Theirs, func(key string, n *model.Node) {
		if twins := waiting[key]; len(twins) > 0 {
			waiting[key] = twins[1:]
			f.joinTwins(twins[0], n)
		}
	})
}

// eachAdded visits the top of each added branch, with a text that says where it is and what it holds.
func (f *family) eachAdded(side model.Side, visit func(key string, n *model.Node)) {
	t := f.trees[side]
	var tops []*model.Node
	var keys []string
	after := map[holder]*lineage{} // the latest sibling that both sides have
	for n := range t.All() {
		h := holderIn(t, n.ID)
		if !f.isAlone(side, n) {
			if l := f.ofSide[side][n.ID]; l.sides[side.Other()] != nil {
				after[h] = l
			}
		} else if h.parent == "" || !f.isAlone(side, t.Node(h.parent)) {
			var key strings.Builder
			fmt.Fprintf(&key, "%p %d %p", f.ofSide[side][h.parent], h.slot, after[h])
			f.describe(&key, side, n)
			tops, keys = append(tops, n), append(keys, key.String())
		}
	}
	for i, n := range tops {
		visit(keys[i], n)
	}
}

func (f *family) describe(key *strings.Builder, side model.Side, n *model.Node) {
	if !f.isAlone(side, n) {
		fmt.Fprintf(key, "(%p)", f.ofSide[side][n.ID])
		return
	}
	fields := n.Fields()
	slices.SortFunc(fields, func(a, b nodelib.Setting) int { return cmp.Compare(a.Name, b.Name) })
	fmt.Fprintf(key, "(%q %t %d", fields, n.Condition != nil, len(n.Loose))
	for _, part := range partsOf(n) {
		f.describe(key, side, part)
	}
	key.WriteByte(')')
}

func partsOf(n *model.Node) []*model.Node {
	return slices.DeleteFunc(slices.Concat([]*model.Node{n.Condition}, n.Loose, n.Children), func(n *model.Node) bool { return n == nil })
}

func (f *family) joinTwins(our, their *model.Node) {
	if f.isAlone(model.Ours, our) {
		f.join(f.ofSide[model.Ours][our.ID], model.Theirs, their)
		theirParts := partsOf(their)
		for i, part := range partsOf(our) {
			f.joinTwins(part, theirParts[i])
		}
	}
}

// chooseIDs keeps written ids, which other branches know, before derived ones.
func (f *family) chooseIDs() {
	taken := map[model.ID]bool{}
	for _, wantWritten := range []bool{true, false} {
		for _, l := range f.all {
			versions := []*model.Node{l.sides[model.Ours], l.sides[model.Theirs], l.base}
			if hasWrittenID(l.base) && versions[0] != nil && versions[0].ID == l.base.ID {
				versions[0], versions[1] = versions[1], versions[0] // They may have changed it.
			}
			for _, n := range versions {
				if l.id == "" && n != nil && (hasWrittenID(n) || !wantWritten) && !taken[n.ID] {
					l.id, taken[n.ID] = n.ID, true
				}
			}
		}
	}
	for _, l := range f.all {
		for i := 2; l.id == ""; i++ {
			if id := model.ID(fmt.Sprintf("%s-%d", cmp.Or(l.sides[model.Ours], l.sides[model.Theirs], l.base).ID, i)); !taken[id] {
				l.id, taken[id] = id, true
			}
		}
	}
}

func renamed(t *model.Tree, lineages map[model.ID]*lineage) *model.Tree {
	rename := func(id model.ID) model.ID {
		if l := lineages[id]; l != nil {
			return l.id
		}
		return id
	}
	c := t.Map(func(n *model.Node) { n.ID = rename(n.ID) }).Copy()
	c.Conflicts = slices.Clone(c.Conflicts)
	for i := range c.Conflicts {
		conflict := &c.Conflicts[i]
		conflict.Node = rename(conflict.Node)
		for _, choice := range []*model.Choice{&conflict.Ours, &conflict.Theirs} {
			choice.Steps = slices.Clone(choice.Steps)
			for j := range choice.Steps {
				step := &choice.Steps[j]
				step.Node, step.Parent, step.Nodes = rename(step.Node), rename(step.Parent), slices.Clone(step.Nodes)
				for k, id := range step.Nodes {
					step.Nodes[k] = rename(id)
				}
			}
		}
	}
	return c
}
