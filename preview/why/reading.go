package why

import (
	"slices"

	"hebt/engine"
)

// reading is the last test of a hint since a level took it. What runs now may have got past that test long ago.
type reading struct {
	test  spot // has no frame if none was found
	cut   bool // the search gave up before the hint came
	since int64
}

func (q *inquiry) lastReading(level spot, h engine.Hint) reading {
	tests := level.all(func(s spot) bool { return s.is("hint") && s.with("name").Text() == h.Name })
	key := words(level.f.Agent, " ", level.f.Tick, " ", level.level, " ", h.Name).String()
	r, known := q.readings[key]
	if known || len(tests) == 0 {
		return r
	}
	tested := func(f *engine.Frame) int {
		return slices.IndexFunc(tests, func(s spot) bool { return s.in(f).has(engine.EventCondition) })
	}
	holds := func(f *engine.Frame) bool { return level.in(f).state().Hint(h.Name) == h.State }
	var f *engine.Frame
	f, r.since, r.cut = q.search(level.f, func(f *engine.Frame) bool { return !holds(f) || tested(f) >= 0 })
	if f != nil && holds(f) {
		r.test = tests[tested(f)].in(f)
	}
	q.readings[key] = r
	return r
}

// tellReading tells, and reports, that a condition has read a hint, or may have.
func (q *inquiry) tellReading(level spot, h engine.Hint) bool {
	r := q.lastReading(level, h)
	if r.test.f == nil {
		if r.cut {
			q.say("A condition of ", level.table.Tree, " may have read ", h.Name, " at ", q.tooOld(r.since))
		}
		return r.cut
	}
	when, owner := q.when(r.test.f), r.test
	if when == nil {
		when = words(" in this tick")
	}
	for owner.isPart() {
		owner = owner.parent()
	}
	var decided Sentence
	if slices.Contains(deciding(owner.condition()), r.test) {
		decided = words(", which made the condition ", owner.condition().value() == engine.Success)
	}
	q.say("A ", r.test.called("condition"), " of ", level.table.Tree, " read ", h.Name, when, ", and found it ", h.State, decided)
	return true
}
