package play

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"hebt/engine"
	"hebt/link/wire"
	"hebt/model"
	"hebt/preview"
	"hebt/preview/live"
)

// change names a hint or a key of one of the game's agents.
type change struct {
	control
	agent int
}

// sentValue stands in the panels until a frame shows it, which in a held game is not until the next step.
type sentValue struct {
	value engine.Value
	state engine.HintState
	until int64 // the last tick that ran without it
}

func (d *debugger) takesInputs() bool { return d.connected() && d.atPresent() && len(d.whom()) > 0 }

// whom returns the agents that the controls are for.
func (d *debugger) whom() []int {
	if d.player.forAll {
		return d.watched()
	}
	if d.agent(d.player.agent) == nil {
		return nil
	}
	return []int{d.player.agent}
}

// give sends what the hint switches and the blackboard ask for.
func (d *debugger) give(c control, changes model.Changes, agents []int) {
	wanted := preview.StandingIn(d.player.ws.Project(), nil)
	wanted.Apply(changes)
	switch {
	case len(agents) == 0:
	case c.kind == hintControl:
		state := wanted.Hints[c.name]
		d.send(c, agents, sentValue{state: state}, func(ctx context.Context) error { return d.session.SetHint(ctx, c.name, state, false, agents...) })
	case c.kind == keyControl:
		value := wanted.Blackboard[c.name]
		d.send(c, agents, sentValue{value: value}, func(ctx context.Context) error { return d.session.Set(ctx, c.name, value, agents...) })
	}
	d.player.show()
}

func (d *debugger) send(c control, agents []int, v sentValue, send func(context.Context) error) {
	v.until = never
	before := maps.Clone(d.sent)
	for _, agent := range agents {
		d.sent[change{c, agent}] = &v
	}
	d.askThen(c.name+" was not set", send, func(err error) {
		if h := d.session.History(); h != nil {
			v.until = h.Latest()
		}
		for key, sent := range d.sent {
			if err != nil && sent == &v {
				if d.sent[key] = before[key]; before[key] == nil {
					delete(d.sent, key)
				}
			}
		}
	})
}

// standingIn has the debugger's hints where the preview has the game's, since those are what the switches give.
func (d *debugger) standingIn(agent int, f *engine.Frame) *preview.Standing {
	s, tick := preview.StandingIn(d.player.ws.Project(), f), int64(-1)
	if clear(s.Hints); f != nil {
		tick = f.Tick
		for _, h := range f.Outside {
			if h.Source == engine.FromDebugger {
				s.Hints[h.Name] = h.State
			}
		}
	}
	for key, sent := range d.sent {
		switch {
		case key.agent != agent || tick > sent.until || !d.atPresent():
		case key.kind == hintControl:
			s.Hints[key.name] = sent.state
		case sent.value.IsZero():
			delete(s.Blackboard, key.name)
		default:
			s.Blackboard[key.name] = sent.value
		}
	}
	return s
}

func (d *debugger) force(call live.Call, result engine.Status) {
	if agents := d.whom(); len(agents) > 0 {
		d.ask(callWords(call)+" was not forced", func(ctx context.Context) error { return d.forceNow(ctx, call, result, agents...) })
	}
}

// forcedResult returns what a call of the shown agent is forced to, or Idle.
func (d *debugger) forcedResult(call live.Call) engine.Status {
	for _, f := range d.game.Forced {
		if f.Agent == d.player.agent && sameCall(f.Call, call) {
			return f.Result
		}
	}
	return engine.Idle
}

func sameCall(a, b live.Call) bool {
	return a.Kind == b.Kind && a.Name == b.Name && slices.Equal(a.Args, b.Args)
}

func callWords(c live.Call) string { return preview.Call{Name: c.Name, Args: c.Args}.String() }

// givenHints returns the hints that this debugger keeps other than neutral.
func (d *debugger) givenHints() (hints []change) {
	for key, sent := range d.sent {
		if key.kind == hintControl && sent.state != engine.Neutral && d.agent(key.agent) != nil {
			hints = append(hints, key)
		}
	}
	return hints
}

// forcedWords names each result and hint that is in force, on any agent.
func (d *debugger) forcedWords() (words []string) {
	if d.footing() == gameLost {
		return nil
	}
	for _, f := range d.game.Forced {
		result := f.Result.String()
		if f.Call.Kind == wire.Condition {
			result = fmt.Sprint(f.Result == engine.Success)
		}
		words = append(words, fmt.Sprintf("%s: %s %s", d.nameOf(f.Agent), callWords(f.Call), result))
	}
	for _, hint := range d.givenHints() {
		words = append(words, fmt.Sprintf("%s: hint %s %s", d.nameOf(hint.agent), hint.name, d.sent[hint].state))
	}
	slices.Sort(words)
	return words
}

func (d *debugger) releaseAll() {
	for _, hint := range d.givenHints() {
		d.send(hint.control, []int{hint.agent}, sentValue{}, func(ctx context.Context) error {
			return d.session.SetHint(ctx, hint.name, engine.Neutral, false, hint.agent)
		})
	}
	// The session is asked only now, so that what was still on its way is released too.
	d.ask("Not all was released", func(ctx context.Context) (err error) {
		for _, f := range d.session.Game().Forced {
			err = errors.Join(err, d.forceNow(ctx, f.Call, engine.Idle, f.Agent))
		}
		return err
	})
}
