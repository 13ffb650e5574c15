package comparing

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"hebt/editor/kit"
	"hebt/editor/paneltest"
	"hebt/editor/playhead"
	"hebt/editor/task"
	"hebt/editor/workspace"
	"hebt/model"
	"hebt/preview"
	"hebt/preview/history"
)

// rig is the panel over a source that has played the disguise scenario.
type rig struct {
	*paneltest.Bench[*Panel]
	paneltest.Source
	posted chan func()
	hidden bool
}

func (r *rig) settle() {
	for r.Panel.Busy() {
		(<-r.posted)()
	}
}

func newRig(t *testing.T, agent int) *rig {
	r := &rig{posted: make(chan func(), 100)}
	r.Bench = paneltest.Show(t, 1400, 170, func(ws *workspace.Workspace, layer *kit.Layer) *Panel {
		return New(ws, layer, &r.Head, task.NewRunner(nil, func(f func()) { r.posted <- f }), func() bool { return !r.hidden }, r.GoTo)
	})
	r.WantWords("Play (F5) a scenario")
	for _, s := range r.WS.Project().Scenarios() {
		if strings.Contains(s.Path, "disguise") {
			r.Scenario = s
		}
	}
	sim, err := preview.New(r.WS.Project(), r.Scenario)
	if err != nil {
		t.Fatal(err)
	}
	h := history.New(sim.Tables(), history.Bound)
	for !sim.Done() {
		sim.Step(h.Add)
	}
	r.Head.Move(r, playhead.Position{History: h, Agent: agent, Event: playhead.WholeTick, Length: sim.Length()})
	return r
}

func TestShowsWhatTheWitnessWouldHaveDone(t *testing.T) {
	r := newRig(t, 0)
	r.settle()
	r.WantWords("victim does the same in both runs, but witness does not, from tick 6.", "Show witness")
	r.Click("compare:action")
	r.settle()
	r.WantWords("The runs part at tick 6: RangeAttack is halted", "with disguise", "they part", "Share of time with without")
	r.Click("compare:action")
	r.WantWords("At tick 6 without disguise, witness would be running RangeAttack.")
	r.Click("tick:0")
	r.WantWords("witness would be running StopMoving then FaceEnemy either way.")
	r.Click("tick:2")
	r.WantWords("At tick 2, witness would be running RangeAttack either way.")
}

func TestAnotherTreeIsChosenFromTheMenu(t *testing.T) {
	r := newRig(t, 1)
	r.settle()
	r.Click("compare:choose")
	r.Press(fyne.KeyDown, fyne.KeyDown, fyne.KeyRight, fyne.KeyReturn)
	r.settle()
	r.WantWords("coward for disguise", "with coward", "Share of time disguise coward")
	if top := r.Canvas.Overlays().Top(); top != nil {
		t.Errorf("the menu is still open: %v", test.LaidOutObjects(top))
	}
}

func TestFollowsTheRunOnlyWhileOnShow(t *testing.T) {
	r := newRig(t, 1)
	r.settle()
	calm := *r.Scenario
	calm.Timeline = nil
	r.Scenario, r.hidden = &calm, true
	if r.GoTo(3); r.Panel.Busy() {
		t.Error("it compares while hidden")
	}
	r.hidden = false
	r.Panel.Refresh()
	r.settle()
	r.WantWords("Up to tick 29, every agent does the same with disguise as without disguise.")
}

func TestFollowsAnEdit(t *testing.T) {
	r := newRig(t, 1)
	r.settle()
	r.WS.Edit("Send nothing", func(p *model.Project) *model.Project {
		idle := *p.Tree("disguise")
		idle.Root = &model.Node{ID: "idle", Type: "succeed"}
		return p.With(&idle)
	})
	r.settle()
	r.WantWords("every agent does the same")
}

func TestTwoPresetsAreChosenFromTheMenu(t *testing.T) {
	r := newRig(t, 1)
	r.WS.Edit("Add presets", func(p *model.Project) *model.Project {
		return p.ChangeSettings(func(s *model.Settings) {
			s.Presets = []model.Preset{{Name: "fooled", Stack: []string{"guard", "disguise"}}, {Name: "plain", Stack: []string{"guard"}}}
		})
	})
	r.Click("compare:choose")
	r.Press(fyne.KeyDown, fyne.KeyDown, fyne.KeyDown, fyne.KeyRight, fyne.KeyRight, fyne.KeyReturn)
	r.settle()
	r.WantWords("fooled and plain", "The runs part at tick 6")
	r.Click("tick:7")
	r.WantWords("witness would be running FollowPath(walk) with preset fooled, and be running RangeAttack with preset plain.")
}

func TestCancelHoldsUntilAskedAgain(t *testing.T) {
	r := newRig(t, 1)
	r.WantWords("Playing both runs…")
	r.Click("compare:action")
	if r.GoTo(3); r.Panel.Busy() {
		t.Error("it started again unasked")
	}
	r.WantWords("The comparison was cancelled.")
	r.Click("compare:action")
	r.settle()
	r.WantWords("The runs part at tick 6")
}

func TestARecordingCannotBeCompared(t *testing.T) {
	r := newRig(t, 1)
	r.Scenario = nil
	r.GoTo(1)
	r.WantWords("A recording cannot be compared")
	if r.Panel.Busy() || r.Has("tick:1") || r.Panel.Usual() != "" {
		t.Error("it goes on comparing")
	}
}
