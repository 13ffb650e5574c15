// Package documents is the centre of the window: a tab for each open document, over the page that shows it.
package documents

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
	"hebt/editor/workspace"
	"hebt/model"
)

// Page shows one kind of document. It follows the workspace by itself.
type Page struct {
	// Shows reports whether the page is for this document, which is nil when no tab is open.
	Shows   func(model.Document) bool
	Content fyne.CanvasObject
	Tools   fyne.CanvasObject // optional, at the right of the tabs
	// Banner, if set, stands above the tabs whichever page is showing. A page may be that alone, with no Shows.
	Banner fyne.CanvasObject
}

// Area is the tab strip and the pages.
type Area struct {
	widget.BaseWidget
	// OnClose is called when the designer asks to close a file's tab.
	OnClose func(file string)

	ws          *workspace.Workspace
	pages       []Page
	tabs        *kit.Tabs
	body, tools *fyne.Container
	content     *fyne.Container
}

// NewArea returns an area that shows each document on the last page that is for it.
func NewArea(ws *workspace.Workspace, pages ...Page) *Area {
	a := &Area{ws: ws, pages: pages, OnClose: ws.Close, tabs: kit.NewTabs(), body: container.NewStack(), tools: container.NewHBox()}
	a.tabs.OnSelected = func(i int) {
		ws.Open(ws.Tabs()[i])
		ws.WantCanvas()
	}
	a.tabs.OnClosed = func(i int) { a.OnClose(ws.Tabs()[i]) }
	a.content = kit.Above(container.NewBorder(nil, nil, nil, a.tools, a.tabs), a.body)
	for _, page := range pages {
		if page.Banner != nil {
			a.content = container.New(layout.NewBorderLayout(page.Banner, nil, nil, nil), page.Banner, a.content)
		}
	}
	a.ExtendBaseWidget(a)
	ws.Listen(workspace.ProjectOpened, func(workspace.Event) { a.FitBanners() })
	ws.Listen(workspace.ProjectChanged|workspace.SavedChanged|workspace.TabsChanged|workspace.ViewChanged, func(workspace.Event) { a.update() })
	a.update()
	return a
}

// CreateRenderer implements fyne.Widget.
func (a *Area) CreateRenderer() fyne.WidgetRenderer { return kit.Renderer(a, a.content) }

// FitBanners makes room for a banner that has come, or takes back that of one that has gone.
func (a *Area) FitBanners() { a.content.Refresh() }

func (a *Area) update() {
	files := a.ws.Tabs()
	tabs := make([]kit.Tab, len(files))
	for i, file := range files {
		looks := LooksOf(a.ws.Document(file))
		tabs[i] = kit.Tab{Title: looks.Title, Icon: looks.Icon, IconColour: looks.Colour, Closable: true, Modified: a.ws.Modified(file)}
		if a.ws.IsGames(file) {
			tabs[i].Title += " (the game's)"
		}
	}
	if active := slices.Index(files, a.ws.View().File); active != a.tabs.Selected() || !slices.Equal(tabs, a.tabs.Tabs()) {
		a.tabs.SetTabs(tabs, active)
	}
	for _, page := range slices.Backward(a.pages) {
		if page.Shows != nil && page.Shows(a.ws.Document(a.ws.View().File)) {
			a.turnTo(page)
			return
		}
	}
}

func (a *Area) turnTo(page Page) {
	if slices.Contains(a.body.Objects, page.Content) {
		return
	}
	a.body.Objects, a.tools.Objects = []fyne.CanvasObject{page.Content}, nil
	if page.Tools != nil {
		a.tools.Objects = []fyne.CanvasObject{page.Tools}
	}
	a.content.Refresh()
}
