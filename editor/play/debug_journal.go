package play

import (
	"context"
	"slices"
	"sync"

	"hebt/engine"
	"hebt/link/wire"
	"hebt/preview"
	"hebt/preview/history"
	"hebt/preview/live"
	"hebt/preview/why"
)

// journal is what the debugger did during one history, of which the frames say nothing. Requests write to it off the UI thread.
type journal struct {
	mutex      sync.Mutex
	history    *history.History
	forced     []why.Forced
	lookedAway map[gapStart]bool
}

type gapStart struct {
	agent int
	tick  int64
}

// Forced implements playhead.Debugger.
func (p *Player) Forced() []why.Forced {
	if p.game == nil {
		return nil
	}
	j := &p.game.journal
	j.mutex.Lock()
	defer j.mutex.Unlock()
	return slices.Clone(j.forced)
}

// LookedAway implements playhead.Debugger.
func (p *Player) LookedAway(agent int, gap history.Gap) bool {
	if p.game == nil {
		return false
	}
	j := &p.game.journal
	j.mutex.Lock()
	defer j.mutex.Unlock()
	return j.lookedAway[gapStart{agent, gap.From}]
}

// forceNow notes the tick as soon as the game answers: by the time the UI thread hears, forced ticks may have come.
func (d *debugger) forceNow(ctx context.Context, call live.Call, result engine.Status, agents ...int) error {
	err := d.session.Force(ctx, call, result, agents...)
	if h := d.session.History(); err == nil && h != nil {
		d.journal.force(h, call, result, agents)
	}
	return err
}

func (j *journal) force(h *history.History, call live.Call, result engine.Status, agents []int) {
	latest := h.Latest()
	j.mutex.Lock()
	defer j.mutex.Unlock()
	j.turnTo(h)
	j.release(latest, func(f why.Forced) bool { return slices.Contains(agents, f.Agent) && sameCall(callOf(f), call) })
	if result == engine.Idle {
		return
	}
	for _, agent := range agents {
		j.forced = append(j.forced, why.Forced{Agent: agent, Call: preview.Call{Name: call.Name, Args: call.Args},
			IsCondition: call.Kind == wire.Condition, Result: result, From: latest + 1, To: why.StillForced})
	}
}

func callOf(f why.Forced) live.Call {
	call := live.Call{Kind: wire.Action, Name: f.Call.Name, Args: f.Call.Args}
	if f.IsCondition {
		call.Kind = wire.Condition
	}
	return call
}

func (j *journal) turnTo(h *history.History) {
	if h != j.history {
		j.history, j.forced, j.lookedAway = h, nil, map[gapStart]bool{}
	}
}

func (j *journal) release(last int64, matches func(why.Forced) bool) {
	for i, f := range j.forced {
		if f.To == why.StillForced && matches(f) {
			j.forced[i].To = last
		}
	}
}

// catchUp notes the gaps of agents that are not watched, and that a lost game has taken back all that was forced.
func (j *journal) catchUp(h *history.History, g *live.Game, reconnected bool) {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	j.turnTo(h)
	if lost := g.Phase != live.Connected && g.Phase != live.Silent; lost || reconnected {
		j.release(h.Latest(), func(why.Forced) bool { return true })
		return
	}
	for _, a := range h.Agents() {
		gaps := h.Gaps(a.ID)
		if len(gaps) == 0 {
			continue
		}
		if gaps[0].From <= h.Oldest() && !h.Trimmed() {
			j.lookedAway[gapStart{a.ID, gaps[0].From}] = true // The timeline can tell this only until old ticks are let go.
		}
		if slices.Contains(g.Watched, a.ID) {
			continue
		}
		if last, f := gaps[len(gaps)-1], h.At(a.ID, h.Latest()); f != nil && f.Tick < last.From {
			j.lookedAway[gapStart{a.ID, last.From}] = true
		}
	}
}
