package engine

import "slices"

// recorder builds a watched agent's frames, reusing one. Events gather in it between ticks too.
type recorder struct {
	watcher  func(*Frame)
	debugger Debugger
	frame    Frame
	lent     Frame
	// formerArgs are what the last resolve replaced, for the Halt of an action that turns out to be forced.
	formerArgs []Value
}

func (rec *recorder) add(e Event, details ...Value) {
	f := &rec.frame
	if len(details) > 0 {
		e.At, e.Count = int32(len(f.Values)), int32(len(details))
		f.Values = append(f.Values, details...)
	}
	f.Events = append(f.Events, e)
}

func (rec *recorder) begin(a *Agent) {
	f := &rec.frame
	f.Tick, f.Time, f.Agent, f.Name, f.Earlier = a.world.ticks, a.world.now, a.ID(), a.name, len(f.Events)
	f.Levels = slices.Grow(f.Levels[:0], len(a.levels))[:len(a.levels)]
	for i := range a.levels {
		t, l := a.levels[i].tree, &f.Levels[i]
		*l = LevelFrame{
			Tree: t.name, Table: int(t.index),
			Hints: l.Hints[:0], Changes: l.Changes[:0], Sending: l.Sending[:0], Running: l.Running[:0],
		}
	}
}

func (rec *recorder) levelTicks(a *Agent, l *level) {
	f := &rec.frame.Levels[l.index]
	f.Ticked, f.Held = true, l.locks > 0
	for i, taken := range l.taken {
		if taken.state != Neutral {
			f.Hints = append(f.Hints, a.describeHint(l.tree.exposed[i].name, taken))
		}
	}
}

func (rec *recorder) hintChanges(a *Agent, l *level, name string, was, now takenHint) {
	sender := now
	if now.state == Neutral {
		sender = was
	}
	change := HintChange{Hint: a.describeHint(name, sender), Was: was.state}
	change.State = now.state
	f := &rec.frame.Levels[l.index]
	f.Changes = append(f.Changes, change)
}

func (a *Agent) describeHint(name string, taken takenHint) Hint {
	h := Hint{Name: name, State: taken.state, Source: taken.source, Node: None, Level: None, Agent: None}
	if taken.source != FromLevel && taken.source != FromCommander {
		return h
	}
	sender, t := a, a.world.program.trees[taken.tree]
	h.Tree, h.Node = t.name, taken.node
	if taken.source == FromCommander {
		if sender = a.commander; sender == nil {
			return h
		}
		h.Agent = sender.ID()
	}
	h.Level = slices.IndexFunc(sender.levels, func(l level) bool { return l.tree == t })
	return h
}

// finish completes the frame and hands it to the watcher.
func (rec *recorder) finish(a *Agent) {
	f := &rec.frame
	f.Status, f.Removed, f.Preset = a.status, a.removed, a.Preset()
	for i := range a.levels {
		finishLevel(a, &a.levels[i], &f.Levels[i])
	}
	f.Outside = f.Outside[:0]
	for i, name := range a.world.program.hints.names {
		for _, source := range [...]Source{FromDebugger, FromGame, FromPreset} {
			if state := *a.outside[i].of(source); state != Neutral {
				f.Outside = append(f.Outside, a.describeHint(name, takenHint{state: state, source: source}))
			}
		}
	}
	f.Blackboard = a.appendBlackboard(f.Blackboard[:0])
	rec.deliver(a)
}

// deliver lends the watcher a frame of its own, since it may write the blackboard and so add events to the next.
func (rec *recorder) deliver(a *Agent) {
	events, values := rec.lent.Events[:0], rec.lent.Values[:0]
	rec.lent = rec.frame
	rec.frame.Events, rec.frame.Values = events, values
	if a.recorder == rec && rec.debugger.Watch != nil {
		rec.debugger.Watch(&rec.lent)
	}
	if a.recorder == rec && rec.watcher != nil {
		rec.watcher(&rec.lent)
	}
}

func finishLevel(a *Agent, l *level, f *LevelFrame) {
	f.Status = l.status
	if l.started {
		f.Running = l.appendRunning(f.Running, &l.tree.nodes[0])
	}
	for i, outlet := range l.tree.outlets {
		if sent := l.sending(int32(i)); sent.state != Neutral {
			h := a.describeHint(outlet.name, sent)
			if outlet.to != nil {
				h.To = outlet.to.name
			}
			f.Sending = append(f.Sending, h)
		}
	}
}

func (l *level) appendRunning(running []int32, n *node) []int32 {
	running = append(running, n.index)
	for i := l.nextRunning(n, 0); i != None; i = l.nextRunning(n, i+1) {
		running = l.appendRunning(running, n.children[i])
	}
	return running
}

func (r *runner) event(kind EventKind, n *node) Event {
	return Event{Kind: kind, Level: r.level.index, Table: r.level.tree.index, Node: n.index, By: None}
}

func (r *runner) recordStart(n *node) {
	r.recorder.add(r.event(EventStart, n))
	if !n.op.selects() {
		return
	}
	f, e := &r.recorder.frame, r.event(EventOrder, n)
	e.At, e.Count = int32(len(f.Values)), int32(len(n.children))
	for place := r.seek(n, 0); place != None; place = r.seek(n, place+1) {
		f.Values = append(f.Values, Number(float64(n.children[place&indexMask].index)))
	}
	r.recorder.add(e)
}

func (r *runner) recordStatus(kind EventKind, n *node, s Status, details ...Value) {
	e := r.event(kind, n)
	e.Status = s
	r.recorder.add(e, details...)
}

func (r *runner) recordCondition(n *node, s Status) {
	switch args := r.level.argsOf(n); n.op {
	case opCondition:
		r.recordStatus(EventCondition, n, s, args...)
	case opCompare:
		r.recordStatus(EventCondition, n, s, r.agent.board[n.target], args[1])
	default:
		r.recordStatus(EventCondition, n, s)
	}
}

func (r *runner) recordHalt(kind EventKind, n *node, why reason, details ...Value) {
	e := r.event(kind, n)
	e.Cause, e.By = why.cause, why.by
	r.recorder.add(e, details...)
}

func (r *runner) recordSent(kind EventKind, n *node, state HintState) {
	to := ""
	if n.def.other != nil {
		to = n.def.other.name
	}
	r.recorder.add(r.event(kind, n), Text(n.def.name), Text(state.words()[state]), Text(to))
}
