package diagram

import (
	"image"
	"image/color"
)

// Sketch is a Surface for a picture that is too small to read: it draws boxes and links into an image,
// quickly and without smoothing, and leaves out words and icons.
type Sketch struct {
	Image *image.RGBA
	Scale float32 // pixels to a point
}

// Box implements Surface. Nothing is smaller than a pixel.
func (s Sketch) Box(r Rect, _ float32, fill, _ color.NRGBA, _ float32) {
	from, to := s.pixel(r.Min), s.pixel(r.Max)
	area := image.Rect(from.X, from.Y, max(to.X, from.X+1), max(to.Y, from.Y+1)).Intersect(s.Image.Rect)
	pixel := [4]uint8{fill.R, fill.G, fill.B, 0xff}
	for y := area.Min.Y; y < area.Max.Y && fill.A > 0; y++ {
		row := s.Image.Pix[s.Image.PixOffset(area.Min.X, y):][:4*area.Dx()]
		for ; len(row) >= 4; row = row[4:] {
			*(*[4]uint8)(row) = pixel
		}
	}
}

// Link implements Surface, with an elbow in place of the curve.
func (s Sketch) Link(l Link, colour color.NRGBA, _ float32, _ int) {
	f := flow{l.TopDown}
	from, to := f.turn(l.From), f.turn(l.To)
	trunk := (from.X + f.turn(l.Bend).X) / 2
	for _, leg := range [...]Rect{Span(from, Point{trunk, from.Y}), Span(Point{trunk, from.Y}, Point{trunk, to.Y}), Span(Point{trunk, to.Y}, to)} {
		s.Box(f.turnRect(leg), 0, colour, color.NRGBA{}, 0)
	}
}

// Text implements Surface.
func (Sketch) Text(string, Point, float32, bool, color.NRGBA) {}

// Icon implements Surface.
func (Sketch) Icon(string, Rect, color.NRGBA) {}

func (s Sketch) pixel(p Point) image.Point {
	return image.Pt(int(p.X*s.Scale+0.5), int(p.Y*s.Scale+0.5))
}
