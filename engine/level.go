package engine

import "slices"

// level is one tree in one agent's stack.
type level struct {
	// shortcut, unless nil, does as the root's route would with the words as they are.
	shortcut *step

	locks   int32 // how many uninterruptible nodes are running
	ranks   uint8 // a bit for each rank that a branch may have with the hints taken
	index   uint8 // in the stack
	status  Status
	started bool // its root is running
	// stale is set when the hints on offer may differ from those taken.
	stale bool

	words   []int64 // laid out by expand
	tree    *tree
	taken   []takenHint // by the tree's exposed hints
	*extras             // nil for a tree that needs none
}

// extras is kept apart, to keep the many levels without any small.
type extras struct {
	args   []Value // of the running nodes that have $ values
	states []any   // of the actions that keep one
}

func (w *World) newLevel(t *tree, index int) level {
	var states []any
	for i, action := range t.states {
		if newState := w.actions[action].newState; newState != nil {
			if states == nil {
				states = make([]any, len(t.states))
			}
			states[i] = newState()
		}
	}
	l := level{
		tree: t, index: uint8(index), status: Running, ranks: 1 << Neutral.rank(),
		words: make([]int64, t.words), taken: make([]takenHint, len(t.exposed)),
	}
	if states != nil || t.args > 0 {
		l.extras = &extras{args: make([]Value, t.args), states: states}
	}
	return l
}

// runner ticks and halts nodes. It holds what would else be passed down every call.
type runner struct {
	// Call has the current agent and level, and the node while the game's code runs for it.
	Call
	world    *World
	recorder *recorder
	calling  *step // the last with which follow called the game
}

func (r *runner) enter(a *Agent) { r.agent, r.recorder = a, a.recorder }

func (r *runner) enterLevel(l *level) { r.level = l }

// tickAgents ticks agents until the game's code panics in a level's route, and returns those that are left.
func (r *runner) tickAgents(agents []*Agent) (left []*Agent) {
	defer func() {
		if r.node != nil {
			r.arrive(r.rescue(recover()))
			r.settleAgent()
			left = agents[slices.Index(agents, r.agent)+1:]
		}
	}()
	for _, a := range agents {
		if a.status != Running {
			continue
		}
		if a.recorder != nil {
			r.tickWatched(a)
			continue
		}
		r.agent, r.recorder = a, nil
		// An error can be waiting from a Halt that panicked between ticks.
		for i := len(a.levels) - 1; i >= 0 && a.err == nil; i-- {
			if l := &a.levels[i]; l.shortcut == nil || l.stale {
				r.tickLevel(l)
			} else if l.shortcut.kind != stepStill {
				r.enterLevel(l)
				r.arrive(r.follow(l.shortcut))
			}
		}
		if a.err != nil || a.levels[0].status != Running {
			r.settleAgent()
		}
	}
	return nil
}

func (r *runner) tickWatched(a *Agent) {
	r.enter(a)
	r.recorder.begin(a)
	for i := len(a.levels) - 1; i >= 0 && a.err == nil; i-- {
		r.tickLevel(&a.levels[i])
	}
	r.settleAgent()
	r.recorder.finish(a)
}

// settleAgent ends the current agent if it has an error, or no level that runs.
func (r *runner) settleAgent() {
	a := r.agent
	if a.err == nil {
		if !slices.ContainsFunc(a.levels, func(l level) bool { return l.status == Running }) {
			a.status = a.levels[0].status
			a.announce()
		}
		return
	}
	r.haltLevels(0, CauseError)
	for i := range a.levels {
		a.levels[i].status = a.levels[i].status.as(Running, Error)
	}
	a.status = Error
	a.announce()
}

func (r *runner) tickLevel(l *level) {
	if l.status != Running {
		return
	}
	r.enterLevel(l)
	root := &l.tree.nodes[0]
	if l.stale && r.takeHints() && l.started {
		if r.recorder != nil {
			r.recorder.frame.Levels[l.index].Restarted = true
			r.recorder.add(r.event(EventRestart, root))
		}
		r.haltLevel(CauseRestart)
	}
	if r.recorder != nil {
		r.recorder.levelTicks(r.agent, l)
	}
	switch {
	case r.agent.err != nil:
	case r.recorder != nil:
		l.shortcut = nil
		r.settleLevel(r.tick(root, !l.started))
	case l.shortcut != nil:
		r.arrive(r.follow(l.shortcut))
	case l.ranks == 1<<Neutral.rank():
		r.arrive(r.follow(l.tree.neutralRoute.of(!l.started)))
	default:
		r.arrive(r.follow(l.tree.route.of(!l.started)))
	}
}

// arrive takes the step that ends the current level's route.
func (r *runner) arrive(end *step) {
	if end.kind == stepExit {
		r.exit(end)
	}
}

func (r *runner) exit(end *step) {
	r.level.shortcut = end.shortcut
	r.settleLevel(r.level.write(end))
}

func (r *runner) settleLevel(result Status) {
	if r.level.started = result == Running; result != Running {
		r.endLevel(result)
	}
}

func (r *runner) endLevel(result Status) {
	r.level.status = result
	r.clearHints()
	r.sendingChanged()
}

// haltLevels halts the current agent's levels from the top down to the lowest one given.
func (r *runner) haltLevels(lowest int, cause Cause) {
	for i := len(r.agent.levels) - 1; i >= lowest; i-- {
		r.enterLevel(&r.agent.levels[i])
		r.haltLevel(cause)
	}
}

func (r *runner) haltLevel(cause Cause) {
	if r.level.started {
		r.level.started, r.level.shortcut = false, nil
		r.halt(&r.level.tree.nodes[0], reason{cause, None})
		r.clearHints()
	}
}

// fail gives the agent its error. The first one is kept, as any later is its consequence.
func (r *runner) fail(n *node, err error) Status {
	if a, d := r.agent, n.def; a.err == nil {
		if err == nil {
			err = errNoReason
		}
		a.err = &NodeError{Agent: a.name, Tree: d.tree.name, ID: d.id, Type: d.typeName, Label: d.label, Err: err}
		if r.recorder != nil {
			r.recorder.add(r.event(EventError, n), Text(err.Error()))
		}
	}
	return Error
}
