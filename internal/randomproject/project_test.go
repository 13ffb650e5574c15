package randomproject_test

import (
	"testing"

	"hebt/analysis"
	"hebt/engine"
	"hebt/internal/randomproject"
	"hebt/model"
	"hebt/nodelib"
	"hebt/preview"
	"hebt/serialize"
)

func TestProjectsAreValidAndRunEveryBuiltIn(t *testing.T) {
	ran, statuses := map[string]bool{}, map[engine.Status]int{}
	for seed := range uint64(randomproject.Enough) {
		dir := t.TempDir()
		if err := randomproject.Write(dir, seed); err != nil {
			t.Fatal(err)
		}
		store, err := serialize.Open(dir)
		if err != nil {
			t.Fatal(err)
		}
		project := store.Saved()
		for _, problem := range analysis.Check(project) {
			if problem.Severity == model.Error {
				t.Errorf("seed %d: %v", seed, problem)
			}
		}
		scenario, ok := project.Document(randomproject.ScenarioFile).(*model.Scenario)
		if !ok {
			t.Fatalf("seed %d has no scenario", seed)
		}
		sim, err := preview.New(project, scenario)
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		for !sim.Done() {
			sim.Step(func(f *engine.Frame) {
				statuses[f.Status]++
				for _, e := range f.Events {
					ran[preview.NodeOf(sim.Tables(), e).Type] = true
				}
			})
		}
	}
	for _, builtin := range nodelib.Builtins() {
		if !ran[builtin.Name] {
			t.Errorf("no project runs %s", builtin.Name)
		}
	}
	if len(statuses) < 4 || statuses[engine.Running] < 100*randomproject.Enough {
		t.Errorf("agents should mostly run, and end in every way: got %v", statuses)
	}
	t.Log(statuses)
}
