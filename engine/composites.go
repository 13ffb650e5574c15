package engine

import "math"

// A sequence, a selector or a reactive node keeps a place in its order. For a
// hinted selector that is rank<<rankShift | index, and for the others the index.
const (
	ranks     = 3
	rankShift = 24
	indexMask = 1<<rankShift - 1
)

// childRunning is the low bit of a node's first word; the rest holds a place, a count or a time.
const childRunning = 1

func (l *level) rank(child *node) int {
	if child.branch == None {
		return Neutral.rank()
	}
	return l.taken[child.branch].state.rank()
}

// seek returns the first place in a node's order that is not before the given one, or None.
func (r *runner) seek(n *node, place int64) int64 {
	if n.hinted {
		return r.level.seekHinted(n, place)
	}
	if place < int64(len(n.children)) {
		return place
	}
	return None
}

func (l *level) seekHinted(n *node, place int64) int64 {
	i := int(place & indexMask)
	for rank := int(place >> rankShift); rank < ranks; rank++ {
		for ; i < len(n.children) && l.ranks&(1<<rank) != 0; i++ {
			if l.rank(n.children[i]) == rank {
				return int64(rank<<rankShift | i)
			}
		}
		i = 0
	}
	return None
}

// series is a sequence or a selector: it goes on to the next child after the result goOn.
func (r *runner) series(n *node, fresh bool, goOn Status) Status {
	word := &r.level.words[n.slot]
	if fresh {
		*word = r.seek(n, 0) << 1
	}
	for {
		place := *word >> 1
		if s := r.tick(n.children[place&indexMask], *word&childRunning == 0); s != goOn {
			*word |= childRunning
			return s
		}
		if place = r.seek(n, place+1); place == None {
			return goOn
		}
		*word = place << 1
		if r.level.tree.stepwise {
			return Running
		}
	}
}

// reactive starts from the first child on every tick. Its word has the index of the running one.
func (r *runner) reactive(n *node, fresh bool, goOn Status) Status {
	word := &r.level.words[n.slot]
	former := int64(None)
	if !fresh {
		former = *word >> 1
	}
	for place := r.seek(n, 0); place != None; place = r.seek(n, place+1) {
		i := place & indexMask
		s := r.tick(n.children[i], i != former)
		if i == former {
			former = None
		}
		if s != goOn {
			if former != None {
				r.halt(n.children[former], because(n, s))
			}
			*word = i<<1 | childRunning
			return s
		}
	}
	return goOn
}

// randomSelector keeps its current child's index, and a bit for each child that it has tried.
func (r *runner) randomSelector(n *node, fresh bool) Status {
	word, tried := &r.level.words[n.slot], r.level.bits(n)
	if fresh {
		*word = 0
		clear(tried)
	}
	for {
		starts := *word&childRunning == 0
		if starts {
			i := r.pick(n, tried)
			tried.set(i)
			*word = int64(i)<<1 | childRunning
		}
		if s := r.tick(n.children[*word>>1], starts); s != Failure {
			return s
		}
		*word = 0
		if tried.count() == len(n.children) {
			return Failure
		}
		if r.level.tree.stepwise {
			return Running
		}
	}
}

// pick chooses by weight among the untried children of the best rank. There is at least one.
func (r *runner) pick(n *node, tried bitset) int {
	best, first, candidates, total := ranks, 0, 0, 0.0
	for i, child := range n.children {
		if rank := r.level.rank(child); !tried.has(i) && rank <= best {
			if rank < best {
				best, first, candidates, total = rank, i, 0, 0
			}
			candidates++
			total += child.def.weight
		}
	}
	if candidates == 1 || total == 0 {
		return first
	}
	limit, sum := r.agent.rng.draw()*total, 0.0
	for i, child := range n.children {
		if !tried.has(i) && r.level.rank(child) == best {
			if sum += child.def.weight; sum > limit {
				return i
			}
		}
	}
	return first // only if the weights add up to infinity
}

// parallel keeps successes<<32 | failures, and a bit for each child that is running.
func (r *runner) parallel(n *node, fresh bool) Status {
	word, running := &r.level.words[n.slot], r.level.bits(n)
	result := Running
	if fresh {
		*word = 0
		clear(running)
	} else if n.dynamic {
		result = r.verdict(n, *word)
	}
	for i, child := range n.children {
		if result != Running && (result != Success || !fresh) {
			break
		}
		if !fresh && !running.has(i) {
			continue
		}
		s := r.tick(child, fresh)
		if s == Running {
			running.set(i)
			continue
		}
		running.unset(i)
		switch {
		case s == Error:
			result = Error
		case result == Success: // decided in the first tick, so only an error counts
		case s == Success:
			*word += 1 << 32
			result = r.verdict(n, *word)
		default:
			*word++
			result = r.verdict(n, *word)
		}
	}
	if result != Running {
		r.stop(n, because(n, result))
	}
	return result
}

func (r *runner) verdict(n *node, counts int64) Status {
	args, children := r.level.argsOf(n), int64(len(n.children))
	needed := func(v Value) int64 {
		if v.number < 1 || v.number > float64(children) {
			return children
		}
		return int64(v.number)
	}
	successes, failures := counts>>32, counts&math.MaxUint32
	switch {
	case failures >= needed(args[1]) || children-failures < needed(args[0]):
		return Failure
	case successes >= needed(args[0]):
		return Success
	}
	return Running
}
