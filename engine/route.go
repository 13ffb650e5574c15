package engine

import "slices"

// router lays the routes of one tree, backwards from their ends. A type of
// node that it does not know is left to tick, and its children get routes of their own.
type router struct {
	stepwise bool
	neutral  bool // the route is for a level that has taken no hint
	spare    int  // how many more nodes may be copied into shortcuts
	ends     exits
}

// maxRouted is how many of a program's nodes get routes, which take about a kilobyte for each.
const maxRouted = 50_000

func layRoutes(p *Program) {
	exit := func(s Status) *step { return &step{kind: stepExit, status: s} }
	ends := exits{
		success: exit(Success), failure: exit(Failure), fault: exit(Error),
		running: exit(Running), still: &step{kind: stepStill, status: Running},
	}
	room := maxRouted
	for _, t := range p.trees {
		lay := func(neutral bool) entries {
			ro, to := router{t.stepwise, neutral, shortcutAllowance(t), ends}, ends
			to.guards = func(s *step) *step { return s }
			return ro.node(&t.nodes[0], to)
		}
		if len(t.nodes) > room {
			t.route = new(router).leaf(stepTick, &t.nodes[0], ends)
			t.neutralRoute = t.route
			continue
		}
		room -= len(t.nodes)
		t.route = lay(false)
		if t.neutralRoute = t.route; len(t.exposed) > 0 {
			t.neutralRoute = lay(true)
		}
	}
}

func (ro *router) node(n *node, to exits) entries {
	if n.dynamic {
		return ro.leftToTick(n, to)
	}
	switch n.op {
	case opAction:
		return ro.leaf(stepAct, n, to)
	case opSequence, opSelector:
		if !n.hinted || ro.neutral {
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
	case opWhile, opIf:
		return ro.conditional(n, to)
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
		test := ro.condition(n.condition, to.success, to.failure, to.fault)
		return entries{test, test}
	case opAssert:
		resume := ro.condition(n.condition, to.still, to.failure, to.fault)
		return entries{ro.condition(n.condition, ro.pause(to, resume), to.failure, to.fault), resume}
	case opWaitUntil:
		resume := ro.condition(n.condition, to.success, to.still, to.fault)
		return entries{ro.condition(n.condition, to.success, ro.pause(to, resume), to.fault), resume}
	case opHoldHint:
		route := ro.leaf(stepLeaf, n, to)
		if n.condition == nil {
			route.resume, route.start.next[Running] = to.still, ro.pause(to, to.still)
		}
		return route
	case opSendHint:
		send := &step{kind: stepSend, target: n.target, value: sentWord(n, HintState(n.values[0].number))}
		send.next[Success] = to.success
		return entries{send, send}
	case opWait, opSucceed, opFail, opSet, opAdd, opBroadcast, opClearHints:
		return ro.leaf(stepLeaf, n, to)
	}
	return ro.leftToTick(n, to)
}

func (ro *router) leftToTick(n *node, to exits) entries {
	for _, child := range n.children {
		if ro.neutral || len(child.children) == 0 { // the general route serves both, and a leaf gains nothing
			continue
		}
		if route := ro.node(child, ro.ends); route.start.kind != stepTick || route.start.node != child {
			child.route = &route
		}
	}
	return ro.leaf(stepTick, n, to)
}

func (ro *router) leaf(kind stepKind, n *node, to exits) entries {
	resume := step{kind: kind, node: n, target: n.target}
	resume.next = [...]*step{Running: to.still, Success: to.success, Failure: to.failure, Error: to.fault}
	start := resume
	start.fresh, start.next[Running] = true, ro.pause(to, &resume)
	return entries{&start, &resume}
}

// branchTable returns the step that resumes a sequence or a selector, with a table to fill in.
func (n *node) branchTable() *step {
	return &step{kind: stepBranch, target: n.slot, value: indexMask<<1 | childRunning, table: make([]*step, 2*len(n.children))}
}

func (ro *router) series(n *node, to exits) entries {
	branch, inner, rank := n.branchTable(), to, 0
	if n.hinted {
		rank = Neutral.rank()
	}
	goOn := &inner.success
	if n.op == opSelector {
		goOn = &inner.failure
	}
	for i, child := range slices.Backward(n.children) {
		word := int64(rank<<rankShift|i) << 1
		inner.running = writing(n.slot, word|childRunning, to.running)
		route := ro.node(child, inner)
		branch.table[i<<1], branch.table[i<<1|childRunning] = route.start, route.resume
		if *goOn = route.start; ro.stepwise {
			*goOn = writing(n.slot, word, to.running)
			ro.layShortcut(*goOn, to, route.start)
		}
	}
	return entries{branch.table[0], branch}
}

func (ro *router) hintedSelector(n *node, to exits) entries {
	branch := n.branchTable()
	next := step{kind: stepChoose, node: n, target: n.slot, table: branch.table}
	next.next[Failure] = to.failure
	first := next
	first.fresh, to.failure = true, &next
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
	ro.layShortcut(again, to, child.start)
	return entries{child.start, &step{kind: stepBranch, target: n.slot, value: childRunning, table: []*step{child.start, child.resume}}}
}

// condition returns the first step of a condition.
func (ro *router) condition(n *node, yes, no, fault *step) *step {
	s := step{kind: stepTest, node: n, target: n.target, next: [...]*step{Success: yes, Failure: no, Error: fault}}
	if n.dynamic {
		return &s
	}
	switch n.op {
	case opAnd:
		for _, child := range slices.Backward(n.children) {
			yes = ro.condition(child, yes, no, fault)
		}
		return yes
	case opOr:
		for _, child := range slices.Backward(n.children) {
			no = ro.condition(child, yes, no, fault)
		}
		return no
	case opNot:
		return ro.condition(n.children[0], no, yes, fault)
	case opCondition:
		s.kind = stepAsk
	case opFlag:
		s.kind = stepFlag
	case opHint:
		if s.kind, s.value = stepHint, int64(n.values[0].number); ro.neutral {
			return s.after(HintState(s.value) == Neutral)
		}
	}
	return &s
}
