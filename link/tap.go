package link

import (
	"slices"

	"hebt/engine"
)

// tap is all that the clients have on one agent. It is that agent's debugger.
type tap struct {
	agent   *engine.Agent
	watches []*watch
	forces  []force // oldest first
	// taken has the hints of the agent's previous frame, if seen.
	taken []levelHint
	seen  bool
}

func (s *Server) tapOf(a *engine.Agent) *tap {
	if s.taps[a] == nil {
		s.taps[a] = &tap{agent: a}
	}
	return s.taps[a]
}

// install follows each change to a tap. An agent with nothing on it runs at full speed again.
func (s *Server) install(t *tap) {
	var d engine.Debugger
	if len(t.watches) > 0 {
		d.Watch = func(f *engine.Frame) { s.takeFrame(t, f) }
	} else {
		t.seen = false
	}
	if len(t.forces) > 0 {
		d.Force = t.forcedResult
	}
	t.agent.Debug(d)
	if d.Watch == nil && d.Force == nil {
		delete(s.taps, t.agent)
	}
}

func (t *tap) release(c *client) {
	t.unwatch(c)
	t.unforce(func(f force) bool { return f.client == c })
}

func (t *tap) unwatch(c *client) {
	t.watches = slices.DeleteFunc(t.watches, func(w *watch) bool { return w.client == c })
}

// takeFrame is called within the game's tick. It only copies the frame, which the writers encode.
func (s *Server) takeFrame(t *tap, f *engine.Frame) {
	defer s.survive()
	s.noticeSwap()
	var kept *engine.Frame
	load := frameLoad(f)
	for _, w := range t.watches {
		if w.client.hasRoom() {
			if kept == nil {
				kept = f.Clone()
			}
			w.keep(kept, load)
		} else {
			w.letGo(f.Tick)
		}
		s.testBreakpoints(w.client, t, f)
	}
	t.rememberHints(f)
}
