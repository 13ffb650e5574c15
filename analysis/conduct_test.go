package analysis_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hebt/analysis"
	"hebt/engine"
	"hebt/model"
	"hebt/preview"
	"hebt/serialize"
)

func parent(head string) func(...string) string {
	return func(children ...string) string {
		return "{type: " + head + ", children: [" + strings.Join(children, ", ") + "]}"
	}
}

func send(name, state string) string {
	return fmt.Sprintf("{type: send_hint, with: {name: %s, state: %s}}", name, state)
}

func hold(name, state string) string { return strings.Replace(send(name, state), "send", "hold", 1) }

func branch(name, node string) string { return "{branch: " + name + ", " + node[1:] }

const (
	hurt     = "condition: {type: Hurt}"
	check    = "{type: check, " + hurt + "}"
	walk     = "{type: Walk}"
	succeed  = "{type: succeed}"
	wait     = "{type: wait, with: {seconds: 50}}"
	part     = "{type: subtree, with: {tree: part}}"
	sendB    = "{type: send_hint, with: {name: B}}"
	holdBIf  = "{type: hold_hint, with: {name: B}, " + hurt + "}"
	scenario = "scenario: s\nticks: 6\nagents: [{name: a, stack: [base, t]}]\nconditions: {Hurt: true}\ntimeline: [{tick: 4, conditions: {Hurt: false}}]"
)

// game has a base tree with the branches A, B and C. Each tree is given as its name and the rest of its file.
func game(trees ...string) *model.Project {
	p := model.NewProject("/game")
	add := func(file, text string) { p = p.With(serialize.Decode(file, []byte("hebt: 1\n"+text))) }
	add("game.nodes.yaml", "library: game\nactions: [{name: Walk}, {name: Hide}]\nconditions: [{name: Hurt}]")
	trees = append([]string{"base", "root: " + parent("forever")(parent("selector")(branch("A", walk), branch("B", "{type: Hide}"), branch("C", walk)))}, trees...)
	for i := 0; i < len(trees); i += 2 {
		add(trees[i]+".tree.yaml", "tree: "+trees[i]+"\n"+trees[i+1])
	}
	return p
}

func over(root string, more ...string) *model.Project {
	return game(append([]string{"t", "over: base\nroot: " + root}, more...)...)
}

func base(root string, more ...string) *model.Project {
	return game(append([]string{"base", "root: " + root}, more...)...)
}

func codes(problems []model.Problem) string {
	var all []string
	for _, p := range problems {
		all = append(all, p.Code)
	}
	return strings.Join(all, " ")
}

