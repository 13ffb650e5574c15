package compare

import (
	"context"
	"slices"

	"hebt/engine"
	"hebt/preview"
	"hebt/preview/arena"
	"hebt/preview/history"
)

// FreePlayTicks is how long a scenario with no length of its own is played.
const FreePlayTicks = 300

// Result is both runs of a pair. An agent's ID in either is its index in the scenario.
type Result struct {
	A, B *history.History
	// Films are those of A and B, or nil for a pair that is not played in the arena.
	Films [2]*arena.Film
	// FirstDifference is the first tick at which any agent's actions differ, or -1. An agent that has ended has none.
	FirstDifference int64
	// Agent is the first of the scenario's whose actions differ then.
	Agent string

	partings []parting
}

// Run plays both sides and keeps their frames. If a side cannot run, the error is a [*preview.Error].
func Run(ctx context.Context, pair Pair) (*Result, error) {
	d, err := newDuet(pair)
	if err != nil {
		return nil, err
	}
	kept := [2]*history.History{history.New(d.sims[0].Tables(), history.Bound/2), history.New(d.sims[1].Tables(), history.Bound/2)}
	if err := d.play(ctx, func(side int, f *engine.Frame) { kept[side].Add(f) }); err != nil {
		return nil, err
	}
	r := &Result{A: kept[0], B: kept[1], Films: [2]*arena.Film{d.sims[0].Arena(), d.sims[1].Arena()}, partings: d.partings}
	r.FirstDifference, r.Agent = d.firstDifference()
	return r, nil
}

// Parting returns the first tick at which one agent's actions differ, and says how: "RangeAttack is halted and
// NextWaypoint starts; without disguise, RangeAttack goes on". If they never do, it returns -1 and no words.
func Parting(r *Result, agent int) (tick int64, words string) {
	if agent < 0 || agent >= len(r.partings) {
		return -1, ""
	}
	return r.partings[agent].tick, r.partings[agent].words
}

type parting struct {
	tick  int64
	words string
}

// duet plays a pair in step, so that it finds where the sides part with no history.
type duet struct {
	pair     Pair
	sims     [2]*preview.Sim
	partings []parting // by agent
}

func newDuet(pair Pair) (d *duet, err error) {
	d = &duet{pair: pair, partings: slices.Repeat([]parting{{tick: -1}}, len(pair.A.Scenario.Agents))}
	for i, side := range []Side{pair.A, pair.B} {
		if d.sims[i], err = preview.New(side.Project, side.Scenario); err != nil {
			return nil, err
		}
	}
	return d, nil
}

func (d *duet) play(ctx context.Context, watch func(side int, f *engine.Frame)) error {
	turns := make([][2]turn, len(d.partings))
	for tick := int64(0); !d.done(tick); tick++ {
		if err := ctx.Err(); err != nil {
			return err
		}
		clear(turns)
		for side, sim := range d.sims {
			sim.Step(func(f *engine.Frame) {
				if watch(side, f); d.partings[f.Agent].tick < 0 {
					turns[f.Agent][side] = turnOf(sim.Tables(), f)
				}
			})
		}
		for agent, both := range turns {
			if !slices.EqualFunc(both[0].deeds, both[1].deeds, deed.tracedLike) {
				d.partings[agent] = parting{tick, contrast(both[0], both[1], d.pair.B.Title)}
			}
		}
	}
	return nil
}

func (d *duet) done(tick int64) bool {
	return d.sims[0].Done() && d.sims[1].Done() || d.sims[0].Length() == 0 && tick >= FreePlayTicks
}

func (d *duet) firstDifference() (tick int64, agent string) {
	tick = -1
	for i, p := range d.partings {
		if p.tick >= 0 && (tick < 0 || p.tick < tick) {
			tick, agent = p.tick, d.pair.A.Scenario.Agents[i].Name
		}
	}
	return tick, agent
}
