package engine

import (
	"errors"
	"fmt"
	"slices"
)

// ErrRemoved is returned for a change to an agent that has left its world.
var ErrRemoved = errors.New("the agent has been removed from its world")

// Agent is one character: a stack of trees, a blackboard and its outside hints.
type Agent struct {
	// What every tick reads comes first, to share one cache line.
	levels   []level
	recorder *recorder
	err      *NodeError
	id       int32
	status   Status
	removed  bool

	// Data is the game's own, such as the character that the agent drives.
	Data any

	world   *World
	rng     generator
	depth   int32 // how many commanders stand above it
	name    string
	board   []Value       // by the program's key numbers
	others  *[]Entry      // keys that no tree names, sorted
	outside []outsideHint // by the program's hint numbers
	preset  *Preset

	commander *Agent
	members   []*Agent
}

// ID returns the agent's number in its world, counted from 0 in the order made.
func (a *Agent) ID() int { return int(a.id) }

// Name returns the name that the agent was made with.
func (a *Agent) Name() string { return a.name }

// World returns the agent's world.
func (a *Agent) World() *World { return a.world }

// Status is Running until every level has ended, and then the base tree's result, or Error.
// An agent that was removed before it ended is Idle.
func (a *Agent) Status() Status { return a.status }

// Err returns a [*NodeError] if the agent ended with Error, and else nil.
func (a *Agent) Err() error {
	if a.err == nil {
		return nil
	}
	return a.err
}

// Watch has watcher called with a frame after each of the agent's ticks; nil ends that.
// The frame is reused once watcher returns, so keep a [Frame.Clone].
// An agent that has ended is not ticked and gives no frames. Watching changes nothing else.
func (a *Agent) Watch(watcher func(*Frame)) {
	var debugger Debugger
	if a.recorder != nil {
		debugger = a.recorder.debugger
	}
	a.observe(watcher, debugger)
}

// Removed reports whether the agent has left its world.
func (a *Agent) Removed() bool { return a.removed }

// Commander returns the agent that commands this one, or nil.
func (a *Agent) Commander() *Agent { return a.commander }

// Members returns the agents that this one commands.
func (a *Agent) Members() []*Agent { return slices.Clone(a.members) }

// SetCommander puts the agent under a commander, in place of any that it had; nil frees it.
// A cycle of command is refused.
func (a *Agent) SetCommander(commander *Agent) error {
	if a.removed || commander != nil && commander.removed {
		return ErrRemoved
	}
	if commander != nil && commander.world != a.world {
		return fmt.Errorf("%q cannot command %q, who is in another world", commander.name, a.name)
	}
	for above := commander; above != nil; above = above.commander {
		if above == a {
			return fmt.Errorf("%q cannot command %q: that would make a cycle of command", commander.name, a.name)
		}
	}
	a.follow(commander)
	return nil
}

func (a *Agent) follow(commander *Agent) {
	if former := a.commander; former != nil {
		former.members = slices.DeleteFunc(former.members, func(m *Agent) bool { return m == a })
	}
	a.commander = commander
	if commander != nil {
		commander.members = append(commander.members, a)
	}
	a.updateDepth()
	a.reconsiderHints()
	a.world.stale = true
}

func (a *Agent) updateDepth() {
	a.depth = 0
	if a.commander != nil {
		a.depth = a.commander.depth + 1
	}
	for _, m := range a.members {
		m.updateDepth()
	}
}

// Remove halts the agent and takes it out of its world. Its members lose their commander.
// During a tick it takes effect after that tick.
func (a *Agent) Remove() {
	if !a.removed {
		a.world.request(change{agent: a})
	}
}

func (a *Agent) leave() {
	r := &a.world.runner
	r.enter(a)
	r.haltLevels(0, CauseRemoved)
	for i := range a.levels {
		if a.levels[i].status == Running {
			a.levels[i].status = Idle
		}
	}
	if a.status == Running {
		a.status = Idle
	}
	a.removed = true
	a.follow(nil)
	for _, m := range a.Members() {
		m.follow(nil)
	}
	if rec := r.recorder; rec != nil {
		rec.begin(a)
		rec.finish(a)
	}
	a.announce()
}
