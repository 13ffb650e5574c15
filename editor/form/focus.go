package form

import (
	"slices"

	"fyne.io/fyne/v2"

	"hebt/editor/kit"
)

// Focus takes the keyboard to the first property that one of the tests picks, trying them in order.
func (f *Form) Focus(tests ...func(Property) bool) {
	for _, wanted := range tests {
		if i := slices.IndexFunc(f.rows, func(r *row) bool { return len(r.controls()) > 0 && wanted(r.Property) }); i >= 0 {
			f.focus(f.rows[i].controls()[0])
			f.rows[i].field.SelectValue()
			return
		}
	}
}

// FocusKey takes the keyboard to the property at which a problem with that key shows, if there is one.
func (f *Form) FocusKey(key string) {
	if i := f.shown.nearest(key); i >= 0 {
		f.reveal(f.rows[i].box)
		f.Focus(Keyed(f.rows[i].Key))
	}
}

// FocusAction takes the keyboard to an action's button, and reports whether there is one with that key.
func (f *Form) FocusAction(key string) bool {
	for _, r := range f.rows {
		if i := slices.IndexFunc(r.Actions, func(a Action) bool { return a.Key == key }); i >= 0 {
			f.focus(r.buttons[i])
			return true
		}
	}
	return false
}

// GoOnTo is for a Commit that makes another property: if Enter or Tab ended it, the keyboard goes there.
func (f *Form) GoOnTo(key string) { f.next = key }

// goOn follows GoOnTo, and reports whether that led anywhere.
func (f *Form) goOn() bool {
	next := f.next
	if f.next = ""; next == "" || !slices.ContainsFunc(f.shown.Properties, Keyed(next)) {
		return false
	}
	f.Focus(Keyed(next))
	return true
}

// tabFrom commits a row and moves the keyboard on from where it stood, even if the commit has taken it away.
func (f *Form) tabFrom(from *row, commit func(), back bool) {
	key, at, c := from.Key, slices.Index(f.rows, from), f.canvas()
	f.next = ""
	commit()
	if c == nil || c.Overlays().Top() != nil || !back && f.goOn() { // A dialog that the commit opened keeps the keyboard.
		return
	}
	if !f.HasFocus() {
		f.Focus(Keyed(key))
	}
	if f.HasFocus() {
		kit.MoveFocus(c, back)
		return
	}
	step := 1
	if back {
		at, step = min(at, len(f.rows))-1, -1
	}
	for ; at >= 0 && at < len(f.rows) && !f.HasFocus(); at += step {
		f.Focus(Keyed(f.rows[at].Key))
	}
}

// focusedRow returns the row that has the keyboard, or nil.
func (f *Form) focusedRow() *row {
	if len(f.rows) == 0 || f.canvas() == nil {
		return nil
	}
	c, _ := f.canvas().Focused().(control)
	for _, r := range f.rows {
		if slices.Contains(r.controls(), c) {
			return r
		}
	}
	return nil
}

// Keyed is the test that picks a property by its key.
func Keyed(key string) func(Property) bool { return func(p Property) bool { return p.Key == key } }

// HasFocus reports whether one of the form's controls has the keyboard.
func (f *Form) HasFocus() bool {
	if len(f.rows) == 0 || f.canvas() == nil {
		return false
	}
	controls := f.problems.buttons()
	for _, r := range f.rows {
		controls = append(controls, r.controls()...)
	}
	c, ok := f.canvas().Focused().(control)
	return ok && slices.Contains(controls, c)
}

func (f *Form) canvas() fyne.Canvas { return f.layer.CanvasOf(f) }

func (f *Form) focus(c control) {
	if canvas := f.canvas(); canvas != nil {
		canvas.Focus(c)
	}
}

func (f *Form) unfocus() {
	if f.HasFocus() {
		f.canvas().Unfocus()
	}
}
