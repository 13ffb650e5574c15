package preview

import (
	"hebt/compile"
	"hebt/engine"
	"hebt/model"
)

// Plan is a scenario with its trees compiled and its values typed: all that another runtime needs, as
// JSON, to play it as a [Sim] does.
type Plan struct {
	Bundle   *engine.Bundle  `json:"bundle"`
	Ticks    int64           `json:"ticks"`
	DT       float64         `json:"dt"`
	Seed     int64           `json:"seed"`
	Agents   []plannedAgent  `json:"agents"`
	Timeline []plannedMoment `json:"timeline"`
}

type plannedAgent struct {
	Name     string           `json:"name"`
	Stack    []string         `json:"stack"`
	Commands []string         `json:"commands"`
	Changes  []plannedChanges `json:"changes"`
}

type plannedMoment struct {
	Tick    int64          `json:"tick"`
	Agent   string         `json:"agent,omitempty"`
	Changes plannedChanges `json:"changes"`
}

type plannedChanges struct {
	Conditions []plannedCondition `json:"conditions,omitempty"`
	Actions    []plannedAction    `json:"actions,omitempty"`
	Blackboard []engine.Entry     `json:"blackboard,omitempty"`
	Hints      []plannedHint      `json:"hints,omitempty"`
	Stack      []string           `json:"stack,omitzero"` // An empty one clears the stack.
	Preset     string             `json:"preset,omitempty"`
}

type plannedCondition struct {
	Name  string         `json:"name"`
	Args  []engine.Value `json:"args"`
	Value bool           `json:"value"`
}

type plannedAction struct {
	Name   string         `json:"name"`
	Args   []engine.Value `json:"args"`
	Ticks  int64          `json:"ticks"`
	Result engine.Status  `json:"result"`
	Chance float64        `json:"chance"`
	Then   plannedChanges `json:"then"`
}

type plannedHint struct {
	Name  string           `json:"name"`
	State engine.HintState `json:"state"`
}

// NewPlan makes the plan of a scenario. It refuses what [New] refuses, and scenarios in the arena.
func NewPlan(p *model.Project, s *model.Scenario) (*Plan, error) {
	sim, err := New(p, s)
	if err != nil {
		return nil, err
	}
	if sim.game != nil {
		r := &reader{file: s.Path}
		r.fail(s.Origin, "world", "the arena is part of the preview, and no other runtime can play it: choose a scenario with no world")
		return nil, r.err
	}
	sc := sim.script
	plan := &Plan{Ticks: sc.ticks, DT: sc.dt, Seed: sc.seed, Timeline: []plannedMoment{}}
	for i, a := range s.Agents {
		plan.Agents = append(plan.Agents, plannedAgent{
			Name:     a.Name,
			Stack:    StartingStack(p, s, i),
			Commands: append([]string{}, a.Commands...),
			Changes:  []plannedChanges{sc.library.planned(), sc.start.planned(), sc.agents[i].planned()},
		})
	}
	for _, m := range sc.timeline {
		plan.Timeline = append(plan.Timeline, plannedMoment{m.tick, m.agent, m.planned()})
	}
	plan.Bundle, err = compile.Trees(p, stackedTrees(p, s)...)
	return plan, err
}

func (c *changes) planned() plannedChanges {
	p := plannedChanges{Blackboard: c.blackboard, Stack: c.stack, Preset: c.preset}
	for _, a := range c.conditions {
		p.Conditions = append(p.Conditions, plannedCondition{a.call.Name, append([]engine.Value{}, a.call.Args...), a.value})
	}
	for _, a := range c.actions {
		s := a.value
		p.Actions = append(p.Actions, plannedAction{a.call.Name, append([]engine.Value{}, a.call.Args...), s.ticks, s.result, s.chance, s.then.planned()})
	}
	for _, h := range c.hints {
		p.Hints = append(p.Hints, plannedHint{h.name, h.state})
	}
	return p
}
