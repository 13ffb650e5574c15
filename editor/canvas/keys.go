package canvas

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"hebt/editor/command"
	"hebt/editor/kit"
)

// keyboard is what the canvas has to remember between Fyne's key events.
type keyboard struct {
	shift bool
	// letter is a key whose command waits for its character, which would otherwise be typed into the field
	// that the command opens.
	letter fyne.KeyName
}

// KeyDown implements desktop.Keyable.
func (c *Canvas) KeyDown(e *fyne.KeyEvent) { c.keyboard.shift = c.keyboard.shift || isShift(e) }

// KeyUp implements desktop.Keyable. An input method may have kept a letter's character to itself.
func (c *Canvas) KeyUp(e *fyne.KeyEvent) {
	c.keyboard.shift = c.keyboard.shift && !isShift(e)
	c.TypedRune(0)
}

func isShift(e *fyne.KeyEvent) bool {
	return e.Name == desktop.KeyShiftLeft || e.Name == desktop.KeyShiftRight
}

// FocusGained implements fyne.Focusable.
func (*Canvas) FocusGained() {}

// FocusLost implements fyne.Focusable. Without the keyboard a gesture could not be cancelled, so it ends.
func (c *Canvas) FocusLost() {
	c.keyboard = keyboard{}
	if !c.drag.active && c.board.Cancel() {
		c.redraw()
	}
}

// TypedRune implements fyne.Focusable.
func (c *Canvas) TypedRune(rune) {
	if letter := c.keyboard.letter; letter != "" {
		c.keyboard.letter = ""
		c.dispatch(command.Plain(letter))
	}
}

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
	case fyne.KeySpace:
		key := command.Plain(e.Name)
		if kit.ShiftHeld(c.keyboard.shift) {
			key = key.Shift()
		}
		c.dispatch(key)
	default:
		if len(e.Name) == 1 && e.Name >= fyne.KeyA && e.Name <= fyne.KeyZ {
			c.keyboard.letter = e.Name
			return
		}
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
		// Either pair of arrows reorders, whichever way the tree grows, but left leads back where it can.
		switch key {
		case command.Alt(fyne.KeyLeft):
			if key.Name = fyne.KeyUp; c.board.CanGoBack() && (c.Hidden || !c.ws.Tree().TopDown) {
				key = command.Plain(fyne.KeyEscape)
			}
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
