package play

import (
	"cmp"
	"slices"

	"hebt/engine"
	"hebt/link/wire"
	"hebt/preview"
	"hebt/preview/history"
	"hebt/preview/live"
)

// lookBack is how many ticks are searched for what a call last gave.
const lookBack = 600

// calls returns the actions, or the calls of conditions, in the shown agent's trees, with any others that are forced on it.
func (d *debugger) calls(kind string) (calls []live.Call) {
	add := func(call live.Call) {
		if call.Kind == kind && !slices.ContainsFunc(calls, func(c live.Call) bool { return sameCall(c, call) }) {
			calls = append(calls, call)
		}
	}
	if f := d.player.head.Frame(); f != nil {
		tables := d.player.run.history.Tables()
		for _, level := range f.Levels {
			if level.Table >= 0 && level.Table < len(tables) {
				for _, n := range tables[level.Table].Nodes {
					add(d.callAt(n))
				}
			}
		}
	}
	for _, f := range d.game.Forced {
		if f.Agent == d.player.agent {
			add(f.Call)
		}
	}
	slices.SortStableFunc(calls, func(a, b live.Call) int { return cmp.Compare(a.Name, b.Name) })
	return calls
}

// callAt stops a condition's call before its first argument that only the run can tell.
func (d *debugger) callAt(n engine.NodeInfo) live.Call {
	if n.Role == engine.RoleAction {
		return live.Call{Kind: wire.Action, Name: n.Type}
	}
	if n.Role != engine.RoleCondition || d.game.Bundle == nil {
		return live.Call{}
	}
	call, known := live.Call{Kind: wire.Condition, Name: n.Type}, d.game.Bundle.Conditions
	if i := slices.IndexFunc(known, func(s engine.Signature) bool { return s.Name == n.Type }); i >= 0 {
		for _, param := range known[i].Params {
			if n.With[param.Name].IsZero() {
				break
			}
			call.Args = append(call.Args, n.With[param.Name])
		}
	}
	return call
}

// reading is what a call last gave. A halted action has Idle, and a call that was not seen has no tick.
type reading struct {
	status engine.Status
	tick   int64
	seen   bool
}

// readings follows some calls through an agent's frames. Moving on costs only the ticks that are new.
type readings struct {
	calls   []live.Call
	last    []reading
	history *history.History
	agent   int
	next    int64
}

func (r *readings) readTo(h *history.History, agent int, tick int64) {
	if h != r.history || agent != r.agent || tick+1 < r.next || tick > r.next+lookBack {
		r.history, r.agent, r.next, r.last = h, agent, max(tick-lookBack, 0), make([]reading, len(r.calls))
	}
	tables := h.Tables()
	for f := range h.Frames(agent, r.next, tick) {
		for _, e := range f.Events {
			if e.Kind == engine.EventCondition || e.Kind == engine.EventAction || e.Kind == engine.EventActionHalt {
				r.note(preview.CallOf(tables, f, e), e, f.Tick)
			}
		}
		r.next = f.Tick + 1
	}
	for i, last := range r.last { // An action's reading bears its tick, so it cannot pass for a fresh one.
		if r.calls[i].Kind == wire.Condition && last.tick < tick-lookBack {
			r.last[i] = reading{}
		}
	}
}

func (r *readings) note(made preview.Call, e engine.Event, tick int64) {
	for i, c := range r.calls {
		if c.Name == made.Name && (c.Kind == wire.Condition) == (e.Kind == engine.EventCondition) &&
			len(c.Args) <= len(made.Args) && slices.Equal(c.Args, made.Args[:len(c.Args)]) {
			if r.last[i] = (reading{e.Status, tick, true}); e.Kind == engine.EventActionHalt {
				r.last[i].status = engine.Idle
			}
		}
	}
}
