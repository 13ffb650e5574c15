package play

import (
	"context"
	"fmt"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"hebt/editor/workspace"
	"hebt/model"
)

const (
	sentry = `tree: sentry
root:
  type: loop
  children:
    - type: selector
      children:
        - {type: NextWaypoint, branch: WALK}
        - {type: FindCover, branch: HIDE}
`
	timid = `tree: timid
over: sentry
root:
  type: parallel
  children:
    - {type: hold_hint, with: {name: HIDE}, condition: {type: LowHealth}}
`
)

func sentryRig(t *testing.T) *rig {
	r := newRig(t, "sentry.tree.yaml", sentry, "timid.tree.yaml", timid)
	r.ws.Open("timid.tree.yaml")
	return r
}

func TestAToggleHintsTheTreeAndBack(t *testing.T) {
	r := sentryRig(t)
	r.reads(r.Timeline(), "Press Play (F5) to watch sentry + timid run")
	width := r.Transport().MinSize().Width
	r.click("play")
	r.ws.Open("sentry.tree.yaml")
	r.time.beat(5)
	r.is("playing 5 sentry timid")
	r.marked("sentry", "WALK", workspace.Mark{Activity: workspace.Running})
	r.marked("timid", "LowHealth", workspace.Mark{Activity: workspace.Failed})

	r.click("toggle:LowHealth")
	r.lastDid("NextWaypoint:running")
	r.time.beat(1)
	r.lastDid("NextWaypoint:halted", "FindCover:running")
	r.marked("sentry", "HIDE", workspace.Mark{Activity: workspace.Running, Rank: 1, Hint: "positive"})
	r.marked("sentry", "WALK", workspace.Mark{Activity: workspace.Halted, Rank: 2})
	r.marked("timid", "hold_hint", workspace.Mark{Activity: workspace.Running, Hint: "positive"})
	if state, from := r.ws.Run().Hint("sentry", "HIDE"); state != "positive" || from != "timid" {
		t.Errorf("HIDE is %q from %q", state, from)
	}
	r.time.beat(3)
	r.marked("sentry", "WALK", workspace.Mark{Activity: workspace.Halted, Fade: 0.5, Rank: 2})
	r.time.beat(5)
	r.marked("sentry", "WALK", workspace.Mark{Rank: 2})
	r.reads(r.Timeline(), "hint HIDE|▲ positive", "LowHealth|false|true", "FindCover", "Tick 6: NextWaypoint was halted (hints changed).")
	r.reads(r.Transport(), "Free play", "sentry + timid", "tick 14 · 1.4 s")

	r.click("toggle:LowHealth")
	r.time.beat(1)
	r.lastDid("FindCover:halted", "NextWaypoint:running")
	r.marked("sentry", "WALK", workspace.Mark{Activity: workspace.Running})
	if got := r.Transport().MinSize().Width; got != width {
		t.Errorf("the transport went from %v to %v wide", width, got)
	}
}

func TestPauseStepRestartAndStop(t *testing.T) {
	r := sentryRig(t)
	changes := 0
	r.OnStateChanged = func() { changes++ }
	r.click("play")
	r.time.beat(3)
	if tickers := running(r.time.tickers); len(tickers) != 1 || tickers[0].period != time.Second/10 || changes != 2 {
		t.Fatalf("the tickers are %v, after %d changes of state", tickers, changes)
	}
	r.click("play", "toggle:LowHealth", "step")
	if len(running(r.time.tickers)) != 0 {
		t.Error("a ticker runs while paused")
	}
	r.is("paused 4 sentry timid")
	r.conditions.switches[0].TypedKey(&fyne.KeyEvent{Name: fyne.KeyF6})
	r.is("paused 5 sentry timid")

	r.click("restart")
	r.is("paused 0 sentry timid")
	if got := r.Status().Actions; !slices.Equal(got, []string{"FindCover:running"}) || !r.isOn("LowHealth") {
		t.Errorf("the switch did not survive: %q", got)
	}
	r.click("stop")
	r.is("paused -1")
	if r.ws.Run() != nil || r.Commands().ByID(stopID).CanRun() || !r.isOn("LowHealth") {
		t.Error("Stop left a run, or lost the switch")
	}
}

