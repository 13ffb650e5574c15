package why

import (
	"slices"

	"hebt/engine"
)

// follow traces what a reason cites: who wrote a key, and who sent a hint.
func (q *inquiry) follow(r reason) {
	for _, s := range r.cites {
		switch {
		case s.is("flag", "compare"):
			q.write(s)
		case s.is("hint"):
			q.origin(s, s.with("name").Text(), nil)
		case !s.isPart():
			q.origin(s, s.info().Branch, nil)
		}
	}
}

// because says a sentence that ends in a reason, and then follows that.
func (q *inquiry) because(lead Sentence, joint string, r reason) {
	if q.say(lead, r.after(joint)) {
		q.follow(r)
	}
}

func named(hints []engine.Hint, name string) (engine.Hint, bool) {
	if i := slices.IndexFunc(hints, func(h engine.Hint) bool { return h.Name == name }); i >= 0 {
		return hints[i], true
	}
	return engine.Hint{}, false
}

func sameSending(a, b engine.Hint) bool {
	return a.Name == b.Name && a.State == b.State && a.Tree == b.Tree && a.Node == b.Node
}

func (s spot) sends(h engine.Hint) bool {
	return slices.ContainsFunc(s.state().Sending, func(sent engine.Hint) bool { return sameSending(sent, h) })
}

// sender returns the node that sent a hint, in its own agent's frame of the same tick.
func (q *inquiry) sender(f *engine.Frame, h engine.Hint) (spot, bool) {
	if h.Source == engine.FromCommander {
		if f = q.at(h.Agent, f.Tick); f == nil {
			return spot{}, false
		}
	}
	for _, root := range q.levels(f) {
		if h.Tree != "" && root.table.Tree == h.Tree {
			return root.at(h.Node), true
		}
	}
	return spot{}, false
}

// source names who gave a hint.
func (q *inquiry) source(f *engine.Frame, h engine.Hint) Sentence {
	who := words(h.Tree)
	if s, ok := q.sender(f, h); ok {
		who = words(s.tree())
	}
	switch {
	case h.Source == engine.FromCommander && q.agent(h.Agent, f.Tick).Text == h.Tree:
		return words("the commander ", who)
	case h.Source == engine.FromCommander:
		return words("the commander ", q.agent(h.Agent, f.Tick), "’s ", who)
	case h.Source == engine.FromLevel:
		return who
	case h.Source == engine.FromPreset && f.Preset != "":
		return words("the preset ", f.Preset)
	}
	return words("the ", h.Source)
}

// opening gives a sentence's first word a capital, unless that is a name.
func opening(s Sentence) Sentence {
	if len(s) > 0 && s[0].Link == nil && len(s[0].Text) >= 4 && s[0].Text[:4] == "the " {
		return words("T"+s[0].Text[1:], s[1:])
	}
	return s
}

// firstOrigin reports whether the sending of a hint has yet to be told.
func (q *inquiry) firstOrigin(f *engine.Frame, h engine.Hint) bool {
	return q.first(words("sent ", f.Agent, " ", h.Source, " ", h.Tree, " ", h.Node, " ", h.State, " ", h.Name).String())
}

// origin tells who sent a hint that a level has, when and why, after the lead if there is one.
func (q *inquiry) origin(level spot, name string, lead Sentence) {
	h, ok := named(level.state().Hints, name)
	if !ok {
		return
	}
	if !q.firstOrigin(level.f, h) {
		if lead != nil {
			q.say(lead, "hint ", name, " is ", h.State)
		}
		return
	}
	f, known := q.since(level.f, func(f *engine.Frame) bool { return slices.Contains(level.in(f).state().Hints, h) })
	sender, found := q.sender(f, h)
	switch {
	case !known:
	case found:
		sender.f, known = q.since(sender.f, func(f *engine.Frame) bool { return sender.in(f).sends(h) })
		f = sender.f
	case slices.Contains(f.Outside, h):
		f, known = q.since(f, func(f *engine.Frame) bool { return slices.Contains(f.Outside, h) })
	}
	sent := opening(words(lead, q.source(level.f, h), " sent ", name, " ", h.State, " at "))
	switch {
	case !known:
		q.say(sent, q.tooOld(f.Tick))
	case found:
		q.because(words(sent, tickOf(f)), ", because ", q.trigger(sender))
	default:
		q.say(sent, tickOf(f))
	}
}

