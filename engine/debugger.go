package engine

import "slices"

// Debugger is a tool's hold on an agent, such as the link's. An agent that has one
// is ticked node by node, as a watched one is.
//
// For tools.
type Debugger struct {
	// Watch is like the watcher of [Agent.Watch], and is called just before that.
	Watch func(*Frame)
	// Force is asked before each call of a library action or condition. Success or Failure stands in
	// for the game's code: a condition is not asked, and an action is not started, or is halted
	// if it runs. Any other status lets the call go ahead.
	Force func(c *Call, role Role) Status
}

// Debug replaces the agent's debugger; the zero Debugger ends that. The game's own watcher stays.
//
// For tools.
func (a *Agent) Debug(d Debugger) {
	var watcher func(*Frame)
	if a.recorder != nil {
		watcher = a.recorder.watcher
	}
	a.observe(watcher, d)
}

func (a *Agent) observe(watcher func(*Frame), d Debugger) {
	if watcher == nil && d.Watch == nil && d.Force == nil {
		a.recorder = nil
		return
	}
	if a.recorder == nil {
		a.recorder = &recorder{}
	}
	a.recorder.watcher, a.recorder.debugger = watcher, d
}

// OnChange has note called with each agent that is made or removed, or whose stack or status may
// have changed; nil ends that. A world has one such function, which the link uses. It is called in
// the middle of the change, so it must do no more than remember the agent.
//
// For tools.
func (w *World) OnChange(note func(*Agent)) { w.onChange = note }

func (a *Agent) announce() {
	if note := a.world.onChange; note != nil {
		note(a)
	}
}

func (r *runner) forcing() bool { return r.recorder != nil && r.recorder.debugger.Force != nil }

// forced returns the result that the debugger gives a node, or Idle.
func (r *runner) forced(n *node) Status {
	r.node = n
	defer r.recoverCall()
	s := r.recorder.debugger.Force(&r.Call, n.def.role)
	r.node = nil
	if s != Success && s != Failure {
		return Idle
	}
	return s
}

// forceAction ends the node, so whatever is forced later, its next tick is a fresh one.
func (r *runner) forceAction(n *node, fresh bool, s Status) Status {
	switch {
	case fresh:
	case n.dynamic: // Halt is given the arguments of the last Tick.
		args := r.level.argsOf(n)
		resolved := slices.Clone(args)
		copy(args, r.recorder.formerArgs)
		r.haltAction(n, because(n, s))
		copy(args, resolved)
	default:
		r.haltAction(n, because(n, s))
	}
	return r.acted(n, s)
}
