package breakpoints

import (
	"fmt"
	"testing"

	"hebt/editor/inspector"
	"hebt/editor/paneltest"
	"hebt/engine"
	"hebt/model"
	"hebt/preview"
)

func TestARunPausesWhereTheDesignerAsked(t *testing.T) {
	b := paneltest.Show(t, 300, 800, inspector.New)
	set := New(b.Panel.Update)
	b.Panel.More = set.Properties
	want := func(stops string) {
		t.Helper()
		sim, err := preview.New(b.WS.Project(), b.WS.Project().Document("disguise.scenario.yaml").(*model.Scenario))
		if err != nil {
			t.Fatal(err)
		}
		got := ""
		for !sim.Done() && sim.Ticks() < 20 {
			sim.Step(func(f *engine.Frame) {
				if _, why, stop := set.StopsAt(sim.Tables(), f); stop && f.Name == "witness" {
					got += fmt.Sprintf("%d: %s. ", f.Tick, why)
				}
			})
		}
		if got != stops {
			t.Errorf("it pauses at %q, want %q", got, stops)
		}
	}
	run := func(id string) { set.Commands(b.WS, []string{"PATROL"}).ByID(id).Try() }

	b.WS.Select(b.Nodes("RangeAttack")[0].ID)
	b.Click("field:breakpoint")
	b.Click("field:breakpoint.halt")
	b.Click("field:breakpoint.start")
	want("6: RangeAttack was halted in guard. ")
	run("breakpoint.switch")
	run("breakpoint.hint.PATROL")
	want("6: PATROL became positive in guard. 19: PATROL became neutral in guard. ")
	run("breakpoint.clear")
	want("")
}
