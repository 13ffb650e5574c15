package play

import (
	"sort"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
)

// The measures of the plot, in points.
const (
	narrowTitles = 112
	wideTitles   = 220
	plotText     = 12
	rulerHeight  = 20
	rowHeight    = 24
	barHeight    = 20
	narrowTick   = 13
	wideTick     = 48
	followMargin = 0.12 // of the width, kept free ahead of the playhead
)

// plot draws a chart under a ruler, and follows the run. The wheel scrolls its rows, or else goes back in time.
type plot struct {
	widget.BaseWidget
	layer *kit.Layer
	chart *chart

	oldest, tick, length int64
	back                 float64 // how many ticks the designer has scrolled into the past
	down                 float32 // and how far down the rows
	hovered              string
}

func newPlot(layer *kit.Layer) *plot {
	p := &plot{layer: layer, chart: newChart(nil)}
	p.ExtendBaseWidget(p)
	return p
}

func (p *plot) follow(oldest, tick, length int64) {
	if tick != p.tick {
		p.back = 0
	}
	p.oldest, p.tick, p.length = oldest, tick, length
	p.Refresh()
}

// scale maps ticks to points.
type scale struct {
	left, right, perTick float32
	from                 float64
}

func (s scale) x(tick float64) float32 { return s.left + float32(tick-s.from)*s.perTick }
func (s scale) tick(x float32) float64 { return s.from + float64((x-s.left)/s.perTick) }

// scale fits a scenario whole if it can be read so.
func (p *plot) scale() scale {
	s := scale{left: narrowTitles, perTick: narrowTick}
	for _, r := range p.chart.shown() {
		s.left = max(s.left, min(fyne.MeasureText(r.title, plotText, fyne.TextStyle{}).Width+2*kit.Margin, wideTitles))
	}
	s.right = max(p.Size().Width-kit.Margin, s.left+1)
	width := s.right - s.left
	if p.length > 0 {
		s.perTick = min(max(width/float32(p.length), narrowTick), wideTick)
	}
	span := float64(width / s.perTick)
	s.from = float64(p.tick+1) - span*(1-followMargin)
	if p.length > 0 {
		s.from = min(s.from, float64(p.length)-span)
	}
	p.back = min(max(p.back, 0), max(s.from-float64(p.oldest), 0))
	s.from = max(s.from-p.back, float64(p.oldest))
	return s
}

// overflow is by how much the rows are taller than their room.
func (p *plot) overflow(rows int) float32 {
	return max(float32(rows-1)*rowHeight+barHeight+rulerHeight-p.Size().Height, 0)
}

func (p *plot) rowTop(i int) float32 { return rulerHeight + float32(i)*rowHeight - p.down }

// barsFrom returns a row's bars that end after a time.
func (r *row) barsFrom(tick float64) []bar {
	return r.bars[sort.Search(len(r.bars), func(i int) bool { return r.bars[i].to > tick }):]
}

func (p *plot) Scrolled(e *fyne.ScrollEvent) {
	sideways := e.Scrolled.DX
	if p.overflow(len(p.chart.shown())) > 0 {
		p.down -= e.Scrolled.DY
	} else {
		sideways += e.Scrolled.DY
	}
	p.back += float64(3 * sideways / p.scale().perTick)
	p.Refresh()
}

func (p *plot) MouseIn(e *desktop.MouseEvent) { p.MouseMoved(e) }

// MouseMoved names the bar under the pointer, which may be too short for its label.
func (p *plot) MouseMoved(e *desktop.MouseEvent) {
	s, rows := p.scale(), p.chart.shown()
	i, words := int((e.Position.Y-p.rowTop(0))/rowHeight), ""
	if tick := s.tick(e.Position.X); e.Position.Y >= rulerHeight && i < len(rows) && e.Position.X >= s.left {
		if bars := rows[i].barsFrom(tick); len(bars) > 0 && bars[0].from <= tick {
			words = bars[0].words()
		}
	}
	switch words {
	case p.hovered:
	case "":
		p.MouseOut()
	default:
		p.hovered = words
		p.layer.ShowTooltipAt(words, corner(p).AddXY(e.Position.X, p.rowTop(i)), fyne.NewSize(0, barHeight))
	}
}

func (p *plot) MouseOut() {
	p.hovered = ""
	p.layer.HideTooltip()
}

func (p *plot) CreateRenderer() fyne.WidgetRenderer {
	return &plotRenderer{plot: p, icons: map[string]*pool[*widget.Icon]{}}
}
