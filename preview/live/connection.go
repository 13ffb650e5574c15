package live

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"hebt/engine"
	"hebt/link/client"
	"hebt/link/wire"
	"hebt/preview/recording"
)

const (
	silentAfter = 3 * time.Second
	// mostAgentBytes bounds the list of agents, which is enough for some 300,000.
	mostAgentBytes = 64 << 20
)

// connection is what one connection has told. The session's mutex guards it.
type connection struct {
	conn     *client.Conn
	library  *wire.Notice
	trees    *loaded
	agents   map[int]wire.Agent
	bytes    int  // of the agents
	unlisted bool // the agents differ from the session's Game
	told     bool // the handshake is over
	// asked are the agents whose frames are taken.
	asked    map[int]bool
	arrivals chan struct{}
}

// loaded is one revision of a game's trees.
type loaded struct {
	revision int64
	bundle   *engine.Bundle
	forest   forest
	tables   []*engine.Table
	nodes    int
}

func load(n *wire.Notice) (*loaded, error) {
	l := &loaded{revision: n.Revision, bundle: &engine.Bundle{}}
	// An unknown key would be lost when the bundle is sent back.
	decoder := json.NewDecoder(bytes.NewReader(n.Bundle))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(l.bundle); err != nil {
		return nil, fmt.Errorf("its bundle cannot be read: %w", err)
	}
	program, err := engine.Load(l.bundle)
	if err != nil {
		return nil, fmt.Errorf("its bundle does not load: %w", err)
	}
	l.forest, l.tables = forestOf(l.bundle), program.Tables()
	for _, t := range l.tables {
		l.nodes += len(t.Nodes)
	}
	return l, nil
}

// connect follows the game for the length of one connection, and returns why that ended.
func (s *Session) connect(ready func()) error {
	ctx, cancel := context.WithCancel(s.life)
	defer cancel()
	conn, err := client.Dial(ctx, client.Options{Address: s.options.Address, Token: s.options.Token, Name: "HeBT Editor"})
	if err != nil {
		return err
	}
	context.AfterFunc(ctx, conn.Close)
	c := &connection{conn: conn, agents: map[int]wire.Agent{}, asked: map[int]bool{}, arrivals: make(chan struct{}, 1)}
	late := time.AfterFunc(2*client.Patience, func() {
		conn.End(fmt.Errorf("the game at %s has not told what it runs: let it run, and check that it polls its link in every frame", s.options.Address))
	})
	defer late.Stop()
	return conn.Listen(func(n *wire.Notice) error {
		told := c.told
		if err := s.hear(c, n); err != nil {
			return client.Nonsense{Err: err}
		}
		if c.told && !told {
			late.Stop()
			go s.restore(ctx, c)
			ready()
		}
		return nil
	}, func() { s.beat(c) })
}

// beat also calls OnChange when nothing has changed, or a frozen editor could keep a paused game paused.
func (s *Session) beat(c *connection) {
	phase := Connected
	if c.conn.Silence() > silentAfter {
		phase = Silent
	}
	s.mutex.Lock()
	if s.link == c && s.game.Phase != phase {
		s.game.Phase, s.snapshot = phase, nil
	}
	s.mutex.Unlock()
	s.tell()
}

