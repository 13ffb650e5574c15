package live

import (
	"context"
	"fmt"
	"slices"

	"hebt/link/wire"
	"hebt/preview/history"
)

// Watch has the frames of these agents, and no others, come into History in that many batches a second.
func (s *Session) Watch(ctx context.Context, rate float64, agents ...int) error {
	agents = slices.Compact(slices.Sorted(slices.Values(agents)))
	if len(agents) > wire.MaxWatched {
		return fmt.Errorf("a game lets %d agents be watched at once, not %d: choose fewer", wire.MaxWatched, len(agents))
	}
	if !(rate > 0) {
		rate = wire.DefaultRate
	}
	return s.watching.take(ctx, func() error {
		s.mutex.Lock()
		c, err := s.connection()
		if len(agents) == 0 {
			s.wanted = nil
		}
		s.mutex.Unlock()
		if err != nil {
			return err
		}
		return s.watch(ctx, c, min(max(rate, 1), wire.MaxRate), agents, func() {
			s.wanted = nil
			for _, id := range s.game.Watched {
				s.wanted = append(s.wanted, history.Agent{ID: id, Name: c.agents[id].Name})
			}
		})
	})
}

func (s *Session) watch(ctx context.Context, c *connection, rate float64, agents []int, accepted func()) error {
	s.mutex.Lock()
	for _, id := range agents { // Their first frames may come before the reply.
		if c.asked[id] = true; s.feed == nil {
			s.startHistory(c)
		}
	}
	s.mutex.Unlock()
	return s.askOf(ctx, c, wire.Request{Type: wire.Watch, Agents: agents, Rate: rate}, func() {
		clear(c.asked)
		for _, id := range agents {
			c.asked[id] = true
		}
		if s.game.Watched, s.game.Rate = without(agents, c.lacks), rate; s.feed != nil {
			s.feed.watch(agents)
		}
		accepted()
	})
}

// SetBreakpoints replaces those of this session. Without a connection, they are kept for the next.
func (s *Session) SetBreakpoints(ctx context.Context, points []wire.Breakpoint) error {
	points = slices.Clone(points)
	return s.watching.take(ctx, func() error {
		s.mutex.Lock()
		c, err := s.connection()
		if err != nil {
			s.breakpoints = points
		}
		s.mutex.Unlock()
		if err != nil {
			return err
		}
		return s.askOf(ctx, c, wire.Request{Type: wire.Breakpoints, Breakpoints: points}, func() { s.breakpoints = points })
	})
}

// restore gives a new connection the session's breakpoints, and watches the wanted agents as they appear.
// It drops errors: a refusal means that an agent has just left, and a loss is told by Game.
func (s *Session) restore(ctx context.Context, c *connection) {
	_ = s.watching.take(ctx, func() error {
		s.mutex.Lock()
		points := s.breakpoints
		s.mutex.Unlock()
		if len(points) == 0 {
			return nil
		}
		return c.conn.Ask(ctx, wire.Request{Type: wire.Breakpoints, Breakpoints: points}, nil)
	})
	for {
		select {
		case <-c.arrivals:
			_ = s.watching.take(ctx, func() error { return s.watchWanted(ctx, c) })
		case <-ctx.Done():
			return
		}
	}
}

func (s *Session) watchWanted(ctx context.Context, c *connection) error {
	s.mutex.Lock()
	if s.link != c || len(s.game.Watched) >= len(s.wanted) {
		s.mutex.Unlock()
		return nil
	}
	g, wanted := s.current(), s.wanted
	s.mutex.Unlock()
	agents := namesakes(g, wanted)
	if slices.Equal(agents, g.Watched) || len(agents) == 0 {
		return nil
	}
	return s.watch(ctx, c, g.Rate, agents, func() {})
}

// namesakes finds an agent for each that is wanted. Of several of one name, it prefers that of the same number.
func namesakes(g *Game, wanted []history.Agent) (agents []int) {
	var names []string
	for _, w := range wanted {
		if a, there := g.agent(w.ID); there && a.Name == w.Name {
			agents = append(agents, a.ID)
		} else {
			names = append(names, w.Name)
		}
	}
	for _, a := range g.Agents {
		if i := slices.Index(names, a.Name); i >= 0 && !slices.Contains(agents, a.ID) {
			agents, names = append(agents, a.ID), slices.Delete(names, i, i+1)
		}
	}
	slices.Sort(agents)
	return agents
}
