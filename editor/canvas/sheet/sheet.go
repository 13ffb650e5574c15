// Package sheet draws a diagram with Fyne's objects. Each frame takes what it needs from pools, so Fyne
// has only the objects that are in view, and a frame like the last makes no new ones.
package sheet

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"hebt/diagram"
)

// lineHeight is that of Fyne's font, as a share of its size.
const lineHeight = 1.362

// Sheet is a diagram.Surface. A frame is Begin, the drawing, then Objects. It refreshes nothing: Fyne reads
// shapes and texts afresh whenever it paints, and an image here never changes.
type Sheet struct {
	size    diagram.Point
	scale   float32
	objects []fyne.CanvasObject

	boxes  pool[canvas.Rectangle]
	lines  pool[canvas.Line]
	texts  pool[canvas.Text]
	images images
	sketch sketch
}

type pool[T any] struct {
	all  []*T
	used int
}

func (p *pool[T]) take() *T {
	if p.used == len(p.all) {
		p.all = append(p.all, new(T))
	}
	p.used++
	return p.all[p.used-1]
}

// Begin starts a frame of a size, for a screen with that many pixels to a point.
func (s *Sheet) Begin(size diagram.Point, scale float32) {
	s.size, s.scale, s.objects = size, scale, s.objects[:0]
	s.boxes.used, s.lines.used, s.texts.used = 0, 0, 0
	s.images.begin()
}

// Objects returns what has been drawn since Begin, from back to front.
func (s *Sheet) Objects() []fyne.CanvasObject { return s.objects }

// Add puts an object of the caller's over what has been drawn so far.
func (s *Sheet) Add(o fyne.CanvasObject) { s.objects = append(s.objects, o) }

func (s *Sheet) hides(r diagram.Rect) bool { return !r.Overlaps(diagram.Rect{Max: s.size}.Grow(2)) }

// snap moves a point to the nearest pixel, so that edges are sharp and parts do not jitter apart.
func (s *Sheet) snap(p diagram.Point) diagram.Point {
	return diagram.Point{X: round(p.X*s.scale) / s.scale, Y: round(p.Y*s.scale) / s.scale}
}

func round(x float32) float32 { return float32(math.Floor(float64(x) + 0.5)) }

func position(p diagram.Point) fyne.Position { return fyne.NewPos(p.X, p.Y) }

// set avoids the allocation of putting a colour in an interface that holds it already.
func set(field *color.Color, c color.NRGBA) {
	if old, ok := (*field).(color.NRGBA); !ok || old != c {
		*field = c
	}
}

// Box implements diagram.Surface.
func (s *Sheet) Box(r diagram.Rect, radius float32, fill, border color.NRGBA, borderWidth float32) {
	if s.hides(r) {
		return
	}
	box, size := s.boxes.take(), s.snap(r.Size())
	size = diagram.Point{X: max(size.X, 1), Y: max(size.Y, 1)}
	box.StrokeWidth = 0 // With a stroke, Resize would queue a refresh.
	box.Resize(fyne.NewSize(size.X, size.Y))
	box.Move(position(s.snap(r.Centre().Sub(size.Times(0.5)))))
	if border.A > 0 {
		box.StrokeWidth = borderWidth
	} else {
		border = fill // Fyne blends the edge towards the stroke's colour even where there is none.
	}
	box.CornerRadius = min(radius, size.X/2, size.Y/2)
	set(&box.FillColor, fill)
	set(&box.StrokeColor, border)
	s.objects = append(s.objects, box)
}

// Text implements diagram.Surface.
func (s *Sheet) Text(text string, at diagram.Point, size float32, bold bool, colour color.NRGBA) {
	if at.X > s.size.X || at.Y < -size || at.Y > s.size.Y+size || at.X+size*float32(len(text)) < 0 {
		return
	}
	t := s.texts.take()
	t.Text, t.TextSize, t.TextStyle.Bold = text, size, bold
	set(&t.Color, colour)
	t.Move(position(s.snap(diagram.Point{X: at.X, Y: at.Y - size*lineHeight/2})))
	s.objects = append(s.objects, t)
}

// Link implements diagram.Surface.
func (s *Sheet) Link(l diagram.Link, colour color.NRGBA, width float32, pieces int) {
	last := s.snap(l.From)
	lineTo := func(next diagram.Point) {
		if next != last && !s.hides(diagram.Span(last, next).Grow(width)) {
			line := s.lines.take()
			line.Position1, line.Position2, line.StrokeWidth = position(last), position(next), width
			set(&line.StrokeColor, colour)
			s.objects = append(s.objects, line)
		}
		last = next
	}
	if !l.Straight() {
		const shortestPiece = 5
		pieces = max(min(pieces, int(l.Bend.Sub(l.From).Length()/shortestPiece)), 1)
		for i := 1; i < pieces; i++ {
			lineTo(s.pixelOn(l, i, pieces))
		}
		lineTo(s.snap(l.Bend))
	}
	lineTo(s.snap(l.To))
}

// pixelOn returns the end of one piece of a curve. Fyne rounds the ends of lines to pixels, which makes a
// curve wobble, so this looks along the curve nearby for where it passes closest to one.
func (s *Sheet) pixelOn(l diagram.Link, piece, pieces int) diagram.Point {
	var best diagram.Point
	least := float32(math.MaxFloat32)
	for _, nudge := range [...]float32{0, -0.1, 0.1, -0.2, 0.2, -0.3, 0.3} {
		// The bends are at the ends, so the pieces are shorter there.
		t := (float32(piece) + nudge) / float32(pieces)
		t = (t + t*t*(3-2*t)) / 2
		on := l.At(t)
		pixel, along := s.snap(on), l.At(t+0.01).Sub(on)
		off := pixel.Sub(on)
		across := off.X*along.Y - off.Y*along.X
		if miss := across * across / (along.X*along.X + along.Y*along.Y + 1e-9); miss < least {
			if best, least = pixel, miss; miss < 0.01 {
				break
			}
		}
	}
	return best
}

// ScaleOf returns how many pixels a point has where an object is shown.
func ScaleOf(o fyne.CanvasObject) float32 {
	if window := fyne.CurrentApp().Driver().CanvasForObject(o); window != nil {
		// Scale alone leaves out the pixels of a Retina screen.
		const span = 1000
		if x, _ := window.PixelCoordinateForPosition(fyne.NewPos(span, 0)); x > 0 {
			return float32(x) / span
		}
	}
	return 1
}
