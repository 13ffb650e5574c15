// Package history keeps the frames of a run, whether they come from the preview, a game or a recording.
// It is all that the run views read.
package history

import (
	"cmp"
	"encoding/binary"
	"slices"
	"sync"

	"hebt/engine"
	"hebt/preview/history/packed"
)

// Bound is how many bytes a history takes at most, unless it is given another bound.
const Bound = 160 << 20

// History keeps the latest frames of every agent, within a bound on their memory. It is safe for concurrent use.
type History struct {
	bound int

	mutex          sync.Mutex
	tables         []*engine.Table
	versions       map[string][]int // the indexes of each tree's tables
	tracks         map[int]*track
	gaps           map[int][]Gap
	oldest, latest int64
	size, trimAt   int
	trimmed        bool
	scratch        []byte
	press          press
}

// Agent is one whose frames are kept. Its ID is that of its frames.
type Agent struct {
	ID   int
	Name string
}

// track is one agent's frames. It has at least one chunk, and only the last may be open.
type track struct {
	Agent
	chunks  []*chunk
	removed bool
}

func (t *track) newest() *chunk { return t.chunks[len(t.chunks)-1] }

// New returns an empty history of frames that name their nodes by these tables. A bound of 0 means [Bound].
func New(tables []*engine.Table, bound int) *History {
	if bound <= 0 {
		bound = Bound
	}
	return &History{tables: slices.Clip(tables), bound: bound, trimAt: bound, tracks: map[int]*track{}, gaps: map[int][]Gap{}, latest: -1}
}

// Add keeps a frame, which the caller may then reuse. An agent's frames come in the order of their
// ticks, of which any may be missing. A frame that goes back in time is ignored.
func (h *History) Add(f *engine.Frame) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	t := h.tracks[f.Agent]
	if f.Tick < 0 || t != nil && f.Tick < t.newest().last {
		return
	}
	if h.latest < 0 || !h.trimmed && f.Tick < h.oldest {
		h.oldest = f.Tick
	}
	if t == nil {
		t = &track{Agent: Agent{f.Agent, f.Name}}
		h.tracks[f.Agent] = t
	}
	if len(t.chunks) == 0 || t.newest().sealed() {
		t.chunks = append(t.chunks, &chunk{first: f.Tick})
		h.size += chunkOverhead
	}
	c := t.newest()
	h.scratch = packed.Append(h.scratch[:0], f)
	h.size -= c.size()
	c.data = append(binary.AppendUvarint(c.data, uint64(len(h.scratch))), h.scratch...)
	h.size += c.size()
	c.last, t.removed, h.latest = f.Tick, f.Removed, max(h.latest, f.Tick)
	if len(c.data) >= fullAt(f.Agent) {
		h.seal(c)
	}
	if h.size > h.trimAt {
		h.trim()
	}
}

func (h *History) seal(c *chunk) {
	h.size -= c.size()
	h.press.seal(c)
	h.size += c.size()
}

// Agents returns those that have frames, by ID.
func (h *History) Agents() []Agent {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	var agents []Agent
	for _, t := range h.tracks {
		agents = append(agents, t.Agent)
	}
	slices.SortFunc(agents, func(a, b Agent) int { return cmp.Compare(a.ID, b.ID) })
	return agents
}

// Oldest returns the first tick from which nothing has been let go. Until then it is the first that has a frame, or 0.
func (h *History) Oldest() int64 {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return h.oldest
}

// Trimmed reports whether old ticks have been let go, to stay within the bound.
func (h *History) Trimmed() bool {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return h.trimmed
}

// Latest returns the last tick that has a frame, or -1.
func (h *History) Latest() int64 {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return h.latest
}
