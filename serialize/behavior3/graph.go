package behavior3

import (
	"strings"

	"hebt/model"
)

// sourceTree is a tree object, with its nodes linked.
type sourceTree struct {
	*value
	id    string
	index int
	nodes []*sourceNode
	root  *sourceNode

	tree   *model.Tree
	params *parameters
	memory memory
	ids    names
	placed bool // its nodes have positions
}

// sourceNode is an entry of a tree's nodes. Its key is its id.
type sourceNode struct {
	*value
	name     string
	link     string // the key that holds its children
	children []*sourceNode
	subtree  *sourceTree
	isChild  bool
	made     bool
	runs     bool // the root leads to it

	// Alone, and with subtrees in place.
	extents [2]extent
}

type extent struct {
	size, depth int
	open        bool
}

// link finds each node's children.
func (t *sourceTree) link() *refusal {
	nodes := t.get("nodes")
	if !nodes.is(object) && nodes != nil && (len(nodes.parts) > 0 || nodes.text != "") {
		return refuse(nodes.pos, codeShape, `"nodes" is not an object from ids to nodes: export the tree again from a behavior3 editor`)
	}
	byID := make(map[string]*sourceNode, len(nodes.members()))
	for _, v := range nodes.members() {
		n := &sourceNode{value: v, name: v.get("name").str()}
		switch {
		case strings.TrimSpace(v.key) == "":
			return refuse(v.pos, codeShape, "this node's id is empty: give it one")
		case strings.TrimSpace(n.name) == "":
			return refuse(v.pos, codeShape, `the node %.80q has no "name" that says its type: give it one, such as "Sequence"`, v.key)
		}
		byID[v.key], t.nodes = n, append(t.nodes, n)
	}
	find := func(id *value) (*sourceNode, *refusal) {
		if n := byID[id.id()]; n != nil {
			return n, nil
		}
		return nil, refuse(id.pos, codeShape, `this tree's "nodes" has none with the id %.80s: correct the id, or remove it`, id.compact())
	}
	for _, n := range t.nodes {
		children := n.get("children")
		ids := children.items()
		if len(ids) > 0 {
			n.link = "children"
		} else if isGiven(children) {
			return refuse(children.pos, codeShape, `"children" is not a list of ids: write it as ["a", "b"]`)
		} else if child := n.get("child"); isGiven(child) {
			n.link, ids = "child", []*value{child}
		}
		for _, id := range ids {
			child, bad := find(id)
			if bad != nil {
				return bad
			}
			child.isChild, n.children = true, append(n.children, child)
		}
	}
	var bad *refusal
	if root := t.get("root"); isGiven(root) {
		t.root, bad = find(root)
	}
	return bad
}

// isGiven is false for what tools write in place of nothing: null, "", [] and {}.
func isGiven(v *value) bool { return v != nil && (v.text != "" || len(v.parts) > 0) }

// loose returns the nodes that nothing leads to.
func (t *sourceTree) loose() []*sourceNode {
	var tops []*sourceNode
	for _, n := range t.nodes {
		if !n.isChild && n != t.root {
			tops = append(tops, n)
		}
	}
	return tops
}

const (
	alone = iota
	withSubtrees
)

// measure adds up what a node would grow to, and expands nothing. A cycle of subtrees is left to the checks.
func (n *sourceNode) measure(mode, level int) (extent, *refusal) {
	e := &n.extents[mode]
	switch {
	case e.open && mode == alone:
		return *e, refuse(n.pos, codeShape, "the node %.80q is among its own children or theirs: remove the link that leads back to it", n.key)
	case level+max(e.depth, 1) > maxDepth:
		return *e, refuse(n.pos, codeTooDeep, "with shared nodes and subtrees in place, the tree is more than %d levels deep here: flatten it", maxDepth)
	case e.size > 0:
		return *e, nil
	}
	*e = extent{1, 1, true}
	below := n.children
	if mode == withSubtrees && n.subtree != nil && n.subtree.root != nil {
		below = []*sourceNode{n.subtree.root}
	}
	sum := extent{size: 1, depth: 1}
	for _, child := range below {
		part, bad := child.measure(mode, level+1)
		if bad != nil {
			return sum, bad
		}
		if sum.size, sum.depth = sum.size+part.size, max(sum.depth, part.depth+1); sum.size > maxNodes {
			return sum, tooMany(n)
		}
	}
	*e = sum
	return sum, nil
}

func tooMany(n *sourceNode) *refusal {
	return refuse(n.pos, codeTooLarge, "with shared nodes and subtrees in place there are more than 1,000,000 nodes here: use fewer or smaller ones")
}

// checkLimits refuses cycles of nodes, and what would grow too large.
func checkLimits(trees []*sourceTree) *refusal {
	total := 0
	for _, t := range trees {
		for _, n := range t.nodes {
			e, bad := n.measure(alone, 0)
			if bad != nil {
				return bad
			}
			if n == t.root || !n.isChild {
				if total += e.size; total > maxNodes {
					return tooMany(n)
				}
			}
		}
	}
	for _, t := range trees {
		if t.root != nil {
			if _, bad := t.root.measure(withSubtrees, 0); bad != nil {
				return bad
			}
		}
	}
	return nil
}
