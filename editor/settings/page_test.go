package settings

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"hebt/editor/form"
	"hebt/editor/kit"
	"hebt/editor/paneltest"
	"hebt/editor/workspace"
	"hebt/model"
	"hebt/serialize/yamlfile"
)

type bench struct {
	*paneltest.Bench[*form.Browser]
	t *testing.T
}

func open(t *testing.T) bench {
	var page *Page
	b := paneltest.Show(t, 760, 600, func(ws *workspace.Workspace, layer *kit.Layer) *form.Browser {
		page = New(ws, layer, nil)
		return page.Browser
	})
	windows := fyne.CurrentApp().Driver().AllWindows()
	page.window = windows[len(windows)-1]
	page.Open()
	return bench{b, t}
}

func (b bench) set(key, text string) {
	b.Replace("field:"+key, text)
	b.Press(fyne.KeyReturn)
}

func (b bench) add(noun, name string) {
	b.Click("list:search")
	b.Type(name)
	b.Click("new:" + noun)
}

func (b bench) holds(want string) {
	b.t.Helper()
	if got := string(yamlfile.EncodeSettings(b.WS.Project().Settings())); !strings.Contains(got, want) {
		b.t.Errorf("hebt.yaml lacks %q:\n%s", want, got)
	}
}

func (b bench) offers(key string, want ...string) {
	b.t.Helper()
	properties := b.Panel.Form.Shown().Properties
	if _, got := properties[slices.IndexFunc(properties, form.Keyed(key))].Suggest(""); !slices.Equal(got, want) {
		b.t.Errorf("%s offers %q, not %q", key, got, want)
	}
}

func TestTheFileIsMadeByTheFirstChange(t *testing.T) {
	b := open(t)
	b.WS.Edit("", func(p *model.Project) *model.Project { return p.Without(model.SettingsFile) })
	b.WS.SetSaved(b.WS.Project())
	b.WantWords("no hebt.yaml yet")
	b.Click("list:search")
	b.Press(fyne.KeyReturn, fyne.KeyReturn)
	if len(b.WS.Unsaved()) > 0 {
		t.Error("looking changed the project")
	}
	b.Press(fyne.KeyReturn)
	b.Type("Castle")
	b.Press(fyne.KeyReturn)
	b.holds("name: Castle")
	if b.WS.Undo(); len(b.WS.Unsaved()) > 0 || b.WS.View().File != model.SettingsFile {
		t.Errorf("undo left %v unsaved, showing %q", b.WS.Unsaved(), b.WS.View().File)
	}
}

func TestAnExportTarget(t *testing.T) {
	b := open(t)
	b.Click("list:add")
	b.set("format", "png")
	b.set("tree", "guard")
	b.Click("field:dark")
	b.holds("{format: png, out: export/guard.png, tree: guard, dark: true}")
	b.set("out", "notes.txt")
	b.WantWords("does not end in .png")
	b.Click("list:delete")
	if left := b.WS.Project().Settings().Exports; len(left) > 0 {
		t.Errorf("%v is left", left)
	}
}

func TestAPreset(t *testing.T) {
	b := open(t)
	b.add("preset", "hard")
	b.offers("stack.0", "guard", "take_cover")
	b.offers("stack.1", "coward", "disguise", "kamikaze")
	b.set("stack.1", "kamikaze")
	b.offers("stack.2", "coward", "disguise")
	b.set("hints.COVER", "negative")
	b.holds("stack: [guard, kamikaze]")
	b.holds("COVER: negative")
	b.Click("clear:stack.0")
	b.WantWords("cannot come first")
}

func TestRenamingAPresetFollowsItsUsesAndKeepsNamesApart(t *testing.T) {
	b := open(t)
	b.add("preset", "easy")
	b.add("preset", "hard")
	b.WS.Edit("", func(p *model.Project) *model.Project {
		return p.With(&model.Scenario{Path: "s.scenario.yaml", Agents: []model.Agent{{Name: "a", Changes: model.Changes{Preset: "hard"}}}})
	})
	b.set("name", "easy")
	b.holds("easy 2:")
	if got := b.WS.Project().Document("s.scenario.yaml").(*model.Scenario).Agents[0].Preset; got != "easy 2" {
		t.Errorf("the scenario asks for %q", got)
	}
}

func TestALibraryFileThatIsNotThere(t *testing.T) {
	b := open(t)
	b.add("library file", "game/soldier.xml")
	b.holds("game/soldier.xml")
	b.WantWords("cannot be found")
}
