package engine

// step is one instruction of a route: the way that an unwatched tick takes through some nodes.
//
// Where a result leads is worked out on loading, so the nodes that only pass
// results on cost nothing. A route keeps the same words as tick does, and so
// either can go on where the other left off.
type step struct {
	kind   stepKind
	fresh  bool   // its node is idle
	status Status // an exit's result
	target int32  // its node's action, condition, key, exposed hint, outlet or slot
	node   *node
	next   [Error + 1]*step // by result; a step that has none goes on as for Success
	value  int64
	table  []*step // by the low bits of a word: a child's index, and childRunning
	writes []wordWrite
	// shortcut is where the level's next tick can begin after this exit, or nil.
	shortcut *step
}

type stepKind uint8

const (
	stepAsk    stepKind = iota // calls a condition of the game's
	stepAct                    // calls an action of the game's
	stepStill                  // ends the route, with all running as before
	stepExit                   // ends the route, with writes to be made
	stepHint                   // tests for the state in value
	stepFlag                   // tests the blackboard
	stepSend                   // records the word in value in an outlet
	stepBranch                 // looks its word up in table, under the mask in value
	stepChoose                 // moves a hinted selector to its next child
	stepWrite                  // makes its writes
	stepStop                   // halts what its node runs
	stepTest                   // leaves a part of a condition to test
	stepLeaf                   // leaves a node to leaf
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

// follow takes a route, and returns the step that ends it.
// The game's code may panic through it, so a caller must be ready to call rescue.
func (r *runner) follow(s *step) *step {
	for {
		for s.kind == stepAsk {
			r.node, r.calling = s.node, s
			answer := r.world.conditions[s.target](&r.Call)
			if s = s.after(answer); r.agent.err != nil {
				s = r.calling.next[Error]
			}
		}
		switch {
		case s.kind == stepAct:
			action := &r.world.actions[s.target]
			if r.agent.err != nil || action.Start != nil && s.fresh {
				s = r.detour(s)
				continue
			}
			r.node, r.calling = s.node, s
			status := action.Tick(&r.Call)
			switch sound := r.agent.err == nil; {
			case sound && status == Running:
				s = s.next[Running]
			case sound && status == Success:
				s = s.next[Success]
			default:
				r.node = nil
				s = s.next[r.acted(s.node, status)]
			}
		case s.kind <= stepExit:
			r.node = nil
			return s
		case s.kind == stepHint:
			s = s.after(r.level.taken[s.target].state == HintState(s.value))
		case s.kind == stepFlag:
			s = s.after(r.agent.board[s.target].Bool())
		case s.kind == stepSend:
			r.send(s.target, s.value)
			s = s.next[Success]
		case s.kind == stepChoose:
			s = r.choose(s)
		default:
			s = r.detour(s)
		}
	}
}

func (s *step) after(answer bool) *step {
	if answer {
		return s.next[Success]
	}
	return s.next[Failure]
}

// detour takes the rarer steps. What they call recovers for itself.
func (r *runner) detour(s *step) *step {
	r.node = nil
	switch s.kind {
	case stepBranch:
		return s.table[r.level.words[s.target]&s.value]
	case stepAct:
		return s.next[r.action(s.node, s.fresh)]
	case stepTest:
		return s.next[r.test(s.node)]
	case stepLeaf:
		return s.next[r.leaf(s.node, s.fresh)]
	case stepTick:
		return s.next[r.tick(s.node, s.fresh)]
	case stepStop:
		r.stop(s.node, reason{})
	default:
		r.level.write(s)
	}
	return s.next[Success]
}

// write makes a step's writes, and returns its status.
func (l *level) write(s *step) Status {
	words := l.words
	for _, w := range s.writes {
		words[w.slot] = w.value
	}
	return s.status
}

func (r *runner) choose(s *step) *step {
	word, from := &r.level.words[s.target], int64(0)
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

// rescue finishes the route in which the game's code panicked, as if that had given Error.
func (r *runner) rescue(panicked any) *step {
	r.panicked(panicked)
	return r.follow(r.calling.next[Error])
}

// followBeneath takes a route for a child of a node that tick runs, which must not see a panic.
func (r *runner) followBeneath(s *step) (result Status) {
	defer func() {
		if r.node != nil {
			result = r.rescue(recover()).status
		}
	}()
	return r.level.write(r.follow(s))
}
