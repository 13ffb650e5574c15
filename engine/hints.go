package engine

import (
	"fmt"
	"slices"
)

// outsideHint is one hint's state by each source that the agent keeps.
type outsideHint struct{ debugger, game, preset HintState }

func (o *outsideHint) of(source Source) *HintState {
	switch source {
	case FromDebugger:
		return &o.debugger
	case FromGame:
		return &o.game
	case FromPreset:
		return &o.preset
	default:
		return nil
	}
}

// takenHint is a hint's state and its sender. All neutral ones are the zero value.
type takenHint struct {
	state  HintState
	source Source
	tree   uint16
	node   int32
}

// SetHint gives an outside hint, FromGame or FromDebugger. It lasts, across changes
// of stack, until that source sets it to Neutral. A name that no tree of the
// program exposes could do nothing, and is an error.
func (a *Agent) SetHint(source Source, name string, state HintState) error {
	number, exposed := a.world.program.hints.numbers[name]
	switch {
	case source != FromGame && source != FromDebugger:
		return fmt.Errorf("only the game and the debugger set hints, not the %v", source)
	case state > Negative:
		return fmt.Errorf("hint %q cannot be %v", name, state)
	case !exposed:
		return fmt.Errorf("no tree of the bundle exposes the hint %q", name)
	}
	if kept := a.outside[number].of(source); *kept != state {
		*kept = state
		a.reconsiderHints()
	}
	return nil
}

// Hint returns the state that FromGame, FromDebugger or FromPreset has given a hint.
func (a *Agent) Hint(source Source, name string) HintState {
	if number, ok := a.world.program.hints.numbers[name]; ok {
		if kept := a.outside[number].of(source); kept != nil {
			return *kept
		}
	}
	return Neutral
}

func (a *Agent) reconsiderHints() {
	for i := range a.levels {
		a.levels[i].stale = true
	}
}

// sendingChanged tells those who may listen to the current level.
func (r *runner) sendingChanged() {
	for i := range r.level.index {
		r.agent.levels[i].stale = true
	}
	if r.level.index == 0 {
		for _, m := range r.agent.members {
			m.reconsiderHints()
		}
	}
}

// takeHints updates the current level's hints, and reports whether any state changed.
func (r *runner) takeHints() (changed bool) {
	l := r.level
	held := l.locks > 0
	if held && r.recorder == nil {
		return false
	}
	if !held {
		l.ranks = 1 << Neutral.rank()
	}
	for i, h := range l.tree.exposed {
		offered := r.agent.offer(l, h)
		if was := l.taken[i]; offered.state != was.state {
			changed = true
			if r.recorder != nil && l.started {
				r.recorder.hintChanges(r.agent, l, h.name, was, offered)
			}
		}
		if !held {
			l.taken[i] = offered
			l.ranks |= 1 << offered.state.rank()
		}
	}
	l.stale = held
	return changed && !held
}

// offer returns the strongest state that is on offer to a level for one of its hints.
func (a *Agent) offer(l *level, h exposedHint) takenHint {
	above := a.levels[l.index+1:]
	var outside outsideHint
	if !anyExposes(above, h.name) {
		outside = a.outside[h.number]
		if outside.debugger != Neutral {
			return takenHint{state: outside.debugger, source: FromDebugger}
		}
		if outside.game != Neutral {
			return takenHint{state: outside.game, source: FromGame}
		}
		if order := a.commanded(h.name); order.state != Neutral {
			order.source = FromCommander
			return order
		}
	}
	for i := len(above) - 1; i >= 0; i-- {
		if sender := &above[i]; sender.tree.isOver(l.tree) {
			if sent := sender.sendingToTree(h.name, l.tree); sent.state != Neutral {
				return sent
			}
			if sent := sender.sendingTo(address{name: h.name}); sent.state != Neutral {
				return sent
			}
		}
	}
	if outside.preset != Neutral {
		return takenHint{state: outside.preset, source: FromPreset}
	}
	return takenHint{}
}

func anyExposes(levels []level, name string) bool {
	for i := range levels {
		if _, ok := levels[i].tree.exposes[name]; ok && levels[i].status == Running {
			return true
		}
	}
	return false
}

func (a *Agent) commanded(name string) takenHint {
	if a.commander == nil || len(a.commander.levels[0].tree.over) == 0 {
		return takenHint{}
	}
	sender := &a.commander.levels[0]
	for i := range a.levels {
		if sent := sender.sendingToTree(name, a.levels[i].tree); sent.state != Neutral {
			return sent
		}
	}
	return sender.sendingTo(address{name: name})
}

func (l *level) sendingTo(to address) takenHint {
	if i, ok := l.tree.sends[to]; ok {
		return l.sending(i)
	}
	return takenHint{}
}

// sending returns an outlet's state: that of its first holder, or else the recorded one.
func (l *level) sending(outlet int32) takenHint {
	word := l.words[outlet]
	for _, holder := range l.tree.outlets[outlet].holders {
		if held := l.words[holder.memory]; held != 0 {
			word = held
			break
		}
	}
	if sentState(word) == Neutral {
		return takenHint{}
	}
	return takenHint{state: sentState(word), source: FromLevel, tree: l.tree.index, node: int32(word >> 3)}
}

// sentWord packs a state and its sender. It is never 0, which is a word with nothing sent.
func sentWord(n *node, state HintState) int64 { return int64(n.index)<<3 | 4 | int64(state) }

func sentState(word int64) HintState { return HintState(word & 3) }

func (r *runner) send(outlet int32, word int64) {
	if recorded := &r.level.words[outlet]; *recorded != word {
		*recorded = word
		r.sendingChanged()
	}
}

func (r *runner) sendHint(n *node, state HintState) {
	r.send(n.target, sentWord(n, state))
	if r.recorder != nil {
		r.recordSent(EventSend, n, state)
	}
}

func (r *runner) holdHint(n *node, state HintState) Status {
	word := sentWord(n, state)
	if n.condition != nil {
		switch r.test(n.condition) {
		case Error:
			r.hold(n, 0)
			return Error
		case Failure:
			word = 0
		}
	}
	if r.level.words[n.memory] != word {
		r.hold(n, word)
	}
	return Running
}

// hold sets what a hold_hint holds; 0 is nothing.
func (r *runner) hold(n *node, word int64) {
	was := r.level.words[n.memory]
	r.level.words[n.memory] = word
	r.sendingChanged()
	if r.recorder != nil && was != 0 {
		r.recordSent(EventRelease, n, sentState(was))
	}
	if r.recorder != nil && word != 0 {
		r.recordSent(EventSend, n, sentState(word))
	}
}

// clearHints returns the current level's recorded states to neutral.
func (r *runner) clearHints() {
	recorded := r.level.words[:len(r.level.tree.outlets)]
	if slices.ContainsFunc(recorded, func(word int64) bool { return word != 0 }) {
		clear(recorded)
		r.sendingChanged()
	}
}
