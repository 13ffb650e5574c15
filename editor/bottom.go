package editor

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"hebt/editor/kit"
)

// bottomPanel is the tabs under the documents.
type bottomPanel struct {
	pages []bottomPage
	// occasional pages get their tabs when they are first turned to.
	occasional []bottomPage
	tabs       *kit.Tabs
	body       *fyne.Container
}

func newBottomPanel(pages, occasional []bottomPage) *bottomPanel {
	// However narrow the window, these two are in view.
	place := func(page bottomPage) int { return -slices.Index([]string{problemsTab, previewTab}, page.title) }
	slices.SortStableFunc(pages, func(a, b bottomPage) int { return place(a) - place(b) })
	var tabs []kit.Tab
	for _, page := range pages {
		tabs = append(tabs, kit.Tab{Title: page.title})
	}
	b := &bottomPanel{pages: pages, occasional: occasional, tabs: kit.NewTabs(tabs...), body: container.NewStack()}
	b.tabs.OnSelected = func(i int) { b.turnTo(b.pages[i].title) }
	return b
}

func (b *bottomPanel) indexOf(title string) int {
	return slices.IndexFunc(b.pages, func(page bottomPage) bool { return page.title == title })
}

func (b *bottomPanel) shows(title string) bool { return b.tabs.Selected() == b.indexOf(title) }

func (b *bottomPanel) turnTo(title string) {
	if i := slices.IndexFunc(b.occasional, func(page bottomPage) bool { return page.title == title }); i >= 0 && b.indexOf(title) < 0 {
		b.pages = append(b.pages, b.occasional[i])
		b.tabs.SetTabs(append(b.tabs.Tabs(), kit.Tab{Title: title}), b.tabs.Selected())
	}
	b.tabs.Select(b.indexOf(title))
	b.body.Objects = []fyne.CanvasObject{b.pages[b.indexOf(title)].content}
	b.body.Refresh()
}

// relabel changes how a page's tab looks, such as a count in it.
func (b *bottomPanel) relabel(title string, tab kit.Tab) {
	if tabs, i := b.tabs.Tabs(), b.indexOf(title); tabs[i] != tab {
		tabs[i] = tab
		b.tabs.SetTabs(tabs, b.tabs.Selected())
	}
}
