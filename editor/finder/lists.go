package finder

import (
	"strings"

	"hebt/editor/command"
	"hebt/editor/documents"
	"hebt/editor/look"
	"hebt/model"
)

// Commands lists commands with their menus and shortcuts.
func Commands(commands command.List) []Item {
	var items []Item
	for _, menu := range byMenu(commands) {
		for _, c := range menu {
			detail := c.Menu
			if c.Key.Name != "" {
				detail = c.Key.String() + "  ·  " + detail
			}
			if c.Checked != nil && c.Checked() {
				detail = "on  ·  " + detail
			}
			items = append(items, Item{Text: c.Title, Detail: detail, Words: c.Menu + " " + c.Key.String(), Disabled: !c.CanRun(), Choose: c.Try})
		}
	}
	return items
}

// Documents lists a project's trees and then its other files.
func Documents(p *model.Project, open func(file string)) []Item {
	var trees, others []Item
	for _, d := range p.Documents() {
		looks := documents.LooksOf(d)
		item := Item{Text: looks.Title, Detail: d.File(), Words: d.File(), Icon: looks.Icon, IconColour: looks.Colour, Choose: func() { open(d.File()) }}
		if _, isTree := d.(*model.Tree); isTree {
			trees = append(trees, item)
		} else {
			others = append(others, item)
		}
	}
	return append(trees, others...)
}

// Contents lists all that can be found in a project. What is in the file that is showing comes first.
func Contents(p *model.Project, showing string, reveal func(model.Findable)) []Item {
	var items []Item
	for f := range p.Findables() {
		looks := documents.LooksOf(p.Document(f.File))
		item := Item{Text: f.Title, Detail: looks.Title, Words: f.Words, Icon: looks.Icon, IconColour: looks.Colour,
			Near: f.File == showing, Choose: func() { reveal(f) }}
		if f.Node != "" || f.Type != nil {
			item.Icon, item.IconColour = f.Type.Icon(), look.Family(f.Type.Family())
		}
		if f.Entry.Name != "" {
			item.Detail = "library " + item.Detail
		}
		items = append(items, item)
	}
	return items
}

// Symbols lists things that can be renamed or looked for.
func Symbols(symbols []model.Symbol, choose func(model.Symbol)) []Item {
	items := make([]Item, len(symbols))
	for i, s := range symbols {
		kind := s.Kind.Noun()
		if s.Of != "" {
			kind += " of " + s.Of
		}
		items[i] = Item{Text: s.Name, Detail: kind, Words: kind, Choose: func() { choose(s) }}
	}
	return items
}

// byMenu groups commands as the menu bar does.
func byMenu(commands command.List) []command.List {
	var menus []command.List
	at := map[string]int{}
	for _, c := range commands {
		if _, known := at[c.Menu]; !known {
			at[c.Menu], menus = len(menus), append(menus, nil)
		}
		menus[at[c.Menu]] = append(menus[at[c.Menu]], c)
	}
	return menus
}

func plainTitle(c command.Command) string { return strings.TrimSuffix(c.Title, "…") }
