package preview

import (
	"fmt"
	"strings"

	"hebt/engine"
	"hebt/model"
)

// Approximations says where the run differs from what a foreign runtime would do: which node types only
// that has, with what plays each here, and which scripts are left out.
func (s *Sim) Approximations() []string {
	var notes, scripted []string
	types, trees := map[string]bool{}, map[string]bool{}
	for _, table := range s.tables {
		for i := range table.Nodes {
			n := &table.Nodes[i]
			if n.Approximates != "" && !types[n.Approximates] {
				types[n.Approximates] = true
				notes = append(notes, n.Approximates+" is played as "+s.playedAs(n)+", which is approximate")
			}
			if t := s.project.Tree(n.Tree); t != nil && !trees[n.Tree] {
				trees[n.Tree] = true
				scripted = appendScripted(scripted, t.Root)
			}
		}
	}
	if len(scripted) == 0 {
		return notes
	}
	const most = 3
	named := strings.Join(scripted[:min(len(scripted), most)], "; ")
	if len(scripted) > most {
		named += fmt.Sprintf("; and on %s", Counted(int64(len(scripted)-most), "more node"))
	}
	return append([]string{"The preview cannot run scripts, and plays their nodes without them, which is approximate: " + named}, notes...)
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
