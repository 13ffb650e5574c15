package play

import (
	"context"
	"time"

	"hebt/model"
	"hebt/preview"
)

// UseScenario plays the scenario in a file from its start, and shows one of its trees.
func (p *Player) UseScenario(file string) {
	if _, ok := p.ws.Project().Document(file).(*model.Scenario); !ok {
		p.ws.Say(file + " cannot be played: it could not be read as a scenario.")
		return
	}
	p.choose(subject{scenario: file}, true)
}

// choose turns to a subject that the designer picked. A run that is open starts again with it.
func (p *Player) choose(s subject, play bool) {
	p.ws.Flush()
	open, playing := p.open, p.playing
	p.close()
	if s.scenario != "" {
		delete(p.inputs, s.scenario)
	}
	p.adopt(s)
	p.chosen = true
	if open || play {
		p.start(s, playing || play)
	}
	if !p.plan.plays(p.ws.View().File) {
		p.openBaseTree()
	}
	p.show()
}

func (p *Player) openBaseTree() {
	if stack := p.stackOf(p.agent); len(stack) > 0 && p.ws.Project().Tree(stack[0]) != nil {
		p.ws.Open(p.ws.Project().Tree(stack[0]).Path)
	}
}

// ShowAgent implements playhead.Source.
func (p *Player) ShowAgent(agent int) {
	if agent < 0 || agent >= len(p.plan.agents()) {
		return
	}
	if p.agent = agent; !p.runs(agent, p.ws.Tree()) {
		p.openBaseTree()
	}
	p.show()
}

func (p *Player) playOrPause() {
	p.ws.Flush()
	if next := p.next(); !p.open || next != p.plan.subject || p.finished() {
		p.start(next, true)
	} else {
		p.setPlaying(!p.playing)
	}
	p.show()
}

func (p *Player) step() {
	p.ws.Flush()
	if next := p.next(); !p.open || next != p.plan.subject {
		p.start(next, false)
	} else if p.setPlaying(false); len(p.plan.errors) > 0 {
		p.sayErrors()
	} else {
		p.advance(1)
	}
	p.show()
}

// restart leaves a paused run paused, at its first tick.
func (p *Player) restart() {
	p.ws.Flush()
	next := p.next()
	p.start(next, p.playing || !p.open || next != p.plan.subject || p.finished())
	p.show()
}

// stop keeps the subject, so that Play after a tweak in the base tree plays the same stack.
func (p *Player) stop() {
	p.close()
	p.chosen = true
	p.adopt(p.next())
	p.show()
}

// start opens a run and does its first tick.
func (p *Player) start(s subject, playing bool) {
	p.close()
	if p.adopt(s); p.plan.script == nil {
		return
	}
	if len(p.plan.errors) > 0 {
		p.sayErrors()
		return
	}
	p.open, p.playing, p.ticks = true, playing, 1
	p.load()
}

func (p *Player) sayErrors() {
	p.ws.Say("The preview cannot run until the errors are mended.")
}

func (p *Player) close() {
	cancel(&p.stopLoading)
	cancel(&p.stopTicking)
	p.inputs[p.plan.scenario] = atStart(p.inputs[p.plan.scenario])
	p.open, p.playing, p.ticks, p.run = false, false, 0, nil
}

func cancel(stop *context.CancelFunc) {
	if *stop != nil {
		(*stop)()
		*stop = nil
	}
}

func (p *Player) finished() bool {
	return p.run != nil && p.stopLoading == nil && p.run.sim.Done() && p.ticks >= p.run.sim.Ticks()
}

// setPlaying runs the ticker only while there is a run to tick.
func (p *Player) setPlaying(playing bool) {
	cancel(&p.stopTicking)
	if p.playing = playing && !p.finished(); !p.playing || p.run == nil || p.stopLoading != nil {
		return
	}
	period, ticks := beat(p.run.sim.DT())
	var ctx context.Context
	ctx, p.stopTicking = context.WithCancel(context.Background())
	p.clock.Every(ctx, period, func() {
		p.advance(ticks)
		p.show()
	})
}

// beat paces ticks of dt seconds. Those too short to show one by one come several at a time.
func beat(dt float64) (period time.Duration, ticks int64) {
	const shortest, longest, mostAtOnce = 1.0 / 64, 3600, 100
	ticks = 1
	for ticks < mostAtOnce && dt > 0 && float64(ticks)*dt < shortest {
		ticks++
	}
	return time.Duration(min(max(float64(ticks)*dt, shortest), longest) * float64(time.Second)), ticks
}

func (p *Player) advance(ticks int64) {
	if p.ticks += ticks; p.run == nil || p.stopLoading != nil {
		return
	}
	p.run.playTo(context.Background(), p.ticks, nil)
	p.ticks = min(p.ticks, p.run.sim.Ticks())
	if p.finished() {
		p.setPlaying(false)
	}
}

// input is a switch thrown before a tick, for one agent or for all.
type input struct {
	tick   int64
	agent  string
	toggle preview.Toggle
	on     bool
}

// atStart moves every switch's last position to tick 0.
func atStart(inputs []input) []input {
	var moved []input
	place := map[input]int{}
	for _, in := range inputs {
		in.tick = 0
		key := input{agent: in.agent, toggle: in.toggle}
		if i, ok := place[key]; ok {
			moved[i] = in
		} else {
			place[key], moved = len(moved), append(moved, in)
		}
	}
	return moved
}

// switchedAgent is whom the switches are for: in free play all, and in a scenario the agent shown.
func (p *Player) switchedAgent() string {
	if p.plan.scenario == "" || len(p.plan.agents()) == 0 {
		return ""
	}
	return p.plan.agents()[p.agent].Name
}

func (p *Player) throw(toggle preview.Toggle, on bool) {
	in := input{p.ticks, p.switchedAgent(), toggle, on}
	p.inputs[p.plan.scenario] = append(p.inputs[p.plan.scenario], in)
	if p.run != nil && p.stopLoading == nil {
		p.run.schedule(in)
	}
}

// positions tells how the switches will stand at the next tick.
func (p *Player) positions() func(preview.Toggle) bool {
	if p.plan.script == nil {
		return nil
	}
	var stands func(preview.Toggle) bool
	var done int64
	if r := p.run; r != nil && p.agent < r.agents {
		stands, done = func(t preview.Toggle) bool { return r.sim.IsOn(p.agent, t) }, r.sim.Ticks()
	} else {
		stands = preview.AtStart(p.plan.project, p.plan.script, p.agent)
	}
	waiting := map[preview.Toggle]bool{}
	for _, in := range p.inputs[p.plan.scenario] {
		if in.tick >= done && in.agent == p.switchedAgent() {
			waiting[in.toggle] = in.on
		}
	}
	return func(t preview.Toggle) bool {
		if on, ok := waiting[t]; ok {
			return on
		}
		return stands(t)
	}
}
