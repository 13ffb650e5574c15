package canvas

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"hebt/diagram"
)

// mouse is what the canvas has to remember between Fyne's events.
type mouse struct {
	held     desktop.MouseButton // the button that went down on the canvas, if it is still down
	down, at diagram.Point
	// noMenu says that the right button has panned or cancelled, and so is not asking for the menu.
	noMenu    bool
	steering  bool // the main button went down on the minimap
	scrolling *fyne.Animation
}

// MouseDown implements desktop.Mouseable.
func (c *Canvas) MouseDown(e *desktop.MouseEvent) {
	c.focus(c)
	c.layer.HideTooltip()
	m := &c.mouse
	m.held, m.down, m.at = e.Button, point(e.Position), point(e.Position)
	m.steering = e.Button == desktop.MouseButtonPrimary && c.minimap.area.Contains(m.at)
	switch {
	case m.steering:
		c.steer(m.at)
	case e.Button == desktop.MouseButtonPrimary:
		c.board.Press(m.at, e.Modifier&(fyne.KeyModifierShift|fyne.KeyModifierShortcutDefault) != 0)
	case e.Button == desktop.MouseButtonSecondary:
		m.noMenu = c.board.Cancel()
	}
	c.redraw()
}

// MouseUp implements desktop.Mouseable.
func (c *Canvas) MouseUp(e *desktop.MouseEvent) {
	if e.Button == c.mouse.held {
		c.mouse.at = point(e.Position)
		c.DragEnd()
	}
}

// Dragged implements fyne.Draggable, for the left and the middle button.
func (c *Canvas) Dragged(e *fyne.DragEvent) { c.moveTo(point(e.Position)) }

// DragEnd implements fyne.Draggable.
func (c *Canvas) DragEnd() {
	pressed := c.mouse.held == desktop.MouseButtonPrimary && !c.mouse.steering
	if c.mouse.held, c.mouse.steering = 0, false; pressed {
		c.board.Release(c.mouse.at)
		c.redraw()
	}
}

// MouseIn implements desktop.Hoverable.
func (c *Canvas) MouseIn(e *desktop.MouseEvent) { c.MouseMoved(e) }

// MouseMoved implements desktop.Hoverable. A drag with the right button comes this way too.
func (c *Canvas) MouseMoved(e *desktop.MouseEvent) {
	if e.Button == 0 && c.mouse.held != desktop.MouseButtonPrimary {
		c.mouse.held = 0 // It was released outside the canvas.
	}
	if !c.drag.active {
		c.moveTo(point(e.Position))
	}
}

// MouseOut implements desktop.Hoverable.
func (c *Canvas) MouseOut() {
	c.layer.HideTooltip()
	c.board.Leave()
	c.redraw()
}

func (c *Canvas) moveTo(to diagram.Point) {
	const steady = 4
	m := &c.mouse
	by, hover := to.Sub(m.at), c.board.Hover()
	if m.at = to; m.steering {
		c.steer(to)
		return
	}
	if m.held != 0 && m.held != desktop.MouseButtonPrimary {
		m.noMenu = m.noMenu || to.Sub(m.down).Length() > steady
		c.board.Pan(by)
		c.redraw()
		return
	}
	if c.board.Move(to); c.minimap.area.Contains(to) {
		c.board.Leave()
	}
	if c.board.Hover() != hover {
		c.showTooltip()
	}
	if c.board.Hover() != hover || c.board.Busy() {
		c.redraw()
	}
}

func (c *Canvas) showTooltip() {
	text, r := c.board.Tooltip()
	if text == "" || c.naming.field != nil {
		c.layer.HideTooltip()
		return
	}
	c.layer.ShowTooltipAt(text, c.origin().AddXY(r.Min.X, r.Min.Y), fyne.NewSize(r.Size().X, r.Size().Y+4))
}

// Scrolled implements fyne.Scrollable, which also has Fyne clip the picture to the widget.
// The wheel zooms; sideways, or with Shift, it pans.
func (c *Canvas) Scrolled(e *fyne.ScrollEvent) {
	const notch = 25
	c.layer.HideTooltip()
	if by := e.Scrolled; by.DX*by.DX > by.DY*by.DY {
		c.board.Pan(diagram.Point{X: 2 * by.DX})
	} else {
		c.board.Wheel(point(e.Position), by.DY/notch)
	}
	c.redraw()
}

// Cursor implements desktop.Cursorable.
func (c *Canvas) Cursor() desktop.Cursor {
	switch c.board.Hover().Part {
	case diagram.OnPort, diagram.OnStart:
		return desktop.CrosshairCursor
	case diagram.OnTag, diagram.OnLink:
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}

// scrollAtEdge runs a timer for just as long as a drag is near the edge, so an idle canvas costs nothing.
func (c *Canvas) scrollAtEdge() {
	m := &c.mouse
	switch wanted := c.board.AtEdge(); {
	case wanted && m.scrolling == nil:
		m.scrolling = &fyne.Animation{Duration: time.Second, RepeatCount: fyne.AnimationRepeatForever, Tick: func(float32) {
			c.board.Scroll()
			c.redraw()
		}}
		m.scrolling.Start()
	case !wanted && m.scrolling != nil:
		m.scrolling.Stop()
		m.scrolling = nil
	}
}
