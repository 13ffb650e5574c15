package preview

import (
	"slices"

	"hebt/engine"
	"hebt/nodelib"
)

// AsWritten returns a table in the shape that the designer gave it. Nodes keep their indexes, so frames still fit.
// A node that a pattern plays has the pattern's name for its type, and its own children. What the pattern put
// in has no type and is nobody's child; its parent is the node that it plays.
func AsWritten(table *engine.Table) *engine.Table {
	written := table
	for i := range table.Nodes {
		pattern, with := patternOf(table, int32(i))
		if pattern == "" {
			continue
		}
		if written == table {
			copied := *table
			copied.Nodes, written = slices.Clone(table.Nodes), &copied
		}
		n := &written.Nodes[i]
		n.Type, n.With, n.Children = pattern, with, nil
		adopt(table, written, int32(i), int32(i), "")
	}
	return written
}

// adopt gives the owner the designer's nodes beneath a node, with the branch names that had moved up.
func adopt(table, written *engine.Table, owner, node int32, branch string) {
	for _, child := range append(slices.Clip(table.Nodes[node].Children), table.Nodes[node].Condition) {
		if child <= node || int(child) >= len(table.Nodes) || table.Nodes[child].Parent != node || written.Nodes[child].Type == "" {
			continue
		}
		n := &written.Nodes[child]
		if n.Parent = owner; n.ID == "" {
			*n = engine.NodeInfo{Tree: n.Tree, Via: n.Via, Parent: owner, Condition: engine.None}
			adopt(table, written, owner, child, table.Nodes[child].Branch)
			continue
		}
		if branch != "" {
			n.Branch = branch
		}
		written.Nodes[owner].Children = append(written.Nodes[owner].Children, child)
	}
}

// patternOf knows a pattern by the built-ins that compile makes of it, since a recording or a game has no library.
func patternOf(table *engine.Table, node int32) (pattern string, with map[string]engine.Value) {
	n := &table.Nodes[node]
	if n.Approximates == "" {
		return "", nil
	}
	put := func(place int) (info engine.NodeInfo) {
		if place < len(n.Children) && IsScaffolding(table, n.Children[place]) {
			info = table.Nodes[n.Children[place]]
		}
		return info
	}
	switch first, second := put(0), put(1); {
	case first.Type == "":
		return "", nil
	case first.Type == "wait":
		return nodelib.PatternDelay, first.With
	case first.Type == "once":
		return nodelib.PatternRunOnce, nil
	case first.Type == "succeed" || first.Type == "fail":
		return nodelib.PatternZeroIsNone, nil
	case n.Type == nodelib.Selector:
		return nodelib.PatternRoundRobin, nil
	case second.Type == nodelib.Selector:
		return nodelib.PatternRecovery, nil
	case second.Type == nodelib.Parallel:
		return nodelib.PatternPipeline, nil
	case n.Type == nodelib.Sequence:
		return nodelib.PatternIfThenElse, nil
	}
	return nodelib.PatternWhileDoElse, nil
}

// Owner returns the designer's node that a piece of scaffolding plays, and any other node itself.
func Owner(table *engine.Table, node int32) int32 {
	for IsScaffolding(table, node) {
		node = table.Nodes[node].Parent
	}
	return node
}

// InScaffolding reports whether an event is of a node that a pattern has put in.
func InScaffolding(tables []*engine.Table, e engine.Event) bool {
	return int(e.Table) < len(tables) && IsScaffolding(tables[e.Table], e.Node)
}

// PatternKeys returns the blackboard keys under which patterns keep count.
func PatternKeys(tables []*engine.Table) map[string]bool {
	keys := map[string]bool{}
	for _, table := range tables {
		for i := range table.Nodes {
			if n := &table.Nodes[i]; n.ID == "" && n.Type == "set" && IsScaffolding(table, int32(i)) {
				keys[n.With["key"].Text()] = true
			}
		}
	}
	return keys
}
