package editor

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"hebt/editor/documents"
	"hebt/editor/kit"
	"hebt/editor/prefs"
	"hebt/editor/start"
	"hebt/editor/workspace"
)

// frame is the arrangement of the panels around the documents.
type frame struct {
	content   fyne.CanvasObject
	panes     map[string]*kit.Pane
	bottom    *bottomPanel
	documents *documents.Area
	middle    *fyne.Container // the documents, over the banners
	// Some panes have a size of their own while a run is open. The one that is not in use waits in otherSizes.
	running    bool
	otherSizes map[string]float32
}

func newFrame(e *Editor) *frame {
	var pages []documents.Page
	var bottom, occasional []bottomPage
	for _, p := range e.parts {
		pages, bottom, occasional = append(pages, p.pages...), append(bottom, p.bottom...), append(occasional, p.occasional...)
	}
	area := documents.NewArea(e.ws, pages...)
	area.OnClose = e.files.CloseTab
	f := &frame{panes: map[string]*kit.Pane{}, bottom: newBottomPanel(bottom, occasional, e.tabClosed)}
	f.documents = area
	f.middle = container.NewStack(withNotices(e.ws, e.options.Post, area))
	for _, p := range slices.Backward(e.parts) {
		if p.banner != nil {
			f.middle = container.NewBorder(nil, p.banner, nil, nil, f.middle)
		}
	}
	pane := func(name string, side kit.Side, size float32, panel, rest fyne.CanvasObject) *kit.Pane {
		p := kit.NewPane(side, size, panel, rest)
		if left, ok := e.prefs.Panes[name]; ok {
			p.SetPanelSize(left.Size)
			p.SetFolded(left.Folded)
		}
		p.OnChanged = e.refreshCommands
		f.panes[name] = p
		return p
	}
	left := pane("project", kit.Top, 0.38, e.explorer, e.palette)
	switches := kit.Above(e.hints, e.player.Conditions())
	e.hints.OnHeight = func() { switches.Layout.Layout(switches.Objects, switches.Size()) }
	fitHints := func() { f.fitHints(e.hints.MinSize().Height + e.player.ConditionsHeight()) }
	column := pane("hints", kit.Bottom, 0.5, switches, e.inspector)
	right := container.New(kit.Arrangement{Place: func(size fyne.Size) {
		column.Resize(size)
		fitHints()
	}}, column)
	centre := pane("bottom", kit.Bottom, 0.27, kit.Above(container.NewBorder(nil, nil, nil, e.player.Options(), f.bottom.tabs), f.bottom.body), f.middle)
	f.content = pane("left", kit.Left, 220, left, pane("right", kit.Right, 264, right, centre))

	f.otherSizes = map[string]float32{"bottom": 0.35}
	for name, size := range f.otherSizes {
		f.otherSizes[name] = cmp.Or(e.prefs.Panes[name+whileRunning].Size, size)
	}
	e.head.Listen(func() { f.makeRoom(e.head.Source() != nil) })
	e.head.Listen(fitHints)
	e.ws.Listen(workspace.ViewChanged|workspace.ProjectChanged|workspace.RunChanged, func(workspace.Event) { fitHints() })
	f.bottom.turnTo(previewTab)

	// A page of forms has no use for the inspector, and needs the room.
	makeRoom := func() { f.panes["right"].SetIdle(e.hasTab() && !e.hasTree() && e.head.Position().History == nil) }
	e.ws.Listen(workspace.ViewChanged, func(workspace.Event) { makeRoom() })
	e.head.Listen(makeRoom)
	return f
}

const (
	whileRunning      = " while running"
	mostForHints      = 0.66
	leastForInspector = 320
)

// fitHints leaves the inspector all that the hints and conditions do not need, unless the user has dragged the
// divider, which turns its share into points. A run makes no difference, so that no switch moves when one starts.
func (f *frame) fitHints(needed float32) {
	pane := f.panes["hints"]
	height := pane.Size().Height
	if pane.PanelSize() >= 1 || height == 0 {
		return
	}
	if share := min(needed/height, mostForHints, max(1-leastForInspector/height, 0.5)); share != pane.PanelSize() {
		pane.SetPanelSize(share)
	}
}

// makeRoom swaps the two sizes of the panes that a run fills.
func (f *frame) makeRoom(running bool) {
	if running == f.running {
		return
	}
	f.running = running
	for name, size := range f.otherSizes {
		f.otherSizes[name] = f.panes[name].PanelSize()
		f.panes[name].SetPanelSize(size)
	}
}

// showBottom brings a tab of the bottom panel into view.
func (f *frame) showBottom(title string) {
	f.panes["bottom"].SetFolded(false)
	f.bottom.turnTo(title)
}

func (e *Editor) tabClosed(title string) {
	for _, p := range e.parts {
		if p.tabClosed != nil {
			p.tabClosed(title)
		}
	}
	e.ws.WantCanvas() // The keyboard may have been in the page that has gone.
}

// fitBanners makes room for a banner under the documents, or takes back that of one that has gone.
func (e *Editor) fitBanners() { e.frame.middle.Refresh() }

func (f *frame) remember(p *prefs.Prefs) {
	for name, pane := range f.panes {
		p.Panes[name] = prefs.Pane{Size: pane.PanelSize(), Folded: pane.Folded()}
	}
	for name, size := range f.otherSizes {
		usual, running := p.Panes[name], prefs.Pane{Size: size}
		if f.running {
			usual.Size, running.Size = running.Size, usual.Size
		}
		p.Panes[name], p.Panes[name+whileRunning] = usual, running
	}
}

func (e *Editor) showProjectOrStart() {
	content := fyne.CanvasObject(kit.Above(e.toolbar.content, e.frame.content))
	if !e.ws.IsOpen() {
		content = start.New(e.layer, e.prefs.Recent, start.Actions{
			New: e.files.NewProject, Choose: e.files.ChooseAndOpen, Import: e.runs("file.import"),
			Open: e.files.Open, OpenExample: e.files.OpenExample, Tutorial: e.runs("help.tutorial")})
	}
	e.layer.HideTooltip()
	e.window.SetContent(container.NewStack(content, e.layer))
}
