package game

import (
	"slices"

	"hebt/engine"
	"hebt/model"
	"hebt/preview/live"
)

// comparison is how a game's trees and libraries stand to one snapshot of the designer's project.
type comparison struct {
	game    *live.Game
	own     *model.Project
	matches map[string]live.Match
	theirs  *model.Project
	// libraries are the game's that the project lacks or has otherwise, each in the file where it would be saved.
	libraries []*model.Library
	// lacking holds the nodes that the game's trees need and the project does not know. It may be nil.
	lacking *model.Library
	// standIns keeps each of the game's trees as it is shown, so that showing it again changes nothing.
	standIns map[standInKey]*model.Tree
}

type standInKey struct{ tree, file string }

// newComparison compiles, so it is not for the UI thread.
func newComparison(g *live.Game, own *model.Project, before *comparison) *comparison {
	m := &comparison{game: g, own: own, matches: g.Matches(own), standIns: map[standInKey]*model.Tree{}}
	if before != nil && before.game.Bundle == g.Bundle && before.own.Dir == own.Dir {
		m.theirs, m.standIns = before.theirs, before.standIns
		if before.own.Catalog() == own.Catalog() {
			m.libraries, m.lacking = before.libraries, before.lacking
			return m
		}
	} else {
		m.theirs = g.Project(own)
	}
	for _, l := range g.Libraries() {
		if offer := live.LibraryToOffer(l, own); offer != nil {
			m.libraries = append(m.libraries, offer)
		}
	}
	m.lacking = live.LackingNodes(m.theirs, own)
	return m
}

func (m *comparison) isOf(bundle *engine.Bundle, own *model.Project) bool {
	return m != nil && m.game.Bundle == bundle && m.own == own
}

// standIn returns one of the game's trees in a file. A variant goes by the name of the tree that it is of,
// as it does in the run's marks.
func (m *comparison) standIn(tree, file string) *model.Tree {
	key := standInKey{tree, file}
	if m.standIns[key] == nil {
		t := m.theirs.Tree(tree).Map(func(n *model.Node) {
			n.Collapsed = false // Unfolding is an edit, which it would refuse.
			if sub := n.SubtreeName(); sub != m.game.Original(sub) {
				value := n.Get("tree")
				value.Text = m.game.Original(sub)
				n.Set("tree", value)
			}
		}).Copy()
		t.Name, t.Path = m.game.Original(tree), file
		m.standIns[key] = t
	}
	return m.standIns[key]
}

// runBy maps each tree's own name to the game's name for the version that an agent with this stack runs.
func (m *comparison) runBy(stack []string) map[string]string {
	versions := map[string]string{}
	for next := slices.Clone(stack); len(next) > 0; next = next[1:] {
		if t := m.theirs.Tree(next[0]); t != nil && versions[m.game.Original(t.Name)] == "" {
			versions[m.game.Original(t.Name)] = t.Name
			next = append(next, t.Subtrees()...)
		}
	}
	for _, name := range m.theirs.TreeNames() {
		if m.game.Original(name) == name && versions[name] == "" {
			versions[name] = name
		}
	}
	return versions
}
