package why

import (
	"slices"

	"hebt/engine"
	"hebt/nodelib"
	"hebt/preview/history"
)

// Node explains a node, or a part of a condition, by its id in the tree in which it is written.
// Of a subtree's several uses, those that did something in the tick come first.
func Node(h *history.History, agent int, tick int64, tree, id string, forced ...Forced) Answer {
	q := newInquiry(h, tick, forced...)
	f := q.open(agent)
	if f == nil {
		return q.answer(Absent)
	}
	uses, stacked := q.uses(f, tree, id)
	switch {
	case len(uses) == 0 && stacked:
		q.say("This node is not part of ", tree, " as it runs: it is disabled or loose, or was added after the run")
		return q.answer(Absent)
	case len(uses) == 0:
		q.say(tree, " is not in ", f.Name, "’s stack at this tick, and no tree there uses it")
		return q.answer(Absent)
	case f.Tick < tick:
		q.say(uses[0], " did not run: ", f.Name, "’s last tick was ", tickOf(f))
		q.agentEnd(f)
		if uses[0].isPart() {
			return q.answer(Skipped)
		}
		return q.answer(NotReached)
	}
	slices.SortStableFunc(uses, func(a, b spot) int { return liveliness(b) - liveliness(a) })
	var verdict Verdict
	for i, s := range uses {
		if i > 0 && liveliness(uses[0]) > 0 && liveliness(s) == 0 || len(q.sentences) >= mostSentences {
			break
		}
		start := len(q.sentences)
		if v := q.node(s); i == 0 {
			verdict = v
		}
		if len(uses) > 1 && len(q.sentences) > start {
			q.sentences[start] = words("As used in ", place(s), ": ", q.sentences[start])
		}
	}
	return q.answer(verdict)
}

// uses returns where a node stands in a frame's stack, or stood until this tick, and whether its tree is there.
func (q *inquiry) uses(f *engine.Frame, tree, id string) (uses []spot, stacked bool) {
	matches := func(s spot) bool { return s.info().Tree == tree && s.info().ID == id }
	for _, root := range q.levels(f) {
		uses = append(uses, root.all(matches)...)
		stacked = stacked || slices.ContainsFunc(root.table.Nodes, func(n engine.NodeInfo) bool { return n.Tree == tree })
	}
	for _, e := range f.Events {
		if s := q.spotOf(f, e); e.Kind == engine.EventHalt && matches(s) && !slices.Contains(uses, s) {
			uses = append(uses, s)
		}
	}
	return uses, stacked
}

func liveliness(s spot) int {
	switch {
	case s.running():
		return 3
	case s.ended() || s.has(engine.EventCondition):
		return 2
	case s.has(engine.EventHalt):
		return 1
	}
	return 0
}

// place tells one use of a subtree from the others, by the nearest branch above it.
func place(s spot) Sentence {
	if chain := s.table.Chain(s.node); len(chain) > 0 {
		for n := s.at(chain[0]); n.exists(); n = n.parent() {
			if n.node != chain[0] && n.parent().selects() || n.info().Branch != "" || n.info().Label != "" {
				return words(n.asBranch())
			}
		}
		return words(s.at(chain[0]).tree())
	}
	return words(s.tree())
}

func (q *inquiry) node(s spot) (v Verdict) {
	if s.isPart() {
		return q.part(s)
	}
	halted := s.has(engine.EventHalt)
	if halted {
		q.halted(s)
	}
	switch {
	case s.running():
		v = Running
		q.running(s)
	case s.last(engine.EventResult) > s.last(engine.EventHalt):
		v = verdictOf(s.result())
		q.ended(s)
	case halted:
		v = Halted
	default:
		v = NotReached
		q.notReached(s)
		if end, ok := q.lastEnd(s); ok && end.has(engine.EventHalt) && !end.ended() {
			q.halted(end)
		}
	}
	if s.is("send_hint", "hold_hint") {
		q.sending(s)
	} else if h, ok := named(s.state().Hints, s.info().Branch); ok {
		q.branchEffect(s, h)
	}
	q.waiting(s, s.info().Branch)
	if v == Running || v == Succeeded || v == Failed {
		q.chosen(s)
	}
	return v
}

func (q *inquiry) part(s spot) Verdict {
	owner := s
	for owner.isPart() {
		owner = owner.parent()
	}
	value := s.value()
	if value == engine.Idle {
		above := s.parent()
		for above.isPart() && above.value() == engine.Idle {
			above = above.parent()
		}
		if above.isPart() {
			q.because(words("This part was skipped, as its ", above, " was already decided"), ": ", citing(deciding(above)))
		} else {
			q.say("This part was not tested in this tick")
			q.node(owner)
		}
		return Skipped
	}
	r := citing(deciding(s))
	if len(s.children()) > 0 && value != engine.Error {
		q.because(words(s, " was ", value == engine.Success), ": ", r)
	} else if q.say(r.clause) {
		q.follow(r)
	}
	switch value {
	case engine.Success:
		return True
	case engine.Failure:
		return False
	default:
		q.agentEnd(s.f)
		return Errored
	}
}

func (q *inquiry) ended(s spot) {
	r := q.ending(s)
	if len(r.clause) == 0 && s.info().Role == engine.RoleAction && q.forcing(s) == nil {
		r.clause = words("the action itself said so")
	}
	q.because(words(s, past(s.result()), " at ", tickOf(s.f)), ": ", r)
}

