package compare

import (
	"cmp"
	"context"
	"math"
	"slices"

	"hebt/engine"
	"hebt/nodelib"
)

// Study is a pair played over several seeds: the scenario's own, and those after it.
type Study struct {
	Ticks  int64
	Runs   []Outcome
	Agents []AgentStudy
}

// Outcome is how the sides differ with one seed, as in a [Result].
type Outcome struct {
	Seed, FirstDifference int64
	Agent                 string
}

// AgentStudy is how the sides differ for one agent.
type AgentStudy struct {
	Name string
	// Tick and Words are its [Parting] with the first seed.
	Tick  int64
	Words string
	// Differing counts the runs in which its actions differ.
	Differing int
	// Actions are those of either side, the busiest first.
	Actions []ActionStudy
}

// ActionStudy is an action's [Share] on each side.
type ActionStudy struct {
	Action string
	A, B   Spread
}

// Spread sums up a share over the runs. Deviation is their standard deviation, as of a sample.
type Spread struct{ Mean, Deviation, Least, Most float64 }

// Repeat plays a pair with that many seeds, keeping no frames. It tells progress how many runs are done.
func Repeat(ctx context.Context, pair Pair, runs int, progress func(done int)) (*Study, error) {
	study, first := &Study{}, int64(1)
	if seed, ok := pair.A.Scenario.Seed.AsNumber(); ok {
		first = int64(seed)
	}
	tallies := make([]map[string]*[2]tally, len(pair.A.Scenario.Agents))
	for i, agent := range pair.A.Scenario.Agents {
		study.Agents, tallies[i] = append(study.Agents, AgentStudy{Name: agent.Name}), map[string]*[2]tally{}
	}
	for run := range runs {
		outcome := Outcome{Seed: first + int64(run)}
		if run > 0 {
			pair = Pair{pair.A.seeded(outcome.Seed), pair.B.seeded(outcome.Seed)}
		}
		d, err := newDuet(pair)
		if err != nil {
			return nil, err
		}
		sheets := make([][2]timesheet, len(tallies))
		if err := d.play(ctx, func(side int, f *engine.Frame) { sheets[f.Agent][side].add(d.sims[side].Tables(), f) }); err != nil {
			return nil, err
		}
		outcome.FirstDifference, outcome.Agent = d.firstDifference()
		study.Ticks, study.Runs = d.sims[0].Ticks(), append(study.Runs, outcome)
		for i, p := range d.partings {
			if run == 0 {
				study.Agents[i].Tick, study.Agents[i].Words = p.tick, p.words
			}
			if p.tick >= 0 {
				study.Agents[i].Differing++
			}
			addRun(tallies[i], sheets[i])
		}
		progress(run + 1)
	}
	for i := range study.Agents {
		study.Agents[i].Actions = spreads(tallies[i], runs)
	}
	return study, nil
}

func (s Side) seeded(seed int64) Side {
	scenario := *s.Scenario
	scenario.Seed, s.Scenario = nodelib.Number(float64(seed)), &scenario
	return s
}

// tally gathers an action's shares from the runs in which it had one.
type tally struct {
	count                     int
	sum, squares, least, most float64
}

func addRun(tallies map[string]*[2]tally, sheets [2]timesheet) {
	for side, sheet := range sheets {
		for action := range sheet.spent {
			if tallies[action] == nil {
				tallies[action] = &[2]tally{{least: 1}, {least: 1}}
			}
			t, share := &tallies[action][side], sheet.share(action)
			*t = tally{t.count + 1, t.sum + share, t.squares + share*share, min(t.least, share), max(t.most, share)}
		}
	}
}

func (t tally) spread(runs int) Spread {
	n := float64(runs)
	s := Spread{Mean: t.sum / n, Most: t.most}
	if t.count == runs {
		s.Least = t.least
	}
	if s.Least != s.Most {
		s.Deviation = math.Sqrt(max(0, t.squares-t.sum*t.sum/n) / (n - 1))
	}
	return s
}

func spreads(tallies map[string]*[2]tally, runs int) (actions []ActionStudy) {
	for action, both := range tallies {
		actions = append(actions, ActionStudy{action, both[0].spread(runs), both[1].spread(runs)})
	}
	slices.SortFunc(actions, func(x, y ActionStudy) int {
		return cmp.Or(cmp.Compare(y.A.Mean+y.B.Mean, x.A.Mean+x.B.Mean), cmp.Compare(x.Action, y.Action))
	})
	return actions
}
