package timeline

import (
	"strings"
	"testing"

	"hebt/editor/paneltest"
	"hebt/editor/playhead"
	"hebt/preview"
	"hebt/preview/history"
)

// playBattle shows the last tick of one of the army's agents.
func (r *rig) playBattle(agent int) *rig {
	const file = "battle.scenario.yaml"
	r.Load("army", file)
	p := r.WS.Project()
	sim, err := preview.New(p, p.ScenarioIn(file))
	if err != nil {
		r.t.Fatal(err)
	}
	h := history.New(sim.Tables(), history.Bound)
	for !sim.Done() {
		sim.Step(h.Add)
	}
	r.Head.Move(r, playhead.Position{History: h, Agent: agent, Tick: h.Latest(), Event: playhead.WholeTick, Length: sim.Length()})
	return r
}

func TestAnActionThatInterruptsAnotherFollowsIt(t *testing.T) {
	const medic = 3
	r := newRig(t).playBattle(medic)
	r.WantWords("Tick 20: Heal was halted (its Reactive selector chose again).")
	if words := paneltest.Words(r.Panel); strings.Contains(words, "Alongside") {
		t.Errorf("two actions seem to run at once: %s", words)
	}
	r.wantSpot("bar:Heal@18", Spot{Agent: "medic", Tick: 18, From: 18, To: 19, Action: "Heal", Call: "Heal"})
	r.point("bar:Retreat@20")
}

func TestACommanderHasARowForEachHintThatItSends(t *testing.T) {
	r := newRig(t).playBattle(0)
	r.WantWords("RETREAT to all", "ATTACK to archer", "HOLD to medic", "HEAL to medic")
	// The commander does not take the hint, so the spot offers no expectation that it does.
	r.wantSpot("bar:▲ positive@10", Spot{Agent: "general", Tick: 19, From: 10, To: 29, State: "positive"})
}
