package why

import (
	"slices"

	"hebt/engine"
	"hebt/nodelib"
	"hebt/preview"
)

// reason is a clause such as "HasEnemy was false", with the parts of conditions that it cites.
type reason struct {
	clause Sentence
	cites  []spot
}

// after returns the clause behind a joining word, or nothing if there is no clause.
func (r reason) after(joint string) Sentence {
	if len(r.clause) == 0 {
		return nil
	}
	return words(joint, r.clause)
}

// deciding returns the tests that gave a condition its value.
func deciding(part spot) (tests []spot) {
	value := part.value()
	if value == engine.Idle {
		return nil
	}
	children := part.children()
	if len(children) == 0 {
		return []spot{part}
	}
	for _, child := range children {
		if part.is("not") || child.value() == value {
			tests = append(tests, deciding(child)...)
		}
	}
	return tests
}

func citing(tests []spot) reason {
	facts := make([]Sentence, len(tests))
	for i, test := range tests {
		facts[i] = fact(test)
	}
	return reason{listed(facts), tests}
}

// fact tells what one test found.
func fact(s spot) Sentence {
	e := s.event(engine.EventCondition)
	isTrue, args := e.Status == engine.Success, s.f.Args(e)
	switch key := s.with("key").Text(); {
	case e.Status == engine.Error:
		return words(s, " gave an error")
	case s.is("hint"):
		name := s.with("name").Text()
		return words(s.called("hint "+name), " was ", s.state().Hint(name))
	case s.is("flag") && isTrue:
		return words(s.called(key), " was true")
	case s.is("flag"):
		return words(s.called(key), " was not true")
	case s.is("chance") && isTrue:
		return words("a ", s.called("chance"), " of ", s.with("p"), " came up")
	case s.is("chance"):
		return words("a ", s.called("chance"), " of ", s.with("p"), " did not come up")
	case s.is("compare") && len(args) == 2:
		op := s.with("op").Text()
		if op == "" {
			op = "=="
		}
		return words(s.called(key+" "+op+" "+spell(args[1])), " was ", isTrue, " (", key, " was ", spell(args[0]), ")")
	}
	return words(s.called(preview.Call{Name: s.info().Type, Args: args}.String()), " was ", isTrue)
}

func spell(v engine.Value) string {
	if v.IsZero() {
		return "not set"
	}
	return preview.Spell(v)
}

// decider returns the child whose end, in this frame, ended the node.
func decider(s spot) (child spot, ok bool) {
	for _, c := range s.children() {
		counts := c.ended() && (!s.is("parallel", nodelib.PatternPipeline) || c.result() == s.result())
		if counts && (!ok || c.last(engine.EventResult) > child.last(engine.EventResult)) {
			child, ok = c, true
		}
	}
	return child, ok
}

// ending says why a node ended in its frame. It is empty if that was the node's own doing, as with an action.
func (q *inquiry) ending(s spot) reason {
	if s.has(engine.EventError) {
		return reason{clause: words(s.f.Message(s.event(engine.EventError)))}
	}
	child, ok := decider(s)
	if !ok {
		return q.ownEnding(s)
	}
	r := q.outcome(child)
	switch result := s.result(); {
	case result == engine.Error:
	case s.isPattern():
		r.clause = patternEnding(s, child, r.clause)
	case s.selects() && result == engine.Failure && len(s.children()) > 1:
		r.clause = words("every branch failed; last of all, ", r.clause)
	case s.is("invert"):
		r.clause = words(r.clause, ", which ", s, " turns round")
	case s.is("ignore_failure", "force_failure") && result != child.result():
		r.clause = words(r.clause, ", which ", s, " turns into ", result)
	case s.is("loop"), s.is("until_success"):
		if s.is("loop") == (result == engine.Success) {
			r.clause = words(r.clause, ", on the last turn of ", s)
		}
	}
	return r
}

// outcome is a clause for a node's end that stands without naming it first: it goes to the root of the matter.
func (q *inquiry) outcome(s spot) reason {
	r := q.ending(s)
	if _, passedOn := decider(s); !passedOn && (len(r.cites) == 0 || s.result() == engine.Error) {
		if len(r.clause) > 0 {
			r.clause = words(" (", r.clause, ")")
		}
		r.clause = words(s, past(s.result()), r.clause)
	}
	return r
}

