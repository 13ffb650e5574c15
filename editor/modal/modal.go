// Package modal shows dialogs that work from the keyboard: Enter takes the main button and Esc cancels.
package modal

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
)

// Dialog describes a question or a form.
type Dialog struct {
	Title, Message string
	Content        fyne.CanvasObject // optional, below the message
	// Buttons stand in this order. The last is the main one.
	Buttons []Button
	// OnCancel is called, if set, when Esc or a Cancel button closes the dialog.
	OnCancel func()
	Focus    fyne.Focusable // else the main button has the keyboard
	Width    float32        // else one that suits a question
	Layer    *kit.Layer     // for the content's tooltips and completions
}

// Button is an answer. One with no Do cancels.
type Button struct {
	Label string
	// Valid, if set, keeps the dialog open by returning false.
	Valid func() bool
	Do    func()
}

// Cancel is the usual way out.
func Cancel() Button { return Button{Label: "Cancel"} }

// Modal is a dialog on show.
type Modal struct {
	dialog  Dialog
	canvas  fyne.Canvas
	popup   *widget.PopUp
	body    *fyne.Container
	oldKeys func(*fyne.KeyEvent)
	closed  bool
}

const (
	usualWidth = 420
	margin     = 16
)

// Show opens a dialog over a window's content.
func Show(c fyne.Canvas, d Dialog) *Modal {
	m := &Modal{dialog: d, canvas: c, oldKeys: c.OnTypedKey()}
	rows := container.New(layout.NewCustomPaddedVBoxLayout(12), kit.NewParagraph(d.Title, kit.Bold(), kit.Sized(16)))
	if d.Message != "" {
		rows.Add(kit.NewParagraph(d.Message))
	}
	if d.Content != nil {
		rows.Add(d.Content)
	}
	buttons := container.New(layout.NewCustomPaddedHBoxLayout(8), layout.NewSpacer())
	focus := d.Focus
	for i, b := range d.Buttons {
		button := NewPush(b.Label, func() { m.answer(b) })
		buttons.Add(button)
		if i == len(d.Buttons)-1 {
			button.Importance = widget.HighImportance
			if focus == nil {
				focus = button
			}
		}
	}
	rows.Add(buttons)
	m.body = container.NewStack(container.New(layout.NewCustomPaddedLayout(margin, margin, margin, margin), rows))
	if d.Layer != nil {
		m.body.Add(d.Layer)
	}
	m.popup = widget.NewModalPopUp(m.body, c)
	m.popup.Show()
	m.Fit()
	c.SetOnTypedKey(m.typedKey)
	c.Focus(focus)
	return m
}

// Fit sizes the dialog again, after its content has changed.
func (m *Modal) Fit() {
	width := m.dialog.Width
	if width == 0 {
		width = usualWidth
	}
	// Wrapped text knows its height only once it has its width.
	for range 2 {
		m.popup.Resize(fyne.NewSize(width, m.popup.MinSize().Height))
		m.body.Refresh()
	}
}

// Close takes the dialog away without an answer.
func (m *Modal) Close() {
	if !m.closed {
		m.closed = true
		m.canvas.SetOnTypedKey(m.oldKeys)
		m.popup.Hide()
	}
}

// Closed reports whether the dialog has gone.
func (m *Modal) Closed() bool { return m.closed }

func (m *Modal) typedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeyEscape:
		m.answer(Button{})
	case fyne.KeyReturn, fyne.KeyEnter:
		m.answer(m.dialog.Buttons[len(m.dialog.Buttons)-1])
	}
}

func (m *Modal) answer(b Button) {
	if m.closed || b.Valid != nil && !b.Valid() {
		return
	}
	m.Close()
	if b.Do != nil {
		b.Do()
	} else if m.dialog.OnCancel != nil {
		m.dialog.OnCancel()
	}
}

// Tell shows a message that needs no answer.
func Tell(c fyne.Canvas, title, message string) {
	Show(c, Dialog{Title: title, Message: message, Buttons: []Button{{Label: "OK"}}})
}