func (s *Session) hear(c *connection, n *wire.Notice) (err error) {
	var trees *loaded
	if n.Type == wire.Trees { // It may take long, so it is done before the lock.
		if trees, err = load(n); err != nil {
			return err
		}
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.game.Phase == Closed {
		return nil
	}
	switch n.Type {
	case wire.Library:
		c.library = &wire.Notice{Actions: n.Actions, Conditions: n.Conditions, Files: n.Files}
	case wire.Trees:
		c.trees = trees
	case wire.Agents:
		err = s.hearAgents(c, n)
	case wire.State:
		err = s.hearState(c, n)
	case wire.Frame:
		err = s.hearFrame(c, n.Frame)
	case wire.Gap:
		if n.From < 0 || n.To < n.From || n.To > recording.MaxTick {
			return errors.New("a gap has ticks out of range")
		} else if c.asked[n.Agent] {
			s.feed.history.AddGap(n.Agent, n.From, n.To)
		}
	}
	if s.link == c && err == nil {
		g := &s.game
		g.Phase, g.Bundle, g.revision, g.library = Connected, c.trees.bundle, c.trees.revision, c.library
		if s.feed != nil && !s.feed.use(c.trees) {
			s.startHistory(c)
		}
		s.changed()
	}
	return err
}

func sizeOf(a wire.Agent) int {
	size := 160 + len(a.Name) + len(a.Error)
	for _, tree := range a.Stack {
		size += 16 + len(tree)
	}
	return size
}

func (s *Session) hearAgents(c *connection, n *wire.Notice) error {
	forget := func(id int) {
		if old, known := c.agents[id]; known {
			c.bytes -= sizeOf(old)
			delete(c.agents, id)
		}
	}
	for _, a := range n.Changed {
		if a.ID < 0 || len(a.Stack) == 0 || len(a.Stack) > engine.MaxLevels {
			return fmt.Errorf("agent %d has a number or a stack out of range", a.ID)
		}
		if _, known := c.agents[a.ID]; !known {
			nudge(c.arrivals)
		}
		forget(a.ID)
		if c.agents[a.ID], c.bytes = a, c.bytes+sizeOf(a); c.bytes > mostAgentBytes {
			return fmt.Errorf("its list of agents takes more than %d MB", mostAgentBytes>>20)
		}
	}
	for _, id := range n.Gone {
		forget(id)
	}
	c.unlisted = true
	if len(n.Gone) > 0 && s.link == c {
		s.game.Watched = without(s.game.Watched, c.lacks)
		s.game.Forced = without(s.game.Forced, func(f Forced) bool { return c.lacks(f.Agent) })
	}
	return nil
}

func (c *connection) lacks(agent int) bool {
	_, has := c.agents[agent]
	return !has
}

// without leaves the list as it is, since snapshots share it.
func without[T any](list []T, goes func(T) bool) []T {
	if !slices.ContainsFunc(list, goes) {
		return list
	}
	return slices.DeleteFunc(slices.Clone(list), goes)
}

func (s *Session) hearState(c *connection, n *wire.Notice) error {
	switch {
	case c.trees == nil:
		return errors.New("it has not sent its trees")
	case n.Tick < 0 || n.Tick > recording.MaxTick:
		return errors.New("its tick is out of range")
	}
	g := &s.game
	anew := n.Tick < g.Tick
	if !c.told {
		anew = anew || s.wasDown || c.conn.Name != g.Name || c.trees.revision < g.revision || s.feed != nil && !s.feed.knows(c.agents)
		s.link, s.wasDown, c.told = c, false, true
		g.Name, g.Runtime, g.Trouble, g.NeedsToken = c.conn.Name, c.conn.Runtime, "", false
		g.Connections++
	}
	if anew && s.feed != nil {
		s.startHistory(c)
	}
	g.Tick, g.Paused, g.Hit = n.Tick, n.Paused, nil
	if h := n.Hit; h != nil && s.feed != nil && h.Breakpoint >= 0 && h.Breakpoint < len(s.breakpoints) && h.Tick >= 0 && h.Tick <= n.Tick && c.asked[h.Agent] {
		// Its frame may have been let go.
		if f := s.feed.history.At(h.Agent, h.Tick); f == nil || f.Tick != h.Tick || h.Event < 0 || h.Event >= len(f.Events) {
			h.Event = engine.None
		}
		g.Hit = h
	}
	return nil
}

func (s *Session) hearFrame(c *connection, f *engine.Frame) error {
	if f == nil {
		return errors.New("a frame is empty")
	} else if !c.asked[f.Agent] {
		return nil
	} else if err := recording.CheckFrame(c.trees.tables, f); err != nil {
		return fmt.Errorf("a frame %w", err)
	}
	if s.feed.goesBack(f) { // as when the game has restored a save
		s.startHistory(c)
		s.game.Tick = 0
	}
	if !s.feed.add(f) {
		return nil
	}
	if !f.Removed {
		s.game.Tick = max(s.game.Tick, f.Tick+1)
	}
	for _, r := range s.recorders {
		r.add(s.feed.history, f)
	}
	return nil
}

func (s *Session) startHistory(c *connection) {
	s.feed = newFeed(c.trees)
	s.feed.watch(s.game.Watched)
}
