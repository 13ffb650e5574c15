package why

import (
	"slices"

	"hebt/engine"
	"hebt/nodelib"
	"hebt/preview/history"
)

// Hint explains a hint: who gives it, and what it changed or why it changed nothing.
// The verdict is the state in which the lowest level that has it took it.
func Hint(h *history.History, agent int, tick int64, name string, forced ...Forced) Answer {
	q := newInquiry(h, tick, forced...)
	f := q.open(agent)
	if f == nil {
		return q.answer(Absent)
	}
	if f.Tick < tick {
		q.say(name, " changes nothing: ", f.Name, "’s last tick was ", tickOf(f))
		return q.answer(Absent)
	}
	state := engine.Neutral
	for _, level := range q.levels(f) {
		if state == engine.Neutral {
			state = level.state().Hint(name)
		}
	}
	q.hints(f, func(hint string) bool { return hint == name }, true)
	if len(q.sentences) == 0 {
		q.say(name, " is neutral: nothing sends it to ", f.Name)
	}
	return q.answer(Verdict(state.String()))
}

// hints tells what came of the hints that an agent has, gives or is offered. If full, it traces each too.
func (q *inquiry) hints(f *engine.Frame, wanted func(name string) bool, full bool) {
	for _, level := range q.levels(f) {
		for _, h := range level.state().Hints {
			if wanted(h.Name) {
				if full {
					q.origin(level, h.Name, nil)
				}
				q.effect(level, h)
			}
		}
		for _, c := range level.state().Changes {
			if !wanted(c.Name) {
				continue
			}
			if q.waiting(level, c.Name); full && c.State == engine.Neutral {
				q.withdrawal(f, c)
			}
		}
		for _, h := range level.state().Sending {
			if wanted(h.Name) {
				q.delivery(level, h)
			}
		}
	}
	for _, h := range f.Outside {
		if wanted(h.Name) {
			q.offer(f, h, q.levels(f))
		}
	}
}

// waiting tells, and reports, that an uninterruptible node keeps a level from taking a change of hint.
func (q *inquiry) waiting(level spot, name string) bool {
	for _, c := range level.state().Changes {
		if level.state().Held && c.Name == name {
			holder := words("an uninterruptible node")
			if found := level.all(func(s spot) bool { return s.is("uninterruptible") && s.running() }); len(found) > 0 {
				holder = words(found[0])
			}
			q.say(name, " becoming ", c.State, " has changed nothing yet: ", level.tree(), " keeps its hints while ", holder, " is running")
			return true
		}
	}
	return false
}

// sending tells what came of a send_hint or a hold_hint.
func (q *inquiry) sending(s spot) {
	name := s.with("name").Text()
	for _, h := range s.state().Sending {
		if h.Node == s.node {
			f, known := q.since(s.f, func(f *engine.Frame) bool { return s.in(f).sends(h) })
			q.firstOrigin(s.f, h)
			if lead := words("It has been sending ", name, " ", h.State, " since "); known {
				q.because(words(lead, tickOf(f)), ", because ", q.trigger(s.in(f)))
			} else {
				q.say(lead, q.tooOld(f.Tick))
			}
			q.delivery(s, h)
			return
		}
	}
	other, overridden := named(s.state().Sending, name)
	switch {
	case !s.active():
	case s.condition().value() == engine.Failure:
		q.because(words("It sends nothing while its condition is false"), ": ", citing(deciding(s.condition())))
	case s.at(0).ended():
		q.say(name, " changed nothing: ", s.at(0).tree(), " ended in the same tick, which withdraws its hints")
	case overridden:
		q.say("It changed nothing: ", s.at(other.Node).called("another node"), " of ", s.table.Tree, " overrides it, sending ", name, " ", other.State)
	case s.with("state").Text() == engine.Neutral.String():
		q.because(words("It keeps ", name, " neutral"), ", because ", q.trigger(s))
	default:
		q.say(name, " changed nothing: it was withdrawn within the tick")
	}
}

// delivery tells what came of a hint that a level sends.
func (q *inquiry) delivery(sender spot, h engine.Hint) {
	if sender.level > 0 {
		q.offer(sender.f, h, slices.DeleteFunc(q.levels(sender.f), func(l spot) bool {
			return l.level >= sender.level || !slices.Contains(sender.table.Over, l.table.Tree) || h.To != "" && h.To != l.table.Tree
		}))
		return
	}
	var takers []Sentence
	for _, a := range q.history.Agents() {
		f := q.history.At(a.ID, sender.f.Tick)
		if f != nil && f.Tick == sender.f.Tick && slices.ContainsFunc(f.Levels, func(l engine.LevelFrame) bool {
			taken, _ := named(l.Hints, h.Name)
			return taken.Source == engine.FromCommander && taken.Agent == sender.f.Agent && sameSending(taken, h)
		}) {
			takers = append(takers, words(Phrase{a.Name, &Link{Agent: a.ID, Tick: f.Tick}}))
		}
	}
	if len(takers) == 0 {
		q.say(h.Name, " ", h.State, " changed nothing: no agent took it from ", sender.f.Name)
	} else {
		q.say(h.Name, " ", h.State, " from ", sender.tree(), " was taken by ", listed(takers))
	}
}

