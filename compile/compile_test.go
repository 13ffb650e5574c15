package compile_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"hebt/compile"
	"hebt/engine"
	"hebt/model"
	"hebt/nodelib"
)

// node reads "type key=value ...", where branch, weight and disabled are the node's own keys.
// A child whose type starts with ? is the condition.
func node(text string, children ...*model.Node) *model.Node {
	fields := strings.Fields(text)
	n := &model.Node{ID: model.ID(strings.ToLower(strings.TrimPrefix(fields[0], "?"))), Type: fields[0]}
	for _, field := range fields[1:] {
		switch key, value, _ := strings.Cut(field, "="); key {
		case "branch":
			n.Branch = value
		case "weight":
			n.Weight = nodelib.Guess(value)
		case "disabled":
			n.Disabled = true
		default:
			n.Set(key, nodelib.Guess(value))
		}
	}
	for _, child := range children {
		if name, ok := strings.CutPrefix(child.Type, "?"); ok {
			child.Type, n.Condition = name, child
		} else {
			n.Children = append(n.Children, child)
		}
	}
	return n
}

func tree(name string, root *model.Node, over ...string) *model.Tree {
	return &model.Tree{Path: name + ".tree.yaml", Name: name, Root: root, Over: over}
}

func project(documents ...model.Document) *model.Project {
	library := &model.Library{Path: "game.nodes.yaml", Library: nodelib.Library{Entries: []*nodelib.Descriptor{
		{Name: "Say", Kind: nodelib.Action, Levels: nodelib.BaseOnly, Params: []nodelib.Param{
			{Name: "text", Type: nodelib.TypeString, Default: nodelib.Text("$$0")},
			{Name: "loud", Type: nodelib.TypeBool, Optional: true},
		}},
		{Name: "Unused", Kind: nodelib.Action},
		{Name: "Spoilt", Kind: nodelib.Action, Params: []nodelib.Param{{Name: "n", Type: nodelib.TypeInt, Default: nodelib.Text("many")}}},
		{Name: "Near", Kind: nodelib.Condition},
		{Name: "Retry", Kind: nodelib.Decorator, Preview: nodelib.Preview{As: "until_success"}, Params: []nodelib.Param{
			{Name: "attempts", Type: nodelib.TypeInt, Default: nodelib.Number(3)}, {Name: "mode", Type: nodelib.TypeString},
		}},
		{Name: "Fallback", Kind: nodelib.Composite, Preview: nodelib.Preview{As: "selector"}},
		{Name: "Pipeline", Kind: nodelib.Composite},
		{Name: "Odd", Kind: nodelib.Composite, Preview: nodelib.Preview{As: "wait"}},
	}}}
	return model.NewProject("/project", append(documents, library)...)
}

func asJSON(t *testing.T, v any) string {
	t.Helper()
	data, err := json.Marshal(v)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), `"`, "'")
}

func compiled(t *testing.T, documents ...model.Document) *engine.Bundle {
	t.Helper()
	bundle, err := compile.Project(project(documents...))
	if err != nil {
		t.Fatal(err)
	}
	return bundle
}

func equal(t *testing.T, got, want any) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("\n got %v\nwant %v", got, want)
	}
}

func TestBundle(t *testing.T) {
	base := tree("base", node("random_selector", node("if branch=TALK weight=0", node("?Near"), node("Say text=007 loud=yes"))))
	base.Pace, base.Loose = model.Stepwise, []*model.Node{node("Nonsense")}
	settings := &model.Settings{Presets: []model.Preset{
		{Name: "hard", Stack: []string{"base", "angry"}, Hints: []nodelib.Setting{{Name: "TALK", Value: nodelib.Text("negative")}}},
	}}
	equal(t, asJSON(t, compiled(t, base, tree("angry", node("hold_hint name=TALK"), "base"), settings)),
		"{'format':'hebt-bundle','version':1,"+
			"'actions':[{'name':'Say','params':[{'name':'text','type':'string','default':'$0'},{'name':'loud','type':'bool','optional':true}]}],"+
			"'conditions':[{'name':'Near'}],'trees':["+
			"{'name':'angry','over':['base'],'root':{'id':'hold_hint','type':'hold_hint','with':{'name':'TALK'}}},"+
			"{'name':'base','stepwise':true,'hints':['TALK'],'root':{'id':'random_selector','type':'random_selector','children':["+
			"{'id':'if','type':'if','branch':'TALK','weight':0,'condition':{'id':'near','type':'Near'},'children':["+
			"{'id':'say','type':'Say','with':{'loud':true,'text':'007'}}]}]}}],"+
			"'presets':[{'name':'hard','stack':['base','angry'],'hints':{'TALK':'negative'}}]}")
}

