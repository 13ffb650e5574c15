package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/look"
)

// Glyph is an icon of package assets in a colour of the theme. It is drawn afresh only when it changes.
type Glyph struct {
	widget.BaseWidget
	name   string
	colour fyne.ThemeColorName
}

// NewGlyph returns an icon. With no name it shows nothing.
func NewGlyph(name string, colour fyne.ThemeColorName) *Glyph {
	g := &Glyph{name: name, colour: colour}
	g.ExtendBaseWidget(g)
	return g
}

// Set changes the icon.
func (g *Glyph) Set(name string, colour fyne.ThemeColorName) {
	if name != g.name || colour != g.colour {
		g.name, g.colour = name, colour
		g.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (g *Glyph) CreateRenderer() fyne.WidgetRenderer {
	image := &canvas.Image{FillMode: canvas.ImageFillContain}
	r := &renderer{owner: g, place: image.Resize, minSize: func() fyne.Size { return fyne.NewSquareSize(iconSize) }}
	r.paint = func() {
		r.objects = nil
		if g.name != "" {
			r.objects, image.Resource = []fyne.CanvasObject{image}, look.Icon(g.name, g.colour)
		}
	}
	return r.painted()
}

// Ground is a rounded patch in a colour of the theme, behind a row or an icon.
type Ground struct {
	widget.BaseWidget
	colour fyne.ThemeColorName
	alpha  uint8
}

// NewGround returns a patch that is clear.
func NewGround() *Ground {
	g := &Ground{colour: look.ColourPanel}
	g.ExtendBaseWidget(g)
	return g
}

// Set changes the colour and its opacity, from 0 (clear) to 255.
func (g *Ground) Set(colour fyne.ThemeColorName, alpha uint8) {
	if colour != g.colour || alpha != g.alpha {
		g.colour, g.alpha = colour, alpha
		g.Refresh()
	}
}

// SetRow gives it the colour of a row of a list.
func (g *Ground) SetRow(chosen, hovered bool) {
	switch {
	case chosen:
		g.Set(look.ColourSelection, 0xff)
	case hovered:
		g.Set(look.ColourText, 0x14)
	default:
		g.Set(look.ColourPanel, 0)
	}
}

// CreateRenderer implements fyne.Widget.
func (g *Ground) CreateRenderer() fyne.WidgetRenderer {
	box := roundedBox(cornerRadius)
	r := &renderer{owner: g, objects: []fyne.CanvasObject{box}, place: box.Resize, minSize: func() fyne.Size { return fyne.Size{} }}
	r.paint = func() { box.FillColor = look.WithAlpha(look.Colour(g.colour), g.alpha) }
	return r.painted()
}
