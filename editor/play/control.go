package play

import (
	"context"
	"slices"

	"hebt/editor/playhead"
	"hebt/model"
	"hebt/preview/history"
)

// UseScenario plays the scenario in a file from its start, and shows one of its trees.
func (p *Player) UseScenario(file string) {
	if p.isScenario(file) {
		p.choose(subject{scenario: file}, true)
	}
}

func (p *Player) isScenario(file string) bool {
	_, ok := p.ws.Project().Document(file).(*model.Scenario)
	if !ok {
		p.ws.Say(file + " cannot be played: it could not be read as a scenario.")
	}
	return ok
}

// ShowTick plays the scenario in a file as it is written, and pauses at a tick. An unknown agent is the first.
func (p *Player) ShowTick(file, agent string, tick int64) {
	if p.ws.Flush(); !p.isScenario(file) {
		return
	}
	p.close()
	delete(p.setups, file)
	p.adopt(subject{scenario: file})
	p.agent = max(slices.IndexFunc(p.plan.agents(), func(a model.Agent) bool { return a.Name == agent }), 0)
	length, _ := p.plan.script.Ticks.AsNumber()
	p.open, p.chosen, p.ticks, p.reach = true, true, max(tick, 0)+1, int64(length)
	if p.load(p.isQuick()); !p.runs(p.agent, p.ws.Tree()) {
		p.openBaseTree()
	}
	p.show()
}

// Watch shows a finished history, paused at its first tick. It takes no inputs, and lasts until Stop.
func (p *Player) Watch(h *history.History, name string) {
	agents := h.Agents()
	if len(agents) == 0 {
		p.ws.Say(name + " has no ticks to show.")
		return
	}
	p.close()
	p.plan, p.chosen = &plan{subject: subject{recording: name}}, false
	p.open, p.run, p.agent = true, recordedRun(h), agents[0].ID
	p.moveTo(0)
	p.show()
}

func (p *Player) watching() bool { return p.run != nil && p.run.sim == nil }

// choose turns to a subject that the designer picked. A run that is open starts again with it.
func (p *Player) choose(s subject, play bool) {
	p.ws.Flush()
	open, playing := p.open, p.playing
	p.close()
	if s.scenario != "" && s != p.plan.subject { // Playing it again keeps what the designer has changed.
		delete(p.setups, s.scenario)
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
	if stack := p.stackOf(p.agent); len(stack) > 0 && (!p.watching() || p.game != nil) && p.ws.Project().Tree(stack[0]) != nil {
		p.ws.Open(p.ws.Project().Tree(stack[0]).Path)
	}
}

// cast returns the agents that can be shown.
func (p *Player) cast() (agents []history.Agent) {
	if p.game != nil {
		return p.game.cast()
	}
	if p.watching() {
		return p.run.history.Agents()
	}
	for i, a := range p.plan.agents() {
		agents = append(agents, history.Agent{ID: i, Name: a.Name})
	}
	return agents
}

// ShowAgent implements playhead.Source.
func (p *Player) ShowAgent(agent int) {
	if !slices.ContainsFunc(p.cast(), func(a history.Agent) bool { return a.ID == agent }) {
		return
	}
	if p.turnTo(agent); p.ws.Tree() != nil && !p.runs(agent, p.ws.Tree()) {
		p.openBaseTree()
	}
	p.show()
}

// turnTo leaves the middle of a tick, since events are one agent's.
func (p *Player) turnTo(agent int) {
	if agent != p.agent {
		p.agent, p.event = agent, playhead.WholeTick
	}
}

func (p *Player) playOrPause() {
	p.ws.Flush()
	switch next := p.next(); {
	case !p.open || next != p.plan.subject:
		p.start(next, true)
	case p.finished() && p.plan.tree != "":
		p.start(next, true)
	case p.finished():
		p.moveTo(0)
		p.setPlaying(!p.breaks())
	default:
		p.setPlaying(!p.playing)
	}
	p.show()
}

// step finishes a tick that is shown in part.
func (p *Player) step() {
	p.ws.Flush()
	if next := p.next(); !p.open || next != p.plan.subject {
		p.start(next, false)
	} else if p.setPlaying(false); len(p.plan.errors) > 0 {
		p.sayErrors()
	} else if p.event != playhead.WholeTick {
		p.moveTo(p.ticks - 1)
	} else {
		p.advance()
	}
	p.show()
}

// restart leaves a paused run paused, at its first tick.
func (p *Player) restart() {
	p.ws.Flush()
	next := p.next()
	if p.watching() {
		p.moveTo(0)
	} else {
		p.start(next, p.playing || !p.open || next != p.plan.subject || p.finished())
	}
	p.show()
}

// stop keeps the subject, so that Play after a tweak in the base tree plays the same stack.
func (p *Player) stop() {
	p.chosen = !p.watching()
	p.close()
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
	p.load(p.isQuick())
}

func (p *Player) sayErrors() {
	p.ws.Say("The preview cannot run until the errors are mended.")
}

// close leaves the controls of free play as they stand. Inputs to a scenario keep their ticks, as its own do.
func (p *Player) close() {
	if p.game != nil {
		p.game.leave()
		p.game = nil
	}
	cancel(&p.stopLoading)
	cancel(&p.stopTicking)
	if p.plan.tree != "" {
		p.setups[""] = p.setup().startingAt(p.inputTick())
	}
	p.open, p.playing, p.ticks, p.reach, p.run = false, false, 0, 0, nil
	p.event, p.stoppedFor = playhead.WholeTick, ""
}

func cancel(stop *context.CancelFunc) {
	if *stop != nil {
		(*stop)()
		*stop = nil
	}
}
