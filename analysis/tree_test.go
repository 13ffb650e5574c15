package analysis

import (
	"fmt"
	"strings"
	"testing"

	"hebt/model"
)

func TestShapes(t *testing.T) {
	expect(t, []example{
		{nil, ""},
		{tree(""), "t no-root root"},
		{tree("pace: slow\nroot: {type: Walk}"), "t pace-invalid pace"},
		{root("{type: sequence}"), "t child-count children"},
		{root("{type: invert, children: [{type: Walk}, {type: Shoot}]}"), "t child-count children"},
		{root("{type: invert, children: [{type: Walk}, {type: Shoot, disabled: true}]}"), "t child-count? children"},
		{root("{type: invert, children: [{type: Shoot, disabled: true}]}"), ""},
		{root("{type: Walk, children: [{type: Shoot}]}"), "t child-count children"},
		{root("{type: check}"), "t condition-missing condition"},
		{root("{type: check, condition: {type: not, children: [{type: Hurt}, {type: Hurt}]}}"), "t child-count children"},
		{root("{type: check, condition: {type: not, children: [{type: Hurt, disabled: true}]}}"), "t condition-missing condition"},
		{root("{type: Walk, condition: {type: Hurt}}"), "t condition-unexpected condition"},
		{root("{type: selecter, with: {a: 1}, children: [{branch: A, type: Wlak}]}"), "t type-unknown type; t type-unknown type"},
		{root("{type: and, children: [{type: Hurt}]}"), "t type-misplaced type"},
		{root("{type: check, condition: {type: Walk}}"), "t type-misplaced type"},
		{root("{type: sequence, id: a, children: [{type: Walk, id: a}]}"), "t id-duplicate id"},
		{root("{type: Walk, lable: x}"), "t field-unknown? lable"},
		{root("{type: sequence, children: [{type: Walk, branch: A, weight: 2}]}"), "t branch-ignored? branch"},
		{root("{type: random_selector, children: [{type: Walk, weight: -1, success: 2}, {type: Walk, weight: 0}]}"),
			"t weight-invalid weight; t weight-invalid success"},
		{root("{type: selector, children: [{branch: A, type: Walk}, {branch: A, type: Shoot}]}"), ""},
		{root("{type: Wlak, disabled: true}"), "t type-unknown? type"},
		{tree("root: {type: Walk}\nloose:\n- {type: if, branch: A, children: [{type: wait}]}\n- {type: Nope}"),
			"t node-loose?; t node-loose?; t type-unknown? type"},
		{files{"t.tree.yaml": "tree: base\nroot: {type: Walk}"}, "t name-duplicate tree"},
	})
}

func TestValues(t *testing.T) {
	const keys, sub = "library: keys\nkeys: [{name: alarm, type: bool}, {name: speed, type: float}]",
		"params: [{name: secs, type: float}]\nroot: {type: wait, with: {seconds: $secs}}"
	keyed := func(node string) files { return root(node).and("k.nodes.yaml", keys) }
	expect(t, []example{
		{root("{type: wait}"), "t param-missing with.seconds"},
		{root("{type: wait, with: {second: 1}}"), "t param-unknown with.second"},
		{root("{type: wait, with: {seconds: -1}}"), "t param-invalid with.seconds"},
		{root("{type: wait, with: {seconds: [1]}}"), "t param-invalid with.seconds"},
		{root("{type: wait, with: {seconds: $anything}}"), ""},
		{root("{type: check, condition: {type: Below, with: {share: 1.5}}}"), "t param-invalid with.share"},
		{root("{type: subtree}"), "t param-missing with.tree"},
		{root("{type: subtree, with: {tree: bsae, a: 1}}"), "t tree-unknown with.tree"},
		{root(runs("s")).andTree("s", sub), "t param-missing with.secs"},
		{root("{type: subtree, with: {tree: s, secs: soon, x: 1}}").andTree("s", sub), "t param-invalid with.secs; t param-unknown with.x"},
		{tree("params: [{name: tree, type: any}]\nroot: {type: Walk}"), "t name-reserved params.0.name"},
		{keyed("{type: set, with: {key: alram, value: true}}"), "t key-unknown? with.key"},
		{keyed("{type: wait, with: {seconds: $sped}}"), "t key-unknown? with.seconds"},
		{keyed("{type: wait, with: {seconds: $speed}}").andTree("s", sub), ""},
		{keyed("{type: wait, with: {seconds: $alarm}}"), "t type-mismatch? with.seconds"},
		{keyed("{type: add, with: {key: alarm}}"), "t type-mismatch? with.key"},
		{keyed("{type: set, with: {key: speed, value: fast}}"), "t type-mismatch? with.value"},
	})
}

