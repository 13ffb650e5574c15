package engine

import "slices"

// exits are the steps that follow a node's results.
//
// Words are written on the way out, and only for Running, so a branch that ends
// within a tick writes nothing. Nor does a leaf that merely goes on running.
type exits struct {
	success, failure, fault *step
	running                 *step // writes the words of the nodes above
	still                   *step // for a node that was running already, when those words are right
}

// router lays the routes of one tree, backwards from their ends. A type of
// node that it does not know is left to tick, and its children get routes of their own.
type router struct {
	stepwise bool
	ends     exits
}

func layRoutes(t *tree) {
	exit := func(s Status) *step { return &step{kind: stepExit, status: s} }
	running := exit(Running)
	ro := router{t.stepwise, exits{exit(Success), exit(Failure), exit(Error), running, running}}
	t.route = ro.node(&t.nodes[0], ro.ends)
}

func (ro *router) node(n *node, to exits) entries {
	if n.dynamic {
		return ro.leftToTick(n, to)
	}
	switch n.op {
	case opAction:
		return to.leaf(stepAct, n)
	case opSequence, opSelector:
		if !n.hinted {
			return ro.series(n, to)
		} else if !ro.stepwise {
			return ro.hintedSelector(n, to)
		}
	case opParallel:
		if n.isGuarded() {
			return ro.guarded(n, to)
		}
	case opLoop, opUntilSuccess, opForever:
		if n.op == opForever || n.values[0].number <= 0 {
			return ro.endless(n, to)
		}
	case opWhile:
		return n.behindCondition(ro.endless(n, to), to.success, to.fault)
	case opIf:
		return n.behindCondition(ro.node(n.children[0], to), to.failure, to.fault)
	case opInvert:
		to.success, to.failure = to.failure, to.success
		return ro.node(n.children[0], to)
	case opIgnoreFailure:
		to.failure = to.success
		return ro.node(n.children[0], to)
	case opForceFailure:
		to.success = to.failure
		return ro.node(n.children[0], to)
	case opSubtree:
		return ro.node(n.children[0], to)
	case opCheck:
		test := asking(n.condition, to.success, to.failure, to.fault)
		return entries{test, test}
	case opAssert:
		return entries{asking(n.condition, to.running, to.failure, to.fault), asking(n.condition, to.still, to.failure, to.fault)}
	case opWaitUntil:
		return entries{asking(n.condition, to.success, to.running, to.fault), asking(n.condition, to.success, to.still, to.fault)}
	case opHoldHint:
		if n.condition == nil {
			return entries{to.leaf(stepTick, n).start, to.still}
		}
	}
	return ro.leftToTick(n, to)
}

func (ro *router) leftToTick(n *node, to exits) entries {
	for _, child := range n.children {
		if route := ro.node(child, ro.ends); route.start.kind != stepTick || route.start.node != child {
			child.route = &route
		}
	}
	return to.leaf(stepTick, n)
}

func (to exits) leaf(kind stepKind, n *node) entries {
	start := step{kind: kind, fresh: true, node: n, target: n.target}
	start.next = [...]*step{Running: to.running, Success: to.success, Failure: to.failure, Error: to.fault}
	resume := start
	resume.fresh, resume.next[Running] = false, to.still
	return entries{&start, &resume}
}

// branchTable returns the step that resumes a sequence or a selector, with a table to fill in.
func (n *node) branchTable() *step {
	return &step{kind: stepBranch, target: n.slot, value: indexMask<<1 | childRunning, table: make([]*step, 2*len(n.children))}
}

func (ro *router) series(n *node, to exits) entries {
	branch, inner := n.branchTable(), to
	goOn := &inner.success
	if n.op == opSelector {
		goOn = &inner.failure
	}
	for i, child := range slices.Backward(n.children) {
		word := int64(i) << 1
		inner.running = writing(n.slot, word|childRunning, to.running)
		route := ro.node(child, inner)
		branch.table[word], branch.table[word|childRunning] = route.start, route.resume
		if *goOn = route.start; ro.stepwise {
			*goOn = writing(n.slot, word, to.running)
		}
	}
	return entries{branch.table[0], branch}
}

