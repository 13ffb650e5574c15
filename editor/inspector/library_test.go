package inspector_test

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"hebt/editor/inspector"
	"hebt/editor/paneltest"
	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize"
)

// showTree shows a project of one tree, whose root is written as YAML.
func showTree(t *testing.T, root string) *paneltest.Bench[*inspector.Inspector] {
	const file = "t.tree.yaml"
	b := paneltest.Show(t, 300, 1200, inspector.New)
	b.WS.Load(model.NewProject("/game", serialize.Decode(file, []byte("hebt: 1\ntree: t\nroot: "+root+"\n"))))
	b.WS.Open(file)
	return b
}

func TestUnknownTypesAreAddedToANewLibrary(t *testing.T) {
	b := showTree(t, `{type: sequence, children: [{type: Say, with: {text: hi, loud: true}}, {type: Say, with: {text: ho}}, {type: check}]}`)
	b.WS.Select(b.Nodes("Say")[0].ID)
	b.Click("action:declare.Say")
	b.WS.Select(b.Nodes("check")[0].ID)
	b.Replace("field:condition", "not Hungry")
	b.Press(fyne.KeyReturn)
	b.Click("action:declare.Hungry")
	text, _ := serialize.Encode(b.WS.Project().Document("game.nodes.yaml"))
	for _, want := range []string{"{name: text, type: string}", "{name: loud, type: bool, optional: true}", "{name: Hungry}"} {
		if !strings.Contains(string(text), want) || len(b.WS.Problems()) > 0 {
			t.Errorf("want %s and no problems, got %v in\n%s", want, b.WS.Problems(), text)
		}
	}
}

func TestATreeDeclaresParametersThatComplete(t *testing.T) {
	b := showTree(t, `{type: sequence, children: [{type: set, with: {key: ammo, value: 1}}]}`)
	b.Click("action:add-param")
	b.Type("amount")
	b.Press(fyne.KeyReturn)
	b.WS.Select(b.Nodes("set")[0].ID)
	b.Replace("field:with.value", "$am")
	if offered := paneltest.Words(b.Layer); offered != "$amount $ammo" {
		t.Errorf("offered %q", offered)
	}
}

func TestAMisspeltKeyIsCorrectedOrDeclared(t *testing.T) {
	b := showTree(t, `{type: sequence, children: [{type: set, with: {key: health, value: 1}}, {type: check, condition: {type: flag, with: {key: helth}}},
  {type: check, condition: {type: flag, with: {key: health2}}}]}`)
	b.WS.Select(b.Nodes("check")[0].ID)
	if problems := b.WS.Problems(); len(problems) != 1 || problems[0].Code != "key-misspelt" {
		t.Fatalf("got %v", problems)
	}
	b.Click("fix:0")
	if got := b.Nodes("flag")[0].Get("key").Text; got != "health" {
		t.Errorf("corrected to %q", got)
	}
	b.WS.Undo()
	b.Click("action:declare-key.helth")
	if nodelib.FindParam(b.WS.Project().Catalog().Keys(), "helth") == nil {
		t.Error("it was not declared")
	}
}

func TestSeveralNodesAreEditedAsOneStep(t *testing.T) {
	b := showTree(t, `{type: sequence, children: [{type: add, with: {key: a, by: 1}}, {type: add, with: {key: b, by: 2}}]}`)
	nodes := b.Nodes("add")
	b.WS.Select(nodes[0].ID, nodes[1].ID)
	b.WantWords("They differ")
	b.Replace("field:with.by", "5")
	b.Press(fyne.KeyReturn)
	b.Click("field:disabled")
	for i, n := range b.Nodes("add") {
		if n.Get("by").Text != "5" || !n.Disabled || n.Get("key") != nodes[i].Get("key") {
			t.Errorf("got %+v", n)
		}
	}
	b.WS.Undo()
	b.WS.Undo()
	if !slices.Equal(b.Nodes("add"), nodes) {
		t.Error("two undos did not bring them back")
	}
}

func TestDraftsAreListedWhileTheyMatter(t *testing.T) {
	b := showTree(t, `{type: check}`)
	b.WS.Select(b.Nodes("check")[0].ID)
	b.Replace("field:condition", "ammo <")
	if drafts := b.Panel.Drafts(); len(drafts) != 1 || !strings.Contains(drafts[0], "ammo <") {
		t.Errorf("got %v", drafts)
	}
	b.Press(fyne.KeyEscape)
	if drafts := b.Panel.Drafts(); len(drafts) != 0 {
		t.Errorf("got %v", drafts)
	}
}
