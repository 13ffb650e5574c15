package engine

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
)

// A checksum catches accidents only, so all that a tick indexes by or loops on is checked here.

// restoreLevel fills a new level.
func (w *World) restoreLevel(l *level, s *savedLevel) error {
	t := l.tree
	l.status, l.started = s.Status, len(s.Running) > 0
	for _, h := range s.Taken {
		i, exposed := t.exposes[h.Name]
		if !exposed || h.State == Neutral {
			return damagedState("tree %q cannot have taken the hint %q", t.name, h.Name)
		}
		l.taken[i] = w.program.numberHint(h, t)
		l.ranks |= 1 << h.State.rank()
	}
	for i, state := range s.Sent {
		if !t.has(i) || t.nodes[i].op != opSendHint || !l.started {
			return damagedState("node %d of tree %q cannot have sent a hint", i, t.name)
		}
		l.words[t.nodes[i].target] = sentWord(&t.nodes[i], state)
	}
	for i, age := range s.Ages {
		if !t.has(i) || !t.nodes[i].ages() || !isAge(age) {
			return damagedState("node %d of tree %q cannot have that memory", i, t.name)
		}
		l.words[t.nodes[i].memory] = memorised(w.now - age)
	}
	if !l.started {
		return nil
	}
	rest, err := w.restoreNode(l, &t.nodes[0], s.Running)
	if err == nil && (len(rest) > 0 || l.status != Running) {
		return damagedState("it lists nodes of tree %q that cannot be running", t.name)
	}
	return err
}

// restoreNode takes a node and all that runs beneath it from the front of a list, and returns the rest.
func (w *World) restoreNode(l *level, n *node, list []savedNode) ([]savedNode, error) {
	if len(list) == 0 || list[0].Node != n.index || !l.soundWords(n, list[0].Words) {
		return nil, n.explain(damagedState("the node cannot have been in that state"))
	}
	s, words := &list[0], l.words[n.slot:][:n.def.words()]
	copy(words, s.Words)
	turnStart(n, words, w.now)
	var err error
	switch {
	case n.op == opUninterruptible:
		l.locks++
	case n.op == opHoldHint && s.Held != nil:
		l.words[n.memory] = sentWord(n, *s.Held)
	case n.op == opAction:
		if err = l.restoreAction(n, s); err != nil {
			return nil, n.explain(err)
		}
	}
	list = list[1:]
	for i := l.nextRunning(n, 0); i != None && err == nil; i = l.nextRunning(n, i+1) {
		list, err = w.restoreNode(l, n.children[i], list)
	}
	return list, err
}

func (l *level) restoreAction(n *node, s *savedNode) error {
	if n.dynamic {
		params := n.def.params
		sound := len(s.Args) == len(params)
		for i := 0; sound && i < len(params); i++ {
			sound = params[i].accepts(s.Args[i]) || params[i].Optional && s.Args[i].IsZero()
		}
		if !sound {
			return damagedState("the action cannot have had those arguments")
		}
		copy(l.argsOf(n), s.Args)
	}
	state := l.stateOf(n)
	if (state == nil) != (s.State == nil) {
		return fmt.Errorf("%w of the action: only one of the two keeps a state; make a new agent", ErrOtherVersion)
	}
	if state != nil {
		decoder := json.NewDecoder(bytes.NewReader(s.State))
		decoder.DisallowUnknownFields() // a renamed field would else come back as zero
		if err := decoder.Decode(state); err != nil {
			return fmt.Errorf("%w of the action: %w; make a new agent", ErrOtherVersion, err)
		}
	}
	return nil
}

// soundWords reports whether a running node can have saved those words.
func (l *level) soundWords(n *node, words []int64) bool {
	if len(words) != int(n.def.words()) {
		return false
	}
	if len(words) == 0 {
		return true
	}
	children := int64(len(n.children))
	value, running := words[0]>>1, words[0]&childRunning != 0
	switch n.op {
	case opSequence, opSelector:
		if n.hinted {
			return value >= 0 && l.seekHinted(n, value) == value
		}
		return value >= 0 && value < children
	case opReactiveSequence, opReactiveSelector:
		return running && value >= 0 && value < children
	case opRandomSelector:
		tried := bitset(words[1:])
		if !tried.within(children) {
			return false
		}
		if running {
			return value >= 0 && value < children && tried.has(int(value))
		}
		return value == 0 && int64(tried.count()) < children
	case opParallel:
		going, ended := bitset(words[1:]), words[0]>>32+words[0]&math.MaxUint32
		judge := runner{Call: Call{level: l}}
		undecided := ended < children && (n.dynamic || judge.verdict(n, words[0]) == Running)
		return words[0] >= 0 && undecided && going.within(children) && ended+int64(going.count()) == children
	case opWait:
		return isAge(words[0]) && words[1] >= 0 && words[1] < modulus
	default:
		return isAge(value) // or a count, which is no larger
	}
}

func isAge(age int64) bool { return age >= 0 && age <= longestTime }

// within reports whether a set that was made for count bits has none beyond them.
func (b bitset) within(count int64) bool {
	return count&63 == 0 || uint64(b[len(b)-1])>>(count&63) == 0
}
