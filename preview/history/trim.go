package history

import (
	"cmp"
	"slices"
)

// trim lets the oldest chunks go, enough of them that it is seldom needed. The latest tick always stays.
func (h *History) trim() {
	h.sealIfCrowded()
	target := h.bound - h.bound/16
	// An agent that has ended shows its last frame from then on, so that goes only if nothing else is left.
	h.letGo(target, func(t *track, c *chunk) bool { return t.removed || c != t.newest() })
	h.letGo(target, func(*track, *chunk) bool { return true })
	h.trimAt = max(h.bound, h.size+h.size/16)
}

// sealIfCrowded makes room when there are so many agents that their open chunks crowd out the rest.
func (h *History) sealIfCrowded() {
	var open []*chunk
	size := 0
	for _, t := range h.tracks {
		if c := t.newest(); !c.sealed() {
			open, size = append(open, c), size+c.size()
		}
	}
	if size > h.bound/2 {
		for _, c := range open {
			h.seal(c)
		}
	}
}

func (h *History) letGo(target int, mayGo func(*track, *chunk) bool) {
	if h.size <= target {
		return
	}
	type candidate struct {
		track *track
		last  int64
	}
	var candidates []candidate
	for _, t := range h.tracks {
		for _, c := range t.chunks {
			if c.last < h.latest && mayGo(t, c) {
				candidates = append(candidates, candidate{t, c.last})
			}
		}
	}
	slices.SortFunc(candidates, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(a.last, b.last), cmp.Compare(a.track.ID, b.track.ID))
	})
	gone := map[*track]int{}
	for _, c := range candidates {
		if h.size <= target {
			break
		}
		h.size -= c.track.chunks[gone[c.track]].size()
		gone[c.track]++
		h.oldest, h.trimmed = max(h.oldest, c.last+1), true
	}
	for t, count := range gone {
		// Readers may still hold the old list.
		if t.chunks = slices.Clone(t.chunks[count:]); len(t.chunks) == 0 {
			delete(h.tracks, t.ID)
		}
	}
}
