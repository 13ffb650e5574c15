package model

import "slices"

// address is a hint and the tree to which it is sent, if the sender names one.
type address struct{ hint, to string }

// SentTo returns the hints that t sends to any of some trees: by naming it, or by naming none.
func (p *Project) SentTo(t *Tree, below ...string) []string {
	return p.gather(t, func(s *summary) []string {
		return slices.DeleteFunc(slices.Clone(s.sends), func(hint string) bool {
			return !s.addresses[address{hint, ""}] && !slices.ContainsFunc(below, func(to string) bool { return s.addresses[address{hint, to}] })
		})
	})
}

// IsCommander reports whether a hint tree steers other agents: it is over several trees, or a scenario puts it at
// the bottom of the stack of an agent that commands.
func (p *Project) IsCommander(t *Tree) bool {
	if t == nil || !t.IsHint() {
		return false
	}
	return len(t.Over) > 1 || slices.ContainsFunc(p.Scenarios(), func(s *Scenario) bool {
		return slices.ContainsFunc(s.Agents, func(a Agent) bool { return len(a.Commands) > 0 && len(a.Stack) > 0 && a.Stack[0] == t.Name })
	})
}

// CommanderOf returns the name of the agent that commands another, or nothing.
func (s *Scenario) CommanderOf(member string) string {
	for _, a := range s.Agents {
		if slices.Contains(a.Commands, member) {
			return a.Name
		}
	}
	return ""
}

// MayCommand returns the agents that one could add to its members: those that have no commander, and do not
// stand above it.
func (s *Scenario) MayCommand(agent string) []string {
	taken := map[string]bool{}
	for above := agent; above != "" && !taken[above]; above = s.CommanderOf(above) {
		taken[above] = true
	}
	for _, a := range s.Agents {
		for _, member := range a.Commands {
			taken[member] = true
		}
	}
	return slices.DeleteFunc(s.AgentNames(), func(name string) bool { return taken[name] })
}