func TestSwitchesWorkBeforePlayAndFollowStandIns(t *testing.T) {
	r := newRig(t)
	if r.Commands().ByID(playID).CanRun() {
		t.Error("Play is enabled with no tree")
	}
	r.ws.Open("disguise.tree.yaml")
	if !r.isOn("Alive") || r.isOn("HasEnemy") {
		t.Error("the switches do not start as the library says")
	}
	r.click("toggle:HasEnemy", "toggle:LowAmmo", "play")
	for i := 0; i < 200 && r.isOn("LowAmmo"); i++ {
		r.time.beat(1)
	}
	r.lastDid("Reload:success")
	r.reads(r.Blackboard(), "is empty")
	r.click("toggle:flag PLAYER_DISGUISED")
	r.time.beat(1)
	r.reads(r.Blackboard(), "PLAYER_DISGUISED", "true")
	r.reads(r.Timeline(), "hint PATROL")
}

func TestWhatIsPlayedFollowsTheTabs(t *testing.T) {
	r := newRig(t)
	r.ws.Open("coward.tree.yaml")
	r.click("play")
	r.ws.Open("take_cover.tree.yaml")
	r.time.beat(2)
	r.marked("take_cover", "StopMoving", workspace.Mark{Activity: workspace.Running})
	r.click("restart")
	r.is("playing 0 guard coward")

	r.ws.Open("kamikaze.tree.yaml")
	r.reads(r.Transport(), "guard + coward")
	r.click("play")
	r.is("playing 0 guard kamikaze")

	r.ws.Open("guard.tree.yaml")
	r.click("stop", "step")
	r.is("paused 0 guard kamikaze")
	r.pick("stack", "guard + disguise")
	r.is("paused 0 guard disguise")
	r.click("stop", "play")
	r.is("playing 0 guard disguise")

	r.ws.Load(r.ws.Saved())
	r.is("paused -1")
	if len(running(r.time.tickers)) != 0 {
		t.Error("a ticker outlived its project")
	}
}

func TestAScenarioPlaysToItsEnd(t *testing.T) {
	r := newRig(t)
	r.UseScenario("disguise.scenario.yaml")
	if r.ws.View().File != "guard.tree.yaml" {
		t.Errorf("%q is showing, want the base tree", r.ws.View().File)
	}
	r.time.beat(10)
	r.reads(r.Timeline(), "Tick 6: victim ended with success.")
	r.pick("stack", "Watch witness")
	r.reads(r.Timeline(), "hint PATROL", "FollowPath(walk)")
	r.time.beat(40)
	r.is("paused 29 guard disguise")
	r.reads(r.Timeline(), "The scenario is over.")
	r.click("play")
	r.is("playing 0 guard disguise")
	r.pick("subject", "kamikaze")
	r.is("playing 0 guard kamikaze")
	r.pick("subject", "Free play")
	r.is("playing 0 guard")
}

func TestAnAgentThatEndsSaysSo(t *testing.T) {
	r := newRig(t)
	r.ws.Open("guard.tree.yaml")
	r.click("play", "toggle:Alive")
	r.time.beat(5)
	r.is("paused 1 guard")
	r.reads(r.Timeline(), "Tick 1: guard ended with success.")
	if r.Commands().ByID(stepID).CanRun() {
		t.Error("Step is enabled after the end")
	}
	r.ws.Open("coward.tree.yaml")
	r.click("play")
	r.is("playing 0 guard coward")
	r.reads(r.Timeline(), "Tick 0: tree guard ended with success. The rest of the stack runs on.")
}

