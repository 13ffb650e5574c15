package scenario

import (
	"slices"
	"testing"

	"hebt/model"
)

func TestACommanderTakesItsMembers(t *testing.T) {
	const file = "battle.scenario.yaml"
	b := open(t)
	b.Load("army", file)
	b.WS.Edit("Disband", func(p *model.Project) *model.Project {
		return p.ChangeScenario(file, func(s *model.Scenario) { s.Agents[0].Commands = nil })
	})
	b.Click("item:agents.0")
	if offered := b.offers("stack.0"); !slices.Contains(offered, "tyrant") {
		t.Errorf("an agent with no members yet is offered %v", offered)
	}
	b.set("commands.0", "archer")
	b.Click("item:agents.1")
	if offered := b.offers("commands.0"); !slices.Equal(offered, []string{"warrior", "medic"}) {
		t.Errorf("a member may command %v", offered)
	}
	b.Click("item:agents.0")
	b.Click("action:command-all")
	b.holds("commands: [archer, warrior, medic]")
}
