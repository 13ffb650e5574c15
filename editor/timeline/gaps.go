package timeline

import (
	"fmt"
	"sort"

	"hebt/editor/look"
	"hebt/preview/history"
)

// gapsFrom returns the gaps that end at a tick or later.
func gapsFrom(gaps []history.Gap, tick int64) []history.Gap {
	return gaps[sort.Search(len(gaps), func(i int) bool { return gaps[i].To >= tick }):]
}

// gapWords tells of the gap that holds a tick. It is empty if none does.
func gapWords(gaps []history.Gap, tick int64) string {
	switch gaps = gapsFrom(gaps, tick); {
	case len(gaps) == 0 || gaps[0].From > tick:
		return ""
	case gaps[0].From == gaps[0].To:
		return fmt.Sprintf("Tick %d is missing: it was not received from the game.", tick)
	}
	return fmt.Sprintf("Ticks %d to %d are missing: they were not received from the game.", gaps[0].From, gaps[0].To)
}

// missingWords counts all the missing ticks, so that none goes unnoticed out of view.
func missingWords(gaps []history.Gap) string {
	var ticks int64
	for _, g := range gaps {
		ticks += g.To - g.From + 1
	}
	switch {
	case len(gaps) > 1:
		return fmt.Sprintf("%d ticks are missing, in %d places.", ticks, len(gaps))
	case ticks > 1:
		return fmt.Sprintf("Ticks %d to %d are missing.", gaps[0].From, gaps[0].To)
	case ticks == 1:
		return fmt.Sprintf("Tick %d is missing.", gaps[0].From)
	}
	return ""
}

// breakOff ends the running actions where the frames do, since nothing is known of the ticks that follow.
func (c *chart) breakOff() {
	for _, lane := range c.running {
		lane.busy, lane.last().outcome = false, "running when the frames break off"
	}
	clear(c.running)
}

func (r *plotRenderer) drawGaps() {
	p, s := r.plot, r.plot.scale
	height := min(p.rowTop(len(p.rows)), p.rowsBottom()) - rulerHeight
	for _, g := range gapsFrom(p.gaps, int64(s.from)) {
		left, right := max(s.x(float64(g.From)), s.left), min(s.x(float64(g.To)+1), s.right)
		if left >= s.right {
			return
		}
		band := r.box(left, rulerHeight, max(right-left, 2), height, look.WithAlpha(r.colours.Warning, 0x38), 0)
		band.StrokeColor, band.StrokeWidth = r.colours.Warning, 1
		for _, words := range []string{fmt.Sprintf("ticks %d to %d missing", g.From, g.To), "missing"} {
			if textWidth(words)+8 <= right-left {
				r.text(words, left+4, rulerHeight, right-left-4, p.rowHeight()-rowGap, look.ColourWarning)
				break
			}
		}
	}
}
