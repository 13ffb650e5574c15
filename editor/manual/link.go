package manual

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
)

// link is text that can be clicked. Fyne's own has padding, and so cannot stand within a line.
type link struct {
	widget.BaseWidget
	text   *canvas.Text
	follow func()
}

func newLink(text *canvas.Text, follow func()) *link {
	l := &link{text: text, follow: follow}
	l.ExtendBaseWidget(l)
	return l
}

func (l *link) CreateRenderer() fyne.WidgetRenderer { return kit.Renderer(l, l.text) }

func (l *link) Tapped(*fyne.PointEvent) { l.follow() }

func (l *link) Cursor() desktop.Cursor { return desktop.PointerCursor }
