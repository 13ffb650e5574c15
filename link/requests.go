package link

import (
	"errors"
	"fmt"
	"slices"

	"hebt/engine"
	"hebt/link/wire"
)

func (s *Server) answer(c *client, r *request) {
	err := s.obey(c, r)
	if r.ID <= 0 {
		return
	}
	reply := &wire.Notice{Type: wire.Reply, ID: r.ID}
	if err != nil {
		reply.Error = fmt.Sprintf("%.20000s", err.Error())
	}
	s.tellAgents(c)
	c.sendFrames()
	c.send(reply)
}

func (s *Server) obey(c *client, r *request) error {
	agents, err := s.findAgents(r.Agents)
	if err != nil {
		return err
	}
	switch r.Type {
	case wire.Ping:
	case wire.Load:
		return s.load(r)
	case wire.Push, wire.Pop, wire.Clear:
		return s.restack(agents, r)
	case wire.Hint:
		return s.giveHint(c, agents, r)
	case wire.Set:
		return set(agents, r.Key, r.Value)
	case wire.Force:
		return s.force(c, agents, r)
	case wire.Watch:
		return s.watch(c, agents, r.Rate)
	case wire.Breakpoints:
		return c.breakpoints.replace(r.Breakpoints)
	case wire.Pause:
		c.holds = true
		s.tellAllState()
	case wire.Resume:
		s.resume()
	case wire.Step:
		s.step(c)
	default:
		return fmt.Errorf("the game does not know the request %.40q; update its runtime", r.Type)
	}
	return nil
}

// findAgents returns each agent once.
func (s *Server) findAgents(ids []int) ([]*engine.Agent, error) {
	s.updateRoster()
	var agents []*engine.Agent
	for _, id := range slices.Compact(slices.Sorted(slices.Values(ids))) {
		a := s.roster.agents[id]
		if a == nil {
			return nil, fmt.Errorf("the game has no agent %d; it may have left", id)
		}
		agents = append(agents, a)
	}
	return agents, nil
}

func (s *Server) restack(agents []*engine.Agent, r *request) error {
	stacks := make([][]string, len(agents))
	for i, a := range agents {
		switch stack := a.Stack(); {
		case r.Type == wire.Push:
			stacks[i] = append(stack, r.Tree)
		case r.Type == wire.Clear:
			stacks[i] = stack[:1]
		case len(stack) == 1:
			return fmt.Errorf("agent %q has no hint tree to pop", a.Name())
		default:
			stacks[i] = stack[:len(stack)-1]
		}
		if err := s.world.Program().CheckStack(stacks[i]...); err != nil {
			return fmt.Errorf("agent %q: %w", a.Name(), err)
		}
	}
	var faults []error
	for i, a := range agents {
		faults = append(faults, setStack(a, stacks[i]))
	}
	return errors.Join(faults...)
}

// setStack passes over an agent that a halted action has just removed.
func setStack(a *engine.Agent, stack []string) error {
	if a.Removed() {
		return nil
	}
	return a.SetStack(stack...)
}

func set(agents []*engine.Agent, key string, value engine.Value) error {
	if key == "" {
		return errors.New("the blackboard's key has no name; give it one")
	}
	for _, a := range agents {
		a.Set(key, value)
	}
	return nil
}
