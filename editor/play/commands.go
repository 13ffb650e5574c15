package play

import (
	"slices"

	"fyne.io/fyne/v2"

	"hebt/editor/command"
)

// The ids of the commands that have buttons.
const (
	playID    = "preview.play"
	stepID    = "preview.step"
	nodeID    = "preview.node"
	backID    = "preview.back"
	restartID = "preview.restart"
	stopID    = "preview.stop"
	seedID    = "preview.seed"
	saveID    = "preview.save"
	fasterID  = "preview.faster"
	slowerID  = "preview.slower"
)

// state is all that the commands show.
type state struct {
	canPlay, pauses, canStep, canGoBack, canStop bool
	canSteer, canSave, hasInputs, hasLater       bool
	speed                                        float64
	game                                         gameState
}

func (p *Player) state() state {
	if p.game != nil {
		return p.game.state()
	}
	next := p.next()
	same := p.open && next == p.plan.subject
	canPlay := next != subject{}
	return state{canPlay: canPlay, pauses: same && p.playing, canStep: canPlay && (!same || !p.finished()),
		canGoBack: p.canGoBack(), canStop: p.open, canSteer: p.steerable(), canSave: p.steerable() && p.run != nil,
		hasInputs: p.steerable() && !p.setup().isEmpty(), hasLater: p.steerable() && slices.ContainsFunc(p.setup().inputs, p.isLater),
		speed: p.speed}
}

// Commands returns the Preview menu.
func (p *Player) Commands() command.List {
	const steps, speed, changes = "Step", "Speed", "What you changed"
	canPlay, canStep := func() bool { return p.state().canPlay }, func() bool { return p.state().canStep }
	list := command.List{
		{ID: playID, Title: "Play / Pause", Key: command.Plain(fyne.KeyF5), Enabled: canPlay, Run: p.playOrPause},
		{ID: stepID, Title: "Step one tick", Submenu: steps, Key: command.Plain(fyne.KeyF6), Also: command.Plain(fyne.KeyPeriod),
			Enabled: canStep, Run: p.step},
		{ID: backID, Title: "Back one tick", Submenu: steps, Key: command.Ctrl(fyne.KeyF6), Also: command.Plain(fyne.KeyComma),
			Enabled: p.canGoBack, Run: func() { p.GoTo(p.ticks - 2) }},
		{ID: nodeID, Title: "Step one node", Submenu: steps, Key: command.Plain(fyne.KeyF7), Enabled: canStep, Run: p.stepNode},
		{ID: "preview.node-back", Title: "Back one node", Submenu: steps, Key: command.Ctrl(fyne.KeyF7),
			Enabled: func() bool { return p.run != nil }, Run: p.stepNodeBack},
		{ID: fasterID, Title: "Play faster", Submenu: speed, Key: command.Plain(fyne.KeyF8),
			Enabled: func() bool { return p.ws.IsOpen() && p.speed < slices.Max(speeds()) }, Run: func() { p.shiftSpeed(1) }},
		{ID: slowerID, Title: "Play slower", Submenu: speed, Key: command.Ctrl(fyne.KeyF8),
			Enabled: func() bool { return p.ws.IsOpen() && p.speed > slices.Min(speeds()) }, Run: func() { p.shiftSpeed(-1) }},
		{ID: restartID, Title: "Restart", Key: command.Ctrl(fyne.KeyR), Enabled: canPlay, Run: func() {
			p.ws.Say("Back at the start of the run.")
			p.restart()
		}},
		{ID: stopID, Title: "Stop", Key: command.Ctrl(fyne.KeyF5), Enabled: func() bool { return p.open }, Run: p.stop},
		{ID: seedID, Title: "Seed…", Enabled: p.steerable, Run: p.askForSeed},
		{ID: "preview.forget-later", Title: "Forget changes after this tick", Submenu: changes,
			Enabled: func() bool { return p.state().hasLater }, Run: func() { p.change(p.setup().without(p.isLater)) }},
		{ID: releaseID, Title: "Forget all changes to the run", Submenu: changes,
			Enabled: func() bool { return p.state().hasInputs }, Run: func() {
				p.change(setup{})
				p.ws.Say("Forgot all your changes to the run.")
			}},
		{ID: saveID, Title: "Save as scenario…", Enabled: func() bool { return p.state().canSave }, Run: func() { p.SaveAsScenario(nil) }},
	}
	for i := range list {
		list[i].Menu, list[i].Section = "Preview", "transport"
	}
	if p.game != nil {
		p.game.takeOver(list)
	}
	return list
}

// runner returns the means to run a command as it will be when asked for.
func (p *Player) runner(id string) func() { return func() { p.Commands().ByID(id).Try() } }
