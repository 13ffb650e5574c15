package entity_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hebt/analysis"
	"hebt/analysis/entity"
	"hebt/model"
	"hebt/serialize"
)

const library = `hebt: 1
library: l
actions:
  - {name: Free}
  - {name: Walk}
  - {name: Fly}
  - {name: Dig}
  - {name: Lift, params: [{name: kg, type: float, default: 50}]}
  - {name: Eat, params: [{name: food, type: string}]}
  - {name: Drink, params: [{name: what, type: string}]}
  - {name: Swim, params: [{name: depth, type: float}]}
conditions: [{name: Sees}]
components:
  - {name: Legs, performs: [Walk], needs: [Body]}
  - {name: Wheels, performs: [Walk]}
  - {name: Body, needs: [Legs]}
  - {name: Wings, performs: [Fly], needs: [Feathers]}
  - {name: Feathers}
  - {name: Spade, performs: [Dig], needs: [Hand]}
  - {name: Hand, needs: [Wrist]}
  - {name: Wrist}
  - {name: Eyes, performs: [Sees]}
  - name: Arms
    performs: [Lift, Eat, Drink, Swim]
    limits:
      - {action: Lift, param: kg, op: "<=", attribute: strength}
      - {action: Eat, param: food, op: in, attribute: eats}
      - {action: Drink, param: what, op: in, attribute: drinks}
      - {action: Swim, param: depth, op: "<", attribute: lungs}
`

const entities = `hebt: 1
entities:
  - name: Bob
    components: [Legs, Body, Arms, Spade, Hand]
    attributes: {strength: "10,5", eats: [figs, "a, b"], drinks: "tea, milk"}
`

// project makes the tree main of a root, and further trees of what follows "tree: ".
func project(t testing.TB, root string, others ...string) *model.Project {
	t.Helper()
	files := map[string]string{"l.nodes.yaml": library, "e.entities.yaml": entities}
	for _, tree := range append(others, "main\nfor: [Bob]\nroot: "+root) {
		name, _, _ := strings.Cut(tree, "\n")
		files[name+".tree.yaml"] = "hebt: 1\ntree: " + tree
	}
	p := model.NewProject("/p")
	for file, text := range files {
		p = p.With(serialize.Decode(file, []byte(text)))
	}
	for _, broken := range p.BrokenFiles() {
		t.Fatal(broken.Problems)
	}
	return p
}

func verdict(p *model.Project) *entity.Verdict {
	return entity.NewJudge(p, p.Entity("Bob")).Verdict(p.Tree("main"))
}

func causes(v *entity.Verdict) string {
	var words []string
	for _, c := range v.Causes {
		words = append(words, fmt.Sprint(c.Severity, " ", c.Node.Type))
	}
	return strings.Join(words, ", ")
}

func over(kind string, children ...string) string {
	return "{type: " + kind + ", children: [" + strings.Join(children, ", ") + "]}"
}

const (
	fly, walk = "{type: Fly}", "{type: Walk}"
	lifting   = "lift\nparams: [{name: w, type: float, default: 99}]\nroot: {type: Lift, with: {kg: $w}}"
	passing   = "pass\nparams: [{name: x, type: float, optional: true}]\nroot: {type: subtree, with: {tree: lift, w: $x}}"
	either    = "either\nparams: [{name: w, type: float}]\nroot: {type: selector, children: [{type: Lift, branch: LIFT, with: {kg: $w}}, {type: Walk}]}"
)

func run(tree, with string) string {
	return "{type: subtree, with: {tree: " + tree + ", " + with + "}}"
}

