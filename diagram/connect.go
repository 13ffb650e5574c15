package diagram

import (
	"slices"

	"hebt/model"
)

// MakeRoot connects a node to the start marker. The root that was there becomes loose.
func (l *Layout) MakeRoot(id model.ID) Drop {
	name := l.Naming([]model.ID{id})
	if l.Tree.Find(id).Place.Slot == model.AsRoot {
		return Drop{Words: name + " is the root already", Target: Hit{OnNode, id}}
	}
	return Drop{Label: "Make " + name + " the root", Words: "Start at " + name, Target: Hit{OnNode, id}, Select: id,
		Edit: func(t *model.Tree) *model.Tree { return l.withRoot(t, id) }}
}

// Connect says what a link from a node's port to another node would do. No parent means the start marker.
// The child takes the place among its new siblings at which it stands.
func (l *Layout) Connect(parent, child model.ID) Drop {
	if parent == "" {
		return l.MakeRoot(child)
	}
	from, _ := l.Box(parent)
	to, _ := l.Box(child)
	refusal := Drop{Target: Hit{OnNode, child}}
	switch {
	case parent == child:
		refusal.Words = "A node cannot be its own child"
	case l.Tree.Contains(child, parent):
		refusal.Words = to.Title + " is above " + from.Title + ": the link would go round in a circle"
	case to.Parent == from.Node:
		refusal.Words = "These two are connected already"
	case mostChildren(from.Type, from.Node) == 0:
		refusal.Words = from.Title + " takes no children"
	}
	if refusal.Words != "" {
		return refusal
	}
	g := gap{parent, model.Last}
	if from.Folded == 0 {
		g.index = from.shape.slotsUpTo(l.turn(to.Link.To.Sub(from.Link.To)).Y)
	}
	d := l.moveInto(g, []model.ID{child})
	d.Label, d.Words, d.Target, d.Select = "Connect "+to.Title, intoWords("Connect to ", &from), refusal.Target, child
	return d
}

// Cut removes the link above a node, and leaves the node loose where it stands. The nodes that would
// close up over it are pinned where they stand too.
func (l *Layout) Cut(id model.ID, layouter *Layouter) Drop {
	b, _ := l.Box(id)
	d := Drop{Label: "Disconnect " + b.Title, Select: id}
	d.Edit = func(t *model.Tree) *model.Tree {
		t = t.Detach(id, *pin(b.Rect.Min))
		for parent := b.Parent; parent != nil; {
			before, _ := l.Box(parent.ID)
			after, _ := layouter.Layout(l.catalog, t, l.Owner).Box(parent.ID)
			t, parent = l.pinnedAsBefore(t, &before, &after), before.Parent
		}
		return t
	}
	return d
}

func (l *Layout) pinnedAsBefore(t *model.Tree, before, after *Box) *model.Tree {
	was := map[model.ID]Point{}
	for i, s := range before.shape.slots {
		was[s.node.ID] = l.child(before, i).Rect.Min.Sub(before.Rect.Min)
	}
	children := slices.Clone(after.Node.Children)
	for i, child := range children {
		if l.child(after, i).Rect.Min.Sub(after.Rect.Min) != was[child.ID] {
			pinned := *child
			pinned.Offset = pin(was[child.ID])
			children[i] = &pinned
		}
	}
	return t.Update(after.Node.ID, func(n *model.Node) { n.Children = children })
}
