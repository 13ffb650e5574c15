package sheet

import (
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"hebt/diagram"
)

// imageKey tells one bitmap from another. Fyne keeps a texture for each image object, so an object keeps
// its bitmap for life.
type imageKey struct {
	icon          string // empty for a row of the ground's dots
	colour        color.NRGBA
	pixels, pitch int
	scale         float32
}

type imagePool struct {
	pool[canvas.Image]
	bitmap *image.RGBA
}

type images map[imageKey]*imagePool

// begin lets go of what the last frame did not use, once zooming has left many sizes behind.
func (m *images) begin() {
	const most = 256
	if *m == nil {
		*m = images{}
	}
	crowded := len(*m) > most
	for key, p := range *m {
		if p.used == 0 && (crowded || key.icon == "") {
			delete(*m, key)
		}
		p.used = 0
	}
}

func (s *Sheet) image(key imageKey, at diagram.Point, render func() *image.RGBA) *canvas.Image {
	key.scale = s.scale
	p := s.images[key]
	if p == nil {
		p = &imagePool{bitmap: render()}
		s.images[key] = p
	}
	img := p.take()
	if img.Image == nil {
		img.Image, img.ScaleMode = p.bitmap, canvas.ImageScaleFastest
		img.Resize(fyne.NewSize(float32(p.bitmap.Rect.Dx())/s.scale, float32(p.bitmap.Rect.Dy())/s.scale))
	}
	img.Move(position(s.snap(at)))
	s.objects = append(s.objects, img)
	return img
}

// Icon implements diagram.Surface.
func (s *Sheet) Icon(name string, r diagram.Rect, colour color.NRGBA) {
	if s.hides(r) {
		return
	}
	key := imageKey{icon: name, colour: colour, pixels: max(int(round(r.Size().X*s.scale)), 1)}
	key.colour.A = 0xff
	half := float32(key.pixels) / s.scale / 2
	img := s.image(key, r.Centre().Sub(diagram.Point{X: half, Y: half}), func() *image.RGBA {
		return diagram.RenderIcon(name, colour, key.pixels)
	})
	img.Translucency = 1 - float64(colour.A)/0xff
}

// Ground fills the sheet with dots that move with a camera. A row of dots is one thin image.
func (s *Sheet) Ground(camera diagram.Camera, dots color.NRGBA) {
	const closest = 17
	gap := 24 * float64(camera.Zoom)
	gap *= math.Exp2(max(math.Ceil(math.Log2(closest/gap)), 0))
	pitch := max(int(round(float32(gap)*s.scale)), 1)
	step := float32(pitch) / s.scale
	key := imageKey{colour: dots, pitch: pitch, pixels: int(s.size.X*s.scale) + 2*pitch}
	first := func(origin float32) float32 { return origin - step*float32(math.Ceil(float64(origin/step))) }
	for y := first(camera.Origin.Y); y < s.size.Y; y += step {
		s.image(key, diagram.Point{X: first(camera.Origin.X), Y: y}, func() *image.RGBA {
			dot := max(int(round(1.5*s.scale)), 1)
			row := image.NewRGBA(image.Rect(0, 0, key.pixels, dot))
			for x := 0; x < key.pixels; x += pitch {
				for i := range dot * dot {
					row.Set(x+i%dot, i/dot, dots)
				}
			}
			return row
		})
	}
}

// sketch is the one raster that stands in for a picture of very many nodes.
type sketch struct {
	raster *canvas.Raster
	bitmap *image.RGBA
}

// Sketch puts a clear raster over what has been drawn so far, and returns the surface that draws in it.
// It has a pixel to a point whatever the screen, to keep its cost down.
func (s *Sheet) Sketch() diagram.Surface {
	k := &s.sketch
	if bounds := image.Rect(0, 0, max(int(s.size.X), 1), max(int(s.size.Y), 1)); k.bitmap == nil || k.bitmap.Rect != bounds {
		k.bitmap = image.NewRGBA(bounds)
	}
	clear(k.bitmap.Pix)
	if k.raster == nil {
		k.raster = canvas.NewRaster(func(int, int) image.Image { return k.bitmap })
		k.raster.ScaleMode = canvas.ImageScalePixels
	}
	k.raster.Resize(fyne.NewSize(s.size.X, s.size.Y))
	k.raster.Refresh()
	s.objects = append(s.objects, k.raster)
	return diagram.Sketch{Image: k.bitmap, Scale: 1}
}
