package engine

import (
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"
)

var errSaveInTick = errors.New("nothing can be saved during a tick; save after Tick has returned")

// SaveClock returns the world's own state as JSON: its clock, its count of ticks, and the
// id and the random seed of its next agent. See [World.RestoreClock].
func (w *World) SaveClock() ([]byte, error) {
	if w.busy {
		return nil, errSaveInTick
	}
	return seal(clockFormat, savedClock{w.ticks, w.now, w.nextRNG, w.nextID})
}

// Save returns the agent's state as JSON, for [World.RestoreAgent]. It leaves out
// Data, the watcher and the commander. It cannot be called during a tick.
//
// The S of each running [Stateful] action is written with encoding/json. One that would not come
// back as it is, such as one with an unexported field, is an error: export the field, tag it
// `json:"-"` to leave it out, or give S the methods MarshalJSON and UnmarshalJSON.
func (a *Agent) Save() ([]byte, error) {
	if a.removed {
		return nil, ErrRemoved
	}
	if a.world.busy {
		return nil, errSaveInTick
	}
	s := savedAgent{ID: a.id, Name: a.name, Status: a.status, Generator: a.rng, Preset: a.Preset(), Blackboard: a.Blackboard()}
	for _, e := range s.Blackboard {
		if !utf8.ValidString(e.Key) || !utf8.ValidString(e.Value.text) {
			return nil, fmt.Errorf("agent %q: the blackboard's key %q holds bytes that are not UTF-8 text; encode them", a.name, e.Key)
		}
	}
	if e := a.err; e != nil {
		s.Error = &savedError{e.Tree, e.ID, e.Type, e.Label, e.Err.Error()}
	}
	for i, name := range a.world.program.hints.names {
		for _, source := range [...]Source{FromDebugger, FromGame, FromPreset} {
			if state := *a.outside[i].of(source); state != Neutral {
				s.Outside = append(s.Outside, savedHint{Name: name, State: state, Source: source})
			}
		}
	}
	for i := range a.levels {
		l, err := a.world.saveLevel(&a.levels[i])
		if err != nil {
			return nil, fmt.Errorf("agent %q: %w", a.name, err)
		}
		s.Levels = append(s.Levels, l)
	}
	return seal(agentFormat, s)
}

func (w *World) saveLevel(l *level) (savedLevel, error) {
	t := l.tree
	s := savedLevel{Tree: t.name, Fingerprint: t.fingerprint(), Status: l.status, Sent: map[int32]HintState{}, Ages: map[int32]int64{}}
	for i, taken := range l.taken {
		if taken.state != Neutral {
			s.Taken = append(s.Taken, w.program.nameHint(t.exposed[i].name, taken))
		}
	}
	for _, word := range l.words[:len(t.outlets)] {
		if word != 0 {
			s.Sent[int32(word>>3)] = sentState(word)
		}
	}
	for i := range t.nodes {
		if n := &t.nodes[i]; n.ages() && l.words[n.memory] != 0 {
			s.Ages[n.index] = min(w.now-recalled(l.words[n.memory]), longestTime)
		}
	}
	if !l.started {
		return s, nil
	}
	for _, i := range l.appendRunning(nil, &t.nodes[0]) {
		n, err := w.saveNode(l, &t.nodes[i])
		if err != nil {
			return s, t.nodes[i].explain(err)
		}
		s.Running = append(s.Running, n)
	}
	return s, nil
}

func (w *World) saveNode(l *level, n *node) (s savedNode, err error) {
	s = savedNode{Node: n.index, Words: slices.Clone(l.words[n.slot:][:n.def.words()])}
	turnStart(n, s.Words, w.now)
	if n.op == opHoldHint && l.words[n.memory] != 0 {
		held := sentState(l.words[n.memory])
		s.Held = &held
	}
	if n.op == opAction && n.dynamic {
		s.Args = l.argsOf(n)
	}
	if state := l.stateOf(n); state != nil {
		s.State, err = marshalState(state)
	}
	return s, err
}

// stateOf returns the *S of a Stateful action's node, and nil for any other.
func (l *level) stateOf(n *node) any {
	if n.op != opAction || l.extras == nil || l.states == nil {
		return nil
	}
	return l.states[n.memory]
}

func (n *node) explain(err error) error {
	d := n.def
	return fmt.Errorf("tree %q, %s: %w", d.tree.name, nodeName(d.typeName, d.label, d.id), err)
}

// nameHint and numberHint carry a taken hint from one program to another.
func (p *Program) nameHint(name string, taken takenHint) savedHint {
	h := savedHint{Name: name, State: taken.state, Source: taken.source}
	if h.Source == FromLevel || h.Source == FromCommander {
		h.Tree, h.Node = p.trees[taken.tree].name, taken.node
	}
	return h
}

// numberHint names the receiver, with no node, in place of a sender that is gone. Only frames show it.
func (p *Program) numberHint(h savedHint, receiver *tree) takenHint {
	taken := takenHint{state: h.State, source: h.Source}
	if h.Source != FromLevel && h.Source != FromCommander {
		return taken
	}
	taken.tree, taken.node = receiver.index, None
	if t := p.byName[h.Tree]; t != nil {
		if taken.tree = t.index; t.has(h.Node) && t.nodes[h.Node].def.sendsHint() {
			taken.node = h.Node
		}
	}
	return taken
}

func (t *tree) has(node int32) bool { return node >= 0 && int(node) < len(t.nodes) }
