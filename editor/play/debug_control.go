package play

import (
	"math"
	"slices"

	"hebt/editor/command"
	"hebt/editor/playhead"
	"hebt/preview/live"
)

// never is a tick that no game reaches.
const never = math.MaxInt64

const releaseID = "preview.forget"

// footing is where the playhead stands with the game, as the transport says it.
type footing string

const (
	gameLive   footing = "live"
	gameHeld   footing = "held"
	gamePast   footing = "past"
	gameSilent footing = "silent"
	gameLost   footing = "lost"
)

// gameState is what the commands show of a game. It is zero unless one is being debugged.
type gameState struct {
	footing        footing
	forced, tables int
	rate           float64
}

func (d *debugger) footing() footing {
	switch {
	case d.game.Phase == live.Silent:
		return gameSilent
	case !d.connected():
		return gameLost
	case !d.atPresent():
		return gamePast
	case d.game.Paused:
		return gameHeld
	}
	return gameLive
}

func (d *debugger) state() state {
	p := d.player
	return state{canPlay: d.connected(), pauses: d.connected() && !d.game.Paused, canStep: d.connected() || d.hasAhead(),
		canGoBack: p.canGoBack(), canStop: true, game: gameState{d.footing(), len(d.forcedWords()), len(p.run.history.Tables()), p.rate}}
}

// takeOver turns the transport's commands on the game.
func (d *debugger) takeOver(list command.List) {
	p := d.player
	for i := range list {
		switch c := &list[i]; c.ID {
		case playID:
			c.Title, c.Run = "Hold / Resume the game", d.holdOrResume
		case stepID:
			c.Run = d.step
		case nodeID:
			c.Run = d.stepNode
		case fasterID:
			c.Title, c.Enabled, c.Run = "More updates a second", func() bool { return d.connected() && p.rate < slices.Max(rates()) }, func() { d.shiftRate(1) }
		case slowerID:
			c.Title, c.Enabled, c.Run = "Fewer updates a second", func() bool { return d.connected() && p.rate > slices.Min(rates()) }, func() { d.shiftRate(-1) }
		case restartID:
			c.Title, c.Enabled, c.Run = "Back to live", func() bool { return !d.atPresent() }, d.goLive
		case stopID:
			c.Title = "Stop debugging"
		case releaseID:
			c.Title, c.Enabled, c.Run = "Release all that is forced", func() bool { return len(d.forcedWords()) > 0 }, d.releaseAll
		}
	}
}

func (d *debugger) goLive() {
	d.following = true
	d.player.GameChanged()
}

func (d *debugger) holdOrResume() {
	if d.player.ws.Flush(); !d.game.Paused {
		d.ask("The game was not held", d.session.Pause)
		return
	}
	d.enterFrom = never
	d.ask("The game was not resumed", d.session.Resume)
	d.goLive()
}

// hasAhead reports whether a step can be shown from what has been received.
func (d *debugger) hasAhead() bool {
	p := d.player
	return !d.following && (p.event != playhead.WholeTick || p.ticks <= d.latest())
}

// step goes through the past without troubling the game, and from the present has it run a tick.
func (d *debugger) step() {
	p := d.player
	switch p.ws.Flush(); {
	case !d.hasAhead():
		d.stepGame()
	case p.event != playhead.WholeTick:
		p.moveTo(p.ticks - 1)
	default:
		p.moveTo(p.ticks)
	}
	p.show()
}

func (d *debugger) stepGame() {
	d.following = true
	d.askThen("The game did not step", d.session.Step, func(err error) {
		if err != nil {
			d.enterFrom = never
		}
	})
}

func (d *debugger) stepNode() {
	p := d.player
	switch p.ws.Flush(); {
	case d.hasAhead():
		if p.event == playhead.WholeTick {
			p.moveTo(p.ticks)
		}
		p.nextNode()
	case d.enterFrom == never:
		d.enterFrom = d.latest() + 1
		d.stepGame()
	}
	p.show()
}

// rates lists how many times a second a game can send its ticks.
func rates() []float64 { return []float64{1, 2, 5, 10, 20, 30, 60} }

func (d *debugger) setRate(rate float64) {
	if d.connected() {
		d.player.rate = rate
		d.watch(d.watched())
	}
	d.player.show()
}

func (d *debugger) shiftRate(by int) {
	all := rates()
	d.setRate(all[min(max(slices.Index(all, d.player.rate)+by, 0), len(all)-1)])
}

// watched returns those of the watched agents that are still in the game.
func (d *debugger) watched() []int {
	return slices.DeleteFunc(slices.Clone(d.game.Watched), func(id int) bool { return d.agent(id) == nil })
}
