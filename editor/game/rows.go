package game

import (
	"maps"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/engine"
	"hebt/preview/live"
)

func (p *panel) showAgents() {
	wanted := strings.Fields(strings.ToLower(p.filter.Text))
	var rows []kit.Row
	p.listed = nil
	for _, a := range p.order.agents {
		row := kit.Row{Key: "game:agent:" + nameOf(a), Text: nameOf(a), Detail: p.stackWords(a) + "  ·  " + a.Status.String(), Tooltip: a.Error,
			Icon: "unchecked", IconColour: look.ColourMuted, OnTapped: func() { p.choose(a.ID) }}
		if slices.ContainsFunc(wanted, func(word string) bool { return !strings.Contains(strings.ToLower(row.Text+" "+row.Detail), word) }) {
			continue
		}
		if row.Selected = p.isChosen(a); row.Selected {
			row.Icon, row.IconColour = "checked", look.ColourAccent
		}
		if slices.Contains(p.game.Watched, a.ID) {
			row.Detail = "watched  ·  " + row.Detail
		}
		if a.Status == engine.Error {
			row.Badge, row.BadgeTint = "error", look.ColourError
		}
		rows, p.listed = append(rows, row), append(p.listed, a.ID)
	}
	if len(rows) == 0 {
		rows = []kit.Row{{Key: "game:no-agents", Text: "The game has no agents yet.", Colour: look.ColourMuted}}
		if len(p.game.Agents) > 0 {
			rows[0].Text = "No agent has that name, tree or status."
		}
	}
	p.agents.SetRows(rows)
}

func describeMatch(m live.Match) (words, badge string, colour fyne.ThemeColorName) {
	switch m {
	case live.Same:
		return "same as yours", "tick", look.ColourSuccess
	case live.Differs:
		return "differs from yours", "warning", look.ColourWarning
	case live.NoFile:
		return "has no file", "warning", look.ColourWarning
	}
	return "not in the game", "minus", look.ColourMuted
}

func (p *panel) showTrees() {
	var rows []kit.Row
	for _, l := range p.offeredLibraries() {
		row := kit.Row{Key: "game:library:" + l.Path, Icon: "library", IconColour: look.ColourWarning, Text: l.Path, Detail: "has no file",
			Tooltip: "The game's node library", Action: "Save", ActionIcon: "save", OnAction: func() { p.saveLibrary(l) }}
		if p.ws.Own().Dir == "" {
			row.Action = saveAllTitle
		} else if p.ws.Own().Document(l.Path) != nil {
			row.Detail, row.Action = "differs", "Take the game's"
		}
		rows = append(rows, row)
	}
	if m := p.versions.latest; m != nil && p.connected() {
		for _, name := range slices.Sorted(maps.Keys(m.matches)) {
			original := m.game.Original(name)
			row := kit.Row{Key: "game:tree:" + name, Icon: "tree", IconColour: look.ColourAccent, Text: original, OnTapped: func() { p.openTree(original) }}
			row.Detail, row.Badge, row.BadgeTint = describeMatch(m.matches[name])
			if theirs, mine := m.theirs.Tree(name), m.own.Tree(name); theirs != nil && theirs.IsHint() || mine != nil && mine.IsHint() {
				row.Icon, row.IconColour = "hint_tree", look.ColourHint
			}
			if original != name {
				row.Text, row.Tooltip = original+"*", "A version that only some agents were sent. Choose one of them to see it."
			}
			rows = append(rows, row)
		}
	}
	p.trees.SetRows(rows)
}
