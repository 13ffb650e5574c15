package breakpoints

import (
	"cmp"
	"slices"

	"hebt/link/wire"
	"hebt/model"
)

// List returns the breakpoints as the link carries them and the preferences keep them, always in the same order.
func (s *Set) List() (points []wire.Breakpoint) {
	for n, when := range s.nodes {
		point := wire.Breakpoint{Tree: n.tree, Node: string(n.id)}
		for _, m := range moments() {
			if when&m.when != 0 {
				point.On = append(point.On, m.name)
			}
		}
		points = append(points, point)
	}
	for name := range s.hints {
		points = append(points, wire.Breakpoint{Hint: name})
	}
	slices.SortFunc(points, func(a, b wire.Breakpoint) int {
		return cmp.Or(cmp.Compare(a.Hint, b.Hint), cmp.Compare(a.Tree, b.Tree), cmp.Compare(a.Node, b.Node))
	})
	return points
}

// Restore replaces the breakpoints with a list, less those whose nodes the project no longer has.
func (s *Set) Restore(points []wire.Breakpoint, p *model.Project) {
	clear(s.nodes)
	clear(s.hints)
	for _, point := range points {
		if point.Hint != "" {
			s.hints[point.Hint] = true
		} else if t := p.Tree(point.Tree); t != nil && t.Node(model.ID(point.Node)) != nil {
			for _, m := range moments() {
				if slices.Contains(point.On, m.name) {
					s.nodes[node{point.Tree, model.ID(point.Node)}] |= m.when
				}
			}
		}
	}
	s.onChanged()
}