func TestDisabledNodesAreAbsentAndTheirHintsStay(t *testing.T) {
	bundle := compiled(t,
		tree("base", node("selector",
			node("Nonsense branch=A disabled"),
			node("loop branch=B", node("sequence", node("subtree tree=empty disabled"))),
			node("fail"))),
		tree("empty", node("invert", node("check disabled", node("?hint name=C")))))
	equal(t, asJSON(t, bundle.Trees), "[{'name':'base','hints':['A','B','C'],'root':{'id':'selector','type':'selector','children':[{'id':'fail','type':'fail'}]}},"+
		"{'name':'empty','hints':['C'],'root':{'type':'succeed'}}]")
}

func TestDollarValuesReachTheGame(t *testing.T) {
	inner, outer := tree("inner", node("Say text=$line")), tree("outer", node("subtree tree=inner line=$words"))
	inner.Params = []nodelib.Param{{Name: "line", Type: nodelib.TypeString, Default: nodelib.Text("hm")}}
	outer.Params = []nodelib.Param{{Name: "words", Type: nodelib.TypeAny}}
	program, err := engine.Load(compiled(t, inner, outer, tree("base", node("sequence",
		node("set key=$k value=$$5"), node("set key=k value=hello"),
		node("subtree tree=outer words=$k"), node("subtree tree=outer words=1"), node("subtree tree=outer words=$$k"),
		node("Say text=$$k"), node("Say text=$"), node("Say text=$missing")))))
	if err != nil {
		t.Fatal(err)
	}
	var said []string
	var bindings engine.Bindings
	bindings.ActionFunc("Say", func(c *engine.Call) engine.Status {
		said = append(said, c.Text("text"))
		return engine.Success
	})
	world, err := engine.NewWorld(program, &bindings, 0)
	if err != nil {
		t.Fatal(err)
	}
	agent, err := world.NewAgent("", "base")
	if err != nil {
		t.Fatal(err)
	}
	world.Tick(1)
	equal(t, said, "[hello hm $k $k $ $0]")
	equal(t, agent.Blackboard(), "[{$k $5} {k hello}]")
}

func TestForeignNodesRunAsTheirBuiltin(t *testing.T) {
	bundle := compiled(t, tree("base", node("Fallback", node("Retry mode=fast", node("fail")))))
	equal(t, asJSON(t, bundle.Trees[0].Root), "{'id':'fallback','type':'selector','approximates':'Fallback','children':["+
		"{'id':'retry','type':'until_success','approximates':'Retry','with':{'attempts':3},'children':[{'id':'fail','type':'fail'}]}]}")
}

// The descriptors and the engine each list the built-ins, and must agree.
func TestEveryBuiltinCompiles(t *testing.T) {
	for _, d := range nodelib.Builtins() {
		for _, withDefaults := range []bool{false, true} {
			n := model.NewNode(d)
			for _, p := range d.Params {
				if p.Names != nodelib.NamesNothing {
					n.Set(p.Name, nodelib.Text("other"))
				} else if withDefaults && p.Default.Given() {
					n.Set(p.Name, p.Default)
				}
			}
			if d.Condition != nodelib.NoCondition {
				n.Condition = node("Near")
			}
			if least, _ := d.Children(); least > 0 {
				n.Children = []*model.Node{node(map[bool]string{true: "Near", false: "fail"}[d.Kind.InCondition()])}
			}
			if d.Kind.InCondition() {
				n = &model.Node{Type: nodelib.Check, Condition: n}
			}
			compiled(t, tree("top", n, "other"), tree("other", node("fail")))
		}
	}
}

