package engine_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hebt/engine"
)

// weaver writes random trees that are rich in the shapes for which routes are laid.
type weaver struct{ *rand.Rand }

func (w weaver) oneOf(choices ...string) string { return choices[w.IntN(len(choices))] }

func (w weaver) condition() string {
	return "{" + w.oneOf("c_t", "d_t", "or(c_t d_t)", "or(not(c_t) hint[name=A])", "and(c_t not(hint[name=B state=negative]))",
		"or(hint[name=A state=neutral] d_t)", "not(flag[key=f])", "chance[p=0.9]", "c_t[n=$k]") + "}"
}

func (w weaver) leaf(sends bool) string {
	if sends && w.IntN(2) == 0 {
		return w.oneOf("hold_hint[name=A]", "hold_hint[name=B state=negative]"+w.condition(), "send_hint[name=B]", "clear_hints")
	}
	return w.oneOf("a_r", "b_r", "a_r", "b_r", "a_r[n=$k]", "check"+w.condition(), "assert"+w.condition(), "wait_until"+w.condition(),
		"succeed", "fail", "wait[seconds=0.2 spread=0.1]", "add[key=k]", "set[key=f value=true]", "set[key=f value=false]")
}

func (w weaver) node(depth int, sends bool) string {
	var children string
	switch sort := w.IntN(10); {
	case depth == 0 || sort == 0:
		return w.leaf(sends)
	case sort < 4:
		return w.oneOf("while"+w.condition(), "if"+w.condition(), "loop", "until_success", "forever", "invert", "ignore_failure",
			"force_failure", "uninterruptible", "timeout[seconds=0.5]") + "(" + w.node(depth-1, sends) + ")"
	case sort < 6:
		for range w.IntN(4) {
			if guard := "assert" + w.condition(); !sends {
				children += guard + " "
			} else {
				children += w.oneOf(guard, "hold_hint[name=A]", "hold_hint[name=B]"+w.condition()) + " "
			}
		}
		return "parallel(" + children + w.node(depth-1, sends) + ")"
	}
	for range 1 + w.IntN(3) {
		children += w.oneOf("A:", "B:", "") + w.node(depth-1, sends) + " "
	}
	return w.oneOf("sequence", "sequence", "sequence", "selector", "selector", "selector", "parallel", "reactive_selector") + "(" + children + ")"
}

func (w weaver) tree(head string, sends bool) string {
	nesting := w.IntN(8) / 7 * 14
	return head + w.oneOf("", "", " stepwise") + " = " + w.oneOf("forever", "loop", "sequence") + "(" +
		strings.Repeat("sequence(", nesting) + w.node(5, sends) + strings.Repeat(")", nesting+1)
}

// playErratically logs every call into a game whose answers, aborts and panics are drawn at random.
func playErratically(t *testing.T, program *engine.Program, seed uint64, watched func(tick int) bool) (log []string) {
	dice := rand.New(rand.NewPCG(seed, 1))
	called := func(c *engine.Call, what string) int {
		tree, id := c.Node()
		log = append(log, fmt.Sprint(c.Agent().ID(), " ", what, " ", tree, " ", id, c.Args()))
		switch dice.IntN(200) {
		case 0:
			panic("out of ammunition")
		case 1:
			c.Abort(errors.New("lost"))
		}
		return dice.IntN(100)
	}
	tick := func(c *engine.Call) engine.Status {
		if roll := called(c, "tick"); roll > 0 {
			return [...]engine.Status{engine.Running, engine.Running, engine.Success, engine.Success, engine.Failure}[roll%5]
		}
		return engine.Status(dice.IntN(7))
	}
	halt := func(c *engine.Call) { called(c, "halt") }
	var bindings engine.Bindings
	bindings.Action("a_r", engine.Action{Tick: tick, Halt: halt})
	bindings.Action("b_r", engine.Action{Start: func(c *engine.Call) { called(c, "start") }, Tick: tick, Halt: halt})
	bindings.Condition("c_t", func(c *engine.Call) bool { return called(c, "ask") < 85 })
	bindings.Condition("d_t", func(c *engine.Call) bool { return called(c, "ask") < 50 })
	world, err := engine.NewWorld(program, &bindings, 1)
	must(t, err)
	stacks := [][]string{{"base"}, {"base", "top"}}
	for _, stack := range stacks {
		populate(t, world, 1, stack...)
	}
	for tick := range 60 {
		for i, a := range world.Agents() {
			log = append(log, fmt.Sprint(a.Status(), a.Err(), a.Blackboard()))
			if a.Watch(nil); watched(tick) {
				a.Watch(func(*engine.Frame) {})
			}
			if a.Status() != engine.Running {
				must(t, a.SetStack(stacks[i]...))
			} else if dice.IntN(8) == 0 {
				must(t, a.SetHint(engine.FromGame, string("AB"[dice.IntN(2)]), engine.HintState(dice.IntN(4)%3)))
			}
		}
		world.Tick(0.1)
	}
	return log
}

func TestWatchingNowAndThenChangesNoCallIntoTheGame(t *testing.T) {
	for seed := range uint64(400) {
		w := weaver{rand.New(rand.NewPCG(seed, 0))}
		trees := []string{w.tree("base", false), w.tree("top over base", true), "exposes = selector(A:fail B:fail)"}
		program, err := engine.Load(bundleOf(trees...))
		must(t, err)
		want := playErratically(t, program, seed, func(int) bool { return true })
		for _, watched := range []func(int) bool{func(int) bool { return false }, func(tick int) bool { return tick%7 == 3 }} {
			if got := playErratically(t, program, seed, watched); !slices.Equal(got, want) {
				t.Fatalf("%q\n got %q\nwant %q", trees, got, want)
			}
		}
	}
}

func TestTreeTooLargeForRoutesStillRuns(t *testing.T) {
	s := newStage(t, bundleOf("sequence(a_rs subtree[tree=many] b_s)",
		"many = sequence("+strings.Repeat("subtree[tree=some] ", 250)+")", "some = sequence("+strings.Repeat("succeed ", 250)+")"))
	s.expect(s.agent("base"), "a:r | a:s b:s success")
}