func TestLevels(t *testing.T) {
	send := func(with string) string { return "{type: send_hint, with: {" + with + "}}" }
	chief := func(with string) files { return tree("over: [base, other]\nroot: " + send(with)) }
	expect(t, []example{
		{hintRoot("{type: Walk}"), "t action-in-hint-tree type"},
		{hintRoot("{type: Bark}"), ""},
		{hintRoot("{type: check, condition: {type: Secret}}"), "t base-only type"},
		{hintRoot(runs("s")).andTree("s", "root: "+runs("other")), "t action-in-hint-tree with.tree"},
		{root(send("name: COVER")), "t hint-in-base-tree type"},
		{root(runs("coward")), "t hint-in-base-tree with.tree"},
		{root(runs("s")).andTree("s", "root: {type: clear_hints}"), "s hint-in-base-tree type"},
		{hintRoot(send("name: COVRE")), "t hint-unknown with.name"},
		{hintRoot(send("name: ''")), "t param-invalid with.name"},
		{hintRoot(runs("s")).andTree("s", "root: "+send("name: COVER")), ""},
		{hintRoot(runs("s")).andTree("s", "root: "+send("name: FLEE")), "s hint-unknown with.name"},
		{hintRoot(runs("s")).andTree("s", "root: "+send("name: FLEE")).andTree("u", "over: other\nroot: "+runs("s")), "t hint-unknown with.tree"},
		{hintRoot(runs("s")).andTree("s", "root: "+send("name: COVER")).andTree("u", "root: "+runs("s")), "u hint-in-base-tree with.tree"},
		{tree("over: s\nroot: "+send("name: FLEE")).andTree("s", "root: {type: subtree, with: {tree: other}, disabled: true}"), ""},
		{tree("over: s\nroot: "+send("name: FLEE")).andTree("s", "root: "+runs("othre")), "s tree-unknown with.tree"},
		{tree("over: bsae\nroot: " + send("name: COVER")), "t tree-unknown over"},
		{chief("name: FLEE"), ""},
		{chief("name: FLEE, to: other"), ""},
		{chief("name: FLEE, to: base"), "t hint-unknown with.name"},
		{chief("name: FLEE, to: coward"), "t to-invalid with.to"},
		{hintRoot(send("name: COVER, to: base")), "t to-invalid? with.to"},
		{hintRoot(send("name: COVER, to: base")).and("hebt.yaml", "presets: {p: {stack: [base, t]}}"), "t to-invalid with.to"},
		{hintRoot(send("name: COVER, to: base")).and("s.scenario.yaml",
			"scenario: s\nticks: 1\nagents: [{name: a, stack: [base]}, {name: b, stack: [t], commands: [a]}]"), ""},
	})
}

func TestCyclesAndLimits(t *testing.T) {
	doubling, deep := files{}, files{}
	for i := range 80 {
		next := runs(fmt.Sprint("d", i+1))
		doubling.andTree(fmt.Sprint("d", i), "root: {type: sequence, children: ["+next+", "+next+"]}")
	}
	for i := range 600 {
		deep.andTree(fmt.Sprint("d", i), "root: "+runs(fmt.Sprint("d", i+1)))
	}
	expect(t, []example{
		{root(runs("t")), "t subtree-cycle with.tree"},
		{root(runs("u")).andTree("u", "root: "+runs("t")), "u subtree-cycle with.tree"},
		{root("{type: subtree, with: {tree: t}, disabled: true}"), ""},
		{tree("over: u\nroot: {type: succeed}").andTree("u", "over: t\nroot: {type: succeed}"), "u over-cycle over"},
		{doubling.andTree("d80", "root: {type: Walk}"), "d62 too-large root"},
		{deep.andTree("d600", "root: {type: Walk}"), "d100 too-deep root"},
	})
}

