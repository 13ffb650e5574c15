package arena

import (
	"math"
	"slices"
)

// clearance is how far paths keep from walls. It is over Radius, so that no one ends up wedged on a corner.
const clearance = 0.45

func (c cell) neighbours() [4]cell {
	return [4]cell{{c.x + 1, c.y}, {c.x, c.y + 1}, {c.x - 1, c.y}, {c.x, c.y - 1}}
}

// fits reports whether a square of that half width, which is under half a tile, lies on the floor.
func (m *Map) fits(at Vec, half float64) bool {
	low, high := cellAt(at.Minus(Vec{half, half})), cellAt(at.Plus(Vec{half, half}))
	return m.open(low) && m.open(high) && m.open(cell{low.x, high.y}) && m.open(cell{high.x, low.y})
}

func (m *Map) walkable(from, to Vec) bool {
	samples := math.Ceil(mul(from.Distance(to), 10)) + 1
	for i := 0.0; i <= samples; i++ {
		if !m.fits(from.Plus(to.Minus(from).Times(i/samples)), clearance) {
			return false
		}
	}
	return true
}

// slide moves a person by a step, along any wall in the way.
func (m *Map) slide(at, step Vec) Vec {
	pieces := math.Ceil(mul(step.length(), 20))
	for range int(pieces) {
		for _, piece := range []Vec{{X: step.X / pieces}, {Y: step.Y / pieces}} {
			if to := at.Plus(piece); m.fits(to, Radius) {
				at = to
			}
		}
	}
	return at
}

// flood is a breadth-first search from one cell.
type flood struct {
	width int
	order []cell // nearest first
	steps []int  // by cell, 1 at the start and 0 where it never came
}

func (f *flood) stepsTo(c cell) int { return f.steps[c.y*f.width+c.x] }

func (m *Map) flood(from cell) *flood {
	f := &flood{m.Width, append(make([]cell, 0, m.Width*m.Height), from), make([]int, m.Width*m.Height)}
	f.steps[from.y*m.Width+from.x] = 1
	for i := 0; i < len(f.order); i++ {
		for _, next := range f.order[i].neighbours() {
			if m.open(next) && f.stepsTo(next) == 0 {
				f.steps[next.y*m.Width+next.x] = f.stepsTo(f.order[i]) + 1
				f.order = append(f.order, next)
			}
		}
	}
	return f
}

// path returns the corners of a short way between two places on the floor, all of which is connected.
func (m *Map) path(from, to Vec) []Vec {
	if m.walkable(from, to) {
		return []Vec{to}
	}
	goal, c := cellAt(to), cellAt(from)
	f, points := m.flood(goal), []Vec{c.centre()}
	for f.stepsTo(c) > 1 {
		around := c.neighbours()
		c = around[slices.IndexFunc(around[:], func(n cell) bool { return f.stepsTo(n) == f.stepsTo(c)-1 })]
		points = append(points, c.centre())
	}
	if m.fits(to, Radius) {
		points = append(points, to)
	}
	var corners []Vec
	for i, p := range points {
		if i == len(points)-1 || !m.walkable(from, points[i+1]) {
			corners, from = append(corners, p), p
		}
	}
	return corners
}

// along moves some distance down a path, and returns the place reached and the rest of the path.
func along(at Vec, path []Vec, distance float64) (Vec, []Vec) {
	for len(path) > 0 {
		leg := at.Distance(path[0])
		if leg > distance {
			return at.Plus(path[0].Minus(at).Times(distance / leg)), path
		}
		at, path, distance = path[0], path[1:], distance-leg
	}
	return at, nil
}
