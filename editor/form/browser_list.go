package form

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/model"
)

// browserLine is an item or, without one, a section's heading or its offer to add what was typed.
type browserLine struct {
	section int
	item    *Item
	newName string
}

func (b *Browser) query() string { return strings.TrimSpace(b.search.Text) }

func (b *Browser) relist() {
	b.lines = b.listed()
	at := slices.IndexFunc(b.lines, func(l browserLine) bool { return l.item != nil && l.item.Key == b.chosen })
	b.cursor = max(min(b.cursor, len(b.lines)-1), 0)
	if _, section := b.find(); section < 0 {
		b.chooseNeighbour()
	} else if at >= 0 && (b.cursor == 0 || b.lines[b.cursor].item != nil) {
		b.cursor = at
	}
	b.showLines()
}

func (b *Browser) chooseNeighbour() {
	at := slices.IndexFunc(b.lines, func(l browserLine) bool { return l.item != nil })
	for i, l := range b.lines {
		if l.item != nil && i <= b.cursor {
			at = i
		}
	}
	if at >= 0 {
		b.cursor, b.chosen = at, b.lines[at].item.Key
	}
}

// listed gives every section under its heading or, for a search, what matches and then the offers to add it.
func (b *Browser) listed() []browserLine {
	query := b.query()
	wanted := strings.ToLower(query)
	_, home := b.find()
	if b.heading > 0 {
		home = b.heading - 1
	}
	var exact, found, offers []browserLine
	for s, section := range b.all {
		if query == "" && section.Title != "" {
			found = append(found, browserLine{section: s})
		}
		for i := range section.Items {
			switch item := &section.Items[i]; {
			case query != "" && strings.EqualFold(item.Text, query):
				exact = append(exact, browserLine{section: s, item: item})
			case strings.Contains(strings.ToLower(item.Text+"\n"+item.Detail), wanted):
				found = append(found, browserLine{section: s, item: item})
			}
		}
		switch offer := (browserLine{section: s, newName: query}); {
		case query == "" || section.Add == nil:
		case s == home:
			offers = slices.Insert(offers, 0, offer)
		default:
			offers = append(offers, offer)
		}
	}
	if len(exact) > 0 {
		offers = nil
	}
	return slices.Concat(exact, found, offers)
}

func (b *Browser) showLines() {
	rows := make([]kit.Row, len(b.lines))
	for i, l := range b.lines {
		rows[i] = b.rowOf(l)
		rows[i].Selected = i == b.cursor
		rows[i].OnTapped = func() {
			b.moveTo(i)
			b.Focus()
			if l.item == nil {
				b.addTo(l.section, l.newName)
			}
		}
	}
	b.list.SetRows(rows)

	item, _ := b.find()
	b.duplicate.SetEnabled(item.Duplicate != nil)
	b.remove.SetEnabled(item.Delete != nil)
	section, label, prompt := b.sectionToAddTo(), "Add", "Search"
	if section >= 0 {
		label, prompt = "Add "+b.all[section].Noun, "Search, or type a new name"
	}
	b.add.SetEnabled(section >= 0)
	b.add.SetText(label)
	b.add.Resize(fyne.NewSize(b.add.MinSize().Width, b.add.Size().Height))
	if prompt != b.search.PlaceHolder {
		b.search.SetPlaceHolder(prompt)
	}
}

func (b *Browser) rowOf(l browserLine) kit.Row {
	section := b.all[l.section]
	if l.newName != "" {
		return kit.Row{Key: "new:" + section.Noun, Icon: "plus", IconColour: look.ColourAccent, Text: "New " + section.Noun + " ‘" + l.newName + "’"}
	}
	if l.item == nil {
		row := kit.Row{Key: "section:" + section.Title, Text: section.Title, Colour: look.ColourMuted}
		if section.Add != nil {
			row.Badge, row.BadgeTint, row.Tooltip = "plus", look.ColourAccent, "Add "+section.Noun
		}
		return row
	}
	row := kit.Row{Key: "item:" + l.item.Key, Icon: l.item.Icon, IconColour: l.item.Colour, Text: l.item.Text, Detail: shortened(l.item.Detail, 90)}
	if model.HasErrors(l.item.Problems) {
		row.Badge, row.BadgeTint = "error", look.ColourError
	} else if len(l.item.Problems) > 0 {
		row.Badge, row.BadgeTint = "warning", look.ColourWarning
	}
	return row
}

