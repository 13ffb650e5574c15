package play

import (
	"context"
	"slices"
	"time"

	"hebt/editor/playhead"
	"hebt/engine"
	"hebt/preview"
	"hebt/preview/history"
)

// ready reports whether there is a run, and no other on its way.
func (p *Player) ready() bool { return p.run != nil && p.stopLoading == nil }

// atEnd reports whether the run's last tick is showing.
func (p *Player) atEnd() bool { return p.ready() && p.run.done() && p.ticks >= p.run.ticks() }

func (p *Player) finished() bool { return p.atEnd() && p.event == playhead.WholeTick }

// moveTo shows the whole of a tick that has run, or of the nearest that is kept.
func (p *Player) moveTo(tick int64) {
	p.ticks = min(max(tick, p.run.history.Oldest()), p.run.ticks()-1) + 1
	p.event, p.stoppedFor, p.reach = playhead.WholeTick, "", max(p.reach, p.run.ticks())
}

// GoTo implements playhead.Source.
func (p *Player) GoTo(tick int64) {
	if p.run != nil {
		p.moveTo(tick)
		p.setPlaying(false)
		p.show()
	}
}

// setPlaying runs the ticker only while there is a run to tick.
func (p *Player) setPlaying(playing bool) {
	if p.game != nil { // The playhead stops, and the game does not.
		p.playing, p.game.following = false, false
		return
	}
	cancel(&p.stopTicking)
	if playing {
		p.event, p.stoppedFor = playhead.WholeTick, ""
	}
	if p.playing = playing && !p.finished(); !p.playing || !p.ready() {
		return
	}
	period, ticks := beat(p.run.dt / p.speed)
	var ctx context.Context
	ctx, p.stopTicking = context.WithCancel(context.Background())
	p.clock.Every(ctx, period, func(beats int64) {
		for i := int64(0); i < min(beats*ticks, mostAtOnce) && p.playing; i++ {
			if p.advance(); p.breaks() || p.finished() {
				p.setPlaying(false)
			}
		}
		p.show()
	})
}

// mostAtOnce bounds the ticks between two frames, so that a heavy run slows down and the window does not.
const mostAtOnce = 100

// beat paces ticks of dt seconds. Those too short to show one by one come several at a time.
func beat(dt float64) (period time.Duration, ticks int64) {
	const shortest, longest = 1.0 / 64, 3600
	ticks = 1
	for ticks < mostAtOnce && dt > 0 && float64(ticks)*dt < shortest {
		ticks++
	}
	return time.Duration(min(max(float64(ticks)*dt, shortest), longest) * float64(time.Second)), ticks
}

// advance goes to the next tick, and runs it if it has not run.
func (p *Player) advance() {
	if !p.ready() {
		p.ticks++
		return
	}
	if p.ticks >= p.run.ticks() && !p.run.done() {
		p.run.sim.Step(p.run.history.Add)
	}
	p.moveTo(p.ticks)
}

// breaks pauses at a breakpoint in the shown tick, if there is one. The shown agent is asked first.
func (p *Player) breaks() bool {
	if p.head.StopsAt == nil {
		return false
	}
	h := p.run.history
	others := slices.DeleteFunc(h.Agents(), func(a history.Agent) bool { return a.ID == p.agent })
	for _, agent := range slices.Insert(others, 0, history.Agent{ID: p.agent}) {
		f := h.At(agent.ID, p.ticks-1)
		if f == nil || f.Tick != p.ticks-1 {
			continue
		}
		if event, why, stop := p.head.StopsAt(h.Tables(), f); stop {
			if event < 0 || event >= len(f.Events) {
				event = playhead.WholeTick
			}
			p.agent, p.event, p.stoppedFor, p.playing = agent.ID, event, why, false
			return true
		}
	}
	return false
}

func (p *Player) canGoBack() bool {
	return p.run != nil && (p.ticks-1 > p.run.history.Oldest() || p.event != playhead.WholeTick)
}

// stops returns the events of the shown tick at which stepping node by node stops.
func (p *Player) stops() (events []int) {
	if f := p.run.history.At(p.agent, p.ticks-1); f != nil && f.Tick == p.ticks-1 {
		tables := p.run.history.Tables()
		for i, e := range f.Events {
			if isWorthAStop(e) && !preview.InScaffolding(tables, e) {
				events = append(events, i)
			}
		}
	}
	return events
}

// isWorthAStop leaves out what the next event says too, and the parents that run on because a child does.
func isWorthAStop(e engine.Event) bool {
	switch e.Kind {
	case engine.EventAction:
		return e.Status == engine.Running
	case engine.EventResult:
		return e.Status != engine.Running
	}
	return e.Kind != engine.EventActionHalt
}

// stepNode goes to the next thing that a node did. After a tick's last comes the whole tick, and then the next.
func (p *Player) stepNode() {
	if p.ws.Flush(); !p.open || p.next() != p.plan.subject {
		p.start(p.next(), false)
	} else if p.setPlaying(false); p.ready() && p.event == playhead.WholeTick {
		p.advance()
	}
	if p.ready() {
		p.nextNode()
	}
	p.show()
}

// nextNode stays within the shown tick.
func (p *Player) nextNode() {
	stops, from := p.stops(), p.event
	p.event, p.stoppedFor = playhead.WholeTick, ""
	if i := slices.IndexFunc(stops, func(event int) bool { return event > from }); i >= 0 {
		p.event = stops[i]
	}
}

func (p *Player) stepNodeBack() {
	p.setPlaying(false)
	earlier := slices.DeleteFunc(p.stops(), func(event int) bool { return p.event != playhead.WholeTick && event >= p.event })
	if len(earlier) > 0 {
		p.event, p.stoppedFor = earlier[len(earlier)-1], ""
	} else if p.ticks-1 > p.run.history.Oldest() {
		p.moveTo(p.ticks - 2)
	}
	p.show()
}

// speeds lists how many times faster than the game a run can play.
func speeds() []float64 { return []float64{0.25, 0.5, 1, 2, 6, 20, 100} }

func (p *Player) setSpeed(speed float64) {
	p.speed = speed
	p.setPlaying(p.playing)
	p.show()
}

func (p *Player) shiftSpeed(by int) {
	all := speeds()
	p.setSpeed(all[min(max(slices.Index(all, p.speed)+by, 0), len(all)-1)])
}