// withdrawal tells how a hint came to be neutral.
func (q *inquiry) withdrawal(f *engine.Frame, change engine.HintChange) {
	h := change.Hint
	h.State = change.Was
	who := opening(q.source(f, h))
	sender, found := q.sender(f, h)
	switch {
	case slices.Contains(f.Outside, h):
		q.say(who, " still gives ", h.Name, ", but a higher level now takes it")
		return
	case h.Tree == "":
		q.say(who, " no longer gives ", h.Name)
		return
	case !found:
		q.say(who, ", which sent ", h.Name, ", is no longer in the stack")
		return
	case sender.sends(h):
		q.say(who, " still sends ", h.Name, ", but it no longer reaches this level")
		return
	}
	// An uninterruptible node may have kept the level from noticing at once.
	sender.f, _ = q.since(sender.f, func(f *engine.Frame) bool { return !sender.in(f).sends(h) })
	lead := words(who, " withdrew ", h.Name, q.when(sender.f))
	for _, e := range slices.Backward(sender.f.Events) {
		s := q.spotOf(sender.f, e)
		name, _, _ := sender.f.Sent(e)
		if s.level == sender.level && (e.Kind == engine.EventSend && name == h.Name && s.node != h.Node ||
			e.Kind == engine.EventResult && s.is("clear_hints") && sender.is("send_hint")) {
			q.because(words(s.tree(), " returned ", h.Name, " to neutral", q.when(s.f)), ", because ", q.trigger(s))
			return
		}
	}
	switch root := sender.at(0); {
	case sender.running() && sender.condition().value() == engine.Failure:
		q.because(lead, ", because ", citing(deciding(sender.condition())))
	case root.ended():
		q.because(words(lead, " when it ended"), ": ", q.outcome(root))
	case sender.has(engine.EventHalt):
		q.say(lead)
		q.halted(sender)
	case root.has(engine.EventHalt):
		q.say(lead)
		q.halted(root)
	default:
		q.say(lead)
	}
}

// write tells who last changed the key that a test read.
func (q *inquiry) write(test spot) {
	key, before := test.with("key").Text(), test.last(engine.EventCondition)
	var e engine.Event
	f, passed, cut := q.search(test.f, func(f *engine.Frame) bool {
		events := f.Events
		if f == test.f {
			events = events[:max(0, before)]
		}
		for _, e = range slices.Backward(events) {
			if changed, _, _ := f.Change(e); e.Kind == engine.EventBlackboard && changed == key {
				return true
			}
		}
		return false
	})
	if f == nil {
		if cut && slices.ContainsFunc(test.f.Blackboard, func(e engine.Entry) bool { return e.Key == key }) {
			q.say(key, " was last changed at ", q.tooOld(passed))
		}
		return
	}
	_, _, now := f.Change(e)
	deed := words(" set ", key, " to ", spell(now), " at ")
	if now.IsZero() {
		deed = words(" removed ", key, " at ")
	}
	switch {
	case e.Node != engine.None:
		writer := q.spotOf(f, e)
		q.because(words(writer.tree(), deed, tickOf(f)), ", because ", q.trigger(writer))
	case e.Cause == engine.CauseBroadcast:
		q.broadcast(f, int(e.By), key, now)
	default:
		q.say("The game", deed, tickOf(f))
	}
}

// broadcast tells of the node by which another agent wrote a key.
func (q *inquiry) broadcast(heard *engine.Frame, agent int, key string, now engine.Value) {
	what := words(key)
	if now.IsZero() {
		what = words("the end of ", key)
	}
	// An agent hears in its next tick from those that tick after it.
	ticks := []int64{heard.Tick, heard.Tick - 1}
	if agent > heard.Agent {
		slices.Reverse(ticks)
	}
	for _, tick := range ticks {
		f := q.history.At(agent, tick)
		if f == nil || f.Tick != tick {
			continue
		}
		for _, e := range slices.Backward(f.Events) {
			s := q.spotOf(f, e)
			if e.Kind == engine.EventResult && s.is("broadcast") && s.with("key").Text() == key && (s.with("value") != engine.Bool(false) || now.IsZero()) {
				q.because(words(q.agent(agent, tick), " ", s.called("broadcast"), " ", what, " at ", tickOf(f)), ", because ", q.trigger(s))
				return
			}
		}
	}
	q.say(q.agent(agent, heard.Tick), " broadcast ", what, ", which arrived at ", tickOf(heard))
}
