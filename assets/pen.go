package assets

import (
	"fmt"
	"math"
	"strings"
)

// Icons are drawn with a round pen on a 24×24 grid, and written as filled outlines: Fyne's
// rasteriser neither scales nor recolours strokes. Every outline runs clockwise, so that shapes
// which overlap add up and do not cancel. Each function returns SVG path data.

const penRadius = 1.05

// line joins the points x0, y0, x1, y1, … with the pen.
func line(xy ...float64) string {
	var path strings.Builder
	for i := 0; i+3 < len(xy); i += 2 {
		x0, y0, x1, y1 := xy[i], xy[i+1], xy[i+2], xy[i+3]
		scale := penRadius / math.Hypot(x1-x0, y1-y0)
		dx, dy := (y1-y0)*scale, (x0-x1)*scale
		path.WriteString(to("M", x0+dx, y0+dy) + to("L", x1+dx, y1+dy) + penTip(x1-dx, y1-dy) +
			to("L", x0-dx, y0-dy) + penTip(x0+dx, y0+dy) + "Z")
	}
	return path.String()
}

// outline is a line that returns to its first point.
func outline(xy ...float64) string {
	return line(xy...) + line(xy[len(xy)-2], xy[len(xy)-1], xy[0], xy[1])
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
	return solid(xy...) + outline(xy...)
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
