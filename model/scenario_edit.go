package model

import (
	"reflect"
	"slices"
	"strings"

	"hebt/nodelib"
)

// NewScenario makes a scenario in a file of its own, for With to add. Its one agent runs the stack.
func (p *Project) NewScenario(title string, stack []string) *Scenario {
	const ticks = 30
	agent := Agent{Name: "agent"}
	if len(stack) > 0 {
		agent.Name, agent.Stack = stack[0], stack
	}
	return &Scenario{Path: p.FreeFile(title, ".scenario.yaml"), Title: title, Ticks: nodelib.Number(ticks), Agents: []Agent{agent}}
}

// ScenarioIn returns the scenario in a file, or nil.
func (p *Project) ScenarioIn(file string) *Scenario {
	s, _ := p.Document(file).(*Scenario)
	return s
}

// ChangeScenario returns the project with the scenario in that file changed, if there is one. The change
// may write to its agents, timeline and expectations, but must replace the lists within those.
func (p *Project) ChangeScenario(file string, change func(*Scenario)) *Project {
	old := p.ScenarioIn(file)
	if old == nil {
		return p
	}
	s := *old
	s.Agents, s.Timeline, s.Expect = slices.Clone(s.Agents), slices.Clone(s.Timeline), slices.Clone(s.Expect)
	if change(&s); reflect.DeepEqual(&s, old) {
		return p
	}
	return p.With(&s)
}

// AgentNames returns the names of the agents, in order.
func (s *Scenario) AgentNames() []string {
	names := make([]string, len(s.Agents))
	for i, a := range s.Agents {
		names[i] = a.Name
	}
	return names
}

// RenameAgent renames the agent at an index, wherever the scenario names it. It is for ChangeScenario.
func (s *Scenario) RenameAgent(index int, to string) {
	from := s.Agents[index].Name
	if s.Agents[index].Name = to; from == "" || slices.Contains(s.AgentNames(), from) {
		return // No name means all, and a namesake keeps what was said of both.
	}
	rename := func(name *string) {
		if *name == from {
			*name = to
		}
	}
	s.Start.retarget(from, to)
	for i := range s.Agents {
		a := &s.Agents[i]
		a.retarget(from, to)
		a.Commands = slices.Clone(a.Commands)
		for j := range a.Commands {
			rename(&a.Commands[j])
		}
	}
	for i := range s.Timeline {
		rename(&s.Timeline[i].Agent)
		s.Timeline[i].retarget(from, to)
	}
	for i := range s.Expect {
		rename(&s.Expect[i].Agent)
	}
}

// retarget renames a guard in the player's orders.
func (c *Changes) retarget(from, to string) {
	c.Player = slices.Clone(c.Player)
	for i, order := range c.Player {
		verb, name, _ := strings.Cut(strings.TrimSpace(order), " ")
		if strings.TrimSpace(name) == from && slices.Contains([]string{"shoot", "kill", "follow"}, verb) {
			c.Player[i] = verb + " " + to
		}
	}
}

// RemoveAgent takes an agent out, and out of its commander's list. Timeline entries and expectations that
// name it stay, for the checks to point at. It is for ChangeScenario.
func (s *Scenario) RemoveAgent(index int) {
	name := s.Agents[index].Name
	if s.Agents = removed(s.Agents, index); slices.Contains(s.AgentNames(), name) {
		return
	}
	for i, a := range s.Agents {
		if j := slices.Index(a.Commands, name); j >= 0 {
			s.Agents[i].Commands = removed(a.Commands, j)
		}
	}
}

// TreesRunBy returns the names of the trees in every stack that an agent has or, for no name, that any has.
func (p *Project) TreesRunBy(s *Scenario, agent string) []string { return p.treesRunBy(s, agent) }

// WithStandIn returns the stand-ins with that of one call changed, added or, for nil, removed.
func WithStandIn(all []ActionStandIn, call string, s *nodelib.StandIn) []ActionStandIn {
	switch i := slices.IndexFunc(all, func(a ActionStandIn) bool { return a.Call == call }); {
	case i < 0 && s == nil:
		return all
	case i < 0:
		return inserted(all, len(all), ActionStandIn{call, s})
	case s == nil:
		return removed(all, i)
	default:
		return replaced(all, i, ActionStandIn{call, s})
	}
}

// Span returns the first and the last tick that an expectation is about. One that is absent is an end of the run.
func (e Expectation) Span() (from, to nodelib.Value) {
	if e.Tick.Given() {
		return e.Tick, e.Tick
	}
	return e.From, e.To
}

// SetSpan is the inverse of Span.
func (e *Expectation) SetSpan(from, to nodelib.Value) {
	if e.Tick, e.From, e.To = (nodelib.Value{}), from, to; from == to {
		e.Tick, e.From, e.To = from, nodelib.Value{}, nodelib.Value{}
	}
}
