package engine

// step is one instruction of a route: the way that an unwatched tick takes through some nodes.
//
// Where a result leads is worked out on loading, so the nodes that only pass
// results on cost nothing. A route keeps the same words as tick does, and so
// either can go on where the other left off.
type step struct {
	kind   stepKind
	fresh  bool   // its node is idle
	status Status // what stepExit gives
	target int32  // its node's action, condition, exposed hint or slot
	value  int64
	node   *node
	next   [Error + 1]*step // by result; a step that has none goes on as for Success
	table  []*step          // by the low bits of a word: a child's index, and childRunning
	writes []wordWrite
}

type stepKind uint8

const (
	stepAsk    stepKind = iota // calls a condition of the game's
	stepBranch                 // looks its word up in table, under the mask in value
	stepAct                    // calls an action of the game's
	stepExit                   // makes its writes, and ends the route
	stepHint                   // tests for the state in value
	stepChoose                 // moves a hinted selector to its next child
	stepWrite                  // makes its writes
	stepStop                   // halts what its node runs
	stepTest                   // leaves a part of a condition to test
	stepTick                   // leaves a node to tick
)

type wordWrite struct {
	slot  int32
	value int64
}

// entries are where a route starts for a node that is idle, and for one that is running.
type entries struct{ start, resume *step }

func (e *entries) of(fresh bool) *step {
	if fresh {
		return e.start
	}
	return e.resume
}

// follow takes a route to its end. If the game's code panics, it goes on as for that step's Error.
func (r *runner) follow(s *step) (result Status) {
	var calling *step
	defer func() {
		if r.node != nil {
			r.panicked(recover())
			result = r.follow(calling.next[Error])
		}
	}()
	for {
		for s.kind == stepBranch {
			s = s.table[r.words[s.target]&s.value]
		}
		switch s.kind {
		case stepAsk:
			calling, r.node = s, s.node
			answer := r.world.conditions[s.target](&r.Call)
			switch {
			case r.agent.err != nil:
				s = calling.next[Error]
			case answer:
				s = calling.next[Success]
			default:
				s = calling.next[Failure]
			}
		case stepAct:
			action := &r.world.actions[s.target]
			if r.agent.err != nil || action.Start != nil && s.fresh {
				s = r.detour(s)
				continue
			}
			calling, r.node = s, s.node
			status := action.Tick(&r.Call)
			if status < Running || status > Failure || r.agent.err != nil {
				r.node = nil
				status = r.acted(calling.node, status)
			}
			s = calling.next[status]
		case stepExit:
			r.node = nil
			s.write(r.words)
			return s.status
		case stepHint:
			s = s.next[truth(r.level.taken[s.target].state == HintState(s.value))]
		case stepChoose:
			s = r.choose(s)
		default:
			s = r.detour(s)
		}
	}
}

// detour takes the rarer steps. What they call recovers for itself.
func (r *runner) detour(s *step) *step {
	r.node = nil
	switch s.kind {
	case stepAct:
		return s.next[r.action(s.node, s.fresh)]
	case stepTest:
		return s.next[r.test(s.node)]
	case stepTick:
		return s.next[r.tick(s.node, s.fresh)]
	case stepStop:
		r.stop(s.node, reason{})
	default:
		s.write(r.words)
	}
	return s.next[Success]
}

func (s *step) write(words []int64) {
	for _, w := range s.writes {
		words[w.slot] = w.value
	}
}

func (r *runner) choose(s *step) *step {
	word, from := &r.words[s.target], int64(0)
	if !s.fresh {
		from = *word>>1 + 1
	}
	place := r.level.seekHinted(s.node, from)
	if place == None {
		return s.next[Failure]
	}
	*word = place<<1 | childRunning
	return s.table[place&indexMask<<1]
}
