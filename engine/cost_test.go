package engine_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"hebt/engine"
)

func populate(t testing.TB, world *engine.World, count int, stack ...string) {
	for range count {
		_, err := world.NewAgent("guard", stack...)
		must(t, err)
	}
}

func TestTickAllocatesNothing(t *testing.T) {
	game := newGuardGame(t)
	world := game.world
	populate(t, world, 8, "base", "moody")
	populate(t, world, 1, "moody")
	agents := world.Agents()
	for _, a := range agents[:4] {
		must(t, a.SetCommander(agents[8]))
	}
	// AllocsPerRun rounds down, so one run holds all the ticks.
	play := func() {
		for i := range 1024 {
			_ = agents[i%8].SetHint(engine.FromGame, "COVER", engine.HintState(i%3))
			game.tick()
		}
	}
	equal(t, testing.AllocsPerRun(1, play), 0)

	restarts := 0
	agents[0].Watch(func(f *engine.Frame) {
		if f.Levels[0].Restarted {
			restarts++
		}
	})
	play()
	equal(t, testing.AllocsPerRun(1, play), 0)
	equal(t, restarts > 100, true)
}

func TestActionStateAndArgumentsAllocateNothing(t *testing.T) {
	program, err := engine.Load(bundleOf("forever(parallel(a_r[n=$k] sequence(add[key=k] a_r[n=3])))"))
	must(t, err)
	var bindings engine.Bindings
	bindings.Action("a_r", engine.Stateful[[9]int]{Tick: func(c *engine.Call, ticks *[9]int) engine.Status {
		c.Agent().Set("seen", engine.Number(c.Float("n")))
		if ticks[0]++; ticks[0] < c.Int("n") {
			return engine.Running
		}
		return engine.Success
	}}.Action())
	world, err := engine.NewWorld(program, &bindings, 1)
	must(t, err)
	populate(t, world, 1, "base")
	equal(t, testing.AllocsPerRun(1, func() {
		for range 100 {
			world.Tick(0.1)
		}
	}), 0)
}

func bytesPerAgent(t testing.TB, world *engine.World, stack ...string) float64 {
	const count = 10_000
	var before, after runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&before)
	populate(t, world, count, stack...)
	runtime.GC()
	runtime.ReadMemStats(&after)
	runtime.KeepAlive(world)
	return (float64(after.HeapAlloc) - float64(before.HeapAlloc)) / count
}

func TestGuardIsSmall(t *testing.T) {
	if size := bytesPerAgent(t, newGuardGame(t).world, "base"); size > 512 {
		t.Errorf("a guard takes %.0f bytes, and may take 512", size)
	}
}

// BenchmarkGuard reports the cost of one agent's tick, among a thousand.
func BenchmarkGuard(b *testing.B) {
	const agents = 1000
	b.Run("by hand", func(b *testing.B) {
		game, guards := &guardGame{}, make([]handGuard, agents)
		for b.Loop() {
			game.tickByHand(guards)
		}
		b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/agents, "ns/agent")
	})
	for _, c := range []struct {
		name    string
		stack   []string
		watcher func(*engine.Frame)
	}{
		{"base", []string{"base"}, nil},
		{"hinted", []string{"base", "coward"}, nil},
		{"watched", []string{"base"}, func(*engine.Frame) {}},
	} {
		b.Run(c.name, func(b *testing.B) {
			game := newGuardGame(b)
			world := game.world
			populate(b, world, agents, c.stack...)
			for _, a := range world.Agents() {
				a.Watch(c.watcher)
			}
			b.ReportAllocs()
			for b.Loop() {
				game.tick()
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/agents, "ns/agent")
			b.ReportMetric(bytesPerAgent(b, newGuardGame(b).world, c.stack...), "B/agent")
		})
	}
}

// BenchmarkRestart shows that a restart costs as the active path, whatever the tree's size.
func BenchmarkRestart(b *testing.B) {
	for _, size := range []int{10, 10_000} {
		b.Run(fmt.Sprint(size, " nodes"), func(b *testing.B) {
			branch := "sequence(wait[seconds=9] " + strings.Repeat("loop(fail) ", size/4) + ")"
			s := newStage(b, bundleOf("selector(A:"+branch+" B:"+branch+")"))
			a := s.agent("base")
			for b.Loop() {
				_ = a.SetHint(engine.FromGame, "B", engine.HintState(s.Ticks()%2))
				s.Tick(0.1)
			}
		})
	}
}
