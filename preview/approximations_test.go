package preview_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hebt/analysis"
	"hebt/engine"
	"hebt/model"
	"hebt/preview"
)

const foreignLibrary = `library: foreign
actions:
  - {name: A, params: [{name: goal, type: float, optional: true}]}
  - {name: B}
  - {name: C}
composites:
  - {name: Fallback, preview: {as: selector}}
  - {name: RoundRobin, preview: {as: selector, pattern: round_robin}}
  - {name: Pipeline, preview: {as: sequence, pattern: pipeline}}
  - {name: IfElse, preview: {as: sequence, pattern: if_then_else}}
  - {name: Mystery}
  - {name: Together, params: [{name: n, type: any}], preview: {as: parallel, with: {successes: $n}}}
  - {name: Recovery, params: [{name: n, type: any}], preview: {as: selector, pattern: recovery, with: {retries: $n}}}
decorators:
  - {name: Rate, params: [{name: n, type: any}], preview: {as: throttle, with: {seconds: 1 / $n}}}
  - {name: Delay, params: [{name: n, type: any}], preview: {as: sequence, pattern: delay, with: {seconds: $n / 1000}}}
  - {name: Repeat, params: [{name: n, type: any}], preview: {as: loop, pattern: zero_is_none, with: {times: $n}}}
  - {name: RunOnce, preview: {as: once, pattern: run_once}}
`

func imported(t *testing.T, root, changes string) (*model.Project, *model.Scenario) {
	t.Helper()
	return project(t, map[string]string{
		"f.nodes.yaml":    foreignLibrary,
		"t.tree.yaml":     "tree: t\nforeign: {btcpp: {format: 4}}\nroot: " + root,
		"s.scenario.yaml": "ticks: 5\nagents: [{name: a, stack: [t], " + changes + "}]",
	})
}

func TestForeignNodesArePlayedPlausibly(t *testing.T) {
	const a, ab, abc = "children: [{type: A}]}", "children: [{type: A}, {type: B}]}", "children: [{type: A}, {type: B}, {type: C}]}"
	const named, aFails = "children: [{type: A}, {type: B, branch: X}, {type: C}]}", "actions: {A: {result: failure}}"
	for _, c := range []struct{ root, changes, want string }{
		{"{type: Recovery, with: {n: 2}, " + ab, aFails, "AB|AB|A|failure"},
		{"{type: Recovery, with: {n: $tries}, " + ab, aFails, "AB|A|failure"},
		{"{type: Recovery, with: {n: $tries}, " + ab, aFails + ", blackboard: {tries: 0}", "A|failure"},
		{"{type: Recovery, with: {n: 2}, " + ab, "", "A|success"},
		{"{type: Recovery, with: {n: 2}, " + ab, "actions: {A: {result: failure}, B: {result: failure}}", "AB|failure"},
		{"{type: Pipeline, " + ab, "actions: {A: {ticks: 2}, B: {ticks: 3}}", "A|AB|B|B|success"},
		{"{type: Pipeline, children: [" + sequence("{type: A}") + ", {type: B}]}", "actions: {B: {ticks: 3}}", "AB|AB|AB|success"},
		{forever("{type: RoundRobin, " + abc), "", "A|B|C|A|B|running"},
		{forever("{type: RoundRobin, " + named), "hints: {X: positive}", "B|B|B|B|B|running"},
		{"{type: Fallback, " + named, "hints: {X: positive}", "B|success"},
		{"{type: IfElse, " + abc, aFails, "AC|success"},
		{"{type: IfElse, " + abc, "actions: {B: {result: failure}}", "AB|failure"},
		{"{type: Together, with: {n: -2}, " + abc, "actions: {B: {ticks: 2}, C: {ticks: 9}}", "ABC|B|success"},
		{forever("{type: Rate, with: {n: 5}, " + a), "", "A||A||A|running"},
		{forever("{type: Rate, with: {n: $hz}, " + a), "", "A|||||running"},
		{"{type: Delay, with: {n: 200}, " + a, "", "||A|success"},
		{"{type: Repeat, with: {n: 0}, " + a, "", "|success"},
		{"{type: Repeat, with: {n: -1}, " + a, "", "A|A|A|A|A|running"},
		{"{type: Repeat, with: {n: $k}, " + a, "blackboard: {k: 2}", "A|A|success"},
		{forever("{type: RunOnce, " + a), aFails, "A|||||running"},
		{"{type: A, with: {goal: $unset}}", "", "A|success"},
		{"{type: selector, children: [{type: Recovery, with: {n: 1}}, {type: sequence}]}", "", "|success"},
		{sequence("{type: set, with: {key: goal, value: 1}}", "{type: A, with: {goal: $goals}}"), "", "A|success"},
		{"null", "", "|success"},
	} {
		p, s := imported(t, c.root, c.changes)
		for _, problem := range analysis.Check(p) {
			if problem.Severity == model.Error || problem.Code != "no-root" && problem.Code != "child-count" {
				t.Errorf("%s: %v", c.root, problem)
			}
		}
		sim, got := start(t, p, s), ""
		all := frames(sim, 5)
		for _, f := range all {
			for _, e := range f.Events {
				n := preview.NodeOf(sim.Tables(), e)
				if e.Kind == engine.EventCondition && !preview.IsScaffolding(sim.Tables()[e.Table], e.Node) {
					t.Errorf("%s: the pattern's own %s would be shown", c.root, n.Type)
				}
				if e.Kind == engine.EventAction {
					got += n.Type
				}
			}
			got += "|"
		}
		if got += fmt.Sprint(all[len(all)-1].Status); got != c.want {
			t.Errorf("%s with %s: got %s, want %s", c.root, c.changes, got, c.want)
		}
	}
}

func TestOnlyWhatIsPlayedAsASelectorExposesItsBranches(t *testing.T) {
	p, _ := imported(t, "{type: Fallback, children: [{type: Recovery, branch: X, with: {n: 1}, children: [{type: A}, {type: B, branch: Y}]}]}", "")
	problems := analysis.Check(p)
	if got := p.Exposed(p.Tree("t")); !slices.Equal(got, []string{"X"}) || len(problems) != 1 || !strings.Contains(problems[0].Message, `"Y"`) {
		t.Errorf("exposed %v, with %v", got, problems)
	}
}

func TestWhatThePreviewCannotRunIsSaid(t *testing.T) {
	p, s := imported(t, `{type: Fallback, children: [{type: A, foreign: {scripts: {_skipIf: "a", _post: "b"}}}]}`, "")
	notes := start(t, p, s).Approximations()
	if len(notes) != 2 || !slices.Equal(start(t, p, s).BriefApproximations(), []string{notes[1], notes[0]}) ||
		!strings.Contains(notes[0], "cannot run scripts") || !strings.HasSuffix(notes[0], "_post, _skipIf on A") {
		t.Errorf("notes: %q", notes)
	}
	if problems := analysis.Check(p); len(problems) != 1 || problems[0].Code != "script-not-run" || model.HasErrors(problems) {
		t.Errorf("problems: %v", problems)
	}
	if caption := model.CaptionOf(p.Catalog(), p.Tree("t").Root.Children[0], false); caption.Detail != "script _post, _skipIf" {
		t.Errorf("caption: %q", caption)
	}
	_, err := preview.New(imported(t, "{type: Mystery, children: [{type: A}]}", ""))
	if err == nil || !strings.Contains(err.Error(), `"Mystery", so it cannot run here`) {
		t.Errorf("got %v", err)
	}
}
