package history_test

import (
	"flag"
	"fmt"
	"iter"
	"math"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"hebt/engine"
	"hebt/model"
	"hebt/preview"
	"hebt/preview/history"
	"hebt/serialize"
)

func open(t testing.TB, path string) (*model.Project, *model.Scenario) {
	store, err := serialize.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	return store.Saved(), store.Saved().Document(store.FileOf(path)).(*model.Scenario)
}

func collect(frames iter.Seq[*engine.Frame]) (all []*engine.Frame) {
	for f := range frames {
		all = append(all, f.Clone())
	}
	return all
}

func TestEveryConformanceRunComesOutAsItWentIn(t *testing.T) {
	paths, _ := filepath.Glob("../testdata/conformance/*/*.scenario.yaml")
	if len(paths) == 0 {
		t.Fatal("there are no scenarios")
	}
	for _, path := range paths {
		sim, err := preview.New(open(t, path))
		if err != nil {
			t.Fatal(err)
		}
		h := history.New(sim.Tables(), history.Bound)
		var want []*engine.Frame
		for !sim.Done() {
			sim.Step(func(f *engine.Frame) { h.Add(f); want = append(want, f.Clone()) })
		}
		for _, f := range want {
			if got := h.At(f.Agent, f.Tick); !reflect.DeepEqual(got, f) {
				t.Fatalf("%s:\n got %+v\nwant %+v", path, got, f)
			}
		}
		slices.SortStableFunc(want, func(a, b *engine.Frame) int { return int(a.Tick-b.Tick)*1000 + a.Agent - b.Agent })
		if !reflect.DeepEqual(collect(h.All()), want) {
			t.Fatalf("%s: All differs", path)
		}
	}
}

func TestAnyFramesWithGapsComeOutAsTheyWentIn(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	values := []engine.Value{{}, engine.Bool(true), engine.Bool(false), engine.Number(-3), engine.Number(0.1),
		engine.Number(1 << 40), engine.Number(math.Inf(-1)), engine.Text(""), engine.Text("\xff\n")}
	rapid.Check(t, func(t *rapid.T) {
		body := engine.Frame{Name: rapid.String().Draw(t, "name"), Time: rapid.Int64().Draw(t, "time"), Values: values,
			Levels:  rapid.SliceOfN(rapid.Make[engine.LevelFrame](), 0, 2).Draw(t, "levels"),
			Events:  rapid.SliceOfN(rapid.Make[engine.Event](), 0, 50).Draw(t, "events"),
			Outside: rapid.SliceOfN(rapid.Make[engine.Hint](), 0, 2).Draw(t, "outside")}
		h, from, to := history.New(nil, 0), rapid.Int64Range(-1, 400).Draw(t, "from"), rapid.Int64Range(-1, 400).Draw(t, "to")
		var between, before []*engine.Frame
		for tick, step := int64(0), rapid.Int64Range(1, 5).Draw(t, "step"); tick < 300; tick += step {
			f := body
			f.Tick, f.Events = tick, body.Events[:int(tick)%(len(body.Events)+1)]
			if h.Add(&f); tick <= to {
				if before = append(before, f.Clone()); tick >= from {
					between = append(between, f.Clone())
				}
			}
		}
		slices.Reverse(before)
		if !reflect.DeepEqual(collect(h.Frames(0, from, to)), between) || !reflect.DeepEqual(collect(h.Backward(0, to)), before) {
			t.Fatal("the frames differ")
		}
		if at := h.At(0, to); len(before) == 0 && at != nil || len(before) > 0 && !reflect.DeepEqual(at, before[0]) {
			t.Fatalf("At gave %+v", at)
		}
	})
}

func TestPastTheBoundTheOldestGoes(t *testing.T) {
	const ticks, bound, ended, removed = 20000, 256 << 10, 3, 4
	h := history.New(nil, bound)
	h.Add(&engine.Frame{Agent: ended, Status: engine.Success})
	h.Add(&engine.Frame{Agent: removed, Removed: true})
	for tick := range int64(ticks) {
		for agent := range ended {
			h.Add(&engine.Frame{Tick: tick, Agent: agent, Values: []engine.Value{engine.Number(math.Sqrt(float64(tick)))}})
		}
	}
	if kept := ticks - h.Oldest(); kept < 1000 || kept*ended*8 > bound {
		t.Fatalf("%d ticks are kept", kept)
	}
	for agent := range ended {
		if got := len(collect(h.Frames(agent, h.Oldest(), h.Latest()))); int64(got) != ticks-h.Oldest() || h.At(agent, 0) != nil {
			t.Errorf("agent %d has %d frames from tick %d", agent, got, h.Oldest())
		}
	}
	if h.At(ended, ticks) == nil || len(h.Agents()) != 4 {
		t.Errorf("the ended agent must stay and the removed one go: %v", h.Agents())
	}
}

func liveMB() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / (1 << 20)
}

// BenchmarkCrowd keeps 100 guards for 10,000 ticks. In each tick, a tenth of them have a condition changed.
func BenchmarkCrowd(b *testing.B) {
	const agents, ticks = 100, 10000
	conditions := []string{"HasEnemy", "EnemyOccluded", "UnderAttack", "LowHealth", "LowAmmo", "InCover"}
	for _, counter := range []bool{false, true} {
		b.Run(fmt.Sprint("counter=", counter), func(b *testing.B) {
			p, _ := open(b, "../testdata/guard/disguise.scenario.yaml")
			text := fmt.Sprintf("hebt: 1\nscenario: crowd\nticks: %d\nagents:\n", ticks)
			for i := range agents {
				text += fmt.Sprintf("  - {name: guard%d, stack: [guard, disguise]}\n", i)
			}
			script := []byte(text + "timeline:\n")
			for i := range ticks * agents / 10 {
				script = fmt.Appendf(script, "  - {tick: %d, agent: guard%d, conditions: {%s: %t}}\n", i/10, i%agents, conditions[i*i%1009%6], i*i%997%2 == 0)
			}
			sim, err := preview.New(p, serialize.Decode("crowd.scenario.yaml", script).(*model.Scenario))
			if err != nil {
				b.Fatal(err)
			}
			h, adding := history.New(sim.Tables(), history.Bound), time.Duration(0)
			for !sim.Done() {
				sim.Step(func(f *engine.Frame) {
					frame := *f
					if counter {
						frame.Blackboard = []engine.Entry{{Key: "count", Value: engine.Number(float64(f.Tick) * 1.1)}}
					}
					start := time.Now()
					h.Add(&frame)
					adding += time.Since(start)
				})
			}
			start := time.Now()
			walked := 0
			for range h.Frames(0, 0, ticks) {
				walked++
			}
			walking := time.Since(start)
			for i := 0; b.Loop(); i++ {
				if h.At(i%agents, int64(i*7919%ticks)) == nil || walked != ticks {
					b.Fatal("a frame is missing")
				}
			}
			with := liveMB()
			runtime.KeepAlive(h)
			b.ReportMetric(with-liveMB(), "MB")
			b.ReportMetric(float64(adding.Nanoseconds())/agents/ticks, "ns/add")
			b.ReportMetric(float64(walking.Microseconds())/1000, "ms/walk")
		})
	}
}
