package timeline

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"hebt/editor/kit"
	"hebt/editor/paneltest"
	"hebt/editor/playhead"
	"hebt/editor/workspace"
	"hebt/engine"
	"hebt/model"
	"hebt/nodelib"
	"hebt/preview"
	"hebt/preview/history"
)

const witness = 1

// rig is a timeline over a source that has played the disguise scenario.
type rig struct {
	*paneltest.Bench[*View]
	t testing.TB
	paneltest.Source
}

func newRig(t testing.TB) *rig {
	r := &rig{t: t}
	r.Bench = paneltest.Show(t, 900, 260, func(_ *workspace.Workspace, layer *kit.Layer) *View { return New(&r.Head, layer) })
	return r
}

// play runs some ticks of the scenario, made as long as length.
func (r *rig) play(ticks, length int64, bound int) *rig {
	var s model.Scenario
	for _, each := range r.WS.Project().Scenarios() {
		if strings.Contains(each.Path, "disguise") {
			s = *each
		}
	}
	s.Ticks = nodelib.Number(float64(length))
	sim, err := preview.New(r.WS.Project(), &s)
	if err != nil {
		r.t.Fatal(err)
	}
	h := history.New(sim.Tables(), bound)
	for range ticks {
		sim.Step(h.Add)
	}
	r.Head.Move(r, playhead.Position{History: h, Agent: witness, Tick: ticks - 1, Event: playhead.WholeTick, Length: length})
	return r
}

func (r *rig) point(target string) fyne.PointEvent {
	r.t.Helper()
	at, ok := r.Panel.Targets()[target]
	if !ok {
		r.t.Fatalf("no %q among %v", target, r.Panel.Targets())
	}
	return fyne.PointEvent{Position: at, AbsolutePosition: at}
}

func (r *rig) drag(from, to string, held fyne.KeyModifier) {
	r.t.Helper()
	paneltest.At[desktop.Mouseable](r.Bench, from).MouseDown(&desktop.MouseEvent{PointEvent: r.point(from), Modifier: held})
	dragged := paneltest.At[fyne.Draggable](r.Bench, from)
	dragged.Dragged(&fyne.DragEvent{PointEvent: r.point(to)})
	dragged.DragEnd()
}

func (r *rig) wheel(target string, by float32) {
	r.t.Helper()
	paneltest.At[fyne.Scrollable](r.Bench, target).Scrolled(&fyne.ScrollEvent{PointEvent: r.point(target), Scrolled: fyne.NewDelta(0, by)})
}

func (r *rig) wantSpot(target string, want Spot) {
	r.t.Helper()
	var got Spot
	r.Panel.OnMenu = func(spot Spot, _ fyne.Position) { got = spot }
	at := r.point(target)
	paneltest.At[fyne.SecondaryTappable](r.Bench, target).TappedSecondary(&at)
	if got != want {
		r.t.Errorf("%s is %+v, not %+v", target, got, want)
	}
}

func (r *rig) wantTick(want int64) {
	r.t.Helper()
	if got := r.Head.Position().Tick; got != want {
		r.t.Errorf("the playhead is at %d, not %d", got, want)
	}
}

func TestClickAndDragGoToATick(t *testing.T) {
	r := newRig(t).play(30, 30, history.Bound)
	r.Click("tick:6")
	r.wantTick(6)
	r.WantWords("Tick 6: RangeAttack was halted (hints changed).", "hint PATROL", "FollowPath(walk)")
	r.drag("tick:20", "tick:0", 0)
	r.wantTick(0)
	if words := paneltest.Words(r.Panel); strings.Contains(words, "halted") || !r.Has("tick:29") {
		t.Errorf("at tick 0 it tells of the future, or the scenario does not fit: %s", words)
	}
}

func TestRightClickSaysWhatIsThere(t *testing.T) {
	r := newRig(t).play(30, 30, history.Bound)
	r.wantSpot("bar:RangeAttack@1", Spot{Agent: "witness", Tick: 2, From: 1, To: 3, Action: "RangeAttack", Call: "RangeAttack"})
	r.drag("tick:17", "tick:6", fyne.KeyModifierShift)
	r.wantTick(29)
	r.wantSpot("tick:8", Spot{Agent: "witness", Tick: 8, From: 6, To: 17})
	r.wantSpot("tick:20", Spot{Agent: "witness", Tick: 20, From: 20, To: 20})
	r.Click("tick:1")
	r.wantSpot("bar:▲ positive@6", Spot{Agent: "witness", Tick: 12, From: 6, To: 18, Hint: "PATROL", State: "positive"})
}

