package engine_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"hebt/engine"
)

// guardBundle has the shape of the guard example.
func guardBundle() *engine.Bundle {
	b := bundleOf(`while{Alive}(ignore_failure(selector(
		COVER:sequence(check{or(LowHealth hint[name=COVER])} check{not(InCover)} subtree[tree=take_cover])
		PATROL:parallel(assert{or(not(HasEnemy) hint[name=PATROL])} sequence(NextWaypoint FollowPath))
		ATTACK:parallel(assert{HasEnemy} ignore_failure(selector(
			parallel(assert{or(not(UnderAttack) hint[name=ATTACK])} sequence(StopMoving FaceEnemy selector(
				sequence(check{LowAmmo} subtree[tree=take_cover] Reload)
				sequence(check{not(EnemyOccluded)} RangeAttack)
				sequence(FindPathToEnemy FollowPath))))
			subtree[tree=take_cover]))))))`,
		"take_cover = sequence(StopMoving FindCover FollowPath)",
		"coward over base = parallel(hold_hint[name=COVER])",
		`moody over base = forever(sequence(add[key=k] send_hint[name=PATROL] broadcast[key=alarm to=squad]
			random_selector(wait[seconds=0.1 spread=0.1] timeout[seconds=$k](FaceEnemy))
			clear_hints timed_loop[seconds=0.2](hold_hint[name=ATTACK]{chance[p=0.5]})))`)
	for name := range strings.FieldsSeq("StopMoving NextWaypoint FindCover FindPathToEnemy FollowPath FaceEnemy RangeAttack Reload") {
		b.Actions = append(b.Actions, engine.Signature{Name: name})
	}
	for name := range strings.FieldsSeq("Alive HasEnemy EnemyOccluded UnderAttack LowHealth LowAmmo InCover") {
		b.Conditions = append(b.Conditions, engine.Signature{Name: name})
	}
	return b
}

// guardWorld has conditions that change every 16 ticks, and actions that only count. Some last four ticks.
func guardWorld(t testing.TB) *engine.World {
	program, err := engine.Load(guardBundle())
	must(t, err)
	var bindings engine.Bindings
	var world *engine.World
	counts := make([]int, len(program.Actions()))
	for i, s := range program.Actions() {
		bindings.ActionFunc(s.Name, func(*engine.Call) engine.Status {
			if counts[i]++; i >= 4 && world.Ticks()%4 != 0 {
				return engine.Running
			}
			return engine.Success
		})
	}
	for i, s := range program.Conditions() {
		bindings.Condition(s.Name, func(c *engine.Call) bool { return i == 0 || (int(world.Ticks()>>4)+c.Agent().ID())>>(i-1)&1 == 1 })
	}
	world, err = engine.NewWorld(program, &bindings, 1)
	must(t, err)
	return world
}

func populate(t testing.TB, world *engine.World, count int, stack ...string) {
	for range count {
		_, err := world.NewAgent("guard", stack...)
		must(t, err)
	}
}

func TestTickAllocatesNothing(t *testing.T) {
	world := guardWorld(t)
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
			world.Tick(0.1)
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
	if size := bytesPerAgent(t, guardWorld(t), "base"); size > 512 {
		t.Errorf("a guard takes %.0f bytes, and may take 512", size)
	}
}

// BenchmarkGuard reports the cost of one agent's tick, among a thousand.
func BenchmarkGuard(b *testing.B) {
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
			const agents = 1000
			world := guardWorld(b)
			populate(b, world, agents, c.stack...)
			for _, a := range world.Agents() {
				a.Watch(c.watcher)
			}
			b.ReportAllocs()
			for b.Loop() {
				world.Tick(0.1)
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/agents, "ns/agent")
			b.ReportMetric(bytesPerAgent(b, guardWorld(b), c.stack...), "B/agent")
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
