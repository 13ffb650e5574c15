package kit

import "fyne.io/fyne/v2"

// AcceptsTab keeps Tab from Fyne, which would pick the next control before the value is committed, though the
// value may change which there are.
func (f *FormField) AcceptsTab() bool { return true }

// tab completes a word of a phrase, or else commits and moves on. It takes only a suggestion that is marked,
// so that it never changes a finished value.
func (f *FormField) tab(back bool) {
	if f.mode == PhraseField && f.list != nil && !back {
		f.take(f.list.options[max(f.list.current, 0)])
		return
	}
	if f.mode != PhraseField && f.hasMarked() {
		f.take(f.list.options[f.list.current])
	}
	f.midway = false
	if f.OnTab != nil {
		f.OnTab(f.Flush, back)
		return
	}
	f.Flush()
	MoveFocus(CanvasOf(f), back)
}

// MoveFocus does what Tab does or, going back, Shift+Tab.
func MoveFocus(c fyne.Canvas, back bool) {
	if back {
		c.FocusPrevious()
	} else {
		c.FocusNext()
	}
}
