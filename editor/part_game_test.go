package editor

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"hebt/editor/kit"
	"hebt/editor/workspace"
	"hebt/link"
	"hebt/model"
	"hebt/preview/recording"
)

func (u *user) addLoopAroundRoot() bool {
	return u.ws.EditTree("Wrap", func(t *model.Tree) *model.Tree { return t.Wrap(t.Root.ID, &model.Node{ID: "extra", Type: "forever"}) })
}

func (u *user) showsMarks() bool {
	return slices.ContainsFunc(u.Screen().Nodes, func(n ScreenNode) bool { return n.Mark.Activity == workspace.Running })
}

func TestHintTreesGoOnTheGamesAgentsAndComeOff(t *testing.T) {
	u := newUser(t).start("").join(startGuardGame(t, guardProject(t), link.Options{}))
	if s := u.game.Status(); s.State != "Connected" || s.Banner != "" || s.Trees["disguise"] != "not in the game" || !u.item("Save the game's node library").Disabled {
		t.Fatalf("connected as %+v", s)
	}
	u.tap("project:coward.tree.yaml")
	u.tap("tool:game.run")
	u.awaitStacks(2, 2, 2)
	u.tap("game:agent:south")
	u.tap("game:pop")
	u.awaitStacks(2, 1, 2)
	u.tap("game:push")
	u.pickInPopUp("kamikaze, on south")
	u.awaitStacks(2, 2, 2)
	u.tap("game:all")
	for _, o := range u.front() {
		if field, ok := o.(*kit.Field); ok && field.PlaceHolder == "Filter agents" {
			test.Type(field, "coward")
		}
	}
	u.tap("game:clear")
	u.awaitStacks(1, 2, 1)
	u.reads("No agent has that name")
}

func TestTheGamesTreeShowsUntilTheDesignerEditsTheirOwn(t *testing.T) {
	theirs := guardProject(t).EditTree("guard.tree.yaml", func(t *model.Tree) *model.Tree {
		return t.Wrap(t.Root.ID, &model.Node{ID: "theirs", Type: "forever"})
	})
	u := newUser(t).start("").join(startGuardGame(t, theirs, link.Options{}))
	u.reads("Read-only: your file differs")
	if u.ws.Tree().Root.ID != "theirs" || u.addLoopAroundRoot() || len(u.ws.Unsaved()) > 0 {
		t.Fatalf("showing %s, with %v unsaved", u.ws.Tree().Root.ID, u.ws.Unsaved())
	}
	u.tap("tool:game.debug")
	u.await("marks on the game's root", func() bool { return u.Screen().Nodes[0].Mark.Activity == workspace.Running })
	u.tap("game:edit-mine")
	if !u.addLoopAroundRoot() || u.showsMarks() {
		t.Fatal("my version must take edits, and no marks")
	}
	u.tap("game:send-mine")
	u.await("marks on mine", func() bool {
		return u.game.Status().Banner == "" && u.Screen().Nodes[0].Mark.Activity == workspace.Running
	})

	u.pick("Undo Wrap")
	u.awaitTree("guard", "differs")
	u.reads("The game runs another version")
	u.tap("game:show-games")
	u.tap("game:save-games")
	u.answer("Keep both")
	if own := u.ws.Own(); own.Tree("guard-game").Root.ID != "extra" || u.ws.Modified("guard.tree.yaml") {
		t.Errorf("the project has %v", own.TreeNames())
	}
	u.tap("tool:game.debug")
	u.tap("project:guard.tree.yaml")
	u.await("the game's tree", func() bool { return u.game.Status().ShowsGames })
	u.tap("step")
	u.await("a preview of my own", func() bool { return !u.game.Status().ShowsGames && u.showsMarks() })
}

func TestATreeForOneAgentLeavesTheOthers(t *testing.T) {
	u := newUser(t).start("").join(startGuardGame(t, guardProject(t), link.Options{}))
	u.addLoopAroundRoot()
	u.tap("game:agent:gate")
	u.tap("tool:game.run")
	u.await("a variant", func() bool {
		s := u.game.Status()
		return s.Agents[2].Stack[0] != "guard" && s.Trees[s.Agents[2].Stack[0]] == "same as yours" && s.Banner == ""
	})
	u.reads("guard*")
	u.tap("game:agent:gate")
	u.reads("The game runs another version")
}

func TestSavingSendsAndErrorsAndRefusalsSayWhy(t *testing.T) {
	u := newUser(t).start("").join(startGuardGame(t, guardProject(t), link.Options{}))
	u.pick("Run in game on every save")
	u.addLoopAroundRoot()
	u.awaitTree("guard", "differs")
	u.pick("Save")
	u.awaitTree("guard", "same")

	u.ws.EditTree("Replace", func(t *model.Tree) *model.Tree { return t.Replace("extra", &model.Node{ID: "x", Type: "Dance"}) })
	u.tap("tool:game.run")
	u.reads("guard was not sent")
	u.reads("Dance")
	u.answer("Close")
	u.ws.Add("Declare", guardProject(t, "library: guard", "library: more", "Reload", "Dance").Libraries()[0])
	u.ws.Open("guard.tree.yaml")
	u.tap("tool:game.run")
	u.reads("guard was not sent")
	u.reads("Dance")
	if len(u.ws.ProblemsAt("guard.tree.yaml", "x")) > 0 {
		t.Error("it was the editor that refused, and not the game")
	}
	if u.start(""); !u.item("Run in game on every save").Checked {
		t.Error("the choice was forgotten")
	}
}

