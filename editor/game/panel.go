package game

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/prose"
)

// panel is the Game tab: the agents at the left, and the game's trees at the right.
type panel struct {
	*Connection
	content, lists        *fyne.Container
	status                *kit.Text
	note                  *kit.Paragraph
	link, record          *kit.IconButton
	all, push, pop, clear *kit.IconButton
	filter                *kit.Field
	agents, trees         *kit.Rows
	// listed are the agents that pass the filter, and anchor is the one that a Shift+click reaches from.
	listed []int
	anchor int
}

func newPanel(c *Connection) *panel {
	p := &panel{Connection: c, status: kit.NewText("", kit.Muted()), agents: kit.NewRows(c.Layer), trees: kit.NewRows(c.Layer),
		note: kit.NewParagraph("", kit.Muted(), kit.Aligned(fyne.TextAlignCenter)), filter: kit.NewField(func(string) {})}
	p.filter.PlaceHolder, p.filter.OnChanged = "Filter agents", func(string) { p.show() }
	p.link = kit.NewTextButton(c.Layer, "", "", "", func() {
		if c.session == nil {
			c.connect()
		} else {
			c.disconnect()
		}
	})
	p.record = kit.NewTextButton(c.Layer, "", "", "Keep every tick of the agents being debugged in a file", c.switchRecording)
	p.all = kit.NewTextButton(c.Layer, "", "", "With none chosen, commands are for all that are listed", p.chooseAllOrNone)
	p.push = kit.NewTextButton(c.Layer, "hint_tree", "Push…", "Put a hint tree on top", p.offerHintTrees)
	p.pop = kit.NewTextButton(c.Layer, "", "Pop", "Take the top hint tree off", c.pop)
	p.clear = kit.NewTextButton(c.Layer, "", "Clear", "Take every hint tree off", c.clearHintTrees)

	tools := kit.Padded(6, 3, container.NewBorder(nil, nil, nil, kit.Line(0, p.all, p.push, p.pop, p.clear), p.filter))
	p.lists = container.NewBorder(tools, nil, nil, nil, p.agents)
	bar := kit.Padded(6, 5, container.NewBorder(nil, nil, nil, kit.Line(0, p.record, p.link), kit.Padded(6, 0, p.status)))
	p.content = container.NewStack(kit.NewPane(kit.Right, 0.46, container.NewBorder(bar, nil, nil, nil, p.trees),
		container.NewStack(p.lists, kit.Centred(380, p.note))))
	return p
}

func (p *panel) show() {
	known := p.connected()
	status := p.state().sentence
	link, note := "Disconnect", ""
	switch {
	case p.session == nil:
		link, note = "Connect", "Connect to a running game to try your trees in it, and to watch what its characters think. "+
			"If you have no game yet, Connect offers a demo."
	case !known:
		link, note = "Stop waiting", status+" The editor goes on trying."
	}
	if !known {
		status = p.address()
	}
	p.status.SetText(status)
	p.note.SetText(note)
	kit.ShowIf(p.note, !known)
	kit.ShowIf(p.lists, known)
	p.showAgents()
	p.showTrees()
	all := "Choose all"
	if n := len(p.chosenAgents()); n > 0 {
		all = fmt.Sprintf("%d chosen ×", n)
	}
	p.relabel(p.link, link)
	p.relabel(p.all, all)
	p.showRecording()
	hinted := len(p.hinted()) > 0
	for button, enabled := range map[*kit.IconButton]bool{p.push: len(p.addressed()) > 0, p.pop: hinted, p.clear: hinted,
		p.record: p.canWatch() || p.recording != nil} {
		if button.Disabled() == enabled {
			button.SetEnabled(enabled)
		}
	}
}

// relabel lays the panel out again only if the button needs another width.
func (p *panel) relabel(b *kit.IconButton, text string) {
	if b.Text != text {
		if b.SetText(text); b.MinSize().Width != b.Size().Width {
			p.content.Refresh()
		}
	}
}

func (p *panel) showRecording() {
	text := "Record…"
	if p.record.Icon, p.record.Colour = "breakpoint", ""; p.recording != nil {
		text = "Stop: " + prose.Counted(p.recording.recorder.Frames(), "frame")
		p.record.Icon, p.record.Colour = "stop", look.ColourError
	}
	p.relabel(p.record, text)
}

func (p *panel) chooseAllOrNone() {
	none := len(p.chosenAgents()) == 0
	if clear(p.chosen); none {
		for _, id := range p.listed {
			p.chosen[id] = p.agent(id).Name
		}
	}
	p.choiceChanged()
}

// choose ticks or unticks an agent or, with Shift, all from the last one that was clicked.
func (p *panel) choose(id int) {
	ids, ticked := []int{id}, !p.isChosen(p.agent(id))
	if from, to := slices.Index(p.listed, p.anchor), slices.Index(p.listed, id); kit.ShiftHeld(false) && from >= 0 && to >= 0 {
		ids = p.listed[min(from, to) : max(from, to)+1]
	}
	for _, each := range ids {
		if p.chosen[each] = p.agent(each).Name; !ticked {
			delete(p.chosen, each)
		}
	}
	p.anchor = id
	p.choiceChanged()
}

func (p *panel) choiceChanged() {
	if p.Debugger.IsDebugging() && len(p.chosenAgents()) > 0 {
		p.Debugger.Debug(p.session, p.toWatch())
	}
	p.showVersions()
}

// offerHintTrees lists the hint trees, the game's and the project's, with the addressed agents that could take each.
func (p *panel) offerHintTrees() {
	m, addressed := p.versions.latest, p.addressed()
	if m == nil {
		return
	}
	names := slices.Concat(m.theirs.TreeNames(), m.own.TreeNames())
	slices.Sort(names)
	var items []*fyne.MenuItem
	for _, name := range slices.Compact(names) {
		from := m.theirs
		if from.Tree(name) == nil {
			from = m.own
		}
		if !from.Tree(name).IsHint() || p.game.Original(name) != name {
			continue
		}
		takers := slices.DeleteFunc(slices.Clone(p.game.Takers(from, name)), func(id int) bool {
			_, found := slices.BinarySearch(addressed, id)
			return !found
		})
		item := fyne.NewMenuItem(name+", on "+nameAgents(p.game, takers), func() { p.Connection.push(name, takers) })
		if item.Disabled = len(takers) == 0; item.Disabled {
			item.Label = name + ": has it, or does not fit"
		}
		items = append(items, item)
	}
	if len(items) == 0 {
		p.ws.Say("Neither the game nor the project has a hint tree. New tree… makes one.")
		return
	}
	at := kit.Under(p.push)
	widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", items...), p.Window.Canvas(), at)
}
