package engine_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"math"
	"testing"
	"time"

	"hebt/engine"
)

func saved(t testing.TB, a *engine.Agent) []byte {
	t.Helper()
	data, err := a.Save()
	must(t, err)
	return data
}

func (s *stage) restore(data []byte) *engine.Agent {
	s.t.Helper()
	a, err := s.RestoreAgent(data)
	must(s.t, err)
	return a
}

func TestTimersGoOnUnderAnyClock(t *testing.T) {
	for tree, want := range map[string]string{
		"sequence(wait[seconds=0.4] a_s)":                             "- | - | a:s success",
		"timeout[seconds=0.3](a_r)":                                   "a:r | a:halt failure",
		"forever(selector(cooldown[seconds=0.3](a_s) b_s))":           "b:s | a:s | b:s",
		"forever(selector(once(a_s) b_s))":                            "b:s | b:s",
		"throttle[seconds=0.3](a_rs)":                                 "- | a:s success",
		"sequence(set[key=k value=3] a_rrs[n=$k] loop[times=2](b_s))": "a(,3):s b:s | b:s success",
	} {
		// The second clock puts the memories at -1, and the third at 0.
		for _, clock := range []float64{0, 0.199999, 0.2, 1000} {
			before, after := newStage(t, bundleOf(tree)), newStage(t, bundleOf(tree))
			a := before.agent("base")
			before.Tick(0.1)
			before.Tick(0.1)
			after.Tick(clock)
			after.expect(after.restore(saved(t, a)), want)
		}
	}
}

func TestRestoredAgentHasAllThatItHad(t *testing.T) {
	b := bundleOf("selector(A:a_r B:b_r[x=$to])", "idle over base = wait[seconds=9]", "other = selector(C:fail)")
	b.Presets = []engine.Preset{{Name: "easy", Stack: []string{"base", "idle"}, Hints: map[string]engine.HintState{"B": engine.Positive}}}
	before, after := newStage(t, b), newStage(t, b)
	before.agent("other")
	a := before.agent("base")
	must(t, a.SetPreset("easy"))
	must(t, a.SetHint(engine.FromDebugger, "C", engine.Negative))
	a.Set("to", engine.Text("<gate> é"))
	a.Set("unnamed", engine.Number(math.Inf(-1)))
	before.Tick(0.1)
	a.Set("to", engine.Text("cellar"))

	// A game may keep the state inside its own indented file.
	file, err := json.MarshalIndent(map[string]json.RawMessage{"guard": saved(t, a)}, "", "\t")
	must(t, err)
	var game map[string]json.RawMessage
	must(t, json.Unmarshal(file, &game))
	r := after.restore(game["guard"])
	equal(t, []any{r.ID(), r.Name(), r.Preset(), r.Stack(), r.Blackboard()}, "[1 agent1 easy [base idle] [{to cellar} {unnamed -Inf}]]")
	equal(t, []any{r.Hint(engine.FromPreset, "B"), r.Hint(engine.FromDebugger, "C")}, "[positive negative]")
	equal(t, []any{after.restore(game["guard"]).ID(), after.agent("other").ID()}, "[2 3]")
	r.Remove()
	equal(t, after.log, "[b(<gate> é,7):halt]")
	equal(t, after.restore(game["guard"]).ID(), 1)
	equal(t, len(after.Agents()), 3)
}

func TestEndedAgentIsRestoredEnded(t *testing.T) {
	s := newStage(t, bundleOf("a_p"))
	a := s.agent("base")
	s.expect(a, "error")
	r := s.restore(saved(t, a))
	s.expect(r, "error")
	equal(t, r.Err(), a.Err())
}

func TestClockIsRestored(t *testing.T) {
	b := bundleOf("forever(random_selector(a_s b_s c_s))")
	before, after := newStage(t, b), newStage(t, b)
	before.agent("base").Remove()
	before.Tick(2.5)
	clock, err := before.SaveClock()
	must(t, err)
	must(t, after.RestoreClock(clock))
	for _, s := range []*stage{before, after} {
		equal(t, []any{s.Now(), s.Ticks(), s.agent("base").ID()}, "[2500000 1 1]")
		for range 20 {
			s.Tick(0.1)
		}
	}
	equal(t, after.log, before.log)
	refused(t, after.RestoreClock(clock), "already has agents")
	_, err = after.RestoreAgent(clock)
	refused(t, err, "not a hebt-agent state")
}

