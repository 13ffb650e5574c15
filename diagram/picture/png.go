package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"slices"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/vector"

	"hebt/diagram"
)

// The size of a PNG.
const (
	// FullScale is its pixels to a point, unless it would then pass one of the bounds.
	FullScale   = 2
	longestSide = 16384
	mostPixels  = 32_000_000
)

// Scale returns how many pixels to a point the PNG has.
func (p *Picture) Scale() float32 {
	x, y := float64(p.size.X), float64(p.size.Y)
	return float32(min(FullScale, longestSide/max(x, y), math.Sqrt(mostPixels/(x*y))))
}

// PNG returns the picture as a PNG file.
func (p *Picture) PNG() ([]byte, error) {
	r := &raster{fonts: p.fonts, scale: p.Scale(), icons: map[iconKey]*image.RGBA{}}
	r.image = image.NewRGBA(image.Rect(0, 0, max(int(p.size.X*r.scale), 1), max(int(p.size.Y*r.scale), 1)))
	draw.Draw(r.image, r.image.Rect, image.NewUniform(p.colours.Canvas), image.Point{}, draw.Src)
	p.paint(r)
	var out bytes.Buffer
	err := png.Encode(&out, r.image)
	return out.Bytes(), err
}

// raster is a diagram.Surface of pixels. Each shape is filled within its own bounds, so that its cost does
// not grow with the picture.
type raster struct {
	fonts *Fonts
	image *image.RGBA
	scale float32
	icons map[iconKey]*image.RGBA
	path  vector.Rasterizer
	area  image.Rectangle // of the shape being filled
}

type iconKey struct {
	name   string
	pixels int
}

// fill fills the outlines that trace adds to the path, which lie within bounds.
func (r *raster) fill(bounds diagram.Rect, colour color.NRGBA, trace func()) {
	low, high := bounds.Min.Times(r.scale), bounds.Max.Times(r.scale)
	r.area = image.Rect(int(low.X)-1, int(low.Y)-1, int(high.X)+2, int(high.Y)+2).Intersect(r.image.Rect)
	if colour.A == 0 || r.area.Empty() {
		return
	}
	r.path.Reset(r.area.Dx(), r.area.Dy())
	trace()
	r.path.Draw(r.image, r.area, image.NewUniform(colour), image.Point{})
}

func (r *raster) local(p diagram.Point) (x, y float32) {
	return p.X*r.scale - float32(r.area.Min.X), p.Y*r.scale - float32(r.area.Min.Y)
}

func (r *raster) polygon(corners []diagram.Point) {
	r.path.MoveTo(r.local(corners[0]))
	for _, corner := range corners[1:] {
		r.path.LineTo(r.local(corner))
	}
	r.path.ClosePath()
}

func (r *raster) Box(box diagram.Rect, radius float32, fill, border color.NRGBA, borderWidth float32) {
	r.fill(box, fill, func() { r.polygon(rounded(box, radius)) })
	if borderWidth > 0 {
		r.fill(box, border, func() {
			hole := rounded(box.Grow(-borderWidth), radius-borderWidth)
			slices.Reverse(hole)
			r.polygon(rounded(box, radius))
			r.polygon(hole)
		})
	}
}

// rounded returns the outline of a rectangle with round corners, clockwise.
func rounded(box diagram.Rect, radius float32) []diagram.Point {
	const steps = 10 // to a corner
	radius = max(min(radius, box.Size().X/2, box.Size().Y/2), 0)
	in := box.Grow(-radius)
	outline := make([]diagram.Point, 0, 4*(steps+1))
	for quarter, centre := range []diagram.Point{in.Max, {X: in.Min.X, Y: in.Max.Y}, in.Min, {X: in.Max.X, Y: in.Min.Y}} {
		for step := range steps + 1 {
			sin, cos := math.Sincos(float64(quarter*steps+step) * math.Pi / 2 / steps)
			outline = append(outline, centre.Add(diagram.Point{X: float32(cos), Y: float32(sin)}.Times(radius)))
		}
	}
	return outline
}

func (r *raster) Link(l diagram.Link, colour color.NRGBA, width float32, _ int) {
	const steps = 48
	var spine []diagram.Point
	for step := range steps + 1 {
		spine = append(spine, l.At(float32(step)/steps))
	}
	spine = append(spine, l.To)
	var left, right []diagram.Point
	bounds := diagram.Around(l.From, width)
	for i, at := range spine {
		along := spine[min(i+1, len(spine)-1)].Sub(spine[max(i-1, 0)])
		if length := along.Length(); length > 0 {
			across := diagram.Point{X: along.Y, Y: -along.X}.Times(width / 2 / length)
			left, right, bounds = append(left, at.Add(across)), append(right, at.Sub(across)), bounds.Union(diagram.Around(at, width))
		}
	}
	if slices.Reverse(right); len(left) > 0 {
		r.fill(bounds, colour, func() { r.polygon(append(left, right...)) })
	}
}

func (r *raster) Text(text string, at diagram.Point, size float32, bold bool, colour color.NRGBA) {
	l := r.fonts.shape(text, bold)
	r.fill(diagram.Span(at, at.Add(diagram.Point{X: l.width * size})).Grow(size), colour, func() {
		for _, g := range l.glyphs {
			r.glyph(g, at.Add(diagram.Point{X: g.x, Y: g.y + baseline}.Times(size)), size)
		}
	})
}

func (r *raster) glyph(g glyph, origin diagram.Point, size float32) {
	outline, ok := g.face.GlyphData(g.id).(font.GlyphOutline)
	if !ok { // It is a coloured picture, such as an emoji, and the box of a missing letter stands for it.
		g.face = r.fonts.regular
		outline, _ = g.face.GlyphData(0).(font.GlyphOutline)
	}
	unit := size / float32(g.face.Upem())
	for i, segment := range outline.Segments {
		var x, y [3]float32
		for j, p := range segment.ArgsSlice() {
			x[j], y[j] = r.local(origin.Add(diagram.Point{X: p.X, Y: -p.Y}.Times(unit)))
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			if i > 0 {
				r.path.ClosePath()
			}
			r.path.MoveTo(x[0], y[0])
		case opentype.SegmentOpLineTo:
			r.path.LineTo(x[0], y[0])
		case opentype.SegmentOpQuadTo:
			r.path.QuadTo(x[0], y[0], x[1], y[1])
		case opentype.SegmentOpCubeTo:
			r.path.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	r.path.ClosePath()
}

func (r *raster) Icon(name string, box diagram.Rect, colour color.NRGBA) {
	key := iconKey{name, max(int(box.Size().X*r.scale+0.5), 1)}
	if r.icons[key] == nil {
		r.icons[key] = diagram.RenderIcon(name, color.NRGBA{A: 0xff}, key.pixels)
	}
	mask, corner := r.icons[key], image.Pt(int(box.Min.X*r.scale+0.5), int(box.Min.Y*r.scale+0.5))
	draw.DrawMask(r.image, mask.Rect.Add(corner), image.NewUniform(colour), image.Point{}, mask, image.Point{}, draw.Over)
}
