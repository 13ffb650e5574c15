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

// extent covers the node and its tag.
func (b *Box) extent() Rect {
	if b.Tag.Empty() {
		return b.Rect
	}
	return b.Rect.Union(b.Tag)
}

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

func everywhere() Rect { return Around(Point{}, 1e12) }

// Visible appends the boxes whose node, tag or link lies in an area, parents first.
func (l *Layout) Visible(boxes []Box, area Rect) []Box {
	l.visit(area, func(b *Box) { boxes = append(boxes, *b) })
	return boxes
}

// Beneath is Visible for one node and all beneath it.
func (l *Layout) Beneath(boxes []Box, id model.ID, area Rect) []Box {
	if top, ok := l.Box(id); ok {
		l.walk(top, area, func(b *Box) { boxes = append(boxes, *b) })
	}
	return boxes
}

func (l *Layout) visit(area Rect, each func(*Box)) {
	within := l.turnRect(area).Grow(chainGap)
	for i := range l.tops {
		if top := &l.tops[i]; top.bounds.Shift(top.at).Overlaps(within) {
			l.walk(l.topAt(i), area, each)
		}
	}
}

// walk uses the tree as its own spatial index: each shape knows the bounds of all beneath it.
// Of a great fan of links to children far out of the area, it gives only the outermost.
func (l *Layout) walk(b Box, area Rect, each func(*Box)) {
	const farLink = 1500
	if b.extent().Overlaps(area) || b.Linked && b.Link.bounds().Overlaps(area) {
		each(&b)
	}
	slots := b.shape.slots
	local := l.turnRect(area.Shift(b.Link.To.Times(-1)))
	near := local.Grow(farLink)
	for i := range slots {
		c := &slots[i]
		crosses := (i == 0 || i == len(slots)-1 || near.Min.Y < c.at.Y && c.at.Y < near.Max.Y) &&
			Span(Point{b.shape.size.X, 0}, c.at).Grow(max(c.label.Y/2, 1)).Overlaps(local)
		if crosses || c.reach().Overlaps(local) {
			l.walk(l.child(&b, i), area, each)
		}
	}
}