func (b *Browser) moveTo(line int) {
	b.ws.Flush()
	if len(b.lines) == 0 {
		return
	}
	b.cursor = min(max(line, 0), len(b.lines)-1)
	if l := b.lines[b.cursor]; l.item != nil {
		b.chosen, b.heading = l.item.Key, 0
	} else if l.newName == "" {
		b.heading = l.section + 1
	}
	b.showLines()
	b.revealCursor()
	b.Form.Update()
}

func (b *Browser) revealCursor() {
	if b.cursor < len(b.lines) && b.list.Size().Height > 0 {
		b.list.Reveal(b.cursor)
	}
}

// searchChanged leaves the form alone until a key or a click chooses, so that a new name goes to the
// section that was in use, whatever matched on the way.
func (b *Browser) searchChanged(string) {
	b.cursor = 0
	if b.query() == "" {
		b.relist()
	} else {
		b.lines = b.listed()
		b.showLines()
	}
	b.revealCursor()
}

// step passes over the headings that Enter could do nothing with.
func (b *Browser) step(by int) {
	to, direction := min(max(b.cursor+by, 0), len(b.lines)-1), min(max(by, -1), 1)
	for ; to >= 0 && to < len(b.lines); to += direction {
		if l := b.lines[to]; l.item != nil || b.all[l.section].Add != nil {
			b.moveTo(to)
			return
		}
	}
}

func (b *Browser) activate() {
	if len(b.lines) == 0 {
		return
	}
	if l := b.lines[b.cursor]; l.item == nil {
		b.addTo(l.section, l.newName)
	} else {
		b.Choose(l.item.Key)
		b.enterForm()
	}
}

// browserSearch keeps the keyboard while the arrows move in the list beneath it.
type browserSearch struct {
	widget.Entry
	browser *Browser
}

func newBrowserSearch(b *Browser) *browserSearch {
	s := &browserSearch{browser: b}
	s.Wrapping, s.OnChanged = fyne.TextWrap(fyne.TextTruncateClip), b.searchChanged
	s.ExtendBaseWidget(s)
	return s
}

func (s *browserSearch) TypedKey(event *fyne.KeyEvent) {
	const page = 10
	b := s.browser
	switch by, moves := map[fyne.KeyName]int{fyne.KeyDown: 1, fyne.KeyUp: -1, fyne.KeyPageDown: page, fyne.KeyPageUp: -page}[event.Name]; {
	case moves:
		b.step(by)
	case event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter:
		b.activate()
	case event.Name == fyne.KeyEscape:
		s.SetText("")
	case event.Name == fyne.KeyDelete && s.Text == "":
		if b.cursor < len(b.lines) && b.lines[b.cursor].item != nil {
			b.deleteChosen()
		}
	case !kit.PassFunctionKey(s, event):
		s.Entry.TypedKey(event)
	}
}

// TypedShortcut gives Undo and Redo to the project while there is no text for them to work on.
func (s *browserSearch) TypedShortcut(shortcut fyne.Shortcut) {
	switch shortcut.(type) {
	case *fyne.ShortcutUndo:
		if s.Text == "" {
			s.browser.ws.Undo()
			return
		}
	case *fyne.ShortcutRedo:
		if s.Text == "" {
			s.browser.ws.Redo()
			return
		}
	}
	s.Entry.TypedShortcut(shortcut)
}
