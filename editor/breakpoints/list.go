package breakpoints

import (
	"cmp"
	"slices"

	"hebt/link/wire"
)

// ForGame returns the breakpoints as the link carries them, always in the same order.
func (s *Set) ForGame() (points []wire.Breakpoint) {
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
