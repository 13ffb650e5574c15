package recording

import (
	"cmp"
	"maps"
	"slices"

	"hebt/compile"
	"hebt/engine"
	"hebt/model"
)

// lastRuns has, for each table that a frame names, the tick after the last such frame.
type lastRuns map[int]int64

func (l lastRuns) note(f *engine.Frame) {
	for i := range f.Levels {
		table := f.Levels[i].Table
		l[table] = max(l[table], f.Tick+1)
	}
}

// versions returns, for each tree, its root in every table that has it as a level or as a subtree.
// The version that ran last is first. That need not be the last table, since a game can go back to an earlier one.
func versions(tables []*engine.Table, ran lastRuns) (found [][]place) {
	tables = slices.SortedFunc(slices.Values(tables), func(a, b *engine.Table) int {
		return cmp.Or(cmp.Compare(ran[b.Index], ran[a.Index]), cmp.Compare(b.Index, a.Index))
	})
	at := map[string]int{}
	for _, t := range tables {
		for i, n := range t.Nodes {
			if isRoot := i == 0 || n.Via != engine.None && n.Via == n.Parent; !isRoot {
				continue
			}
			if _, seen := at[n.Tree]; !seen {
				at[n.Tree], found = len(found), append(found, nil)
			}
			if known := found[at[n.Tree]]; len(known) == 0 || known[len(known)-1].table != t {
				found[at[n.Tree]] = append(known, place{t, int32(i)})
			}
		}
	}
	return found
}

// roots returns one root for each tree of the tables.
func roots(tables []*engine.Table) (found []place) {
	for _, all := range versions(tables, nil) {
		found = append(found, all[0])
	}
	return found
}

// isIn reports whether a tree would run with the nodes of this root, in the same order, and with no others.
func (p place) isIn(t *model.Tree) bool {
	if t.Root.IsAbsent() { // A succeed stands in for it.
		return p.info().ID == "" && p.info().Type == "succeed" && (t.Root != nil || t.IsImported())
	}
	return p.is(t.Root)
}

func (p place) is(n *model.Node) bool {
	info := p.info()
	if string(n.ID) != info.ID || n.Type != info.Type && n.Type != info.Approximates {
		return false
	}
	if tests := info.Condition != engine.None; tests == n.Condition.IsAbsent() || tests && !(place{p.table, info.Condition}).is(n.Condition) {
		return false
	}
	return slices.EqualFunc(p.written(info.Approximates != ""), slices.DeleteFunc(slices.Clone(n.Children), (*model.Node).IsAbsent), place.is)
}

// hasValuesOf reports whether a compiled node, and all beneath it, has the values, labels and branch names that ran.
func (p place) hasValuesOf(n *engine.Node) bool {
	info := p.info()
	if n == nil || n.Label != info.Label || n.Branch != info.Branch || !maps.Equal(n.With, info.With) {
		return false
	}
	return (info.Condition == engine.None || place{p.table, info.Condition}.hasValuesOf(n.Condition)) &&
		slices.EqualFunc(p.children(), n.Children, place.hasValuesOf)
}

// compiledRoots returns the root of each tree that compiles.
func compiledRoots(p *model.Project) map[string]*engine.Node {
	found := map[string]*engine.Node{}
	add := func(names ...string) bool {
		bundle, err := compile.Trees(p, names...)
		if err == nil {
			for _, t := range bundle.Trees {
				found[t.Name] = t.Root
			}
		}
		return err == nil
	}
	if !add(p.TreeNames()...) {
		for _, name := range p.TreeNames() {
			if found[name] == nil {
				add(name)
			}
		}
	}
	return found
}
