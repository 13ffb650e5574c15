package why_test

import (
	"testing"

	"hebt/model"
	"hebt/preview/history"
	"hebt/preview/why"
	"hebt/serialize"
)

const (
	long   = "{type: wait, with: {seconds: 9999}"
	choice = "{type: selector, children: [" + long + ", branch: A}, " + long + ", branch: B}]}"
	holdB  = "{id: hold, type: hold_hint, with: {name: B}}"
	alone  = "agents: [{name: x, stack: [base]}]\n"
	topped = "agents: [{name: x, stack: [base, top]}]\n"
)

func small(t testing.TB, base, top, scenario string) *history.History {
	var documents []model.Document
	for name, text := range map[string]string{
		"base.tree.yaml": "tree: base\nroot: " + base, "top.tree.yaml": "tree: top\nover: base\nroot: " + top,
		"sub.tree.yaml": "tree: sub\nroot: " + long + ", id: inner}", "s.scenario.yaml": scenario,
		model.SettingsFile: "presets: {easy: {stack: [base], hints: {B: positive}}}",
	} {
		documents = append(documents, serialize.Decode(name, []byte("hebt: 1\n"+text+"\n")))
	}
	return play(t, model.NewProject("project", documents...), "s.scenario.yaml")
}

func TestCases(t *testing.T) {
	const never = "{type: flag, with: {key: k}}"
	for _, c := range []struct {
		name, base, top, scenario string
		tick                      int64
		node                      string
		verdict                   why.Verdict
		want                      string
	}{
		{"compare", "{type: sequence, children: [{type: set, with: {key: hp, value: 50}}, {id: n, type: check, condition: {type: compare, with: {key: hp, op: '<', value: 30}}}]}", holdB, alone, 0, "n", why.Failed,
			"Check failed at tick 0: hp < 30 was false (hp was 50).\nbase set hp to 50 at tick 0"},
		{"skipped part", "{type: check, condition: {type: and, children: [" + never + ", {id: n, type: chance, with: {p: 0.5}}]}}", holdB, alone, 0, "n", why.Skipped, "already decided: k was not true"},
		{"timeout", "{type: timeout, with: {seconds: 0.2}, children: [" + long + ", id: n}]}", holdB, alone, 2, "n", why.Halted, "Timeout, above it, failed, as its 0.2 s had passed"},
		{"cooldown", "{type: forever, children: [{id: n, type: cooldown, with: {seconds: 5}, children: [{type: succeed}]}]}", holdB, alone, 2, "n", why.Failed, "had succeeded at tick 0, less than 5 s before"},
		{"once", "{type: forever, children: [{type: once, children: [{id: n, type: succeed}]}]}", holdB, alone, 2, "n", why.NotReached, "Once, above it, failed, as its child had already succeeded at tick 0"},
		{"error", "{id: n, type: wait, with: {seconds: $missing}}", holdB, alone, 0, "n", why.Errored, "Wait gave an error at tick 0: "},
		{"ancestor's condition", "{type: if, condition: " + never + ", children: [" + long + ", id: n}]}", holdB, alone, 0, "n", why.NotReached, "If, above it, failed, as k was not true"},
		{"level ended", "{id: n, type: succeed}", "{type: wait, with: {seconds: 9}}", topped, 2, "n", why.NotReached, "base ended at tick 0"},
		{"used twice", "{type: selector, children: [{branch: A, type: subtree, with: {tree: sub}}, {branch: B, type: subtree, with: {tree: sub}}]}", holdB, topped, 1, "inner", why.Running, "As used in B: Wait has been running since tick 0"},
		{"moved", choice, holdB, topped, 2, "B", why.Running, "B was tried first: top sent B positive at tick 0"},
		{"hint not held", choice, "{id: hold, type: hold_hint, with: {name: B}, condition: " + never + "}", topped, 2, "hold", why.Running, "running since tick 0.\nIt sends nothing while its condition is false: "},
		{"first already", choice, "{id: hold, type: hold_hint, with: {name: A}}", topped, 1, "hold", why.Running, "A positive changed nothing: its branch was first already"},
		{"selector not reached", "{type: sequence, children: [" + long + "}, " + choice + "]}", holdB, topped, 1, "hold", why.Running, "its Selector was not reached in this tick.\nSelector did not run: Wait, ahead of it, is still running"},
		{"blocked", "{type: selector, children: [" + long + "}, {branch: B, type: check, condition: " + never + "}]}", holdB, topped, 1, "hold", why.Running, "But B failed at tick 0, so the hint did not get its way: k was not true"},
		{"overridden", choice, holdB, topped + "hints: {B: negative}\n", 1, "hold", why.Running, "changed nothing: the game is stronger, and sends it negative"},
		{"uninterruptible", "{type: uninterruptible, children: [" + choice + "]}", holdB, alone + "timeline: [{tick: 1, hints: {B: positive}}]\n", 2, "", why.Running, "base keeps its hints while Uninterruptible is running"},
		{"not held", choice, "{id: n, type: send_hint, with: {name: B}}", topped, 0, "n", why.Succeeded, "top ended in the same tick"},
		{"taken off", choice, holdB, topped + "timeline: [{tick: 1, stack: [base]}]\n", 1, "B", why.Halted, "top, which sent B, is no longer in the stack"},
		{"preset", choice, holdB, "agents: [{name: x, stack: [base], preset: easy}]\n", 1, "B", why.Running, "the preset easy sent B positive at tick 0"},
		{"reactive", "{type: reactive_selector, children: [{branch: A, type: assert, condition: {type: flag, with: {key: k}}}, {type: sequence, children: [{type: set, with: {key: k, value: true}}, " + long + ", id: n}]}]}", holdB, alone, 1, "n", why.Halted,
			"Reactive selector went back to A, ahead of it, as k was true"},
		{"commander", choice, holdB, "agents: [{name: x, stack: [base]}, {name: boss, stack: [top], commands: [x]}]\n", 1, "B", why.Running, "the commander boss’s top sent B positive at tick 0"},
	} {
		t.Run(c.name, func(t *testing.T) {
			answer := ask(t, small(t, c.base, c.top, c.scenario+"ticks: 4"), 0, c.tick, c.node)
			if says(t, answer, c.want); answer.Verdict != c.verdict {
				t.Errorf("the verdict is %s, not %s", answer.Verdict, c.verdict)
			}
		})
	}
}

func TestAbsentNodes(t *testing.T) {
	h := small(t, choice, holdB, alone+"ticks: 1")
	says(t, why.Node(h, 0, 0, "base", "loose"), "disabled or loose")
	says(t, why.Node(h, 0, 0, "top", "hold"), "top is not in x’s stack")
	says(t, why.Agent(h, 7, 0), "Nothing is recorded")
}

func TestLookingBackIsBounded(t *testing.T) {
	says(t, why.Agent(small(t, choice, holdB, topped+"ticks: 3000"), 0, 2999), "running since tick 1999 or earlier", "top sent B positive at tick 1999 or earlier")
}

func BenchmarkAnswerOnALongHistory(b *testing.B) {
	h := small(b, choice, holdB, topped+"ticks: 20000")
	for b.Loop() {
		why.Agent(h, 0, 19999)
	}
}
