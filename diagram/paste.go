package diagram

import (
	"fmt"
	"slices"

	"hebt/model"
	"hebt/nodelib"
)

// Paste says what putting finished nodes at the selected one would do: they go into it if it takes more,
// else after it, else loose. With beside they never go into it. Tests in a tree become the selected node's
// condition or else checks, and checks in a condition become their tests.
// It also returns the nodes to select afterwards.
func (l *Layout) Paste(nodes []*model.Node, selected model.ID, beside bool) (Drop, []model.ID) {
	b, ok := l.Box(selected)
	if !ok && l.rooted && l.inCondition {
		b, ok = l.topAt(0), true
	}
	if ok && !beside && !l.inCondition && takesCondition(&b) && !slices.ContainsFunc(nodes, func(n *model.Node) bool { return !l.isTest(n) }) {
		return Drop{Label: "Paste condition", Still: selected, Edit: func(t *model.Tree) *model.Tree {
			return l.joinAll(t, selected, b.Node.Condition, nodes)
		}}, []model.ID{selected}
	}
	place, joins := l.pastePlace(b, ok, beside)
	var parent *model.Node
	if place.Slot == model.AsChild && !joins {
		parent = l.Tree.Node(place.Parent)
	}
	fitted, ids := make([]*model.Node, len(nodes)), make([]model.ID, len(nodes))
	for i, n := range nodes {
		if n = l.fittedWhole(n); n == nil {
			return Drop{Words: notInCondition + ". Esc goes back to the tree."}, nil
		}
		// Two branches of one selector cannot share a name.
		n = n.Settled(parent.Selects(l.catalog))
		if n.Branch != "" && slices.ContainsFunc(parent.Children, func(c *model.Node) bool { return c.Branch == n.Branch }) {
			n.Branch = ""
		}
		fitted[i], ids[i] = n, n.ID
	}
	d := Drop{Label: fmt.Sprintf("Paste %d nodes", len(nodes)), Edit: func(t *model.Tree) *model.Tree {
		if joins {
			return l.joinAll(t, l.Owner, b.Node, fitted)
		}
		return t.Insert(place, fitted...)
	}}
	if len(nodes) == 1 {
		d.Label = "Paste " + model.CaptionOf(l.catalog, fitted[0], l.inCondition).Title
	}
	if parent != nil {
		d.Still = parent.ID
	}
	return d, ids
}

// pastePlace returns where nodes go or else, in a condition, that they are to be joined to b with an And.
func (l *Layout) pastePlace(b Box, selected, beside bool) (at model.Place, joins bool) {
	switch {
	case !selected && !l.rooted:
		return model.Place{Parent: l.Owner, Slot: model.AsRoot}, false
	case selected && !beside && len(b.Node.Children) < mostChildren(b.Type, b.Node):
		return model.Place{Parent: b.Node.ID, Index: model.Last}, false
	case l.inCondition && selected && !b.amongSiblings():
		return model.Place{}, true
	}
	for selected && b.Parent != nil {
		if b.amongSiblings() {
			return model.Place{Parent: b.Parent.ID, Index: b.Index + 1}, false
		}
		b, _ = l.Box(b.Parent.ID)
	}
	return model.Place{Parent: l.Owner, Slot: model.AsLoose, Index: model.Last}, false
}

func (l *Layout) isTest(n *model.Node) bool {
	return l.catalog.Condition(n.Type) != nil && l.catalog.Node(n.Type) == nil
}

// fittedWhole returns what stands for a node on this canvas, or nil if nothing can.
func (l *Layout) fittedWhole(n *model.Node) *model.Node {
	switch {
	case !l.inCondition && l.isTest(n):
		return &model.Node{ID: model.NewID(), Type: nodelib.Check, Condition: n.Settled(false)}
	case !l.inCondition, l.catalog.Condition(n.Type) != nil, l.catalog.Node(n.Type) == nil && n.Condition == nil:
		return n
	case len(n.Children) == 0:
		return n.Condition
	}
	return nil
}

// joinAll joins tests with an And to a part of an owner's condition, or makes them the condition.
func (l *Layout) joinAll(t *model.Tree, owner model.ID, part *model.Node, tests []*model.Node) *model.Tree {
	for _, test := range tests {
		test = test.Settled(false)
		if part == nil {
			t, part = t.Insert(model.Place{Parent: owner, Slot: model.AsRoot}, test), test
			continue
		}
		t = adding{Layout: l, node: test}.joined(t, part.ID)
		part = t.Node(t.Find(test.ID).Place.Parent)
	}
	return t
}
