package board

import (
	"slices"

	"hebt/model"
)

// Walk selects the next node in a direction of the view, each of right and down being -1, 0 or 1.
// With nothing selected it starts at the root.
func (b *Board) Walk(right, down int) {
	if b.layout == nil || b.layout.Count() == 0 {
		return
	}
	deeper, later := right, down
	if b.scope.topDown {
		deeper, later = down, right
	}
	next := b.tops()[0]
	if box, ok := b.Current(); ok {
		switch next = box.Node; {
		case deeper < 0 && box.Parent != nil:
			next = box.Parent
		case deeper > 0 && len(next.Children) > 0 && !next.Collapsed:
			next = next.Children[0]
		case later != 0:
			next = b.neighbour(next, later)
		}
	}
	b.selectNode(next.ID)
	b.reveal()
}

// GoToRoot selects the root or, if there is none, the first loose node.
func (b *Board) GoToRoot() {
	if tops := b.tops(); len(tops) > 0 {
		b.selectNode(tops[0].ID)
		b.reveal()
		if b.camera.Sees(b.size).Overlaps(b.layout.Start.Grow(100)) {
			b.camera = b.camera.Showing(b.layout.Start, b.size, margin)
		}
	}
}

// neighbour returns the sibling before or after a node. Past the last it goes on into the next family,
// as near to the same depth as that reaches.
func (b *Board) neighbour(n *model.Node, by int) *model.Node {
	t := b.layout.Tree
	for at, climbed := t.Find(n.ID), 0; ; at, climbed = t.Find(at.Place.Parent), climbed+1 {
		siblings := t.Siblings(at.Node.ID)
		if at.Place.Slot != model.AsChild {
			siblings = b.tops()
		}
		if i := slices.Index(siblings, at.Node) + by; i >= 0 && i < len(siblings) {
			return descend(siblings[i], climbed, by < 0)
		}
		if at.Place.Slot != model.AsChild {
			return n
		}
	}
}

func descend(n *model.Node, depth int, last bool) *model.Node {
	for ; depth > 0 && len(n.Children) > 0 && !n.Collapsed; depth-- {
		if children := n.Children; last {
			n = children[len(children)-1]
		} else {
			n = children[0]
		}
	}
	return n
}
