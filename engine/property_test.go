package engine_test

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hebt/engine"
)

func TestMain(m *testing.M) {
	// The command line is parsed later, and so can still ask for other values.
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "300", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// invention is a random project with what the game does to it.
type invention struct {
	trees []string
	moves []move // one before each tick
}

type move struct {
	kind, agent int
	hint        string
	state       engine.HintState
	stack       []string
}

func oneOf(t *rapid.T, choices ...string) string { return rapid.SampledFrom(choices).Draw(t, "") }

func randomCondition(t *rapid.T) string {
	return oneOf(t, "c_t", "c_ttfttfft", "not(c_fftfffttf)", "chance[p=0.8]", "or(hint[name=A] flag[key=f])",
		"and(chance[p=0.9] compare[key=k op=!= value=2])", "not(hint[name=B state=negative])")
}

func randomNode(t *rapid.T, depth int, leaves []string) string {
	switch sort := rapid.IntRange(0, 5).Draw(t, ""); {
	case depth == 0 || sort == 5:
		return strings.Replace(oneOf(t, leaves...), "?", randomCondition(t), 1)
	case sort >= 3:
		decorator := oneOf(t, "loop[times=2]", "until_success[attempts=$k]", "forever", "while{?}", "if{?}", "timed_loop[seconds=0.3]",
			"timeout[seconds=0.4]", "cooldown[seconds=0.3]", "throttle[seconds=0.2]", "once", "uninterruptible", "invert", "ignore_failure", "force_failure")
		return strings.Replace(decorator, "?", randomCondition(t), 1) + "(" + randomNode(t, depth-1, leaves) + ")"
	}
	text := oneOf(t, "selector", "parallel[successes=2 failures=2]", "sequence", "reactive_selector", "random_selector",
		"reactive_sequence", "parallel", "parallel[successes=$k]") + "("
	for range rapid.IntRange(2, 3).Draw(t, "") {
		text += oneOf(t, "A:", "B:", "C:", "") + randomNode(t, depth-1, leaves) + " "
	}
	return text + ")"
}

func invent(t *rapid.T) invention {
	common := []string{"a_r", "b_rrs", "c_rf[n=$k]", "d_s", "e_f", "check{?}", "assert{?}", "wait[seconds=0.2 spread=0.1]",
		"add[key=k]", "set[key=k value=0]", "broadcast[key=f]", "broadcast[key=f value=false self=true]"}
	base := append([]string{"subtree[tree=sub]", "b_rrs", "g_rrrre", "h_rrrrp", "i_rs[x=$f]"}, common...)
	sending := append([]string{"hold_hint[name=A]{?}", "hold_hint[name=B state=negative]", "send_hint[name=C]",
		"send_hint[name=A state=negative]", "hold_hint[name=C state=neutral]{?}", "clear_hints"}, common...)
	tree := func(head string, leaves []string) string {
		return head + oneOf(t, "", " stepwise") + " = " + oneOf(t, "forever", "loop[times=3]") + "(" + randomNode(t, 3, leaves) + ")"
	}
	v := invention{trees: []string{
		tree("base", base), "sub = " + randomNode(t, 2, common), tree("mid over base", sending), tree("top over mid", sending),
		tree("rival over base", sending), tree("chief over base,mid", sending),
		"waits over base = wait[seconds=99]", "exposes = selector(A:fail B:fail C:fail)",
	}}
	for range 30 {
		v.moves = append(v.moves, move{
			kind: rapid.IntRange(0, 11).Draw(t, ""), agent: rapid.IntRange(0, 1).Draw(t, ""), hint: oneOf(t, "A", "B", "C"),
			state: engine.HintState(rapid.IntRange(0, 2).Draw(t, "")),
			stack: strings.Fields(oneOf(t, "base", "base mid", "base mid top", "base rival mid")),
		})
	}
	return v
}

// variation is what a property does differently in a run.
type variation struct {
	prepare, beforeTick func(*engine.Agent)
	onTop               []string
	keepStacks          bool
}

// play returns the log of the actions, with a bar after each tick.
func (v invention) play(t *testing.T, how variation) []string {
	s := newStage(t, bundleOf(v.trees...))
	agents := []*engine.Agent{
		s.agent(append([]string{"base"}, how.onTop...)...),
		s.agent(append([]string{"base", "mid", "top", "rival"}, how.onTop...)...),
		s.agent("chief"),
	}
	each := func(do func(*engine.Agent)) {
		for _, a := range agents {
			if do != nil {
				do(a)
			}
		}
	}
	must(t, agents[1].SetCommander(agents[2]))
	each(how.prepare)
	for _, m := range v.moves {
		switch {
		case m.kind == 11 && !how.keepStacks:
			must(t, agents[m.agent].SetStack(m.stack...))
		case m.kind < 3:
			s.hint(agents[m.agent], m.hint, m.state)
		}
		each(how.beforeTick)
		s.Tick(0.1)
		s.log = append(s.log, "|")
	}
	each((*engine.Agent).Remove)
	return s.log
}

func sameActions(t *testing.T, plain, varied variation) {
	rapid.Check(t, func(rt *rapid.T) {
		v := invent(rt)
		if a, b := v.play(t, plain), v.play(t, varied); !slices.Equal(a, b) {
			rt.Fatalf("%q\n%v\n%v", v.trees, a, b)
		}
	})
}

func TestWatchingChangesNothing(t *testing.T) {
	sameActions(t, variation{}, variation{prepare: func(a *engine.Agent) { watch(a) }})
}

func TestHintTreeThatOnlyWaitsChangesNoAction(t *testing.T) {
	sameActions(t, variation{keepStacks: true}, variation{keepStacks: true, onTop: []string{"waits"}})
}

// This also shows that a level never skips a change: here it weighs its hints anew in every tick.
func TestChangingAHintAndChangingItBackChangesNothing(t *testing.T) {
	sameActions(t, variation{}, variation{beforeTick: func(a *engine.Agent) {
		must(t, a.SetHint(engine.FromDebugger, "A", engine.Negative))
		must(t, a.SetHint(engine.FromDebugger, "A", engine.Neutral))
	}})
}

func TestEveryStartedActionEndsOrIsHaltedOnce(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		v := invent(rt)
		audits, calls := map[*engine.Agent]*audit{}, 0
		log := v.play(t, variation{prepare: func(a *engine.Agent) {
			audits[a] = &audit{tables: a.World().Program().Tables(), running: map[place]bool{}, acting: map[place]bool{}}
			a.Watch(audits[a].read)
		}})
		for _, au := range audits {
			if len(au.faults)+len(au.running)+len(au.acting) > 0 {
				rt.Fatalf("%q\n%v; left running: %v %v", v.trees, au.faults, au.running, au.acting)
			}
			calls += au.calls
		}
		if told := len(log) - len(v.moves); calls != told {
			rt.Fatalf("%q\nthe frames have %d ticks and halts of actions, and the game had %d", v.trees, calls, told)
		}
	})
}

