package play

import (
	"reflect"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"hebt/editor/kit"
	"hebt/editor/workspace"
	"hebt/engine"
	"hebt/model"
	"hebt/preview"
	"hebt/serialize"
)

func (r *rig) enter(c cell, text string) {
	c.SetText("")
	test.Type(c.Field, text)
	c.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
}

func (r *rig) answer(button string) {
	r.Helper()
	for _, text := range textsIn(r.window.Canvas().Overlays().Top()) {
		if text.Text == button {
			test.TapCanvas(r.window.Canvas(), kit.Centre(text))
			return
		}
	}
	r.Fatalf("the dialog has no %q", button)
}

func TestASwitchAtAPastTickReplaysAndKeepsLaterOnes(t *testing.T) {
	r := sentryRig(t)
	r.click("play")
	r.time.beat(7)
	r.click("toggle:LowHealth")
	r.time.beat(2)
	r.click("toggle:LowHealth")
	r.time.beat(2)
	r.GoTo(4)
	r.click("back", "toggle:LowHealth")
	r.is("paused 3 sentry timid")
	r.lastDid("NextWaypoint:halted", "FindCover:running")
	for tick, want := range map[int64]bool{2: false, 3: true, 9: true, 10: false} {
		if r.GoTo(tick); r.isOn("LowHealth") != want || r.Status().Tick != tick {
			t.Errorf("at tick %d the switch is not %t", tick, want)
		}
	}
	r.GoTo(5)
	r.Commands().ByID("preview.forget-later").Try()
	r.click("play")
	r.time.beat(8)
	if r.is("playing 13 sentry timid"); !r.isOn("LowHealth") {
		t.Error("a forgotten change was played")
	}
}

func TestSteppingNodeByNode(t *testing.T) {
	r := sentryRig(t)
	r.click("step-node")
	r.reads(r.Timeline(), "1/", "Parallel starts.")
	r.marked("sentry", "WALK", workspace.Mark{})
	r.click("step-node", "step-node")
	r.reads(r.Timeline(), "LowHealth is false.")
	r.click("step")
	r.is("paused 0 sentry timid")
	r.marked("sentry", "WALK", workspace.Mark{Activity: workspace.Running})
	r.click("step-node")
	r.is("paused 1 sentry timid")
}

func TestAFastRunPausesAtABreakpoint(t *testing.T) {
	r := sentryRig(t)
	r.head.StopsAt = func(_ []*engine.Table, f *engine.Frame) (int, string, bool) { return 0, "it is time", f.Tick == 23 }
	r.pick("speed", "100×")
	r.click("play")
	r.time.beat(3)
	r.is("paused 23 sentry timid")
	r.reads(r.Timeline(), "Paused at a breakpoint: it is time.")
	r.click("play")
	r.time.beat(1)
	r.is("playing 39 sentry timid")
}

func TestASliderSetsAComparedNumber(t *testing.T) {
	r := newRig(t, "gate.tree.yaml", `tree: gate
root:
  type: reactive_selector
  children:
    - {type: check, condition: {type: compare, with: {key: fear, op: ">", value: 40}}}
    - {type: wait, with: {seconds: 9}}
`)
	r.ws.Open("gate.tree.yaml")
	r.click("step", "step")
	test.TapCanvas(r.window.Canvas(), r.Targets()["slider:fear"].AddXY(60, 0))
	if got := r.Status(); got.Result != "success" || got.Tick != 1 {
		t.Errorf("got %+v with %v", got, r.standing.Blackboard)
	}
}