func TestStateOfAnotherVersionIsRefused(t *testing.T) {
	const tree = "selector(A:subtree[tree=sub] if{hint[name=B]}(wait[seconds=1]))"
	s := newStage(t, bundleOf(tree, "sub = a_r[n=1]"))
	a := s.agent("base")
	s.Tick(0.1)
	data := saved(t, a)
	for name, edit := range map[string]func(*engine.Bundle){
		"name":      func(b *engine.Bundle) { b.Trees[0].Name = "sentry" },
		"pace":      func(b *engine.Bundle) { b.Trees[0].Stepwise = true },
		"type":      func(b *engine.Bundle) { b.Trees[0].Root.Type = "reactive_selector" },
		"branch":    func(b *engine.Bundle) { b.Trees[0].Root.Children[1].Branch = "A" },
		"condition": func(b *engine.Bundle) { b.Trees[0].Root.Children[1].Condition.With["name"] = engine.Text("A") },
		"subtree":   func(b *engine.Bundle) { b.Trees[1].Root.With["n"] = engine.Number(2) },
		"reference": func(b *engine.Bundle) { b.Trees[1].Root.With["n"] = engine.Text("$k") },
		"library":   func(b *engine.Bundle) { b.Actions[0].Params[0].Default = engine.Text("run") },
	} {
		b := bundleOf(tree, "sub = a_r[n=1]")
		edit(b)
		other := newStage(t, b)
		if _, err := other.RestoreAgent(data); !errors.Is(err, engine.ErrOtherVersion) || len(other.Agents()) > 0 {
			t.Errorf("another %s: the error is %v", name, err)
		}
	}
	_, err := s.RestoreAgent(bytes.Replace(data, []byte(`"version":1`), []byte(`"version":2`), 1))
	refused(t, err, "update the runtime")

	b := bundleOf("first = selector(Z:z_s set[key=z value=1])", tree, "sub = a_r[n=1]")
	b.Trees[1].Root.Label, b.Trees[1].Root.ID = "Choose", "other"
	relabelled := newStage(t, b)
	relabelled.expect(relabelled.restore(data), "a(,1):r")
}

func TestSaveRefusesWhatItCannotKeep(t *testing.T) {
	s := newStage(t, bundleOf("a_r"))
	a := s.agent("base")
	s.hooks["a:r"] = func(*engine.Call) {
		_, err := a.Save()
		refused(t, err, "during a tick")
		_, err = s.SaveClock()
		refused(t, err, "during a tick")
	}
	s.expect(a, "a:r")
	a.Set("k", engine.Text("\xff"))
	_, err := a.Save()
	refused(t, err, `"k"`, "UTF-8")
	a.Remove()
	_, err = a.Save()
	equal(t, errors.Is(err, engine.ErrRemoved), true)
}

// keeping returns a world whose one action starts with that state and reports it in each tick.
func keeping[S any](t *testing.T, start S, log *[]any) *engine.World {
	program, err := engine.Load(bundleOf("a_r"))
	must(t, err)
	var b engine.Bindings
	b.Action("a_r", engine.Stateful[S]{
		Start: func(_ *engine.Call, s *S) { *s, *log = start, append(*log, "start") },
		Tick:  func(_ *engine.Call, s *S) engine.Status { *log = append(*log, *s); return engine.Running },
	}.Action())
	w, err := engine.NewWorld(program, &b, 1)
	must(t, err)
	return w
}

func saveRunning(t *testing.T, w *engine.World) ([]byte, error) {
	a, err := w.NewAgent("guard", "base")
	must(t, err)
	w.Tick(1)
	return a.Save()
}

func TestActionStateIsKeptOrRefused(t *testing.T) {
	type walk struct {
		Path  [][2]int
		Since time.Time
		Cache *int `json:"-"`
	}
	var log []any
	data, err := saveRunning(t, keeping(t, walk{Path: [][2]int{{1, 2}}}, &log))
	must(t, err)
	w := keeping(t, walk{}, &log)
	_, err = w.RestoreAgent(data)
	must(t, err)
	w.Tick(1)
	equal(t, log, []any{"start", log[1], log[1]})

	_, err = keeping(t, 0, &log).RestoreAgent(data)
	equal(t, errors.Is(err, engine.ErrOtherVersion), true)
	_, err = keeping(t, struct{ Route [][2]int }{}, &log).RestoreAgent(data)
	refused(t, err, "another version of the action", `"Path"`)
	_, err = saveRunning(t, keeping(t, struct{ steps int }{1}, &log))
	refused(t, err, `agent "guard": tree "base", node a_r (id n0)`, ".steps is not exported")
	_, err = saveRunning(t, keeping(t, struct{ Foes []*walk }{}, &log))
	refused(t, err, ".Foes[] is a pointer")
	_, err = saveRunning(t, keeping(t, struct{ Target any }{}, &log))
	refused(t, err, ".Target has the type interface")
}
