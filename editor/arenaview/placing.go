package arenaview

import (
	"math"

	"fyne.io/fyne/v2"
)

// area is a rectangle of the view.
type area struct {
	at   fyne.Position
	size fyne.Size
}

func around(centre fyne.Position, radius float32) area {
	return area{centre.SubtractXY(radius, radius), fyne.NewSquareSize(2 * radius)}
}

func (a area) holds(p fyne.Position) bool { return a.overlap(around(p, 0.5), 0) > 0 }

// nearest returns its point that is nearest to another.
func (a area) nearest(to fyne.Position) fyne.Position {
	return fyne.NewPos(min(max(to.X, a.at.X), a.at.X+a.size.Width), min(max(to.Y, a.at.Y), a.at.Y+a.size.Height))
}

func (a area) overlap(b area, gap float32) float32 {
	width := min(a.at.X+a.size.Width, b.at.X+b.size.Width) - max(a.at.X, b.at.X) + gap
	height := min(a.at.Y+a.size.Height, b.at.Y+b.size.Height) - max(a.at.Y, b.at.Y) + gap
	return max(width, 0) * max(height, 0)
}

// A label stands in one of these directions from its guard, at one of these distances.
const directions, distances = 8, 7

// placeLabel finds room within the bounds for a label by a body: the nearest slot that is free, or else the
// least covered. It prefers the slot that it had, so that labels do not jump about.
func placeLabel(body area, size, bounds fyne.Size, taken []area, had int) (place area, slot int) {
	centre, least := body.at.AddXY(body.size.Width/2, body.size.Height/2), float32(math.Inf(1))
	ways := [directions]fyne.Delta{{DY: -1}, {DY: 1}, {DX: 1}, {DX: -1}, {DX: 1, DY: -1}, {DX: -1, DY: -1}, {DX: 1, DY: 1}, {DX: -1, DY: 1}}
	for i := range directions * distances {
		way, further := ways[i%directions], float32(i/directions)
		reach := body.size.Width/2 + 3 + further*(size.Height*0.6+2)
		at := centre.AddXY(way.DX*(reach+size.Width/2)-size.Width/2, way.DY*(reach+size.Height/2)-size.Height/2)
		at = fyne.NewPos(max(min(at.X, bounds.Width-size.Width), 0), max(min(at.Y, bounds.Height-size.Height), 0))
		candidate, cost := area{fyne.NewPos(float32(int(at.X)), float32(int(at.Y))), size}, further
		if i == had {
			cost -= 0.5
		}
		for _, other := range taken {
			cost += distances * candidate.overlap(other, 2)
		}
		if cost < least {
			place, slot, least = candidate, i, cost
		}
	}
	return place, slot
}
