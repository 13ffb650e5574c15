package history

import "slices"

// maxGaps is how many gaps are kept for an agent. Beyond it the oldest two become one, so that no missing tick goes unmarked.
const maxGaps = 256

// Gap is a span of ticks, both included, for which an agent's frames were lost or not watched.
type Gap struct{ From, To int64 }

// AddGap notes that an agent's frames are missing for some ticks. Gaps that touch become one.
func (h *History) AddGap(agent int, from, to int64) {
	if from < 0 || to < from {
		return
	}
	h.mutex.Lock()
	defer h.mutex.Unlock()
	var gaps []Gap
	for _, g := range h.gaps[agent] {
		if g.To < from-1 || g.From-1 > to {
			gaps = append(gaps, g)
		} else {
			from, to = min(from, g.From), max(to, g.To)
		}
	}
	at := 0
	for at < len(gaps) && gaps[at].From < from {
		at++
	}
	gaps = slices.Insert(gaps, at, Gap{from, to})
	if len(gaps) > maxGaps {
		gaps[1].From = gaps[0].From
		gaps = gaps[1:]
	}
	h.gaps[agent] = gaps
}

// Gaps returns an agent's gaps, in order.
func (h *History) Gaps(agent int) []Gap {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return slices.Clone(h.gaps[agent])
}
