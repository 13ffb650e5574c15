package manual

import (
	"fmt"
	"slices"
	"strings"

	"hebt/editor/kit"
	"hebt/editor/look"
)

// fillSidebar lists what the search finds or, without one, the contents.
func (v *Viewer) fillSidebar() {
	if strings.TrimSpace(v.search.Text) != "" {
		v.sidebar.SetRows(v.hitRows())
		return
	}
	rows := v.contentsRows()
	v.sidebar.SetRows(rows)
	if open := slices.IndexFunc(rows, func(r kit.Row) bool { return r.Selected }); open >= 0 {
		v.sidebar.Reveal(open)
	}
}

// contentsRows has the sections of the page that is showing.
func (v *Viewer) contentsRows() (rows []kit.Row) {
	for _, c := range v.book.chapters {
		if c.title != "" {
			rows = append(rows, kit.Row{Key: "chapter:" + c.title, Text: strings.ToUpper(c.title), Colour: look.ColourMuted})
		}
		for _, p := range c.pages {
			isOpen := p == v.sheet.shown.page
			rows = append(rows, kit.Row{Key: p.file, Icon: "file", IconColour: look.ColourMuted, Text: p.title, Selected: isOpen,
				OnTapped: func() { v.visit(place{page: p}, false) }})
			for i, b := range p.blocks {
				if isOpen && p.file != Contents && b.kind == heading && b.level == 2 {
					rows = append(rows, kit.Row{Key: p.file + "#" + b.anchor, Depth: 2, Text: plain(b.spans), Colour: look.ColourAccent,
						OnTapped: func() { v.visit(place{page: p, block: i}, false) }})
				}
			}
		}
	}
	return rows
}

func (v *Viewer) hitRows() (rows []kit.Row) {
	for i, h := range v.book.search(v.search.Text) {
		const longest = 200
		row := kit.Row{Key: fmt.Sprint("hit:", i), Text: h.section, Tooltip: h.passage, Selected: h.place == v.sheet.shown,
			OnTapped: func() { v.visit(h.place, true) }}
		if letters := []rune(h.passage); len(letters) > longest {
			row.Tooltip = string(letters[:longest]) + "…"
		}
		if h.section != h.page.title {
			row.Detail, row.DetailYields = h.page.title, true
		}
		rows = append(rows, row)
	}
	if rows == nil {
		return []kit.Row{{Text: "Nothing found. Try fewer words.", Colour: look.ColourMuted}}
	}
	return rows
}

// showNextHit is for Enter in the search field.
func (v *Viewer) showNextHit(query string) {
	if hits := v.book.search(query); len(hits) > 0 && strings.TrimSpace(query) != "" {
		next := (slices.IndexFunc(hits, func(h hit) bool { return h.place == v.sheet.shown }) + 1) % len(hits)
		v.visit(hits[next].place, true)
		v.sidebar.Reveal(next)
	}
}