func TestLibraries(t *testing.T) {
	lib := func(text string) files { return files{"l.nodes.yaml": "library: l\n" + text} }
	param := func(text string) files { return lib("actions: [{name: A, params: [" + text + "]}]") }
	expect(t, []example{
		{lib("actions: [{name: Walk}]"), "l name-duplicate actions.Walk.name"},
		{lib("conditions: [{name: Walk}]"), ""},
		{lib("conditions: [{name: wait}]"), "l name-reserved conditions.wait.name"},
		{lib("action: []"), "l field-unknown? action"},
		{param("{name: a, type: int}, {name: a, type: int}"), "l name-duplicate actions.A.params.1.name"},
		{param("{name: a, type: flaot, default: x}"), "l declaration-invalid actions.A.params.0.type"},
		{param("{name: a, type: int, max: 3, default: 4}"), "l declaration-invalid actions.A.params.0.default"},
		{param("{name: a, type: int, min: 4, max: 3}"), "l declaration-invalid actions.A.params.0.min"},
		{param("{name: a, type: enum}").andTree("t", "root: {type: A, with: {a: x}}"), "l declaration-invalid actions.A.params.0.values"},
		{lib("actions: [{name: A, preview: {ticks: 0, then: {conditions: {Hrut: true}}}}]"),
			"l preview-invalid actions.A.preview.ticks; l condition-unknown actions.A.preview.then.conditions.Hrut"},
		{lib("conditions: [{name: C, preview: maybe}]"), "l preview-invalid conditions.C.preview"},
		{lib("composites: [{name: C, preview: {as: invert}}]"), "l preview-invalid composites.C.preview.as"},
		{lib("actions: [{name: A, lua: {start: 'go( {0}, {1, 2} )'}}]"), "l lua-invalid? actions.A.lua.start"},
	})
}

func TestBrokenFilesCauseNoOtherProblems(t *testing.T) {
	expect(t, []example{
		{files{"game.nodes.yaml": "actions: ["}, "game yaml-syntax"},
		{files{"base.tree.yaml": "root: ["}, "base yaml-syntax"},
	})
}

func TestFixesMend(t *testing.T) {
	for _, f := range []files{
		root("{type: Wlak}"), root("{type: Below, with: {share: 3}}"), root("{type: wait, with: {second: 1}}"),
		root("{type: Shoot, with: {x: 1}}"), root("{type: Walk, with: {gait: fsat}}"), root(runs("Base")),
		root("{type: sequence, id: a, children: [{type: Walk, id: a}]}"), root("{type: Walk, branch: A}"),
		hintRoot("{type: hold_hint, with: {name: cover}}"), tree("over: bsae\nroot: {type: succeed}"),
		tree("params: [{name: secs, type: float}]\nroot: {type: wait, with: {seconds: $sec}}").and("k.nodes.yaml", "library: k\nkeys: [{name: k, type: any}]"),
	} {
		p := project(f)
		problems := Check(p)
		if len(problems) != 1 || problems[0].Fix == nil {
			t.Errorf("%q: want one problem with a fix, got %v", f, problems)
		} else if left := Check(problems[0].Fix.Apply(p)); len(left) > 0 {
			t.Errorf("%q: %q leaves %v", f, problems[0].Fix.Label, left)
		}
	}
}

func TestAProblemLeadsToItsValue(t *testing.T) {
	problems := Check(project(hintRoot("\n  type: hold_hint\n  id: h\n  with: {name: COVRE}")))
	const want = `t.tree.yaml:7:16: error: "base" does not expose the hint "COVRE" (did you mean "COVER"?): send "COVER" or "ATTACK", or give`
	if len(problems) != 1 || !strings.HasPrefix(problems[0].String(), want) || problems[0].Node != model.ID("h") {
		t.Errorf("got %v", problems)
	}
}
