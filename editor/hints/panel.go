// Package hints is the panel that lists the hints of the tree that is showing: those that it exposes and
// who sends each, those that it can send, and their states in a run.
package hints

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
	"hebt/editor/workspace"
	"hebt/model"
)

// tallest ends in the middle of a row, which shows that the list scrolls.
const tallest = 4.5 * hintHeight

// Panel is the list. Its minimum height is what its rows need, up to a limit.
type Panel struct {
	widget.BaseWidget
	// OnMenu, if set, is called for a right-click on a hint.
	OnMenu func(hint model.Symbol, absolute fyne.Position)
	// OnHeight, if set, is called when the minimum height may have changed. Fyne overlooks that if a panel
	// beneath this one changes its own in the same frame, as the Conditions panel does on a change of tab.
	OnHeight func()

	ws      *workspace.Workspace
	layer   *kit.Layer
	file    string
	entries []entry
	list    *kit.RowList[*row]
	tour    tour
	board   Switchboard
}

// tour is a series of clicks on one hint. It may lead into other trees, and goes on from there.
type tour struct {
	from  string // the file in which it began
	entry entry
	at    place
}

// New makes a panel that follows the workspace.
func New(ws *workspace.Workspace, layer *kit.Layer) *Panel {
	p := &Panel{ws: ws, layer: layer}
	p.ExtendBaseWidget(p)
	p.list = kit.NewRowList(func() *row { return newRow(p) }, func(i int, r *row) {
		state := ""
		if t := ws.Tree(); t != nil {
			state = p.entries[i].stateIn(ws.Run(), t)
		}
		r.show(p.entries[i], state)
	})
	p.relist()
	const listed = workspace.ProjectChanged | workspace.ViewChanged
	ws.Listen(listed|workspace.RunChanged, func(e workspace.Event) {
		if e&listed != 0 {
			p.relist()
		}
		p.list.Refill()
	})
	return p
}

// CreateRenderer implements fyne.Widget.
func (p *Panel) CreateRenderer() fyne.WidgetRenderer {
	const below = 6
	return kit.Renderer(p, kit.Section("Hints", container.New(kit.Arrangement{
		Min:   func() fyne.Size { return fyne.NewSize(0, min(p.list.Height(), tallest)+below) },
		Place: p.list.View.Resize,
	}, p.list.View)))
}

// Targets returns where in the window to click each "hint:NAME" in view, and its switch's "hint:NAME:positive" and so on.
// Under the heading of a tree, a switch is also "hint:TREE:NAME:positive".
func (p *Panel) Targets() map[string]fyne.Position {
	targets := map[string]fyne.Position{}
	for r := range p.list.InView() {
		if at, ok := kit.CentreWithin(r, p.list.View); ok && r.entry.isHint() {
			targets["hint:"+r.entry.text] = at
			if middle, ok := kit.CentreWithin(r.lever, p.list.View); ok && r.lever.Visible() {
				for i, state := range positions() {
					name, at := r.entry.text+":"+state.String(), middle.AddXY(float32(i-1)*switchWidth/3, 0)
					if targets["hint:"+name] = at; r.entry.below != "" {
						targets["hint:"+r.entry.below+":"+name] = at
					}
				}
			}
		}
	}
	return targets
}

func (p *Panel) relist() {
	if entries := entriesOf(p.ws.Project(), p.ws.Tree()); !slices.Equal(entries, p.entries) {
		p.entries = entries
		p.list.SetRows(len(entries), func(i int) float32 { return entries[i].height() })
		if p.OnHeight != nil {
			p.OnHeight()
		}
	}
	if file := p.ws.View().File; file != p.file {
		p.file = file
		p.list.ScrollTo(0)
	}
}

// reveal shows the place of a hint that follows the selected one.
func (p *Panel) reveal(e entry) {
	here := place{file: p.file}
	if n := p.ws.Selected().Node; n != nil {
		here.id = n.ID
	}
	project := p.ws.Project()
	movedOn := p.tour.from != p.file && p.tour.at == here && p.tour.entry.text == e.text
	if !movedOn || project.TreeIn(p.tour.from) == nil {
		p.tour = tour{from: p.file, entry: e}
	}
	places := p.tour.entry.places(project, project.TreeIn(p.tour.from))
	if len(places) == 0 {
		return
	}
	p.tour.at = places[(slices.Index(places, here)+1)%len(places)]
	p.ws.Uncover(p.tour.at.file, p.tour.at.id)
	p.ws.WantCanvas()
}
