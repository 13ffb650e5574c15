package palette

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
	"hebt/editor/look"
)

// searchField keeps the keyboard while the arrows move in the list beneath it.
type searchField struct {
	widget.Entry
	steer   func(fyne.KeyName) bool
	clicked bool // since it took the focus
}

func newSearchField(layer *kit.Layer, steer func(fyne.KeyName) bool, onChanged func(string)) *searchField {
	f := &searchField{steer: steer}
	f.PlaceHolder, f.Wrapping = "Search nodes", fyne.TextWrap(fyne.TextTruncateClip)
	button := kit.NewIconButton(layer, "search", "", func() {
		f.SetText("")
		if c := fyne.CurrentApp().Driver().CanvasForObject(f); c != nil {
			c.Focus(f)
		}
	})
	button.Colour = look.ColourMuted
	f.ActionItem = button
	f.OnChanged = func(text string) {
		if text == "" {
			button.SetIcon("search")
			button.SetTooltip("")
		} else {
			button.SetIcon("close")
			button.SetTooltip("Clear the search (Esc)")
		}
		onChanged(text)
	}
	f.ExtendBaseWidget(f)
	return f
}

func (f *searchField) TypedKey(event *fyne.KeyEvent) {
	if !kit.PassFunctionKey(f, event) && !f.steer(event.Name) {
		f.Entry.TypedKey(event)
	}
}

// TypedRune drops a leading space: the key that opens the quick search arrives here too.
func (f *searchField) TypedRune(r rune) {
	if r != ' ' || f.Text != "" {
		f.Entry.TypedRune(r)
	}
}

// MouseUp selects the last search after the click that comes back to it, so that typing starts a new one.
func (f *searchField) MouseUp(event *desktop.MouseEvent) {
	f.Entry.MouseUp(event)
	if !f.clicked && f.SelectedText() == "" {
		f.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
	f.clicked = true
}

func (f *searchField) FocusLost() {
	f.clicked = false
	f.Entry.FocusLost()
}