type place struct {
	table uint16
	node  int32
}

// audit follows an agent's events, and holds them against each other and against each frame's running nodes.
type audit struct {
	tables          []*engine.Table
	running, acting map[place]bool
	calls           int
	faults          []string
}

func (au *audit) read(f *engine.Frame) {
	ticked := map[place]bool{}
	for _, e := range f.Events {
		at, sound := place{e.Table, e.Node}, true
		switch e.Kind {
		case engine.EventStart:
			sound, au.running[at] = !au.running[at], true
		case engine.EventResult, engine.EventHalt:
			sound = au.running[at] && (e.Kind == engine.EventHalt || !ticked[at])
			if ticked[at] = e.Kind == engine.EventResult; e.Status != engine.Running {
				delete(au.running, at)
			}
		case engine.EventAction, engine.EventActionHalt:
			sound = e.Kind == engine.EventAction || au.acting[at]
			if au.acting[at] = true; e.Status != engine.Running {
				delete(au.acting, at)
			}
			if panicked := e.Status == engine.Error && au.tables[e.Table].Nodes[e.Node].Type == "h_rrrrp"; !panicked {
				au.calls++
			}
		}
		if !sound {
			au.faults = append(au.faults, fmt.Sprintf("tick %d: %+v", f.Tick, e))
		}
	}
	listed := map[place]bool{}
	for _, l := range f.Levels {
		for _, node := range l.Running {
			listed[place{uint16(l.Table), node}] = true
		}
	}
	for at := range au.acting {
		if !listed[at] {
			au.faults = append(au.faults, fmt.Sprintf("tick %d: action %v was dropped", f.Tick, at))
		}
	}
	if !maps.Equal(listed, au.running) {
		au.faults = append(au.faults, fmt.Sprintf("tick %d: %v are listed, and %v running", f.Tick, listed, au.running))
	}
}
