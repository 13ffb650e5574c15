package timeline

import (
	"fmt"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
	"hebt/preview/history"
)

// The measures of the plot, in points.
const (
	narrowTitles   = 96
	wideTitles     = 180
	plotText       = 11
	rulerHeight    = 18
	overviewHeight = 8
	tallRow        = 24
	lowRow         = 18
	rowGap         = 3
	usualTick      = 28
	fewestInView   = 36 // ticks: a narrow plot still shows what led to the playhead
	narrowFit      = 10 // a scenario is fitted to the width if that leaves a tick this much
	wideFit        = 96
	narrowestTick  = 0.5
	widestTick     = 320
	followMargin   = 0.12 // of the width, kept free ahead of the playhead
)

const noTick = -1

// extent is the ticks that a plot may show, and the one at the playhead.
type extent struct {
	oldest, latest, tick int64
	length               int64 // 0 has no set end
	playing              bool
	trimmed              bool // the ticks before oldest were let go, rather than never watched
}

func (e extent) end() int64 { return max(e.latest+1, e.length) }

// span is a run of ticks, both ends included.
type span struct{ from, to int64 }

// plot draws rows under a ruler, and follows the playhead.
type plot struct {
	widget.BaseWidget
	extent
	layer  *kit.Layer
	chart  func(from, to int64) []*row // gives the rows, charted for those ticks at least
	onSeek func(tick int64)
	onMenu func(Spot, fyne.Position)

	rows            []*row
	scale           scale
	zoom            float32 // points a tick, or 0 until the designer zooms
	down            float32 // how far the rows are scrolled
	follow          bool    // the playhead is to be brought into view
	usual           float32 // points a tick until then
	gaps, unwatched []history.Gap
	parting         int64
	marked          *span
	drag            drag
	hovered         string
}

func newPlot(layer *kit.Layer, chart func(from, to int64) []*row, onSeek func(int64)) *plot {
	p := &plot{layer: layer, chart: chart, onSeek: onSeek, parting: noTick, usual: usualTick, scale: scale{left: narrowTitles, perTick: usualTick}}
	p.ExtendBaseWidget(p)
	return p
}

// clipped keeps a row that is half in view from spilling over.
func (p *plot) clipped() fyne.CanvasObject {
	clip := container.NewClip(p)
	clip.ExtendBaseWidget(clip) // NewClip does not, and until then a resize would not reach the plot.
	return clip
}

func (p *plot) show(e extent) {
	p.follow = p.follow || e.tick != p.tick
	if e.length != p.length { // It is another scenario.
		p.zoom, p.marked = 0, nil
	}
	p.extent = e
	p.Refresh()
}

// scale maps ticks to points.
type scale struct {
	left, right, perTick float32
	from                 float64
}

func (s scale) x(tick float64) float32 { return s.left + float32(tick-s.from)*s.perTick }
func (s scale) tick(x float32) float64 { return s.from + float64((x-s.left)/s.perTick) }
func (s scale) ticks() float64         { return float64((s.right - s.left) / s.perTick) }

// arrange settles what is in view, and charts it. The titles' width and the ticks in view depend on each other.
func (p *plot) arrange() {
	for range 2 {
		p.placeTicks()
		p.rows = p.chart(int64(p.scale.from), int64(p.scale.tick(p.scale.right)))
		left := float32(narrowTitles)
		for _, r := range p.rows {
			left = max(left, min(textWidth(r.title)+kit.Margin+8, wideTitles))
		}
		if left == p.scale.left {
			break
		}
		p.scale.left = left
		p.placeTicks()
	}
	p.follow = p.follow && p.Size().Width <= p.scale.left
	p.down = min(max(p.down, 0), p.overflow())
}

func (p *plot) placeTicks() {
	s := &p.scale
	s.right, s.perTick = max(p.Size().Width-kit.Margin, s.left+1), p.zoom
	if p.zoom == 0 {
		s.perTick = min(p.usual, max((s.right-s.left)/fewestInView, narrowFit))
		if fit := (s.right - s.left) / float32(p.end()); p.length > 0 && fit >= narrowFit {
			s.perTick = min(fit, wideFit)
		}
	}
	ticks, at := s.ticks(), float64(p.tick)
	ahead := ticks * followMargin
	switch {
	case !p.follow:
	case at < s.from-ticks/2 || at > s.from+ticks*1.5:
		s.from = at - ticks/2
	case at < s.from:
		s.from = at
	case p.playing:
		s.from = max(s.from, at+1+ahead-ticks)
	default:
		s.from = max(s.from, at+1-ticks)
	}
	if p.length > 0 {
		ahead = 0
	}
	const rounding = 0.01
	if s.from = min(s.from, float64(p.end())+ahead-ticks); s.from < float64(p.oldest)+rounding {
		s.from = float64(p.oldest)
	}
}

// hasOverview reports whether some ticks are out of view, so that a strip under the rows stands for them all.
func (p *plot) hasOverview() bool { return float64(p.end()-p.oldest) > p.scale.ticks()+0.5 }

func (p *plot) rowsBottom() float32 {
	if p.hasOverview() {
		return p.Size().Height - overviewHeight
	}
	return p.Size().Height
}

func (p *plot) rowHeight() float32 {
	fit := float64(p.rowsBottom()-rulerHeight) / float64(max(len(p.rows), 1))
	return min(max(float32(math.Floor(fit)), lowRow), tallRow)
}

// overflow is by how much the rows are taller than their room.
func (p *plot) overflow() float32 {
	return max(float32(len(p.rows))*p.rowHeight()-rowGap+rulerHeight-p.rowsBottom(), 0)
}

// rowTop keeps the first row in place, since the others are there to explain its actions.
func (p *plot) rowTop(i int) float32 {
	if i == 0 {
		return rulerHeight
	}
	return rulerHeight + float32(i)*p.rowHeight() - p.down
}

// rowAt returns the index of the row that shows at a height, or -1.
func (p *plot) rowAt(y float32) int {
	if y >= rulerHeight+p.rowHeight() && y < p.rowsBottom() {
		y += p.down
	} else if y < rulerHeight || y >= p.rowsBottom() {
		return -1
	}
	if i := int((y - rulerHeight) / p.rowHeight()); i < len(p.rows) {
		return i
	}
	return -1
}

func textWidth(words string) float32 {
	return fyne.MeasureText(words, plotText, fyne.TextStyle{}).Width
}

func (p *plot) corner() fyne.Position { return kit.Corner(p) }

func (p *plot) targets() map[string]fyne.Position {
	s, corner, targets := p.scale, p.corner(), map[string]fyne.Position{}
	for tick := int64(s.from); tick < p.end() && s.x(float64(tick)+0.5) < s.right; tick++ {
		if x := s.x(float64(tick) + 0.5); x >= s.left {
			targets[fmt.Sprint("tick:", tick)] = corner.AddXY(x, rulerHeight/2)
		}
	}
	for i, r := range p.rows {
		y := p.rowTop(i) + (p.rowHeight()-rowGap)/2
		for _, b := range r.barsFrom(s.from) {
			left, right := max(s.x(b.from), s.left), min(s.x(b.to), s.right)
			name := fmt.Sprintf("bar:%s@%d", b.label, b.first)
			if _, taken := targets[name]; !taken && left < s.right && p.rowAt(y) == i {
				targets[name] = corner.AddXY((left+right)/2, y)
			}
		}
	}
	return targets
}

func (p *plot) CreateRenderer() fyne.WidgetRenderer {
	return &plotRenderer{plot: p, icons: map[string]*pool[*widget.Icon]{}}
}
