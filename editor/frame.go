package editor

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"hebt/editor/documents"
	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/prefs"
	"hebt/editor/start"
	"hebt/editor/workspace"
	"hebt/model"
)

// The tabs of the bottom panel.
const (
	previewTab = iota
	problemsTab
	blackboardTab
)

// frame is the arrangement of the panels around the documents.
type frame struct {
	content     fyne.CanvasObject
	panes       map[string]*kit.Pane
	bottomTabs  *kit.Tabs
	bottomPages []fyne.CanvasObject
	bottomBody  *fyne.Container
}

func newFrame(e *Editor) *frame {
	f := &frame{panes: map[string]*kit.Pane{}, bottomTabs: kit.NewTabs(), bottomBody: container.NewStack(),
		bottomPages: []fyne.CanvasObject{e.player.Timeline(), e.problems, e.player.Blackboard()}}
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
	right := pane("hints", kit.Bottom, 0.5, kit.Above(e.hints, e.player.Conditions()), e.inspector)
	centre := pane("bottom", kit.Bottom, 0.27, kit.Above(f.bottomTabs, f.bottomBody), newDocuments(e))
	f.content = pane("left", kit.Left, 220, left, pane("right", kit.Right, 264, right, centre))

	f.bottomTabs.OnSelected = f.showBottom
	f.countProblems(nil)
	f.turnTo(previewTab)
	e.ws.Listen(workspace.ProjectChanged, func(workspace.Event) { f.countProblems(e.ws.Problems()) })
	return f
}

func newDocuments(e *Editor) fyne.CanvasObject {
	run := func(id string) func() { return func() { e.commands().ByID(id).Try() } }
	tool := func(text, id string) *kit.IconButton {
		button := kit.NewTextButton(e.layer, "", text, e.canvas.Commands().ByID(id).Tooltip(), run(id))
		button.Colour = look.ColourMuted
		return button
	}
	zoom := tool("100%", "view.actual-size")
	e.canvas.OnZoom = func() { zoom.SetText(fmt.Sprintf("%.0f%%", max(e.canvas.Zoom()*100, 1))) }
	treePage := documents.Page{
		Shows: func(d model.Document) bool {
			_, isTree := d.(*model.Tree)
			return isTree
		},
		Content: container.NewStack(e.canvas, container.NewVBox(e.canvas.Breadcrumb())),
		Tools:   kit.Padded(6, 2, kit.Line(0, zoom, tool("Fit", "view.fit"), tool("Tidy", "tree.tidy"))),
	}
	area := documents.NewArea(e.ws, treePage, documents.NewEmptyPage(run("file.new-tree")), documents.NewFilePage(e.ws, e.files.Reload))
	area.OnClose = e.files.CloseTab
	return area
}

// showBottom brings a tab of the bottom panel into view.
func (f *frame) showBottom(tab int) {
	f.panes["bottom"].SetFolded(false)
	f.turnTo(tab)
}

func (f *frame) turnTo(tab int) {
	f.bottomTabs.Select(tab)
	f.bottomBody.Objects = []fyne.CanvasObject{f.bottomPages[tab]}
	f.bottomBody.Refresh()
}

func (f *frame) countProblems(problems []model.Problem) {
	tab := kit.Tab{Title: fmt.Sprint("Problems ", len(problems))}
	if model.HasErrors(problems) {
		tab.Icon, tab.IconColour = documents.SeverityLooks(model.Error)
	} else if len(problems) > 0 {
		tab.Icon, tab.IconColour = documents.SeverityLooks(model.Warning)
	}
	if tabs := f.bottomTabs.Tabs(); len(tabs) == 0 || tabs[problemsTab] != tab {
		f.bottomTabs.SetTabs([]kit.Tab{{Title: "Preview"}, tab, {Title: "Blackboard"}}, max(f.bottomTabs.Selected(), 0))
	}
}

func (f *frame) remember(p *prefs.Prefs) {
	for name, pane := range f.panes {
		p.Panes[name] = prefs.Pane{Size: pane.PanelSize(), Folded: pane.Folded()}
	}
}

func (e *Editor) showProjectOrStart() {
	content := fyne.CanvasObject(kit.Above(e.toolbar.content, e.frame.content))
	if !e.ws.IsOpen() {
		content = start.New(e.layer, e.prefs.Recent, start.Actions{
			New: e.files.NewProject, Choose: e.files.ChooseAndOpen, Open: e.files.Open, OpenExample: e.files.OpenExample})
	}
	e.layer.HideTooltip()
	e.window.SetContent(container.NewStack(content, e.layer))
}
