package history

import (
	"iter"
	"math"
	"slices"
	"sort"

	"hebt/engine"
	"hebt/preview/history/packed"
)

// At returns an agent's frame of a tick or, if it has none, as when it has ended, its last before that.
// It is nil if there is neither. The frame is the caller's to keep, but not to change.
func (h *History) At(agent int, tick int64) *engine.Frame {
	for f := range h.Backward(agent, tick) {
		return f
	}
	return nil
}

// Frames yields an agent's frames from one tick to another, both included. Each is good until the next.
func (h *History) Frames(agent int, from, to int64) iter.Seq[*engine.Frame] {
	return h.walk(agent, from, to, slices.All, slices.All)
}

// Backward yields an agent's frames from a tick back to the oldest. Each is good until the next.
func (h *History) Backward(agent int, from int64) iter.Seq[*engine.Frame] {
	return h.walk(agent, 0, from, slices.Backward, slices.Backward)
}

// walk holds the lock only to fetch a chunk, so a loop's body may use the history.
func (h *History) walk(agent int, from, to int64,
	eachChunk func([]*chunk) iter.Seq2[int, *chunk], eachFrame func([][]byte) iter.Seq2[int, []byte],
) iter.Seq[*engine.Frame] {
	return func(yield func(*engine.Frame) bool) {
		var decoder packed.Decoder
		var frames [][]byte
		f := &engine.Frame{}
		for _, c := range eachChunk(h.chunks(agent, from, to)) {
			frames = split(frames[:0], h.raw(c))
			for _, b := range eachFrame(frames) {
				if tick := packed.Tick(b); tick >= from && tick <= to && decoder.Decode(b, f) && !yield(f) {
					return
				}
			}
		}
	}
}

// All yields every agent's frames from the oldest tick to what is now the latest, by tick and then by agent.
// Each is good until the next.
func (h *History) All() iter.Seq[*engine.Frame] {
	return func(yield func(*engine.Frame) bool) {
		type cursor struct {
			next  func() (*engine.Frame, bool)
			frame *engine.Frame
		}
		var cursors []cursor
		oldest, latest := h.Oldest(), h.Latest()
		for _, a := range h.Agents() {
			next, stop := iter.Pull(h.Frames(a.ID, oldest, latest))
			defer stop()
			first, _ := next()
			cursors = append(cursors, cursor{next, first})
		}
		for tick := oldest; len(cursors) > 0; {
			following := int64(math.MaxInt64)
			for i := range cursors {
				c := &cursors[i]
				for ; c.frame != nil && c.frame.Tick <= tick; c.frame, _ = c.next() {
					if !yield(c.frame) {
						return
					}
				}
				if c.frame != nil {
					following = min(following, c.frame.Tick)
				}
			}
			tick, cursors = following, slices.DeleteFunc(cursors, func(c cursor) bool { return c.frame == nil })
		}
	}
}

// chunks returns those of an agent that may hold ticks of that stretch.
func (h *History) chunks(agent int, from, to int64) []*chunk {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	t := h.tracks[agent]
	if t == nil {
		return nil
	}
	chunks := t.chunks[:sort.Search(len(t.chunks), func(i int) bool { return t.chunks[i].first > to })]
	return chunks[sort.Search(len(chunks), func(i int) bool { return chunks[i].last >= from }):]
}

func (h *History) raw(c *chunk) []byte {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return h.press.raw(c)
}
