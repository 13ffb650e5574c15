package engine_test

import (
	"runtime"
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
	game := newGuardGame(t, bundleOf(`moody over guard = forever(sequence(add[key=k] send_hint[name=PATROL] broadcast[key=alarm to=squad]
		random_selector(wait[seconds=0.1 spread=0.1] timeout[seconds=$k](FaceEnemy))
		clear_hints timed_loop[seconds=0.2](hold_hint[name=ATTACK]{chance[p=0.5]})))`).Trees...)
	world := game.world
	populate(t, world, 8, "guard", "moody")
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
	if size := bytesPerAgent(t, newGuardGame(t).world, "guard"); size > 512 {
		t.Errorf("a guard takes %.0f bytes, and may take 512", size)
	}
}
