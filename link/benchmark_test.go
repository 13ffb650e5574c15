package link_test

import (
	"io"
	"slices"
	"testing"
	"time"

	"hebt/compile"
	"hebt/engine"
	"hebt/serialize"
)

// guards is the crowd of the engine's benchmarks: conditions that change every 16 ticks, and actions that do nothing.
func guards(b *testing.B) *testGame {
	g := &testGame{TB: b}
	store, err := serialize.Open("../assets/examples/guard")
	g.check(err)
	bundle, err := compile.Project(store.Saved())
	g.check(err)
	program, err := engine.Load(bundle)
	g.check(err)
	for _, name := range []string{"StopMoving", "NextWaypoint", "FindCover", "FindPathToEnemy"} {
		g.bindings.ActionFunc(name, func(*engine.Call) engine.Status { return engine.Success })
	}
	for _, name := range []string{"FollowPath", "FaceEnemy", "RangeAttack", "Reload"} {
		g.bindings.ActionFunc(name, func(*engine.Call) engine.Status {
			if g.world.Ticks()%4 == 0 {
				return engine.Success
			}
			return engine.Running
		})
	}
	for i, name := range []string{"Alive", "HasEnemy", "EnemyOccluded", "UnderAttack", "LowHealth", "LowAmmo", "InCover"} {
		g.bindings.Condition(name, func(c *engine.Call) bool { return ((int(g.world.Ticks())>>4+c.Agent().ID())<<1|1)>>i&1 == 1 })
	}
	g.world, err = engine.NewWorld(program, &g.bindings, 1)
	g.check(err)
	for range 1000 {
		g.agent, err = g.world.NewAgent("guard", "guard")
		g.check(err)
	}
	return g
}

// race reports what the link adds to the game's thread, as a share of a tick. The two games take
// turns, and the median turn counts. Between turns the writer catches up, so that no frame is let go.
func race(b *testing.B, linked, plain *testGame) {
	const turns, ticksInTurn = 250, 8
	turn := func(g *testGame) float64 {
		began := time.Now()
		for range ticksInTurn {
			g.play()
		}
		return float64(time.Since(began))
	}
	for plain.world.Ticks() < linked.world.Ticks() {
		plain.play()
	}
	var ratios []float64
	for b.Loop() {
		for i := range turns {
			if i%2 == 0 {
				ratios = append(ratios, turn(linked)/turn(plain))
			} else {
				ratios = append(ratios, 1/turn(plain)*turn(linked))
			}
			for !linked.server.Flush() {
				time.Sleep(50 * time.Microsecond)
			}
		}
	}
	slices.Sort(ratios)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(100*(ratios[len(ratios)/2]-1), "%-of-tick")
}

// pollsShare times Poll by itself, as a share of a tick, since a race cannot tell so little from nothing.
func pollsShare(g *testGame) float64 {
	const turns, pollsInTurn = 101, 1000
	var shares []float64
	for range turns {
		began := time.Now()
		for range pollsInTurn {
			g.server.Poll()
		}
		polled := time.Now()
		g.world.Tick(0.1)
		shares = append(shares, 100*float64(polled.Sub(began))/pollsInTurn/float64(time.Since(polled)))
	}
	slices.Sort(shares)
	return shares[turns/2]
}

func BenchmarkLink(b *testing.B) {
	b.Run("no editor", func(b *testing.B) {
		g := guards(b)
		g.listen()
		race(b, g, guards(b))
		b.ReportMetric(pollsShare(g), "%-in-Poll")
	})
	for _, c := range [][2]string{{"idle editor", `"type":"ping"`}, {"watching one of 1000", watchAgent}} {
		b.Run(c[0], func(b *testing.B) {
			g := guards(b)
			g.listen()
			e := g.dial()
			go func() { _, _ = io.Copy(io.Discard, e.socket) }() // until the socket closes
			e.write(`{` + c[1] + `}`)
			e.write(`{"type":"set","agents":[999],"key":"ready","value":true}`)
			g.playUntil(func() bool { return g.agent.Get("ready").Bool() })
			race(b, g, guards(b))
			g.want(g.server.Clients(), 1)
		})
	}
}
