// Package palette lists the nodes that can be added to the tree or the condition that is showing:
// as a panel to drag them from, and as a quick search at the pointer.
package palette

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
	"hebt/editor/workspace"
	"hebt/model"
)

// Palette is the panel.
type Palette struct {
	widget.BaseWidget
	// OnDrag follows a row that is being dragged, and OnDrop ends the drag. Positions are in the window.
	OnDrag, OnDrop func(offer model.Offer, absolute fyne.Position)
	// OnAdd is called for a double-click, and for Enter in the search field.
	OnAdd func(model.Offer)
	// OnMenu is called for a right-click on an offer.
	OnMenu func(offer model.Offer, absolute fyne.Position)

	ws      *workspace.Workspace
	browser *browser
	content *fyne.Container
	tool    *fyne.Container // at the right of the heading
	scope   scope
	scrolls map[scope]float32

	held    line // from the press to the drop, since a row may be given another line meanwhile
	pointer fyne.Position
}

// scope is a view with offers of its own.
type scope struct {
	file        string
	inCondition bool
}

// New makes a palette that follows the workspace.
func New(ws *workspace.Workspace, layer *kit.Layer) *Palette {
	p := &Palette{ws: ws, scrolls: map[scope]float32{}}
	p.ExtendBaseWidget(p)
	p.browser = newBrowser(layer, p.newRow, "Drag one onto the canvas, or double-click it. On the canvas, Space searches this list.")
	p.tool = container.NewStack()
	p.content = kit.Section("Palette", p.browser.content(0), p.tool)
	p.browser.onAdd = p.add
	p.browser.onEscape = func() {
		p.browser.field.SetText("")
		ws.WantCanvas()
	}
	p.follow(workspace.ProjectOpened)
	ws.Listen(workspace.ProjectOpened|workspace.ProjectChanged|workspace.ViewChanged, p.follow)
	return p
}

// CreateRenderer implements fyne.Widget.
func (p *Palette) CreateRenderer() fyne.WidgetRenderer { return kit.Renderer(p, p.content) }

// SetTool puts a control at the right of the heading.
func (p *Palette) SetTool(tool fyne.CanvasObject) { p.tool.Objects = []fyne.CanvasObject{tool} }

// FitTool makes room for the tool after it has changed.
func (p *Palette) FitTool() {
	if p.tool.MinSize().Width != p.tool.Size().Width {
		p.content.Refresh()
	}
}

// Targets returns where in the window to click "palette:search", and each "offer:TITLE" and "group:PATH" in view.
func (p *Palette) Targets() map[string]fyne.Position {
	targets := map[string]fyne.Position{}
	if at, ok := kit.CentreWithin(p.browser.field, p); ok {
		targets["palette:search"] = at
	}
	for r := range p.browser.list.InView() {
		l := r.plain().line
		name := "offer:" + l.text
		if l.kind == groupLine {
			name = "group:" + l.path
		}
		_, taken := targets[name]
		if at, ok := kit.CentreWithin(r, p.browser.list.View); ok && !taken && l.kind != noteLine {
			targets[name] = at
		}
	}
	return targets
}

func (p *Palette) follow(e workspace.Event) {
	b, view := p.browser, p.ws.View()
	now := scope{view.File, view.Owner != ""}
	s := stockOf(p.ws)
	if now == p.scope && e&workspace.ProjectOpened == 0 {
		if !s.equal(b.stock) {
			b.setStock(s)
		}
		b.stock = s
		return
	}
	b.field.SetText("")
	p.scrolls[p.scope] = b.list.Scroll.Offset.Y
	if e&workspace.ProjectOpened != 0 {
		clear(p.scrolls)
	}
	p.scope = now
	b.field.SetPlaceHolder(prompt(now.inCondition))
	b.setStock(s)
	b.list.ScrollTo(p.scrolls[now])
}

func prompt(inCondition bool) string {
	if inCondition {
		return "Search conditions"
	}
	return "Search nodes"
}

func (p *Palette) add(l line) {
	p.browser.field.SetText("")
	if p.OnAdd != nil {
		place(p.ws, l, p.OnAdd)
	}
}

func (p *Palette) newRow() anyRow {
	r := &dragRow{palette: p}
	r.init(p.browser, r)
	return r
}

// dragRow is a row of the panel. It acts on the press, since Fyne holds a tap back to wait for a second.
type dragRow struct {
	row
	palette *Palette
}

func (r *dragRow) MouseDown(event *desktop.MouseEvent) {
	r.palette.held = line{}
	switch {
	case event.Button != desktop.MouseButtonPrimary:
	case r.line.isOffer() && r.line.kind != newLine:
		r.palette.held = r.line
		r.browser.choose(r.line)
	default:
		r.browser.activate(r.line)
	}
}

func (r *dragRow) MouseUp(*desktop.MouseEvent) {}

// Tapped gives back the keyboard, which Fyne takes away on a click.
func (r *dragRow) Tapped(*fyne.PointEvent) { r.palette.ws.WantCanvas() }

func (r *dragRow) TappedSecondary(event *fyne.PointEvent) {
	if l := r.line; l.isOffer() && r.palette.OnMenu != nil {
		r.browser.choose(l)
		r.palette.OnMenu(l.offer, event.AbsolutePosition)
	}
}

func (r *dragRow) DoubleTapped(*fyne.PointEvent) {
	if held := r.palette.held; held.isOffer() {
		r.palette.add(held)
	}
}

func (r *dragRow) Dragged(event *fyne.DragEvent) {
	p := r.palette
	p.pointer = event.AbsolutePosition
	if p.held.isOffer() && p.OnDrag != nil {
		p.OnDrag(p.held.offer, p.pointer)
	}
}

func (r *dragRow) DragEnd() {
	p, held := r.palette, r.palette.held
	p.held = line{}
	if held.isOffer() && p.OnDrop != nil {
		p.OnDrop(held.offer, p.pointer)
	}
}
