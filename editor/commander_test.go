package editor

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"hebt/assets"
	"hebt/editor/modal"
	"hebt/editor/paneltest"
	"hebt/engine"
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

func TestNoSwitchMovesWhenARunStarts(t *testing.T) {
	for _, size := range []fyne.Size{{Width: 1280, Height: 720}, {Width: 1600, Height: 950}} {
		u := onArmy(t, "general.tree.yaml")
		u.window.Resize(size)
		places := func() [2]fyne.Position {
			return [2]fyne.Position{u.player.Targets()["toggle:LowHealth"], u.hints.Targets()["hint:archer:ATTACK:positive"]}
		}
		before := places()
		if u.press(fyne.KeyF6); !u.frame.running || places() != before {
			t.Errorf("in %v the switches went from %v to %v", size, before, places())
		}
	}
}

func TestACommandersSwitchReachesTheMembersWhoRunItsTree(t *testing.T) {
	for name, start := range map[string]func(*user){
		"in a scenario": func(u *user) { u.player.ShowTick("battle.scenario.yaml", "general", 5) },
		"in free play":  func(u *user) { u.press(fyne.KeyF6) },
		"before a run":  func(*user) {},
	} {
		t.Run(name, func(t *testing.T) {
			u := onArmy(t, "general.tree.yaml")
			start(u)
			u.settle()
			u.tap("hint:archer:ATTACK:negative")
			u.press(fyne.KeyF6)
			u.reads("▼ negative, from the game")
			at := u.head.Position()
			for _, agent := range at.History.Agents() {
				if f := at.History.At(agent.ID, at.Tick); (len(f.Outside) > 0 && f.Outside[0].Source == engine.FromGame) != (agent.Name == "archer") {
					t.Errorf("%s is given %+v", agent.Name, f.Outside)
				}
			}
			for tree, want := range map[string]engine.HintState{"archer": engine.Negative, "warrior": engine.Neutral} {
				if state, _, enabled := u.player.HintSwitch(tree, "ATTACK"); state != want || !enabled {
					t.Errorf("the switch under %s is %s, and enabled is %t", tree, state, enabled)
				}
			}
			u.tap("hint:archer:ATTACK:neutral")
			u.reads("▲ positive, from general")
		})
	}
}

func TestASwitchThatWouldReachNobodyIsDisabled(t *testing.T) {
	u := onArmy(t, "archer.tree.yaml")
	u.player.ShowTick("leaderless.scenario.yaml", "archer", 5)
	u.ws.Open("general.tree.yaml")
	for tree, want := range map[string]bool{"archer": true, "warrior": false} {
		if _, shown, enabled := u.player.HintSwitch(tree, "ATTACK"); !shown || enabled != want {
			t.Errorf("under %s, shown is %t and enabled is %t", tree, shown, enabled)
		}
	}
}

func TestCommandersHaveAGroupInTheProjectPanel(t *testing.T) {
	u := onArmy(t, "archer.tree.yaml")
	listed := func() string { return strings.Join(strings.Fields(paneltest.Words(u.explorer)), " ") }
	if want := "archer medic warrior Commanders general over 3 trees tyrant over 4 trees Scenarios"; !strings.Contains(listed(), want) {
		t.Errorf("the panel reads %q", listed())
	}
	if u.tap("project:Commanders"); !strings.Contains(listed(), "warrior Commanders Scenarios") {
		t.Errorf("folded, the panel reads %q", listed())
	}
}