func TestFailuresPassUp(t *testing.T) {
	for root, want := range map[string]string{
		over("sequence", "{type: Free}", walk):      "",
		over("parallel", walk, over("invert", fly)): "error Fly",
		"{type: Dig}":                                                     "error Dig",
		over("random_selector", fly, walk):                                "warning Fly",
		over("selector", fly, over("selector", fly, walk)):                "warning Fly, warning Fly",
		over("selector", fly, "{type: Walk, disabled: true}"):             "error Fly",
		over("selector", fly, over("loop", "{type: Walk, disabled: on}")): "error Fly",
		over("ignore_failure", fly):                                       "warning Fly",
		over("sequence", walk, "{type: Fly, disabled: true}"):             "",
		walk + "\nloose: [{type: Fly}]":                                   "",
		"{type: if, condition: {type: Sees}, children: [{type: Fly}]}":    "error Sees, error Fly",
		"{type: Lift}":                                              "error Lift",
		"{type: Lift, with: {kg: 10.5}}":                            "",
		"{type: Lift, with: {kg: 10.6}}":                            "error Lift",
		"{type: Lift, with: {kg: $load}}":                           "",
		"{type: Swim, with: {depth: $d}}":                           "error Swim",
		`{type: Eat, with: {food: "a, b"}}`:                         "",
		"{type: Eat, with: {food: a}}":                              "error Eat",
		"{type: Drink, with: {what: milk}}":                         "",
		"{type: Drink, with: {what: mil}}":                          "error Drink",
		run("lift", "w: 3"):                                         "",
		run("lift", ""):                                             "error Lift",
		run("lift", "w: $w"):                                        "",
		run("pass", "x: 3"):                                         "",
		run("pass", "x: 30"):                                        "error Lift",
		run("pass", ""):                                             "error Lift",
		run("main", ""):                                             "",
		over("selector", run("lift", "w: 30"), run("lift", "w: 3")): "warning Lift",
		over("sequence", over("ignore_failure", run("lift", "w: 30")), run("lift", "w: 40")): "error Lift",
	} {
		if got := causes(verdict(project(t, root, lifting, passing))); got != want {
			t.Errorf("%s: got %q, want %q", root, got, want)
		}
	}
}

func TestSubtreesAreNotExpanded(t *testing.T) {
	const levels = 60
	trees := []string{lifting}
	for i, below := 0, "lift"; i < levels; i++ {
		name := fmt.Sprint("t", i)
		trees = append(trees, name+"\nparams: [{name: w, type: float}]\nroot: "+over("sequence", run(below, "w: $w"), run(below, fmt.Sprint("w: ", i%10))))
		below = name
	}
	v := verdict(project(t, run(fmt.Sprint("t", levels-1), "w: 30"), trees...))
	if causes(v) != "error Lift" || len(v.Unjudged) > 0 || v.Causes[0].Path[0] != "main" || len(v.Causes[0].Path) > 16 {
		t.Errorf("got %+v", v.Causes)
	}
}

func TestTooManyKindsOfUseAreOwnedUpTo(t *testing.T) {
	const params = 9
	var declared, lifts, calls []string
	for i := range params {
		declared, lifts = append(declared, fmt.Sprintf("{name: p%d, type: float}", i)), append(lifts, fmt.Sprintf("{type: Lift, with: {kg: $p%d}}", i))
	}
	for bits := range 1 << params {
		var with []string
		for i := range params {
			with = append(with, fmt.Sprintf("p%d: %d", i, bits>>i&1*99))
		}
		calls = append(calls, run("wide", strings.Join(with, ", ")))
	}
	v := verdict(project(t, over("sequence", calls...), "wide\nparams: ["+strings.Join(declared, ", ")+"]\nroot: "+over("sequence", lifts...)))
	if problems := v.Problems(); problems[len(problems)-1].Code != entity.CodeUnjudged {
		t.Errorf("got %v", problems)
	}
}

