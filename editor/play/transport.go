package play

import (
	"fmt"
	"math"
	"path"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"hebt/editor/command"
	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/model"
	"hebt/preview"
)

const freePlay = "Free play"

// transport is the pill in the toolbar.
type transport struct {
	player                    *Player
	content                   fyne.CanvasObject
	restart, play, step, stop *kit.IconButton
	subject, stack            *picker
	time                      *kit.Text
}

func newTransport(p *Player, layer *kit.Layer) *transport {
	commands := p.Commands()
	button := func(icon, id string) *kit.IconButton {
		return kit.NewIconButton(layer, icon, commands.ByID(id).Tooltip(), commands.ByID(id).Try)
	}
	t := &transport{
		player: p, restart: button("restart", restartID), play: button("play", playID),
		step: button("step", stepID), stop: button("stop", stopID), time: kit.NewText("", kit.Aligned(fyne.TextAlignCenter)),
	}
	t.subject, t.stack = newPicker(layer, 96, t.subjects), newPicker(layer, 184, t.stacks)
	row := container.New(layout.NewCustomPaddedHBoxLayout(2), t.restart, t.play, t.step, t.stop, t.subject, t.stack,
		container.NewGridWrap(fyne.NewSize(122, t.play.MinSize().Height), t.time))
	t.content = container.NewStack(newGround(), container.New(layout.NewCustomPaddedLayout(2, 2, 6, 6), row))
	return t
}

func (t *transport) show(s state) {
	p := t.player
	for button, enabled := range map[*kit.IconButton]bool{t.restart: s.canPlay, t.play: s.canPlay, t.step: s.canStep, t.stop: s.canStop} {
		if button.Disabled() == enabled {
			button.SetEnabled(enabled)
		}
	}
	icon, title := "play", "Play"
	if s.pauses {
		icon, title = "pause", "Pause"
	} else if next := p.next(); s.canPlay && next != p.plan.subject {
		title = "Play " + t.name(next) + " instead"
	}
	t.play.SetIcon(icon)
	t.play.SetTooltip(command.Command{Title: title, Key: command.Plain(fyne.KeyF5)}.Tooltip())

	if p.plan.scenario == "" {
		t.subject.set(freePlay, "What is played: a tree on its own, or a scenario")
	} else {
		t.subject.set(t.name(p.plan.subject), "Scenario: "+p.plan.script.Title)
	}
	if len(p.plan.agents()) == 0 {
		t.stack.set("no tree", "Open a tree to play it")
	} else {
		t.stack.set(t.agentWords(p.agent), "The trees that are played, base first: "+t.agentWords(p.agent))
	}
	t.showTime()
}

func (t *transport) showTime() {
	words, colour := "stopped", look.ColourMuted
	switch p := t.player; {
	case len(p.plan.errors) > 0:
		words, colour = preview.Counted(len(p.plan.errors), "error"), look.ColourError
	case p.run != nil:
		words, colour = timeWords(p.ticks-1, p.run.sim.DT()), look.ColourText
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

// name calls a scenario by its file, since its title is often a sentence.
func (t *transport) name(s subject) string {
	if s.scenario != "" {
		return strings.TrimSuffix(path.Base(s.scenario), ".scenario.yaml")
	}
	project := t.player.ws.Project()
	return preview.StackWords(project.StackUnder(project.TreeIn(s.tree)))
}

// agentWords leaves out the name in free play, where an agent is called after its top tree.
func (t *transport) agentWords(agent int) string {
	p := t.player
	stack := preview.StackWords(p.stackOf(agent))
	if p.plan.scenario != "" {
		return p.plan.agents()[agent].Name + ": " + stack
	}
	return stack
}

func (t *transport) item(label string, s subject) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, Checked: s == t.player.plan.subject, Action: func() { t.player.choose(s, false) }}
}

func (t *transport) subjects() []*fyne.MenuItem {
	p := t.player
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
		label := t.name(subject{scenario: s.Path})
		if s.Title != "" && s.Title != label {
			label += ": " + s.Title
		}
		items = append(items, t.item(label, subject{scenario: s.Path}))
	}
	return items
}

// stacks offers the agents to watch and, in free play, the base tree with each of its hint trees.
func (t *transport) stacks() (items []*fyne.MenuItem) {
	p, project := t.player, t.player.ws.Project()
	if agents := p.plan.agents(); len(agents) > 1 || p.plan.scenario != "" {
		for i := range agents {
			items = append(items, &fyne.MenuItem{Label: "Watch " + t.agentWords(i), Checked: i == p.agent, Action: func() { p.ShowAgent(i) }})
		}
	}
	top := project.TreeIn(p.plan.tree)
	if top == nil {
		return items
	}
	if len(items) > 0 {
		items = append(items, fyne.NewMenuItemSeparator())
	}
	family := []*model.Tree{project.Tree(project.StackUnder(top)[0])}
	for i := 0; i < len(family); i++ {
		s := subject{tree: family[i].Path}
		items = append(items, t.item(t.name(s), s))
		for _, over := range project.TreesOver(family[i].Name) {
			if !slices.Contains(family, over) {
				family = append(family, over)
			}
		}
	}
	return items
}
