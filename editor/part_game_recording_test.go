package editor

import (
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"hebt/link"
	"hebt/model"
	"hebt/preview/recording"
)

func (u *user) recordSomeFrames() {
	u.tap("game:record")
	u.answer("Record")
	u.await("frames", func() bool { return u.game.Status().Recorded > 5 })
}

func TestARestartEndsARecordingWhichThenSendsNothing(t *testing.T) {
	g := startGuardGame(t, guardProject(t), link.Options{})
	u := newUser(t).start("").join(g)
	u.recordSomeFrames()
	if !u.toolbar.recording.Visible() {
		t.Error("the toolbar does not show the recording")
	}
	g.stop()
	u.await("the loss", func() bool { return u.game.Status().State == "Reconnecting" })
	startGuardGame(t, guardProject(t), link.Options{Address: g.address}, "tower")
	u.await("the news", func() bool { return u.Screen().Dialog })
	u.reads("The game has started anew")
	u.answer("OK")
	files := must(filepath.Glob(filepath.Join(u.ws.Own().Dir, "*"+recording.Extension)))
	if len(files) != 1 || u.game.Status().Recording || u.toolbar.recording.Visible() {
		t.Fatalf("it wrote %v, and stands as %+v", files, u.game.Status())
	}

	worker{u}.drop([]fyne.URI{storage.NewFileURI(files[0])})
	u.await("the recording", u.ws.IsRecording)
	for _, title := range []string{"Run in game", "Push a hint tree…", "Pop the top hint tree", "Clear the hint trees"} {
		if !u.item(title).Disabled {
			t.Errorf("%s is enabled", title)
		}
	}
}

func TestARecordingEndsWithDebug(t *testing.T) {
	u := newUser(t).start("").join(startGuardGame(t, guardProject(t), link.Options{}))
	u.recordSomeFrames()
	u.tap("tool:game.debug")
	u.await("the file", func() bool { return strings.HasPrefix(u.ws.Notice(), "Recorded") })
}

func TestTheInspectorSetsABreakpointInTheGamesTree(t *testing.T) {
	theirs := guardProject(t).EditTree("guard.tree.yaml", func(t *model.Tree) *model.Tree {
		return t.Wrap(t.Root.ID, &model.Node{ID: "theirs", Type: "forever"})
	})
	u := newUser(t).start("").join(startGuardGame(t, theirs, link.Options{}))
	u.ws.Select("theirs")
	for _, want := range []bool{true, false} {
		if u.tap("field:breakpoint"); !u.ws.IsReadOnly() || u.commands().ByID("breakpoint.switch").Checked() != want {
			t.Errorf("the breakpoint is not %t", want)
		}
	}
}
