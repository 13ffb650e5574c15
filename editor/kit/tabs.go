package kit

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/look"
)

const (
	tabHeight      = 32
	tabTitleWidth  = 220
	tightestMargin = 6
)

// Tab describes one tab of a strip.
type Tab struct {
	Title      string
	Icon       string              // Optional: the name of an icon of package assets.
	IconColour fyne.ThemeColorName // Empty is the colour of the title.
	Closable   bool
	Modified   bool
}

// Tabs is a strip of tabs, with no content of its own. When they do not fit they close up, and then it scrolls.
type Tabs struct {
	widget.BaseWidget
	// OnSelected is called when the user chooses another tab.
	OnSelected func(index int)
	// OnClosed is called when the user asks to close a tab. The tab stays until SetTabs removes it.
	OnClosed func(index int)

	tabs     []Tab
	selected int
	margin   float32 // on each side of a tab
	row      *fyne.Container
	scroll   *container.Scroll
}

// NewTabs returns a strip with its first tab selected.
func NewTabs(tabs ...Tab) *Tabs {
	t := &Tabs{margin: Margin, row: container.New(layout.NewCustomPaddedHBoxLayout(0))}
	t.scroll = container.NewHScroll(t.row)
	t.ExtendBaseWidget(t)
	t.SetTabs(tabs, 0)
	return t
}

// Tabs returns a copy of the tabs.
func (t *Tabs) Tabs() []Tab {
	return slices.Clone(t.tabs)
}

// SetTabs replaces the tabs and selects one, or none for -1.
func (t *Tabs) SetTabs(tabs []Tab, selected int) {
	if selected >= len(tabs) {
		selected = -1
	}
	if selected == t.selected && slices.Equal(tabs, t.tabs) {
		return
	}
	t.tabs, t.selected = slices.Clone(tabs), selected
	t.row.Objects = t.row.Objects[:min(len(tabs), len(t.row.Objects))]
	for i := len(t.row.Objects); i < len(tabs); i++ {
		item := &tabItem{strip: t, index: i}
		item.ExtendBaseWidget(item)
		t.row.Objects = append(t.row.Objects, item)
	}
	t.row.Refresh()
	t.Refresh()
}

// Selected returns the index of the selected tab, or -1.
func (t *Tabs) Selected() int {
	return t.selected
}

// Select selects a tab and scrolls it into view.
func (t *Tabs) Select(index int) {
	t.SetTabs(t.tabs, index)
}

// CreateRenderer implements fyne.Widget.
func (t *Tabs) CreateRenderer() fyne.WidgetRenderer {
	r := &renderer{owner: t, objects: []fyne.CanvasObject{t.scroll}, paint: func() {}}
	r.minSize = func() fyne.Size { return fyne.NewSquareSize(tabHeight) }
	r.place = func(size fyne.Size) {
		spare := (size.Width - t.row.MinSize().Width) / float32(2*max(len(t.tabs), 1))
		t.margin = min(max(float32(math.Floor(float64(t.margin+spare))), tightestMargin), Margin)
		t.scroll.Resize(size)
		t.row.Resize(t.row.MinSize().Max(size))
		t.row.Layout.Layout(t.row.Objects, t.row.Size())
		if t.selected >= 0 && size.Width > 0 {
			item := t.row.Objects[t.selected]
			left := item.Position().X
			x := min(max(t.scroll.Offset.X, left+item.Size().Width-size.Width), left)
			t.scroll.ScrollToOffset(fyne.NewPos(x, 0))
		}
	}
	return r.painted()
}

type tabItem struct {
	widget.BaseWidget
	strip   *Tabs
	index   int
	hovered bool
}

// tab is empty once the item has left the strip, when the mouse may yet leave it.
func (i *tabItem) tab() Tab {
	if i.index >= len(i.strip.tabs) {
		return Tab{}
	}
	return i.strip.tabs[i.index]
}

func (i *tabItem) Tapped(*fyne.PointEvent) {
	if i.index == i.strip.selected {
		return
	}
	i.strip.Select(i.index)
	if i.strip.OnSelected != nil {
		i.strip.OnSelected(i.index)
	}
}

func (i *tabItem) MouseDown(event *desktop.MouseEvent) {
	if event.Button == desktop.MouseButtonTertiary {
		i.askToClose()
	}
}

func (i *tabItem) MouseUp(*desktop.MouseEvent)    {}
func (i *tabItem) MouseMoved(*desktop.MouseEvent) {}

func (i *tabItem) MouseIn(*desktop.MouseEvent) {
	i.hovered = true
	i.Refresh()
}

func (i *tabItem) MouseOut() {
	i.hovered = false
	i.Refresh()
}

func (i *tabItem) askToClose() {
	if i.tab().Closable && i.strip.OnClosed != nil {
		i.strip.OnClosed(i.index)
	}
}

func (i *tabItem) CreateRenderer() fyne.WidgetRenderer {
	const gap, dotSize, closeSize = 6, 7, 18
	icon, title, dot, underline := &canvas.Image{}, NewText(""), roundedBox(dotSize/2.0), roundedBox(1)
	closer := NewIconButton(nil, "close", "", i.askToClose)
	closer.Colour = look.ColourMuted
	r := &renderer{owner: i, objects: []fyne.CanvasObject{icon, title, dot, closer, underline}}
	// Titles are measured in bold, so that tabs keep their places when another is selected.
	titleWidth := func() float32 { return min(Style{Bold: true}.measure(i.tab().Title).Width, tabTitleWidth) }
	r.paint = func() {
		tab, selected := i.tab(), i.index == i.strip.selected
		title.Text, title.Bold, title.Colour = tab.Title, selected, look.ColourMuted
		if selected || i.hovered {
			title.Colour = look.ColourText
		}
		if tab.IconColour == "" {
			tab.IconColour = title.Colour
		}
		if tab.Icon != "" {
			icon.Resource = look.Icon(tab.Icon, tab.IconColour)
		}
		dot.FillColor, underline.FillColor = look.Colour(title.Colour), look.Current().Accent
		ShowIf(icon, tab.Icon != "")
		ShowIf(dot, tab.Modified)
		ShowIf(closer, tab.Closable)
		ShowIf(underline, selected)
	}
	r.minSize = func() fyne.Size {
		width := 2*i.strip.margin + titleWidth()
		if icon.Visible() {
			width += iconSize + gap
		}
		if dot.Visible() {
			width += gap + dotSize
		}
		if closer.Visible() {
			width += closeSize
		}
		return fyne.NewSize(width, tabHeight)
	}
	r.place = func(size fyne.Size) {
		x := i.strip.margin
		if icon.Visible() {
			Put(icon, x, (size.Height-iconSize)/2, iconSize, iconSize)
			x += iconSize + gap
		}
		Put(title, x, 0, titleWidth(), size.Height)
		Put(dot, x+titleWidth()+gap, (size.Height-dotSize)/2, dotSize, dotSize)
		Put(closer, size.Width-closeSize-i.strip.margin+gap-2, (size.Height-closeSize)/2, closeSize, closeSize)
		Put(underline, gap, size.Height-2, size.Width-2*gap, 2)
	}
	return r.painted()
}
