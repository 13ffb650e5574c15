package analysis

import (
	"hebt/model"
	"hebt/nodelib"
)

// states is a set of the states of a hint.
type states uint8

const (
	positive states = 1 << iota
	neutral
	negative
	anyState = positive | neutral | negative
)

// stateNamed returns every state for a text that is none, such as a $name.
func stateNamed(text string) states {
	switch text {
	case nodelib.Positive:
		return positive
	case nodelib.Neutral:
		return neutral
	case nodelib.Negative:
		return negative
	}
	return anyState
}

func stateOf(n *model.Node) states { return stateNamed(n.HintState()) }

func hintOf(n *model.Node) string { return nameIn(n.Get("name")) }

// channel is what a level keeps one state for.
type channel struct{ hint, to string }

func channelOf(n *model.Node) channel { return channel{hintOf(n), nameIn(n.Get("to"))} }

func hasCondition(n *model.Node) bool { return n.Condition != nil && !n.Condition.IsAbsent() }

// conditionUses reports whether a node's condition has a part of that type.
func conditionUses(n *model.Node, partType string) bool {
	for part := range n.Condition.All() {
		if part.Type == partType {
			return true
		}
	}
	return false
}
