package preview

import (
	"maps"
	"slices"

	"hebt/model"
	"hebt/nodelib"
)

// Coverage tells which nodes ran, and which hints changed a choice. The zero Coverage is that of no run.
type Coverage struct{ facts map[fact]bool }

// fact is something that a run showed of a tree's node, by its id, or of a level's hint, by its name.
type fact struct {
	kind       factKind
	tree, name string
}

type factKind uint8

const (
	nodeRan factKind = iota
	levelRan
	hintTaken
	hintChose
)

// Add takes in the coverage of another run, which may be nil.
func (c *Coverage) Add(other *Coverage) {
	if c.facts == nil {
		c.facts = map[fact]bool{}
	}
	if other != nil {
		maps.Copy(c.facts, other.facts)
	}
}

// Ran reports whether a node was ticked, or a part of a condition tested, in any use of the tree of that name.
func (c *Coverage) Ran(tree string, id model.ID) bool {
	return c.facts[fact{nodeRan, tree, string(id)}]
}

// NodeUse tells whether a node ran. Depth counts the nodes above it that never ran.
type NodeUse struct {
	Node  *model.Node
	Ran   bool
	Depth int
}

// Nodes lists a tree's nodes, parents first, without those that are disabled or loose and the parts of conditions.
func (c *Coverage) Nodes(t *model.Tree) (uses []NodeUse) {
	var visit func(n *model.Node, depth int)
	visit = func(n *model.Node, depth int) {
		if n.IsAbsent() {
			return
		}
		use := NodeUse{n, c.Ran(t.Name, n.ID), depth}
		if uses = append(uses, use); !use.Ran {
			depth++
		}
		for _, child := range n.Children {
			visit(child, depth)
		}
	}
	visit(t.Root, 0)
	return uses
}

// HintUse tells what came of a hint that a tree exposes.
type HintUse struct {
	Tree, Name string
	// File, Pos and Node are the first branch or condition that names it, which may be in a subtree.
	File string
	Pos  nodelib.Pos
	Node model.ID
	// Taken says that it was ever other than neutral. Chose says that it made a selector try another
	// branch than it would have, or a hint condition give another answer.
	Taken, Chose bool
}

// Hints lists the hints of every tree but those that are only used as subtrees, whose hints count for their users.
func (c *Coverage) Hints(p *model.Project) (uses []HintUse) {
	used := map[string]bool{}
	for _, t := range p.Trees() {
		for _, name := range t.Subtrees() {
			used[name] = true
		}
	}
	for _, t := range p.Trees() {
		if used[t.Name] && !c.facts[fact{kind: levelRan, tree: t.Name}] {
			continue
		}
		listed := map[string]bool{"": true}
		for _, part := range p.WithSubtrees(t) {
			eachHintName(p.Catalog(), part.Root, false, func(name string, n *model.Node) {
				if !listed[name] {
					listed[name] = true
					uses = append(uses, HintUse{t.Name, name, part.Path, n.Origin.At(""), n.ID,
						c.facts[fact{hintTaken, t.Name, name}], c.facts[fact{hintChose, t.Name, name}]})
				}
			})
		}
	}
	return uses
}

// IdleHints lists those of [Coverage.Hints] that never changed a choice.
func (c *Coverage) IdleHints(p *model.Project) []HintUse {
	return slices.DeleteFunc(c.Hints(p), func(h HintUse) bool { return h.Chose })
}

func eachHintName(catalog *nodelib.Catalog, n *model.Node, isBranch bool, found func(name string, n *model.Node)) {
	if n.IsAbsent() {
		return
	}
	if isBranch {
		found(n.Branch, n)
	}
	if n.Type == nodelib.Hint {
		found(n.Get("name").Text, n)
	}
	eachHintName(catalog, n.Condition, false, found)
	for _, child := range n.Children {
		eachHintName(catalog, child, n.Selects(catalog), found)
	}
}
