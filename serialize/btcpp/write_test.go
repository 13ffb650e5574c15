package btcpp_test

import (
	"flag"
	"fmt"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize/exchange"
	"hebt/serialize/yamlfile"
)

func ownProject(t testing.TB, dir string) imported {
	t.Helper()
	own := &exchange.Imported{}
	paths, _ := filepath.Glob(dir + "/*.yaml")
	for _, path := range paths {
		if strings.HasSuffix(path, ".nodes.yaml") {
			own.Library, _ = yamlfile.ReadLibrary(path, fileText(t, path))
		} else if tree, _ := yamlfile.ReadTree(path, fileText(t, path)); strings.HasSuffix(path, "guard.tree.yaml") {
			own.Trees = append([]*model.Tree{tree}, own.Trees...)
		} else if strings.HasSuffix(path, ".tree.yaml") {
			own.Trees = append(own.Trees, tree)
		}
	}
	return projectOf(model.NewProject(""), own)
}

// behaviour is outline with every default spelt out, and with labels and notes.
func behaviour(p *model.Project, n *model.Node, inCondition bool) string {
	if n == nil {
		return ""
	}
	params := p.Params(n)
	if inCondition {
		params = p.Catalog().Condition(n.Type).Params
	}
	text := fmt.Sprintf("%q %q %q %q %s %s", n.Type, n.Label, n.Note, n.Branch, n.Weight.Text, n.Success.Text)
	for _, param := range params {
		v := n.Get(param.Name)
		if !v.Given() {
			v = param.Default
		}
		literal, _ := param.Literal(v)
		key, _ := param.Reference(v)
		text += fmt.Sprintf(" %q=%#v%s", param.Name, literal, key)
	}
	text += "[" + behaviour(p, n.Condition, true) + "]"
	for _, child := range n.Children {
		text += "\n(" + behaviour(p, child, inCondition) + ")"
	}
	return text
}

func isRestored(t tester, own imported) (imported, []model.Problem) {
	t.Helper()
	text, problems := own.write(t)
	back := readText(t, text)
	for _, tree := range own.Trees {
		again := back.project.Tree(tree.Name)
		if again == nil || again.Doc != tree.Doc || again.Pace != tree.Pace || !reflect.DeepEqual(again.Over, tree.Over) {
			t.Fatalf("%q came back as %+v from\n%s", tree.Name, again, text)
		}
		if want, got := behaviour(own.project, tree.Root, false), behaviour(back.project, again.Root, false); want != got {
			t.Fatalf("%q differs %s\n%s", tree.Name, firstDifference(want, got), text)
		}
	}
	return back, problems
}

func TestTheGuardIsRestored(t *testing.T) {
	own := ownProject(t, "../../preview/testdata/guard")
	back, problems := isRestored(t, own)
	back.passesChecks(t)
	for _, words := range []string{"must register HebtHoldHint", "HebtWhile, whose first child", "FaceEnemy", "no hint trees", "first tick"} {
		if !says(problems, words) {
			t.Errorf("%q is not in %v", words, problems)
		}
	}
	reload := back.project.Catalog().Node("Reload").Preview.StandIn
	if reload.Ticks.Text != "5" || reload.ThenConditions[0] != (nodelib.Setting{Name: "LowAmmo", Value: nodelib.Bool(false)}) {
		t.Errorf("%+v", reload)
	}
	text, _ := own.write(t)
	if again, _ := back.saved(t).write(t); new(contents).add(t, "", []byte(again)).trees != new(contents).add(t, "", []byte(text)).trees {
		t.Errorf("a second export differs %s", firstDifference(text, again))
	}
	if !strings.Contains(text, `<root BTCPP_format="4" main_tree_to_execute="guard">`) || !strings.Contains(text, `<SubTree ID="take_cover" _autoremap="true"`) {
		t.Error(text)
	}
}

func TestEveryBuiltinIsRestored(t *testing.T) {
	test := func() *model.Node {
		return &model.Node{Type: nodelib.Flag, With: []nodelib.Setting{{Name: "key", Value: nodelib.Text("k")}}}
	}
	for _, d := range nodelib.Builtins() {
		for _, number := range []nodelib.Value{{}, nodelib.Number(0), nodelib.Number(1), nodelib.Text("$n")} {
			n := model.NewNode(d)
			for _, p := range d.Params {
				if p.Names != nodelib.NamesNothing {
					n.Set(p.Name, nodelib.Text("Sub"))
				} else if number.Given() && p.Type != nodelib.TypeEnum && p.Type != nodelib.TypeBool {
					n.Set(p.Name, number)
				}
			}
			if d.Condition == nodelib.RequiredCondition || d.Condition == nodelib.OptionalCondition && number.Given() {
				n.Condition = test()
			}
			if least, _ := d.Children(); least > 0 && d.Kind == nodelib.Logic {
				n.Children = []*model.Node{test()}
			} else if least > 0 {
				n.Children = []*model.Node{{Type: "fail"}}
			}
			if d.Kind.InCondition() {
				n = &model.Node{Type: nodelib.Check, Condition: n}
			}
			n.Branch, n.Weight, n.Success, n.Label = "B", nodelib.Number(2), nodelib.Number(0.5), "L"
			isRestored(t, projectOf(model.NewProject(""), &exchange.Imported{Trees: []*model.Tree{
				{Name: "Main", Pace: model.Stepwise, Root: &model.Node{Type: nodelib.Selector, Children: []*model.Node{n, n}}},
				{Name: "Sub", Root: &model.Node{Type: "succeed"}},
			}}))
		}
	}
}

