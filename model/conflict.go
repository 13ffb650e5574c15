package model

import (
	"slices"

	"hebt/nodelib"
)

// Side is one of the two versions that a merge joined.
type Side uint8

// The sides: the version that was merged into, and the one that was merged in.
const (
	Ours Side = iota
	Theirs
)

// Other returns the opposite side.
func (s Side) Other() Side { return Theirs - s }

// Conflict is what a merge could not decide. Until it is settled the tree holds the nodes of both sides,
// and our value or place where there is room for only one.
type Conflict struct {
	Node         ID     // empty if it is about the tree itself; the node may since have been deleted
	About        string // such as: both sides changed "seconds" of "Wait"
	Ours, Theirs Choice
	Origin       *nodelib.Origin
}

// String tells the conflict and both of its sides.
func (c Conflict) String() string {
	return "merge conflict: " + c.About + " (ours: " + c.Ours.Words + "; theirs: " + c.Theirs.Words + ")"
}

// Choice is one side of a conflict.
type Choice struct {
	Words string      // what that side did, such as: set it to 3
	Steps []Amendment // what settling for it does to the tree
}

// Choice returns one of its sides.
func (c Conflict) Choice(side Side) Choice {
	if side == Ours {
		return c.Ours
	}
	return c.Theirs
}

// AmendmentKind says what an amendment does.
type AmendmentKind string

// The kinds of amendment, as files spell them.
const (
	AmendSet     AmendmentKind = "set"     // gives Key of Node, or of the tree, the Value
	AmendDeclare AmendmentKind = "declare" // makes Param the tree's parameter called Key, or removes that for none
	AmendMove    AmendmentKind = "move"    // puts Node in the Slot of Parent, after the first of Nodes that is there
	AmendOrder   AmendmentKind = "order"   // puts the children of Node in the order of Nodes
	AmendDelete  AmendmentKind = "delete"  // deletes Node with all beneath it
)

// Amendment is one edit, in a form that a file can hold.
type Amendment struct {
	Kind   AmendmentKind
	Node   ID
	Key    string
	Value  nodelib.Value
	Param  *nodelib.Param
	Parent ID
	Slot   Slot
	Nodes  []ID
}

// Settle decides Conflicts[index] for a side, and takes it off the list. Conflicts may be settled in any order.
func (t *Tree) Settle(index int, side Side) *Tree {
	if index < 0 || index >= len(t.Conflicts) {
		return t
	}
	settled := t.Apply(t.Conflicts[index].Choice(side).Steps).Copy()
	settled.Conflicts = slices.Concat(t.Conflicts[:index], t.Conflicts[index+1:])
	return settled
}

// Apply takes steps in turn. One that is about a node that is gone does nothing.
func (t *Tree) Apply(steps []Amendment) *Tree {
	for _, s := range steps {
		switch s.Kind {
		case AmendSet:
			t = t.withField(s.Node, s.Key, s.Value)
		case AmendDeclare:
			t = t.withDeclared(s.Key, s.Param)
		case AmendMove:
			t = t.Move(t.placeAfter(s), s.Node)
		case AmendOrder:
			t = t.Update(s.Node, func(n *Node) { n.Children = inOrder(n.Children, s.Nodes) })
		case AmendDelete:
			t = t.Remove(s.Node)
		}
	}
	return t
}

func (t *Tree) placeAfter(s Amendment) Place {
	for _, id := range s.Nodes {
		if at := t.Find(id); at.Node != nil && at.Place.Parent == s.Parent && at.Place.Slot == s.Slot {
			return Place{s.Parent, s.Slot, at.Place.Index + 1}
		}
	}
	return Place{s.Parent, s.Slot, 0}
}

// inOrder rearranges the nodes that the order names. Any other stays where it is.
func inOrder(nodes []*Node, order []ID) []*Node {
	rank := make(map[ID]int, len(order))
	for i, id := range order {
		rank[id] = i + 1
	}
	named := slices.DeleteFunc(slices.Clone(nodes), func(n *Node) bool { return rank[n.ID] == 0 })
	slices.SortStableFunc(named, func(a, b *Node) int { return rank[a.ID] - rank[b.ID] })
	result := slices.Clone(nodes)
	for i, n := range nodes {
		if rank[n.ID] > 0 {
			result[i], named = named[0], named[1:]
		}
	}
	return result
}

func (t *Tree) withDeclared(name string, p *nodelib.Param) *Tree {
	c := t.Copy()
	switch i := slices.IndexFunc(t.Params, func(p nodelib.Param) bool { return p.Name == name }); {
	case p != nil && i >= 0:
		c.Params = replaced(t.Params, i, *p)
	case p != nil:
		c.Params = inserted(t.Params, len(t.Params), *p)
	case i >= 0:
		c.Params = removed(t.Params, i)
	}
	return c
}
