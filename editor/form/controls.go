package form

import (
	"fyne.io/fyne/v2"

	"hebt/editor/kit"
	"hebt/editor/look"
)

// control is something in a form that takes the keyboard.
type control interface {
	fyne.CanvasObject
	fyne.Focusable
}

// toggle is a switch that Delete returns to its default, and $ turns into a reference.
type toggle struct {
	kit.Switch
	row *row
}

func newToggle(r *row) *toggle {
	t := &toggle{row: r}
	t.ExtendBaseWidget(t)
	return t
}

// Tapped leaves the keyboard where it is, so that the canvas still gets its keys.
func (t *toggle) Tapped(*fyne.PointEvent) { t.Switch.TypedRune(' ') }

func (t *toggle) FocusGained() {
	t.Switch.FocusGained()
	t.row.form.reveal(t.row.box)
}

func (t *toggle) TypedRune(r rune) {
	if r == '$' && t.row.Bindable {
		t.row.beginBinding()
	} else {
		t.Switch.TypedRune(r)
	}
}

func (t *toggle) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeyEscape:
		t.row.form.OnLeave()
	case fyne.KeyDelete, fyne.KeyBackspace:
		if t.row.Removal != "" {
			t.row.store("")
		}
	default:
		t.Switch.TypedKey(event)
	}
}

// button is a flat button that Tab stops at, and Space or Enter presses.
type button struct {
	kit.IconButton
	form   *Form
	holder fyne.CanvasObject // what to scroll into view with it, if it is in the form
}

func newButton(f *Form, holder fyne.CanvasObject, icon, text string, onTapped func()) *button {
	b := &button{form: f, holder: holder}
	b.Layer, b.Icon, b.Text, b.Colour, b.OnTapped = f.layer, icon, text, look.ColourAccent, onTapped
	b.ExtendBaseWidget(b)
	return b
}

func (b *button) FocusGained() {
	b.SetActive(true)
	if b.holder != nil {
		b.form.reveal(b.holder)
	}
}

func (b *button) FocusLost() { b.SetActive(false) }

func (b *button) TypedRune(r rune) {
	if r == ' ' {
		b.OnTapped()
	}
}

func (b *button) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeyReturn, fyne.KeyEnter:
		b.OnTapped()
	case fyne.KeyEscape:
		b.form.OnLeave()
	default:
		kit.PassFunctionKey(b, event)
	}
}
