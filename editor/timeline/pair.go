package timeline

import (
	"fyne.io/fyne/v2"

	"hebt/editor/kit"
	"hebt/editor/playhead"
	"hebt/preview/history"
)

// Track is one of two runs that are shown together.
type Track struct {
	Title   string
	History *history.History
}

// Pair is the actions and hints of one agent in two runs, on one ruler.
type Pair struct {
	head    *playhead.Playhead
	plot    *plot
	content fyne.CanvasObject
	titles  []string
	charts  []*chart
}

// NewPair returns an empty pair of timelines. A click calls goTo, with a tick that the open run may not have reached.
func NewPair(head *playhead.Playhead, layer *kit.Layer, goTo func(tick int64)) *Pair {
	p := &Pair{head: head}
	p.plot = newPlot(layer, p.rows, goTo)
	p.content = p.plot.clipped()
	return p
}

// Content returns what draws the pair.
func (p *Pair) Content() fyne.CanvasObject { return p.content }

// Show turns to an agent in two runs, which part at a tick, or at -1 if they do not.
func (p *Pair) Show(a, b Track, agent int, parting int64) {
	p.titles, p.charts = []string{a.Title, b.Title}, []*chart{newChart(a.History, agent), newChart(b.History, agent)}
	for name, colour := range p.charts[0].colours { // An action has one colour in both.
		p.charts[1].colours[name] = colour
	}
	p.plot.parting, p.plot.follow = parting, true
	p.Follow()
}

// Follow brings the playhead up to date.
func (p *Pair) Follow() {
	at := p.head.Position()
	e := extent{tick: at.Tick, playing: at.Playing}
	for _, c := range p.charts {
		e.oldest, e.latest = max(e.oldest, c.history.Oldest()), max(e.latest, c.history.Latest())
		e.trimmed = e.trimmed || c.history.Trimmed()
	}
	e.length = at.Length
	p.plot.show(e)
}

// Colour returns the colour of an action's bars.
func (p *Pair) Colour(action string) fyne.ThemeColorName {
	if len(p.charts) == 0 {
		return ""
	}
	return p.charts[1].colours[action]
}

// Targets says where things are in the window, as that of a View does.
func (p *Pair) Targets() map[string]fyne.Position { return p.plot.targets() }

func (p *Pair) rows(from, to int64) []*row {
	var lanes, hints []*row
	for i, c := range p.charts {
		c.cover(from, to)
		c.lanes[0].title = p.titles[i]
		lanes = append(lanes, c.lanes...)
	}
	for i, c := range p.charts {
		for _, r := range c.hints {
			titled := *r
			if len(p.charts[1].hints) > 0 { // Otherwise the hints can only be the first run's.
				titled.title = r.hint + ", " + p.titles[i]
			}
			hints = append(hints, &titled)
		}
	}
	return append(lanes, hints...)
}
