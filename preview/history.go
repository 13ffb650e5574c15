package preview

import (
	"slices"

	"hebt/engine"
)

// History keeps the latest frames of a run, within a bound on their memory. It always keeps
// each agent's last frame. The zero History is empty and keeps nothing more than those.
type History struct {
	// Bytes is roughly how much the frames may take. Past that, the oldest go.
	Bytes int

	agents [][]*engine.Frame // by agent ID, oldest first
	size   int
	oldest int64
}

// Add keeps a copy of a frame, and returns the copy. Frames come in the order of their ticks.
func (h *History) Add(f *engine.Frame) *engine.Frame {
	f = f.Clone()
	for len(h.agents) <= f.Agent {
		h.agents = append(h.agents, nil)
	}
	h.agents[f.Agent] = append(h.agents[f.Agent], f)
	for h.size += sizeOf(f); h.size > h.Bytes && h.oldest < f.Tick; {
		h.oldest++
		for i := range h.agents {
			h.trim(i)
		}
	}
	return f
}

func (h *History) trim(agent int) {
	frames := h.agents[agent]
	for len(frames) > 1 && frames[0].Tick < h.oldest {
		h.size -= sizeOf(frames[0])
		frames[0], frames = nil, frames[1:]
	}
	h.agents[agent] = frames
}

// Oldest returns the first tick of which every frame is kept.
func (h *History) Oldest() int64 { return h.oldest }

// Frames returns an agent's frames, oldest first. They are good until the next Add.
func (h *History) Frames(agent int) []*engine.Frame {
	if agent < 0 || agent >= len(h.agents) {
		return nil
	}
	return slices.Clip(h.agents[agent])
}

// sizeOf estimates a frame's bytes from the sizes of its parts on a 64-bit machine.
func sizeOf(f *engine.Frame) int {
	const frame, level, hint, entry, event, value, node = 224, 144, 96, 48, 24, 32, 4
	size := frame + hint*len(f.Outside) + entry*len(f.Blackboard) + event*len(f.Events) + value*len(f.Values)
	for i := range f.Levels {
		l := &f.Levels[i]
		size += level + hint*(len(l.Hints)+len(l.Changes)+len(l.Sending)) + node*len(l.Running)
	}
	return size
}
