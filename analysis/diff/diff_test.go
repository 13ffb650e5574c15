package diff_test

import (
	"strings"
	"testing"

	"hebt/analysis/diff"
	"hebt/model"
	"hebt/serialize"
)

const library = `library: game
actions: [{name: A}, {name: B}, {name: C}, {name: D}, {name: Go, params: [{name: speed, type: float, default: 1}]}]
conditions: [{name: Low}, {name: Near}]
`

func read(t *testing.T, file, text string) model.Document {
	t.Helper()
	d := serialize.Decode(file, []byte("hebt: 1\n"+text))
	if broken, ok := d.(*model.Broken); ok {
		t.Fatal(broken.Problems)
	}
	return d
}

func words(changes []diff.Change) string {
	var lines []string
	for _, c := range changes {
		lines = append(lines, string(c.Kind)+": "+c.Words)
	}
	return strings.Join(lines, "\n")
}

func TestChangesToNodes(t *testing.T) {
	p := model.NewProject("", read(t, "game.nodes.yaml", library))
	short := strings.NewReplacer("<", "{type: ", ">", "}", "(", ", children: [", ")", "]")
	for _, c := range [][3]string{
		{"<Go>", "<Go, id: x, weight: 1.0, with: {speed: 1.00}>", ""},
		{"<A, id: a>, <B, id: b>", "<A, id: b>, <B, id: a>", ""},
		{"<A>, <B>", "<C>, <A>, <B>", `added: added "C" to the root "Selector", before "A"`},
		{"<A>, <sequence(<B>, <C>)>", "<A>", `removed: removed "Sequence" from the root "Selector", with "B" and "C"`},
		{"<A>, <B>, <C>, <D>", "<B>, <C>, <D>, <A>", `reordered: reordered "A": it now comes after "D"`},
		{"<A>, <B>", "<A>, <invert(<B>)>", `added: added "Invert" to the root "Selector", after "A", around "B"`},
		{"<invert(<B>)>", "<B>", `removed: removed "Invert" from the root "Selector", keeping "B"`},
		{"<A>, <B>, <C>", "<sequence(<B>, <C>)>, <A>", `added: added "Sequence" to the root "Selector", before "A", around "B" and "C"
reordered: reordered "A": it now comes after "Sequence"`},
		{"<Go>, <sequence, label: Then(<B>)>", "<sequence, label: Then(<B>, <Go, with: {speed: 2}>)>", `moved: moved "Go speed 2" from the root "Selector" to "Then", after "B"
parameter: changed speed of "Go" in "Then" from 1 to 2`},
		{"<A, branch: X, weight: 2>", "<sequence, branch: X, weight: 2(<A>)>", `added: added "Sequence" to branch X, around "A"`},
		{"<A, branch: X, weight: 2>", "<sequence, branch: X, weight: 3(<A>)>", `added: added "Sequence" to branch X, around "A"
changed: changed the weight of branch X from 2 to 3`},
		{"<sequence, branch: X, weight: 2(<A>)>", "<A, branch: X, weight: 2>", `removed: removed "Sequence" from branch X, keeping "A"`},
		{"<A>", "<A, label: Rush>", `changed: set the label of "A" to Rush`},
		{"<A>", "<B>", `type: changed the type of "A" from A to B`},
		{"<A>", `<A, disabled: true, note: "a\nb", weight: 2>`, `changed: set the note of "A" to "a\nb"
changed: changed the weight of "A" from 1 to 2
changed: disabled "A"`},
		{"<A, branch: X>", "<A, branch: Z>", "changed: renamed branch X to Z\nhint-exposed: hint Z is now exposed\nhint-gone: hint X is gone"},
		{"<check, condition: <Low>>", "<check, condition: <and(<Low>, <Near>)>>", `condition: changed the condition of "Check" from "Low" to "Low and Near"`},
		{"<check, condition: <not(<Low>)>>", "<check, condition: <not(<Low, disabled: true>)>>", `condition: set disabled of "Low" in the condition of "Check" to true`},
		{"<set, with: {key: k, value: 1}>", `<set, with: {key: k, value: "1"}>`, `parameter: changed value of "Set" from 1 to "1"`},
	} {
		tree := func(children string) *model.Tree {
			return read(t, "t.tree.yaml", "tree: t\nroot: "+short.Replace("<selector("+children+")>")).(*model.Tree)
		}
		if got := words(diff.Trees(p, tree(c[0]), tree(c[1]))); got != c[2] {
			t.Errorf("%s → %s\ngot  %s\nwant %s", c[0], c[1], got, c[2])
		}
	}
}

func TestChangesToDocuments(t *testing.T) {
	const root, scenario = "root: {type: wait, with: {seconds: 1}}\n", "ticks: 3\nagents: [{name: a, stack: [base]}]\n"
	base := read(t, "base.tree.yaml", "tree: base\n"+root)
	for _, c := range [][4]string{
		{"t.tree.yaml", "tree: t\n" + root, "tree: t\npace: eager\n" + root, ""},
		{"t.tree.yaml", "tree: t\n" + root, "tree: u\npace: stepwise\nparams: [{name: n, type: int}]\n" + root,
			"renamed: renamed the tree t to u\nchanged: changed pace of the tree from eager to stepwise\nchanged: added parameter n of the tree"},
		{"t.tree.yaml", "tree: t\n" + root, "tree: t\n" + root + "loose: [{type: succeed}]", `added: added "Succeed" to the loose nodes`},
		{"g.nodes.yaml", "actions: [{name: A}, {name: B}]", "actions: [{name: B}, {name: A}]", ""},
		{"g.nodes.yaml", "actions: [{name: A}, {name: B}]", "actions: [{name: A, doc: Acts}]", "changed: set doc of action A to Acts\nremoved: removed action B"},
		{"s.scenario.yaml", scenario, scenario + "seed: 1\ndt: 0.10", ""},
		{"s.scenario.yaml", scenario + "blackboard: {k: 1}", scenario + "blackboard: {k: 2}", "changed: changed blackboard key k of start from 1 to 2"},
		{"e.entities.yaml", "entities: [{name: Bob, components: []}]", "entities: [{name: Al, components: []}]", "added: added entity Al\nremoved: removed entity Bob"},
		{"hebt.yaml", "name: x", "name: x\npresets: {easy: {stack: [base]}}", "added: added preset easy"},
	} {
		if got := words(diff.Projects(model.NewProject("", base, read(t, c[0], c[1])), model.NewProject("", base, read(t, c[0], c[2])))); got != c[3] {
			t.Errorf("%s → %s\ngot  %s\nwant %s", c[1], c[2], got, c[3])
		}
	}
}
