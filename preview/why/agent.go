package why

import (
	"slices"

	"hebt/engine"
	"hebt/preview"
	"hebt/preview/history"
)

// Agent explains what an agent is doing, leading with whatever changed in the tick.
func Agent(h *history.History, agent int, tick int64, forced ...Forced) Answer {
	q := newInquiry(h, tick, forced...)
	f := q.open(agent)
	if f == nil {
		return q.answer(Absent)
	}
	if q.agentEnd(f); f.Tick < tick {
		if len(q.sentences) == 0 {
			q.say(f.Name, "’s last recorded tick is ", tickOf(f))
		}
		return q.answer(verdictOf(f.Status))
	}
	q.changes(f)
	doing := q.doing(f)
	for _, s := range doing {
		if s.running() {
			q.running(s)
		}
	}
	for _, s := range doing {
		q.chosen(s)
	}
	if f.Status == engine.Running {
		q.hints(f, func(string) bool { return true }, false)
	}
	if len(q.sentences) == 0 {
		q.say(f.Name, " did nothing in this tick")
	}
	return q.answer(verdictOf(f.Status))
}

// agentEnd tells how an agent ended, if it has.
func (q *inquiry) agentEnd(f *engine.Frame) {
	if i := slices.IndexFunc(f.Events, func(e engine.Event) bool { return e.Kind == engine.EventError }); i >= 0 {
		s := q.spotOf(f, f.Events[i])
		q.say(f.Name, " stopped at ", tickOf(f), ", when ", s, " in ", s.info().Tree, " gave an error: ", f.Message(f.Events[i]))
		return
	}
	levels := q.levels(f)
	switch {
	case f.Removed:
		q.say(f.Name, " was taken out of the world at ", tickOf(f))
	case f.Status != engine.Running:
		var r reason
		if i := slices.IndexFunc(levels, spot.ended); i >= 0 {
			r = q.outcome(levels[i])
		}
		q.because(words(f.Name, " ended with ", f.Status, " at ", tickOf(f)), ": ", r)
	}
}

// changes tells of a frame's halts, restarts and ends.
func (q *inquiry) changes(f *engine.Frame) {
	if before := q.at(f.Agent, f.Tick-1); before != nil && !slices.Equal(preview.StackOf(before), preview.StackOf(f)) {
		q.say("The stack became ", preview.StackWords(preview.StackOf(f)), " at ", tickOf(f))
	}
	restartTold := map[int]bool{}
	for _, e := range f.Events {
		if e.Kind == engine.EventActionHalt {
			q.halted(q.spotOf(f, e))
			restartTold[int(e.Level)] = restartTold[int(e.Level)] || e.Cause == engine.CauseRestart
		}
	}
	for _, root := range q.levels(f) {
		if root.state().Restarted && !restartTold[root.level] {
			q.restart(root, words(root.tree()))
		}
		if root.ended() && f.Status == engine.Running {
			q.because(words(root.tree(), " ended at ", tickOf(f)), ": ", q.outcome(root))
		}
	}
	for _, e := range f.Events {
		s := q.spotOf(f, e)
		if e.Kind == engine.EventAction && (e.Status == engine.Success || e.Status == engine.Failure) {
			q.say(s, past(e.Status), q.when(f))
		} else if e.Kind == engine.EventResult && s.is("send_hint") && s.at(0).ended() && s.with("state").Text() != engine.Neutral.String() {
			q.sending(s)
		}
	}
}

// doing returns the running actions or, with none, the last that was ticked, or else what the base tree is at.
func (q *inquiry) doing(f *engine.Frame) (nodes []spot) {
	levels := q.levels(f)
	for _, root := range levels {
		for _, node := range root.state().Running {
			if s := root.at(node); s.info().Role == engine.RoleAction {
				nodes = append(nodes, s)
			}
		}
	}
	if len(nodes) > 0 || f.Status != engine.Running {
		return nodes
	}
	for _, e := range slices.Backward(f.Events) {
		if e.Kind == engine.EventAction {
			return []spot{q.spotOf(f, e)}
		}
	}
	if i := slices.IndexFunc(levels, spot.running); i >= 0 {
		s := deepest(levels[i])
		q.say(f.Name, " runs no action in this tick")
		if child, ok := decider(s); ok {
			q.ended(child)
		}
		return []spot{s}
	}
	return nil
}
