package link

import (
	"slices"

	"hebt/link/wire"
)

// hold has the ticks that held agents are still allowed.
type hold struct {
	steps int
	// ticks is the world's count when steps was last brought up to date.
	ticks int64
}

// held is true as long as any client that has paused the agents is there.
func (s *Server) held() bool {
	return slices.ContainsFunc(s.clients, func(c *client) bool { return c.holds })
}

func (s *Server) step(c *client) {
	c.holds = true
	s.hold = hold{steps: s.hold.steps + 1, ticks: s.world.Ticks()}
}

func (s *Server) resume() {
	for _, c := range s.clients {
		c.holds, c.hit = false, nil
	}
	s.hold.steps = 0
	s.tellAllState()
}

// finishTick reports a step that has been taken, or a breakpoint that was hit.
func (s *Server) finishTick() {
	switch {
	case slices.ContainsFunc(s.clients, func(c *client) bool { return c.hit != nil }):
		s.hold.steps = 0
	case s.hold.steps > 0 && s.world.Ticks() != s.hold.ticks:
		s.hold = hold{steps: s.hold.steps - 1, ticks: s.world.Ticks()}
	default:
		return
	}
	s.tellAllState()
}

func (s *Server) tellAllState() {
	for _, c := range s.clients {
		s.tellState(c)
	}
}

func (s *Server) tellState(c *client) {
	s.tellAgents(c)
	c.sendFrames()
	c.send(&wire.Notice{Type: wire.State, Tick: s.world.Ticks(), Paused: s.held(), Hit: c.hit})
	c.hit = nil
}
