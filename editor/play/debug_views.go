package play

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"hebt/editor/command"
	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/prose"
)

// gamePanels stand in the places of the preview's controls while a game is debugged.
type gamePanels struct {
	player              *Player
	conditions, actions *forcing
	options             *fyne.Container
	release             *kit.IconButton
	rate                *picker
}

func newGamePanels(p *Player, layer *kit.Layer) *gamePanels {
	g := &gamePanels{player: p, conditions: newConditionForcing(p, layer), actions: newActionForcing(p),
		release: kit.NewTextButton(layer, "", "", "", p.runner(releaseID))}
	g.release.Colour = look.ColourWarning
	g.rate = newPicker(layer, 68, g.rates)
	g.options = kit.Padded(4, 0, kit.Line(0, g.release, g.rate))
	return g
}

func (g *gamePanels) rates() (items []*fyne.MenuItem) {
	d := g.player.game
	for _, rate := range rates() {
		items = append(items, &fyne.MenuItem{Label: prose.Counted(int(rate), "update") + " a second",
			Checked: rate == g.player.rate, Disabled: !d.connected(),
			Action: func() { d.setRate(rate) }})
	}
	return items
}

func (g *gamePanels) show(d *debugger) {
	g.conditions.show(d)
	g.actions.show(d)
	g.rate.set(fmt.Sprintf("%g/s", g.player.rate), "Updates a second: more with F8, fewer with Ctrl+F8. Every tick comes, at any rate.")
	forced := d.forcedWords()
	g.release.SetTooltip("Leave all of these to the game again:\n" + strings.Join(forced[:min(len(forced), 12)], "\n"))
	if words := fmt.Sprintf("Release %d forced", len(forced)); words != g.release.Text {
		g.release.Text, g.release.Hidden = words, len(forced) == 0
		g.player.faces.options.Refresh()
	}
}

func (g *gamePanels) addTargets(targets map[string]fyne.Position) {
	targets["rate"], targets["whose"] = kit.Centre(g.rate), kit.Centre(g.conditions.whose)
	for name, button := range map[string]*kit.IconButton{"live": g.player.transport.live, "release": g.release} {
		if button.Visible() {
			targets[name] = kit.Centre(button)
		}
	}
	g.conditions.addTargets(targets)
	g.actions.addTargets(targets)
}

// showIn makes the transport the game's.
func (d *debugger) showIn(t *transport, s state) {
	p := d.player
	icon, title := "play", "Let the game's agents go on"
	if s.pauses {
		icon, title = "pause", "Hold the game's agents"
	}
	t.play.SetIcon(icon)
	t.play.SetTooltip(command.Command{Title: title, Key: command.Plain(fyne.KeyF5)}.Tooltip())
	t.subject.set("Game: "+string(s.game.footing), "Debugging "+d.gameName()+" at "+d.game.Address+". Stop (Ctrl+F5) leaves it to itself.")
	t.subject.label.SetColour(map[footing]fyne.ThemeColorName{gameLive: look.ColourSuccess, gameHeld: look.ColourRunning,
		gamePast: look.ColourAccent, gameSilent: look.ColourWarning, gameLost: look.ColourError}[s.game.footing])
	t.stack.set(cmp.Or(t.agentWords(p.agent), "no agent"), t.agentWords(p.agent)+"\nChoose which of the watched agents is shown")
	words := "no tick yet"
	if f := p.head.Frame(); f != nil {
		if words = fmt.Sprint("tick ", p.ticks-1); f.Tick == p.ticks-1 && len(words) < len("tick 100000") {
			words += fmt.Sprintf(" · %.0f s", float64(f.Time)/1e6)
		}
	}
	t.time.SetText(words)
	t.time.SetColour(look.ColourText)
}

func (d *debugger) gameName() string { return cmp.Or(d.game.Name, "the game") }

// menu is that of the transport's word on the game.
func (d *debugger) menu() (items []*fyne.MenuItem) {
	commands := d.player.Commands()
	for _, id := range []string{restartID, releaseID, stopID} {
		c := commands.ByID(id)
		items = append(items, &fyne.MenuItem{Label: c.Title, Disabled: !c.CanRun(), Action: c.Try})
	}
	return items
}

// note says how the game stands, under the timeline. The moment is what a breakpoint or a step by node has to say.
func (d *debugger) note(moment string) string {
	p, name := d.player, prose.Capitalised(d.gameName())
	var words []string
	switch footing := d.footing(); {
	case footing == gameLost:
		words = append(words, "The game is lost. Its ticks stay here, and debugging goes on when it is back.")
	case footing == gameSilent:
		words = append(words, name+" does not answer. It may be stopped in a code debugger.")
	case footing == gamePast && d.game.Paused:
		words = append(words, fmt.Sprintf("This is the past: the game is held at tick %d.", d.latest()))
	case footing == gamePast:
		words = append(words, fmt.Sprintf("This is the past: the game runs on, at tick %d.", d.latest()))
	case d.agent(p.agent) == nil:
		words = append(words, "This agent has left the game.")
	case p.head.Frame() == nil && d.game.Paused:
		words = append(words, "The game is held. Step (F6) brings the first tick.")
	case p.head.Frame() == nil:
		words = append(words, "Waiting for the first tick.")
	case !slices.Contains(d.game.Watched, p.agent):
		words = append(words, "This agent is no longer watched.")
	case footing == gameHeld && moment == "":
		words = append(words, "The game's agents are held. F6 steps, and F5 lets them go on.")
	}
	return strings.Join(append(append([]string{d.refusal}, words...), moment), " ")
}
