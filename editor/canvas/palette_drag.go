package canvas

import (
	"fyne.io/fyne/v2"

	"hebt/diagram"
	"hebt/editor/canvas/sheet"
	"hebt/model"
)

// paletteDrag is a drag that began in the palette.
type paletteDrag struct {
	active bool
	dead   bool // Esc was pressed, but the button is still down
	ghost  fyne.CanvasObject
}

// DragOver follows a drag from the palette to a position in the window, on the canvas or not.
// It takes the keyboard, so that Esc can cancel the drag.
func (c *Canvas) DragOver(offer model.Offer, absolute fyne.Position) {
	if c.drag.dead || c.Hidden {
		return
	}
	if !c.drag.active {
		c.focus(c)
		c.drag = paletteDrag{active: true, ghost: c.newGhost(offer)}
	}
	c.layer.ShowGhost(c.drag.ghost, absolute.AddXY(12, 14))
	c.board.Offer(offer, point(absolute.Subtract(c.origin())))
	c.redraw()
}

// Drop ends a drag from the palette. Outside the canvas, or after Esc, it adds nothing.
func (c *Canvas) Drop(offer model.Offer, absolute fyne.Position) {
	dead := c.drag.dead
	c.drag = paletteDrag{}
	c.layer.HideGhost()
	switch {
	case dead:
	case c.Hidden: // Its stand-in has no places to drop on.
		if (diagram.Rect{Max: point(fyne.NewPos(c.Size().Components()))}).Contains(point(absolute.Subtract(c.origin()))) {
			c.takeKeyboard()
			c.board.Add(offer)
		}
	default:
		c.focus(c)
		c.board.Drop(offer, point(absolute.Subtract(c.origin())))
		c.redraw()
	}
}

// CancelDrag ends a drag from the palette without adding anything.
func (c *Canvas) CancelDrag() {
	c.cancel()
	c.drag = paletteDrag{}
}

// Add adds a node at the selection, then selects and shows it.
func (c *Canvas) Add(offer model.Offer) {
	c.board.Add(offer)
	c.redraw()
}

// AddAfter is Add for the next sibling of the selection.
func (c *Canvas) AddAfter(offer model.Offer) {
	c.board.AddAfter(offer)
	c.redraw()
}

func (c *Canvas) newGhost(offer model.Offer) fyne.CanvasObject {
	const room = 1000
	var s sheet.Sheet
	s.Begin(point(fyne.NewSquareOffsetPos(room)), c.scale())
	size := c.board.PaintGhost(&s, offer, &c.colours)
	ghost := &fyne.Container{Objects: s.Objects()}
	ghost.Resize(fyne.NewSize(size.X, size.Y))
	return ghost
}
