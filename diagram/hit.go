package diagram

import "hebt/model"

// Part is a kind of thing in a picture.
type Part uint8

// The parts.
const (
	Nothing Part = iota
	OnNode
	OnPort
	OnTag
	OnLink
	OnStart // the marker or its port
)

// Hit is what lies under a point. A tag and a link go by the node that they lead to.
type Hit struct {
	Part Part
	ID   model.ID
}

// HitAt returns what lies under a point. Ports and links count from as far away as reach.
func (l *Layout) HitAt(p Point, reach float32) Hit {
	return l.hitAt(p, reach, true, nil)
}

func (l *Layout) hitAt(p Point, reach float32, ports bool, skip func(model.ID) bool) Hit {
	portReach := min(reach+2, nodeHeight/3)
	if l.Start.Contains(p) || ports && p.Sub(l.StartPort()).Length() <= portReach {
		return Hit{Part: OnStart}
	}
	var solid, link Hit
	nearest := reach
	l.visit(Around(p, reach+2), func(b Box) {
		switch id := b.Node.ID; {
		case solid.Part == OnPort || skip != nil && skip(id):
		case ports && b.HasPort() && p.Sub(b.Port()).Length() <= portReach:
			solid = Hit{OnPort, id}
		case b.Rect.Contains(p):
			solid = Hit{OnNode, id}
		case b.Tag.Contains(p):
			solid = Hit{OnTag, id}
		case b.Linked:
			if distance := b.Link.distance(p); distance <= nearest {
				link, nearest = Hit{OnLink, id}, distance
			}
		}
	})
	if solid.Part != Nothing {
		return solid
	}
	return link
}

// gap is a place among a node's children.
type gap struct {
	parent model.ID
	index  int
}

// gapBeside returns the place before or after a child, whichever is on the side of a point.
func (l *Layout) gapBeside(b *Box, p Point) gap {
	if l.turn(p).Y < l.turn(b.Link.To).Y {
		return gap{b.Parent.ID, b.Index}
	}
	return gap{b.Parent.ID, b.Index + 1}
}

func (b *Box) amongSiblings() bool {
	return b.Parent != nil && mostChildren(b.above.face.Type, b.Parent) > 1
}

// gapAt finds the gap at a point that is on no node: between two siblings, or just past the outer ones.
func (l *Layout) gapAt(p Point, skip func(model.ID) bool) (found gap, ok bool) {
	const pastEnds, between = 30, 400
	q := l.turn(p)
	var nearest float32 = between
	l.visit(l.turnRect(Rect{q.Sub(Point{labelGap, between}), q.Add(Point{labelGap, between})}), func(b Box) {
		r := l.turnRect(b.extent())
		if !b.amongSiblings() || q.X < r.Min.X-labelGap || q.X > r.Max.X+labelGap || skip != nil && skip(b.Node.ID) {
			return
		}
		g, distance := l.gapBeside(&b, p), max(r.Min.Y-q.Y, q.Y-r.Max.Y)
		inner := g.index > 0 && g.index < len(b.Parent.Children)
		if distance < nearest && (inner || distance < pastEnds) {
			found, ok, nearest = g, true, distance
		}
	})
	return found, ok
}

// bar returns the line that marks a gap.
func (l *Layout) bar(g gap) Rect {
	parent, _ := l.Box(g.parent)
	count := len(parent.shape.slots)
	if count == 0 {
		return Rect{}
	}
	before, after := l.child(&parent, max(min(g.index, count)-1, 0)), l.child(&parent, min(g.index, count-1))
	a, b := l.turnRect(before.Rect), l.turnRect(after.Rect)
	y := (a.Max.Y + b.Min.Y) / 2
	if g.index == 0 {
		y = b.Min.Y - siblingGap/2 - 1
	} else if g.index >= count {
		y = a.Max.Y + siblingGap/2 + 1
	}
	return l.turnRect(Rect{Point{b.Min.X, y - 1.5}, Point{b.Max.X, y + 1.5}})
}

// Free reports whether a point is on open canvas, where a dropped node would be connected to nothing.
func (l *Layout) Free(p Point) bool {
	_, inGap := l.gapAt(p, nil)
	return !inGap && !l.Vacancy.Contains(p) && l.hitAt(p, 2*dropReach, true, nil).Part == Nothing
}