func TestWarningsAboutConduct(t *testing.T) {
	seq, sel, par, loop, forever := parent("sequence"), parent("selector"), parent("parallel"), parent("loop"), parent("forever")
	holds := func(name, state string) string { return "over: base\nroot: " + hold(name, state) }
	for i, c := range []struct {
		project *model.Project
		want    string
	}{
		{over(loop(sendB)), ""},
		{over(seq(sendB, wait)), ""},
		{over(seq(check, sendB, wait)), ""},
		{over(loop(seq(check, sendB))), ""},
		{over(parent("while, " + hurt)(sendB)), ""},
		{over(seq(sendB, "{type: wait, with: {seconds: 1}, disabled: true}")), "hint-not-held"},
		{over(parent("loop, with: {times: 1}")(sendB)), "hint-not-held"},
		{over(parent("loop, with: {times: $n}")(sendB)), ""},
		{over(parent("parallel, with: {successes: 0}")(sendB, wait)), ""},
		{over(par(hold("B", "positive"), succeed)), "hint-not-held"},
		{over(seq(sendB, succeed) + "\npace: stepwise"), ""},
		{over(part, "part", "root: "+sendB), "hint-not-held"},
		{over(loop(part), "part", "root: "+sendB), ""},
		{over(loop(part), "part", "over: base\nroot: "+sendB), ""},
		{over(seq(sendB, part), "part", "root: "+wait), ""},

		{over(forever(sel(seq(check, sendB), send("B", "neutral")))), ""},
		{over(forever(seq("{type: clear_hints}", check, sendB))), ""},
		{over(forever(seq("{type: check, condition: {type: hint, with: {name: X}}}", sendB))), ""},
		{over(seq(check, sendB, forever(wait))), "hint-stuck"},
		{over(forever(seq(check, part)), "part", "root: "+sendB), "hint-stuck"},

		{over(hold("A", "positive")), "hint-no-effect"},
		{over(hold("C", "negative")), "hint-no-effect"},
		{over(hold("B", "neutral")), "hint-no-effect"},
		{over(hold("A", "negative")), ""},
		{over(hold("A", "$mood")), ""},
		{over(hold("A", "positive"), "u", holds("B", "positive")), ""},
		{over(hold("A", "positive"), "u", holds("A", "negative")), ""},
		{over(hold("A", "positive"), "u", holds("B", "negative")), "hint-no-effect"},
		{base(sel(branch("A", walk)), "t", holds("A", "negative")), "hint-no-effect"},
		{base(parent("random_selector")(branch("A", walk), walk), "t", holds("A", "positive")), ""},
		{base(sel(branch("A", "{type: check, condition: {type: hint, with: {name: A}}}"), walk), "t", holds("A", "positive")), ""},
		{game("other", "root: "+sel(walk, branch("A", walk)), "t", "over: [base, other]\nroot: "+hold("A", "positive")), ""},
		{game("other", "root: "+sel(walk, branch("A", walk)), "t", "over: [base, other]\nroot: "+hold("A", "positive, to: base")), "hint-no-effect"},

		{over(par(hold("B", "positive"), hold("B", "negative"))), "hint-conflict"},
		{over(loop(par(sendB, send("B", "negative")))), "hint-conflict"},
		{over(par(hold("B", "negative"), holdBIf)), "hint-conflict"},
		{over(par(hold("B", "negative"), part), "part", "root: "+loop(sendB)), "hint-conflict"},
		{over(par(holdBIf, hold("B", "negative"))), ""},

		{base(sel(branch("TAKE COVER", walk), branch("TakeCover", part)), "part", "root: "+walk), "hint-similar"},
		{base(sel(branch("A", walk), part), "part", "root: "+sel(branch("a", walk))), "hint-similar"},
		{game("apart", "root: "+sel(branch("a", walk))), ""},

		{base(par(check, walk)), "check-in-parallel"},
		{base(parent("parallel, with: {successes: 0}")(check, walk)), ""},
		{base(par(check, check)), ""},

		{base(sel(succeed, walk, walk)), "unreachable unreachable"},
		{base(sel(parent("ignore_failure")(walk), walk)), "unreachable"},
		{base(sel(part, walk), "part", "root: "+forever(walk)), "unreachable"},
		{base(sel(branch("A", succeed), branch("A", walk))), "unreachable"},
		{base(sel(branch("A", succeed), walk)), ""},
		{base(sel(succeed, branch("A", walk))), ""},
		{base(sel("{type: succeed, disabled: true}", walk)), ""},
		{base(sel(loop(walk), walk)), ""},
		{base(parent("random_selector")(succeed, walk)), ""},
		{over(seq(hold("B", "positive"), hold("C", "positive"))), "unreachable"},
	} {
		problems := analysis.Check(c.project)
		if codes(problems) != c.want || slices.ContainsFunc(problems, func(p model.Problem) bool {
			return p.Node == "" || p.Pos.Line == 0 || p.Severity != model.Warning || !strings.Contains(p.Message, ": ")
		}) {
			t.Errorf("case %d: got %v, want %q", i, problems, c.want)
		}
	}
}

// hides returns, for each tick, whether the branch B runs.
func hides(t *testing.T, p *model.Project) (ticks []bool) {
	t.Helper()
	s := serialize.Decode("s.scenario.yaml", []byte("hebt: 1\n"+scenario)).(*model.Scenario)
	sim, err := preview.New(p.With(s), s)
	if err != nil {
		t.Fatal(err)
	}
	for !sim.Done() {
		sim.Step(func(f *engine.Frame) {
			ticks = append(ticks, slices.ContainsFunc(preview.Actions(sim.Tables(), f), func(a string) bool {
				return strings.HasPrefix(a, "Hide") && !strings.HasSuffix(a, "halted")
			}))
		})
	}
	return ticks
}

