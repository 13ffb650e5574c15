package engine

import (
	"maps"
	"slices"
)

// Table describes the nodes of one tree as it runs, with its subtrees expanded.
// Frames name nodes by their index here. A Table is shared and must not be changed.
type Table struct {
	// Index is the table's place in [Program.Tables], by which frames name it.
	Index int      `json:"index"`
	Tree  string   `json:"tree"`
	Over  []string `json:"over,omitempty"`
	// Hints are the names that the tree exposes, sorted.
	Hints []string `json:"hints,omitempty"`
	// Nodes are in stored order: a node, the parts of its condition, then its children. The root is first.
	Nodes []NodeInfo `json:"nodes"`
}

// Role says what sort of node a NodeInfo describes.
type Role string

// The roles of nodes. A subtree node is a RoleLeaf whose one child is the root of the tree that it uses.
const (
	RoleComposite Role = "composite"
	RoleDecorator Role = "decorator"
	// RoleLeaf is a built-in leaf, and RoleAction one of the game's.
	RoleLeaf   Role = "leaf"
	RoleAction Role = "action"
	// RoleTest is a built-in part of a condition, and RoleCondition one of the game's.
	RoleTest      Role = "test"
	RoleCondition Role = "condition"
)

// NodeInfo describes one node of a Table, or one part of a condition.
type NodeInfo struct {
	// ID is the node's id in Tree, the tree in which it is written.
	ID   string `json:"id,omitempty"`
	Tree string `json:"tree"`
	// Via is the nearest subtree node through which it is used, or None. See [Table.Chain].
	Via int32 `json:"via"`
	// Parent is None for the root. The top of a condition has the node that tests it.
	Parent int32 `json:"parent"`
	// Condition is the top of the node's condition, or None.
	Condition int32   `json:"condition"`
	Children  []int32 `json:"children,omitempty"`
	Role      Role    `json:"role"`
	// Type, Approximates, Label, Branch and With are as in the bundle's [Node].
	Type         string           `json:"type"`
	Approximates string           `json:"approximates,omitempty"`
	Label        string           `json:"label,omitempty"`
	Branch       string           `json:"branch,omitempty"`
	With         map[string]Value `json:"with,omitempty"`
}

// Chain returns the subtree nodes through which a node is used, outermost first.
func (t *Table) Chain(node int32) []int32 {
	var chain []int32
	for t.has(node) && t.Nodes[node].Via >= 0 && t.Nodes[node].Via < node {
		node = t.Nodes[node].Via
		chain = append(chain, node)
	}
	slices.Reverse(chain)
	return chain
}

// Order returns a selector's children in the hinted order that they have in that
// level's frame. A level's hints cannot change while any of its selectors runs.
func (t *Table) Order(selector int32, level *LevelFrame) []int32 {
	if !t.has(selector) {
		return nil
	}
	var order []int32
	for rank := range ranks {
		for _, child := range t.Nodes[selector].Children {
			if t.has(child) && level.Hint(t.Nodes[child].Branch).rank() == rank {
				order = append(order, child)
			}
		}
	}
	return order
}

func (t *Table) has(node int32) bool { return node >= 0 && int(node) < len(t.Nodes) }

// describe builds the table on first use, so that a game that is never watched does not pay for it.
func (t *tree) describe() *Table {
	t.described.Do(func() {
		t.table = &Table{Index: int(t.index), Tree: t.name, Nodes: make([]NodeInfo, len(t.nodes))}
		for _, below := range t.over {
			t.table.Over = append(t.table.Over, below.name)
		}
		for _, h := range t.exposed {
			t.table.Hints = append(t.table.Hints, h.name)
		}
		t.describeNode(&t.nodes[0], None, None)
	})
	return t.table
}

func (t *tree) describeNode(n *node, parent, via int32) {
	d := n.def
	info := &t.table.Nodes[n.index]
	*info = NodeInfo{
		ID: d.id, Tree: d.tree.name, Via: via, Parent: parent, Condition: None, Role: d.role,
		Type: d.typeName, Approximates: d.approximates, Label: d.label, Branch: d.branch, With: maps.Clone(d.with),
	}
	if n.condition != nil {
		info.Condition = n.condition.index
		t.describeNode(n.condition, n.index, via)
	}
	if n.op == opSubtree {
		via = n.index
	}
	for _, child := range n.children {
		info.Children = append(info.Children, child.index)
		t.describeNode(child, n.index, via)
	}
}