func TestWithNoProjectTheGamesTreesShowAndMakeOne(t *testing.T) {
	u := newUser(t).start("")
	u.pick("Close project")
	u.join(startGuardGame(t, guardProject(t), link.Options{}))
	u.reads("no project is open")
	u.tap("tool:game.debug")
	u.await("marks", u.showsMarks)
	u.tap("game:save-games")
	u.answer("Create")
	u.await("a project that matches", func() bool { return u.game.Status().Trees["guard"] == "same as yours" })
	if _, err := os.Stat(filepath.Join(u.options.ProjectsDir, "my-project", "guard.nodes.yaml")); err != nil || len(u.ws.Problems()) > 0 {
		t.Errorf("%v, with %v", err, u.ws.Problems())
	}
}

func TestTheGamesLibraryAndFilelessTreesAreKeptOnlyWhenAsked(t *testing.T) {
	u := newUser(t).start("").join(startGuardGame(t, guardProject(t, "Reload", "Restock", "tree: kamikaze", "tree: berserk"), link.Options{}))
	u.tap("game:tree:berserk")
	u.reads("it has no file here")
	u.tap("game:save-games")
	u.awaitTree("berserk", "same")
	u.tap("action:game:library:guard.nodes.yaml")
	u.reads("The game's adds Restock")
	if u.answer("Cancel"); u.ws.Modified("guard.nodes.yaml") {
		t.Fatal("the library was replaced unasked")
	}
	u.pick("Save the game's node library")
	u.answer("Replace")
	u.pick("Save")
	library, _ := u.onDisk("guard.nodes.yaml")
	guard, _ := u.onDisk("guard.tree.yaml")
	if _, saved := u.onDisk("berserk.tree.yaml"); !saved || !strings.Contains(library, "Restock") || strings.Contains(guard, "Restock") {
		t.Errorf("berserk saved: %v; library:\n%s\nguard:\n%s", saved, library, guard)
	}
}

func TestConnectOffersTheDemoAndFindsALostGameAgain(t *testing.T) {
	u, address, starts := newUser(t), vacantAddress(), 0
	var demo guardGame
	stopped := false
	u.options.StartDemo = func(_ int, ended func(error)) (func(), error) {
		if starts++; starts == 1 {
			go ended(errors.New("the port is taken"))
		} else {
			demo = startGuardGame(t, guardProject(t), link.Options{Address: address})
		}
		return func() { stopped = true }, nil
	}
	asked := func() bool { return u.Screen().Dialog }
	inState := func(word string) { u.await(word, func() bool { return u.game.Status().State == word }) }
	u.start("").connectTo(address)
	u.await("the offer", asked)
	u.reads("No game answers at " + address)
	u.answer("Start the demo")
	u.await("its failure", asked)
	u.reads("The port is taken")
	u.answer("OK")
	u.tap("tool:game.connect")
	u.await("the offer", asked)
	u.answer("Start the demo")
	inState("Connected")

	u.tap("game:record")
	u.answer("Record")
	u.await("frames", func() bool { return u.game.Status().Recorded > 5 })
	u.tap("game:agent:north")
	demo.stop()
	inState("Reconnecting")
	u.reads("Lost Keep")
	u.pick("Stop recording")
	u.await("the file", func() bool { return strings.HasPrefix(u.ws.Notice(), "Recorded") })
	files := must(filepath.Glob(filepath.Join(u.ws.Own().Dir, "*"+recording.Extension)))
	if r := must(recording.Open(context.Background(), files[0])); len(r.History.Agents()) != 3 {
		t.Errorf("recorded %v", r.History.Agents())
	}
	startGuardGame(t, guardProject(t), link.Options{Address: address}, "tower")
	inState("Connected")
	if s := u.game.Status(); len(s.Chosen) != 1 || s.Agents[s.Chosen[0]].Name != "north" {
		t.Errorf("chosen: %v of %v", s.Chosen, s.Agents)
	}
	if u.pick("Quit"); !stopped {
		t.Error("the demo outlived the editor")
	}
}

func TestAGameWithATokenAsksForItAndItIsNotWritten(t *testing.T) {
	u := newUser(t).start("")
	u.connectTo(startGuardGame(t, guardProject(t), link.Options{Token: "sesame"}).address)
	u.await("the question", func() bool { return u.Screen().Dialog })
	u.write("sesame")
	u.press(fyne.KeyReturn)
	u.await("the game", func() bool { return u.game.Status().State == "Connected" })
	if text := must(os.ReadFile(filepath.Join(u.options.ConfigDir, "editor.json"))); strings.Contains(string(text), "sesame") {
		t.Errorf("the preferences have the token:\n%s", text)
	}
}

func TestAFrozenEditorDoesNotHoldTheGame(t *testing.T) {
	g := startGuardGame(t, guardProject(t), link.Options{})
	u := newUser(t).start("").join(g)
	u.tap("tool:game.debug")
	u.await("marks", u.showsMarks)
	u.tap("play")
	u.await("the pause", func() bool { return u.game.Status().Paused })
	for held, deadline := g.ticks.Load(), time.Now().Add(90*time.Second); g.ticks.Load() == held; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the agents are still held")
		}
	}
	u.await("a new connection", func() bool { return strings.HasSuffix(u.ws.Notice(), "Keep again.") })
}
