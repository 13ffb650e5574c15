package engine

import (
	"errors"
	"fmt"
	"runtime/debug"
)

// This file has the calls into the game's code, but for those of follow. Each recovers for itself, so
// that a panic is an ordinary Error to the nodes above, which halt what they run.

var errNoReason = errors.New("the action gave an error")

func (r *runner) action(n *node, fresh bool) Status {
	if r.agent.err != nil { // a Halt panicked earlier in this tick
		return r.end(n, fresh, Error)
	}
	if r.forcing() {
		if s := r.forced(n); s != Idle {
			return r.forceAction(n, fresh, s)
		}
	}
	return r.acted(n, r.callAction(n, fresh))
}

// acted turns what an action returned into its node's result.
func (r *runner) acted(n *node, s Status) Status {
	if s == Idle || s > Error {
		s = r.fail(n, fmt.Errorf("the action returned the status %v", s))
	} else if s == Error {
		r.fail(n, errNoReason)
	}
	if r.recorder != nil {
		r.recordStatus(EventAction, n, s, r.level.argsOf(n)...)
	}
	if r.agent.err != nil {
		if s == Running { // it called Abort, and went on
			r.haltAction(n, because(n, Error))
		}
		return Error
	}
	return s
}

func (r *runner) callAction(n *node, fresh bool) (s Status) {
	action := &r.world.actions[n.target]
	r.node, s = n, Error
	defer r.recoverCall()
	if fresh && action.Start != nil {
		if action.Start(&r.Call); r.agent.err != nil {
			r.node = nil
			return Error
		}
	}
	s = action.Tick(&r.Call)
	r.node = nil
	return s
}

func (r *runner) haltAction(n *node, why reason) {
	if r.recorder != nil {
		r.recordHalt(EventActionHalt, n, why, r.level.argsOf(n)...)
	}
	if halt := r.world.actions[n.target].Halt; halt != nil {
		r.node = n
		defer r.recoverCall()
		halt(&r.Call)
		r.node = nil
	}
}

func (r *runner) ask(n *node) (s Status) {
	if r.forcing() {
		if s = r.forced(n); s != Idle {
			return s
		}
	}
	r.node, s = n, Error
	defer r.recoverCall()
	answer := r.world.conditions[n.target](&r.Call)
	r.node = nil
	if r.agent.err != nil {
		return Error
	}
	return truth(answer)
}

// recoverCall is deferred around the game's code, which has returned if r.node is nil.
func (r *runner) recoverCall() {
	if r.node != nil {
		r.panicked(recover())
	}
}

func (r *runner) panicked(value any) {
	n, first := r.node, r.agent.err == nil
	r.node = nil
	err, ok := value.(error)
	if !ok {
		err = fmt.Errorf("%v", value)
	}
	r.fail(n, fmt.Errorf("the game's code panicked: %w", err))
	if first {
		r.agent.err.Stack = debug.Stack()
	}
}
