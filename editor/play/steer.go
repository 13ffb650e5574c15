package play

import (
	"fmt"
	"slices"

	"hebt/model"
	"hebt/nodelib"
	"hebt/preview"
)

// steerable reports whether there is something played, or to be played, that takes inputs.
func (p *Player) steerable() bool { return p.plan.script != nil }

// takesInputs reports whether hints and the blackboard can be changed, in the preview or in a game.
func (p *Player) takesInputs() bool { return p.steerable() || p.game != nil && p.game.takesInputs() }

func (p *Player) setup() setup { return p.setups[p.plan.scenario] }

// inputTick is the tick that an input comes before: the one shown, so that its effect is seen at once, or
// while playing the next.
func (p *Player) inputTick() int64 {
	if p.playing {
		return p.ticks
	}
	return max(p.ticks-1, 0)
}

// switchedAgent is whom the controls are for. It is empty for all.
func (p *Player) switchedAgent() string {
	if agents := p.plan.agents(); p.agent < len(agents) && !p.forAll && (len(agents) > 1 || p.plan.scenario != "") {
		return agents[p.agent].Name
	}
	return ""
}

// set gives an input at the playhead.
func (p *Player) set(c control, changes model.Changes) {
	if p.game != nil {
		p.game.give(c, changes, p.game.whom())
	}
	if !p.steerable() {
		return
	}
	if problem := preview.CheckChanges(p.plan.project, changes); problem != "" {
		p.ws.Say("That was not set: " + problem + ".")
		p.show()
		return
	}
	in := input{c, p.inputTick(), p.switchedAgent(), changes}
	if in.restacks() {
		in.agent = p.plan.agents()[p.agent].Name
	} else if in.kind == playerControl {
		in.agent = ""
	}
	p.enterInputs(in)
}

// enterInputs hands inputs to the run, or plays it again if it cannot take them as it goes.
func (p *Player) enterInputs(inputs ...input) {
	next, r := p.setup(), p.run
	for _, in := range inputs {
		next = next.with(in)
	}
	refused := func(in input) bool { return in.restacks() || in.tick < r.ticks() || r.sim.Schedule(in.moment()) != nil }
	if r == nil || p.stopLoading != nil || slices.ContainsFunc(inputs, refused) {
		p.change(next)
		return
	}
	p.setups[p.plan.scenario] = next
	p.adopt(p.plan.subject)
	p.show()
}

// change plays the run again with another setup, as far as it had gone.
func (p *Player) change(s setup) {
	p.setups[p.plan.scenario] = s
	if p.adopt(p.plan.subject); p.open {
		p.load(p.isQuick())
	}
	p.show()
}

func (p *Player) throw(toggle preview.Toggle, on bool) {
	c := control{conditionControl, toggle.Name}
	if toggle.Flag {
		c.kind = keyControl
	}
	p.set(c, toggle.Changes(on))
	if p.open && !p.playing && p.stopLoading == nil && p.standing.IsOn(toggle) != on {
		p.ws.Say("The run set it back within this tick. Switch it at a later tick.")
	}
}

func (p *Player) setKey(key string, value nodelib.Value) {
	p.set(control{keyControl, key}, model.Changes{Blackboard: []nodelib.Setting{{Name: key, Value: value}}})
}

func (p *Player) setStack(stack []string) {
	p.set(control{kind: stackControl}, model.Changes{Stack: slices.Clone(stack)})
}

func (p *Player) setPreset(name string) {
	p.set(control{kind: presetControl}, model.Changes{Preset: name})
}

// addAgent names it after its top tree. It is there from the first tick.
func (p *Player) addAgent(stack []string) {
	top := stack[len(stack)-1]
	s, name := p.setup(), top
	for n := 2; slices.ContainsFunc(p.plan.agents(), func(a model.Agent) bool { return a.Name == name }); n++ {
		name = fmt.Sprintf("%s %d", top, n)
	}
	s.agents = append(slices.Clip(s.agents), model.Agent{Name: name, Changes: model.Changes{Stack: stack}})
	p.agent, p.chosen, p.forAll = len(p.plan.agents()), true, false
	p.change(s)
}

// addedAgent returns the shown agent's place among those that were added. It is negative for any other.
func (p *Player) addedAgent() int { return p.agent - (len(p.plan.agents()) - len(p.setup().agents)) }

func (p *Player) removeAgent() {
	name, place := p.plan.agents()[p.agent].Name, p.addedAgent()
	s := p.setup().without(func(in input) bool { return in.agent == name })
	s.agents, p.agent = slices.Delete(slices.Clone(s.agents), place, place+1), 0
	p.change(s)
}

func (p *Player) isLater(in input) bool { return in.tick >= max(p.ticks, 1) }

// standingOf tells how an agent's controls stand at the playhead, with the inputs that no frame shows yet.
func (p *Player) standingOf(agent int) *preview.Standing {
	switch f := p.frameOf(agent); {
	case p.game != nil:
		return p.game.standingIn(agent, f)
	case agent >= len(p.plan.agents()):
		return preview.StandingIn(p.ws.Project(), f)
	case f == nil:
		return p.withInputs(agent, preview.AtStart(p.plan.project, p.plan.script, agent), 1)
	case p.stopLoading != nil:
		return p.withInputs(agent, p.run.sim.Standing(agent, p.ticks-1, f), f.Tick)
	default:
		return p.withInputs(agent, p.run.sim.Standing(agent, p.ticks-1, f), f.Tick+1)
	}
}

func (p *Player) withInputs(agent int, s *preview.Standing, from int64) *preview.Standing {
	name := p.plan.agents()[agent].Name
	for _, in := range p.setup().inputs {
		if in.tick >= from && in.tick <= p.inputTick() && (in.agent == "" || in.agent == name) {
			s.Apply(in.changes)
		}
	}
	return s
}
