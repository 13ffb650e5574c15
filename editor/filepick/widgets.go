package filepick

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/modal"
)

// Fyne gives a key to the focused widget alone, so each that can have the focus passes keys on.

func newEntry(onEnter func(), steer modal.Steer) *modal.Entry {
	e := modal.NewEntry("")
	e.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	e.Steer = func(key fyne.KeyName) bool {
		if kit.IsEnter(key) {
			onEnter()
			return true
		}
		return steer(key)
	}
	return e
}

type keyedList struct {
	widget.List
	onKey func(fyne.KeyName)
}

func (l *keyedList) TypedKey(event *fyne.KeyEvent) {
	l.onKey(event.Name)
}

// FocusGained leaves out the list's own mark, which would look like a second selection.
func (l *keyedList) FocusGained() {}

// sheet is the ground of the chooser. A click on anything Focusable leaves the focus where it is,
// and so keeps Enter and Esc working. It is disabled to stay out of the Tab order.
type sheet struct {
	widget.DisableableWidget
	content fyne.CanvasObject
}

func newSheet(content fyne.CanvasObject) *sheet {
	s := &sheet{content: content}
	s.ExtendBaseWidget(s)
	s.Disable()
	return s
}

func (s *sheet) CreateRenderer() fyne.WidgetRenderer { return kit.Renderer(s, s.content) }
func (s *sheet) FocusGained()                        {}
func (s *sheet) FocusLost()                          {}
func (s *sheet) TypedRune(rune)                      {}
func (s *sheet) TypedKey(*fyne.KeyEvent)             {}

// row is a line of the list. It selects on the press, since a tap waits to see if it is a double one.
type row struct {
	widget.BaseWidget
	index            int
	icon             *widget.Icon
	name             *kit.Text
	onSelect, onOpen func(index int)
}

func newRow(onSelect, onOpen func(int)) *row {
	r := &row{icon: widget.NewIcon(nil), name: kit.NewText(""), onSelect: onSelect, onOpen: onOpen}
	r.ExtendBaseWidget(r)
	return r
}

func (r *row) set(index int, item entry) {
	r.index = index
	r.name.SetText(item.name)
	if item.folder {
		r.icon.SetResource(look.Icon("folder", look.ColourAccent))
	} else {
		r.icon.SetResource(look.Icon("file", look.ColourMuted))
	}
}

func (r *row) MouseDown(*desktop.MouseEvent) { r.onSelect(r.index) }
func (r *row) MouseUp(*desktop.MouseEvent)   {}
func (r *row) DoubleTapped(*fyne.PointEvent) { r.onOpen(r.index) }

func (r *row) CreateRenderer() fyne.WidgetRenderer {
	icon := container.New(layout.NewCustomPaddedLayout(3, 3, 6, 4), r.icon)
	return kit.Renderer(r, container.NewBorder(nil, nil, icon, nil, r.name))
}
