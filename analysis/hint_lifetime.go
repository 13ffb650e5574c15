package analysis

import (
	"fmt"
	"slices"

	"hebt/model"
	"hebt/nodelib"
)

// setting is what a node's surroundings in a hint tree mean for a hint that it sends.
type setting struct {
	// survives holds the node's results after which the level may still be running at the end of the tick.
	survives outcomes
	repeats  bool // it is run again and again
	bounded  bool // a timer or a count ends it
	latches  bool // it is behind a condition whose turning false does not end the level
}

// level follows a hint tree from its root, through its subtrees, to each sender.
type level struct {
	stepwise     bool
	entered      map[entry]bool
	sent         map[channel]states
	clears       bool
	brief, stuck []voice
}

type entry struct {
	*flow
	setting
}

func (f *flow) checkLevel() {
	l := level{stepwise: f.tree.Pace == model.Stepwise, entered: map[entry]bool{}, sent: map[channel]states{}}
	l.visit(f, f.tree.Root, nil, setting{survives: keepsRunning})

	// A Hold hint that is cut short by a Send hint or a Check is mended with that node.
	explained := slices.ContainsFunc(l.brief, func(v voice) bool { return v.sender.Type == nodelib.SendHint }) ||
		slices.ContainsFunc(f.problems, func(p model.Problem) bool { return p.Code == checkInParallel })
	for _, v := range l.brief {
		remedy := "use a Hold hint, which keeps the tree running"
		if v.sender.Type == nodelib.HoldHint {
			if explained {
				continue
			}
			remedy = "a Parallel ends with its first child to end, so move the node that ends at once out of it"
		}
		f.at(&f.asLevel, v.at).warn("type", hintNotHeld, "%q ends as soon as it has sent %s, so the hint is withdrawn before it can act: %s",
			f.tree.Name, v.words(), remedy)
	}
	for _, v := range l.stuck {
		if !l.clears && l.sent[channelOf(v.sender)] == stateOf(v.sender) {
			f.at(&f.asLevel, v.at).warn("type", hintStuck, "%s is sent under a condition, and stays %s after that has turned false, as nothing "+
				"returns it to neutral: use a Hold hint with the condition, or send neutral when it is false", v.words(), v.sender.HintState())
		}
	}
}

func (v voice) words() string {
	if v.at != v.sender {
		return fmt.Sprintf("%q (in the subtree %q)", hintOf(v.sender), v.at.SubtreeName())
	}
	return fmt.Sprintf("%q", hintOf(v.sender))
}

// visit is given the hint tree's own subtree node that leads to n, if n is in a subtree.
func (l *level) visit(f *flow, n, via *model.Node, s setting) {
	if n == nil || n.Disabled {
		return
	}
	at := via
	if at == nil {
		at = n
	}
	switch j := f.judgeAt(l.stepwise); {
	case n.SendsHint():
		l.note(voice{n, at}, j.of(n), s)
	case n.Type == clearHints:
		l.clears = true
	case n.Type == nodelib.Subtree:
		if sub := f.subtrees[n.SubtreeName()]; sub == nil {
			l.clears = true // For all that is known.
		} else if !l.entered[entry{sub, s}] {
			l.entered[entry{sub, s}] = true
			l.visit(sub, sub.tree.Root, at, s)
		}
	case len(n.Children) > 0:
		children := make([]outcomes, len(n.Children))
		for i, child := range n.Children {
			children[i] = j.of(child)
		}
		for i, inner := range s.ofChildren(j, n, children) {
			if children[i] != 0 {
				l.visit(f, n.Children[i], via, inner)
			}
		}
	}
}

func (l *level) note(v voice, result outcomes, s setting) {
	state := stateOf(v.sender)
	l.sent[channelOf(v.sender)] |= state
	switch {
	case state == neutral || hintOf(v.sender) == "":
	case !s.survives.has(result):
		l.brief = append(l.brief, v)
	case s.latches && !s.bounded && state != anyState && v.sender.Type == nodelib.SendHint:
		l.stuck = append(l.stuck, v)
	}
}

// after returns the setting of a child, whose every result leads to some results of its parent.
func (s setting) after(leadsTo func(result outcomes) outcomes) setting {
	inner := s
	inner.survives = 0
	for _, result := range []outcomes{succeeds, fails, keepsRunning} {
		if s.survives.has(leadsTo(result)) {
			inner.survives |= result
		}
	}
	return inner
}

// outlives reports whether the level goes on, and comes back here, after the node has given a result.
func (s setting) outlives(result outcomes) bool { return s.repeats && s.survives.has(result) }

// isGuard leaves out a condition that reads a hint: when that changes the level restarts, which withdraws all.
func isGuard(n *model.Node, nodeType string) bool {
	return n.Type == nodeType && !n.Disabled && hasCondition(n) && !conditionUses(n, nodelib.Hint)
}

func (s setting) ofChildren(j *judge, n *model.Node, children []outcomes) []setting {
	switch {
	case n.Type == nodelib.Parallel:
		return s.inParallel(n, children)
	case goesOnAfter(n) != 0:
		return s.inOrder(j, n, children)
	}
	inner := s.after(func(result outcomes) outcomes { return decorated(n, result) })
	inner.latches = s.latches || isGuard(n, ifNode) && s.outlives(fails) || isGuard(n, while) && s.outlives(succeeds)
	switch {
	case n.Type == forever || n.Type == while || n.Type == loop && countIn(n, "times", 0) == 0:
		inner.repeats = true
	case n.Type == loop || n.Type == timedLoop || n.Type == timeout:
		inner.bounded = s.bounded || !s.repeats
	}
	return slices.Repeat([]setting{inner}, len(children))
}

func (s setting) inParallel(n *model.Node, children []outcomes) []setting {
	t, inner := tallyOf(n, children), make([]setting, len(children))
	s.latches = s.latches || s.outlives(fails) && slices.ContainsFunc(n.Children, func(c *model.Node) bool { return isGuard(c, nodelib.Assert) })
	s.bounded = s.bounded || !s.repeats && t.outcomes().has(succeeds)
	for i, child := range children {
		inner[i] = s.after(func(result outcomes) outcomes { return t.given(child, result).outcomes() })
	}
	return inner
}

func (s setting) inOrder(j *judge, n *model.Node, children []outcomes) []setting {
	onwards, inner := goesOnAfter(n), make([]setting, len(children))
	// rest[i] is what the node can give in the tick in which it comes to child i.
	rest := make([]outcomes, len(children)+1)
	rest[len(children)] = onwards
	next, all, last := slices.Clone(rest), onwards, true
	for i := len(children) - 1; i >= 0; i-- {
		rest[i], next[i] = rest[i+1], rest[i+1]
		if children[i] != 0 {
			if !last && j.pauses(n) {
				next[i] = keepsRunning
			}
			rest[i], all, last = children[i].turning(onwards, rest[i+1]), all|children[i]|next[i], false
		}
	}
	shuffled := isShuffled(n)
	for i, child := range n.Children {
		if shuffled {
			next[i] = all
		}
		inner[i] = s.after(func(result outcomes) outcomes { return result.turning(onwards, next[i]) })
		endless := n.Type == nodelib.Sequence && rest[i+1] == keepsRunning
		switch {
		case isGuard(child, nodelib.Check):
			s.latches = s.latches || endless || s.outlives(anything&^keepsRunning&^onwards)
		case isGuard(child, waitUntil) && onwards == succeeds:
			s.latches = s.latches || endless || s.outlives(keepsRunning)
		}
	}
	return inner
}
