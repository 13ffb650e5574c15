package why

import (
	"fmt"
	"slices"

	"hebt/engine"
	"hebt/nodelib"
	"hebt/preview"
	"hebt/preview/history"
)

// Subject is what a name stands for: a node of a tree or, if Hint is set, a hint.
type Subject struct {
	Tree string `json:"tree,omitempty"`
	Node string `json:"node,omitempty"`
	Hint string `json:"hint,omitempty"`
}

// Explain answers for the subject; the zero Subject stands for the agent.
func (s Subject) Explain(h *history.History, agent int, tick int64, forced ...Forced) Answer {
	switch {
	case s.Hint != "":
		return Hint(h, agent, tick, s.Hint, forced...)
	case s.Tree != "":
		return Node(h, agent, tick, s.Tree, s.Node, forced...)
	}
	return Agent(h, agent, tick, forced...)
}

// Find returns what a name stands for in some tables. The first of these that has it counts: ids, also
// written TREE/ID; branches; hints; labels; the types of the game's actions and conditions.
func Find(tables []*engine.Table, name string) ([]Subject, error) {
	var kinds [5][]Subject
	var known []string
	note := func(kind int, called string, s Subject) {
		if called == "" {
			return
		}
		if known = append(known, called); called == name && !slices.Contains(kinds[kind], s) {
			kinds[kind] = append(kinds[kind], s)
		}
	}
	for _, t := range tables {
		for _, hint := range t.Hints {
			note(2, hint, Subject{Hint: hint})
		}
		for _, n := range preview.AsWritten(t).Nodes {
			s := Subject{Tree: n.Tree, Node: n.ID}
			if n.Type == "" {
				continue
			}
			note(0, n.ID, s)
			note(0, n.Tree+"/"+n.ID, s)
			note(1, n.Branch, s)
			note(3, n.Label, s)
			if n.Role == engine.RoleAction || n.Role == engine.RoleCondition {
				note(4, n.Type, s)
			}
		}
	}
	for _, found := range kinds {
		if len(found) > 0 {
			return found, nil
		}
	}
	return nil, fmt.Errorf("no tree of the run has a node, branch, hint or action called %q%s", name, nodelib.DidYouMean(name, known))
}
