package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"hebt/engine"
)

// crowd is some agents, and a way to tick them all.
type crowd struct {
	agents int
	tick   func()
}

// race plays 1,000 ticks of two crowds, and reports what an agent's tick costs in the first as
// a multiple of that in the second. They take turns and the median turn counts, so that other
// work on the machine moves the ratio little.
func race(b *testing.B, subject, yardstick crowd, unit string) {
	const ticks, ticksInTurn = 1000, 8
	turn := func(c crowd) float64 {
		began := time.Now()
		for range ticksInTurn {
			c.tick()
		}
		return float64(time.Since(began)) / float64(ticksInTurn*c.agents)
	}
	var costs, ratios []float64
	for b.Loop() {
		for range ticks / ticksInTurn {
			cost := turn(subject)
			costs, ratios = append(costs, cost), append(ratios, cost/turn(yardstick))
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(costs), "ns/agent")
	b.ReportMetric(median(ratios), unit)
	b.ReportMetric(testing.AllocsPerRun(1, func() { turn(subject) })/ticksInTurn, "allocs/tick")
}

func median(values []float64) float64 {
	slices.Sort(values)
	return values[len(values)/2]
}

func guards(b *testing.B, count int, stack ...string) (*guardGame, crowd) {
	game := newGuardGame(b)
	populate(b, game.world, count, stack...)
	return game, crowd{count, game.tick}
}

func BenchmarkGuard(b *testing.B) {
	const agents = 1000
	againstBase := func(b *testing.B, subject crowd) {
		_, base := guards(b, agents, "guard")
		race(b, subject, base, "x-base")
	}
	b.Run("base", func(b *testing.B) {
		_, base := guards(b, agents, "guard")
		game, machines := &guardGame{}, make([]handGuard, agents)
		race(b, base, crowd{agents, func() { game.tickByHand(machines) }}, "x-state-machine")
		b.ReportMetric(bytesPerAgent(b, newGuardGame(b).world, "guard"), "B/agent")
	})
	for _, hintTree := range []string{"coward", "kamikaze", "disguise"} {
		b.Run("under "+hintTree, func(b *testing.B) {
			_, hinted := guards(b, agents, "guard", hintTree)
			againstBase(b, hinted)
		})
	}
	b.Run("new hints every tick", func(b *testing.B) {
		game, _ := guards(b, agents, "guard")
		all := game.world.Agents()
		againstBase(b, crowd{agents, func() {
			for _, a := range all {
				if err := a.SetHint(engine.FromGame, "COVER", engine.HintState(game.ticks%3)); err != nil {
					b.Fatal(err)
				}
			}
			game.tick()
		}})
	})
	b.Run("watched", func(b *testing.B) {
		game, watched := guards(b, agents, "guard")
		for _, a := range game.world.Agents() {
			a.Watch(func(*engine.Frame) {})
		}
		againstBase(b, watched)
	})
	b.Run("100000 agents", func(b *testing.B) {
		_, many := guards(b, 100*agents, "guard")
		_, few := guards(b, agents, "guard")
		// Turns of like length are interrupted alike.
		race(b, many, crowd{many.agents, func() {
			for range many.agents / few.agents {
				few.tick()
			}
		}}, "x-base")
	})
}

// sprawl returns agents on a tree of about that many nodes, whose active path is always three long.
func sprawl(b *testing.B, nodes int, restart bool) crowd {
	branch := "sequence(wait[seconds=1e9] " + strings.Repeat("loop(fail) ", nodes/4) + ")"
	s := newStage(b, bundleOf("selector(A:"+branch+" B:"+branch+")"))
	populate(b, s.World, 100, "base")
	agents := s.Agents()
	return crowd{len(agents), func() {
		for i := 0; restart && i < len(agents); i++ {
			if err := agents[i].SetHint(engine.FromGame, "B", engine.HintState(s.Ticks()%2)); err != nil {
				b.Fatal(err)
			}
		}
		s.Tick(0.1)
	}}
}

func BenchmarkLargeTree(b *testing.B) {
	const large, small = 10_000, 10
	for _, work := range []string{"tick", "restart"} {
		b.Run(fmt.Sprint(work, " of ", large, " nodes"), func(b *testing.B) {
			race(b, sprawl(b, large, work == "restart"), sprawl(b, small, work == "restart"), "x-small-tree")
		})
	}
}
