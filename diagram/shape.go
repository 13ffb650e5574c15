package diagram

import (
	"hebt/model"
	"hebt/nodelib"
)

// The room between nodes.
const (
	siblingGap = 10
	familyGap  = 22 // between siblings that both have children
	chainGap   = 28 // to an only child
	fanGap     = 32 // to several, for the links to spread
	leastGap   = 20 // to a child that was put there by hand
	labelGap   = 6  // between a tag and its node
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
	lane    float32 // the straight end of the link, which carries the label
	lead    float32 // the start of the lane, which is kept clear for a link's label
	label   Point   // the size of its tag or, if it is not tagged, of its order
	tagged  bool
	tagName string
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
	var lane, widestName, gap float32 = 0, 0, chainGap
	if len(children) > 1 {
		gap = fanGap
	}
	for i, child := range children {
		c := &s.slots[i]
		c.shape = l.shape(child)
		s.count += c.count
		if c.tagged = !l.inCondition && s.node.Selects(l.catalog); c.tagged {
			c.tagName, c.label = l.tag(child, len(children))
			widestName = max(widestName, c.label.X)
		} else if len(children) > 1 {
			c.label = Point{even(digitsWidth(len(children)) + 9), 2 * orderReach}
		}
		if c.label = l.turn(c.label); c.label.X > 0 {
			lane = max(lane, c.label.X+labelGap)
		}
	}
	var lead float32
	if s.node.Type == nodelib.RandomSelector && !l.inCondition { // Its links show their odds.
		lead = l.turn(Point{linkLabelWidth, linkLabelHeight}).X + labelGap
		lane += lead
	}
	for i := range s.slots {
		c := &s.slots[i]
		if c.tagName != "" && !l.topDown {
			c.label.X = widestName // They read as a list.
		}
		c.lead, c.lane, c.at.X = lead, lane, s.size.X+gap+lane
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
	half, lead := max(c.size.Y, c.label.Y)/2, c.at.X-parent.size.X
	return c.upper.behind(-half, lead), c.lower.behind(half, lead)
}

// arrange packs the children side by side with the parent at their middle. Then those that were put
// somewhere by hand go there, and push the others out of their way.
func (s *shape) arrange(f flow) {
	s.pushDown(familyGap)
	middle := s.middle()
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
		s.pushDown(siblingGap)
	}
	for i := range s.slots {
		c := &s.slots[i]
		s.bounds = s.bounds.Union(c.reach())
	}
}

// middle returns the breadth between the outer children, or that of a child which is nearly there:
// a straight link looks better than one with a slight kink.
func (s *shape) middle() float32 {
	const nearly = 20
	middle := round(s.slots[len(s.slots)-1].at.Y / 2)
	for i := range s.slots {
		if y := s.slots[i].at.Y; abs(y-middle) <= nearly {
			return y
		}
	}
	return middle
}

// pushDown moves each child clear of those before it, and works out the outlines of them all.
func (s *shape) pushDown(betweenFamilies float32) {
	s.upper, s.lower = outline{}, outline{}
	for i := range s.slots {
		c := &s.slots[i]
		upper, lower := c.sides(s)
		if i > 0 {
			var gap float32 = siblingGap
			if len(c.slots) > 0 && len(s.slots[i-1].slots) > 0 {
				gap = betweenFamilies
			}
			c.at.Y = max(c.at.Y, clearance(s.lower, upper)+gap)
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
			c.at.Y = min(c.at.Y, -clearance(lower, after)-siblingGap)
		}
		after = upper.shifted(c.at.Y).over(after)
	}
}

// reach covers the child, its label and all beneath it.
func (c *slot) reach() Rect { return c.bounds.Union(c.labelRect(Point{})).Shift(c.at) }

// labelRect returns the label of a child whose near edge is at a point. It has no area if there is none.
func (c *slot) labelRect(at Point) Rect {
	before := c.lane - c.lead
	return Rect{at.Sub(Point{before, c.label.Y / 2}), at.Add(Point{c.label.X - before, c.label.Y / 2})}
}
