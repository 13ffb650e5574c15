package preview_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"hebt/engine"
	"hebt/model"
	"hebt/nodelib"
	"hebt/preview"
)

const library = `library: l
actions:
  - name: Move
    params: [{name: gait, type: enum, values: [walk, run], default: run}, {name: metres, type: float, default: 1}]
  - {name: Say, params: [{name: words, type: string}]}
  - {name: Rest, preview: {ticks: 2, then: {conditions: {Fresh: false}, blackboard: {rested: true}}}}
conditions:
  - {name: Below, params: [{name: health, type: float}]}
  - {name: Fresh, preview: true}
`

// files is a project with a tree t of that root, and a scenario of six ticks.
func files(root, scenario string) map[string]string {
	if !strings.Contains(scenario, "agents:") {
		scenario += "\nagents: [{name: a, stack: [t]}]"
	}
	return map[string]string{
		"l.nodes.yaml": library, "t.tree.yaml": "tree: t\nroot: " + root,
		"s.scenario.yaml": "scenario: s\nticks: 6\n" + scenario,
	}
}

// actions gives each frame's calls with their results' initials, the frames parted by bars.
func actions(t *testing.T, files map[string]string) string {
	t.Helper()
	p, s := project(t, files)
	sim := start(t, p, s)
	var ticks []string
	for _, f := range frames(sim, 6) {
		var words []string
		for _, e := range f.Events {
			if call := preview.CallOf(sim.Tables(), f, e); e.Kind == engine.EventAction {
				words = append(words, fmt.Sprintf("%s:%.1s", call, e.Status))
			} else if e.Kind == engine.EventActionHalt {
				words = append(words, fmt.Sprintf("%s:h", call))
			}
		}
		ticks = append(ticks, strings.Join(words, " "))
	}
	return strings.Join(ticks, "|")
}

func sayIf(condition, words string) string {
	return fmt.Sprintf("{type: ignore_failure, children: [{type: if, condition: %s, children: [{type: Say, with: {words: %s}}]}]}", condition, words)
}

func sequence(children ...string) string {
	return "{type: sequence, children: [" + strings.Join(children, ", ") + "]}"
}

func forever(child string) string { return "{type: forever, children: [" + child + "]}" }

func below(health string) string { return "{type: Below, with: {health: " + health + "}}" }

func TestATapSeesARunThatNobodyWatchesAndMayStopIt(t *testing.T) {
	p, s := project(t, files(forever("{type: Move}"), ""))
	sim := start(t, p, s)
	var seen []int64
	sim.Tap(func(f *engine.Frame) {
		if seen = append(seen, f.Tick); f.Tick == 2 {
			sim.Stop()
		}
	})
	for !sim.Done() {
		sim.Step(nil)
	}
	if !slices.Equal(seen, []int64{0, 1, 2}) {
		t.Errorf("the tap saw the ticks %v", seen)
	}
}

func TestChanges(t *testing.T) {
	for _, c := range []struct{ name, root, scenario, want string }{
		{"the most arguments win, whatever their layer",
			sequence(sayIf(below("33"), "low"), sayIf(below("66"), "hurt")),
			"conditions: {Below(33.0): false}\nagents: [{name: a, stack: [t], conditions: {Below: true}}]", "Say(hurt):s"},
		{"a default is an argument too",
			sequence("{type: Move}", "{type: Move, with: {gait: walk}}", "{type: Move, with: {metres: 5}}"),
			`actions: {Move: {ticks: 2}, Move(run): {}, "Move(run, 5)": {result: failure}}`,
			"Move(run, 1):s Move(walk, 1):r|Move(walk, 1):s Move(run, 5):f"},
		{"a text is not its number",
			sequence("{type: Say, with: {words: 7}}", "{type: Say, with: {words: 007}}"),
			"actions: {Say(007): {result: failure}}", `Say("7"):s Say("007"):f`},
		{"$ values are resolved first",
			forever(sayIf(below("$limit"), "$$5")),
			"conditions: {Below(20): true}\nactions: {Say($$5): {result: failure}}\nblackboard: {limit: 10}\n" +
				"timeline: [{tick: 4, blackboard: {limit: 10}}, {tick: 3, blackboard: {limit: 20}}]", "|||Say($$5):f||"},
		{"the agent lies over the scenario, and that over the library",
			sayIf("{type: Fresh}", "hi"),
			"conditions: {Fresh: false}\nagents: [{name: a, stack: [t]}, {name: b, stack: [t], conditions: {Fresh: true}}]", "|Say(hi):s"},
		{"then follows success",
			sequence(sayIf("{type: Fresh}", "before"), "{type: Rest}", sayIf("{type: Fresh}", "after"), sayIf("{type: flag, with: {key: rested}}", "rested")),
			"", "Say(before):s Rest:r|Rest:s Say(rested):s"},
		{"a newer stand-in replaces the older whole",
			sequence("{type: Rest}", sayIf("{type: Fresh}", "still")), "actions: {Rest: {}}", "Rest:s Say(still):s"},
		{"an action keeps the stand-in with which it started",
			forever("{type: Rest}"), "timeline: [{tick: 1, actions: {Rest: {result: failure}}}]", "Rest:r|Rest:s|Rest:f|Rest:f|Rest:f|Rest:f"},
		{"a stack restarts an agent that has ended",
			"{type: Rest}", "timeline: [{tick: 5, stack: [t]}]", "Rest:r|Rest:s|Rest:r"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := actions(t, files(c.root, c.scenario)); got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
		})
	}
}

