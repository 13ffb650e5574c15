package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/look"
)

const (
	completionRows   = 8
	completionHeight = 24
	completionInset  = 3
)

// completions is the list under a Field. It never takes the focus, but it is Focusable because
// Fyne takes the focus from the field on a click anywhere that is not. It is disabled to stay out
// of the Tab order.
type completions struct {
	widget.DisableableWidget
	options          []string
	onChosen         func(string)
	first            int // The option in the top row.
	current, hovered int // -1 for none. Hovering does not change what Enter does.
}

func newCompletions(options []string, onChosen func(string)) *completions {
	c := &completions{options: options, onChosen: onChosen, current: -1, hovered: -1}
	c.ExtendBaseWidget(c)
	c.Disable()
	return c
}

func (c *completions) rows() int {
	return min(len(c.options), completionRows)
}

func (c *completions) step(by int) {
	if c.current < 0 && by < 0 {
		c.current = 0
	}
	c.current = (c.current + by + len(c.options)) % len(c.options)
	c.first = min(max(c.first, c.current-c.rows()+1), c.current)
	c.Refresh()
}

func (c *completions) rowAt(position fyne.Position) int {
	return min(max(int((position.Y-completionInset)/completionHeight), 0), c.rows()-1)
}

func (c *completions) Tapped(event *fyne.PointEvent) {
	c.onChosen(c.options[c.first+c.rowAt(event.Position)])
}

func (c *completions) Scrolled(event *fyne.ScrollEvent) {
	switch {
	case event.Scrolled.DY < 0:
		c.first = min(c.first+1, len(c.options)-c.rows())
	case event.Scrolled.DY > 0:
		c.first = max(c.first-1, 0)
	}
	c.Refresh()
}

func (c *completions) MouseIn(event *desktop.MouseEvent)    { c.hover(c.rowAt(event.Position)) }
func (c *completions) MouseMoved(event *desktop.MouseEvent) { c.hover(c.rowAt(event.Position)) }
func (c *completions) MouseOut()                            { c.hover(-1) }
func (c *completions) Cursor() desktop.Cursor               { return desktop.DefaultCursor }
func (c *completions) FocusGained()                         {}
func (c *completions) FocusLost()                           {}
func (c *completions) TypedRune(rune)                       {}
func (c *completions) TypedKey(*fyne.KeyEvent)              {}

func (c *completions) hover(row int) {
	if row != c.hovered {
		c.hovered = row
		c.Refresh()
	}
}

func (c *completions) CreateRenderer() fyne.WidgetRenderer {
	const pad = 7
	box, hover, mark, bar := floatingBox(), roundedBox(cornerRadius-1), roundedBox(cornerRadius-1), roundedBox(1)
	r := &renderer{owner: c, objects: []fyne.CanvasObject{box, hover, mark, bar}}
	labels := make([]*Text, c.rows())
	var widest float32
	for i := range labels {
		labels[i] = NewText("")
		r.objects = append(r.objects, labels[i])
		widest = max(widest, labels[i].measure(c.options[i]).Width)
	}
	r.minSize = func() fyne.Size {
		return fyne.NewSize(widest+2*pad+1, float32(len(labels)*completionHeight+2*completionInset))
	}
	r.paint = func() {
		hover.FillColor, mark.FillColor = theme.Color(theme.ColorNameHover), look.Current().Selection
		bar.FillColor = theme.Color(theme.ColorNameScrollBar)
		ShowIf(hover, c.hovered >= 0)
		ShowIf(mark, c.current >= c.first && c.current < c.first+len(labels))
		ShowIf(bar, len(c.options) > len(labels))
		for i, label := range labels {
			label.Text = c.options[c.first+i]
		}
	}
	r.place = func(size fyne.Size) {
		putInRow := func(object fyne.CanvasObject, row int, inset float32) {
			Put(object, inset, float32(completionInset+row*completionHeight), size.Width-2*inset, completionHeight)
		}
		box.Resize(size)
		putInRow(hover, c.hovered, completionInset)
		putInRow(mark, c.current-c.first, completionInset)
		for i, label := range labels {
			putInRow(label, i, pad)
		}
		share := (size.Height - 2*completionInset) / float32(len(c.options))
		Put(bar, size.Width-5, completionInset+share*float32(c.first), 3, share*float32(len(labels)))
	}
	return r.painted()
}
