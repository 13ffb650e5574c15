package arenaview

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/vector"
)

// spot is a place in the arena, or in a picture of it.
type spot struct{ x, y float64 }

func (s spot) towards(angle, distance float64) spot {
	sin, cos := math.Sincos(angle)
	return spot{s.x + cos*distance, s.y + sin*distance}
}

// brush paints smooth shapes, given in the arena's units, and works only on the pixels that each covers.
type brush struct {
	picture *image.RGBA
	scale   float64 // pixels a unit
	shape   vector.Rasterizer
	mask    image.Alpha
	corners []spot
}

// cover rasterises a polygon into the mask, whose bounds are then its own in the picture.
func (b *brush) cover(corners []spot) bool {
	if len(corners) < 3 {
		return false
	}
	low, high := corners[0], corners[0]
	for _, c := range corners {
		low, high = spot{min(low.x, c.x), min(low.y, c.y)}, spot{max(high.x, c.x), max(high.y, c.y)}
	}
	box := image.Rect(int(low.x*b.scale)-1, int(low.y*b.scale)-1, int(high.x*b.scale)+2, int(high.y*b.scale)+2).Intersect(b.picture.Rect)
	if box.Empty() {
		return false
	}
	b.shape.Reset(box.Dx(), box.Dy())
	for i, c := range corners {
		x, y := float32(c.x*b.scale)-float32(box.Min.X), float32(c.y*b.scale)-float32(box.Min.Y)
		if i == 0 {
			b.shape.MoveTo(x, y)
		} else {
			b.shape.LineTo(x, y)
		}
	}
	b.shape.ClosePath()
	b.mask.Pix = append(b.mask.Pix[:0], make([]byte, box.Dx()*box.Dy())...)
	b.mask.Stride, b.mask.Rect = box.Dx(), box
	b.shape.Draw(&b.mask, box, image.Opaque, image.Point{})
	return true
}

// glow fills a polygon with a colour that fades with the distance from a source, to a fifth at its reach.
func (b *brush) glow(colour color.NRGBA, source spot, reach float64, corners []spot) {
	if !b.cover(corners) {
		return
	}
	box, fade := b.mask.Rect, 0.0
	if reach > 0 {
		fade = 0.8 / (reach * b.scale)
	}
	for y := box.Min.Y; y < box.Max.Y; y++ {
		row, dy := b.picture.Pix[b.picture.PixOffset(box.Min.X, y):], float64(y)-source.y*b.scale
		for i, covered := range b.mask.Pix[b.mask.PixOffset(box.Min.X, y):][:box.Dx()] {
			if covered == 0 {
				continue
			}
			alpha := uint32(covered) * uint32(colour.A) / 255
			if fade > 0 {
				dx := float64(box.Min.X+i) - source.x*b.scale
				alpha = uint32(float64(alpha) * max(1-math.Sqrt(dx*dx+dy*dy)*fade, 0.2))
			}
			for channel, value := range [3]uint8{colour.R, colour.G, colour.B} {
				at := &row[4*i+channel]
				*at = uint8((uint32(*at)*(255-alpha) + uint32(value)*alpha + 127) / 255)
			}
		}
	}
}

func (b *brush) polygon(colour color.NRGBA, corners ...spot) { b.glow(colour, spot{}, 0, corners) }

func (b *brush) box(colour color.NRGBA, x, y, width, height float64) {
	b.polygon(colour, spot{x, y}, spot{x + width, y}, spot{x + width, y + height}, spot{x, y + height})
}

// line is never thinner than a pixel.
func (b *brush) line(colour color.NRGBA, from, to spot, width float64) {
	across, half := math.Atan2(to.y-from.y, to.x-from.x)+math.Pi/2, max(width, 1/b.scale)/2
	b.polygon(colour, from.towards(across, half), to.towards(across, half), to.towards(across, -half), from.towards(across, -half))
}

func (b *brush) dashes(colour color.NRGBA, from, to spot, width float64) {
	const dash, period = 0.22, 0.5
	angle, length := math.Atan2(to.y-from.y, to.x-from.x), math.Hypot(to.x-from.x, to.y-from.y)
	for done := 0.0; done < length; done += period {
		b.line(colour, from.towards(angle, done), from.towards(angle, min(done+dash, length)), width)
	}
}

func (b *brush) disc(colour color.NRGBA, centre spot, radius float64) {
	b.arc(colour, centre, radius, radius, 1)
}

// arc draws a share of a ring, clockwise from the top, inwards from its radius.
func (b *brush) arc(colour color.NRGBA, centre spot, radius, width, share float64) {
	const steps = 24
	angle := func(step int) float64 { return (share*float64(step)/steps - 0.25) * 2 * math.Pi }
	b.corners = b.corners[:0]
	for step := range steps + 1 {
		b.corners = append(b.corners, centre.towards(angle(step), radius))
	}
	for step := steps; step >= 0; step-- {
		b.corners = append(b.corners, centre.towards(angle(step), max(radius-max(width, 1/b.scale), 0)))
	}
	b.polygon(colour, b.corners...)
}

func (b *brush) cross(colour color.NRGBA, centre spot, radius, width float64) {
	for _, angle := range []float64{math.Pi / 4, -math.Pi / 4} {
		b.line(colour, centre.towards(angle, radius), centre.towards(angle, -radius), width)
	}
}

// gauge is a bar that is filled to a share.
func (b *brush) gauge(colour, track color.NRGBA, centre spot, width, height, share float64) {
	height = max(height, 2/b.scale)
	b.box(track, centre.x-width/2, centre.y, width, height)
	b.box(colour, centre.x-width/2, centre.y, width*min(max(share, 0), 1), height)
}