func TestFixesMakeTheHintAct(t *testing.T) {
	seq, sel, par, loop, forever := parent("sequence"), parent("selector"), parent("parallel"), parent("loop"), parent("forever")
	when, sendA := parent("if, "+hurt), send("A", "negative")
	always, whileHurt := []bool{true, true, true, true, true, true}, []bool{true, true, true, true, false, false}
	for _, c := range []struct {
		root, code string
		want       []bool
	}{
		{sendB, "hint-not-held", always},
		{seq(sendB, sendA), "hint-not-held", always},
		{seq(sendB, sendA) + "\npace: stepwise", "hint-not-held", always},
		{par(sendB, sendA), "hint-not-held", always},
		{par(sendB, sendA, wait), "hint-not-held", always},
		{seq("{type: set, with: {key: k, value: 1}}", sendB), "hint-not-held", always},
		{seq(check, sendB), "hint-not-held", whileHurt},
		{seq(check, check, sendB, sendA), "hint-not-held", whileHurt},
		{par(check, sendB), "hint-not-held", whileHurt},
		{when(sendB), "hint-not-held", whileHurt},
		{par(when(sendB), when(sendA)), "hint-not-held", whileHurt},
		{sel(seq(check, sendB), send("C", "positive")), "hint-not-held", whileHurt},
		{forever(seq(check, sendB)), "hint-stuck", whileHurt},
		{forever(when(sendB)), "hint-stuck", whileHurt},
		{loop(parent("ignore_failure")(seq(check, sendB))), "hint-stuck", whileHurt},
		{loop(sel(seq(check, sendB), succeed)), "hint-stuck", whileHurt},
		{loop(seq("{type: wait_until, "+hurt+"}", sendB)), "hint-stuck", whileHurt},
		{par(check, hold("B", "positive")), "check-in-parallel", whileHurt},
		{par(hold("B", "positive"), "{type: hold_hint, with: {name: A, state: negative}, condition: {type: hint, with: {name: b}}}"), "hint-similar", nil},
	} {
		p := over(c.root)
		problems := analysis.Check(p)
		if len(problems) == 0 || slices.ContainsFunc(problems, func(p model.Problem) bool { return p.Code != c.code || p.Fix == nil }) {
			t.Errorf("%s: got %v, want %s with a fix", c.root, problems, c.code)
			continue
		}
		fixed := problems[0].Fix.Apply(p)
		if left := analysis.Check(fixed); len(left) > 0 {
			t.Errorf("%s: the fix leaves %v", c.root, left)
		}
		if before, after := hides(t, p), hides(t, fixed); c.want != nil && (slices.Equal(before, c.want) || !slices.Equal(after, c.want)) {
			t.Errorf("%s: hides %v before the fix and %v after, want %v", c.root, before, after, c.want)
		}
	}
}

func TestRenamingJoinsTheRarerSpellingAndItsSenders(t *testing.T) {
	sel := parent("selector")
	p := base(sel(walk, branch("cover", walk), branch("Cover", part)), "part", "root: "+sel(walk, branch("Cover", walk), branch("Cover", walk)),
		"t", "over: base\nroot: "+hold("cover", "positive"))
	fixed := analysis.Check(p)[0].Fix.Apply(p)
	if left, sent := analysis.Check(fixed), fixed.Sent(fixed.Tree("t")); len(left) > 0 || !slices.Equal(sent, []string{"Cover"}) {
		t.Errorf("it sends %q, with %v", sent, left)
	}
}

func TestNoFixStopsOtherNodes(t *testing.T) {
	problems := analysis.Check(over(parent("sequence")(sendB, "{type: set, with: {key: k, value: 1}}")))
	if codes(problems) != "hint-not-held" || problems[0].Fix != nil {
		t.Errorf("got %v", problems)
	}
}

func TestAnUnreachableNodeNeverRuns(t *testing.T) {
	folders, _ := filepath.Glob("../preview/testdata/conformance/*") // The pattern is sound.
	warned := 0
	for _, folder := range folders {
		store, err := serialize.Open(folder)
		if err != nil {
			t.Fatal(err)
		}
		p, never := store.Saved(), map[[2]string]bool{}
		for _, problem := range analysis.Check(p) {
			if problem.Code == "unreachable" {
				never[[2]string{p.TreeIn(problem.File).Name, string(problem.Node)}] = true
			}
		}
		warned += len(never)
		for _, s := range p.Scenarios() {
			sim, err := preview.New(p, s)
			if err != nil {
				t.Fatal(err)
			}
			for !sim.Done() {
				sim.Step(func(f *engine.Frame) {
					for _, e := range f.Events {
						if e.Kind != engine.EventStart {
							continue
						}
						if n := preview.NodeOf(sim.Tables(), e); never[[2]string{n.Tree, n.ID}] {
							t.Errorf("%s: %s in %s runs at tick %d", folder, n.ID, n.Tree, f.Tick)
						}
					}
				})
			}
		}
	}
	if warned == 0 {
		t.Error("no node was called unreachable")
	}
}
