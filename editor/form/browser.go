package form

import (
	"maps"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/workspace"
	"hebt/model"
)

// Section is a run of items in a Browser's list.
type Section struct {
	// Title heads it. A section with none has no heading.
	Title string
	// Noun is what Add makes, such as "action".
	Noun string
	// Add, if set, makes an item and returns its Key. The name is what was typed in the search, or else empty.
	Add   func(name string) (key string)
	Items []Item
}

// Item is one line of a Browser's list, with its form.
type Item struct {
	// Key tells it from the others. One that is made from its position keeps it chosen through a rename.
	Key          string
	Icon         string
	Colour       fyne.ThemeColorName
	Text, Detail string          // the search looks in both
	Problems     []model.Problem // for its badge
	Sheet        func() Sheet

	// These are optional. Duplicate returns the Key of the copy.
	Duplicate func() (key string)
	Delete    func()
}

// Browser is a page with a list at the left and the chosen item's form at the right. The keyboard rests
// in its search: the arrows choose, Enter goes to the form, and a new name can be added as it is typed.
type Browser struct {
	widget.BaseWidget
	// Form shows the chosen item.
	Form *Form
	// WideList gives the list half of the page, for items that are sentences.
	WideList bool

	ws       *workspace.Workspace
	sections func() []Section
	all      []Section
	lines    []browserLine
	chosen   string // the Key of the item in the form
	leaving  bool
	cursor   int // the line that Enter acts on

	search  *browserSearch
	list    *kit.Rows
	heading int // the section whose heading the cursor is on, from 1, to which a typed name then goes

	add, duplicate, remove *button
}

// NewBrowser makes an empty browser. Call Update whenever sections would give another answer, and Focus
// when the page is to take the keyboard.
func NewBrowser(ws *workspace.Workspace, layer *kit.Layer, sections func() []Section) *Browser {
	b := &Browser{ws: ws, sections: sections, list: kit.NewRows(layer)}
	b.Form = New(ws, layer, b.sheet)
	b.Form.OnLeave = b.Focus
	b.search = newBrowserSearch(b)
	b.add = newButton(b.Form, nil, "plus", "Add", func() { b.addTo(b.sectionToAddTo(), "") })
	b.duplicate = newButton(b.Form, nil, "copy", "", b.duplicateChosen)
	b.remove = newButton(b.Form, nil, "trash", "", b.deleteChosen)
	b.duplicate.Tooltip, b.remove.Tooltip = "Duplicate", "Delete (Del)"
	b.duplicate.Colour, b.remove.Colour = look.ColourMuted, look.ColourMuted
	b.ExtendBaseWidget(b)
	return b
}

// CreateRenderer implements fyne.Widget.
func (b *Browser) CreateRenderer() fyne.WidgetRenderer {
	const gap, bar, widestForm = 8, 26, 600
	rule := widget.NewSeparator()
	// The buttons come first, so that Tab goes from the search straight to the form.
	return kit.Renderer(b, container.New(kit.Arrangement{Place: func(size fyne.Size) {
		left, field := float32(min(max(int(size.Width*0.33), 190), 300)), b.search.MinSize().Height
		if b.WideList {
			left = float32(min(max(int(size.Width/2), 190), 440))
		}
		kit.Put(b.add, gap/2, gap/2, b.add.MinSize().Width, bar)
		kit.Put(b.duplicate, left-gap-2*bar, gap/2, bar, bar)
		kit.Put(b.remove, left-gap-bar, gap/2, bar, bar)
		kit.Put(b.search, gap, bar+gap, left-2*gap, field)
		top := bar + gap + field + gap/2
		kit.Put(b.list, 0, top, left, max(size.Height-top, 0))
		kit.Put(rule, left, 0, 1, size.Height)
		kit.Put(b.Form, left+gap, kit.Margin, max(min(size.Width-left-gap, widestForm), 0), max(size.Height-kit.Margin, 0))
	}}, b.add, b.duplicate, b.remove, b.search, b.list, rule, b.Form))
}

// Targets returns where to click "list:search", "list:add", "list:duplicate", "list:delete", each "item:KEY",
// "section:TITLE" and "new:NOUN" in view, and the form's controls.
func (b *Browser) Targets() map[string]fyne.Position {
	targets := b.Form.Targets()
	maps.Copy(targets, b.list.Targets())
	for name, object := range map[string]fyne.CanvasObject{"search": b.search, "add": b.add, "duplicate": b.duplicate, "delete": b.remove} {
		if at, ok := kit.CentreWithin(object, b); ok {
			targets["list:"+name] = at
		}
	}
	return targets
}

// Update brings the list and the form up to date. If the chosen item has gone, its neighbour is chosen.
func (b *Browser) Update() {
	b.all = b.sections()
	b.relist()
	b.Form.Update()
}

// Chosen returns the Key of the item in the form.
func (b *Browser) Chosen() string { return b.chosen }

// Choose ends any search and shows an item. With no key it shows the first.
func (b *Browser) Choose(key string) {
	b.ws.Flush()
	b.search.SetText("")
	b.chosen, b.cursor, b.heading = key, 0, 0
	b.Update()
	b.revealCursor()
}

// Focus gives the keyboard to the search.
func (b *Browser) Focus() {
	if c := b.Form.canvas(); c != nil && !b.leaving {
		c.Focus(b.search)
	}
}

// Leave is Update for a page that is no longer on show. It gives up the keyboard.
func (b *Browser) Leave() {
	b.leaving = true
	defer func() { b.leaving = false }()
	b.Update()
	if c := b.Form.canvas(); c != nil && c.Focused() == b.search {
		c.Unfocus()
	}
}

// find returns the chosen item and its section, which is -1 if there is none.
func (b *Browser) find() (Item, int) {
	for s, section := range b.all {
		if i := slices.IndexFunc(section.Items, func(item Item) bool { return item.Key == b.chosen }); i >= 0 {
			return section.Items[i], s
		}
	}
	return Item{}, -1
}

func (b *Browser) sheet() Sheet {
	b.all = b.sections() // The form also updates by itself, after a value that changed nothing.
	if item, _ := b.find(); item.Sheet != nil {
		return item.Sheet()
	}
	return Sheet{}
}

// sectionToAddTo is that of the cursor or, if that takes nothing, the first that does. It may be -1.
func (b *Browser) sectionToAddTo() int {
	if b.cursor < len(b.lines) && b.all[b.lines[b.cursor].section].Add != nil {
		return b.lines[b.cursor].section
	}
	return slices.IndexFunc(b.all, func(s Section) bool { return s.Add != nil })
}

// addTo leaves the keyboard in the search after a typed name, ready for the next.
func (b *Browser) addTo(section int, name string) {
	b.ws.Flush()
	if section < 0 || section >= len(b.all) || b.all[section].Add == nil {
		return
	}
	key := b.all[section].Add(name)
	if key == "" {
		return
	}
	b.Choose(key)
	b.Focus()
	if name == "" {
		b.enterForm()
	}
}

func (b *Browser) enterForm() {
	b.Form.Focus(func(p Property) bool { return p.Commit != nil && !p.ReadOnly }, func(Property) bool { return true })
}

func (b *Browser) duplicateChosen() {
	b.ws.Flush()
	if item, _ := b.find(); item.Duplicate != nil {
		b.Choose(item.Duplicate())
		b.enterForm()
	}
}

func (b *Browser) deleteChosen() {
	b.ws.Flush()
	if item, _ := b.find(); item.Delete != nil {
		b.Focus()
		item.Delete()
	}
}
