package arenaview

import (
	"fyne.io/fyne/v2"

	"hebt/editor/kit"
	"hebt/preview/arena"
)

// pad is a View that takes the keyboard, and turns the keys that are down into the player's input.
type pad struct {
	View
	onInput func(arena.Input)
	onFocus func()
	// onKey is given the other keys.
	onKey func(*fyne.KeyEvent)

	down    map[fyne.KeyName]bool
	focused bool
}

func newPad(onInput func(arena.Input)) *pad {
	p := &pad{onInput: onInput, onFocus: func() {}, down: map[fyne.KeyName]bool{}}
	p.onKey = func(event *fyne.KeyEvent) { kit.PassOn(p, event) }
	p.init(p)
	return p
}

func inputOf(down map[fyne.KeyName]bool) arena.Input {
	return arena.Input{Up: down[fyne.KeyUp] || down[fyne.KeyW], Down: down[fyne.KeyDown] || down[fyne.KeyS],
		Left: down[fyne.KeyLeft] || down[fyne.KeyA], Right: down[fyne.KeyRight] || down[fyne.KeyD],
		Fire: down[fyne.KeySpace], Reload: down[fyne.KeyE]}
}

func (p *pad) press(change func()) {
	before := inputOf(p.down)
	if change(); inputOf(p.down) != before {
		p.onInput(inputOf(p.down))
	}
}

// KeyDown implements desktop.Keyable. A key that is part of a shortcut, such as Ctrl+S, moves nobody.
func (p *pad) KeyDown(event *fyne.KeyEvent) {
	if !shortcutHeld() {
		p.press(func() { p.down[event.Name] = true })
	}
}

func shortcutHeld() bool {
	driver, ok := fyne.CurrentApp().Driver().(interface{ CurrentKeyModifiers() fyne.KeyModifier })
	return ok && driver.CurrentKeyModifiers()&^fyne.KeyModifierShift != 0
}

// KeyUp implements desktop.Keyable.
func (p *pad) KeyUp(event *fyne.KeyEvent) { p.press(func() { delete(p.down, event.Name) }) }

// TypedKey implements fyne.Focusable.
func (p *pad) TypedKey(event *fyne.KeyEvent) {
	if inputOf(map[fyne.KeyName]bool{event.Name: true}) == (arena.Input{}) {
		p.onKey(event)
	}
}

// TypedRune implements fyne.Focusable.
func (p *pad) TypedRune(rune) {}

// FocusGained implements fyne.Focusable.
func (p *pad) FocusGained() {
	p.focused = true
	p.onFocus()
}

// FocusLost lets go of every key, since its release will go elsewhere.
func (p *pad) FocusLost() {
	p.focused = false
	p.press(func() { clear(p.down) })
	p.onFocus()
}

// Tapped implements fyne.Tappable.
func (p *pad) Tapped(event *fyne.PointEvent) {
	p.View.Tapped(event)
	if c := kit.CanvasOf(p); c != nil {
		c.Focus(p)
	}
}