func TestASavedScenarioPlaysTheRunThatWasWatched(t *testing.T) {
	r := newRig(t)
	r.ws.Open("guard.tree.yaml")
	r.click("play", "seed")
	test.Type(r.window.Canvas().Focused(), "7")
	r.answer("Use seed")
	r.time.beat(2)
	r.click("toggle:HasEnemy")
	attack := r.standIns.rows[slices.IndexFunc(r.standIns.rows, func(row *standInRow) bool { return row.Call == "RangeAttack" })]
	r.enter(attack.chance, "0.5")
	r.enter(attack.ticks, "many")
	r.enter(r.blackboard.newKey, "mood")
	r.enter(r.blackboard.newValue, "calm")
	r.time.beat(9)
	r.pick("stack", "Push coward")
	r.click("toggle:LowHealth")
	r.time.beat(5)
	r.is("playing 16 guard coward")
	r.enter(r.blackboard.rows["mood"].value, "3")
	r.SetHint("guard", "PATROL", engine.Positive)
	r.pick("stack", "Pop coward")
	r.time.beat(4)
	r.addAgent([]string{"guard", "kamikaze"})
	r.time.beat(4)
	if attack.chance.Text != "0.5" || attack.ticks.Text == "many" || r.standing.Blackboard["mood"] != engine.Number(3) {
		t.Errorf("the chance is %q, the ticks %q and the blackboard %v", attack.chance.Text, attack.ticks.Text, r.standing.Blackboard)
	}
	watched := r.head.Position().History

	r.click("save-scenario")
	test.Type(r.window.Canvas().Focused(), "kept")
	r.answer("Save")
	if r.HasUnsavedInputs() || len(r.ws.Problems()) > 0 {
		t.Errorf("inputs are left, or problems: %v", r.ws.Problems())
	}
	r.is("paused 24 guard kamikaze")
	text, err := serialize.Encode(r.ws.Project().Document("kept.scenario.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	sim, err := preview.New(r.ws.Project(), serialize.Decode("kept.scenario.yaml", text).(*model.Scenario))
	if err != nil {
		t.Fatal(err)
	}
	frames := 0
	for !sim.Done() {
		sim.Step(func(f *engine.Frame) {
			if frames++; !reflect.DeepEqual(f.Clone(), watched.At(f.Agent, f.Tick).Clone()) {
				t.Fatalf("%s differs at tick %d in\n%s", f.Name, f.Tick, text)
			}
		})
	}
	if r.ws.Undo(); frames != 50 || r.ws.Project().Document("kept.scenario.yaml") != nil {
		t.Errorf("there were %d frames, or Undo left the scenario", frames)
	}
}

func TestARemovedKeyIsStillThereAtEarlierTicks(t *testing.T) {
	r := sentryRig(t)
	r.enter(r.blackboard.newKey, "mood")
	r.enter(r.blackboard.newValue, "calm")
	r.click("step", "step")
	test.Tap(r.blackboard.rows["mood"].remove)
	r.reads(r.Blackboard(), "is empty")
	r.click("back")
	r.reads(r.Blackboard(), "after tick 0", "mood", "calm")
}

func TestUpdatingAScenarioKeepsItsExpectations(t *testing.T) {
	const file = "disguise.scenario.yaml"
	r := newRig(t)
	before := r.ws.Project().Document(file).(*model.Scenario)
	r.ShowTick(file, "witness", 9)
	r.is("paused 9 guard disguise")
	r.click("toggle:LowAmmo", "save-scenario")
	r.answer("Update disguise")
	after := r.ws.Project().Document(file).(*model.Scenario)
	if last := after.Timeline[len(after.Timeline)-1]; len(after.Expect) != len(before.Expect) || last.Agent != "witness" || last.Tick.Text != "9" {
		t.Errorf("got %+v", after)
	}
}

func TestARecordingPlaysButTakesNoInputs(t *testing.T) {
	r := newRig(t)
	r.ShowTick("disguise.scenario.yaml", "witness", 9)
	r.Watch(r.head.Position().History, "kept")
	r.pick("stack", "Watch witness")
	r.click("play")
	r.time.beat(40)
	r.is("paused 29 guard disguise")
	if script, _ := r.Script(); script != nil || r.Commands().ByID(saveID).CanRun() {
		t.Error("a recording offers to be played again")
	}
	r.click("back", "stop")
	r.is("paused -1")
}
