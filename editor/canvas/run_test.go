package canvas

import (
	"testing"

	"fyne.io/fyne/v2/driver/desktop"

	"hebt/editor/workspace"
	"hebt/engine"
	"hebt/model"
)

type fixedRun map[model.ID]workspace.Mark

func (r fixedRun) Mark(_ string, id model.ID) workspace.Mark { return r[id] }
func (fixedRun) Hint(_, _ string) (state, from string)       { return "", "" }

func TestANodeTellsOfItsTestsItsBreakpointAndItsCoverage(t *testing.T) {
	check := n("check", "check")
	check.Condition = n("or", "or", n("alive", "Alive"), n("hurt", "Hurt"))
	d := newDesk(t, &model.Tree{Root: check})
	d.Shaded = func(string, model.ID) bool { return true }
	d.Breakpoint = func(string, model.ID) string { return "Pauses here." }
	d.ws.SetRun(fixedRun{"alive": {Activity: workspace.Succeeded}, "hurt": {Activity: workspace.Failed, Fade: 0.5}})
	d.wantShown("never ran")
	d.moveTo(d.target("node:check"))
	if got, _ := d.board.Tooltip(); got != "Alive: true\nHurt: skipped\nPauses here.\nIt never ran in the scenarios." {
		t.Errorf("the tooltip is %q", got)
	}
}

func TestFollowingGoesIntoASubtreeAndBackButNotDuringADragOrTyping(t *testing.T) {
	d := newDesk(t, sample())
	tables := []*engine.Table{{Nodes: []engine.NodeInfo{{Tree: "main", ID: "loop", Parent: -1, Via: -1},
		{Tree: "main", ID: "c", Via: -1}, {Tree: "sub", ID: "s", Parent: 1, Via: 1}}}}
	want := func(tree string, running ...int32) {
		t.Helper()
		if d.FollowRun(tables, &engine.Frame{Levels: []engine.LevelFrame{{Running: running}}}); d.ws.Tree().Name != tree {
			t.Fatalf("%s is showing, want %s", d.ws.Tree().Name, tree)
		}
	}
	d.window.Canvas().Focus(d.other)
	want("main", 0, 1, 2)
	d.press(d.target("empty"), desktop.MouseButtonTertiary, 0)
	want("main", 0, 1, 2)
	d.release()
	if want("sub", 0, 1, 2); !d.board.CanGoBack() {
		t.Error("no way leads back from the subtree")
	}
	want("main", 0, 1)
}
