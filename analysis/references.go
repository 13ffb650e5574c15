package analysis

import (
	"fmt"
	"slices"
	"strings"

	"hebt/model"
	"hebt/nodelib"
)

// The most that a tree may hold once its subtrees are put in place.
const (
	maxNodes = 1_000_000
	maxDepth = 500
)

// checkReferences checks the names by which trees refer to each other.
func (r *run) checkReferences() {
	for _, t := range r.trees {
		if first := r.project.Tree(t.Name); first != t && strings.TrimSpace(t.Name) != "" {
			r.atTree(t).fail("tree", nameDuplicate, "%s has a tree called %q too: rename one of them", first.Path, t.Name)
		}
		for i, name := range t.Over {
			switch {
			case slices.Contains(t.Over[:i], name):
				r.atOver(t, i).fail("over", nameDuplicate, "the tree is over %q twice: remove one", name)
			case r.project.Tree(name) == nil:
				if p, meant := r.unknownTree(r.atOver(t, i), "over", name); meant != "" && meant != t.Name {
					fixName(p, name, meant, func(t *model.Tree) *[]string { return &t.Over })
				}
			}
		}
		for _, n := range r.facts[t].subtrees {
			r.checkSubtree(t, n)
		}
	}
	overs := cycleFinder[*model.Tree]{next: func(t *model.Tree, follow func(int, *model.Tree)) {
		for i, name := range t.Over {
			if below := r.project.Tree(name); below != nil && !slices.Contains(t.Over[:i], name) {
				follow(i, below)
			}
		}
	}}
	overs.search(r.trees, func(t *model.Tree, i int, cycle []*model.Tree) {
		r.atOver(t, i).fail("over", overCycle, "%q ends up over itself (%s): put one of these trees over a base tree", t.Name, chain(cycle, nameOf))
	})
}

// atOver reports under the key over, at the place of one of its names.
func (r *run) atOver(t *model.Tree, i int) site {
	at := r.atTree(t)
	if pos := t.Origin.At(indexed("over", i)); pos != t.Origin.At("") {
		at.origin = &nodelib.Origin{Pos: pos}
	}
	return at
}

func (r *run) checkSubtree(t *model.Tree, n noted) {
	at, name := r.atNode(t, n), n.SubtreeName()
	check := values{at, t, r.types, n}
	if sub := r.project.Tree(name); sub != nil && name != "" {
		params := n.kind.Params
		if len(sub.Params) > 0 {
			params = slices.Concat(params, sub.Params)
		}
		check.check(params)
		return
	}
	// Without the tree there is no telling which other parameters are right.
	if _, err := n.kind.Params[0].Literal(n.Get("tree")); err == nil {
		if p, meant := r.unknownTree(at, "with.tree", name); meant != t.Name {
			fixValue(p, "tree", meant)
		}
	} else if !n.loose {
		at.fail("with.tree", paramMissing, "%q does not say which tree it runs: choose one", check.title())
	}
}

// running yields the subtree nodes of a tree that run, with their indices, and the trees that they run.
func (r *run) running(t *model.Tree, yield func(i int, sub *model.Tree)) {
	for i, n := range r.facts[t].subtrees {
		if sub := r.project.Tree(n.SubtreeName()); sub != nil && !n.inert {
			yield(i, sub)
		}
	}
}

// checkExpansion finds the subtrees that cannot be put in place: cycles, and trees that would grow too big.
// It adds sizes up, and expands nothing.
func (r *run) checkExpansion() {
	type extent struct{ size, depth int }
	extents := make(map[*model.Tree]extent, len(r.trees))
	finder := cycleFinder[*model.Tree]{next: r.running, done: func(t *model.Tree) {
		f := r.facts[t]
		e, inherited := extent{f.size, f.depth}, false
		r.running(t, func(i int, sub *model.Tree) {
			part := extents[sub]
			inherited = inherited || part.size > maxNodes || part.depth > maxDepth
			e = extent{min(e.size+part.size, maxNodes+1), max(e.depth, f.subtrees[i].depth+part.depth)}
		})
		switch extents[t] = e; {
		case inherited:
		case e.size > maxNodes:
			r.atTree(t).fail("root", tooLarge, "with its subtrees in place, %q has more than 1,000,000 nodes: use fewer or smaller subtrees", t.Name)
		case e.depth > maxDepth:
			r.atTree(t).fail("root", tooDeep, "with its subtrees in place, %q is %d levels deep, and %d is the most: flatten it", t.Name, e.depth, maxDepth)
		}
	}}
	finder.search(r.trees, func(t *model.Tree, i int, cycle []*model.Tree) {
		r.atNode(t, r.facts[t].subtrees[i]).fail("with.tree", subtreeCycle,
			"%q ends up running itself (%s): remove one of these subtrees, and use a Loop to repeat", t.Name, chain(cycle, nameOf))
	})
}

func nameOf(t *model.Tree) string { return t.Name }

// cycleFinder searches a graph depth first.
type cycleFinder[T comparable] struct {
	// next calls follow for each edge from a vertex, with a number that tells the edge.
	next func(from T, follow func(edge int, to T))
	// done, if set, is called for a vertex after all that it leads to.
	done func(T)
}

// search reports each edge that closes a cycle. The cycle ends with the edge's start, and is valid during the call.
func (f cycleFinder[T]) search(vertices []T, found func(from T, edge int, cycle []T)) {
	const finished = -1
	var path []T
	onPath := make(map[T]int, len(vertices)) // counted from 1
	var visit func(T)
	visit = func(v T) {
		path = append(path, v)
		onPath[v] = len(path)
		f.next(v, func(edge int, to T) {
			if at := onPath[to]; at == 0 {
				visit(to)
			} else if at != finished {
				found(v, edge, path[at-1:])
			}
		})
		path, onPath[v] = path[:len(path)-1], finished
		if f.done != nil {
			f.done(v)
		}
	}
	for _, v := range vertices {
		if onPath[v] == 0 {
			visit(v)
		}
	}
}

// chain words a cycle, from its last member round to it again.
func chain[T any](cycle []T, name func(T) string) string {
	const most = 8
	last := fmt.Sprintf("%q", name(cycle[len(cycle)-1]))
	steps := []string{last}
	for _, v := range cycle[:min(len(cycle)-1, most)] {
		steps = append(steps, fmt.Sprintf("%q", name(v)))
	}
	if len(cycle)-1 > most {
		steps = append(steps, "…")
	}
	return strings.Join(append(steps, last), " → ")
}
