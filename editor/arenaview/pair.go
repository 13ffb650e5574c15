package arenaview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"hebt/editor/kit"
	"hebt/editor/playhead"
	"hebt/preview/arena"
	"hebt/prose"
)

// Pair shows two films side by side at the playhead, or one over the other where that makes them larger.
type Pair struct {
	// Content is the object to put in a window.
	Content  *fyne.Container
	head     *playhead.Playhead
	films    [2]*arena.Film
	titles   [2]*kit.Text
	views    [2]*View
	scrubber *scrubber
}

// NewPair returns a pair with no films. GoTo moves the playhead.
func NewPair(head *playhead.Playhead, goTo func(tick int64)) *Pair {
	p := &Pair{head: head, scrubber: newScrubber(goTo)}
	p.Content = container.New(kit.Arrangement{Place: p.place}, p.scrubber)
	for side := range p.views {
		p.titles[side], p.views[side] = kit.NewText("", kit.Small(), kit.Bold(), kit.Aligned(fyne.TextAlignCenter)), NewView()
		p.views[side].OnPick = func(agent int) { head.Source().ShowAgent(agent) }
		p.Content.Objects = append(p.Content.Objects, p.titles[side], p.views[side])
	}
	return p
}

// Show gives it the films.
func (p *Pair) Show(titles [2]string, films [2]*arena.Film) {
	p.films = films
	for side, title := range titles {
		p.titles[side].SetText(prose.Capitalised(title))
	}
}

// Follow shows the tick at the playhead. A run that ended before it shows how it ended.
func (p *Pair) Follow() {
	at, ticks := p.head.Position(), int64(0)
	for side, film := range p.films {
		_, end := film.Span()
		ticks = max(ticks, end)
		p.views[side].Display(film.At(min(at.Tick, end-1)), at.Agent)
	}
	p.scrubber.show(at.Tick, ticks)
}

func (p *Pair) place(size fyne.Size) {
	const title, bar, margin = 18, 14, kit.Margin
	width, height, level := max(size.Width-2*margin, 0), max(size.Height-bar, 0), arena.NewMap()
	tile := func(cell fyne.Size) float32 {
		return min(cell.Width/float32(level.Width), (cell.Height-title)/float32(level.Height))
	}
	cell, step := fyne.NewSize(max(width-margin, 0)/2, height), fyne.NewPos((width+margin)/2, 0)
	if stacked := fyne.NewSize(width, height/2); tile(stacked) > tile(cell) {
		cell, step = stacked, fyne.NewPos(0, height/2)
	}
	for side, view := range p.views {
		x, y := margin+step.X*float32(side), step.Y*float32(side)
		kit.Put(p.titles[side], x, y, cell.Width, title)
		kit.Put(view, x, y+title, cell.Width, max(cell.Height-title, 0))
	}
	kit.Put(p.scrubber, margin, height, width, bar)
}
