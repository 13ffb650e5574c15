package editor

import (
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"hebt/assets"
	"hebt/editor/modal"
	"hebt/model"
	"hebt/serialize"
)

func onArmy(t *testing.T, file string) *user {
	dir := t.TempDir()
	example, _ := assets.Example("army")
	if err := serialize.CreateProject(dir, example); err != nil {
		t.Fatal(err)
	}
	u := newUser(t).start(filepath.Join(dir, file))
	u.window.Resize(fyne.NewSize(1600, 950))
	return u
}

func TestANewCommanderIsOverTheTickedTrees(t *testing.T) {
	u := onArmy(t, "archer.tree.yaml")
	u.reads("sent by commanders general, tyrant")
	u.pick("New tree…")
	u.write("captain")
	tick := func(name string) {
		for _, o := range u.front() {
			if box, ok := o.(*tickBox); ok && box.Text == name {
				test.Tap(box)
			}
		}
	}
	for _, o := range u.front() {
		if kind, ok := o.(*modal.Choice); ok {
			kind.SetSelected("Commander over several trees")
		}
	}
	tick("medic")
	u.answer("Create")
	u.reads("Tick at least two")
	tick("archer")
	u.answer("Create")
	captain := u.ws.Tree()
	if !slices.Equal(captain.Over, []string{"medic", "archer"}) {
		t.Fatalf("%s is over %v", captain.Name, captain.Over)
	}
	u.reads("Can send to medic")
	titles := map[string]string{}
	for _, o := range u.ws.Project().Offers(captain, false) {
		if o.Title == "HOLD" {
			titles[o.Group] = model.CaptionOf(u.ws.Project().Catalog(), o.New(), false).Title
		}
	}
	if titles["Hints/archer"] != "▲ HOLD to archer" || titles["Hints/To all"] != "▲ HOLD" {
		t.Errorf("the palette gives %v", titles)
	}
}

func TestARunLeavesTheInspectorWhatConditionsDoNotNeed(t *testing.T) {
	u := onArmy(t, "archer.tree.yaml")
	before := u.inspector.Size().Height
	u.press(fyne.KeyF6)
	if after := u.inspector.Size().Height; !u.frame.running || after < before {
		t.Errorf("the inspector went from %v to %v", before, after)
	}
}
