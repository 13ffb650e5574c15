package diagram

import (
	"slices"

	"hebt/model"
	"hebt/nodelib"
)

// Box is a node in its place in a picture.
type Box struct {
	Node *model.Node
	*Face
	Rect Rect
	// Parent is nil for the root and for a loose node. Index is the node's place among its children.
	Parent *model.Node
	Index  int
	// Link leads to the node, if it is Linked: from its parent, or from the start marker to the root.
	Link   Link
	Linked bool
	// Tag is the tag of a selector's branch, and has no area for any other node.
	Tag     Rect
	TagName string
	// Loose and Disabled hold for all beneath such a node too.
	Loose, Disabled bool

	order        Rect // holds the order of a child that has siblings and no tag
	shape, above *shape
}

// Port returns where links leave the node.
func (b *Box) Port() Point { return flow{b.Link.TopDown}.farEdge(b.Rect) }

// HasPort reports whether the node can be given children, or has some.
func (b *Box) HasPort() bool { return mostChildren(b.Type, b.Node) > 0 || len(b.Node.Children) > 0 }

// mostChildren takes a node of an unknown type for a composite if it has children.
func mostChildren(d *nodelib.Descriptor, n *model.Node) int {
	if d == nil {
		return min(len(n.Children), 1) * nodelib.Many
	}
	_, most := d.Children()
	return most
}

// Shifted returns the box moved, with the whole of its link.
func (b *Box) Shifted(by Point) Box {
	c := *b
	c.Rect, c.Tag, c.order = b.Rect.Shift(by), b.Tag.Shift(by), b.order.Shift(by)
	c.Link.From, c.Link.Bend, c.Link.To = b.Link.From.Add(by), b.Link.Bend.Add(by), b.Link.To.Add(by)
	return c
}

// parts returns the node's rectangle and its tag's, or its own again if it has no tag.
func (b *Box) parts() [2]Rect {
	if b.Tag.Empty() {
		return [2]Rect{b.Rect, b.Rect}
	}
	return [2]Rect{b.Rect, b.Tag}
}

// extent covers the node and its tag.
func (b *Box) extent() Rect { return b.Rect.Union(b.parts()[1]) }

func (l *Layout) place(s *shape, at Point) Box {
	to := l.turn(at)
	return Box{Node: s.node, Face: &s.face, Rect: l.turnRect(s.rect().Shift(at)), Disabled: s.node.Disabled, shape: s,
		Link: Link{From: to, Bend: to, To: to, TopDown: l.topDown}}
}

func (l *Layout) topBox(top *slot, loose bool) Box {
	b := l.place(top.shape, top.at)
	if b.Loose = loose; !loose {
		b.Link.From, b.Linked = l.StartPort(), true
	}
	return b
}

func (l *Layout) topAt(i int) Box { return l.topBox(&l.tops[i], i > 0 || !l.rooted) }

func (l *Layout) child(parent *Box, i int) Box {
	c := &parent.shape.slots[i]
	at := l.turn(parent.Link.To).Add(c.at)
	b := l.place(c.shape, at)
	b.Parent, b.above, b.Index, b.Linked = parent.Node, parent.shape, i, true
	b.Link.From, b.Link.Bend = parent.Port(), l.turn(at.Sub(Point{c.lane, 0}))
	if label := l.turnRect(c.labelRect(at)); c.tagged {
		b.Tag, b.TagName = label, c.tagName
	} else {
		b.order = label
	}
	b.Loose, b.Disabled = parent.Loose, b.Disabled || parent.Disabled
	return b
}

// Box returns a node's box, and whether the picture shows that node.
func (l *Layout) Box(id model.ID) (Box, bool) {
	b, ok := l.Nearest(id)
	return b, ok && b.Node.ID == id
}

// Nearest is Box, but for a node that is folded away it returns the node that hides it.
func (l *Layout) Nearest(id model.ID) (Box, bool) {
	at := l.Tree.Find(id)
	if at.Node == nil || at.Owner != l.Owner {
		return Box{}, false
	}
	var path []int
	for ; at.Place.Slot == model.AsChild; at = l.Tree.Find(at.Place.Parent) {
		path = append(path, at.Place.Index)
	}
	top := at.Place.Index
	if at.Place.Slot == model.AsLoose && l.rooted {
		top++
	}
	b := l.topAt(top)
	for _, i := range slices.Backward(path) {
		if i >= len(b.shape.slots) {
			break
		}
		b = l.child(&b, i)
	}
	return b, true
}