func TestHostileTextIsRestored(t *testing.T) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			t.Fatal(err)
		}
	}
	pieces := rapid.SampledFrom([]string{`"`, "'", "]]>", "--", "<", "&amp;", "\n", "\r", "\t", "$", "{0}", "😀", " ", "name", "ID", "_", "007", "1", "true", "Sequence", "root", "é", "[", ":"})
	text := rapid.Custom(func(t *rapid.T) string { return strings.Join(rapid.SliceOfN(pieces, 1, 3).Draw(t, "pieces"), "") }).
		Filter(func(s string) bool { return strings.TrimSpace(s) != "" })
	rapid.Check(t, func(t *rapid.T) {
		names := rapid.SliceOfNDistinct(text, 8, 8, rapid.ID).Draw(t, "names")
		value := func() nodelib.Value {
			return nodelib.Text(strings.Replace("^"+text.Draw(t, "value"), "^$", "^$$", 1)[1:])
		}
		params := []nodelib.Param{{Name: names[0], Type: nodelib.TypeAny, Default: value()}, {Name: names[1], Type: nodelib.TypeString}}
		with := []nodelib.Setting{{Name: names[1], Value: value()}}
		library := &model.Library{Library: nodelib.Library{Name: "l", Entries: []*nodelib.Descriptor{
			{Name: names[2], Kind: nodelib.Action, Params: params}, {Name: names[3], Kind: nodelib.Condition, Params: params}}}}
		root := &model.Node{Type: nodelib.Selector, Label: names[4], Note: names[5], Children: []*model.Node{
			{Type: names[2], Branch: names[6], With: append([]nodelib.Setting{{Name: names[0], Value: value()}}, with...)},
			{Type: nodelib.Assert, Condition: &model.Node{Type: names[3], With: with}},
			{Type: "set", With: []nodelib.Setting{{Name: "key", Value: nodelib.Text(names[4])}, {Name: "value", Value: value()}}},
			{Type: nodelib.Subtree, With: append([]nodelib.Setting{{Name: "tree", Value: nodelib.Text(names[7])}}, with...)},
		}}
		own := projectOf(model.NewProject(""), &exchange.Imported{Library: library, Trees: []*model.Tree{
			{Name: names[2], Doc: names[0], Over: names[6:7], Root: root}, {Name: names[7], Params: params, Root: &model.Node{Type: "fail"}}}})
		back, _ := isRestored(t, own)
		isRestored(t, back.saved(t))
	})
}

func TestEditsWinOverTheSpelling(t *testing.T) {
	set := func(name string, v nodelib.Value) func(*model.Node) { return func(n *model.Node) { n.Set(name, v) } }
	branch := func(n *model.Node) { n.Branch = "REST" }
	for _, c := range []struct {
		file, ofType string
		edit         func(*model.Node)
		want, said   string
	}{
		{inV4(`<AsyncSequence _uid="1"><A/></AsyncSequence>`), "sequence", func(n *model.Node) { n.Type = "selector" }, `<Fallback _uid="1">`, ""},
		{inV4(`<Decorator ID="Repeat" num_cycles="-1"><A/></Decorator>`), "loop", set("times", nodelib.Number(4)), `<Decorator ID="Repeat" num_cycles="4">`, ""},
		{inV3(`<RetryUntilSuccesful num_attempts="2"><A/></RetryUntilSuccesful>`), "until_success", set("attempts", nodelib.Number(0)), `<RetryUntilSuccesful num_attempts="-1">`, ""},
		{inV4(`<A x="{=}" name="n"/>`), "A", set("x", nodelib.Text("$y")), `<A x="{y}" name="n"`, ""},
		{inV4(`<Fallback><A/></Fallback>`), "A", branch, `<A _branch="REST"`, "no hints"},
		{inV3(`<Fallback><A/></Fallback>`), "A", branch, `<A/>`, `cannot hold the branch name "REST"`},
		{inV4(`<Fallback><A/><B/></Fallback>`), "A", func(n *model.Node) { n.Disabled = true }, "<Fallback>\n      <B/>", "disabled"},
		{withSubtree("<root>", `<SubTree ID="Sub" a="b"/>`, "<A/>"), "subtree", set("a", nodelib.Number(1)), `<SubTreePlus ID="Sub" a="1"`, ""},
	} {
		text, problems := readText(t, c.file).edited(c.ofType, c.edit).saved(t).write(t)
		if !strings.Contains(strings.ReplaceAll(text, " />", "/>"), c.want) || !says(problems, c.said) {
			t.Errorf("want %s and %q, got %v\n%s", c.want, c.said, problems, text)
		}
	}
}

func TestABranchNameSurvives(t *testing.T) {
	text, _ := readText(t, inV3(`<Fallback><SequenceWithMemory><A/></SequenceWithMemory></Fallback>`)).
		edited("SequenceWithMemory", func(n *model.Node) { n.Branch = "007" }).write(t)
	if got := readText(t, text).Trees[0].Root.Children[0].Branch; got != "007" {
		t.Errorf("got %q from\n%s", got, text)
	}
}
