package timeline

import (
	"fmt"
	"sort"

	"fyne.io/fyne/v2"

	"hebt/editor/look"
	"hebt/editor/playhead"
	"hebt/preview/history"
)

// gapsFrom returns the gaps that end at a tick or later.
func gapsFrom(gaps []history.Gap, tick int64) []history.Gap {
	return gaps[sort.Search(len(gaps), func(i int) bool { return gaps[i].To >= tick }):]
}

// sortGaps tells the ticks that were lost from those in which the agent was not watched, as before its first frame.
func sortGaps(at playhead.Position, source playhead.Source) (lost, unwatched []history.Gap) {
	debugger, _ := source.(playhead.Debugger)
	for _, g := range at.History.Gaps(at.Agent) {
		if g.From <= at.History.Oldest() && !at.History.Trimmed() || debugger != nil && debugger.LookedAway(at.Agent, g) {
			unwatched = append(unwatched, g)
		} else {
			lost = append(lost, g)
		}
	}
	return lost, unwatched
}

// unwatchedWords is empty if the agent was watched in the tick.
func unwatchedWords(unwatched []history.Gap, tick int64) string {
	if gaps := gapsFrom(unwatched, tick); len(gaps) > 0 && gaps[0].From <= tick {
		return fmt.Sprintf("This agent was not watched from tick %d to %d.", gaps[0].From, gaps[0].To)
	}
	return ""
}

// watchedFrom returns the first tick in which the agent was watched.
func (p *plot) watchedFrom() int64 {
	if len(p.unwatched) > 0 && p.unwatched[0].From <= p.oldest {
		return p.unwatched[0].To + 1
	}
	return p.oldest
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
	r.drawBands(r.plot.unwatched, "not watched", look.ColourMuted)
	r.drawBands(r.plot.gaps, "missing", look.ColourWarning)
}

func (r *plotRenderer) drawBands(gaps []history.Gap, what string, colour fyne.ThemeColorName) {
	p, s := r.plot, r.plot.scale
	height := min(p.rowTop(len(p.rows)), p.rowsBottom()) - rulerHeight
	for _, g := range gapsFrom(gaps, int64(s.from)) {
		left, right := max(s.x(float64(g.From)), s.left), min(s.x(float64(g.To)+1), s.right)
		if left >= s.right {
			return
		}
		band := r.box(left, rulerHeight, max(right-left, 2), height, look.WithAlpha(look.Colour(colour), 0x38), 0)
		band.StrokeColor, band.StrokeWidth = look.Colour(colour), 1
		for _, words := range []string{fmt.Sprintf("ticks %d to %d %s", g.From, g.To, what), what} {
			if textWidth(words)+8 <= right-left {
				r.text(words, left+4, rulerHeight, right-left-4, p.rowHeight()-rowGap, colour)
				break
			}
		}
	}
}
