package diagram

import "hebt/model"

func everywhere() Rect { return Around(Point{}, 1e12) }

// Visible appends the boxes whose node, tag or link lies in an area, parents first.
func (l *Layout) Visible(boxes []Box, area Rect) []Box {
	l.visit(area, func(b Box) { boxes = append(boxes, b) })
	return boxes
}

// Discernible is Visible for drawing at a zoom. Of siblings that fall within one point of the view it
// gives only one, so that a frame costs no more than the view can show.
func (l *Layout) Discernible(boxes []Box, area Rect, zoom float32) []Box {
	search{l, area, 1 / zoom}.all(func(b Box) { boxes = append(boxes, b) })
	return boxes
}

// Beneath is Discernible for one node and all beneath it.
func (l *Layout) Beneath(boxes []Box, id model.ID, area Rect, zoom float32) []Box {
	if top, ok := l.Box(id); ok {
		search{l, area, 1 / zoom}.from(top, func(b Box) { boxes = append(boxes, b) })
	}
	return boxes
}

func (l *Layout) visit(area Rect, each func(Box)) { search{l, area, 0}.all(each) }

// search uses the tree as its own spatial index: each shape knows the bounds of all beneath it.
type search struct {
	*Layout
	area  Rect
	grain float32 // the least breadth that a subtree must add to be worth giving
}

func (s search) all(each func(Box)) {
	within := s.turnRect(s.area).Grow(chainGap)
	for i := range s.tops {
		if top := &s.tops[i]; top.bounds.Shift(top.at).Overlaps(within) {
			s.from(s.topAt(i), each)
		}
	}
}

// from gives only the outermost of a great fan of links to children that are far out of the area.
func (s search) from(b Box, each func(Box)) {
	const farLink = 1500
	if b.extent().Overlaps(s.area) || b.Linked && b.Link.bounds().Overlaps(s.area) {
		each(b)
	}
	slots := b.shape.slots
	local := s.turnRect(s.area.Shift(b.Link.To.Times(-1)))
	near, covered := local.Grow(farLink), everywhere().Min.Y
	for i := range slots {
		c := &slots[i]
		if c.at.Y < covered && c.bounds.Size().Y < s.grain {
			continue
		}
		crosses := (i == 0 || i == len(slots)-1 || near.Min.Y < c.at.Y && c.at.Y < near.Max.Y) &&
			Span(Point{b.shape.size.X, 0}, c.at).Grow(1).Overlaps(local)
		if crosses || c.reach().Overlaps(local) {
			covered = c.at.Y + s.grain
			s.from(s.child(&b, i), each)
		}
	}
}
