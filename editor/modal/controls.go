package modal

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
)

// passOn gives Enter and Esc to the dialog.
func passOn(from fyne.CanvasObject, event *fyne.KeyEvent) bool {
	if event.Name != fyne.KeyEscape && event.Name != fyne.KeyReturn && event.Name != fyne.KeyEnter {
		return false
	}
	kit.PassOn(from, event)
	return true
}

// Steer is offered each key before its control is, and reports whether it took it. It may be nil.
type Steer func(fyne.KeyName) bool

func (s Steer) takes(event *fyne.KeyEvent) bool { return s != nil && s(event.Name) }

// Push is a button for a dialog.
type Push struct {
	widget.Button
	Steer Steer
}

// NewPush returns a button that leaves Esc to its dialog.
func NewPush(label string, onTap func()) *Push {
	b := &Push{Button: widget.Button{Text: label, OnTapped: onTap}}
	b.ExtendBaseWidget(b)
	return b
}

// MinSize implements fyne.Widget.
func (b *Push) MinSize() fyne.Size { return b.Button.MinSize().Max(fyne.NewSize(84, 30)) }

// TypedKey implements fyne.Focusable.
func (b *Push) TypedKey(event *fyne.KeyEvent) {
	if b.Steer.takes(event) {
		return
	}
	c := kit.CanvasOf(b)
	switch event.Name {
	case fyne.KeyReturn, fyne.KeyEnter, fyne.KeySpace:
		b.OnTapped()
	case fyne.KeyLeft:
		c.FocusPrevious()
	case fyne.KeyRight:
		c.FocusNext()
	default:
		passOn(b, event)
	}
}

// Entry is a one-line text field for a dialog.
type Entry struct {
	widget.Entry
	Steer Steer
}

// NewEntry returns a field holding a text.
func NewEntry(text string) *Entry {
	e := &Entry{}
	e.ExtendBaseWidget(e)
	e.SetText(text)
	e.CursorColumn = len([]rune(text))
	return e
}

// SelectAll selects the text, so that typing replaces it.
func (e *Entry) SelectAll() { e.TypedShortcut(&fyne.ShortcutSelectAll{}) }

// TypedKey implements fyne.Focusable.
func (e *Entry) TypedKey(event *fyne.KeyEvent) {
	if !e.Steer.takes(event) && !passOn(e, event) {
		e.Entry.TypedKey(event)
	}
}

// Choice is a drop-down list for a dialog. Space opens it, and the arrows step through it.
type Choice struct{ widget.Select }

// NewChoice returns a list with one option chosen.
func NewChoice(options []string, chosen int) *Choice {
	c := &Choice{widget.Select{Options: options}}
	c.ExtendBaseWidget(c)
	c.SetSelectedIndex(chosen)
	return c
}

// TypedKey implements fyne.Focusable.
func (c *Choice) TypedKey(event *fyne.KeyEvent) {
	switch {
	case event.Name == fyne.KeyDown:
		c.SetSelectedIndex(c.SelectedIndex() + 1)
	case event.Name == fyne.KeyUp:
		c.SetSelectedIndex(c.SelectedIndex() - 1)
	case !passOn(c, event):
		c.Select.TypedKey(event)
	}
}

// Row is a labelled control of a form.
type Row struct {
	Label   string
	Control fyne.CanvasObject
}

// Form puts each control under its label, and any further objects below them all.
func Form(rows []Row, below ...fyne.CanvasObject) *fyne.Container {
	form := container.New(layout.NewCustomPaddedVBoxLayout(10))
	for _, r := range rows {
		form.Add(container.New(layout.NewCustomPaddedVBoxLayout(4), kit.NewText(r.Label, kit.Muted()), r.Control))
	}
	for _, o := range below {
		form.Add(o)
	}
	return form
}