// offer tells what came of a hint that is meant for some levels.
func (q *inquiry) offer(f *engine.Frame, h engine.Hint, levels []spot) {
	lead := words(h.Name, " ", h.State, " from ", q.source(f, h), " changed nothing: ")
	levels = slices.DeleteFunc(levels, func(l spot) bool { return !slices.Contains(l.table.Hints, h.Name) })
	if len(levels) == 0 {
		q.say(lead, "no tree that it goes to has a branch or a condition of that name")
		return
	}
	if !slices.ContainsFunc(levels, func(l spot) bool { return l.state().Ticked }) {
		q.say(lead, levels[0].tree(), " has ended")
		return
	}
	for _, level := range slices.Backward(levels) {
		taken, has := named(level.state().Hints, h.Name)
		switch {
		case !level.state().Ticked:
			continue
		case q.waiting(level, h.Name):
		case has && taken.Source == h.Source && taken.Tree == h.Tree:
			q.effect(level, taken)
		case has && taken.State == h.State:
			q.say(lead, q.source(f, taken), " sends the same, and is stronger")
		case has:
			q.say(lead, q.source(f, taken), " is stronger, and sends it ", taken.State)
		}
		// An outside hint goes no lower than the highest level that exposes it.
		if h.Source != engine.FromLevel {
			return
		}
	}
}

// effect tells what a hint that a level took did to its branches and conditions.
func (q *inquiry) effect(level spot, h engine.Hint) {
	branches := level.all(func(s spot) bool { return s.info().Branch == h.Name && s.parent().selects() })
	if live := slices.DeleteFunc(slices.Clone(branches), func(s spot) bool { return !s.parent().active() }); len(live) > 0 {
		branches = live
	}
	for _, branch := range branches[:min(len(branches), 3)] {
		q.branchEffect(branch, h)
	}
	if !q.tellReading(level, h) && len(branches) == 0 {
		q.say(h.Name, " ", h.State, " changed nothing: it names no branch of ", level.tree(), ", and no condition that reads it was tested")
	}
}

func (q *inquiry) branchEffect(branch spot, h engine.Hint) {
	selector := branch.parent()
	lead := words(h.Name, " ", h.State, " changed nothing: ")
	if q.tellReading(branch, h) {
		lead = words(h.Name, " ", h.State, " changed no order: ")
	}
	// Without the hint the branch would be neutral; it moved if that would change its place among the others.
	moved := slices.ContainsFunc(selector.children(), func(other spot) bool {
		before := other.rank() < 0 || other.rank() == 0 && other.node < branch.node
		return other.info().Branch != h.Name && before != (other.rank() < branch.rank() || other.rank() == branch.rank() && other.node < branch.node)
	})
	ahead := len(branch.ahead())
	switch {
	case !selector.active():
		if q.say(lead, "its ", selector.kind(), " was not reached in this tick") {
			q.notReached(selector)
		}
	case selector.is(nodelib.PatternRoundRobin):
		q.say(h.Name, " is ", h.State, ", and ", selector, " tries its positive branches first and its negative ones last, whoever’s turn it is")
	case selector.is("random_selector") && len(selector.children()) > 1:
		q.say(h.Name, " is ", h.State, ", and its ", selector.kind(), " picks from its positive branches first, and from its negative ones last")
	case !moved && ahead == 0:
		q.say(lead, branch.called("its branch"), " was first already")
	case !moved && ahead == len(selector.children())-1:
		q.say(lead, branch.called("its branch"), " was last already")
	case !moved:
		q.say(lead, branch.called("its branch"), " stood in that place already")
	case h.State == engine.Negative && branch.active():
		q.say(branch.asBranch(), " ran although it is negative: every branch ahead of it failed")
	case h.State == engine.Negative:
		if q.firstMove(branch) {
			q.origin(branch, h.Name, words(branch.asBranch(), " was moved back: "))
		}
	default:
		q.moved(branch)
		if end, ok := q.turn(branch); ok && !branch.running() && end.result() == engine.Failure {
			q.because(words("But ", end.asBranch(), " failed", q.when(end.f), ", so the hint did not get its way"), ": ", q.ending(end))
		}
	}
}