func (q *inquiry) ownEnding(s spot) reason {
	var clause Sentence
	switch seconds := s.with("seconds"); {
	case s.condition().exists() && s.condition().value() != engine.Idle:
		r := citing(deciding(s.condition()))
		if i := slices.IndexFunc(r.cites, func(t spot) bool { return t.has(engine.EventError) }); i >= 0 {
			r.clause = words(r.clause, " (", s.f.Message(r.cites[i].event(engine.EventError)), ")")
		}
		return r
	case s.result() == engine.Error:
	case s.is("wait") && s.with("spread").Number() != 0:
		clause = words("its ", seconds, " ± ", s.with("spread"), " s had passed")
	case s.is("timeout", "timed_loop", "wait"):
		clause = words("its ", seconds, " s had passed")
	case s.is("cooldown"):
		clause = words("its child had succeeded", q.lastSuccess(s), ", less than ", seconds, " s before")
	case s.is(nodelib.PatternRunOnce):
		clause = words("its child had already run")
	case s.is(nodelib.PatternZeroIsNone):
		clause = words("its count is 0")
	case s.is("once"):
		clause = words("its child had already succeeded", q.lastSuccess(s))
	case s.is("add") && s.result() == engine.Failure:
		clause = words(s.with("key").Text(), " was not a number")
	case s.is("fail", "succeed"):
		clause = words("it always does")
	}
	return reason{clause: clause}
}

func (q *inquiry) lastSuccess(s spot) Sentence {
	if f, _, _ := q.search(s.f, func(f *engine.Frame) bool { return s.in(f).result() == engine.Success }); f != nil {
		return words(" at ", tickOf(f))
	}
	return nil
}

// trigger says what let a node run in its frame: the nearest thing on the way down to it that was decided.
func (q *inquiry) trigger(s spot) reason {
	for ; s.exists(); s = s.parent() {
		if tests := deciding(s.condition()); len(tests) > 0 {
			return citing(tests)
		}
		if r := q.gate(s); len(r.clause) > 0 {
			return r
		}
	}
	return reason{}
}

// gate says what a node's siblings did to let it run.
func (q *inquiry) gate(s spot) reason {
	parent, ahead := s.parent(), s.ahead()
	if moved, ok := mover(s); ok {
		branch := moved.info().Branch
		return reason{words("hint ", moved.asBranch(), " was ", s.state().Hint(branch)), []spot{moved}}
	}
	var tests []spot
	for _, sibling := range ahead {
		if sibling.is("assert") && parent.is("parallel") {
			tests = append(tests, deciding(sibling.condition())...)
		} else if sibling.is("check", "wait_until") && parent.is("sequence", "reactive_sequence") {
			if end, ok := q.lastEnd(sibling); ok {
				tests = append(tests, deciding(end.condition())...)
			}
		}
	}
	if len(tests) > 0 {
		return citing(tests)
	}
	if len(ahead) == 0 || parent.is("parallel", "random_selector", nodelib.PatternRoundRobin) {
		return reason{}
	}
	if parent.chooses() {
		ahead = ahead[:1]
	}
	before := ahead[len(ahead)-1]
	if end, ok := q.lastEnd(before); ok && end.ended() && !before.is("send_hint", "clear_hints", "set", "add", "broadcast") {
		return q.outcome(end)
	}
	return q.gate(before)
}

// mover returns the branch whose hint put this one ahead of its stored place: itself, or a negative one.
func mover(s spot) (spot, bool) {
	if s.parent().selects() {
		for _, sibling := range s.parent().children() {
			if sibling.node < s.node && sibling.rank() > s.rank() {
				return swapper(s, sibling), true
			}
		}
	}
	return s, false
}

// swapper returns the one of two branches, tried against their stored order, whose hint did that.
func swapper(first, second spot) spot {
	if first.rank() < 0 {
		return first
	}
	return second
}