func TestPresets(t *testing.T) {
	f := files("{type: selector, children: [{type: Rest}, {type: Say, with: {words: a}, branch: A}, {type: Say, with: {words: b}, branch: B}]}",
		"agents: [{name: a, preset: easy}]\ntimeline: [{tick: 2, preset: hard}, {tick: 4, preset: easy, hints: {A: negative}}]")
	f["h.tree.yaml"] = "tree: h\nover: t\nroot: {type: hold_hint, with: {name: B}}"
	f["hebt.yaml"] = "presets:\n  easy: {stack: [t], hints: {A: positive}}\n  hard: {stack: [t, h]}"
	if got, want := actions(t, f), "Say(a):s|Say(b):s||Rest:r|Rest:s"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

// The draws are those that docs/scenarios.md describes, worked out here in doubles as Lua would.
func TestChanceFollowsItsOwnStream(t *testing.T) {
	const agents = "seed: 7\nagents: [{name: a, stack: [t]}, {name: b, stack: [t]}]\n"
	mod := func(x float64) float64 { return float64(int64(x) % 2147483647) }
	first := mod((1 + 7) * 69621)
	streams := []float64{first, mod(first * 69621)}
	var want []string
	for i := range 12 {
		x := &streams[i%2]
		if *x = mod(*x * 48271); *x/2147483647 < 0.5 {
			want = append(want, "Rest:s")
		} else {
			want = append(want, "Rest:f")
		}
	}
	got := actions(t, files(forever("{type: Rest}"), agents+"actions: {Rest: {chance: 0.5}}"))
	if got != strings.Join(want, "|") || !strings.Contains(got, ":s") || !strings.Contains(got, ":f") {
		t.Errorf("got  %s\nwant %s", got, strings.Join(want, "|"))
	}

	root := forever(sequence("{type: Rest}", sayIf("{type: chance, with: {p: 0.5}}", "heads")))
	certain, drawn := actions(t, files(root, agents+"actions: {Rest: {}}")), actions(t, files(root, agents+"actions: {Rest: {chance: 1}}"))
	if certain != drawn {
		t.Errorf("a stand-in's draws moved the tree's:\n%s\n%s", certain, drawn)
	}
}

func TestExpectations(t *testing.T) {
	root := "{type: selector, children: [{branch: GO, type: sequence, children: [{type: Rest}, {type: Move, with: {gait: walk}}]}]}"
	for expectation, want := range map[string]string{
		"runs: Move(walk)":                   "",
		"never: Move(run)":                   "",
		"from: 2, never: Rest":               "",
		"status: success":                    "",
		"tick: 0, status: running":           "",
		"to: 1, hint: GO, is: negative":      "",
		"runs: Move(run)":                    "5: expected a to run Move(run) from tick 0 to 5, but it ran Rest, Move(walk, 1); at tick 1 it ended with success",
		"tick: 3, runs: Rest":                "3: expected a to run Rest at tick 3, but it ran no action; at tick 1 it ended with success",
		"never: Move":                        "1: expected a not to run Move from tick 0 to 5, but it ran Move(walk, 1) at tick 1",
		"hint: GO, is: positive":             "0: expected a to have GO positive from tick 0 to 5, but it was negative at tick 0, from the game",
		"hint: GO, is: negative":             "2: expected a to have GO negative from tick 0 to 5, but t had ended by tick 2, and took no hints",
		"to: 0, status: failure":             "0: expected a to have the status failure at tick 0, but it was still running",
		"agent: a, from: 1, status: running": "5: expected a to have the status running at tick 5, but at tick 1 it ended with success",
	} {
		p, s := project(t, files(root, "agents: [{name: a, stack: [t], hints: {GO: negative}}]\nexpect: [{"+expectation+"}]"))
		failures, err := preview.Test(p, s)
		got := ""
		for _, f := range failures {
			got += fmt.Sprintf("%d: %s", f.Tick, f.Message)
		}
		if err != nil || got != want {
			t.Errorf("%s: %v\n got %s\nwant %s", expectation, err, got, want)
		}
	}
}

func TestWhatCannotRunHasItsLine(t *testing.T) {
	for line, want := range map[string]string{
		"expect: [{never: Mvoe}]":                          "Mvoe",
		"expect: [{never: Move(fly)}]":                     "fly",
		"expect: [{never: Rest(1)}]":                       "too many",
		"expect: [{tick: 6, never: Rest}]":                 "from 0 to 5",
		"expect: [{agent: z, never: Rest}]":                `"z"`,
		"expect: [{tick: 1}]":                              "one of runs",
		"actions: {Rest: {chance: 2}}":                     "chance",
		"timeline: [{tick: 1, preset: none}]":              `"none"`,
		"timeline: [{tick: 1, stack: [t, t]}]":             "twice",
		"agents: [{name: a, stack: [t], commands: [a]}]":   "cycle",
		"agents: [{name: a, stack: [t], commands: [bob]}]": "bob",
	} {
		p, s := project(t, files("{type: Rest}", line))
		_, err := preview.Test(p, s)
		if placed, ok := errors.AsType[*preview.Error](err); !ok || placed.Pos.Line != 4 || !strings.Contains(placed.Message, want) {
			t.Errorf("%s: got %v, want line 4 and %s", line, err, want)
		}
	}
}

func TestScheduledInputsAreATimeline(t *testing.T) {
	p, s := open(t, "testdata/guard/kamikaze.scenario.yaml")
	input := model.Moment{Tick: nodelib.Number(4), Changes: preview.Toggle{Name: "HasEnemy"}.Changes(false)}
	live := start(t, p, s)
	got := frames(live, 4)
	if err := live.Schedule(input); err != nil {
		t.Fatal(err)
	}
	got = append(got, frames(live, 30)...)
	written := *s
	written.Timeline = append(slices.Clone(s.Timeline), input)
	if !reflect.DeepEqual(got, frames(start(t, p, &written), 30)) || reflect.DeepEqual(got, frames(start(t, p, s), 30)) {
		t.Error("an input during a run differs from the same in its timeline, or does nothing")
	}
}

func TestToggles(t *testing.T) {
	f := files(sequence(sayIf("{type: flag, with: {key: ALARM}}", "a"), sayIf("{type: Fresh}", "a"), sayIf(below("33.0"), "a"),
		"{type: subtree, with: {tree: sub, limit: 33}}", "{type: subtree, with: {tree: sub}}", "{type: subtree, with: {tree: sub, limit: $x}}",
		"{type: check, disabled: true, condition: "+below("1")+"}"), "conditions: {Below(50): true}")
	f["sub.tree.yaml"] = "tree: sub\nparams: [{name: limit, type: float, default: 50}]\nroot: " + sayIf(below("$limit"), "a")
	p, s := project(t, f)
	sim, atStart := start(t, p, s), preview.AtStart(p, s, 0)
	var got []string
	for _, toggle := range preview.Toggles(p, s) {
		got = append(got, fmt.Sprint(toggle, " ", atStart.IsOn(toggle), " ", sim.Standing(0, 0, nil).IsOn(toggle)))
	}
	want := []string{"Below(33) false false", "Below(50) true true", "Below false false", "Fresh true true", "flag ALARM false false"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFreePlay(t *testing.T) {
	f := files("{type: selector, children: [{type: Rest}, {type: Move, branch: GO}]}", "")
	f["u.tree.yaml"] = "tree: u\nroot: {type: Rest}"
	f["boss.tree.yaml"] = "tree: boss\nover: [t, u]\nroot: {type: hold_hint, with: {name: GO, to: t}}"
	p, _ := project(t, f)
	lengths := map[string]int{}
	for _, frame := range frames(start(t, p, preview.FreePlay(p, p.Tree("boss"))), 20) {
		lengths[preview.StackWords(preview.StackOf(frame))]++
	}
	// The commander's hint has t move, which has no preview and so lasts a second.
	if want := map[string]int{"boss": 20, "t": 10, "u": 2}; !reflect.DeepEqual(lengths, want) {
		t.Errorf("got %v, want %v", lengths, want)
	}
}
