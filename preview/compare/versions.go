package compare

import (
	"context"
	"slices"

	"hebt/engine"
	"hebt/preview"
)

// Divergence is where two versions of a project first play a scenario differently.
type Divergence struct {
	Tick  int64
	Agent string
	// Words tell the new version first: "FindCover starts; before, RangeAttack starts".
	Words string
}

// Versions plays a scenario as it is now and as it was, and returns nil if every agent runs the same actions
// with the same arguments and results, and ends alike. Agents go by name, and the sides need not have the same.
// If a side cannot run, the error is a [*preview.Error].
func Versions(ctx context.Context, now, before Side) (*Divergence, error) {
	d, err := newDuet(Pair{now, before})
	if err != nil {
		return nil, err
	}
	sides := [2]Side{now, before}
	names := slices.Concat(now.Scenario.AgentNames(), before.Scenario.AgentNames())
	for tick := int64(0); !d.done(tick); tick++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		var acts [2]map[string]act
		for side, sim := range d.sims {
			acts[side] = map[string]act{}
			sim.Step(func(f *engine.Frame) { acts[side][sides[side].Scenario.Agents[f.Agent].Name] = actOf(sim.Tables(), f) })
		}
		for _, name := range names {
			if a, b := acts[0][name], acts[1][name]; !a.same(b) {
				words := func(side int, own, other act) string {
					if !slices.Contains(sides[side].Scenario.AgentNames(), name) {
						return "there is no such agent"
					}
					return own.against(other)
				}
				return &Divergence{tick, name, words(0, a, b) + "; " + before.Title + ", " + words(1, b, a)}, nil
			}
		}
	}
	return nil, nil
}

// act is a turn whose actions are spelt with their arguments, and how the agent ended in it, if it did.
type act struct {
	turn
	ending string
	status engine.Status
}

func actOf(tables []*engine.Table, f *engine.Frame) act {
	a, i := act{turnOf(tables, f), preview.Ending(tables, f), f.Status}, 0
	for _, e := range f.Events {
		if e.Kind == engine.EventAction {
			a.deeds[i].action = preview.CallOf(tables, f, e).String()
		}
		if e.Kind == engine.EventAction || e.Kind == engine.EventActionHalt {
			i++
		}
	}
	return a
}

func (a act) sameDeeds(b act) bool { return slices.EqualFunc(a.deeds, b.deeds, deed.tracedLike) }

func (a act) same(b act) bool { return a.sameDeeds(b) && a.status == b.status }

// against tells an act as briefly as still shows how it differs from another.
func (a act) against(other act) string {
	switch {
	case !a.sameDeeds(other):
		return a.words(a.words(true) != other.words(true))
	case a.ending != "":
		return "it " + a.ending
	case a.ticked:
		return "it goes on"
	}
	return a.words(true)
}
