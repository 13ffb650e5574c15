package engine

// A decorator that can be running while its child is idle has a word: the
// childRunning bit, under a count or its start time. The others are running
// just when their child is. A memory holds a memorised time, or 0 for never.

func (r *runner) startWord(n *node, fresh bool, value int64) {
	if fresh {
		r.level.words[n.slot] = value << 1
	}
}

// tickChild ticks the child of a decorator that has a word.
func (r *runner) tickChild(n *node) Status {
	word := &r.level.words[n.slot]
	s := r.tick(n.children[0], *word&childRunning == 0)
	if *word &^= childRunning; s == Running {
		*word |= childRunning
	}
	return s
}

// end ends a node without ticking what it runs.
func (r *runner) end(n *node, fresh bool, result Status) Status {
	if !fresh {
		r.stop(n, because(n, result))
	}
	return result
}

func (r *runner) duration(n *node) int64 { return microseconds(r.level.argsOf(n)[0].number) }

// repeat is loop and until_success: it runs the child again after the result again, up to a limit.
func (r *runner) repeat(n *node, fresh bool, again Status) Status {
	r.startWord(n, fresh, 0)
	s := r.tickChild(n)
	if s != again {
		return s
	}
	r.level.words[n.slot] += 1 << 1
	if limit := r.level.argsOf(n)[0].number; limit > 0 && float64(r.level.words[n.slot]>>1) >= limit {
		return s
	}
	return Running
}

func (r *runner) while(n *node, fresh bool) Status {
	if s := r.test(n.condition); s != Success {
		return r.end(n, fresh, s.as(Failure, Success))
	}
	r.startWord(n, fresh, 0)
	return r.tickChild(n).as(Success, Running)
}

// onlyIf ticks the child of a decorator that has no word, if allowed is Success.
func (r *runner) onlyIf(n *node, fresh bool, allowed Status) Status {
	if allowed != Success {
		return r.end(n, fresh, allowed)
	}
	return r.tick(n.children[0], fresh)
}

// timed is timed_loop and timeout, which differ in what the end of the time and the child's success give.
func (r *runner) timed(n *node, fresh bool, whenOver, onSuccess Status) Status {
	r.startWord(n, fresh, r.world.now)
	if r.world.now-r.level.words[n.slot]>>1 >= r.duration(n) {
		return r.end(n, fresh, whenOver)
	}
	return r.tickChild(n).as(Success, onSuccess)
}

// recent reports whether the time in the node's memory is less than its seconds ago.
func (r *runner) recent(n *node) bool {
	memory := r.level.words[n.memory]
	return memory != 0 && r.world.now-recalled(memory) < r.duration(n)
}

func (r *runner) remember(n *node) { r.level.words[n.memory] = memorised(r.world.now) }

// memorised is never 0, not even for the negative times of an agent restored into a younger world.
func memorised(time int64) int64 { return time<<1 | 1 }

func recalled(memory int64) int64 { return memory >> 1 }

func (r *runner) cooldown(n *node, fresh bool) Status {
	s := r.onlyIf(n, fresh, truth(!r.recent(n)))
	if s == Success {
		r.remember(n)
	}
	return s
}

func (r *runner) once(n *node, fresh bool) Status {
	s := r.onlyIf(n, fresh, truth(r.level.words[n.memory] == 0))
	if s == Success {
		r.remember(n)
	}
	return s
}

func (r *runner) throttle(n *node, fresh bool) Status {
	r.startWord(n, fresh, 0)
	if r.recent(n) {
		return Running
	}
	r.remember(n)
	return r.tickChild(n)
}

func (r *runner) uninterruptible(n *node, fresh bool) Status {
	if fresh {
		r.level.locks++
	}
	s := r.tick(n.children[0], fresh)
	if s != Running {
		r.level.locks--
	}
	return s
}
