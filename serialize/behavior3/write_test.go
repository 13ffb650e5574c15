package behavior3

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize"
	"hebt/serialize/yamlfile"
)

func guardExample(t *testing.T) *model.Project {
	t.Helper()
	store, err := serialize.Open("../../assets/examples/guard")
	if err != nil {
		t.Fatal(err)
	}
	return store.Saved()
}

// suitsTheEditor checks what behavior3editor needs of a file.
func suitsTheEditor(t *testing.T, data string) {
	t.Helper()
	top := decoded(t, data)
	defined := map[any]bool{}
	for _, native := range nativeTypes() {
		defined[native.name] = true
	}
	for _, custom := range top["custom_nodes"].([]any) {
		if name := custom.(jsonMap)["name"]; defined[name] {
			t.Errorf("%v is declared twice", name)
		} else {
			defined[name] = true
		}
	}
	at := places(t, data)
	for i, tree := range treesIn(top) {
		for id, v := range tree["nodes"].(jsonMap) {
			n := v.(jsonMap)
			if n["id"] != id || n["display"] == nil || !defined[n["name"]] {
				t.Errorf("the editor cannot load %v", n)
			}
			children, _ := n["children"].([]any)
			for j := 1; j < len(children); j++ {
				if at[fmt.Sprint(i, children[j].(string))][1] <= at[fmt.Sprint(i, children[j-1].(string))][1] {
					t.Errorf("the editor would reorder the children of %v", n)
				}
			}
		}
		defined[tree["id"]] = true
	}
}

// settled gives every node its defaults, in one order.
func settled(p *model.Project, tree *model.Tree) string {
	tree = tree.Map(func(n *model.Node) {
		params := p.Params(n)
		if d := p.Catalog().Condition(n.Type); d != nil && tree.Find(n.ID).InCondition() {
			params = d.Params
		}
		for _, param := range params {
			if !n.Get(param.Name).Given() {
				n.Set(param.Name, param.Default)
			}
		}
		n.With = slices.SortedFunc(slices.Values(n.With), func(a, b nodelib.Setting) int { return strings.Compare(a.Name, b.Name) })
	})
	s := fmt.Sprint(tree.Over, tree.Pace == model.Stepwise, tree.Doc, sketch(tree.Root))
	for _, n := range tree.Loose {
		s += " +" + sketch(n)
	}
	for _, param := range tree.Params {
		s += fmt.Sprint(param.Name, param.Type, param.Default, param.Optional)
	}
	return s
}

func comesBack(t *testing.T, p *model.Project) *model.Project {
	t.Helper()
	data := exported(t, p)
	suitsTheEditor(t, data)
	back := roundTrips(t, data)
	for _, tree := range p.Trees() {
		if want, got := settled(p, tree), settled(back, back.Tree(tree.Name)); got != want {
			t.Errorf("was %s\n is %s", want, got)
		}
	}
	return back
}

func TestGuardComesBack(t *testing.T) {
	p := guardExample(t)
	comesBack(t, p)
	_, problems := Write(p, p.Trees())
	for _, want := range []string{`composite "parallel"`, `composite "while"`, `condition "hint"`, "no hints", "no stacks", `register "take_cover"`, "Alive"} {
		if !strings.Contains(fmt.Sprint(problems), want) {
			t.Errorf("nothing says %s in %v", want, problems)
		}
	}
}

func treeFrom(t *testing.T, name, body string) *model.Tree {
	t.Helper()
	tree, problems := yamlfile.ReadTree(name+".tree.yaml", []byte("hebt: 1\ntree: "+name+"\n"+body))
	if tree == nil {
		t.Fatal(problems)
	}
	return tree
}

func TestEveryBuiltinComesBack(t *testing.T) {
	sample := func(d *nodelib.Descriptor) *model.Node {
		n := model.NewNode(d)
		for _, p := range d.Params {
			if p.Required() && !p.Initial.Given() {
				n.Set(p.Name, nodelib.Text("$leaf"))
			}
		}
		return n
	}
	flag := func() *model.Node { return sample(nodelib.NewCatalog().Condition(nodelib.Flag)) }
	root := &model.Node{ID: "root", Type: nodelib.Sequence}
	for _, d := range nodelib.Builtins() {
		n := sample(d)
		if d.Condition != nodelib.NoCondition {
			n.Condition = flag()
		}
		if least, _ := d.Children(); least > 0 && d.Kind == nodelib.Logic {
			n.Children = []*model.Node{flag()}
		} else if least > 0 {
			n.Children = []*model.Node{{ID: model.NewID(), Type: "fail"}}
		}
		if d.Kind.InCondition() {
			n = &model.Node{ID: model.NewID(), Type: nodelib.Check, Condition: n}
		}
		root.Children = append(root.Children, n)
	}
	comesBack(t, model.NewProject("/p", treeFrom(t, "$leaf", "root: {type: selector, children: [{type: fail, branch: $leaf}]}"),
		&model.Tree{Path: "all.tree.yaml", Name: "all", Over: []string{"$leaf"}, Pace: model.Stepwise, Root: root}))
}

