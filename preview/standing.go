package preview

import (
	"slices"

	"hebt/engine"
	"hebt/model"
	"hebt/nodelib"
)

// Standing is how the game's side of one agent stands at one moment: all that a scenario can set.
type Standing struct {
	Blackboard map[string]engine.Value
	// Hints are those that the game gives.
	Hints map[string]engine.HintState

	project    *model.Project
	conditions answers[bool]
	actions    answers[*standIn]
}

// StandingIn returns what a frame tells, which is no conditions and no stand-ins. The frame may be nil.
func StandingIn(p *model.Project, f *engine.Frame) *Standing {
	s := &Standing{map[string]engine.Value{}, map[string]engine.HintState{}, p, answers[bool]{}, answers[*standIn]{}}
	if f == nil {
		return s
	}
	for _, e := range f.Blackboard {
		s.Blackboard[e.Key] = e.Value
	}
	for _, h := range f.Outside {
		if h.Source == engine.FromGame {
			s.Hints[h.Name] = h.State
		}
	}
	return s
}

// Standing returns that of the scenario's agent of that index after a tick that has run, given its frame.
func (s *Sim) Standing(agent int, tick int64, f *engine.Frame) *Standing {
	standing := StandingIn(s.project, f)
	if agent < 0 || agent >= len(s.actors) {
		return standing
	}
	standing.readArena(s.film.At(tick), agent)
	for _, l := range s.actors[agent].lessons {
		if l.tick > tick {
			break
		}
		standing.conditions.set(l.conditions...)
		standing.actions.set(l.actions...)
	}
	return standing
}

// AtStart returns the standing of the scenario's agent of that index as tick 0 begins. It compiles nothing,
// and so works on trees that cannot run yet.
func AtStart(p *model.Project, s *model.Scenario, agent int) *Standing {
	sc, _ := readScript(p, s) // What could be read still counts.
	standing := StandingIn(p, nil)
	standing.apply(&sc.library)
	standing.apply(&sc.start)
	if agent < len(sc.agents) {
		standing.apply(&sc.agents[agent])
		for _, m := range sc.timeline {
			if m.tick == 0 && (m.agent == "" || m.agent == s.Agents[agent].Name) {
				standing.apply(&m.changes)
			}
		}
	}
	return standing
}

// Apply makes changes that the run has yet to reach.
func (s *Standing) Apply(given model.Changes) {
	c := (&reader{project: s.project}).changes(nil, given)
	s.apply(&c)
}

func (s *Standing) apply(c *changes) {
	s.conditions.set(c.conditions...)
	s.actions.set(c.actions...)
	for _, e := range c.blackboard {
		if s.Blackboard[e.Key] = e.Value; e.Value.IsZero() {
			delete(s.Blackboard, e.Key)
		}
	}
	for _, h := range c.hints {
		s.Hints[h.name] = h.state
	}
}

// IsOn reports how a toggle stands.
func (s *Standing) IsOn(t Toggle) bool {
	if t.Flag {
		return s.Blackboard[t.Name].Bool()
	}
	call, _ := readCall(s.project.Catalog().Condition, t.Name) // An unknown call has no answer, and is false.
	holds, _ := s.conditions.get(call)
	return holds
}

// StandIns returns what plays an action, and then what plays each call of it that has a stand-in of its own.
func (s *Standing) StandIns(action string) []model.ActionStandIn {
	list := []model.ActionStandIn{{Call: action, StandIn: &nodelib.StandIn{}}}
	for _, a := range slices.Backward(s.actions[action]) {
		if len(a.call.Args) == 0 {
			list[0].StandIn = a.value.given
		} else {
			list = append(list, model.ActionStandIn{Call: a.call.String(), StandIn: a.value.given})
		}
	}
	return list
}

// CheckChanges says what is wrong with the names and values of conditions, stand-ins and hints' states.
func CheckChanges(p *model.Project, c model.Changes) (problem string) {
	r := &reader{project: p}
	r.changes(nil, c)
	if placed, ok := r.err.(*Error); ok {
		return placed.Message
	}
	return ""
}
