package engine

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
)

// World is a group of agents that share a program, a clock and their broadcasts.
type World struct {
	program    *Program
	actions    []Action
	conditions []func(*Call) bool
	runner     runner

	agents  []*Agent // in the order made; removed ones linger while stale
	order   []*Agent // in ticking order, unless stale
	stale   bool
	nextID  int32
	nextRNG generator

	ticks int64
	now   int64

	// busy is set while the game's code may be on the call stack. Changes then wait in pending.
	busy    bool
	pending []change
	next    *World // has the program and the bindings of a swap that is waiting

	bindings *Bindings // all that was bound, used or not
	onChange func(*Agent)
}

// NewWorld makes an empty world. If the program uses actions or conditions that
// are not bound, the error is an [*UnboundError] that lists them all.
// The seed, which must not be negative, decides every random draw.
func NewWorld(p *Program, b *Bindings, seed int64) (*World, error) {
	if p == nil {
		return nil, errors.New("there is no program; load a bundle first")
	}
	if seed < 0 {
		return nil, fmt.Errorf("the seed %d is negative; use 0 or more", seed)
	}
	if b == nil {
		b = &Bindings{}
	}
	actions, conditions, err := b.lookUp(p)
	if err != nil {
		return nil, err
	}
	w := &World{program: p, actions: actions, conditions: conditions, nextRNG: seeded(seed), bindings: b.clone()}
	w.runner.world = w
	return w, nil
}

// Program returns the program that the world runs.
func (w *World) Program() *Program { return w.program }

// Bindings returns a copy of the bindings that the world runs with, for a [World.Swap] that keeps them.
//
// For tools.
func (w *World) Bindings() *Bindings { return w.bindings.clone() }

// Ticks returns the number of ticks done, which is the number of the one in progress.
func (w *World) Ticks() int64 { return w.ticks }

// Now returns the clock in microseconds. It stands still during a tick.
func (w *World) Now() int64 { return w.now }

// NewAgent makes an agent with a stack of trees, base first. It starts at the next tick.
// The name is for people, and need not be unique.
func (w *World) NewAgent(name string, stack ...string) (*Agent, error) {
	trees, err := w.stack(stack)
	if err != nil {
		return nil, err
	}
	w.nextRNG = w.nextRNG.spawn()
	a := &Agent{
		world: w, name: name, id: w.nextID, rng: w.nextRNG,
		board:   make([]Value, len(w.program.keys.names)),
		outside: make([]outsideHint, len(w.program.hints.names)),
	}
	a.restack(trees)
	w.nextID++
	w.agents = append(w.agents, a)
	w.order = slices.Grow(w.order, len(w.agents)-len(w.order)) // now, so that Tick need not
	w.stale = true
	return a, nil
}

// Agents returns the agents in the order in which they tick, ended ones included.
func (w *World) Agents() []*Agent { return w.appendOrder(nil) }

func (w *World) appendOrder(order []*Agent) []*Agent {
	for _, a := range w.agents {
		if !a.removed {
			order = append(order, a)
		}
	}
	slices.SortFunc(order, func(a, b *Agent) int {
		return cmp.Or(cmp.Compare(a.depth, b.depth), cmp.Compare(a.id, b.id))
	})
	return order
}

// Tick ticks every agent that has not ended, then advances the clock by that
// many seconds; a negative time counts as none. Changes of stack and removals
// that were asked for during the tick follow. Called from within a tick, it does nothing.
func (w *World) Tick(seconds float64) {
	if w.busy {
		return
	}
	w.busy = true
	defer w.rest()
	if w.stale {
		w.agents = slices.DeleteFunc(w.agents, func(a *Agent) bool { return a.removed })
		clear(w.order)
		w.order, w.stale = w.appendOrder(w.order[:0]), false
	}
	for left := w.order; len(left) > 0; {
		left = w.runner.tickAgents(left)
	}
	w.ticks++
	w.now = min(w.now+max(microseconds(seconds), 0), longestTime)
	w.applyPending()
}

func (w *World) rest() {
	w.busy = false
	w.runner.Call, w.runner.calling = Call{}, nil
}

// longestTime keeps times exact in a double, as the other runtimes need. It is 285 years.
const longestTime = 1 << 53

// microseconds rounds a duration, halves up.
func microseconds(seconds float64) int64 {
	// The conversion forbids a fused multiply-add, which would round differently on some processors.
	rounded := math.Floor(float64(seconds*1e6) + 0.5)
	if math.IsNaN(rounded) {
		return 0
	}
	return int64(max(-longestTime, min(rounded, longestTime)))
}
