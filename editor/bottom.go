package editor

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"hebt/editor/kit"
)

// bottomPanel is the tabs under the documents.
type bottomPanel struct {
	pages []bottomPage // those that have tabs now
	// occasional pages get their tabs when they are wanted, and the designer may close them.
	occasional []bottomPage
	tabs       *kit.Tabs
	body       *fyne.Container
}

func newBottomPanel(pages, occasional []bottomPage, onClosed func(title string)) *bottomPanel {
	// However narrow the window, these two are in view.
	place := func(page bottomPage) int { return -slices.Index([]string{problemsTab, previewTab}, page.title) }
	slices.SortStableFunc(pages, func(a, b bottomPage) int { return place(a) - place(b) })
	var tabs []kit.Tab
	for _, page := range pages {
		tabs = append(tabs, kit.Tab{Title: page.title})
	}
	b := &bottomPanel{pages: pages, occasional: occasional, tabs: kit.NewTabs(tabs...), body: container.NewStack()}
	b.tabs.OnSelected = func(i int) { b.turnTo(b.pages[i].title) }
	b.tabs.OnClosed = func(i int) {
		title := b.pages[i].title
		b.close(title)
		onClosed(title)
	}
	return b
}

func indexOfPage(pages []bottomPage, title string) int {
	return slices.IndexFunc(pages, func(page bottomPage) bool { return page.title == title })
}

func (b *bottomPanel) indexOf(title string) int { return indexOfPage(b.pages, title) }

func (b *bottomPanel) shows(title string) bool { return b.tabs.Selected() == b.indexOf(title) }

// offer gives an occasional page its tab, and does not turn to it.
func (b *bottomPanel) offer(title string) {
	if b.indexOf(title) < 0 {
		b.pages = append(b.pages, b.occasional[indexOfPage(b.occasional, title)])
		b.tabs.SetTabs(append(b.tabs.Tabs(), kit.Tab{Title: title, Closable: true}), b.tabs.Selected())
	}
}

// close takes away the tab of an occasional page, if it has one.
func (b *bottomPanel) close(title string) {
	i := b.indexOf(title)
	if i < 0 {
		return
	}
	if b.shows(title) {
		b.turnTo(previewTab)
	}
	front := b.pages[b.tabs.Selected()].title
	b.pages = slices.Delete(b.pages, i, i+1)
	b.tabs.SetTabs(slices.Delete(b.tabs.Tabs(), i, i+1), b.indexOf(front))
}

func (b *bottomPanel) turnTo(title string) {
	b.offer(title)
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

// inFront returns the means to ask whether a bottom tab is the selected one. None is while the parts are being made.
func (e *Editor) inFront(title string) func() bool {
	return func() bool { return e.frame != nil && e.frame.bottom.shows(title) }
}

// targetsOfTab gives a panel's targets only while its tab is in front.
func (e *Editor) targetsOfTab(title string, of func() map[string]fyne.Position) func() map[string]fyne.Position {
	return func() map[string]fyne.Position {
		if !e.frame.bottom.shows(title) {
			return nil
		}
		return of()
	}
}
