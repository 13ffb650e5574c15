package stackview

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"hebt/diagram"
	"hebt/model"
	"hebt/preview"
	"hebt/preview/history"
)

func (b *bench) playArmy(change func(*model.Scenario)) {
	const file = "tyrant_on_general.scenario.yaml"
	b.Load("army", "general.tree.yaml")
	p := b.WS.Project().ChangeScenario(file, change)
	sim, err := preview.New(p, p.ScenarioIn(file))
	if err != nil {
		b.t.Fatal(err)
	}
	b.history = history.New(sim.Tables(), history.Bound)
	for !sim.Done() {
		sim.Step(b.history.Add)
	}
}

func TestACommanderStandsAboveItsMembers(t *testing.T) {
	b := newBench(t)
	b.playArmy(func(s *model.Scenario) {
		twin := s.Agents[1]
		twin.Name, s.Agents[0].Commands = "twin", []string{"archer", "warrior", "medic", "twin"}
		s.Agents = append(s.Agents, twin)
	})
	b.show(0, 11)
	b.reads("tyrant", "commander general", "archer and 1 alike", "member warrior")
	rows, crossing := b.Panel.picture.rows, 0
	for _, a := range b.Panel.picture.arrows {
		if a.from == nil || len(a.heads) == 0 {
			t.Errorf("%s to %s lacks an end", a.Name, a.to.Tree)
		} else if a.crosses() {
			crossing++
		}
	}
	if len(rows) != 2 || len(rows[1]) != 3 || crossing != 6 {
		t.Fatalf("%d rows and %d arrows between them", len(rows), crossing)
	}
	b.show(2, 11)
	b.reads("commander general", "base level of warrior", "Charge")
}

func TestMembersStandAsTheViewHasRoom(t *testing.T) {
	b := newBench(t)
	b.playArmy(func(s *model.Scenario) { s.Agents[0].Stack = []string{"general"} })
	b.show(0, 5)
	for _, size := range []fyne.Size{{Width: 795, Height: 395}, {Width: 460, Height: 720}, {Width: 1500, Height: 400}} {
		b.Panel.Resize(size)
		if zoom := b.Panel.Zoom(); zoom < 0.61 {
			t.Errorf("in %v it fits at %v", size, zoom)
		}
		var taken []diagram.Rect
		for _, l := range b.Panel.picture.levels {
			band := l.bounds()
			if band.Min.Y = l.top; slices.ContainsFunc(taken, band.Overlaps) {
				t.Errorf("in %v, %s lies on another tree", size, l.Tree)
			}
			taken = append(taken, band)
		}
	}
}

func TestASmallNodeStillReadsItsCondition(t *testing.T) {
	b := newBench(t)
	b.playArmy(func(*model.Scenario) {})
	b.show(0, 5)
	b.Panel.ZoomTo(0.5)
	b.reads("If LowHealth")
}
