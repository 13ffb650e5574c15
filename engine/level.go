package engine

// level is one tree in one agent's stack.
type level struct {
	tree    *tree
	words   []int64     // laid out by expand
	taken   []takenHint // by the tree's exposed hints
	*extras             // nil for a tree that needs none

	locks   int32 // how many uninterruptible nodes are running
	ranks   uint8 // a bit for each rank that a branch may have with the hints taken
	index   uint8 // in the stack
	status  Status
	started bool // its root is running
	// stale is set when the hints on offer may differ from those taken.
	stale bool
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
	words    []int64
	recorder *recorder
}

func (r *runner) enter(a *Agent) { r.agent, r.recorder = a, a.recorder }

func (r *runner) enterLevel(l *level) { r.level, r.words = l, l.words }

func (r *runner) tickAgent(a *Agent) {
	r.enter(a)
	if r.recorder != nil {
		r.recorder.begin(a)
	}
	running := false
	// An error can be waiting from a Halt that panicked between ticks.
	for i := len(a.levels) - 1; i >= 0 && a.err == nil; i-- {
		if l := &a.levels[i]; l.status == Running {
			r.tickLevel(l)
			running = running || l.status == Running
		}
	}
	switch {
	case a.err != nil:
		r.haltLevels(0, CauseError)
		for i := range a.levels {
			if a.levels[i].status == Running {
				a.levels[i].status = Error
			}
		}
		a.status = Error
	case !running:
		a.status = a.levels[0].status
	}
	if r.recorder != nil {
		r.recorder.finish(a)
	}
}

func (r *runner) tickLevel(l *level) {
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
	if r.agent.err != nil {
		return
	}
	if r.recorder == nil {
		l.status = r.follow(l.tree.route.of(!l.started))
	} else {
		l.status = r.tick(root, !l.started)
	}
	l.started = l.status == Running
	if !l.started {
		r.clearHints()
		r.sendingChanged()
	}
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
		r.level.started = false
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