func TestStatesAndFixes(t *testing.T) {
	p := project(t, over("selector", "{type: loop, branch: AIR, children: [{type: Fly}]}", walk))
	v, root := verdict(p), p.Tree("main").Root
	for n, want := range map[*model.Node]entity.State{root: entity.Doubtful, root.Children[0]: entity.Failed, root.Children[1]: entity.Fine} {
		if got := v.Of("main.tree.yaml", n.ID); got != want {
			t.Errorf("%s is %v, want %v", n.Type, got, want)
		}
	}
	var labels []string
	for _, fix := range v.Causes[0].Fixes() {
		if labels = append(labels, fix.Label); verdict(fix.Apply(p)).State != entity.Fine {
			t.Errorf("%s does not mend it", fix.Label)
		}
	}
	if want := []string{`Add "Wings" and "Feathers" to Bob`, `Disable "AIR" for every entity`}; !slices.Equal(labels, want) {
		t.Errorf("got %q", labels)
	}
	judge := entity.NewJudge(p, p.Entity("Bob"))
	if judge.Cannot(p.Catalog().Node("Lift")) != nil || judge.Cannot(p.Catalog().Node("Dig")).Mends[0][0] != "Wrist" {
		t.Error("Bob can lift something, and lacks a Wrist to dig")
	}
}

func TestASubtreeIsJudgedThroughItsUsers(t *testing.T) {
	p := project(t, over("selector", run("air", ""), walk), "air\nfor: [Bob]\nroot: "+fly)
	for _, problems := range [][]model.Problem{analysis.Check(p), analysis.CheckFor(p, p.Entity("Bob"), "air.tree.yaml")} {
		problems = slices.DeleteFunc(problems, func(p model.Problem) bool { return p.Code != entity.CodeCannot })
		if len(problems) != 1 || model.HasErrors(problems) {
			t.Errorf("got %v", problems)
		}
	}
}

func TestPruningKeepsWhatEachUseCanRun(t *testing.T) {
	p := project(t, over("selector", over("ignore_failure", run("lift", "")), over("sequence", run("either", "w: 30"), run("either", "w: 3"))), either, lifting)
	pruned := entity.NewJudge(p, p.Entity("Bob")).Pruned(p.Tree("main"))
	if v := verdict(pruned); v.State != entity.Fine || model.HasErrors(analysis.Check(pruned)) {
		t.Errorf("left %s, with %v", causes(v), analysis.Check(pruned))
	}
	root := pruned.Tree("main").Root
	if last := root.Children[0].Children[0].Children[1]; last.Type != "succeed" {
		t.Errorf("ignore_failure must still succeed, and has %s", last.Type)
	}
	for i, want := range []bool{true, false} {
		if got := pruned.Tree(root.Children[1].Children[i].SubtreeName()).Root.Children[0].Disabled; got != want {
			t.Errorf("use %d: the lifting is left out: %v", i, got)
		}
	}
	if got := pruned.Exposed(pruned.Tree("main")); !slices.Equal(got, []string{"LIFT"}) {
		t.Errorf("exposes %q", got)
	}
}

func TestARootThatIsAlsoASubtreeKeepsItsName(t *testing.T) {
	p := project(t, run("either", "w: 30"), either)
	pruned := entity.NewJudge(p, p.Entity("Bob")).Pruned(p.Tree("main"), p.Tree("either"))
	if pruned.Tree("either").Root.Children[0].Disabled || pruned.Tree("main").Root.SubtreeName() != "either_2" {
		t.Errorf("main runs %q of %q", pruned.Tree("main").Root.SubtreeName(), pruned.TreeNames())
	}
}

func TestLimitsFollowRenames(t *testing.T) {
	p := project(t, "{type: Lift, with: {kg: 30}}")
	p, err := p.Rename(model.Symbol{Kind: model.NodeParamSymbol, Name: "kg", Of: "Lift"}, "load")
	if err == nil {
		p, err = p.Rename(model.Symbol{Kind: model.NodeSymbol, Name: "Lift"}, "Hoist")
	}
	if err != nil {
		t.Fatal(err)
	}
	if got := causes(verdict(p)); got != "error Hoist" {
		t.Errorf("got %q", got)
	}
}
