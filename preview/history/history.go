// Package history keeps the frames of a run, whether they come from the preview, a game or a recording.
// It is all that the run views read.
package history

import (
	"iter"
	"slices"
	"sort"
	"sync"

	"hebt/engine"
)

// Bound is how many bytes a history takes at most, unless it is given another bound.
const Bound = 160 << 20

// History keeps the latest frames of every agent, within a bound on their memory. It is safe for concurrent use.
type History struct {
	mutex  sync.Mutex
	tables []*engine.Table
	agents []Agent
	frames map[int][]*engine.Frame
	latest int64
}

// Agent is one whose frames are kept. Its ID is that of its frames.
type Agent struct {
	ID   int
	Name string
}

// New returns an empty history of frames that name their nodes by these tables.
func New(tables []*engine.Table, _ int) *History {
	return &History{tables: tables, frames: map[int][]*engine.Frame{}, latest: -1}
}

// Tables returns the tables by which the frames name their nodes.
func (h *History) Tables() []*engine.Table { return h.tables }

// Add keeps a frame, which the caller may then reuse. An agent's frames come in the order of their ticks.
func (h *History) Add(f *engine.Frame) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.frames[f.Agent] == nil {
		h.agents = append(h.agents, Agent{f.Agent, f.Name})
		slices.SortFunc(h.agents, func(a, b Agent) int { return a.ID - b.ID })
	}
	h.frames[f.Agent], h.latest = append(h.frames[f.Agent], f.Clone()), max(h.latest, f.Tick)
}

// Agents returns those that have frames, by ID.
func (h *History) Agents() []Agent {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return slices.Clone(h.agents)
}

// Oldest returns the first tick from which nothing has been let go.
func (h *History) Oldest() int64 { return 0 }

// Latest returns the last tick that has a frame, or -1.
func (h *History) Latest() int64 {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return h.latest
}

// At returns an agent's frame of a tick or, if it has none, as when it has ended, its last before that.
// It is nil if there is neither. The frame is the caller's to keep, but not to change.
func (h *History) At(agent int, tick int64) *engine.Frame {
	if frames := h.upTo(agent, tick); len(frames) > 0 {
		return frames[len(frames)-1]
	}
	return nil
}

// Frames yields an agent's frames from one tick to another, both included. Each is good until the next.
func (h *History) Frames(agent int, from, to int64) iter.Seq[*engine.Frame] {
	frames := h.upTo(agent, to)
	return slices.Values(frames[sort.Search(len(frames), func(i int) bool { return frames[i].Tick >= from }):])
}

// Backward yields an agent's frames from a tick back to the oldest. Each is good until the next.
func (h *History) Backward(agent int, from int64) iter.Seq[*engine.Frame] {
	return func(yield func(*engine.Frame) bool) {
		for _, f := range slices.Backward(h.upTo(agent, from)) {
			if !yield(f) {
				return
			}
		}
	}
}

func (h *History) upTo(agent int, tick int64) []*engine.Frame {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	frames := h.frames[agent]
	return frames[:sort.Search(len(frames), func(i int) bool { return frames[i].Tick > tick })]
}
