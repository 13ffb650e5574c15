package kit

import (
	"slices"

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
	// Complete, if set, offers whole texts to replace the one being typed in a one-line field. Down
	// opens the list, the arrows and Enter or a click choose, and Tab takes the first by default.
	Complete func(text string) []string

	layer     *Layer
	committed string
	list      *completions
	shift     bool
}

// NewField returns a one-line field. It shows its completions in the layer, which may be nil if it
// has none.
func NewField(layer *Layer, onCommit func(text string)) *Field {
	f := &Field{layer: layer, OnCommit: onCommit}
	f.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	f.ExtendBaseWidget(f)
	return f
}

// NewMultiLineField returns a wrapping field in which Enter starts a line and Ctrl+Enter commits.
func NewMultiLineField(onCommit func(text string)) *Field {
	f := NewField(nil, onCommit)
	f.MultiLine, f.Wrapping = true, fyne.TextWrapWord
	return f
}

// SetValue shows a stored value, in place of anything being typed. SetText, in contrast, acts as if
// the user had typed the text, which is then still to be committed.
func (f *Field) SetValue(text string) {
	f.committed = text
	f.closeList()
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
	f.closeList()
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
	f.shift = false
	f.Entry.FocusLost()
	f.Flush()
}

// AcceptsTab keeps Tab only to choose a completion. Otherwise Tab moves on, even from many lines.
func (f *Field) AcceptsTab() bool {
	return f.list != nil && !f.shift
}

// KeyDown implements desktop.Keyable.
func (f *Field) KeyDown(event *fyne.KeyEvent) {
	f.shift = f.shift || isShift(event)
	f.Entry.KeyDown(event)
}

// KeyUp implements desktop.Keyable.
func (f *Field) KeyUp(event *fyne.KeyEvent) {
	f.shift = f.shift && !isShift(event)
	f.Entry.KeyUp(event)
}

// TypedRune implements fyne.Focusable.
func (f *Field) TypedRune(r rune) {
	f.edit(func() { f.Entry.TypedRune(r) })
}

// TypedShortcut implements fyne.Shortcutable.
func (f *Field) TypedShortcut(shortcut fyne.Shortcut) {
	if custom, ok := shortcut.(*desktop.CustomShortcut); ok && isEnter(custom.KeyName) {
		f.Flush()
		return
	}
	f.edit(func() { f.Entry.TypedShortcut(shortcut) })
}

// TypedKey implements fyne.Focusable.
func (f *Field) TypedKey(event *fyne.KeyEvent) {
	switch {
	case PassFunctionKey(f, event), f.list != nil && f.steerList(event.Name):
	case event.Name == fyne.KeyEscape:
		f.SetValue(f.committed)
		if f.OnCancel != nil {
			f.OnCancel()
		}
	case isEnter(event.Name) && !f.MultiLine:
		f.Flush()
		f.Entry.TypedKey(event)
	case event.Name == fyne.KeyDown && f.Complete != nil && !f.MultiLine:
		f.openList()
	default:
		f.edit(func() { f.Entry.TypedKey(event) })
	}
}

// steerList reports whether the key was for the open list.
func (f *Field) steerList(key fyne.KeyName) bool {
	switch {
	case key == fyne.KeyDown:
		f.list.step(1)
	case key == fyne.KeyUp:
		f.list.step(-1)
	case key == fyne.KeyEscape:
		f.closeList()
	case key == fyne.KeyTab, isEnter(key) && f.list.current >= 0:
		f.choose(f.list.options[max(f.list.current, 0)])
	default:
		return false
	}
	return true
}

func (f *Field) edit(change func()) {
	before := f.Text
	change()
	if f.Text != before {
		f.openList()
	}
}

// choose leaves the text uncommitted, since a completion may be only the next word.
func (f *Field) choose(text string) {
	f.closeList()
	f.SetText(text)
	f.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
}

func (f *Field) openList() {
	f.closeList()
	if f.Complete == nil || f.layer == nil || f.MultiLine {
		return
	}
	options := f.Complete(f.Text)
	if len(options) == 0 || slices.Equal(options, []string{f.Text}) {
		return
	}
	f.list = newCompletions(options, f.choose)
	size := f.list.MinSize()
	f.list.Resize(fyne.NewSize(min(max(size.Width, f.Size().Width), f.layer.Size().Width-2*floatGap), size.Height))
	f.layer.placeBeside(f.list, absolutePosition(f), f.Size().Height)
	f.layer.float(&f.layer.list, f.list)
}

func (f *Field) closeList() {
	if f.list != nil && f.layer.list == f.list {
		f.layer.float(&f.layer.list, nil)
	}
	f.list = nil
}

func isEnter(key fyne.KeyName) bool {
	return key == fyne.KeyReturn || key == fyne.KeyEnter
}

func isShift(event *fyne.KeyEvent) bool {
	return event.Name == desktop.KeyShiftLeft || event.Name == desktop.KeyShiftRight
}
