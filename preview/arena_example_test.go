package preview_test

import (
	"fmt"
	"slices"
	"testing"

	"hebt/engine"
	"hebt/model"
	"hebt/nodelib"
	"hebt/preview"
	"hebt/preview/arena"
	"hebt/preview/compare"
)

// filmOf plays a scenario to its end.
func filmOf(t *testing.T, p *model.Project, s *model.Scenario) (film []*arena.Snapshot) {
	t.Helper()
	for sim := start(t, p, s); !sim.Done(); {
		sim.Step(func(*engine.Frame) {})
		film = append(film, sim.Arena().At(sim.Ticks()-1))
	}
	return film
}

// withAndWithout plays the example's arena scenario for a hint tree with many seeds. Its expectations must be
// met with the tree and missed without, and so must what happens on the map.
func withAndWithout(t *testing.T, tree string, happened func(film []*arena.Snapshot) bool) {
	p, example := open(t, "../assets/examples/guard/arena_"+tree+".scenario.yaml")
	for seed := range 20 {
		s := *example
		s.Seed = nodelib.Number(float64(seed))
		pair, err := compare.Without(p, &s, tree)
		if err != nil {
			t.Fatal(err)
		}
		for side, hinted := range map[compare.Side]bool{pair.A: true, pair.B: false} {
			run := fmt.Sprintf("seed %d, %s", seed, side.Title)
			if failures, err := preview.Test(side.Project, side.Scenario); err != nil || (len(failures) == 0) != hinted {
				t.Errorf("%s: failures %v, error %v", run, failures, err)
			}
			if got := happened(filmOf(t, side.Project, side.Scenario)); got != hinted {
				t.Errorf("%s: on the map, it happened: %v", run, got)
			}
		}
	}
}

func TestCowardsHideInTheArena(t *testing.T) {
	withAndWithout(t, "coward", func(film []*arena.Snapshot) bool {
		hidden, noticed := 0, false
		for _, s := range film {
			coward := s.Guards[0]
			if coward.Health < arena.FullHealth || coward.Ammo < arena.FullAmmo {
				return false
			}
			if noticed = noticed || coward.HasEnemy; coward.Hiding && !coward.Sees {
				hidden++
			}
		}
		return noticed && hidden > len(film)*2/3
	})
}

func TestKamikazesChargeInTheArena(t *testing.T) {
	withAndWithout(t, "kamikaze", func(film []*arena.Snapshot) bool {
		wounded := slices.IndexFunc(film, func(s *arena.Snapshot) bool { return s.Guards[0].Holds("LowHealth") })
		if wounded < 0 {
			t.Fatal("the guard was never wounded")
		}
		farthest, closed := 0.0, 0.0
		for _, s := range film[wounded:] {
			distance := s.Guards[0].At.Distance(s.Player.At)
			farthest = max(farthest, distance)
			closed = max(closed, farthest-distance)
		}
		return closed > 1 && film[len(film)-1].Player.Health < film[wounded].Player.Health
	})
}

func TestADisguisedPlayerWalksAmongTheGuardsUntilAttacking(t *testing.T) {
	const killed, attack = 50, 180
	withAndWithout(t, "disguise", func(film []*arena.Snapshot) bool {
		if film[killed].Guards[0].Alive() {
			t.Fatal("the victim lives")
		}
		beside := 0
		for _, s := range film[killed:attack] {
			if witness := s.Guards[1]; s.Player.Disguised && witness.Sees && witness.At.Distance(s.Player.At) < 2 {
				beside++
			}
		}
		before, after := film[attack-1].Player, film[len(film)-1].Player
		return beside > 50 && before.Health == film[killed].Player.Health && !after.Disguised && after.Health < before.Health
	})
}
