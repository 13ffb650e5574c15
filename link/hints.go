package link

import (
	"fmt"
	"slices"

	"hebt/engine"
)

type agentHint struct {
	agent *engine.Agent
	name  string
}

// givenHint is a debugger's hint that will be taken back. The last giver's state counts.
type givenHint struct {
	before engine.HintState
	givers []giver
}

type giver struct {
	client *client
	state  engine.HintState
}

func (s *Server) giveHint(c *client, agents []*engine.Agent, r *request) error {
	var state engine.HintState
	if r.State != "" && state.UnmarshalText([]byte(r.State)) != nil {
		return fmt.Errorf("a hint cannot be %.40q; use positive, negative or neutral", r.State)
	}
	for _, a := range agents {
		key, before := agentHint{a, r.Name}, a.Hint(engine.FromDebugger, r.Name)
		if err := a.SetHint(engine.FromDebugger, r.Name, state); err != nil {
			return err // What is wrong for one agent is wrong for the first.
		}
		if r.Keep {
			delete(s.hints, key)
			continue
		}
		if s.hints[key] == nil {
			s.hints[key] = &givenHint{before: before}
		}
		h := s.hints[key]
		h.givers = append(h.without(c), giver{c, state})
	}
	return nil
}

func (h *givenHint) without(c *client) []giver {
	return slices.DeleteFunc(h.givers, func(g giver) bool { return g.client == c })
}

func (s *Server) takeHintsBack(c *client) {
	for key, h := range s.hints {
		counted := h.givers[len(h.givers)-1].client == c
		state := h.before
		if h.givers = h.without(c); len(h.givers) > 0 {
			state = h.givers[len(h.givers)-1].state
		} else {
			delete(s.hints, key)
		}
		if counted {
			_ = key.agent.SetHint(engine.FromDebugger, key.name, state) // It fails if a swap has done away with the hint.
		}
	}
}