func TestValuesAndClashingNamesComeBack(t *testing.T) {
	library, _ := yamlfile.ReadLibrary("l.nodes.yaml", []byte(`hebt: 1
library: l
actions:
  - {name: Wait, params: [{name: for, type: string}, {name: gait, type: enum, values: [walk, run], default: walk}]}
  - {name: Same, all_levels: true}
conditions: [{name: Same}]
`))
	sub := treeFrom(t, "Sequence", "params: [{name: delay, type: float}]\nroot: {type: wait, with: {seconds: $delay}}")
	main := treeFrom(t, "main", `root:
  type: random_selector
  children:
    - {type: Wait, with: {for: $$5}, branch: "007", weight: 2, success: 0.5}
    - {type: set, with: {key: $k, value: $other}}
    - {type: wait, with: {seconds: 0.07, spread: 1}}
    - {type: subtree, with: {tree: Sequence, delay: 2}}
    - {type: timeout, with: {seconds: 0}, children: [{type: Same}]}
    - {type: if, condition: {type: and, children: [{type: Same}]}, children: [{type: loop, with: {times: 3}, children: [{type: fail}]}]}
loose: [{type: if, children: [{type: fail}]}, {type: check}, {type: while}]
`)
	back := comesBack(t, model.NewProject("/p", library, sub, main))
	if d := back.Catalog().Node("Wait"); !d.Params[0].Required() || d.Params[1].Type != nodelib.TypeEnum || back.Catalog().Node("Same").Levels != nodelib.AllLevels {
		t.Errorf("%+v", d)
	}
}

func TestDisabledNodesAreLeftOut(t *testing.T) {
	p := model.NewProject("/p", treeFrom(t, "t", "root: {type: sequence, children: [{type: fail}, {type: invert, children: [{type: fail, disabled: true}]}]}"))
	data, problems := Write(p, p.Trees())
	if got := sketch(mustRead(t, string(data)).Trees[0].Root); got != "sequence(fail)" || len(problems) != 1 || problems[0].Code != codeLost {
		t.Error(got, problems)
	}
}

func TestEditsWinOverTheSource(t *testing.T) {
	p := roundTrips(t, treeOf(`"a":{"name":"Priority","children":["b","c","d","d"],"display":{"x":1,"y":1}},
		"b":{"name":"Wait","title":"","properties":{"milliseconds":"5"},"display":{"x":200,"y":-50}},
		"c":{"name":"Go","category":"action","properties":{"o":{}},"display":{"x":200,"y":50}},"d":{"name":"Failer"}`))
	p = p.EditTree(p.Tree("T").Path, func(tree *model.Tree) *model.Tree {
		tree = tree.Update("b", func(n *model.Node) { n.Set("seconds", nodelib.Number(2)); n.Label, n.Branch = "Rest", "REST" }).
			Update("c", func(n *model.Node) { n.Type = "succeed" }).
			Update("d-2", func(n *model.Node) { n.Type = "succeed" }).
			Move(model.Place{Parent: "a"}, "c").Copy()
		tree.Name = "Renamed"
		return tree
	})
	data := exported(t, p)
	suitsTheEditor(t, strings.Replace(data, "{", `{"custom_nodes":[],`, 1))
	tree := mustRead(t, data).Trees[0]
	if got := sketch(tree.Root); got != "reactive_selector(succeed)(REST:wait seconds=2)(fail)(succeed)" || tree.Name != "Renamed" ||
		tree.Node("b").Label != "Rest" || strings.Contains(data, `"o"`) || strings.Contains(data, `"category"`) {
		t.Error(got, data)
	}
}

func TestRenamedTypeKeepsItsProperties(t *testing.T) {
	p := roundTrips(t, treeOf(`"a":{"name":"Go","properties":{"path":[1]}}`))
	p = p.EditLibrary("in.nodes.yaml", func(l *model.Library) { l.EditEntry(0, func(d *nodelib.Descriptor) { d.Name = "Walk" }) })
	p = p.With(p.Tree("T").Update("a", func(n *model.Node) { n.Type = "Walk" }))
	if data := exported(t, p); strings.Contains(data, `"Go"`) || !strings.Contains(data, `"path"`) {
		t.Error(data)
	}
}

func TestLoopsThatWouldHangAreTheGames(t *testing.T) {
	for child, want := range map[string]string{"{type: invert, children: [{type: fail}]}": "loop", "{type: wait, with: {seconds: 1}}": "RepeatUntilFailure"} {
		p := model.NewProject("/p", treeFrom(t, "t", "root: {id: a, type: loop, children: ["+child+"]}"))
		if got := decoded(t, exported(t, comesBack(t, p)))["nodes"].(jsonMap)["a"].(jsonMap)["name"]; got != want {
			t.Errorf("over %s: %v", child, got)
		}
	}
}

func TestSavedProjectsHaveTheWrapper(t *testing.T) {
	p := guardExample(t)
	trees := []*model.Tree{p.Tree("take_cover")}
	saved, _ := WriteSaved(p, trees)
	plain, _ := Write(p, trees)
	top := decoded(t, string(saved))
	if top["name"] != "take_cover" || top["data"].(jsonMap)["selectedTree"] != "take_cover" || decoded(t, string(plain))["scope"] != "tree" {
		t.Errorf("%s\n%s", saved, plain)
	}
}