func TestACommanderShowsTheMemberOfTheOpenTree(t *testing.T) {
	r := newRig(t, "sentry.tree.yaml", sentry,
		"boss.tree.yaml", "tree: boss\nover: [guard, sentry]\nroot: {type: hold_hint, with: {name: HIDE, to: sentry}}")
	r.ws.Open("boss.tree.yaml")
	r.click("play")
	r.is("playing 0 boss")
	r.ws.Open("sentry.tree.yaml")
	r.is("playing 0 sentry")
	r.lastDid("FindCover:running")
}

func TestAnEditReplaysToTheSameTick(t *testing.T) {
	r := sentryRig(t)
	r.click("play")
	r.time.beat(3)
	r.click("toggle:LowHealth")
	r.time.beat(3)

	r.edit("sentry", "HIDE", func(n *model.Node) { n.Offset = &model.Point{X: 40} })
	r.edit("guard", "COVER", func(n *model.Node) { n.Label = "Not played" })
	if len(r.time.jobs) != 0 {
		t.Fatal("an edit that changes no run was replayed")
	}

	r.edit("sentry", "HIDE", func(n *model.Node) { n.Type = "Reload" })
	r.edit("sentry", "HIDE", func(n *model.Node) { n.Type = "StopMoving" })
	r.time.beat(1)
	r.reads(r.Timeline(), "Playing again up to tick 6")
	if jobs := running(r.time.jobs); len(jobs) != 1 {
		t.Fatalf("%d replays are under way, want the last alone", len(jobs))
	}
	r.click("toggle:LowHealth")
	r.time.finishJobs()
	r.is("playing 6 sentry timid")
	r.lastDid("NextWaypoint:halted", "StopMoving:running", "StopMoving:running", "StopMoving:running")
	r.time.beat(1)
	r.lastDid("StopMoving:halted", "NextWaypoint:running")

	r.ws.Undo()
	r.click("stop")
	r.time.finishJobs()
	r.is("paused -1")
}

func TestErrorsHoldTheRunAndLeadToTheirNodes(t *testing.T) {
	r := sentryRig(t)
	r.click("play")
	r.time.beat(4)
	r.edit("sentry", "HIDE", func(n *model.Node) { n.Type = "Vanish" })
	r.time.finishJobs()
	r.reads(r.Timeline(), "The run waits at tick 4", "Vanish")
	if r.ws.Run() != nil || len(running(r.time.tickers)) != 0 {
		t.Error("a tree with errors runs on")
	}
	r.clickText(r.timeline.list, "sentry")
	if got := r.ws.Selected().Node; got == nil || got.Type != "Vanish" {
		t.Errorf("the error led to %+v", got)
	}
	wanted := false
	r.OnWantProblems = func() { wanted = true }
	if r.clickText(r.Timeline(), "Show all problems"); !wanted {
		t.Error("the button does not ask for the problems")
	}
	r.ws.Undo()
	r.time.finishJobs()
	r.is("playing 4 sentry timid")

	r.ws.Edit("Delete", func(p *model.Project) *model.Project { return p.Without("timid.tree.yaml") })
	r.is("paused -1")
}

func TestShortTicksComeSeveralAtATime(t *testing.T) {
	for dt, want := range map[float64]string{0.1: "100ms 1", 0.005: "20ms 4", 0: "15.625ms 1", 1e12: "1h0m0s 1"} {
		if got := fmt.Sprint(beat(dt)); got != want {
			t.Errorf("a dt of %v gives %s, want %s", dt, got, want)
		}
	}
}

func TestTheRealClockCallsBack(t *testing.T) {
	test.NewTempApp(t)
	ctx, stop := context.WithCancel(context.Background())
	calls := make(chan string, 3)
	realClock{func(call func()) { call() }}.Aside(ctx, func() { calls <- "work" }, func() { calls <- "done" })
	got := []string{<-calls, <-calls}
	realClock{func(call func()) { call() }}.Every(ctx, time.Millisecond, func(int64) {
		stop()
		calls <- "tick"
	})
	if got = append(got, <-calls); !slices.Equal(got, []string{"work", "done", "tick"}) {
		t.Errorf("got %q", got)
	}
}
