package model

import (
	"reflect"
	"slices"
)

// RunsLike reports whether two trees differ in nothing but layout, notes and loose nodes, so that a
// scenario need not be run again.
func (t *Tree) RunsLike(other *Tree) bool {
	return t == other || t.Path == other.Path && t.Name == other.Name && t.Pace == other.Pace && slices.Equal(t.Over, other.Over) &&
		reflect.DeepEqual(t.Params, other.Params) && t.Root.runsLike(other.Root)
}

func (n *Node) runsLike(other *Node) bool {
	if n == other || n == nil || other == nil {
		return n == other
	}
	return n.ID == other.ID && n.Type == other.Type && n.Branch == other.Branch && n.Weight == other.Weight && n.Success == other.Success &&
		n.Label == other.Label && n.Disabled == other.Disabled && slices.Equal(n.With, other.With) &&
		n.Condition.runsLike(other.Condition) && slices.EqualFunc(n.Children, other.Children, (*Node).runsLike)
}
