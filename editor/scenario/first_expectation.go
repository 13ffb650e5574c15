package scenario

import (
	"slices"

	"hebt/engine"
	"hebt/model"
	"hebt/preview"
)

// mostFrames bounds the run that a new expectation is taken from, since the designer waits for it.
const mostFrames = 500

// firstExpectation is what a new expectation starts as: that one agent runs an action, and if it can be, one that
// it does run. The action may be given.
func firstExpectation(p *model.Project, s *model.Scenario, action string) model.Expectation {
	e := model.Expectation{Runs: action}
	if sim, err := preview.New(p, s); err == nil {
		for frames := 0; e.Agent == "" && frames < mostFrames && !sim.Done(); frames += max(len(s.Agents), 1) {
			sim.Step(func(f *engine.Frame) {
				for _, event := range f.Events {
					if e.Agent != "" || event.Kind != engine.EventAction {
						continue
					}
					if ran := preview.NodeOf(sim.Tables(), event).Type; action == "" || action == ran {
						e.Agent, e.Runs = f.Name, ran
					}
				}
			})
		}
	}
	// A commander has no actions of its own.
	if i := slices.IndexFunc(s.Agents, func(a model.Agent) bool { return len(a.Commands) == 0 }); e.Agent == "" && i >= 0 {
		e.Agent = s.Agents[i].Name
	}
	return e
}
