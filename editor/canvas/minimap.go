package canvas

import (
	"image"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"

	"hebt/diagram"
)

// minimap is the whole picture in a corner. Its raster is drawn again only for a new layout or theme,
// so a pan moves nothing but the marker.
type minimap struct {
	off      bool
	area     diagram.Rect // in the view; empty while it is not shown
	layout   *diagram.Layout
	overview diagram.Overview
	raster   *fynecanvas.Raster
}

// drawMinimap adds the minimap to a frame, unless the whole picture is in view. It stands at the bottom on
// the side of the root, which a tree leaves emptiest.
func (c *Canvas) drawMinimap() {
	const gap = 10
	m, l, most := &c.minimap, c.board.Layout(), diagram.Point{X: 156, Y: 108}
	sees := c.board.Camera().Sees(point(fyne.NewPos(c.Size().Components())))
	if c.board.Covered = (diagram.Rect{}); !m.off {
		c.board.Covered = diagram.Span(diagram.Point{Y: c.Size().Height - gap - most.Y}, diagram.Point{X: gap + most.X, Y: c.Size().Height})
	}
	if m.area = (diagram.Rect{}); m.off || l == nil || c.board.SeesAll() || c.Size().Width < 2*most.X || c.Size().Height < 2*most.Y {
		return
	}
	if m.raster == nil {
		m.raster = fynecanvas.NewRaster(func(width, height int) image.Image {
			img := image.NewRGBA(image.Rect(0, 0, max(width, 1), max(height, 1)))
			m.overview.Draw(img, &c.colours.Colours)
			return img
		})
	}
	if l != m.layout {
		m.layout, m.overview = l, l.Overview(most)
		m.raster.Resize(fyne.NewSize(m.overview.Size.X, m.overview.Size.Y))
		m.raster.Refresh()
	}
	corner := diagram.Point{X: gap, Y: c.Size().Height - gap - m.overview.Size.Y}
	m.area = diagram.Rect{Min: corner, Max: corner.Add(m.overview.Size)}
	m.raster.Move(fyne.NewPos(corner.X, corner.Y))
	c.sheet.Box(m.area.Grow(1), 5, diagram.Faded(c.colours.Canvas, 0.94), c.colours.NodeBorder, 1)
	c.sheet.Add(m.raster)
	c.sheet.Box(m.overview.Marker(sees).Shift(corner), 3, diagram.Faded(c.colours.Accent, 0.12), c.colours.Accent, 1)
}

// steer puts in the middle of the view what the minimap shows at a point.
func (c *Canvas) steer(at diagram.Point) {
	if m := &c.minimap; !m.area.Empty() {
		c.board.Centre(m.overview.ToPicture(at.Sub(m.area.Min)))
		c.redraw()
	}
}

func (c *Canvas) toggleMinimap() {
	c.minimap.off = !c.minimap.off
	if !c.minimap.off && c.board.SeesAll() {
		c.ws.Say("The minimap shows whenever a part of the tree is out of view.")
	}
	if c.OnSwitched != nil {
		c.OnSwitched()
	}
}
