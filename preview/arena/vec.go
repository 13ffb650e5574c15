package arena

import "math"

// Vec is a place or a direction, in tiles. X runs right and Y down, from the map's top left corner.
type Vec struct{ X, Y float64 }

// mul is the only multiplication of floats in this package. The conversion forbids a fused multiply-add,
// which would round differently on some processors.
func mul(a, b float64) float64 { return float64(a * b) }

// Plus adds two vectors.
func (v Vec) Plus(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Minus subtracts a vector.
func (v Vec) Minus(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Times scales a vector.
func (v Vec) Times(k float64) Vec { return Vec{mul(v.X, k), mul(v.Y, k)} }

// Distance returns how far another place is.
func (v Vec) Distance(w Vec) float64 { return v.Minus(w).length() }

func (v Vec) dot(w Vec) float64   { return mul(v.X, w.X) + mul(v.Y, w.Y) }
func (v Vec) cross(w Vec) float64 { return mul(v.X, w.Y) - mul(v.Y, w.X) }
func (v Vec) length() float64     { return math.Sqrt(v.dot(v)) }

// unit leaves the zero vector as it is.
func (v Vec) unit() Vec {
	if l := v.length(); l > 0 {
		return Vec{v.X / l, v.Y / l}
	}
	return v
}

// heading is the unit vector at an angle of up to half a turn. It sums the series, as the last digits of
// math.Sin differ between processors.
func heading(angle float64) Vec {
	sum, term := Vec{1, 0}, Vec{1, 0}
	for n := 1.0; n <= 24; n++ {
		term = Vec{-term.Y, term.X}.Times(angle / n)
		sum = sum.Plus(term)
	}
	return sum
}

// turned turns clockwise on the screen, by radians.
func (v Vec) turned(angle float64) Vec {
	h := heading(angle)
	return Vec{mul(v.X, h.X) - mul(v.Y, h.Y), mul(v.X, h.Y) + mul(v.Y, h.X)}
}

// towards turns a unit vector towards a direction, by at most an angle.
func (v Vec) towards(direction Vec, most float64) Vec {
	goal := direction.unit()
	switch {
	case goal == Vec{}:
		return v
	case most >= math.Pi || v.dot(goal) >= heading(most).X:
		return goal
	case v.cross(goal) < 0:
		most = -most
	}
	return v.turned(most).unit()
}
