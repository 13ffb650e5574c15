package engine

// test evaluates a part of a condition: Success is true, and Failure false.
func (r *runner) test(n *node) (s Status) {
	if n.dynamic && !r.resolve(n) {
		if r.recorder != nil {
			r.recordStatus(EventCondition, n, Error)
		}
		return Error
	}
	switch n.op {
	case opCondition:
		s = r.ask(n)
	case opAnd:
		s = r.testAll(n, Success)
	case opOr:
		s = r.testAll(n, Failure)
	case opNot:
		s = r.test(n.children[0]).inverted()
	case opHint:
		s = truth(r.level.taken[n.target].state == HintState(r.level.argsOf(n)[0].number))
	case opChance:
		s = truth(r.agent.rng.draw() < r.level.argsOf(n)[0].number)
	case opFlag:
		s = truth(r.agent.board[n.target].Bool())
	case opCompare:
		args := r.level.argsOf(n)
		s = truth(compare(r.agent.board[n.target], int(args[0].number), args[1]))
	}
	if r.recorder != nil {
		r.recordCondition(n, s)
	}
	return s
}

func (r *runner) testAll(n *node, goOn Status) Status {
	for _, child := range n.children {
		if s := r.test(child); s != goOn {
			return s
		}
	}
	return goOn
}

// compare relies on b never being missing.
func compare(a Value, relation int, b Value) bool {
	switch {
	case relation == isEqual:
		return a == b
	case relation == isUnequal:
		return a != b
	case a.kind != KindNumber || b.kind != KindNumber:
		return false
	case relation == isLess:
		return a.number < b.number
	case relation == isAtMost:
		return a.number <= b.number
	case relation == isGreater:
		return a.number > b.number
	}
	return relation == isAtLeast && a.number >= b.number
}
