package canvas

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"hebt/editor/command"
)

// FocusGained implements fyne.Focusable.
func (*Canvas) FocusGained() {}

// FocusLost implements fyne.Focusable. Without the keyboard a gesture could not be cancelled, so it ends.
func (c *Canvas) FocusLost() {
	if !c.drag.active && c.board.Cancel() {
		c.redraw()
	}
}

// TypedRune implements fyne.Focusable.
func (*Canvas) TypedRune(rune) {}

// TypedKey implements fyne.Focusable.
func (c *Canvas) TypedKey(e *fyne.KeyEvent) {
	c.layer.HideTooltip()
	if c.drag.active || c.board.Busy() {
		if e.Name == fyne.KeyEscape {
			c.cancel()
		}
		return
	}
	switch e.Name {
	case fyne.KeyLeft:
		c.board.Walk(-1, 0)
	case fyne.KeyRight:
		c.board.Walk(1, 0)
	case fyne.KeyUp:
		c.board.Walk(0, -1)
	case fyne.KeyDown:
		c.board.Walk(0, 1)
	case fyne.KeyEnter:
		c.dispatch(command.Plain(fyne.KeyReturn))
	case fyne.KeyBackspace: // The key that a Mac calls delete.
		c.dispatch(command.Plain(fyne.KeyDelete))
	default:
		c.dispatch(command.Plain(e.Name))
	}
	c.redraw()
}

// TypedShortcut implements fyne.Shortcutable, for the shortcuts that no menu has taken.
func (c *Canvas) TypedShortcut(shortcut fyne.Shortcut) {
	pressed, ok := shortcut.(fyne.KeyboardShortcut)
	if !ok {
		return
	}
	key := command.Key{Name: pressed.Key(), Modifier: pressed.Mod()}
	if _, custom := shortcut.(*desktop.CustomShortcut); custom {
		// Either pair of arrows reorders, whichever way the tree grows.
		switch key {
		case command.Alt(fyne.KeyLeft):
			key.Name = fyne.KeyUp
		case command.Alt(fyne.KeyRight):
			key.Name = fyne.KeyDown
		}
	}
	c.dispatch(key)
}

func (c *Canvas) dispatch(key command.Key) {
	known, ok := c.commands.ForKey(key)
	switch {
	case ok && known.CanRun():
		known.Run()
	case key == command.Plain(fyne.KeyEscape) && len(c.ws.View().Selection) > 0:
		c.ws.Select()
	case !ok && c.OnUnhandledKey != nil:
		c.OnUnhandledKey(key)
	}
}

func (c *Canvas) cancel() {
	c.drag.dead = c.drag.active
	c.layer.HideGhost()
	c.board.Cancel()
	c.redraw()
}
