package play

import (
	"slices"

	"hebt/engine"
	"hebt/model"
	"hebt/nodelib"
)

// audience is whom the switches of one tree's hints are for at the playhead.
type audience struct {
	agents []int
	hints  map[string]engine.HintState // as they are given to the agent shown, or else to the first
}

// HintSwitch tells how a tree's hint is given at the playhead, whether the run has such a hint, and whether it can be switched.
func (p *Player) HintSwitch(tree, name string) (state engine.HintState, shown, enabled bool) {
	project := p.ws.Project()
	t := project.Tree(tree)
	if t == nil || !p.plan.plays(t.Path) && !p.watching() || !slices.Contains(project.Exposed(t), name) {
		return engine.Neutral, false, false
	}
	a := p.audienceOf(t)
	return a.hints[name], true, p.takesInputs() && len(a.agents) > 0
}

// SetHint gives a hint as the game would, from the playhead on, to those who run a tree.
func (p *Player) SetHint(tree, name string, state engine.HintState) {
	agents, c := p.audienceOf(p.ws.Project().Tree(tree)).agents, control{hintControl, name}
	changes := model.Changes{Hints: []nodelib.Setting{{Name: name, Value: nodelib.Text(state.String())}}}
	switch {
	case p.game != nil:
		p.game.give(c, changes, agents)
	case !p.steerable() || len(agents) == 0:
	case p.switchedAgent() == "" && len(agents) == len(p.plan.agents()):
		p.set(c, changes)
	default:
		inputs := make([]input, len(agents))
		for i, agent := range agents {
			inputs[i] = input{c, p.inputTick(), p.plan.agents()[agent].Name, changes}
		}
		p.enterInputs(inputs...)
	}
}

// audienceOf keeps its answers until the next show, since every row of the Hints panel asks in every tick.
func (p *Player) audienceOf(t *model.Tree) audience {
	a, known := p.audiences[t]
	if known || t == nil {
		return a
	}
	switch a.agents = p.switchedRunners(t); {
	case slices.Contains(a.agents, p.agent):
		a.hints = p.standing.Hints
	case len(a.agents) > 0:
		a.hints = p.standingOf(a.agents[0]).Hints
	}
	p.audiences[t] = a
	return a
}

// switchedRunners returns those of the agents that the controls are for who run a tree. A commander who does not
// run it stands for his members.
func (p *Player) switchedRunners(t *model.Tree) (agents []int) {
	switch {
	case p.game != nil:
		return slices.DeleteFunc(p.game.whom(), func(agent int) bool { return !p.hasTree(p.game.stackOf(agent), t) })
	case p.forAll:
		for _, a := range p.cast() {
			agents = append(agents, a.ID)
		}
	case p.runs(p.agent, t):
		return []int{p.agent}
	default:
		agents = p.members()
	}
	return slices.DeleteFunc(agents, func(agent int) bool { return !p.runs(agent, t) })
}