func (ro *router) hintedSelector(n *node, to exits) entries {
	branch := n.branchTable()
	first := step{kind: stepChoose, fresh: true, node: n, target: n.slot, table: branch.table}
	first.next[Failure] = to.failure
	next := first
	next.fresh, to.failure = false, &next
	for i, child := range n.children {
		route := ro.node(child, to)
		branch.table[i<<1], branch.table[i<<1|childRunning] = route.start, route.resume
	}
	return entries{&first, branch}
}

// endless runs a decorator's child again and again, with no count to keep.
func (ro *router) endless(n *node, to exits) entries {
	again := writing(n.slot, 0, to.running)
	to.running = writing(n.slot, childRunning, to.running)
	if n.op != opUntilSuccess {
		to.success = again
	}
	if n.op == opUntilSuccess || n.op == opForever {
		to.failure = again
	}
	child := ro.node(n.children[0], to)
	return entries{child.start, &step{kind: stepBranch, target: n.slot, value: childRunning, table: []*step{child.start, child.resume}}}
}

func (n *node) behindCondition(then entries, otherwise, fault *step) entries {
	return entries{
		asking(n.condition, then.start, otherwise, fault),
		asking(n.condition, then.resume, stopping(n, otherwise), stopping(n, fault)),
	}
}

// isGuarded reports whether a parallel ends with its first child to end, and only the last can succeed.
// All its children are then running for as long as it is, and one word has their bits.
func (n *node) isGuarded() bool {
	guards := n.children[:len(n.children)-1]
	return n.values[0].number == 1 && n.values[1].number == 1 && len(n.children) < 64 &&
		!slices.ContainsFunc(guards, func(guard *node) bool { return guard.op != opAssert && guard.op != opHoldHint })
}

func (ro *router) guarded(n *node, to exits) entries {
	last, all := len(n.children)-1, int64(1)<<len(n.children)-1
	var haltable int64 // halting an assert does nothing
	for i, child := range n.children {
		if child.op != opAssert {
			haltable |= 1 << i
		}
	}
	// halting leads to the parallel's own exits, past a halt of those children.
	halting := func(children int64, running *step) exits {
		via := func(then *step) *step {
			if children&haltable == 0 {
				return then
			}
			return writing(n.slot+1, children&haltable, stopping(n, then))
		}
		return exits{via(to.success), via(to.failure), via(to.fault), running, running}
	}
	inner := halting(all>>1, writing(n.slot, 0, writing(n.slot+1, all, to.running)))
	inner.still = to.still
	route := ro.node(n.children[last], inner)
	for i, guard := range slices.Backward(n.children[:last]) {
		route.start = ro.node(guard, halting(1<<i-1, route.start)).start
		route.resume = ro.node(guard, halting(all&^(1<<i), route.resume)).resume
	}
	return route
}

// asking returns the first step of a condition.
func asking(n *node, yes, no, fault *step) *step {
	switch n.op {
	case opAnd:
		for _, child := range slices.Backward(n.children) {
			yes = asking(child, yes, no, fault)
		}
		return yes
	case opOr:
		for _, child := range slices.Backward(n.children) {
			no = asking(child, yes, no, fault)
		}
		return no
	case opNot:
		return asking(n.children[0], no, yes, fault)
	}
	s := &step{kind: stepTest, node: n, target: n.target, next: [...]*step{Success: yes, Failure: no, Error: fault}}
	if n.op == opCondition && !n.dynamic {
		s.kind = stepAsk
	} else if n.op == opHint && !n.dynamic {
		s.kind, s.value = stepHint, int64(n.values[0].number)
	}
	return s
}

// maxWrites keeps the routes of a deep tree in proportion to its size.
const maxWrites = 12

// writing returns a step that writes a word and goes on as then does.
func writing(slot int32, value int64, then *step) *step {
	s := step{kind: stepWrite, next: [Error + 1]*step{Success: then}}
	if (then.kind == stepWrite || then.kind == stepExit) && len(then.writes) < maxWrites {
		s = *then
	}
	s.writes = slices.Concat([]wordWrite{{slot, value}}, s.writes)
	return &s
}

func stopping(n *node, then *step) *step {
	return &step{kind: stepStop, node: n, next: [Error + 1]*step{Success: then}}
}
