package editor

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"hebt/model"
	"hebt/nodelib"
)

func (u *user) branchNamed(hint string) model.ID {
	u.t.Helper()
	for n := range u.ws.Project().TreeIn(guardFile).All() {
		if n.Branch == hint {
			return n.ID
		}
	}
	u.t.Fatalf("no branch is called %s", hint)
	return ""
}

func (u *user) cowardSends(hint string) bool {
	return slices.Contains(u.ws.Project().Sent(u.ws.Project().Tree("coward")), hint)
}

func TestRenamingAHintIsOneStepThatUsagesFollows(t *testing.T) {
	u := onTheGuard(t)
	u.ws.Select(u.branchNamed("COVER"))
	u.pick(usagesTitle)
	u.reads("Hint COVER: ")
	u.rightClick("hint:PATROL", renameTitle)
	u.take("COVER")
	u.reads("There is a hint COVER already")
	u.press(fyne.KeyEscape)

	u.pick(renameTitle)
	u.reads("coward.tree.yaml")
	u.take("HIDE")
	u.reads("Hint HIDE: ")
	if !u.cowardSends("HIDE") || len(u.ws.Problems()) > 0 {
		t.Fatal(u.ws.Problems())
	}
	u.ws.Undo()
	u.reads("Hint COVER: ")
	if len(u.ws.Unsaved()) > 0 {
		t.Error("one Undo left changes")
	}
	u.tap("usage:0")
	if file := u.ws.View().File; !strings.HasPrefix(file, "coward.") {
		t.Error(file)
	}
}

func TestRetypingABranchAsksHowFar(t *testing.T) {
	for answer, everywhere := range map[string]bool{"Rename everywhere": true, "Only this branch": false} {
		u := onTheGuard(t)
		if !u.canvas.OnRenameBranch(guardFile, u.branchNamed("COVER"), "COVER", "HIDE") {
			t.Fatal("it did not ask")
		}
		u.answer(answer)
		if u.branchNamed("HIDE"); u.cowardSends("HIDE") != everywhere {
			t.Errorf("%s did the other thing", answer)
		}
	}
}

func TestATreeAndItsFileAreRenamedTogether(t *testing.T) {
	u := onTheGuard(t)
	tabs := len(u.ws.Tabs())
	u.rightClick("project:"+guardFile, renameTitle)
	u.write("sentry")
	u.reads("to sentry.tree.yaml")
	u.window.Canvas().FocusNext()
	u.window.Canvas().Focused().TypedRune(' ')
	u.answer("Rename")
	if u.ws.View().File != "sentry.tree.yaml" || len(u.ws.Tabs()) != tabs || len(u.ws.Problems()) > 0 {
		t.Fatal(u.ws.Tabs(), u.ws.Problems())
	}
	u.pick("Save")
	_, old := u.onDisk(guardFile)
	if text, _ := u.onDisk("sentry.tree.yaml"); old || !strings.Contains(text, "tree: sentry") {
		t.Errorf("the old file is there: %v; the new one holds %q", old, text)
	}
	if u.ws.Undo(); u.ws.View().File != guardFile || u.ws.Project().Tree("sentry") != nil {
		t.Error(u.ws.Tabs())
	}
}

func TestWhatCannotBeSavedIsNotRenamed(t *testing.T) {
	u := onTheGuard(t)
	u.ws.Add("Add", &model.Library{Path: "old.nodes.xml", Library: nodelib.Library{Entries: []*nodelib.Descriptor{{Name: "Wave", Kind: nodelib.Action}}}})
	u.pick(renameTitle)
	u.take("wave")
	u.reads("It is named in old.nodes.xml, and this version cannot write libraries in XML")
}

func TestDuplicateAndDeleteInTheProjectPanel(t *testing.T) {
	u := onTheGuard(t)
	u.rightClick("project:coward.tree.yaml", "Duplicate")
	if tree := u.ws.Tree(); tree.Name != "coward copy" || tree.Path != "coward_copy.tree.yaml" {
		t.Fatal(tree.Name, tree.Path)
	}
	u.rightClick("project:coward_copy.tree.yaml", "Delete")
	if u.Screen().Dialog || len(u.ws.Unsaved()) > 0 {
		t.Fatal("an unused tree did not go at once")
	}
	u.rightClick("project:coward.tree.yaml", "Delete")
	u.reads("coward.scenario.yaml")
	u.answer("Delete")
	for _, want := range []bool{false, true} {
		u.pick("Save")
		if _, there := u.onDisk("coward.tree.yaml"); there != want {
			t.Errorf("on disk: %v", there)
		}
		u.ws.Undo()
	}
}

func TestLosingTheLastBranchOfASentHintIsSaid(t *testing.T) {
	u := onTheGuard(t)
	id := u.branchNamed("COVER")
	u.ws.EditTree("Delete", func(tree *model.Tree) *model.Tree { return tree.Remove(id) })
	if notice := u.ws.Notice(); !strings.Contains(notice, "Nothing receives COVER any more, but it is still sent by coward") {
		t.Error(notice)
	}
}

func TestProjectPanelMakesOpensAndFilters(t *testing.T) {
	u := onTheGuard(t)
	u.tap("project:+")
	u.chooseFromMenu("New tree…")
	u.take("zebra")
	if _, shown := u.Screen().Targets["project:filter"]; shown {
		t.Error("a few trees have a filter")
	}
	for i := range 10 {
		u.ws.Add("Add", u.ws.Project().NewTree(fmt.Sprint("tree ", i)))
	}
	u.window.Canvas().Focus(under[fyne.Focusable](u, "project:filter"))
	u.take("zeb")
	if name := u.ws.Tree().Name; name != "zebra" {
		t.Error(name)
	}
	u.window.Canvas().Focus(under[fyne.Focusable](u, "project:filter"))
	u.press(fyne.KeyEscape)
	u.window.Canvas().Focus(under[fyne.Focusable](u, "project:filter"))
	u.write("cow")
	u.tap("project:coward.scenario.yaml")
	if file := u.ws.View().File; file != "coward.scenario.yaml" {
		t.Error(file)
	}
}