func TestConditionsKeepTheirRowsAfterARestart(t *testing.T) {
	r := newRig(t).play(30, 30, history.Bound)
	r.WantWords("Alive", "UnderAttack", "true", "false")
	r.play(1, 30, history.Bound)
	r.WantWords("hint PATROL", "Alive", "UnderAttack")
	test.MoveMouse(r.Canvas, r.point("bar:true@0").Position)
	if tip := r.Layer.Tooltip(); !strings.HasSuffix(tip, " was true at tick 0") {
		t.Errorf("the tooltip is %q", tip)
	}
}

func TestTheActionsStayWhileTheRowsScroll(t *testing.T) {
	r := newRig(t).play(30, 30, history.Bound)
	r.Panel.Resize(fyne.NewSize(900, 120))
	r.wheel("bar:▲ positive@6", -500)
	if !r.Has("bar:RangeAttack@1") || r.Has("bar:▲ positive@6") {
		t.Errorf("in view: %v", r.Panel.Targets())
	}
	r.WantWords("tick 0 5 10")
}

func TestALongRunIsChartedOnlyNearTheView(t *testing.T) {
	r := newRig(t).play(3000, 3000, history.Bound)
	if c := r.Panel.chart; !r.Has("tick:2999") || r.Has("tick:2900") || c.next-c.start > 3*reach {
		t.Errorf("ticks %d to %d are charted, and the view has %v", c.start, c.next, r.Panel.Targets())
	}
	for range 10 {
		r.wheel("tick:2990", -10)
	}
	r.Click("tick:2900")
	r.wantTick(2900)
	test.TapCanvas(r.Canvas, fyne.NewPos(r.Panel.plot.scale.left, r.Panel.plot.Size().Height-2))
	r.wantTick(0)
	r.point("bar:RangeAttack@1")
	r.GoTo(2000)
	r.ShowAgent(0)
	r.WantWords("Tick 6: victim ended with success.")
}

func TestSaysThatTheOldestTicksHaveGone(t *testing.T) {
	r := newRig(t).play(3000, 3000, 1)
	r.GoTo(r.Head.Position().History.Oldest())
	r.WantWords("are not kept.", "first tick kept")
}

func TestTicksThatWereNeverWatchedAreNotCalledLost(t *testing.T) {
	r, h := newRig(t), history.New(nil, history.Bound)
	h.Add(&engine.Frame{Tick: 400, Status: engine.Running})
	r.Head.Move(r, playhead.Position{History: h, Tick: 400})
	if got := r.Panel.footer.Text.Text; got != "Watched from tick 400." {
		t.Errorf("the footer says %q", got)
	}
}

func TestFramesThatMakeNoSenseAreDrawn(t *testing.T) {
	r, h := newRig(t), history.New(nil, history.Bound)
	h.Add(&engine.Frame{Tick: 4, Status: engine.Running, Levels: []engine.LevelFrame{{Hints: []engine.Hint{{}}}}, Events: []engine.Event{
		{Kind: engine.EventActionHalt, Table: 9, Node: 9, By: -5}, {Kind: engine.EventCondition, Node: -3, At: 99, Count: 2}}})
	r.Head.Move(r, playhead.Position{History: h, Tick: 4})
	r.WantWords("was halted")
}

func TestInitials(t *testing.T) {
	for name, want := range map[string]string{"RangeAttack": "RA", "take_cover": "TC", "Reload": "Re", "É": "É", "": ""} {
		if got := initials(name); got != want {
			t.Errorf("%q gives %q, not %q", name, got, want)
		}
	}
}

func BenchmarkJumpInTenThousandTicks(b *testing.B) {
	r := newRig(b).play(10000, 10000, history.Bound)
	for tick := int64(0); b.Loop(); tick += 3331 {
		r.GoTo(tick % 10000)
	}
}

func TestAHaltedActionEndsWithTheLastTickThatItRan(t *testing.T) {
	r := newRig(t).play(30, 30, history.Bound)
	var got Spot
	r.Panel.OnMenu = func(spot Spot, _ fyne.Position) { got = spot }
	at := r.point("bar:RangeAttack@5")
	r.Panel.plot.TappedSecondary(&at)
	if got.Action != "RangeAttack" || got.To != 5 {
		t.Errorf("RangeAttack was halted as tick 6 began, and its bar is %+v", got)
	}
}

func TestANarrowTimelineShowsSomeSeconds(t *testing.T) {
	r := newRig(t).play(60, 60, history.Bound)
	r.Panel.Resize(fyne.NewSize(520, 260))
	if !r.Has("tick:0") || !r.Has("tick:30") {
		t.Errorf("%v ticks are in view", r.Panel.plot.scale.ticks())
	}
	if width := tickWidth(1.0 / 20); width > narrowFit {
		t.Errorf("a tick of a game at 20 a second is %v wide", width)
	}
}
