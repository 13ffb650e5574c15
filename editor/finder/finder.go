// Package finder is the pop-up in which a few typed letters pick a command, a file or a node,
// with the lists that it offers, and the sheet of shortcuts.
package finder

import (
	"context"
	"fmt"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/task"
)

// List describes what is to be picked from.
type List struct {
	Title, Prompt string
	Items         func() []Item
	// Post, if set, runs a function on the UI thread. Items is then called, and searched, off that thread.
	Post func(func())
}

const (
	width, top = 600, 64
	rowHeight  = 26
	rowsInView = 12
	mostRows   = 500 // nobody scrolls further, and more letters find the rest
)

// Picker is a List on show.
type Picker struct {
	widget.BaseWidget
	canvas  fyne.Canvas
	popUp   *widget.PopUp
	content fyne.CanvasObject
	field   *field
	rows    *kit.Rows
	status  *kit.Text

	latest  *task.Latest // nil if it searches on the UI thread
	items   func() []indexed
	found   []*Item
	current int
}

// Show opens a list near the top of the window. It has the keyboard when this returns.
func Show(c fyne.Canvas, list List) *Picker {
	p := &Picker{canvas: c, rows: kit.NewRows(nil), status: kit.NewText("Searching…", kit.Muted(), kit.Small()),
		items: sync.OnceValue(func() []indexed { return index(list.Items()) })}
	if list.Post != nil {
		p.latest = task.NewLatest(list.Post)
	}
	p.field = &field{steer: p.steer}
	p.field.ExtendBaseWidget(p.field)
	p.field.PlaceHolder, p.field.OnChanged = list.Prompt, func(string) { p.ask() }
	room := container.New(kit.Arrangement{Place: p.rows.Resize, Min: func() fyne.Size { return fyne.NewSize(0, rowHeight*p.lines()) }}, p.rows)
	p.content = container.NewStack(kit.Section(list.Title, kit.Column(6, kit.Padded(8, 0, p.field), room, kit.Padded(kit.Margin, 4, p.status))),
		&canvas.Rectangle{StrokeColor: look.Current().Link, StrokeWidth: 1, CornerRadius: 5})
	p.ExtendBaseWidget(p)
	p.popUp = widget.NewPopUp(p, c)
	p.ask()
	p.fit()
	p.popUp.ShowAtPosition(fyne.NewPos(max(c.Size().Width-width, 0)/2, top))
	c.Focus(p.field)
	return p
}

// CreateRenderer implements fyne.Widget.
func (p *Picker) CreateRenderer() fyne.WidgetRenderer { return kit.Renderer(p, p.content) }

// Tapped implements fyne.Tappable, so that a click between the controls leaves the keyboard with the field.
func (p *Picker) Tapped(*fyne.PointEvent) { p.canvas.Focus(p.field) }

// Targets gives the absolute centre of each row in view, as "pick:" and its text.
func (p *Picker) Targets() map[string]fyne.Position { return p.rows.Targets() }

func (p *Picker) lines() float32 {
	const around = top + 130
	return min(float32(min(len(p.found), rowsInView)), max((p.canvas.Size().Height-around)/rowHeight, 2))
}

func (p *Picker) fit() {
	p.popUp.Resize(fyne.NewSize(min(width, p.canvas.Size().Width), p.popUp.MinSize().Height))
	p.content.Refresh()
}

func (p *Picker) ask() {
	typed := p.field.Text
	if p.latest == nil {
		p.answer(search(p.items(), typed))
		return
	}
	p.latest.Do(func(context.Context) func() {
		found := search(p.items(), typed)
		return func() { p.answer(found) }
	})
}

// catchUp finishes a search at once, so that a key acts on what was typed before it.
func (p *Picker) catchUp() {
	if p.latest != nil && p.latest.Busy() {
		p.latest.Stop()
		p.answer(search(p.items(), p.field.Text))
	}
}

func (p *Picker) answer(found []*Item) {
	p.found = found[:min(len(found), mostRows)]
	switch {
	case len(found) == 0:
		p.status.SetText("Nothing matches. Esc closes.")
	case len(found) > mostRows:
		p.status.SetText(fmt.Sprintf("The first %d of %d. Type more letters for the rest.", mostRows, len(found)))
	default:
		p.status.SetText(fmt.Sprintf("%d found. The arrows choose, Enter takes it, and Esc closes.", len(found)))
	}
	p.moveTo(0)
	p.fit()
}

func (p *Picker) moveTo(current int) {
	p.current = max(min(current, len(p.found)-1), 0)
	rows := make([]kit.Row, len(p.found))
	for i, item := range p.found {
		rows[i] = kit.Row{Key: "pick:" + item.Text, Text: item.Text, Detail: item.Detail, Icon: item.Icon, IconColour: item.IconColour,
			Selected: i == p.current, OnTapped: func() { p.choose(item) }}
		if item.Disabled {
			rows[i].Colour, rows[i].Detail = look.ColourMuted, "not available now  ·  "+item.Detail
		}
	}
	p.rows.SetRows(rows)
	p.rows.Reveal(p.current)
}

// steer reports whether a key was the list's.
func (p *Picker) steer(key fyne.KeyName) bool {
	step, moves := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeyPageUp: -rowsInView, fyne.KeyPageDown: rowsInView}[key]
	switch {
	case moves:
		p.catchUp()
		p.moveTo(p.current + step)
	case key == fyne.KeyReturn || key == fyne.KeyEnter:
		if p.catchUp(); len(p.found) > 0 {
			p.choose(p.found[p.current])
		}
	case key == fyne.KeyEscape:
		p.popUp.Hide()
	default:
		return false
	}
	return true
}

func (p *Picker) choose(item *Item) {
	if item.Disabled {
		p.status.SetText(item.Text + " cannot be used just now.")
		p.canvas.Focus(p.field)
		return
	}
	p.popUp.Hide()
	item.Choose()
}

// field keeps the keyboard while the arrows move in the list beneath it.
type field struct {
	widget.Entry
	steer func(fyne.KeyName) bool
}

func (f *field) TypedKey(event *fyne.KeyEvent) {
	if !f.steer(event.Name) {
		f.Entry.TypedKey(event)
	}
}
