package link

import (
	"maps"
	"slices"
	"time"

	"hebt/engine"
	"hebt/link/wire"
)

const (
	rosterPeriod    = 100 * time.Millisecond
	agentsPerNotice = 1000
	agentLoad       = 128
)

// roster has the world's agents by id, while there are clients. The world says
// which have changed, so a crowd in which nothing happens costs nothing.
type roster struct {
	agents  map[int]*engine.Agent
	changed map[*engine.Agent]struct{}
}

// toldAgent is what a client was last told. A restored agent may take the id of one that has left.
type toldAgent struct {
	agent *engine.Agent
	entry wire.Agent
}

func (r *roster) open(w *engine.World) {
	r.agents, r.changed = map[int]*engine.Agent{}, map[*engine.Agent]struct{}{}
	for _, a := range w.Agents() {
		r.agents[a.ID()] = a
	}
	w.OnChange(func(a *engine.Agent) {
		if a.Removed() && r.agents[a.ID()] != a {
			delete(r.changed, a)
		} else {
			r.changed[a] = struct{}{}
		}
	})
}

func (r *roster) close(w *engine.World) {
	w.OnChange(nil)
	*r = roster{}
}

func (s *Server) updateRoster() {
	if len(s.roster.changed) == 0 {
		return
	}
	for a := range s.roster.changed {
		id := a.ID()
		if !a.Removed() {
			s.roster.agents[id] = a
		} else if s.forget(a); s.roster.agents[id] == a {
			delete(s.roster.agents, id)
		}
		for _, c := range s.clients {
			if _, told := c.told[id]; told || s.roster.agents[id] != nil {
				c.untold[id] = struct{}{}
			} else {
				delete(c.untold, id)
			}
		}
	}
	clear(s.roster.changed)
}

// forget drops all that the clients had on an agent that has left.
func (s *Server) forget(a *engine.Agent) {
	if t := s.taps[a]; t != nil {
		for _, c := range s.clients {
			t.release(c)
		}
		s.install(t)
	}
	if len(s.hints) > 0 {
		for _, name := range s.world.Program().Hints() {
			delete(s.hints, agentHint{a, name})
		}
	}
}

func (s *Server) tellAgents(c *client) {
	s.updateRoster()
	if len(c.untold) == 0 {
		return
	}
	s.noticeSwap()
	var changed []wire.Agent
	var gone []int
	for _, id := range slices.Sorted(maps.Keys(c.untold)) {
		a, was := s.roster.agents[id], c.told[id]
		if was.agent != nil && was.agent != a {
			gone = append(gone, id)
			delete(c.told, id)
		}
		if a == nil {
			continue
		}
		if now := entryOf(a); was.agent != a || !sameEntry(was.entry, now) {
			changed = append(changed, now)
			c.told[id] = toldAgent{a, now}
		}
	}
	c.untold = map[int]struct{}{}
	c.allowance.Store(int64(2 * agentLoad * len(c.told)))
	if len(gone) > 0 {
		c.sendFrames() // An agent's last frame comes before the news that it has left.
		c.send(&wire.Notice{Type: wire.Agents, Gone: gone})
	}
	for some := range slices.Chunk(changed, agentsPerNotice) {
		c.send(&wire.Notice{Type: wire.Agents, Changed: some})
	}
}

func entryOf(a *engine.Agent) wire.Agent {
	entry := wire.Agent{ID: a.ID(), Name: a.Name(), Stack: a.Stack(), Status: a.Status()}
	if err := a.Err(); err != nil && entry.Status == engine.Error {
		entry.Error = err.Error()
	}
	return entry
}

func sameEntry(a, b wire.Agent) bool {
	return a.Status == b.Status && a.Error == b.Error && slices.Equal(a.Stack, b.Stack)
}
