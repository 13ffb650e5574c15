package link

import (
	"fmt"
	"slices"
	"time"

	"hebt/engine"
	"hebt/link/wire"
)

// feed gathers one client's frames between batches.
type feed struct {
	watches []*watch
	batch   []parcel
	period  time.Duration
	due     time.Time
	// full is set from when frames are let go until half of those that wait have left, so that gaps are few.
	full bool
}

// watch is one client's view of one agent.
type watch struct {
	client *client
	agent  *engine.Agent
	// gap, unless nil, has the frames that were let go since the last one kept.
	gap *wire.Notice
}

func (s *Server) watch(c *client, agents []*engine.Agent, rate float64) error {
	if len(agents) > wire.MaxWatched {
		return fmt.Errorf("at most %d agents can be watched at once; choose fewer", wire.MaxWatched)
	}
	if rate == 0 {
		rate = wire.DefaultRate
	}
	c.sendFrames()
	former := c.feed.watches
	c.feed.watches, c.feed.due = nil, time.Time{}
	c.feed.period = time.Duration(float64(time.Second) / max(1, min(rate, wire.MaxRate)))
	for _, a := range agents {
		t, w := s.tapOf(a), &watch{client: c, agent: a}
		t.unwatch(c)
		t.watches, c.feed.watches = append(t.watches, w), append(c.feed.watches, w)
		s.install(t)
	}
	for _, w := range former {
		if t := s.taps[w.agent]; t != nil && !slices.Contains(agents, w.agent) {
			t.unwatch(c)
			s.install(t)
		}
	}
	return nil
}

// frameLoad is about the memory that a copy of the frame takes.
func frameLoad(f *engine.Frame) int64 {
	load := 256 + 24*len(f.Events) + 32*len(f.Values) + 96*len(f.Outside)
	for i := range f.Levels {
		l := &f.Levels[i]
		load += 144 + 96*(len(l.Hints)+len(l.Changes)+len(l.Sending)) + 4*len(l.Running)
	}
	for i := range f.Blackboard {
		load += 48 + len(f.Blackboard[i].Value.Text())
	}
	return int64(load)
}

func (c *client) hasRoom() bool {
	load := c.frameLoad.Load()
	c.feed.full = load > maxFrameLoad || c.feed.full && load > maxFrameLoad/2
	return !c.feed.full
}

func (w *watch) keep(f *engine.Frame, load int64) {
	w.closeGap()
	w.client.frameLoad.Add(load)
	w.client.feed.batch = append(w.client.feed.batch, parcel{frame: f, load: load})
}

func (w *watch) letGo(tick int64) {
	if w.gap == nil {
		w.gap = &wire.Notice{Type: wire.Gap, Agent: w.agent.ID(), From: tick}
	}
	w.gap.To = tick
}

func (w *watch) closeGap() {
	if w.gap != nil {
		w.client.otherLoad.Add(lineLoad)
		w.client.feed.batch = append(w.client.feed.batch, parcel{notice: w.gap, load: lineLoad})
		w.gap = nil
	}
}

// sendFramesIfDue keeps a gap open while the client is behind, or a frozen one would pile up gaps.
// A game that ticks very fast sends early, rather than lose frames that the client could have read.
func (c *client) sendFramesIfDue(now time.Time) {
	if now.Before(c.feed.due) && c.frameLoad.Load() < maxFrameLoad/4 {
		return
	}
	c.feed.due = now.Add(c.feed.period)
	if c.hasRoom() {
		c.sendFrames()
	} else {
		c.sendBatch()
	}
}

// sendFrames accounts for every tick so far.
func (c *client) sendFrames() {
	for _, w := range c.feed.watches {
		w.closeGap()
	}
	c.sendBatch()
}

func (c *client) sendBatch() {
	if len(c.feed.batch) > 0 {
		c.enqueue(c.feed.batch...)
		clear(c.feed.batch)
		c.feed.batch = c.feed.batch[:0]
	}
}
