package library_test

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"hebt/editor/kit"
	"hebt/editor/library"
	"hebt/editor/paneltest"
	"hebt/editor/workspace"
	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize"
)

const (
	guard      = "guard.nodes.yaml"
	followPath = "item:entry.4"
	enter, tab = fyne.KeyReturn, fyne.KeyTab
)

// renamer agrees to everything, and notes what it was asked to delete.
type renamer struct {
	ws      *workspace.Workspace
	deleted []model.Symbol
}

func (r *renamer) Rename(s model.Symbol, to string) {
	if renamed, err := r.ws.Project().Rename(s, to); err == nil {
		r.ws.Edit("Rename", func(*model.Project) *model.Project { return renamed })
	}
}

func (r *renamer) ConfirmDelete(s model.Symbol, then func()) {
	r.deleted = append(r.deleted, s)
	then()
}

func (r *renamer) ShowUsages(model.Symbol) {}

type bench struct {
	*paneltest.Bench[*library.Page]
	renamer *renamer
}

func open(t *testing.T) bench {
	r := &renamer{}
	b := paneltest.Show(t, 760, 1500, func(ws *workspace.Workspace, layer *kit.Layer) *library.Page {
		r.ws = ws
		return library.New(ws, layer, r)
	})
	b.WS.Open(guard)
	b.Panel.Focus()
	return bench{b, r}
}

func (b bench) load(file, text string) {
	b.WS.Load(model.NewProject("/p", serialize.Decode(file, []byte(text))))
	b.WS.Open(file)
	b.Panel.Focus()
}

func (b bench) enter(text string) {
	b.Type(text)
	b.Press(enter)
}

func (b bench) set(key, text string) {
	b.Replace("field:"+key, text)
	b.Press(enter)
}

func (b bench) wantFile(t *testing.T, parts ...string) {
	t.Helper()
	text, err := serialize.Encode(b.Panel.Library())
	for _, part := range parts {
		if err != nil || !strings.Contains(string(text), part) {
			t.Errorf("no %q in (%v)\n%s", part, err, text)
		}
	}
}

func TestALibraryIsMadeByKeyboardAlone(t *testing.T) {
	b := open(t)
	b.load(guard, "hebt: 1\nlibrary: guard\n")
	b.WantWords("About this library")
	b.Click("list:search")
	b.enter("FollowPath")
	b.Press(enter, tab, tab)
	b.Type("Movement")
	b.Press(tab, tab, tab, enter) // Add a parameter.
	b.Type("gait")
	b.Press(tab)
	b.Type("cho")
	b.Press(tab)
	b.Type("walk, run")
	b.Press(tab)
	b.enter("r")
	b.enter("range attack")
	b.Type("Alive")
	b.Press(fyne.KeyDown, enter)
	b.enter("HasEnemy")
	b.wantFile(t, "{name: gait, type: enum, values: [walk, run], default: run}", "{name: RangeAttack, label: Range attack, group: Movement}",
		"conditions:\n  - {name: Alive}\n  - {name: HasEnemy}")
	if problems := b.WS.Problems(); len(problems) > 0 {
		t.Error(problems)
	}
}

func TestChangingAParameterLeavesEveryTreeAlone(t *testing.T) {
	b := open(t)
	before := b.WS.Project().Trees()
	b.Click(followPath)
	b.set("params.0.type", "Number")
	b.Click("action:add-param")
	b.Click("action:up.params.1")
	b.Click("action:remove.params.1")
	if !slices.Equal(before, b.WS.Project().Trees()) {
		t.Error("a tree was changed")
	}
	if want := (model.Symbol{Kind: model.NodeParamSymbol, Name: "gait", Of: "FollowPath"}); !slices.Equal(b.renamer.deleted, []model.Symbol{want}) {
		t.Errorf("asked about %v", b.renamer.deleted)
	}
	for range 4 {
		b.WS.Undo()
	}
	if len(b.WS.Unsaved()) > 0 {
		t.Errorf("left %v", b.WS.Unsaved())
	}
}

func TestARenameGoesAcrossTheProject(t *testing.T) {
	b := open(t)
	b.Click(followPath)
	b.set("name", "Walk")
	b.set("params.0.name", "speed")
	b.WS.Open(paneltest.Guard)
	if len(b.Nodes("Walk")) == 0 || len(b.WS.Problems()) > 0 {
		t.Errorf("problems: %v", b.WS.Problems())
	}
}

func TestCommentsUnknownKeysAndLuaSurviveEdits(t *testing.T) {
	b := open(t)
	b.load(guard, `hebt: 1
library: g
actions:
  # Talks.
  - name: Say
    mood: calm
    params:
      - {name: a, type: int} # first
      - {name: b, type: enum, values: ["x, y", z]}
    lua: {start: "say({0}, {1})"}
`)
	b.Click("item:entry.0")
	b.Click("action:down.params.0")
	b.set("params.0.values", `"x, y", z, w`)
	b.set("preview.ticks", "3")
	b.set("preview.then.blackboard", "ammo")
	b.enter("5")
	b.wantFile(t, "# Talks.", "mood: calm", "{name: a, type: int} # first", `"x, y", z, w]`, "say({1}, {0})", "ticks: 3", "ammo: 5")
}

func TestAProblemLeadsToItsValue(t *testing.T) {
	b := open(t)
	b.Click(followPath)
	b.set("preview.ticks", "soon")
	b.Click("item:about")
	b.WS.WantField(b.WS.Problems()[0].Key)
	b.WantWords(`cannot be "soon"`)
	b.enter("4")
	if len(b.WS.Problems()) > 0 {
		t.Error(b.WS.Problems())
	}
}

func TestKeysAndBuiltInsAreEdited(t *testing.T) {
	b := open(t)
	b.Click("section:Blackboard keys")
	b.enter("ammo")
	b.Click("list:duplicate")
	b.Press(fyne.KeyEscape)
	b.wantFile(t, "{name: ammo, type: any}", "{name: ammo2, type: any}")
	b.Press(fyne.KeyDelete)
	b.Click("item:builtins")
	b.Click("field:" + nodelib.Parallel)
	if l := b.Panel.Library(); len(l.Keys) != 1 || b.WS.Project().Catalog().Node(nodelib.Parallel).AllowedIn(true) {
		t.Errorf("keys %v, built-ins %v", l.Keys, l.Builtins)
	}
	b.Click("field:" + nodelib.Parallel)
	if left := b.Panel.Library().Builtins; len(left) > 0 {
		t.Errorf("left %v", left)
	}
}

func TestALibraryInXMLIsReadOnlyUntilConverted(t *testing.T) {
	b := open(t)
	b.load("old.nodes.xml", `<NodeLibrary><Items><NodeLibraryItem><Id>7</Id><StartExportString>addIdleAction()</StartExportString></NodeLibraryItem></Items></NodeLibrary>`)
	b.Click("item:entry.0")
	b.Click("list:delete")
	b.Click("field:all_levels")
	b.Panel.Focus()
	b.enter("Fresh")
	if len(b.WS.Unsaved()) > 0 {
		t.Fatalf("changed %v", b.WS.Unsaved())
	}
	b.Click("action:convert")
	b.set("label", "Rest")
	b.wantFile(t, "name: Idle", "label: Rest", "item_id:", "addIdleAction()")
	b.WS.Undo()
	b.WS.Undo()
	if len(b.WS.Unsaved()) > 0 {
		t.Errorf("left %v", b.WS.Unsaved())
	}
}
