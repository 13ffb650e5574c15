package engine

import (
	"fmt"
	"reflect"
	"slices"
)

// Swap has the world run another program from now on, with those bindings.
//
// A level whose tree is the same, ids and labels aside, goes on undisturbed. One whose tree has
// changed, or has an action that is now bound with another type of state, is halted with the former
// bindings and starts anew at the next tick. What had ended stays so, except that an agent that
// ended with Error runs again if any of its trees has changed. Blackboards and outside hints are kept.
//
// If a name is not bound, or an agent's stack is not possible in the new program, nothing changes.
// During a tick, Swap is checked at once and takes effect after that tick.
func (w *World) Swap(p *Program, b *Bindings) error {
	next, err := NewWorld(p, b, 0)
	if err != nil {
		return err
	}
	for _, a := range w.agents {
		leaves := slices.ContainsFunc(w.pending, func(c change) bool { return c.agent == a && c.trees == nil })
		if a.removed || leaves {
			continue
		}
		if err := p.CheckStack(a.plannedStack()...); err != nil {
			return fmt.Errorf("agent %q cannot run in the new bundle: %w; change its stack or remove it first", a.name, err)
		}
	}
	w.next = next
	if !w.busy {
		w.busy = true
		defer w.rest()
		w.applyPending()
	}
	return nil
}

// stack looks a stack up, and makes sure that it will outlast a swap that is waiting.
func (w *World) stack(names []string) ([]*tree, error) {
	trees, err := w.program.stack(names)
	if err == nil && w.next != nil {
		if err := w.next.program.CheckStack(names...); err != nil {
			return nil, fmt.Errorf("a new bundle is being swapped in: %w", err)
		}
	}
	return trees, err
}

// swap is the move of a world's agents from one program to another.
type swap struct {
	from *Program
	// same has the new tree for each former one whose levels can go on.
	same map[*tree]*tree
}

// applySwap is called when no change is pending.
func (w *World) applySwap() {
	next := w.next
	s := swap{from: w.program, same: w.sameTrees(next)}
	for _, a := range w.Agents() {
		r := &w.runner
		r.enter(a)
		for i := len(a.levels) - 1; i >= 0; i-- {
			if l := &a.levels[i]; s.same[l.tree] == nil {
				r.enterLevel(l)
				r.haltLevel(CauseStack)
			}
		}
	}
	if len(w.pending) > 0 || w.next != next { // the halted actions asked for more
		w.applyPending()
		return
	}
	w.program, w.actions, w.conditions, w.next = next.program, next.actions, next.conditions, nil
	w.bindings = next.bindings
	for _, a := range w.agents {
		if !a.removed {
			s.moveNames(a)
			s.moveLevels(a)
			s.moveEvents(a)
		}
	}
}

func (w *World) sameTrees(next *World) map[*tree]*tree {
	stateType := func(w *World, action int32) reflect.Type {
		if newState := w.actions[action].newState; newState != nil {
			return reflect.TypeOf(newState())
		}
		return nil
	}
	sameState := func(was, now int32) bool { return stateType(w, was) == stateType(next, now) }
	same := map[*tree]*tree{}
	for _, was := range w.program.trees {
		now := next.program.byName[was.name]
		if now != nil && now.fingerprint() == was.fingerprint() && slices.EqualFunc(was.states, now.states, sameState) {
			same[was] = now
		}
	}
	return same
}

// moveNames gives the blackboard and the outside hints the new program's numbers.
func (s *swap) moveNames(a *Agent) {
	p := a.world.program
	board, others, outside := a.board, a.others, a.outside
	a.board, a.others, a.outside = make([]Value, len(p.keys.names)), nil, make([]outsideHint, len(p.hints.names))
	put := func(key string, v Value) {
		if i, named := p.keys.numbers[key]; named {
			a.board[i] = v
		} else if !v.IsZero() {
			a.setOther(key, v)
		}
	}
	for i, v := range board {
		put(s.from.keys.names[i], v)
	}
	if others != nil {
		for _, e := range *others {
			put(e.Key, e.Value)
		}
	}
	for i, name := range p.hints.names {
		if was, ok := s.from.hints.numbers[name]; ok {
			a.outside[i] = outside[was]
		}
	}
}

func (s *swap) moveLevels(a *Agent) {
	p, changed := a.world.program, false
	for i := range a.levels {
		was := &a.levels[i]
		l := a.world.newLevel(p.byName[was.tree.name], i)
		l.status = was.status
		if s.same[was.tree] == nil {
			changed = true
		} else {
			l.started, l.locks, l.ranks = was.started, was.locks, was.ranks
			copy(l.words, was.words)
			if l.extras != nil {
				copy(l.args, was.args)
				copy(l.states, was.states)
			}
			for h, taken := range was.taken {
				l.taken[h] = p.numberHint(s.from.nameHint("", taken), l.tree)
			}
		}
		*was = l
	}
	if changed && a.status == Error {
		a.status, a.err = Running, nil
		a.announce()
		for i := range a.levels {
			a.levels[i].status = a.levels[i].status.as(Error, Running)
		}
	}
	a.reconsiderHints()
}

// moveEvents renumbers the events that wait for a watched agent's next frame.
// It drops those of changed trees, whose nodes are in no table now.
func (s *swap) moveEvents(a *Agent) {
	if a.recorder == nil {
		return
	}
	f := &a.recorder.frame
	f.Events = slices.DeleteFunc(f.Events, func(e Event) bool { return e.Node != None && s.same[s.from.trees[e.Table]] == nil })
	for i := range f.Events {
		if e := &f.Events[i]; e.Node != None {
			e.Table = s.same[s.from.trees[e.Table]].index
		}
	}
}
