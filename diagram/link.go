package diagram

// Link is the line from a port to a node: a curve from From to Bend, then straight on to To.
type Link struct {
	From, Bend, To Point
	TopDown        bool
}

// Straight reports whether the link has no curve in it.
func (l Link) Straight() bool { return abs(flow{l.TopDown}.turn(l.Bend.Sub(l.From)).Y) < 0.5 }

// Controls returns the inner control points of the curve, which is a cubic Bézier.
func (l Link) Controls() (Point, Point) {
	f := flow{l.TopDown}
	pull := f.turn(Point{abs(f.turn(l.Bend.Sub(l.From)).X) * 0.55, 0})
	return l.From.Add(pull), l.Bend.Sub(pull)
}

// At returns a point of the curve, from 0 at From to 1 at Bend.
func (l Link) At(t float32) Point {
	a, b := l.Controls()
	s := 1 - t
	return l.From.Times(s * s * s).Add(a.Times(3 * s * s * t)).Add(b.Times(3 * s * t * t)).Add(l.Bend.Times(t * t * t))
}

func (l Link) bounds() Rect { return Span(l.From, l.To).Grow(1) }

func (l Link) distance(p Point) float32 {
	const pieces = 16
	least, last := distanceToSegment(p, l.Bend, l.To), l.From
	for i := 1; i <= pieces; i++ {
		next := l.At(float32(i) / pieces)
		least, last = min(least, distanceToSegment(p, last, next)), next
	}
	return least
}

func distanceToSegment(p, a, b Point) float32 {
	along, to := b.Sub(a), p.Sub(a)
	if square := along.X*along.X + along.Y*along.Y; square > 0 {
		to = to.Sub(along.Times(min(max((to.X*along.X+to.Y*along.Y)/square, 0), 1)))
	}
	return to.Length()
}
