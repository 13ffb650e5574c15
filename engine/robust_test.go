package engine_test

import (
	"encoding/json"
	"math/rand/v2"
	"regexp"
	"slices"
	"sync"
	"testing"

	"hebt/engine"
)

// bindAll binds actions that last two ticks and conditions that alternate. They share nothing between agents.
func bindAll(p *engine.Program) *engine.Bindings {
	var b engine.Bindings
	for _, s := range p.Actions() {
		b.Action(s.Name, engine.Stateful[int]{Tick: func(c *engine.Call, ticks *int) engine.Status {
			c.Agent().Set(s.Name, engine.Number(c.Agent().Get(s.Name).Number()+1))
			if *ticks++; *ticks < 2 {
				return engine.Running
			}
			return engine.Success
		}}.Action())
	}
	for i, s := range p.Conditions() {
		b.Condition(s.Name, func(c *engine.Call) bool { return i == 0 || c.Agent().World().Ticks()>>i&1 == 0 })
	}
	return &b
}

func TestMutatedBundleIsRefusedOrRuns(t *testing.T) {
	data, err := json.Marshal(guardBundle(t))
	must(t, err)
	for i := 0; i < len(data); i += 7 {
		_, err := engine.Parse(data[:i])
		refused(t, err, "damaged")
	}
	values := regexp.MustCompile(`:("[^"]*"|[\d.]+)`).FindAllIndex(data, -1)
	odd := []string{":null", ":-1", ":1e308", ":0", `:""`, `:"$"`, `:"$k"`, ":[]", ":{}", ":true"}
	random, loaded := rand.New(rand.NewPCG(1, 2)), 0
	for i := range 1500 {
		at, from := values[random.IntN(len(values))], values[random.IntN(len(values))]
		with := [][]byte{data[from[0]:from[1]], []byte(odd[random.IntN(len(odd))]), {':', byte(random.IntN(256))}}[i%3]
		program, err := engine.Parse(slices.Concat(data[:at[0]], with, data[at[1]:]))
		if err != nil {
			continue
		}
		loaded++
		w, err := engine.NewWorld(program, bindAll(program), 1)
		must(t, err)
		for _, tree := range program.Trees() {
			a, err := w.NewAgent("", tree)
			must(t, err)
			watch(a)
		}
		for range 8 {
			w.Tick(0.1)
		}
	}
	equal(t, loaded > 100, true)
}

// This is for the race detector too: tables and fingerprints are worked out on first use.
func TestWorldsShareAProgramAcrossGoroutines(t *testing.T) {
	program, err := engine.Load(guardBundle(t))
	must(t, err)
	bindings := bindAll(program)
	play := func() ([]byte, error) {
		w, err := engine.NewWorld(program, bindings, 1)
		if err != nil {
			return nil, err
		}
		a, err := w.NewAgent("guard", "guard", "coward")
		if err != nil {
			return nil, err
		}
		a.Watch(func(*engine.Frame) { program.Tables() })
		for range 40 {
			w.Tick(0.1)
			if err := w.Swap(program, bindings); err != nil {
				return nil, err
			}
		}
		return a.Save()
	}
	var states [4][]byte
	var errs [len(states)]error
	var group sync.WaitGroup
	for i := range states {
		group.Go(func() { states[i], errs[i] = play() })
	}
	group.Wait()
	alone, err := play()
	must(t, err)
	for i := range states {
		must(t, errs[i])
		equal(t, string(states[i]), string(alone))
	}
}

func TestPanicInStartEndsOneAgent(t *testing.T) {
	program, err := engine.Load(bundleOf("sequence(succeed a_r)"))
	must(t, err)
	var b engine.Bindings
	b.Action("a_r", engine.Action{
		Start: func(c *engine.Call) { _ = c.Agent().Data.(string) },
		Tick:  func(*engine.Call) engine.Status { return engine.Running },
	})
	w, err := engine.NewWorld(program, &b, 1)
	must(t, err)
	for _, data := range []any{"first", nil, "last"} {
		a, err := w.NewAgent("guard", "base")
		must(t, err)
		a.Data = data
	}
	w.Tick(1)
	agents := w.Agents()
	equal(t, []any{agents[0].Status(), agents[1].Status(), agents[2].Status()}, "[running error running]")
	refused(t, agents[1].Err(), "node a_r (id n2)", "panicked")
}

func TestActionMayRemoveItsOwnAgentAndRestoreAnother(t *testing.T) {
	s := newStage(t, bundleOf("parallel(a_r b_r)", "other = o_r"))
	gone := s.agent("other")
	data := saved(t, gone)
	gone.Remove()
	a := s.agent("base")
	s.hooks["a:r"] = func(*engine.Call) {
		a.Remove()
		s.restore(data)
	}
	s.expect(a, "a:r b:r a:halt b:halt idle | o:r idle")
}
