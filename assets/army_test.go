package assets_test

import (
	"slices"
	"strings"
	"testing"

	"hebt/assets"
	"hebt/model"
	"hebt/preview"
	"hebt/preview/history"
	"hebt/preview/why"
	"hebt/serialize"
)

func army(t *testing.T) *model.Project {
	dir := t.TempDir()
	files, _ := assets.Example("army")
	if err := serialize.CreateProject(dir, files); err != nil {
		t.Fatal(err)
	}
	store, err := serialize.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	return store.Saved()
}

func TestEveryExampleHasALineAboutIt(t *testing.T) {
	for _, name := range assets.ExampleNames() {
		if assets.ExampleAbout(name) == "" {
			t.Errorf("ExampleAbout says nothing of %s", name)
		}
	}
}

func TestTheArmysScenariosFailWithoutTheirCommanders(t *testing.T) {
	dismiss := func(s *model.Scenario) { s.RemoveAgent(0) }
	depose := func(s *model.Scenario) { s.Agents[0].Stack = []string{"general"} }
	for _, c := range []struct {
		scenario string
		change   func(*model.Scenario)
		failures int
	}{
		{"battle", dismiss, 5}, // The wounded retreat anyway.
		{"tyrant_on_general", dismiss, 8},
		{"tyrant_on_general", depose, 3},
		{"tyrant_alone", dismiss, 3},
		{"tyrant_alone", depose, 3},
	} {
		p, file := army(t), c.scenario+".scenario.yaml"
		if failures, err := preview.Test(p, p.ScenarioIn(file)); err != nil || len(failures) > 0 {
			t.Errorf("%s as it ships: %v, %v", file, failures, err)
		}
		p = p.ChangeScenario(file, c.change)
		if failures, err := preview.Test(p, p.ScenarioIn(file)); err != nil || len(failures) != c.failures {
			t.Errorf("%s without its commander: want %d failures, got %v, %v", file, c.failures, failures, err)
		}
	}
}

func TestWhyNamesTheCommander(t *testing.T) {
	p := army(t)
	sim, err := preview.New(p, p.ScenarioIn("battle.scenario.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	h := history.New(sim.Tables(), history.Bound)
	for !sim.Done() {
		sim.Step(h.Add)
	}
	warrior := h.Agents()[slices.IndexFunc(h.Agents(), func(a history.Agent) bool { return a.Name == "warrior" })]
	if answer := why.Hint(h, warrior.ID, 12, "ATTACK").String(); !strings.Contains(answer, "commander general") || !strings.Contains(answer, "EnemyWeakened") {
		t.Error(answer)
	}
}
