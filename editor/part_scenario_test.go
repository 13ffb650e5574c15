package editor

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"

	"hebt/editor/timeline"
	"hebt/model"
)

// awaitVerdict plays the UI thread until a scenario has run, and checks its verdict.
func (u *user) awaitVerdict(file, want string) {
	u.t.Helper()
	var word string
	u.await("a verdict on "+file, func() bool {
		_, _, word = u.explorer.VerdictOf(file)
		return word == want || word != "running"
	})
	if word != want {
		u.t.Fatalf("%s is %s, not %s", file, word, want)
	}
}

func TestANewScenarioRunsTheTreeThatIsShowing(t *testing.T) {
	u := newUser(t).start("")
	u.tap("project:coward.tree.yaml")
	u.pick("New scenario…")
	u.write("ambush")
	u.press(fyne.KeyReturn)
	u.reads("guard: guard + coward")
	u.awaitVerdict("ambush.scenario.yaml", "no tests")
	u.tap("scenario:play")
	if _, file := u.head.Source().Script(); file != "ambush.scenario.yaml" {
		t.Errorf("%q is playing", file)
	}
}

func TestAnExpectationFromTheTimelineIsJudgedAndLeadsBack(t *testing.T) {
	const file = "disguise.scenario.yaml"
	u := newUser(t).start("")
	u.ws.Edit("Forget", func(p *model.Project) *model.Project {
		return p.ChangeScenario(file, func(s *model.Scenario) { s.Expect = nil })
	})
	neverShoots := func(from, to int64) {
		u.player.TimelineView().OnMenu(timeline.Spot{Agent: "witness", Tick: from, From: from, To: to}, fyne.NewPos(300, 100))
		for _, label := range []string{fmt.Sprintf("Never an action here (%d–%d)", from, to), "RangeAttack"} {
			u.chooseInMenu(label)
		}
	}
	u.showTick(file, "witness", 20)
	u.awaitTick(20)
	neverShoots(6, 17)
	u.awaitVerdict(file, "passing")
	neverShoots(3, 17)
	u.awaitVerdict(file, "failing")
	if got := u.ws.Project().ScenarioIn(file).Expect; len(got) != 2 || got[0].Words() != "witness never runs RangeAttack from 6 to 17" {
		t.Fatalf("it expects %+v", got)
	}
	u.pick("Problems")
	u.tap("problem:1")
	u.awaitTick(3)
	if name := u.head.Frame().Name; name != "witness" {
		t.Errorf("%s is showing", name)
	}
	u.ws.Undo()
	u.awaitVerdict(file, "passing")
}

func (u *user) awaitTick(tick int64) {
	u.t.Helper()
	u.await(fmt.Sprint("tick ", tick), func() bool { return u.head.Frame() != nil && u.head.Position().Tick == tick })
}

// chooseInMenu works the open pop-up menu, and any submenu of it that is open, with the mouse.
func (u *user) chooseInMenu(label string) {
	u.t.Helper()
	var last fyne.CanvasObject
	var found fyne.CanvasObject
	for _, o := range u.front() {
		if _, ok := o.(fyne.Tappable); ok {
			last = o
		}
		if text, ok := o.(*canvas.Text); ok && text.Text == label {
			found = last
		}
	}
	if found == nil {
		u.t.Fatalf("the menu has no %q", label)
	}
	found.(desktop.Hoverable).MouseIn(&desktop.MouseEvent{})
	found.(fyne.Tappable).Tapped(&fyne.PointEvent{})
}
