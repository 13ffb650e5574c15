package preview

import (
	"fmt"
	"strings"

	"hebt/engine"
	"hebt/model"
	"hebt/prose"
)

// Approximations says where the run differs from what a foreign runtime would do: which node types only
// that has, with what plays each here, and which scripts are left out.
func (s *Sim) Approximations() []string {
	_, notes, scripted := s.approximated()
	return append(scriptNote(scripted, 3), notes...)
}

// BriefApproximations says the same in a line or two.
func (s *Sim) BriefApproximations() []string {
	const most = 4
	types, notes, scripted := s.approximated()
	if len(types) > most {
		types = append(types[:most-1], fmt.Sprint(len(types)-most+1, " more"))
	}
	if len(types) > 1 {
		notes = []string{"Approximate: built-ins play " + prose.Listed(types, "and")}
	}
	return append(notes, scriptNote(scripted, 1)...)
}

func (s *Sim) approximated() (names, notes, scripted []string) {
	types, trees := map[string]bool{}, map[string]bool{}
	for _, table := range s.tables {
		for i := range table.Nodes {
			n := &table.Nodes[i]
			if n.Approximates != "" && !types[n.Approximates] {
				types[n.Approximates], names = true, append(names, n.Approximates)
				notes = append(notes, n.Approximates+" is played as "+s.playedAs(n)+", which is approximate")
			}
			if t := s.project.Tree(n.Tree); t != nil && !trees[n.Tree] {
				trees[n.Tree] = true
				scripted = appendScripted(scripted, t.Root)
			}
		}
	}
	return names, notes, scripted
}

func scriptNote(scripted []string, most int) []string {
	if len(scripted) == 0 {
		return nil
	}
	named := strings.Join(scripted[:min(len(scripted), most)], "; ")
	if len(scripted) > most {
		named += fmt.Sprintf("; and on %s", prose.Counted(int64(len(scripted)-most), "more node"))
	}
	return []string{"The preview cannot run scripts, so these nodes are approximate: " + named}
}

func (s *Sim) playedAs(n *engine.NodeInfo) string {
	if pattern := s.project.Catalog().Node(n.Approximates).Preview.Refinement(); pattern != nil && pattern.Words != "" && len(n.Children) > 0 {
		return pattern.Words
	}
	return n.Type
}

func appendScripted(found []string, n *model.Node) []string {
	if n == nil || n.Disabled {
		return found
	}
	if names := n.Scripts(); len(names) > 0 {
		found = append(found, strings.Join(names, ", ")+" on "+nodeName(engine.NodeInfo{Type: n.Type, Label: n.Label}))
	}
	found = appendScripted(found, n.Condition)
	for _, child := range n.Children {
		found = appendScripted(found, child)
	}
	return found
}

// IsScaffolding reports whether a node is one that a pattern has put in, and so is in no tree of the designer's.
func IsScaffolding(table *engine.Table, node int32) bool {
	for at := node; at >= 0 && int(at) < len(table.Nodes); at = table.Nodes[at].Parent {
		if n := &table.Nodes[at]; n.ID != "" || n.Parent >= at {
			return at != node && n.Approximates != ""
		}
	}
	return false
}
