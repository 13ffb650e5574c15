package assets

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// Icons are drawn with a round pen on a 24×24 grid, and written as filled outlines: Fyne's
// rasteriser neither scales nor recolours strokes. Every outline runs clockwise, so that shapes
// which overlap add up and do not cancel. Each function returns SVG path data.

const penRadius = 1.05

type point struct{ x, y float64 }

// line joins the points x0, y0, x1, y1, … with the pen.
func line(xy ...float64) string {
	there := points(xy)
	back := reversed(there)
	return edge(slices.Concat(there, back[1:len(back)-1]))
}

// outline is a line that returns to its first point.
func outline(xy ...float64) string {
	return edge(points(xy)) + edge(reversed(points(xy)))
}

// edge traces the left side of the pen as it goes round a polygon.
func edge(corners []point) string {
	var path strings.Builder
	command := "M"
	for i, at := range corners {
		in := leftOf(corners[(i+len(corners)-1)%len(corners)], at)
		out := leftOf(at, corners[(i+1)%len(corners)])
		turn, straightness := in.x*out.y-in.y*out.x, in.x*out.x+in.y*out.y
		if outer := turn > 0.01 || straightness < -0.99; outer {
			path.WriteString(to(command, at.x+in.x*penRadius, at.y+in.y*penRadius))
			path.WriteString(penTip(at.x+out.x*penRadius, at.y+out.y*penRadius))
		} else {
			mitre := penRadius / (1 + straightness)
			path.WriteString(to(command, at.x+(in.x+out.x)*mitre, at.y+(in.y+out.y)*mitre))
		}
		command = "L"
	}
	return path.String() + "Z"
}

// leftOf is the unit vector at right angles to a step.
func leftOf(from, until point) point {
	length := math.Hypot(until.x-from.x, until.y-from.y)
	return point{(until.y - from.y) / length, (from.x - until.x) / length}
}

func points(xy []float64) (all []point) {
	for pair := range slices.Chunk(xy, 2) {
		all = append(all, point{pair[0], pair[1]})
	}
	return all
}

func reversed(all []point) []point {
	all = slices.Clone(all)
	slices.Reverse(all)
	return all
}

// solid fills a polygon whose points run clockwise.
func solid(xy ...float64) string {
	path := to("M", xy[0], xy[1])
	for i := 2; i+1 < len(xy); i += 2 {
		path += to("L", xy[i], xy[i+1])
	}
	return path + "Z"
}

// blunt is a solid with the pen's round corners.
func blunt(xy ...float64) string {
	return edge(points(xy))
}

// box outlines the rectangle between two corners.
func box(x0, y0, x1, y1 float64) string {
	return outline(x0, y0, x1, y0, x1, y1, x0, y1)
}

// block fills the rectangle between two corners.
func block(x0, y0, x1, y1 float64) string {
	return blunt(x0, y0, x1, y0, x1, y1, x0, y1)
}

func disc(x, y, r float64) string {
	return to("M", x-r, y) + curve(r, 0, 1, x+r, y) + curve(r, 0, 1, x-r, y) + "Z"
}

func ring(x, y, r float64) string {
	inner := r - penRadius
	return disc(x, y, r+penRadius) +
		to("M", x-inner, y) + curve(inner, 0, 0, x+inner, y) + curve(inner, 0, 0, x-inner, y) + "Z"
}

// arc runs clockwise between two angles, in degrees from three o'clock.
func arc(x, y, r, from, until float64) string {
	at := func(r, degrees float64) (float64, float64) {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		return x + r*cos, y + r*sin
	}
	large := 0
	if until-from > 180 {
		large = 1
	}
	outer, inner := r+penRadius, r-penRadius
	x0, y0 := at(outer, from)
	x1, y1 := at(outer, until)
	x2, y2 := at(inner, from)
	return to("M", x0, y0) + curve(outer, large, 1, x1, y1) + penTip(at(inner, until)) +
		curve(inner, large, 0, x2, y2) + penTip(x0, y0) + "Z"
}

func to(command string, x, y float64) string {
	return fmt.Sprintf("%s%.2f %.2f", command, x, y)
}

func curve(r float64, large, clockwise int, x, y float64) string {
	return fmt.Sprintf("A%.2f %.2f 0 %d %d %.2f %.2f", r, r, large, clockwise, x, y)
}

func penTip(x, y float64) string {
	return curve(penRadius, 0, 1, x, y)
}
