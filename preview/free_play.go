package preview

import (
	"math"
	"slices"

	"hebt/model"
	"hebt/nodelib"
)

// FreePlay makes the scenario that plays a tree when no file says how. It has no end. Its first agent
// runs the tree on the stack under it; if that starts with a commander's tree, the agent commands one
// member for each tree that this is over. An action with no stand-in of its own lasts a second.
func FreePlay(p *model.Project, t *model.Tree) *model.Scenario {
	s := &model.Scenario{Title: "Free play"}
	addAgent(s, p, t, nil)
	second := &nodelib.StandIn{Ticks: nodelib.Number(math.Round(1 / defaultDT))}
	for _, d := range p.Catalog().All() {
		if d.Kind == nodelib.Action && d.Preview.StandIn == nil {
			s.Start.Actions = append(s.Start.Actions, model.ActionStandIn{Call: d.Name, StandIn: second})
		}
	}
	return s
}

// addAgent names each agent after its top tree, so a tree that is reached twice makes one agent.
func addAgent(s *model.Scenario, p *model.Project, t *model.Tree, commander *int) {
	if t == nil || slices.ContainsFunc(s.Agents, func(a model.Agent) bool { return a.Name == t.Name }) {
		return
	}
	if commander != nil {
		s.Agents[*commander].Commands = append(s.Agents[*commander].Commands, t.Name)
	}
	stack, members := p.StackUnder(t), []string(nil)
	for i, name := range slices.Backward(stack) {
		if level := p.Tree(name); commands(p, level) {
			stack, members = stack[i:], level.Over
			break
		}
	}
	index := len(s.Agents)
	s.Agents = append(s.Agents, model.Agent{Name: t.Name, Changes: model.Changes{Stack: stack}})
	for _, name := range members {
		addAgent(s, p, p.Tree(name), &index)
	}
}

// commands reports whether a tree can only be a commander's: it is over several trees, or sends a hint to one.
func commands(p *model.Project, t *model.Tree) bool {
	if t == nil || len(t.Over) != 1 {
		return t != nil && t.IsHint()
	}
	for _, part := range p.WithSubtrees(t) {
		for n := range part.Root.All() {
			if n.SendsHint() && n.Get("to").Given() {
				return true
			}
		}
	}
	return false
}
