// Package diagram turns a tree into a picture: where each node and link goes, what lies under a point,
// what a drop there would do, and how it is all drawn on a Surface. It needs no window.
//
// Distances are in points at 100%, unless a Camera has turned them into points of a view.
package diagram

import (
	"math"

	"hebt/model"
)

// Point is a position or a distance.
type Point model.Point

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns the distance from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Times returns p scaled.
func (p Point) Times(k float32) Point { return Point{p.X * k, p.Y * k} }

// Length returns the distance of p from the origin.
func (p Point) Length() float32 { return float32(math.Hypot(float64(p.X), float64(p.Y))) }

// Rect is an upright rectangle. The zero Rect is nowhere.
type Rect struct{ Min, Max Point }

// Span returns the rectangle that has two points as opposite corners.
func Span(a, b Point) Rect {
	return Rect{Point{min(a.X, b.X), min(a.Y, b.Y)}, Point{max(a.X, b.X), max(a.Y, b.Y)}}
}

// Around returns the square that reaches a distance from a point.
func Around(p Point, reach float32) Rect { return Rect{p, p}.Grow(reach) }

// Size returns the width and height.
func (r Rect) Size() Point { return r.Max.Sub(r.Min) }

// Centre returns the middle.
func (r Rect) Centre() Point { return r.Min.Add(r.Max).Times(0.5) }

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return r.Min.X >= r.Max.X || r.Min.Y >= r.Max.Y }

// Shift returns r moved.
func (r Rect) Shift(by Point) Rect { return Rect{r.Min.Add(by), r.Max.Add(by)} }

// Grow returns r with a margin all round.
func (r Rect) Grow(margin float32) Rect {
	return Rect{r.Min.Sub(Point{margin, margin}), r.Max.Add(Point{margin, margin})}
}

// Union returns the least rectangle that holds both.
func (r Rect) Union(o Rect) Rect {
	return Rect{Point{min(r.Min.X, o.Min.X), min(r.Min.Y, o.Min.Y)}, Point{max(r.Max.X, o.Max.X), max(r.Max.Y, o.Max.Y)}}
}

// Contains reports whether p is inside r.
func (r Rect) Contains(p Point) bool {
	return r.Min.X <= p.X && p.X < r.Max.X && r.Min.Y <= p.Y && p.Y < r.Max.Y
}

// Overlaps reports whether the two have more than an edge in common.
func (r Rect) Overlaps(o Rect) bool {
	return r.Min.X < o.Max.X && o.Min.X < r.Max.X && r.Min.Y < o.Max.Y && o.Min.Y < r.Max.Y
}

// flow is the way in which a tree grows. The layout reasons as if that were always from left to right:
// X is depth and Y is breadth.
type flow struct{ topDown bool }

// turn converts between the picture's coordinates and the flow's, either way.
func (f flow) turn(p Point) Point {
	if f.topDown {
		return Point{p.Y, p.X}
	}
	return p
}

func (f flow) turnRect(r Rect) Rect { return Rect{f.turn(r.Min), f.turn(r.Max)} }

func abs(x float32) float32 { return max(x, -x) }

func round(x float32) float32 { return float32(math.Round(float64(x))) }
