package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Field is an Entry that hands over its text when the user has finished with it: on Enter, on
// losing the focus and on Flush, and only if the text has changed. Esc puts the old text back.
type Field struct {
	widget.Entry
	OnCommit func(text string)
	// OnCancel, if set, is called after Esc has put the old text back.
	OnCancel func()

	committed string
}

// NewField returns a one-line field.
func NewField(onCommit func(text string)) *Field {
	f := &Field{OnCommit: onCommit}
	f.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	f.ExtendBaseWidget(f)
	return f
}

// SetValue shows a stored value, in place of anything being typed. SetText, in contrast, acts as if
// the user had typed the text, which is then still to be committed.
func (f *Field) SetValue(text string) {
	f.committed = text
	if text != f.Text {
		f.SetText(text)
	}
}

// Dirty reports whether the text has changed since it was last set or committed.
func (f *Field) Dirty() bool {
	return f.Text != f.committed
}

// Flush commits the text now, if it has changed.
func (f *Field) Flush() {
	if !f.Dirty() {
		return
	}
	f.committed = f.Text
	if f.OnCommit != nil {
		f.OnCommit(f.Text)
	}
}

// FocusLost implements fyne.Focusable.
func (f *Field) FocusLost() {
	f.Entry.FocusLost()
	f.Flush()
}

// TypedKey implements fyne.Focusable.
func (f *Field) TypedKey(event *fyne.KeyEvent) {
	switch {
	case PassFunctionKey(f, event):
	case event.Name == fyne.KeyEscape:
		f.revert()
	case IsEnter(event.Name):
		f.Flush()
		f.Entry.TypedKey(event)
	default:
		f.Entry.TypedKey(event)
	}
}

func (f *Field) revert() {
	f.SetValue(f.committed)
	if f.OnCancel != nil {
		f.OnCancel()
	}
}

func isShift(event *fyne.KeyEvent) bool {
	return event.Name == desktop.KeyShiftLeft || event.Name == desktop.KeyShiftRight
}
