package why

import (
	"slices"

	"hebt/engine"
	"hebt/nodelib"
)

// isPattern reports whether the node is a foreign one that several built-ins play.
func (s spot) isPattern() bool {
	return s.chooses() || s.is(nodelib.PatternRecovery, nodelib.PatternPipeline, nodelib.PatternRoundRobin,
		nodelib.PatternDelay, nodelib.PatternRunOnce, nodelib.PatternZeroIsNone)
}

func (s spot) chooses() bool { return s.is(nodelib.PatternIfThenElse, nodelib.PatternWhileDoElse) }

func (s spot) isFirst() bool { return len(s.ahead()) == 0 }

// patternEnding adds to the outcome of the child that ended a pattern what the pattern made of it.
func patternEnding(s, child spot, outcome Sentence) Sentence {
	switch failed := s.result() == engine.Failure; {
	case s.is(nodelib.PatternRecovery) && failed && child.isFirst():
		return words(outcome, ", and ", s, " has no retries left")
	case s.is(nodelib.PatternRecovery) && failed:
		return words(outcome, ", so ", s, " could not recover")
	case s.is(nodelib.PatternRoundRobin) && failed:
		return words(outcome, ", and no other branch of ", s, " had a turn left")
	case s.is(nodelib.PatternRunOnce) && child.result() == engine.Failure:
		return words(outcome, ", which ", s, " turns into success")
	}
	return outcome
}

// leftOut tells why a pattern that was ticked did not tick next, the child that is or leads to s.
func (q *inquiry) leftOut(s, next spot, lead Sentence) {
	parent := next.parent()
	children := parent.children()
	if len(children) == 0 {
		q.say(lead, parent, " did not come to it")
		return
	}
	first := children[0]
	switch {
	case parent.is(nodelib.PatternDelay):
		q.say(lead, parent, ", above it, first waits ", parent.with("seconds"), " s")
	case parent.is(nodelib.PatternRunOnce):
		q.say(lead, parent, ", above it, has run its child once already")
	case parent.is(nodelib.PatternZeroIsNone):
		q.say(lead, parent, ", above it, has a count of 0")
	case parent.is(nodelib.PatternRecovery) && next != first && parent.result() == engine.Failure && first.result() == engine.Failure:
		q.say(lead, parent, " has no retries left")
	case parent.is(nodelib.PatternRecovery) && next != first:
		q.say(lead, parent, " recovers only when ", first, " fails")
	case parent.chooses() && next != first && !first.running():
		var r reason
		if end, ok := q.lastEnd(first); ok && end.ended() {
			r = q.outcome(end)
		}
		q.because(words(lead, parent, " went the other way"), ", as ", r)
	case q.hadItsTurn(s, next, lead):
	default:
		q.waitsFor(next, lead)
	}
}

// waitsFor tells which sibling a child of a pattern is waiting for.
func (q *inquiry) waitsFor(next spot, lead Sentence) {
	parent := next.parent()
	for _, other := range slices.Backward(parent.children()) {
		switch {
		case other == next || !other.active():
			continue
		case parent.is(nodelib.PatternRoundRobin):
			q.say(lead, parent, " gave the turn to ", other.asBranch())
			q.moved(other)
		case other.running():
			q.say(lead, parent, " is still at ", other)
		default:
			q.because(words(lead, other, past(other.result())), ", as ", q.ending(other))
		}
		return
	}
	q.say(lead, parent, " did not come to it in this tick")
}

// recovering tells of the nearest recovery that a node is part of, and reports whether there is one.
func (q *inquiry) recovering(s spot) bool {
	for ; s.exists(); s = s.parent() {
		if ahead := s.ahead(); s.parent().is(nodelib.PatternRecovery) && len(ahead) > 0 {
			if end, ok := q.lastEnd(ahead[0]); ok && end.result() == engine.Failure {
				q.because(words(s.parent(), " is recovering, since ", end, " failed", q.when(end.f)), ": ", q.ending(end))
				return true
			}
		}
	}
	return false
}

// retrying tells of the nearest recovery that has started a node over, and reports whether there is one.
func (q *inquiry) retrying(s spot) bool {
	for ; s.exists(); s = s.parent() {
		recovery := s.parent()
		children := recovery.children()
		if !recovery.is(nodelib.PatternRecovery) || len(children) < 2 || s != children[0] {
			continue
		}
		remedy := children[1]
		f, _, _ := q.search(s.f, func(f *engine.Frame) bool {
			return recovery.in(f).has(engine.EventStart) || remedy.in(f).result() == engine.Success
		})
		if f == nil {
			continue
		}
		// A remedy that came before the recovery's latest start belongs to an earlier run of it.
		if remedy = remedy.in(f); remedy.result() == engine.Success && remedy.last(engine.EventResult) > recovery.in(f).last(engine.EventStart) {
			q.say(recovery, " is trying again: ", s, " failed, and then ", remedy, " succeeded", q.when(f))
			return true
		}
	}
	return false
}