func TestFaultsNameTheirPlace(t *testing.T) {
	for want, root := range map[string]*model.Node{
		`: it has no root`: nil,
		`, node Saay (id saay): no library has this type (did you mean "Say"?)`: node("Saay"),
		`, node Near (id near): no library has this type`:                       node("Near"),
		`, node Say (id say): it has no parameter "txt" (did you mean "text"?)`: node("Say txt=a"),
		`, node Say (id say): its parameter "loud" cannot be "very"`:            node("Say loud=very"),
		`, node Spoilt (id spoilt): in its library, the default of`:             node("Spoilt"),
		`, node wait (id wait): its parameter "seconds" must be given`:          node("wait"),
		`, node wait (id wait): its parameter "seconds" cannot be "-1"`:         node("wait seconds=-1"),
		`, node sequence (id sequence): it needs at least one child`:            node("sequence"),
		`, node check (id check): it needs a condition`:                         node("check"),
		`, node fail (id fail): its weight cannot be "heavy"`:                   node("random_selector", node("fail weight=heavy")),
		`, node subtree (id subtree): there is no tree "bass" (did you mean`:    node("subtree tree=bass"),
		`, node subtree (id subtree): its parameter "tree" needs a text`:        node("subtree"),
		`, node subtree (id subtree): using "base" here makes a cycle`:          node("subtree tree=base"),
		`, node Pipeline (id pipeline): only another runtime implements`:        node("Pipeline", node("fail")),
		`, node Odd (id odd): its library previews it as "wait"`:                node("Odd", node("fail")),
	} {
		bundle, err := compile.Project(project(tree("base", root)))
		fault, ok := errors.AsType[*compile.Error](err)
		if bundle != nil || !ok || !strings.HasPrefix(fault.Error(), `base.tree.yaml: tree "base"`+want) {
			t.Errorf("got %v\nwant %s", err, want)
		}
	}
}

func TestFaultHasItsLine(t *testing.T) {
	check := node("check")
	check.Origin = &nodelib.Origin{Pos: nodelib.Pos{Line: 6, Column: 7}}
	_, err := compile.Project(project(tree("base", node("invert", check))))
	equal(t, err, `base.tree.yaml:6:7: tree "base", node check (id check): it needs a condition`)
}

func TestFaultsOfTheProject(t *testing.T) {
	preset := func(p model.Preset) model.Document { return &model.Settings{Presets: []model.Preset{p}} }
	for want, document := range map[string]model.Document{
		"cannot be used in a hint tree":         tree("top", node("Say"), "base"),
		`there is no tree "bass"`:               tree("top", node("fail"), "bass"),
		`its pace cannot be "slow"`:             &model.Tree{Path: "x.tree.yaml", Name: "x", Pace: "slow", Root: node("fail")},
		"has a tree of the same name":           &model.Tree{Path: "copy.tree.yaml", Name: "base", Root: node("fail")},
		"x.tree.yaml: it cannot be read":        &model.Broken{Path: "x.tree.yaml"},
		`hebt.yaml: preset "p": the bundle has`: preset(model.Preset{Name: "p", Stack: []string{"nope"}}),
		`preset "p": hint "H"`:                  preset(model.Preset{Name: "p", Hints: []nodelib.Setting{{Name: "H", Value: nodelib.Text("on")}}}),
	} {
		if _, err := compile.Project(project(tree("base", node("fail")), document)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v\nwant %s", err, want)
		}
	}
}

func TestTreesTakesOnlyWhatIsNeeded(t *testing.T) {
	p := project(
		tree("base", node("sequence", node("subtree tree=errand"), node("subtree tree=broken disabled"))), tree("errand", node("Say")),
		tree("mid", node("fail"), "base"), tree("top", node("fail"), "mid"), tree("rival", node("fail"), "base"),
		tree("broken", node("Nonsense")), &model.Broken{Path: "x.tree.yaml"},
		&model.Settings{Presets: []model.Preset{
			{Name: "fits", Stack: []string{"base", "mid"}}, {Name: "other", Stack: []string{"base", "rival"}}, {Name: "bad", Stack: []string{"mid", "base"}},
		}})
	bundle, err := compile.Trees(p, "top", "base")
	if err != nil {
		t.Fatal(err)
	}
	program, err := engine.Load(bundle)
	if err != nil {
		t.Fatal(err)
	}
	equal(t, program.Trees(), "[base errand mid top]")
	equal(t, program.Presets(), "[{fits [base mid] map[]}]")

	again, _ := compile.Trees(p, "mid", "top")
	equal(t, asJSON(t, again), asJSON(t, bundle))
	_, err = compile.Trees(p, "tip")
	equal(t, err, `there is no tree "tip" (did you mean "top"?)`)
}
