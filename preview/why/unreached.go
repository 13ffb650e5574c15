package why

import (
	"slices"

	"hebt/engine"
)

// notReached tells what stood before a node that was not ticked.
func (q *inquiry) notReached(s spot) {
	lead := words(s, " did not run: ")
	// The way down stopped between above and next.
	next, above := s, s.parent()
	for above.exists() && !above.has(engine.EventResult) {
		next, above = above, above.parent()
	}
	switch {
	case !above.exists():
		q.levelIdle(s.at(0), lead)
	case above.isPattern() && above.result() != engine.Error:
		q.leftOut(s, next, lead)
	case above.is("throttle") && above.result() == engine.Running:
		q.say(lead, above, ", above it, ticks its child only once in ", above.with("seconds"), " s")
	case above.info().Role == engine.RoleComposite && above.result() != engine.Error:
		q.passedOver(s, next, lead)
	default:
		q.because(words(lead, above, ", above it,", past(above.result())), ", as ", q.ending(above))
	}
}

func (q *inquiry) levelIdle(root spot, lead Sentence) {
	if root.f.Status == engine.Error && root.state().Status == engine.Error {
		q.say(lead, "an error came first")
		q.agentEnd(root.f)
		return
	}
	f, passed, _ := q.search(root.f, func(f *engine.Frame) bool { return root.in(f).ended() })
	if f == nil {
		q.say(lead, root.tree(), " ended at ", q.tooOld(passed))
		return
	}
	q.because(words(lead, root.in(f).tree(), " ended at ", tickOf(f)), ", as ", q.outcome(root.in(f)))
}

// passedOver tells why a composite that was ticked did not tick next, the child that is or leads to s.
func (q *inquiry) passedOver(s, next spot, lead Sentence) {
	parent := next.parent()
	order := parent.order()
	current := -1
	for i, child := range order {
		if child.has(engine.EventResult) && (current < 0 || child.last(engine.EventResult) > order[current].last(engine.EventResult)) {
			current = i
		}
	}
	switch {
	case q.hadItsTurn(s, next, lead):
		return
	case parent.is("parallel") || current < 0:
		q.because(words(lead, parent, ", above it,", past(parent.result()), " first"), ", as ", q.ending(parent))
		return
	}
	other, it := order[current], words("it")
	if next != s && next.info().Branch != "" {
		it = words("its branch ", next.asBranch())
	}
	subject := words(lead, other.asBranch(), ", ahead of ", it, ",")
	if parent.is("random_selector") {
		subject = words(lead, parent, " picked ", other.asBranch(), ", which")
	}
	switch {
	case slices.Index(order, next) < current && !parent.is("random_selector"):
		q.say(lead, "it had its turn long ago, and ", parent, " has gone on to ", other.asBranch())
	case !other.ended() && other.running():
		q.say(subject, " is still running")
	case !other.ended():
		q.say(subject, " was running until it was halted")
	case parent.result() == engine.Running:
		q.say(subject, past(other.result()), ", and at the stepwise pace ", parent, " goes on in the next tick")
	default:
		q.because(words(subject, past(other.result())), ", as ", q.ending(other))
	}
	if parent.selects() && next.node < other.node && other.rank() < next.rank() {
		by := swapper(other, next)
		q.origin(by, by.info().Branch, words(other.asBranch(), " was tried before ", next.asBranch(), ": "))
	}
}

// turn returns a child in the frame in which it ended, if it has since its parent last started.
func (q *inquiry) turn(child spot) (spot, bool) {
	f, _, _ := q.search(child.f, func(f *engine.Frame) bool {
		return child.in(f).ended() || child.in(f).parent().has(engine.EventStart)
	})
	return child.in(f), f != nil && child.in(f).ended()
}

func (q *inquiry) hadItsTurn(s, next spot, lead Sentence) bool {
	if next.parent().is("reactive_sequence", "reactive_selector") {
		return false
	}
	end, ok := q.turn(next)
	if !ok {
		return false
	}
	if next == s {
		lead = words(s, " had its turn: it")
	} else {
		lead = words(lead, end.asBranch(), ", above it,")
	}
	q.because(words(lead, past(end.result()), " at ", tickOf(end.f)), ", as ", q.ending(end))
	return true
}
