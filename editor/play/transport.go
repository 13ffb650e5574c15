package play

import (
	"fmt"
	"math"
	"path"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"hebt/editor/command"
	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/preview"
	"hebt/prose"
)

const freePlay, subjectWidth = "Free play", 96

// transport is the pill in the toolbar.
type transport struct {
	player                                *Player
	content                               fyne.CanvasObject
	restart, back, play, step, node, stop *kit.IconButton
	live                                  *kit.IconButton // stands in for the time while a game's past is showing
	subject, stack                        *picker
	time                                  *kit.Text
}

func newTransport(p *Player, layer *kit.Layer) *transport {
	commands := p.Commands()
	button := func(icon, id string) *kit.IconButton {
		return kit.NewIconButton(layer, icon, commands.ByID(id).Tooltip(), p.runner(id))
	}
	t := &transport{
		player: p, restart: button("restart", restartID), play: button("play", playID),
		back: button("step_back", backID), node: button("step_node", nodeID),
		step: button("step", stepID), stop: button("stop", stopID), time: kit.NewText("", kit.Aligned(fyne.TextAlignCenter)),
	}
	t.subject, t.stack = newPicker(layer, subjectWidth, t.subjects), newPicker(layer, 184, t.stacks)
	t.live = kit.NewTextButton(layer, "", "Back to live", "Follow the game again (Ctrl+R)", p.runner(restartID))
	t.live.Colour, t.live.Hidden = look.ColourAccent, true
	row := container.New(layout.NewCustomPaddedHBoxLayout(0), t.restart, t.back, t.play, t.step, t.node, t.stop, t.subject, t.stack,
		container.NewGridWrap(fyne.NewSize(122, t.play.MinSize().Height), container.NewStack(t.time, t.live)))
	t.content = container.NewStack(newGround(), container.New(layout.NewCustomPaddedLayout(2, 2, 6, 6), row))
	return t
}

func (t *transport) show(s state) {
	p := t.player
	for button, enabled := range map[*kit.IconButton]bool{t.restart: s.canPlay, t.back: s.canGoBack, t.play: s.canPlay,
		t.step: s.canStep, t.node: s.canStep, t.stop: s.canStop} {
		enable(button, enabled)
	}
	if debugging := p.game != nil; debugging == t.restart.Visible() {
		// A game cannot be restarted, and its name needs that button's room.
		if t.restart.Hidden, t.subject.width = debugging, subjectWidth; debugging {
			t.subject.width += t.restart.MinSize().Width
		}
		t.subject.label.SetColour(look.ColourText)
		t.content.Refresh()
	}
	if past := s.game.footing == gamePast; past != t.live.Visible() {
		kit.ShowIf(t.live, past)
		kit.ShowIf(t.time, !past)
		t.content.Refresh()
	}
	if p.game != nil {
		p.game.showIn(t, s)
		return
	}
	icon, title := "play", "Play"
	if s.pauses {
		icon, title = "pause", "Pause"
	} else if next := p.next(); s.canPlay && next != p.plan.subject {
		title = "Play " + p.nameOf(next) + " instead"
	}
	t.play.SetIcon(icon)
	t.play.SetTooltip(command.Command{Title: title, Key: command.Plain(fyne.KeyF5)}.Tooltip())

	if p.watching() {
		t.subject.set(p.plan.recording, "Recording: "+p.plan.recording+". Stop (Ctrl+F5) closes it.")
	} else if p.plan.scenario == "" {
		t.subject.set(freePlay, "What is played: a tree on its own, or a scenario")
	} else {
		t.subject.set(p.nameOf(p.plan.subject), "Scenario: "+p.plan.script.Title)
	}
	if len(p.cast()) == 0 {
		t.stack.set("no tree", "Open a tree to play it")
	} else {
		t.stack.set(t.stack.keepingEnd(t.agentWords(p.agent)), t.agentWords(p.agent)+"\nChoose an agent, push or pop a hint tree, or choose a preset")
	}
	t.showTime()
}

func (t *transport) showTime() {
	words, colour := "stopped", look.ColourMuted
	switch p := t.player; {
	case len(p.plan.errors) > 0:
		words, colour = prose.Counted(len(p.plan.errors), "error"), look.ColourError
	case p.run != nil:
		words, colour = timeWords(p.ticks-1, p.run.dt), look.ColourText
	case p.open:
		words = "starting…"
	}
	t.time.SetText(words)
	t.time.SetColour(colour)
}

func timeWords(tick int64, dt float64) string {
	seconds, decimals := float64(tick)*dt, 1
	if seconds >= 100 {
		decimals = 0
	} else if tenths := dt * 10; math.Abs(tenths-math.Round(tenths)) > 1e-9 {
		decimals = 2
	}
	return fmt.Sprintf("tick %d · %.*f s", tick, decimals, seconds)
}

// nameOf calls a scenario by its file, since its title is often a sentence.
func (p *Player) nameOf(s subject) string {
	if s.scenario != "" {
		return strings.TrimSuffix(path.Base(s.scenario), scenarioSuffix)
	}
	project := p.ws.Project()
	if agents := preview.FreePlay(project, project.TreeIn(s.tree)).Agents; len(agents) > 0 { // A commander does not run its members' trees.
		return preview.StackWords(agents[0].Stack)
	}
	return ""
}

// agentWords leaves out the name in free play, unless agents were added: it is that of the top tree.
func (t *transport) agentWords(agent int) string {
	p := t.player
	stack := preview.StackWords(p.stackOf(agent))
	for _, a := range p.cast() {
		if a.ID == agent && (p.plan.tree == "" || len(p.setup().agents) > 0) {
			return a.Name + ": " + stack
		}
	}
	return stack
}

func (t *transport) item(label string, s subject) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, Checked: s == t.player.plan.subject, Action: func() { t.player.choose(s, false) }}
}

func (t *transport) subjects() []*fyne.MenuItem {
	p := t.player
	if p.game != nil {
		return p.game.menu()
	}
	free := subject{tree: p.plan.tree}
	if free.tree == "" && p.ws.Tree() != nil {
		free.tree = p.ws.Tree().Path
	} else if free.tree == "" && len(p.plan.trees) > 0 {
		free.tree = p.plan.trees[0].Path
	}
	items := []*fyne.MenuItem{t.item(freePlay, free)}
	items[0].Disabled = free.tree == ""
	for i, s := range p.ws.Project().Scenarios() {
		if i == 0 {
			items = append(items, fyne.NewMenuItemSeparator())
		}
		label := p.nameOf(subject{scenario: s.Path})
		if s.Title != "" && s.Title != label {
			label += ": " + s.Title
		}
		items = append(items, t.item(label, subject{scenario: s.Path}))
	}
	return items
}
