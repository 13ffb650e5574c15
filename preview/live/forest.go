package live

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"hebt/engine"
	"hebt/nodelib"
)

// forest is the trees of a bundle that loads, by name. Their nodes are shared, and never changed.
type forest map[string]engine.Tree

func forestOf(b *engine.Bundle) forest {
	trees := forest{}
	if b != nil {
		for _, t := range b.Trees {
			trees[t.Name] = t
		}
	}
	return trees
}

func (f forest) has(name string) bool {
	_, found := f[name]
	return found
}

func (f forest) original(name string) string { return cmp.Or(f[name].VariantOf, name) }

// runs returns a test of whether a tree is the given one or a variant of it, or has such a subtree.
func (f forest) runs(tree string) func(string) bool {
	known := map[string]bool{}
	var runs func(string) bool
	runs = func(name string) bool {
		if _, done := known[name]; !done {
			known[name] = name == tree || f.original(name) == tree || slices.ContainsFunc(subtreesOf(f[name]), runs)
		}
		return known[name]
	}
	return runs
}

// takes reports whether a hint tree that is over some trees could go on a stack, and is not there yet.
func (f forest) takes(stack []string, tree string, over []string) bool {
	return !slices.ContainsFunc(stack, func(level string) bool { return f.original(level) == f.original(tree) }) &&
		slices.ContainsFunc(stack, func(level string) bool { return slices.Contains(over, f.original(level)) })
}

// reach adds trees to a set, with all that they lead to.
func (f forest) reach(into map[string]bool, leadsTo func(engine.Tree) []string, names ...string) {
	for _, name := range names {
		if !into[name] && f.has(name) {
			into[name] = true
			f.reach(into, leadsTo, leadsTo(f[name])...)
		}
	}
}

func walk(n *engine.Node, visit func(n *engine.Node, inCondition bool), inCondition bool) {
	if n == nil {
		return
	}
	visit(n, inCondition)
	walk(n.Condition, visit, true)
	for _, child := range n.Children {
		walk(child, visit, inCondition)
	}
}

func subtreesOf(t engine.Tree) (names []string) {
	walk(t.Root, func(n *engine.Node, inCondition bool) {
		if n.Type == nodelib.Subtree && !inCondition {
			names = append(names, n.With["tree"].String())
		}
	}, false)
	return names
}

// mentions returns the trees without which one does not load.
func mentions(t engine.Tree) []string {
	names := slices.Concat(subtreesOf(t), t.Over)
	walk(t.Root, func(n *engine.Node, _ bool) {
		if n.Type == nodelib.SendHint || n.Type == nodelib.HoldHint {
			names = append(names, n.With["to"].String())
		}
	}, false)
	return names
}

// copied returns a tree with nodes of its own.
func copied(t engine.Tree) engine.Tree {
	var clone func(*engine.Node) *engine.Node
	clone = func(n *engine.Node) *engine.Node {
		if n == nil {
			return nil
		}
		c := *n
		c.With, c.Condition, c.Children = maps.Clone(n.With), clone(n.Condition), nil
		for _, child := range n.Children {
			c.Children = append(c.Children, clone(child))
		}
		return &c
	}
	t.Root = clone(t.Root)
	return t
}

// relinked returns a tree that uses other subtrees.
func relinked(t engine.Tree, other func(string) string) engine.Tree {
	t = copied(t)
	walk(t.Root, func(n *engine.Node, inCondition bool) {
		if n.Type == nodelib.Subtree && !inCondition {
			n.With["tree"] = engine.Text(other(n.With["tree"].String()))
		}
	}, false)
	return t
}

// alike reports whether two trees differ only in their names.
func alike(a, b engine.Tree) bool {
	a.Name, a.VariantOf = b.Name, b.VariantOf
	return sameJSON(a, b)
}

// sameJSON compares as the game would: an empty list is as good as none.
func sameJSON(a, b any) bool {
	x, errX := json.Marshal(a)
	y, errY := json.Marshal(b)
	return errX == nil && errY == nil && bytes.Equal(x, y)
}

func signatureIndex(all []engine.Signature, name string) int {
	return slices.IndexFunc(all, func(s engine.Signature) bool { return s.Name == name })
}

// signaturesOf returns a bundle's actions or its conditions.
func signaturesOf(b *engine.Bundle, conditions bool) *[]engine.Signature {
	if conditions {
		return &b.Conditions
	}
	return &b.Actions
}
