package play

import (
	"testing"

	"hebt/engine"
	"hebt/model"
)

func TestTheArenaPlaysItsRunAndTakesOrders(t *testing.T) {
	r := newRig(t, "yard.scenario.yaml", "scenario: yard\nworld: arena\nticks: 20\nagents:\n  - {name: guard1, stack: [guard]}\n")
	r.UseScenario("yard.scenario.yaml")
	r.time.finishJobs()
	if r.Film() == nil {
		t.Fatalf("there is no film: %s", wordsIn(r.Timeline()))
	}
	r.reads(r.Conditions(), "The arena plays")
	r.reads(r.StandIns(), "The arena plays")
	r.time.beat(2)
	r.SetHint("guard", "COVER", engine.Positive)
	r.Give(model.Changes{Player: []string{"hold up"}})
	script, _ := r.Script()
	if last := script.Timeline[len(script.Timeline)-1]; last.Tick.Text != "3" || len(last.Player) != 1 {
		t.Errorf("the order became %+v", last)
	}
}
