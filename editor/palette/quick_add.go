package palette

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/workspace"
	"hebt/model"
)

const quickWidth, quickHeight = 290, 324

// ShowQuickAdd opens a small search at a position in the window. It has the keyboard when this returns,
// and gives it back to the canvas before it calls onAdd.
func ShowQuickAdd(ws *workspace.Workspace, c fyne.Canvas, at fyne.Position, lack Lack, onAdd func(model.Offer)) {
	if ws.Tree() != nil {
		showQuick(ws, c, at, "", stockOf(ws), lack, onAdd)
	}
}

// ShowQuickChoice is ShowQuickAdd under a title, over only the offers that keep picks.
func ShowQuickChoice(ws *workspace.Workspace, c fyne.Canvas, at fyne.Position, title string, keep func(model.Offer) bool, onChosen func(model.Offer)) {
	if ws.Tree() == nil {
		return
	}
	offers := slices.DeleteFunc(ws.Project().Offers(ws.Tree(), ws.View().Owner != ""), func(o model.Offer) bool { return !keep(o) })
	if len(offers) == 0 {
		ws.Say(title + ": no kind of node fits here.")
		return
	}
	showQuick(ws, c, at, title, stock{offers: offers}, nil, onChosen)
}

func showQuick(ws *workspace.Workspace, c fyne.Canvas, at fyne.Position, title string, s stock, lack Lack, onAdd func(model.Offer)) {
	var b *browser
	b = newBrowser(nil, func() anyRow {
		r := &quickRow{canvas: c}
		r.init(b, r)
		return r
	}, "Type a few letters, then Enter. The arrows choose, and Esc closes.")
	frame := &canvas.Rectangle{StrokeColor: look.Current().Link, StrokeWidth: 1, CornerRadius: 5}
	content := b.content(rowInset + 2)
	if title != "" {
		content = kit.Section(title, b.content(0))
		b.description.idleTitle = title
		clear(b.folded)
	}
	popUp := widget.NewPopUp(container.NewStack(content, frame), c)
	b.onEscape = func() {
		popUp.Hide()
		ws.WantCanvas()
	}
	b.onAdd = func(l line) {
		b.onEscape()
		place(ws, l, onAdd)
	}
	b.field.PlaceHolder = prompt(ws.View().Owner != "")
	b.lack = lack
	b.setStock(s)
	popUp.Resize(fyne.NewSize(quickWidth, quickHeight))
	// A PopUp moves itself into the window, but then mistakes clicks inside it for clicks outside.
	popUp.ShowAtPosition(fyne.NewPos(max(min(at.X, c.Size().Width-quickWidth), 0), max(min(at.Y, c.Size().Height-quickHeight), 0)))
	c.Focus(b.field)
}

// quickRow is a row of the quick search, where one click is enough.
type quickRow struct {
	row
	canvas fyne.Canvas
}

func (r *quickRow) Tapped(*fyne.PointEvent) {
	r.canvas.Focus(r.browser.field)
	r.browser.activate(r.line)
}
