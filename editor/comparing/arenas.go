package comparing

import (
	"context"

	"hebt/engine"
	"hebt/preview"
	"hebt/preview/arena"
	"hebt/preview/compare"
)

// filmsOf plays both sides in the arena for their pictures, which are those of the runs compared, as it is
// deterministic. They are nil for a pair that is not played there.
func filmsOf(ctx context.Context, pair compare.Pair) (films [2]*arena.Film, err error) {
	for i, side := range []compare.Side{pair.A, pair.B} {
		if side.Scenario.World == "" {
			return films, nil
		}
		sim, err := preview.New(side.Project, side.Scenario)
		if err != nil {
			return films, err
		}
		for tick := 0; ctx.Err() == nil && !sim.Done() && (sim.Length() > 0 || tick < compare.FreePlayTicks); tick++ {
			sim.Step(func(*engine.Frame) {})
		}
		films[i] = sim.Arena()
	}
	return films, ctx.Err()
}

// The ways to show a pair that was played in the arena.
const (
	asArenas = iota
	asChart
)

func (p *Panel) hasArenas() bool { return p.answer != nil && p.answer.films[0] != nil }
