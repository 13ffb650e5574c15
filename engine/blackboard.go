package engine

import (
	"slices"
	"strings"
)

// Get returns a key's value on the agent's blackboard, or the zero Value.
func (a *Agent) Get(key string) Value {
	if i, ok := a.world.program.keys.numbers[key]; ok {
		return a.board[i]
	}
	if i, ok := a.findOther(key); ok {
		return (*a.others)[i].Value
	}
	return Value{}
}

// Set writes the agent's blackboard at once. The zero Value removes the key.
// It allocates only for a new key that no tree names.
func (a *Agent) Set(key string, v Value) {
	was := a.Get(key)
	if was == v {
		return
	}
	if i, ok := a.world.program.keys.numbers[key]; ok {
		a.board[i] = v
	} else {
		a.setOther(key, v)
	}
	if r := &a.world.runner; r.agent == a && r.node != nil {
		a.recordChange(r.event(EventBlackboard, r.node), key, was, v)
	} else {
		a.recordChange(Event{Kind: EventBlackboard, Node: None, Cause: CauseGame, By: None}, key, was, v)
	}
}

// Blackboard returns every key that has a value, sorted.
func (a *Agent) Blackboard() []Entry { return a.appendBlackboard(nil) }

func (a *Agent) appendBlackboard(entries []Entry) []Entry {
	for i, v := range a.board {
		if !v.IsZero() {
			entries = append(entries, Entry{a.world.program.keys.names[i], v})
		}
	}
	if a.others != nil {
		entries = append(entries, *a.others...)
	}
	slices.SortFunc(entries, func(x, y Entry) int { return strings.Compare(x.Key, y.Key) })
	return entries
}

func (a *Agent) findOther(key string) (int, bool) {
	if a.others == nil {
		return 0, false
	}
	return slices.BinarySearchFunc(*a.others, key, func(e Entry, key string) int { return strings.Compare(e.Key, key) })
}

func (a *Agent) setOther(key string, v Value) {
	if a.others == nil {
		a.others = new([]Entry)
	}
	switch i, found := a.findOther(key); {
	case v.IsZero():
		*a.others = slices.Delete(*a.others, i, i+1)
	case found:
		(*a.others)[i].Value = v
	default:
		*a.others = slices.Insert(*a.others, i, Entry{key, v})
	}
}

// maxWaitingEvents bounds the writes from outside that one frame tells of. A game may go on writing while its agents are held.
const maxWaitingEvents = 4096

// recordChange skips an agent that has ended, whose events would pile up with no frame to take them.
func (a *Agent) recordChange(e Event, key string, was, now Value) {
	if a.recorder != nil && a.status == Running && (e.Node != None || len(a.recorder.frame.Events) < maxWaitingEvents) {
		a.recorder.add(e, Text(key), was, now)
	}
}

// write sets node n's key on an agent's blackboard, which for a broadcast is another agent's.
func (r *runner) write(to *Agent, n *node, v Value) {
	was := to.board[n.target]
	if was == v || to.removed {
		return
	}
	to.board[n.target] = v
	if to.recorder == nil {
		return
	}
	e := Event{Kind: EventBlackboard, Node: None, Cause: CauseBroadcast, By: r.agent.id}
	if to == r.agent {
		e = r.event(EventBlackboard, n)
	}
	to.recordChange(e, r.world.program.keys.names[n.target], was, v)
}

func (r *runner) add(n *node, by float64) Status {
	was := r.agent.board[n.target]
	if was.kind != KindNumber && was.kind != KindNone {
		return Failure
	}
	r.write(r.agent, n, Number(was.number+by))
	return Success
}

func (r *runner) broadcast(n *node, args []Value) {
	a, v := r.agent, args[0]
	if !v.Bool() {
		v = Value{}
	}
	tell := func(agents []*Agent) {
		for _, other := range agents {
			if other != a {
				r.write(other, n, v)
			}
		}
	}
	switch int(args[1].number) {
	case toAll:
		tell(r.world.agents)
	case toCommander:
		if a.commander != nil {
			r.write(a.commander, n, v)
		}
	case toSquad:
		tell(a.members)
		if a.commander != nil {
			tell(a.commander.members)
		}
	}
	if args[2].Bool() {
		r.write(a, n, v)
	}
}
