package analysis

import (
	"slices"

	"hebt/model"
	"hebt/nodelib"
)

// mendLevel offers to turn Send hints into Hold hints, if trying that leaves the tree with less to warn of.
// All are turned together, since one that is left ends the parallel of the others.
func (f *flow) mendLevel() {
	var ids []model.ID
	for _, p := range f.asLevel {
		if n := f.tree.Node(p.Node); n != nil && n.Type == nodelib.SendHint {
			ids = append(ids, p.Node)
		}
	}
	if len(ids) == 0 {
		return
	}
	mended := holding(f.tree, ids)
	trial := newFlow(mended, f.types, f.subtrees)
	if len(trial.problems) > len(f.problems) {
		return
	}
	left := map[model.ID]bool{}
	for _, p := range trial.asLevel {
		left[p.Node] = true
	}
	label := "Make it a Hold hint"
	if len(ids) > 1 {
		label = "Make them Hold hints"
	}
	for i := range f.asLevel {
		p := &f.asLevel[i]
		hold := mended.Node(p.Node)
		if hold != nil && hold.Type == nodelib.HoldHint && !left[p.Node] && (p.Code != hintStuck || hasCondition(hold)) &&
			len(trial.asLevel) < len(f.asLevel) && trial.outcomesAt(mended.Pace == model.Stepwise).has(keepsRunning) {
			fixTree(p, label, func(t *model.Tree) *model.Tree { return holding(t, ids) })
		}
	}
}

// holding replaces, for each sender, the largest part of the tree around it that says no more than when to send what.
func holding(t *model.Tree, senders []model.ID) *model.Tree {
	parts, tried := map[model.ID]*model.Node{}, map[model.ID][]*model.Node{}
	for _, id := range senders {
		var top *model.Node
		for at := t.Find(id); at.Node != nil; at = t.Find(at.Place.Parent) {
			holds, ok := tried[at.Node.ID]
			if !ok {
				holds = holdsFor(at.Node)
				tried[at.Node.ID] = holds
			}
			// What never ends may stand only where nothing waits behind it.
			parent := t.Node(at.Place.Parent)
			if holds != nil && (parent == nil || parent.Type == nodelib.Parallel || at.Place.Index == len(parent.Children)-1) {
				top = at.Node
			}
		}
		if top != nil && parts[top.ID] == nil {
			parts[top.ID] = inPlaceOf(top, tried[top.ID])
		}
	}
	return t.Map(func(n *model.Node) {
		if part := parts[n.ID]; part != nil {
			*n = *part
		}
	})
}

func inPlaceOf(old *model.Node, holds []*model.Node) *model.Node {
	n := *holds[0]
	if len(holds) > 1 || old.Type == nodelib.Parallel {
		n = model.Node{ID: old.ID, Type: nodelib.Parallel, Children: holds, Label: old.Label, Origin: old.Origin}
	} else if n.Label == "" {
		n.Label = old.Label
	}
	n.Branch, n.Weight, n.Success, n.Offset = old.Branch, old.Weight, old.Success, old.Offset
	return &n
}

// holdsFor returns the Hold hints that say what a node means to, or none if that is not plain.
func holdsFor(n *model.Node) (holds []*model.Node) {
	if r, ok := ruleOf(n); ok {
		return r.holds(nil)
	}
	if !isDispensable(n) {
		return nil
	}
	switch n.Type {
	case nodelib.Parallel, loop, forever, ignoreFailure:
		if n.Type == loop && countIn(n, "times", 0) != 0 {
			return nil
		}
		for _, child := range n.Children {
			more := holdsFor(child)
			if more == nil {
				return nil
			}
			holds = append(holds, more...)
		}
	case nodelib.Selector, reactiveSelector:
		var unless []*model.Node
		for i, child := range n.Children {
			r, ok := ruleOf(child)
			if !ok || child.Branch != "" || len(r.guards) == 0 && i < len(n.Children)-1 {
				return nil
			}
			holds = append(holds, r.holds(unless)...)
			unless = append(unless, &model.Node{Type: nodelib.Not, Children: []*model.Node{allOf(r.guards)}})
		}
	}
	return holds
}

// isDispensable reports whether nothing that the designer wrote would be lost or run differently if a node
// gave way to its senders.
func isDispensable(n *model.Node) bool {
	return !n.Disabled && (n.SendsHint() || n.Note == "" && n.Foreign == "" && len(n.Loose) == 0 && !conditionUses(n, nodelib.Chance))
}

// rule is some senders that all run when some conditions are all true.
type rule struct{ guards, senders []*model.Node }

func ruleOf(n *model.Node) (r rule, ok bool) {
	if !isDispensable(n) {
		return r, false
	}
	switch n.Type {
	case nodelib.SendHint, nodelib.HoldHint:
		return rule{senders: []*model.Node{n}}, true
	case succeed:
		return r, true
	case nodelib.Check, waitUntil, ifNode, while:
		if !hasCondition(n) {
			return r, false
		}
		r.guards = []*model.Node{n.Condition}
	case nodelib.Sequence, reactiveSequence, nodelib.Parallel:
	default:
		return r, false
	}
	for _, child := range n.Children {
		inner, ok := ruleOf(child)
		if !ok || len(inner.guards) > 0 && (len(r.senders) > 0 || n.Type == nodelib.Parallel && child.Type != nodelib.Check) {
			return r, false
		}
		r.guards, r.senders = append(r.guards, inner.guards...), append(r.senders, inner.senders...)
	}
	return r, true
}

func (r rule) holds(also []*model.Node) (holds []*model.Node) {
	for _, sender := range r.senders {
		hold, guards := *sender, slices.Concat(also, r.guards)
		hold.Type, hold.Offset, hold.Branch, hold.Weight, hold.Success = nodelib.HoldHint, nil, "", nodelib.Value{}, nodelib.Value{}
		if len(guards) > 0 {
			if hold.Condition != nil {
				guards = append(guards, hold.Condition)
			}
			hold.Condition = allOf(guards).Duplicate()
		}
		holds = append(holds, &hold)
	}
	return holds
}

func allOf(conditions []*model.Node) *model.Node {
	if len(conditions) == 1 {
		return conditions[0]
	}
	return &model.Node{Type: nodelib.And, Children: conditions}
}
