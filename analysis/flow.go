package analysis

import (
	"cmp"
	"maps"
	"slices"

	"hebt/model"
	"hebt/nodelib"
)

// flow is what follows from the results that a tree's nodes can give. It lasts until the tree or the flow of
// one of its subtrees changes.
type flow struct {
	tree     *model.Tree
	types    *types
	subtrees map[string]*flow // without one that is missing or closes a cycle
	judges   map[bool]*judge  // by whether they are stepwise
	problems []model.Problem
	asLevel  []model.Problem // those that a hint tree has only as a level of a stack
}

// checkFlows warns of nodes that never run or end too soon, and of hints that do not last or last for ever.
func (r *run) checkFlows() {
	flows, used := map[*model.Tree]*flow{}, map[*model.Tree]bool{}
	var flowOf func(*model.Tree) *flow
	flowOf = func(t *model.Tree) *flow {
		facts := r.facts[t]
		if len(facts.subtrees) == 0 && facts.flow != nil {
			return facts.flow
		}
		if f, begun := flows[t]; begun {
			return f
		}
		flows[t] = nil
		var subtrees map[string]*flow
		r.running(t, func(_ int, sub *model.Tree) {
			if subtrees == nil {
				subtrees = map[string]*flow{}
			}
			subtrees[sub.Name], used[sub] = flowOf(sub), true
		})
		if facts.flow == nil || !maps.Equal(facts.flow.subtrees, subtrees) {
			facts.flow = newFlow(t, r.types, subtrees)
			facts.flow.mendLevel()
		}
		flows[t] = facts.flow
		return facts.flow
	}
	var levels []*flow
	for _, t := range r.trees {
		f := flowOf(t)
		if r.problems = append(r.problems, f.problems...); len(f.asLevel) > 0 {
			levels = append(levels, f)
		}
	}
	for _, f := range levels {
		// A hint tree that only ever runs inside another does not end a level by ending.
		if !used[f.tree] || r.roles[f.tree.Name] != unused {
			r.problems = append(r.problems, f.asLevel...)
		}
	}
}

func newFlow(t *model.Tree, types *types, subtrees map[string]*flow) *flow {
	f := &flow{tree: t, types: types, subtrees: subtrees}
	if t.Root != nil {
		(&judge{subtrees: subtrees, stepwise: t.Pace == model.Stepwise, inspect: f.inspect}).of(t.Root)
		if t.IsHint() {
			f.checkLevel()
		}
	}
	return f
}

func (f *flow) judgeAt(stepwise bool) *judge {
	if f.judges == nil {
		f.judges = map[bool]*judge{}
	}
	if f.judges[stepwise] == nil {
		f.judges[stepwise] = &judge{subtrees: f.subtrees, stepwise: stepwise, known: map[*model.Node]outcomes{}}
	}
	return f.judges[stepwise]
}

// outcomesAt returns those of the tree as a subtree.
func (f *flow) outcomesAt(stepwise bool) outcomes {
	root := f.tree.Root
	if root == nil {
		return anything
	}
	return cmp.Or(f.judgeAt(stepwise).of(root), succeeds)
}

func (f *flow) at(problems *[]model.Problem, n *model.Node) site {
	return site{problems: problems, file: f.tree.Path, origin: n.Origin, node: n.ID}
}

func (f *flow) title(n *model.Node) string { return titleOf(n, f.types.Node(n.Type)) }

func (f *flow) inspect(n *model.Node, children []outcomes) {
	switch n.Type {
	case nodelib.Selector, reactiveSelector:
		f.checkBranches(n, children)
	case nodelib.Sequence, reactiveSequence:
		f.checkSteps(n, children)
	case nodelib.Parallel:
		f.checkParallel(n, children)
		f.checkConflicts(n)
	}
}

// checkBranches takes any name to be movable, since the game may send it. Branches of one name move together.
func (f *flow) checkBranches(selector *model.Node, children []outcomes) {
	var blockers map[string]*model.Node
	for i, n := range selector.Children {
		switch blocker := blockers[n.Branch]; {
		case children[i] == 0:
		case blocker != nil:
			f.at(&f.problems, n).warn("", unreachable, "%q never runs, because %q comes before it and cannot fail: "+
				"move it in front, give that one a condition, or give this branch a name of its own so that a hint can move it",
				f.title(n), f.title(blocker))
		case !children[i].has(fails):
			if blockers == nil {
				blockers = map[string]*model.Node{}
			}
			blockers[n.Branch] = n
		}
	}
}

func (f *flow) checkSteps(sequence *model.Node, children []outcomes) {
	endless := slices.Index(children, keepsRunning)
	for i := endless + 1; endless >= 0 && i < len(children); i++ {
		if n := sequence.Children[i]; children[i] != 0 {
			f.at(&f.problems, n).warn("", unreachable, "%q never runs, because %q comes before it and never ends: "+
				"move it in front, or put both under a Parallel", f.title(n), f.title(sequence.Children[endless]))
			return
		}
	}
}

func (f *flow) checkParallel(parallel *model.Node, children []outcomes) {
	if t := tallyOf(parallel, children); t.successes != 1 || t.able(keepsRunning) == 0 {
		return
	}
	for i, n := range parallel.Children {
		if n.Type == nodelib.Check && children[i] != 0 {
			p := f.at(&f.problems, n).warn("type", checkInParallel, "%q succeeds at once when its condition is true, which ends %q and stops "+
				"the nodes beside it: make it an Assert, which lets them run for as long as the condition is true", f.title(n), f.title(parallel))
			fixNode(p, "Make it an Assert", func(n *model.Node) { n.Type = nodelib.Assert })
		}
	}
}
