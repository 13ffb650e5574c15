package diagram

import "hebt/model"

// The room between nodes.
const (
	siblingGap = 10
	familyGap  = 22 // between siblings that both have children
	chainGap   = 28 // to an only child
	fanGap     = 44 // to several, for the links to spread
	leastGap   = 20 // to a child that was put there by hand
	labelGap   = 8  // between a tag and its node
)

// shape is a subtree laid out, in the flow's coordinates, from the middle of its root's near edge.
// It depends on the node alone, so it is shared by every layout that has that node.
type shape struct {
	node         *model.Node
	face         Face
	size         Point
	slots        []slot
	bounds       Rect
	upper, lower outline
	count        int
}

// slot is a child's place in its parent's shape.
type slot struct {
	*shape
	at      Point
	tagName string
	tag     Point   // its size, if the parent is a selector
	lane    float32 // the straight end of the link, which carries the tag or the order
}

func (s *shape) rect() Rect { return Rect{Point{0, -s.size.Y / 2}, Point{s.size.X, s.size.Y / 2}} }

func (l *Layouter) shape(n *model.Node) *shape {
	if known := l.shapes[n]; known != nil {
		return known
	}
	s := &shape{node: n, face: l.face(n), count: 1}
	s.size = l.turn(s.face.size)
	s.bounds = s.rect()
	if !n.Collapsed && len(n.Children) > 0 {
		l.makeSlots(s)
		s.arrange(l.flow)
	}
	s.upper, s.lower = s.upper.behind(-s.size.Y/2, s.size.X), s.lower.behind(s.size.Y/2, s.size.X)
	l.shapes[n] = s
	return s
}

// makeSlots gives each child its depth.
func (l *Layouter) makeSlots(s *shape) {
	children := s.node.Children
	s.slots = make([]slot, len(children))
	var lane, gap float32 = 0, chainGap
	if len(children) > 1 {
		lane, gap = 2*orderReach, fanGap-orderReach
	}
	for i, child := range children {
		c := &s.slots[i]
		c.shape = l.shape(child)
		s.count += c.count
		if !l.inCondition && s.node.IsSelector() {
			c.tagName, c.tag = l.tag(child, len(children))
			c.tag = l.turn(c.tag)
			lane = max(lane, c.tag.X+labelGap)
		}
	}
	for i := range s.slots {
		c := &s.slots[i]
		c.lane, c.at.X = lane, s.size.X+gap+lane
		if c.node.Offset != nil {
			c.at.X = max(c.pinned(s, l.flow).X, s.size.X+leastGap+lane)
		}
	}
}

// pinned returns where the designer put the child.
func (c *slot) pinned(parent *shape, f flow) Point {
	return f.turn(offsetOf(c.node)).Add(Point{0, (c.size.Y - parent.size.Y) / 2})
}

// offsetOf bounds a node's Offset, which a file may give as anything.
func offsetOf(n *model.Node) Point {
	const farthest = 1 << 21
	bounded := func(x float32) float32 {
		if abs(x) < farthest {
			return round(x)
		}
		return 0
	}
	return Point{bounded(n.Offset.X), bounded(n.Offset.Y)}
}

// sides returns the child's outlines from its parent's far edge, so that they cover its link too.
func (c *slot) sides(parent *shape) (upper, lower outline) {
	half, lead := max(c.size.Y, c.tag.Y)/2, c.at.X-parent.size.X
	return c.upper.behind(-half, lead), c.lower.behind(half, lead)
}

func (s *shape) gapBefore(i int) float32 {
	if len(s.slots[i].slots) > 0 && len(s.slots[i-1].slots) > 0 {
		return familyGap
	}
	return siblingGap
}

// arrange packs the children side by side with the parent at their middle. Then those that were put
// somewhere by hand go there, and push the others out of their way.
func (s *shape) arrange(f flow) {
	s.pushDown()
	middle := round(s.slots[len(s.slots)-1].at.Y / 2)
	s.upper, s.lower = s.upper.shifted(-middle), s.lower.shifted(-middle)
	pins := false
	for i := range s.slots {
		c := &s.slots[i]
		c.at.Y -= middle
		if c.node.Offset != nil {
			c.at.Y, pins = c.pinned(s, f).Y, true
		}
	}
	if pins {
		s.pushUp()
		s.pushDown()
	}
	for i := range s.slots {
		c := &s.slots[i]
		s.bounds = s.bounds.Union(c.bounds.Shift(c.at)).Union(c.tagRect(c.at))
	}
}

// pushDown moves each child clear of those before it, and works out the outlines of them all.
func (s *shape) pushDown() {
	s.upper, s.lower = outline{}, outline{}
	for i := range s.slots {
		c := &s.slots[i]
		upper, lower := c.sides(s)
		if i > 0 {
			c.at.Y = max(c.at.Y, clearance(s.lower, upper)+s.gapBefore(i))
		}
		s.upper, s.lower = s.upper.over(upper.shifted(c.at.Y)), lower.shifted(c.at.Y).over(s.lower)
	}
}

// pushUp moves each child that is not pinned clear of those after it.
func (s *shape) pushUp() {
	var after outline
	for i := len(s.slots) - 1; i >= 0; i-- {
		c := &s.slots[i]
		upper, lower := c.sides(s)
		if after.reach > 0 && c.node.Offset == nil {
			c.at.Y = min(c.at.Y, -clearance(lower, after)-s.gapBefore(i+1))
		}
		after = upper.shifted(c.at.Y).over(after)
	}
}

// tagRect returns the tag of a child whose near edge is at a point. It has no area if there is none.
func (c *slot) tagRect(at Point) Rect {
	return Rect{at.Sub(Point{c.lane, c.tag.Y / 2}), at.Add(Point{c.tag.X - c.lane, c.tag.Y / 2})}
}
