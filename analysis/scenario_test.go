package analysis

import "testing"

func scenario(agents, rest string) files {
	return files{"s.scenario.yaml": "scenario: s\nticks: 10\nagents: [" + agents + "]\n" + rest}
}

func TestStacksAndCommands(t *testing.T) {
	stack := func(names string) files { return scenario("{name: a, stack: ["+names+"]}", "") }
	const a = "{name: a, stack: [base]}, "
	expect(t, []example{
		{stack("base, coward"), ""},
		{stack("coward, base"), "s stack-invalid agents.0.stack.0"},
		{stack("other, coward"), "s stack-invalid agents.0.stack.1"},
		{stack("base, other"), "s stack-invalid agents.0.stack.1"},
		{stack("base, coward, coward"), "s stack-invalid agents.0.stack.2"},
		{stack("bsae, coward"), "s tree-unknown agents.0.stack.0"},
		{scenario("", ""), "s agent-unknown agents"},
		{scenario("{name: a}", ""), "s stack-invalid agents.0.stack"},
		{scenario(a+a, ""), "s name-duplicate agents.1.name"},
		{scenario(a+"{name: b, stack: [coward], commands: [a]}", ""), ""},
		{scenario(a+"{name: b, stack: [coward], commands: [a]}", "timeline: [{tick: 1, stack: [coward]}]"), "s stack-invalid timeline.0.stack.0"},
		{scenario(a+"{name: b, stack: [coward], commands: [z]}", ""), "s agent-unknown agents.1.commands.0"},
		{scenario("{name: a, stack: [base], commands: [b]}, {name: b, stack: [base], commands: [a]}", ""), "s command-cycle agents.1.commands.0"},
		{scenario(a+"{name: b, stack: [base], commands: [a]}, {name: c, stack: [base], commands: [a]}", ""), "s commander-duplicate agents.2.commands.0"},
		{scenario("{name: a, preset: hadr}", "").and("hebt.yaml", "presets: {hard: {stack: [base]}}"), "s preset-unknown agents.0.preset"},
		{scenario("{name: a, preset: p}", "").and("hebt.yaml", "presets: {p: {stack: [coward]}}"), "hebt stack-invalid presets.p.stack.0"},
		{scenario(a+"{name: b, preset: p, commands: [a]}", "").and("hebt.yaml", "presets: {p: {stack: [coward]}}"), ""},
		{files{"hebt.yaml": "presets: {p: {stack: [base], hints: {COVRE: positive, COVER: high}}}"},
			"hebt hint-unknown presets.p.hints.COVRE; hebt value-invalid presets.p.hints.COVER"},
	})
}

func TestChangesAndExpectations(t *testing.T) {
	with := func(rest string) files { return scenario("{name: a, stack: [base]}", rest) }
	expecting := func(text string) files { return with("expect: [{" + text + "}]") }
	expect(t, []example{
		{with("conditions: {Below(33): yes}\nactions: {Walk(fast): {ticks: 2, chance: 0.5}}"), ""},
		{with("conditions: {Hrut: true, Hurt: 3}"), "s condition-unknown conditions.Hrut; s value-invalid conditions.Hurt"},
		{with("conditions: {Below(200): true}"), "s call-invalid conditions.Below(200)"},
		{with("actions: {Shoot(1): {}}"), "s call-invalid actions.Shoot(1)"},
		{with("actions: {Walk: {result: won}}"), "s preview-invalid actions.Walk.result"},
		{with("blackboard: {a: null}"), ""},
		{with("blackboard: {a: [1]}"), "s value-invalid blackboard.a"},
		{with("hints: {FLEE: positive}"), "s hint-unknown? hints.FLEE"},
		{with("dt: 0\nseed: -1"), "s value-invalid dt; s value-invalid seed"},
		{with("timeline: [{tick: 10, agent: b}, {agent: a}]"), "s tick-invalid timeline.0.tick; s agent-unknown timeline.0.agent; s tick-invalid timeline.1.tick"},
		{with("expects: [{never: Walk}]"), "s field-unknown expects"},
		{expecting("from: 0, to: 9, never: Walk(fast)"), ""},
		{expecting("never: Wlak"), "s action-unknown expect.0.never"},
		{expecting("never: wait"), "s action-unknown expect.0.never"},
		{expecting("never: Walk(fsat)"), "s call-invalid expect.0.never"},
		{expecting("nevr: Walk"), "s expectation-invalid expect.0.nevr"},
		{expecting("runs: Shoot, nevr: Walk"), "s expectation-invalid expect.0.nevr"},
		{expecting("runs: Shoot, because: x"), "s field-unknown? expect.0.because"},
		{expecting("runs: Shoot, never: Walk"), "s expectation-invalid expect.0.never"},
		{expecting("tick: 1"), "s expectation-invalid expect.0"},
		{expecting("from: 5, to: 4, never: Walk"), "s tick-invalid expect.0.from"},
		{expecting("hint: COVER"), "s expectation-invalid expect.0.hint"},
		{expecting("hint: COVRE, is: neutral"), "s hint-unknown expect.0.hint"},
		{expecting("status: done"), "s value-invalid expect.0.status"},
	})
}

func TestAffecting(t *testing.T) {
	faulty := files{
		"base.tree.yaml":  "tree: base\nroot: {type: selector, children: [{type: Bark}, {branch: COVER, type: subtree, with: {tree: part}}]}",
		"part.tree.yaml":  "tree: part\nroot: {type: wait}",
		"lost.tree.yaml":  "root: [",
		"user.tree.yaml":  "tree: user\nroot: " + runs("lost"),
		"new.tree.yaml":   "tree: new\nroot: {type: Swim}",
		"off.tree.yaml":   "tree: off\nroot: {type: subtree, with: {tree: part}, disabled: true}",
		"sea.nodes.yaml":  "actions: [",
		"air.nodes.yaml":  "library: air\nactions: [{name: Fly, preview: {ticks: 0}}]",
		"bird.tree.yaml":  "tree: bird\nroot: {type: Fly}",
		"hebt.yaml":       "presets: {p: {stack: [other, other]}, q: {stack: [other]}}",
		"p.scenario.yaml": "scenario: p\nticks: 1\nagents: [{name: a, preset: p}]",
		"q.scenario.yaml": "scenario: q\nticks: 1\nagents: [{name: a, preset: q}]",
	}
	p := project(faulty)
	problems := Check(p)
	for file, want := range map[string]string{
		"other.tree.yaml": "", "off.tree.yaml": "", "q.scenario.yaml": "",
		"coward.tree.yaml": "part param-missing with.seconds",
		"user.tree.yaml":   "lost yaml-syntax",
		"new.tree.yaml":    "sea yaml-syntax",
		"bird.tree.yaml":   "air preview-invalid actions.Fly.preview.ticks",
		"p.scenario.yaml":  "hebt stack-invalid presets.p.stack.1",
	} {
		if got := summary(Affecting(p, problems, file)); got != want {
			t.Errorf("%s: got %q, want %q", file, got, want)
		}
	}
}
