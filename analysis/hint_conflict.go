package analysis

import (
	"slices"

	"hebt/model"
	"hebt/nodelib"
)

// voice is a sender that is ticked whenever a child of a parallel is. At is the sender, or the subtree node
// that brings it.
type voice struct{ sender, at *model.Node }

// checkConflicts finds senders of which one always silences the other. A Hold hint with a condition that stands
// before another is no conflict: that is how one rule is put above the next.
func (f *flow) checkConflicts(parallel *model.Node) {
	var sure map[channel]voice // the first without a condition, a Hold hint rather than a Send hint
	for _, child := range parallel.Children {
		budget := 1000 // Subtrees can multiply.
		voices := f.voices(child, nil, &budget)
		for _, v := range voices {
			first, ok := sure[channelOf(v.sender)]
			if !ok || stateOf(first.sender) == stateOf(v.sender) || first.sender.Type == nodelib.SendHint && hasCondition(v.sender) ||
				slices.ContainsFunc(f.problems, func(p model.Problem) bool { return p.Node == v.at.ID && p.Code == hintConflict }) {
				continue
			}
			winner := v.sender
			if first.sender.Type == nodelib.HoldHint {
				winner = first.sender
			}
			f.at(&f.problems, v.at).warn("with.state", hintConflict, "%q sends %q as both %s and %s, and %s always wins: remove one, "+
				"or make both a Hold hint and give the first a condition",
				f.title(parallel), hintOf(v.sender), first.sender.HintState(), v.sender.HintState(), winner.HintState())
		}
		for _, v := range voices {
			if first, ok := sure[channelOf(v.sender)]; !hasCondition(v.sender) && (!ok || first.sender.Type == nodelib.SendHint) {
				if sure == nil {
					sure = map[channel]voice{}
				}
				sure[channelOf(v.sender)] = v
			}
		}
	}
}

func (f *flow) voices(n, via *model.Node, budget *int) (found []voice) {
	if *budget--; n == nil || n.Disabled || *budget < 0 {
		return nil
	}
	at := via
	if at == nil {
		at = n
	}
	switch n.Type {
	case nodelib.SendHint, nodelib.HoldHint:
		if hintOf(n) != "" && stateOf(n) != anyState {
			return []voice{{n, at}}
		}
	case nodelib.Subtree:
		if sub := f.subtrees[n.SubtreeName()]; sub != nil {
			return sub.voices(sub.tree.Root, at, budget)
		}
	case nodelib.Sequence:
		if slices.ContainsFunc(n.Children, func(c *model.Node) bool { return c.Type != nodelib.SendHint }) && len(n.Children) > 1 {
			return nil
		}
		fallthrough
	case nodelib.Parallel, loop, forever, ignoreFailure, uninterruptible:
		for _, child := range n.Children {
			found = append(found, f.voices(child, via, budget)...)
		}
	}
	return found
}
