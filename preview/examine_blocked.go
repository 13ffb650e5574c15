package preview

import (
	"fmt"
	"slices"

	"hebt/engine"
	"hebt/model"
	"hebt/nodelib"
)

// blockWatch finds the positive branches that fail a condition, before doing anything, whenever they are tried.
type blockWatch struct {
	tables   []*engine.Table
	open     map[int][]attempt // by agent
	branches map[site]*branchRecord
	order    []site
}

// attempt is one run of a positive branch that has not got anywhere yet.
type attempt struct {
	site
	busy bool // a leaf in it has returned running
}

type branchRecord struct {
	sender, agent string
	tick          int64
	failures      int
	guard         int32 // the node whose condition failed first
	cleared       bool  // an attempt got past, failed for another reason, took a chance or heeded the hint
}

func newBlockWatch(tables []*engine.Table) blockWatch {
	return blockWatch{tables: tables, open: map[int][]attempt{}, branches: map[site]*branchRecord{}}
}

func (w *blockWatch) see(f *engine.Frame) {
	open, trail := w.open[f.Agent], failureTrail{engine.None, engine.None, engine.None}
	for _, e := range f.Events {
		if e.Kind == engine.EventHalt {
			open = slices.DeleteFunc(open, func(a attempt) bool { return a.site == site{int(e.Table), e.Node} })
		}
		info, level := subjectOf(w.tables, f, e)
		if info == nil {
			continue
		}
		trail.follow(e, info)
		if e.Kind == engine.EventStart && info.Branch != "" && level.Hint(info.Branch) == engine.Positive && w.begin(f, e, info, level) {
			open = append(open, attempt{site: site{int(e.Table), e.Node}})
		}
		for i := len(open) - 1; i >= 0; i-- {
			if w.settles(&open[i], e, info, trail.guard) {
				open = slices.Delete(open, i, i+1)
			}
		}
	}
	for _, a := range open {
		w.branches[a.site].cleared = w.branches[a.site].cleared || a.busy
	}
	w.open[f.Agent] = slices.DeleteFunc(open, func(a attempt) bool { return w.branches[a.site].cleared })
}

// begin reports whether a positive branch is worth following.
func (w *blockWatch) begin(f *engine.Frame, e engine.Event, info *engine.NodeInfo, level *engine.LevelFrame) bool {
	at := site{int(e.Table), e.Node}
	if !isSelector(infoAt(w.tables, at.table, info.Parent)) {
		return false
	}
	if w.branches[at] == nil {
		hint := level.Hints[slices.IndexFunc(level.Hints, func(h engine.Hint) bool { return h.Name == info.Branch })]
		w.branches[at], w.order = &branchRecord{sender: Sender(hint), agent: f.Name, tick: f.Tick}, append(w.order, at)
	}
	return !w.branches[at].cleared
}

// settles reports whether an event decides an attempt.
func (w *blockWatch) settles(a *attempt, e engine.Event, info *engine.NodeInfo, guard int32) bool {
	if int(e.Table) != a.table || !isWithin(w.tables[a.table], e.Node, a.node) {
		return false
	}
	record := w.branches[a.site]
	switch {
	case e.Kind == engine.EventAction && e.Status != engine.Running,
		e.Kind == engine.EventCondition && info.Type == nodelib.Chance,
		e.Kind == engine.EventCondition && info.Type == nodelib.Hint && info.With["name"].Text() == w.tables[a.table].Nodes[a.node].Branch:
		record.cleared = true
		return true
	case e.Kind != engine.EventResult:
	case e.Status == engine.Running:
		a.busy = a.busy || len(info.Children) == 0
	case e.Node == a.node:
		record.cleared = record.cleared || guard == engine.None
		if record.failures++; record.failures == 1 {
			record.guard = guard
		}
		return true
	}
	return false
}

// isWithin ends on any table, since a parent comes before its children.
func isWithin(t *engine.Table, node, ancestor int32) bool {
	for node > ancestor && t.Nodes[node].Parent < node {
		node = t.Nodes[node].Parent
	}
	return node == ancestor
}

// failureTrail follows a failure up a tree from the false condition that began it. Each field is a node, or None.
type failureTrail struct {
	tested int32 // the part of a condition that has just been false
	heir   int32 // the parent of the node that has just failed
	guard  int32 // the node whose condition is the reason for the latest result
}

func (t *failureTrail) follow(e engine.Event, info *engine.NodeInfo) {
	switch {
	case e.Kind == engine.EventCondition && e.Status == engine.Failure:
		t.tested = e.Node
	case e.Kind != engine.EventResult:
	case e.Status == engine.Failure && t.tested != engine.None && t.tested == info.Condition:
		*t = failureTrail{engine.None, info.Parent, e.Node}
	case e.Status == engine.Failure && t.heir == e.Node:
		*t = failureTrail{engine.None, info.Parent, t.guard}
	default:
		*t = failureTrail{engine.None, engine.None, engine.None}
	}
}

func (w *blockWatch) warnings(p *model.Project) (warnings []model.Problem) {
	for _, at := range w.order {
		record, info := w.branches[at], infoAt(w.tables, at.table, at.node)
		if record.cleared || record.failures == 0 {
			continue
		}
		tree, branch := writtenAs(p, info)
		guardTree, guard := writtenAs(p, infoAt(w.tables, at.table, record.guard))
		if branch == nil || guard == nil || guard.Condition == nil || readsHint(guard.Condition, info.Branch) {
			continue
		}
		words := "or " + model.ConditionWords(p.Catalog(), hintTest(info.Branch))
		warning := warningAt(tree, branch, "hint-blocked",
			"%s makes %q positive for %s at tick %d, so this branch is tried first, but it always fails its condition (%s): if the hint should overrule that, add %q to the condition",
			record.sender, info.Branch, record.agent, record.tick, model.ConditionWords(p.Catalog(), guard.Condition), words)
		warning.Fix = &model.Fix{Label: fmt.Sprintf("Add %q", words), Apply: orHint(guardTree.Path, guard.ID, info.Branch)}
		warnings = append(warnings, warning)
	}
	return warnings
}

// readsHint tells that the designer has decided already how far the hint overrules a condition.
func readsHint(condition *model.Node, name string) bool {
	for part := range condition.All() {
		if part.Type == nodelib.Hint && part.Get("name").Text == name {
			return true
		}
	}
	return false
}

func hintTest(name string) *model.Node {
	n := &model.Node{ID: model.NewID(), Type: nodelib.Hint}
	n.Set("name", nodelib.Text(name))
	return n
}

func orHint(file string, guard model.ID, name string) func(*model.Project) *model.Project {
	widen := func(n *model.Node) {
		switch {
		case n.Condition == nil || readsHint(n.Condition, name):
		case n.Condition.Type == nodelib.Or:
			either := *n.Condition
			either.Children = append(slices.Clone(either.Children), hintTest(name))
			n.Condition = &either
		default:
			n.Condition = &model.Node{ID: model.NewID(), Type: nodelib.Or, Children: []*model.Node{n.Condition, hintTest(name)}}
		}
	}
	return func(p *model.Project) *model.Project {
		return p.EditTree(file, func(t *model.Tree) *model.Tree { return t.Update(guard, widen) })
	}
}
