package model

import (
	"iter"
	"sync/atomic"

	"hebt/nodelib"
)

// The paces at which sequences and selectors go on to their next child. An empty pace is eager.
const (
	Eager    = "eager"
	Stepwise = "stepwise"
)

// Tree is a base tree or, if it is over others, a hint tree.
type Tree struct {
	Path    string
	Name    string
	Over    []string
	Pace    string
	Doc     string
	Params  []nodelib.Param
	For     []string
	Root    *Node   // nil until it has one
	Loose   []*Node // on the canvas, but not connected yet
	TopDown bool    // drawn from the top, not from the left
	Foreign string  // what an importer kept, as YAML
	Origin  *nodelib.Origin

	// Conflicts are what a merge left to be settled.
	Conflicts []Conflict

	// Derived on first use.
	index   atomic.Pointer[map[ID]Located]
	summary atomic.Pointer[summary]
}

// File implements Document.
func (t *Tree) File() string { return t.Path }

// IsHint reports whether it is a hint tree.
func (t *Tree) IsHint() bool { return len(t.Over) > 0 }

// Copy returns a tree whose own fields the caller may set before sharing it.
func (t *Tree) Copy() *Tree {
	return &Tree{Path: t.Path, Name: t.Name, Over: t.Over, Pace: t.Pace, Doc: t.Doc, Params: t.Params, For: t.For,
		Root: t.Root, Loose: t.Loose, TopDown: t.TopDown, Foreign: t.Foreign, Origin: t.Origin, Conflicts: t.Conflicts}
}

// All yields every node and condition part, the loose ones too, parents first.
func (t *Tree) All() iter.Seq[*Node] {
	return func(yield func(*Node) bool) { _ = t.Root.walk(yield) && walkAll(t.Loose, yield) }
}

// Slot is one of the ways in which a node can be held.
type Slot uint8

// The slots. A tree and a node's condition are alike: each has one root, and loose nodes beside it.
const (
	AsChild Slot = iota
	AsRoot       // the tree's root or, with a Parent, that node's condition
	AsLoose      // loose in the tree or, with a Parent, in that node's condition
)

// Place is where a node is, or is to go.
type Place struct {
	Parent ID
	Slot   Slot
	Index  int
}

// Last is an index past the end of any list.
const Last = nodelib.Many

// Located is a node with its place.
type Located struct {
	Node  *Node
	Place Place
	// Owner is the node to whose condition this part belongs, or empty for a node of the tree itself.
	Owner ID
}

// InCondition reports whether the node is part of a condition.
func (l Located) InCondition() bool { return l.Owner != "" }

// Find returns the node with that id and its place. Its Node is nil if there is none.
func (t *Tree) Find(id ID) Located {
	index := t.index.Load()
	if index == nil {
		built := make(map[ID]Located, t.Size())
		indexScope(built, "", t.Root, t.Loose)
		index = &built
		t.index.Store(index)
	}
	return (*index)[id]
}

// Node returns the node with that id, or nil.
func (t *Tree) Node(id ID) *Node { return t.Find(id).Node }

func indexScope(index map[ID]Located, owner ID, root *Node, loose []*Node) {
	if root != nil {
		indexNode(index, Located{root, Place{owner, AsRoot, 0}, owner})
	}
	for i, n := range loose {
		indexNode(index, Located{n, Place{owner, AsLoose, i}, owner})
	}
}

func indexNode(index map[ID]Located, at Located) {
	n := at.Node
	index[n.ID] = at
	indexScope(index, n.ID, n.Condition, n.Loose)
	for i, child := range n.Children {
		indexNode(index, Located{child, Place{n.ID, AsChild, i}, at.Owner})
	}
}

// Scope returns what one canvas shows: the tree's root and loose nodes or, given an owner,
// those of that node's condition.
func (t *Tree) Scope(owner ID) (root *Node, loose []*Node) {
	if owner == "" {
		return t.Root, t.Loose
	}
	if n := t.Node(owner); n != nil {
		return n.Condition, n.Loose
	}
	return nil, nil
}

// Contains reports whether a node is the ancestor or lies beneath it.
func (t *Tree) Contains(ancestor, id ID) bool {
	for ; id != ""; id = t.Find(id).Place.Parent {
		if id == ancestor {
			return true
		}
	}
	return false
}

// IsLoose reports whether a node is cut off from the root, and so never runs.
func (t *Tree) IsLoose(id ID) bool {
	for id != "" {
		place := t.Find(id).Place
		if place.Slot == AsLoose {
			return true
		}
		id = place.Parent
	}
	return false
}

// Topmost returns those of the nodes that lie beneath no other of them, in the tree's order.
func (t *Tree) Topmost(ids []ID) []ID {
	chosen := make(map[ID]bool, len(ids))
	for _, id := range ids {
		chosen[id] = true
	}
	var top []ID
	for n := range t.All() {
		if !chosen[n.ID] {
			continue
		}
		above := t.Find(n.ID).Place.Parent
		for above != "" && !chosen[above] {
			above = t.Find(above).Place.Parent
		}
		if above == "" {
			top = append(top, n.ID)
		}
	}
	return top
}
