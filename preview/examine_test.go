package preview_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"hebt/engine"
	"hebt/model"
	"hebt/preview"
	"hebt/preview/history"
)

const (
	holdB  = "{type: hold_hint, with: {name: B}}"
	checkC = "{type: check, condition: {type: C}}"
	sendB  = "{type: send_hint, with: {name: B}}"
	dropB  = "{type: send_hint, with: {name: B, state: neutral}}"
)

// hinted makes a base tree that chooses between Long and a branch B, under a hint tree.
func hinted(t *testing.T, branch, top, scenario string) (*model.Project, *model.Scenario) {
	t.Helper()
	return project(t, map[string]string{
		"l.nodes.yaml":    "library: l\nactions: [{name: Long, preview: {ticks: 4}}, {name: Quick}]\nconditions: [{name: C}, {name: D}]",
		"base.tree.yaml":  "tree: base\nroot: {type: forever, children: [{type: selector, children: [{type: Long}, {id: b, branch: B, " + branch + "}]}]}",
		"top.tree.yaml":   "tree: top\nover: base\n" + top,
		"s.scenario.yaml": "scenario: s\nticks: 20\nagents: [{name: a, stack: [base, top]}]\n" + scenario,
	})
}

func examined(t *testing.T, p *model.Project, s *model.Scenario) *preview.Report {
	t.Helper()
	report, err := preview.Examine(t.Context(), p, s)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestWarningsFromARun(t *testing.T) {
	guarded := "type: sequence, children: [" + checkC + ", {type: Long}]"
	pause := func(seconds string) string { return ", {type: wait, with: {seconds: " + seconds + "}}" }
	alternate := func(pace, between string) string {
		return "pace: " + pace + "\nroot: {type: loop, children: [{type: sequence, children: [" + sendB + between + ", " + dropB + between + "]}]}"
	}
	for name, c := range map[string]struct{ branch, top, scenario, want string }{
		"check":              {guarded, "root: " + holdB, "", "base.tree.yaml hint-blocked"},
		"if":                 {"type: if, condition: {type: or, children: [{type: C}, {type: D}]}, children: [{type: Long}]", "root: " + holdB, "", "base.tree.yaml hint-blocked"},
		"assert, last":       {"type: parallel, children: [{type: Long}, {type: assert, condition: {type: C}}]", "root: " + holdB, "", "base.tree.yaml hint-blocked"},
		"passes once":        {guarded, "root: " + holdB, "timeline: [{tick: 9, conditions: {C: true}}]", ""},
		"the action fails":   {"type: Quick", "root: " + holdB, "actions: {Quick: {result: failure}}", ""},
		"acts first":         {"type: sequence, children: [{type: Quick}, " + checkC + "]", "root: " + holdB, "", ""},
		"heeds the hint":     {"type: sequence, children: [{type: check, condition: {type: hint, with: {name: B}}}, " + checkC + "]", "root: " + holdB, "", ""},
		"bad luck":           {"type: check, condition: {type: chance, with: {p: 0.001}}", "root: " + holdB, "", ""},
		"never positive":     {guarded, "root: {type: hold_hint, with: {name: B, state: negative}}", "actions: {Long: {result: failure}}", ""},
		"every tick":         {"type: Long", alternate("stepwise", ""), "", "top.tree.yaml hint-flaps"},
		"every other tick":   {"type: Long", alternate("eager", pause("0.1")), "", "top.tree.yaml hint-flaps"},
		"slowly":             {"type: Long", alternate("eager", pause("0.5")), "", ""},
		"within a tick":      {"type: Long", alternate("eager", ""), "", ""},
		"all actions finish": {"type: Quick", alternate("stepwise", ""), "actions: {Long: {ticks: 1}}", ""},
	} {
		t.Run(name, func(t *testing.T) {
			p, s := hinted(t, c.branch, c.top, c.scenario)
			warnings := examined(t, p, s).Warnings
			var got []string
			for _, w := range warnings {
				if got = append(got, w.File+" "+w.Code); !strings.Contains(w.Message, `"B"`) || !strings.Contains(w.Message, "top ") {
					t.Errorf("the hint and its sender are not named: %s", w)
				}
				if w.Code == "hint-blocked" {
					fixed := w.Fix.Apply(w.Fix.Apply(p))
					after := examined(t, fixed, s)
					if !after.Coverage.Ran("base", "b") || len(after.Warnings) > 0 || fixed.Tree("base").Size() > p.Tree("base").Size()+2 {
						t.Errorf("the fix left %v", after.Warnings)
					}
				}
			}
			if strings.Join(got, ", ") != c.want {
				t.Errorf("got %v, want %q", warnings, c.want)
			}
			sim := start(t, p, s)
			kept := history.New(sim.Tables(), history.Bound)
			for !sim.Done() {
				sim.Step(kept.Add)
			}
			if again := preview.RunWarnings(p, kept); len(again) != len(warnings) {
				t.Errorf("the history gives %v", again)
			}
		})
	}
}

func TestExaminerTakesFramesThatMakeNoSense(t *testing.T) {
	p, s := hinted(t, "type: sequence, children: ["+checkC+"]", "root: "+holdB, "")
	sim := start(t, p, s)
	examiner := preview.NewExaminer(sim.Tables())
	for i, f := range frames(sim, 20) {
		for j := range f.Events {
			f.Events[j].Node, f.Events[j].Level = f.Events[j].Node*int32(i%5-1)+99*int32(j%2), uint8(j%3)
		}
		f.Levels = append(f.Levels, engine.LevelFrame{Table: -4, Restarted: true, Changes: make([]engine.HintChange, 1)})
		examiner.See(f)
	}
	if got := examiner.Warnings(model.NewProject("other")); len(got) > 0 {
		t.Errorf("got %v at nodes that the project lacks", got)
	}
}

func TestCoverageOfHints(t *testing.T) {
	reads := "type: check, condition: {type: hint, with: {name: R, state: %s}}"
	hold := func(name, state string) string {
		return "root: {type: hold_hint, with: {name: " + name + ", state: " + state + "}}"
	}
	const longFails = "actions: {Long: {result: failure}}"
	for name, c := range map[string]struct{ branch, top, scenario, idle string }{
		"moved first":          {"type: Quick", hold("B", "positive"), "", ""},
		"last already":         {"type: Quick", hold("B", "negative"), longFails, "B given"},
		"never given":          {"type: Quick", hold("B", "neutral"), "", "B"},
		"condition differs":    {fmt.Sprintf(reads, "positive"), hold("R", "positive"), longFails, "B"},
		"no longer neutral":    {fmt.Sprintf(reads, "neutral"), hold("R", "negative"), longFails, "B"},
		"condition false only": {fmt.Sprintf(reads, "positive"), hold("R", "negative"), longFails, "B, R given"},
	} {
		t.Run(name, func(t *testing.T) {
			p, s := hinted(t, c.branch, c.top, c.scenario)
			var idle []string
			for _, h := range examined(t, p, s).Coverage.IdleHints(p) {
				idle = append(idle, h.Name+map[bool]string{true: " given"}[h.Taken])
			}
			if got := strings.Join(idle, ", "); got != c.idle {
				t.Errorf("idle: %q, want %q", got, c.idle)
			}
		})
	}
}

func TestCoverageAddsUp(t *testing.T) {
	var total preview.Coverage
	for _, state := range []string{"negative", "positive"} {
		p, s := hinted(t, "type: Quick", "root: {type: hold_hint, with: {name: B, state: "+state+"}}", "")
		if total.Add(examined(t, p, s).Coverage); total.Ran("base", "b") != (state == "positive") {
			t.Errorf("after %s, the branch ran: %t", state, total.Ran("base", "b"))
		}
	}
}

func TestExamineCanBeCancelled(t *testing.T) {
	p, s := hinted(t, "type: Quick", "root: "+holdB, "")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := preview.Examine(ctx, p, s); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
