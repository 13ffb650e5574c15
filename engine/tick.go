package engine

// tick ticks a node. Its parent knows whether it is idle, and says so with fresh.
// Unless the result is Running, nothing beneath the node is running afterwards.
func (r *runner) tick(n *node, fresh bool) (s Status) {
	if r.recorder == nil && n.route != nil {
		return r.followBeneath(n.route.of(fresh))
	}
	if r.recorder != nil && fresh {
		r.recordStart(n)
	}
	if n.dynamic && !r.resolve(n) {
		return r.abandon(n, fresh)
	}
	switch n.op {
	case opAction:
		s = r.action(n, fresh)
	case opSequence:
		s = r.series(n, fresh, Success)
	case opSelector:
		s = r.series(n, fresh, Failure)
	case opRandomSelector:
		s = r.randomSelector(n, fresh)
	case opReactiveSequence:
		s = r.reactive(n, fresh, Success)
	case opReactiveSelector:
		s = r.reactive(n, fresh, Failure)
	case opParallel:
		s = r.parallel(n, fresh)

	case opLoop:
		s = r.repeat(n, fresh, Success)
	case opUntilSuccess:
		s = r.repeat(n, fresh, Failure)
	case opForever:
		r.startWord(n, fresh, 0)
		s = r.tickChild(n).as(Success, Running).as(Failure, Running)
	case opWhile:
		s = r.while(n, fresh)
	case opIf:
		s = r.onlyIf(n, fresh, r.test(n.condition))
	case opTimedLoop:
		s = r.timed(n, fresh, Success, Running)
	case opTimeout:
		s = r.timed(n, fresh, Failure, Success)
	case opCooldown:
		s = r.cooldown(n, fresh)
	case opThrottle:
		s = r.throttle(n, fresh)
	case opOnce:
		s = r.once(n, fresh)
	case opUninterruptible:
		s = r.uninterruptible(n, fresh)
	case opInvert:
		s = r.tick(n.children[0], fresh).inverted()
	case opIgnoreFailure:
		s = r.tick(n.children[0], fresh).as(Failure, Success)
	case opForceFailure:
		s = r.tick(n.children[0], fresh).as(Success, Failure)
	case opSubtree:
		s = r.tick(n.children[0], fresh)

	case opCheck:
		s = r.test(n.condition)
	case opAssert:
		s = r.test(n.condition).as(Success, Running)
	case opWaitUntil:
		s = r.test(n.condition).as(Failure, Running)
	default:
		s = r.leaf(n, fresh)
	}
	if r.recorder != nil {
		r.recordStatus(EventResult, n, s)
	}
	return s
}

func (r *runner) leaf(n *node, fresh bool) Status {
	switch args := r.level.argsOf(n); n.op {
	case opHoldHint:
		return r.holdHint(n, HintState(args[0].number))
	case opWait:
		return r.wait(n, fresh, args[0].number, args[1].number)
	case opFail:
		return Failure
	case opAdd:
		return r.add(n, args[0].number)
	case opSet:
		r.write(r.agent, n, args[0])
	case opBroadcast:
		r.broadcast(n, args)
	case opSendHint:
		r.sendHint(n, HintState(args[0].number))
	case opClearHints:
		r.clearHints()
	}
	return Success
}

// wait keeps its start and the generator's state after its draw, or 0 if it drew nothing.
func (r *runner) wait(n *node, fresh bool, seconds, spread float64) Status {
	words := r.level.words[n.slot : n.slot+2]
	if fresh {
		words[0], words[1] = r.world.now, 0
		if spread != 0 {
			r.agent.rng.draw()
			words[1] = int64(r.agent.rng)
		}
	}
	if words[1] != 0 {
		u := float64(words[1]) / modulus
		seconds += float64((2*u - 1) * spread)
	}
	if r.world.now-words[0] >= microseconds(seconds) {
		return Success
	}
	return Running
}

// abandon ends a node whose $ values are bad.
func (r *runner) abandon(n *node, fresh bool) Status {
	r.end(n, fresh, Error)
	if r.recorder != nil {
		r.recordStatus(EventResult, n, Error)
	}
	return Error
}

// as returns to if s is from, and else s.
func (s Status) as(from, to Status) Status {
	if s == from {
		return to
	}
	return s
}

func (s Status) inverted() Status {
	if s == Success {
		return Failure
	}
	return s.as(Failure, Success)
}

func truth(b bool) Status {
	if b {
		return Success
	}
	return Failure
}
