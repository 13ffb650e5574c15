package why

import (
	"slices"
	"strings"

	"hebt/engine"
	"hebt/preview"
	"hebt/preview/history"
)

// These keep an answer quick and short, however long the history and however tangled the causes.
const (
	reach         = 1000 // frames that one search looks back over
	framesToRead  = 3000 // by all the searches of an answer
	mostSentences = 16
)

// inquiry gathers one answer.
type inquiry struct {
	history   *history.History
	tables    []*engine.Table
	written   []*engine.Table // those of the tables that have been needed, without scaffolding
	tick      int64           // that is asked about
	subject   int             // the agent that is asked about
	forced    []Forced
	readings  map[string]reading
	read      int
	told      map[string]bool
	sentences []Sentence
}

func newInquiry(h *history.History, tick int64, forced ...Forced) *inquiry {
	return &inquiry{history: h, tick: tick, forced: forced, told: map[string]bool{}, readings: map[string]reading{}}
}

// notKept explains "tick N or earlier".
const notKept = ", where the history starts"

// answer gives the reason for an unknown tick only once.
func (q *inquiry) answer(v Verdict) Answer {
	q.markForced()
	explained := false
	for _, s := range q.sentences {
		for i := range s {
			if before, after, has := strings.Cut(s[i].Text, notKept); has && explained {
				s[i].Text = before + after
			} else if has {
				explained = true
			}
		}
	}
	return Answer{v, q.sentences}
}

// say adds a sentence, and reports whether it was new and had room. Following causes only after a new
// sentence is what ends a circle of them.
func (q *inquiry) say(parts ...any) bool {
	s := words(words(parts...), ".")
	if len(q.sentences) >= mostSentences || !q.first(s.String()) {
		return false
	}
	q.sentences = append(q.sentences, s)
	return true
}

// first reports whether a matter has not come up before.
func (q *inquiry) first(matter string) bool {
	seen := q.told[matter]
	q.told[matter] = true
	return !seen
}

// open returns the agent's frame of the tick, or its last. With neither it says so, and returns nil.
func (q *inquiry) open(agent int) *engine.Frame {
	f := q.history.At(agent, q.tick)
	q.subject, q.tables = agent, q.history.Tables() // after the frame, as a game's may have grown
	q.written = make([]*engine.Table, len(q.tables))
	gap, missing := q.gap(agent, q.tick, q.tick)
	switch {
	case missing && (f == nil || f.Tick < q.tick):
		q.say("Ticks ", gap.From, " to ", gap.To, " of this agent are missing: it was not watched, or its frames were lost")
		return nil
	case f != nil:
	case q.tick < q.history.Oldest():
		q.say("Tick ", q.tick, " is older than the history, which starts at tick ", q.history.Oldest())
	default:
		q.say("Nothing is recorded of this agent at tick ", q.tick)
	}
	return f
}

// gap returns a gap in an agent's frames that has any of these ticks.
func (q *inquiry) gap(agent int, from, to int64) (history.Gap, bool) {
	if from <= to {
		for _, g := range q.history.Gaps(agent) {
			if g.From <= to && g.To >= from {
				return g, true
			}
		}
	}
	return history.Gap{}, false
}

// at returns an agent's frame of a tick or its last before that, but nil if a later one may be missing.
func (q *inquiry) at(agent int, tick int64) *engine.Frame {
	f := q.history.At(agent, tick)
	if f != nil {
		if _, missing := q.gap(agent, f.Tick+1, tick); missing {
			return nil
		}
	}
	return f
}

// search looks from a frame backwards for one that matches. It also returns the oldest tick that did not,
// and whether it gave up before the agent's very first frame.
func (q *inquiry) search(from *engine.Frame, match func(*engine.Frame) bool) (found *engine.Frame, passed int64, cut bool) {
	if match(from) {
		return from, from.Tick, false
	}
	passed, limit := from.Tick, min(q.read+reach, framesToRead)
	for f := range q.history.Backward(from.Agent, from.Tick-1) {
		if _, missing := q.gap(f.Agent, f.Tick+1, passed-1); missing || q.read >= limit {
			return nil, passed, true
		}
		if q.read++; match(f) {
			return f.Clone(), passed, false
		}
		passed = f.Tick
	}
	_, missing := q.gap(from.Agent, 0, passed-1)
	return nil, passed, missing || q.history.Oldest() > 0 && passed <= q.history.Oldest()
}

// since returns the first of the unbroken run of frames up to this one in which something holds.
// If that lies too far back, it returns the oldest that it read, and false.
func (q *inquiry) since(from *engine.Frame, holds func(*engine.Frame) bool) (*engine.Frame, bool) {
	_, passed, cut := q.search(from, func(f *engine.Frame) bool { return !holds(f) })
	if passed != from.Tick {
		if f := q.history.At(from.Agent, passed); f != nil {
			return f, !cut
		}
	}
	return from, !cut
}

// lastEnd returns a node in the latest frame in which it ended or was halted.
func (q *inquiry) lastEnd(s spot) (spot, bool) {
	f, _, _ := q.search(s.f, func(f *engine.Frame) bool { return s.in(f).ended() || s.in(f).has(engine.EventHalt) })
	return s.in(f), f != nil
}

// tooOld says why what came before a tick goes untold.
func (q *inquiry) tooOld(tick int64) Sentence {
	if tick <= q.history.Oldest() {
		return words("tick ", tick, " or earlier"+notKept)
	}
	if _, missing := q.gap(q.subject, tick-1, tick-1); missing {
		return words("tick ", tick, " or earlier, where ticks are missing")
	}
	return words("tick ", tick, " or earlier; go to that tick to look further back")
}

// levels returns the root of each level of a frame that has a table, base first.
func (q *inquiry) levels(f *engine.Frame) (roots []spot) {
	for i, l := range f.Levels {
		if t := q.table(l.Table); t != nil {
			roots = append(roots, spot{f, i, t, 0})
		}
	}
	return roots
}

func (q *inquiry) table(index int) *engine.Table {
	if index < 0 || index >= len(q.written) {
		return nil
	}
	if q.written[index] == nil && q.tables[index] != nil {
		q.written[index] = preview.AsWritten(q.tables[index])
	}
	return q.written[index]
}

// spotOf returns the node of an event.
func (q *inquiry) spotOf(f *engine.Frame, e engine.Event) spot {
	t := q.table(int(e.Table))
	if t == nil {
		t = &engine.Table{Index: engine.None}
	}
	return spot{f, int(e.Level), t, e.Node}.owner()
}

// agent names an agent, with a link to it at a tick.
func (q *inquiry) agent(id int, tick int64) Phrase {
	agents := q.history.Agents()
	if i := slices.IndexFunc(agents, func(a history.Agent) bool { return a.ID == id }); i >= 0 {
		return Phrase{agents[i].Name, &Link{Agent: id, Tick: tick}}
	}
	return Phrase{Text: "an agent that is not recorded"}
}

func tickOf(f *engine.Frame) Phrase {
	return Phrase{words("tick ", f.Tick).String(), &Link{Agent: f.Agent, Tick: f.Tick}}
}

// when dates what happened in a frame, unless that is the tick asked about.
func (q *inquiry) when(f *engine.Frame) Sentence {
	if f.Tick == q.tick {
		return nil
	}
	return words(" at ", tickOf(f))
}
