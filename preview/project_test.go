package preview_test

import (
	"testing"

	"hebt/engine"
	"hebt/model"
	"hebt/preview"
	"hebt/serialize"
)

func open(t *testing.T, path string) (*model.Project, *model.Scenario) {
	t.Helper()
	store, err := serialize.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	return scenarioIn(t, store.Saved(), store.FileOf(path))
}

// project reads files given without their version line. Its scenario is in "s.scenario.yaml".
func project(t *testing.T, files map[string]string) (*model.Project, *model.Scenario) {
	t.Helper()
	var documents []model.Document
	for name, text := range files {
		documents = append(documents, serialize.Decode(name, []byte("hebt: 1\n"+text)))
	}
	return scenarioIn(t, model.NewProject("project", documents...), "s.scenario.yaml")
}

func scenarioIn(t *testing.T, p *model.Project, file string) (*model.Project, *model.Scenario) {
	t.Helper()
	for _, broken := range p.BrokenFiles() {
		t.Fatal(broken.Problems)
	}
	s, _ := p.Document(file).(*model.Scenario)
	return p, s
}

func start(t *testing.T, p *model.Project, s *model.Scenario) *preview.Sim {
	t.Helper()
	sim, err := preview.New(p, s)
	if err != nil {
		t.Fatal(err)
	}
	return sim
}

// frames runs a simulation for some ticks, or to its end if that comes first.
func frames(sim *preview.Sim, ticks int64) (all []*engine.Frame) {
	for !sim.Done() && sim.Ticks() < ticks {
		sim.Step(func(f *engine.Frame) { all = append(all, f.Clone()) })
	}
	return all
}