func (q *inquiry) running(s spot) {
	start, passed, _ := q.search(s.f, func(f *engine.Frame) bool { return s.in(f).has(engine.EventStart) })
	lead := words(s, " has been running since ", q.tooOld(passed))
	if start == s.f {
		lead = words(s, " started at ", tickOf(start), " and is running")
	} else if start != nil {
		lead = words(s, " has been running since ", tickOf(start))
	}
	if s.is("hold_hint") { // It runs whatever its condition says.
		q.say(lead)
	} else {
		q.because(lead, ": ", citing(deciding(s.condition())))
	}
	for above := s; above.exists(); above = above.parent() {
		if children := above.children(); above.is("throttle") && len(children) > 0 && above.has(engine.EventResult) && !children[0].has(engine.EventResult) {
			q.say(above, " let this tick pass: it ticks its child once in ", above.with("seconds"), " s")
		}
	}
}

// chosen tells why each selector above a node took the way to it: first what hints did, then what failed.
func (q *inquiry) chosen(s spot) {
	var branches []spot
	for n := s; n.exists(); n = n.parent() {
		if n.parent().selects() {
			branches = append(branches, n)
		}
	}
	for _, branch := range slices.Backward(branches) {
		q.moved(branch)
	}
	recovering := q.recovering(s) || q.retrying(s)
	for _, branch := range slices.Backward(branches) {
		ahead := branch.ahead()
		if branch.parent().is(nodelib.PatternRoundRobin) {
			q.say(branch.parent(), " gave the turn to ", branch.asBranch())
			continue
		}
		if branch.parent().is("random_selector") {
			q.say(branch.asBranch(), " was the pick of its ", branch.parent().kind())
			continue
		}
		if _, moved := mover(branch); len(ahead) == 0 && !moved && branch == branches[0] {
			q.say(branch.asBranch(), " comes first in its ", branch.parent().kind())
		}
		for _, sibling := range ahead[max(0, len(ahead)-3):] {
			lead := words(", ahead of ", branch.asBranch(), ", failed")
			if end, ok := q.lastEnd(sibling); !ok {
				q.say(sibling.asBranch(), lead, " too long ago to tell why")
			} else if end.result() == engine.Failure {
				q.because(words(end.asBranch(), lead, q.when(end.f)), ": ", q.ending(end))
			}
		}
	}
	if len(branches) == 0 && s.parent().exists() && !recovering {
		if r := q.trigger(s.parent()); len(s.ahead()) == 0 && len(r.clause) > 0 {
			q.because(words("It was reached"), " because ", r)
		} else if r := q.gate(s); len(r.clause) > 0 {
			q.because(words("It was reached"), " after ", r)
		}
	}
}

// firstMove reports whether a branch's change of place has yet to be told.
func (q *inquiry) firstMove(branch spot) bool {
	return q.first(words("moved ", branch.f.Agent, " ", branch.level, " ", branch.node).String())
}

// moved tells of the hint that brought a branch forward, if one did.
func (q *inquiry) moved(branch spot) {
	by, ok := mover(branch)
	if !ok || !q.firstMove(branch) {
		return
	}
	lead := words(branch.asBranch(), " was tried first: ")
	if by != branch {
		q.firstMove(by)
		lead = words(branch.asBranch(), " was tried before ", by.asBranch(), ": ")
	} else if len(branch.ahead()) > 0 || branch.parent().is("random_selector") {
		lead = words(branch.asBranch(), " was moved forward: ")
	}
	q.origin(by, by.info().Branch, lead)
}

func (q *inquiry) halted(s spot) {
	e, lead := s.event(engine.EventHalt), words(s, " was halted at ", tickOf(s.f), ": ")
	switch by := s.at(e.By).owner(); {
	case s.has(engine.EventActionHalt) && !s.has(engine.EventHalt) && s.event(engine.EventActionHalt).By == s.node:
		q.say(lead, "a debugger gave its result in the game’s place") // Nothing else makes an action halt itself.
	case e.Cause == engine.CauseRestart:
		q.restart(s, words(lead, "the level"))
	case e.Cause == engine.CauseStack:
		q.say(lead, "the stack changed, and ", s.table.Tree, " was taken off it")
	case e.Cause == engine.CauseRemoved:
		q.say(lead, s.f.Name, " was taken out of the world")
	case e.Cause == engine.CauseError:
		q.say(lead, "an error stopped ", s.f.Name)
		q.agentEnd(s.f)
	case by.ended():
		q.because(words(lead, by, ", above it,", past(by.result())), ", as ", q.ending(by))
	case by.chooses():
		var r reason
		if asked := by.children(); len(asked) > 0 && asked[0].ended() {
			r = q.outcome(asked[0])
		}
		q.because(words(lead, by, " chose again"), ", as ", r)
	default:
		children := by.children()
		i := slices.IndexFunc(children, func(c spot) bool { return c.result() == engine.Running })
		if i < 0 {
			q.say(lead, by, " chose again")
			return
		}
		q.because(words(lead, by, " went back to ", children[i].asBranch(), ", ahead of it"), ", as ", q.trigger(deepest(children[i])))
	}
}

// deepest follows the running path down from a node.
func deepest(s spot) spot {
	for _, child := range slices.Backward(s.children()) {
		if child.running() {
			return deepest(child)
		}
	}
	return s
}

// restart ends a sentence with the hints that restarted a level, and traces them.
func (q *inquiry) restart(level spot, subject Sentence) {
	var changes []Sentence
	for _, c := range level.state().Changes {
		changes = append(changes, words(c.Name, " became ", c.State))
	}
	if !q.say(subject, " restarted", reason{clause: listed(changes)}.after(" when ")) {
		return
	}
	for _, c := range level.state().Changes {
		if c.State == engine.Neutral {
			q.withdrawal(level.f, c)
		} else {
			q.origin(level, c.Name, nil)
		}
	}
}
