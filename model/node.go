package model

import (
	"iter"
	"slices"

	"github.com/google/uuid"

	"hebt/nodelib"
)

// ID tells a node from every other in its tree, condition parts included.
type ID string

// NewID makes the id of a node that a designer adds.
func NewID() ID { return ID(uuid.NewString()) }

// Point is a distance on the canvas, in points at 100%.
type Point struct{ X, Y float32 }

// Node is a node of a tree, or a part of a condition.
type Node struct {
	ID        ID
	Type      string
	With      []nodelib.Setting
	Children  []*Node
	Condition *Node
	Loose     []*Node // condition parts that are not connected yet

	// Under a selector.
	Branch          string
	Weight, Success nodelib.Value

	Label, Note string
	Disabled    bool
	Foreign     string // what an importer kept, as YAML

	// Offset, if not nil, is where the designer put the node: from its parent's corner, or from the
	// canvas's origin for a node without one. Otherwise it is laid out automatically.
	Offset    *Point
	Collapsed bool

	// ClashingID is the id that the file gave, when an earlier node had it too; ID is then a derived one.
	ClashingID ID
	Origin     *nodelib.Origin
}

// NewNode makes a node of a type, with the values that such a node starts with.
func NewNode(d *nodelib.Descriptor) *Node {
	n := &Node{ID: NewID(), Type: d.Name}
	for _, p := range d.Params {
		if p.Initial.Given() {
			n.Set(p.Name, p.Initial)
		}
	}
	return n
}

// Get returns the value given for a parameter, which may be absent.
func (n *Node) Get(name string) nodelib.Value { return SettingOf(n.With, name) }

// Set gives a parameter a value, or takes it away with an absent one. It is for a node that is not in a
// tree yet, and for the copy that Tree.Update hands out.
func (n *Node) Set(name string, v nodelib.Value) { n.With = WithSetting(n.With, name, v) }

// SettingOf returns the value of that name, which may be absent.
func SettingOf(settings []nodelib.Setting, name string) nodelib.Value {
	for _, s := range settings {
		if s.Name == name {
			return s.Value
		}
	}
	return nodelib.Value{}
}

// WithSetting returns the settings with one changed, added or, for an absent value, removed.
func WithSetting(settings []nodelib.Setting, name string, v nodelib.Value) []nodelib.Setting {
	i := slices.IndexFunc(settings, func(s nodelib.Setting) bool { return s.Name == name })
	switch {
	case i < 0 && !v.Given():
		return settings
	case i < 0:
		return inserted(settings, len(settings), nodelib.Setting{Name: name, Value: v})
	case !v.Given():
		return removed(settings, i)
	}
	return replaced(settings, i, nodelib.Setting{Name: name, Value: v})
}

// SubtreeName returns the tree that a subtree node runs, or nothing for any other node.
func (n *Node) SubtreeName() string {
	if n.Type != nodelib.Subtree {
		return ""
	}
	return n.Get("tree").Text
}

// SendsHint reports whether the node is a send_hint or a hold_hint.
func (n *Node) SendsHint() bool { return n.Type == nodelib.SendHint || n.Type == nodelib.HoldHint }

// HintState returns the state that a hint node sends or looks for.
func (n *Node) HintState() string {
	if state := n.Get("state"); state.Given() {
		return state.Text
	}
	return nodelib.Positive
}

// All yields the node and everything beneath it, condition parts included, parents first.
func (n *Node) All() iter.Seq[*Node] {
	return func(yield func(*Node) bool) { n.walk(yield) }
}

func (n *Node) walk(yield func(*Node) bool) bool {
	return n == nil || yield(n) && n.Condition.walk(yield) && walkAll(n.Loose, yield) && walkAll(n.Children, yield)
}

func walkAll(nodes []*Node, yield func(*Node) bool) bool {
	for _, n := range nodes {
		if !n.walk(yield) {
			return false
		}
	}
	return true
}

// Duplicate copies the node and all beneath it, with new ids.
func (n *Node) Duplicate() *Node {
	return n.Map(func(c *Node) { c.ID, c.ClashingID = NewID(), "" })
}

// Map passes a copy of the node, and of each beneath it, to change, children first.
// What change leaves as it was stays shared. A nil node maps to nil.
func (n *Node) Map(change func(*Node)) *Node {
	if n == nil {
		return nil
	}
	c := *n
	c.Condition, c.Loose, c.Children = n.Condition.Map(change), mapAll(n.Loose, change), mapAll(n.Children, change)
	change(&c)
	if c.same(n) {
		return n
	}
	return &c
}

func mapAll(nodes []*Node, change func(*Node)) []*Node {
	mapped, shared := nodes, true
	for i, n := range nodes {
		if m := n.Map(change); m != n {
			if shared {
				mapped, shared = slices.Clone(nodes), false
			}
			mapped[i] = m
		}
	}
	return mapped
}

// same compares two nodes' own fields, and those beneath them by identity.
func (n *Node) same(o *Node) bool {
	sameOffset := n.Offset == o.Offset || n.Offset != nil && o.Offset != nil && *n.Offset == *o.Offset
	return n.ID == o.ID && n.Type == o.Type && n.Condition == o.Condition && n.Branch == o.Branch &&
		n.Weight == o.Weight && n.Success == o.Success && n.Label == o.Label && n.Note == o.Note &&
		n.Disabled == o.Disabled && n.Foreign == o.Foreign && sameOffset && n.Collapsed == o.Collapsed &&
		n.ClashingID == o.ClashingID && n.Origin == o.Origin &&
		slices.Equal(n.With, o.With) && slices.Equal(n.Children, o.Children) && slices.Equal(n.Loose, o.Loose)
}
