package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Field is an Entry that hands over its text when the user has finished with it: on Enter, on
// losing the focus and on Flush, and only if the text has changed. Esc puts the old text back.
// When the keyboard comes to it, its text is selected, so that typing replaces it.
type Field struct {
	widget.Entry
	OnCommit func(text string)
	// OnCancel, if set, is called after Esc has put the old text back.
	OnCancel func()

	committed string
	pressed   bool
	midway    bool // typed in and not left by a key, as when another window has come to the front
}

// lastFocused tells a window that comes back to the front from a move between fields, which Fyne reports alike.
var lastFocused *Field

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
	if text == f.Text {
		return
	}
	selected := f.Text != "" && f.SelectedText() == f.Text
	if f.SetText(text); selected {
		f.TypedShortcut(&fyne.ShortcutSelectAll{})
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

// FocusGained implements fyne.Focusable.
func (f *Field) FocusGained() {
	if f.takeFocus() {
		f.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
}

// takeFocus reports whether typing should replace the text: not after a click, nor in the middle of typing.
func (f *Field) takeFocus() (afresh bool) {
	f.Entry.FocusGained()
	f.midway, lastFocused = f.midway && lastFocused == f, f
	return !f.pressed && !f.midway
}

// MouseDown implements desktop.Mouseable.
func (f *Field) MouseDown(event *desktop.MouseEvent) {
	f.pressed = true
	f.Entry.MouseDown(event)
	f.pressed = false
}

// KeyDown implements desktop.Keyable.
func (f *Field) KeyDown(event *fyne.KeyEvent) {
	f.midway = f.midway && event.Name != fyne.KeyTab && !IsEnter(event.Name)
	f.Entry.KeyDown(event)
}

// TypedRune implements fyne.Focusable.
func (f *Field) TypedRune(r rune) {
	f.midway = true
	f.Entry.TypedRune(r)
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
