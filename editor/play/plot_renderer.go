package play

import (
	"image/color"
	"math"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
	"hebt/editor/look"
)

// pool lends the same objects to one drawing after another.
type pool[T any] struct {
	all  []T
	used int
}

func (p *pool[T]) take(create func() T) T {
	if p.used == len(p.all) {
		p.all = append(p.all, create())
	}
	p.used++
	return p.all[p.used-1]
}

// plotRenderer has objects only for what is in view.
type plotRenderer struct {
	plot    *plot
	objects []fyne.CanvasObject
	colours look.Colours
	boxes   pool[*canvas.Rectangle]
	texts   pool[*kit.Text]
	icons   map[string]*pool[*widget.Icon] // by name, since changing an icon renders it again
}

func (r *plotRenderer) Destroy()                     {}
func (r *plotRenderer) Layout(fyne.Size)             { r.Refresh() }
func (r *plotRenderer) MinSize() fyne.Size           { return fyne.NewSize(narrowTitles, rulerHeight) }
func (r *plotRenderer) Objects() []fyne.CanvasObject { return r.objects }

func (r *plotRenderer) Refresh() {
	if colours := look.Current(); colours != r.colours {
		r.colours, r.texts = colours, pool[*kit.Text]{}
		clear(r.icons)
	}
	r.objects, r.boxes.used, r.texts.used = nil, 0, 0
	for _, icons := range r.icons {
		icons.used = 0
	}
	p := r.plot
	s, rows, size := p.scale(), p.chart.shown(), p.Size()
	overflow := p.overflow(len(rows))
	p.down = min(max(p.down, 0), overflow)
	for i, row := range rows {
		if top := p.rowTop(i); top+barHeight > rulerHeight && top < size.Height {
			r.drawRow(row, s, top)
		}
	}
	r.drawRuler(s)
	if x := s.x(float64(p.tick + 1)); x <= s.right+1 {
		r.box(x-1, rulerHeight-5, 2, min(p.rowTop(len(rows)), size.Height)-rulerHeight+5, r.colours.Running, 0)
	}
	if room := size.Height - rulerHeight; overflow > 0 && room > 0 {
		share := room / (room + overflow)
		r.box(size.Width-7, rulerHeight+p.down*share, 4, room*share, r.colours.Link, 2)
	}
	canvas.Refresh(p)
}

func (r *plotRenderer) drawRuler(s scale) {
	r.box(0, 0, r.plot.Size().Width, rulerHeight, r.colours.Panel, 0)
	r.text("tick", kit.Margin, 0, s.left-kit.Margin, rulerHeight-2, look.ColourMuted)
	every := int64(5)
	if s.perTick < 20 {
		every = 10
	}
	for tick := int64(math.Ceil(s.from/float64(every))) * every; s.x(float64(tick)) < s.right-16; tick += every {
		x := s.x(float64(tick))
		r.box(x, 5, 1, rulerHeight-7, r.colours.NodeBorder, 0)
		r.text(strconv.FormatInt(tick, 10), x+4, 0, 60, rulerHeight-2, look.ColourMuted)
	}
}

func (r *plotRenderer) drawRow(row *row, s scale, top float32) {
	r.text(row.title, kit.Margin, top, s.left-kit.Margin-6, barHeight, look.ColourMuted)
	r.box(s.left, top, s.right-s.left, barHeight, r.colours.Canvas, 3)
	drawnTo := float32(0)
	for _, b := range row.barsFrom(s.from) {
		left, right := max(s.x(b.from), s.left), min(s.x(b.to), s.right)
		if left >= s.right {
			return
		}
		if right-drawnTo >= 3 { // Hundreds of actions may share a tick.
			r.drawBar(b, left, max(right-left-1, 2), top, s.x(b.to) <= s.right+1)
			drawnTo = right
		}
	}
}

func (r *plotRenderer) drawBar(b bar, left, width, top float32, endShows bool) {
	const iconSize, pad, leastLabel = 14, 5, 16
	r.box(left, top, width, barHeight, look.WithAlpha(look.Colour(b.colour), 0x66), min(3, width/2))
	room := width - pad - 2
	if b.icon != "" && endShows {
		r.box(left+width-2, top-1, 2, barHeight+2, r.colours.Failure, 0)
		if width >= iconSize+4 {
			r.icon(b.icon, left+width-iconSize-4, top+(barHeight-iconSize)/2, iconSize)
			room -= iconSize + 3
		}
	}
	if room >= leastLabel {
		r.text(b.label, left+pad, top, room, barHeight, look.ColourText)
	}
}

func (r *plotRenderer) put(o fyne.CanvasObject, x, y, width, height float32) {
	o.Move(fyne.NewPos(x, y))
	o.Resize(fyne.NewSize(width, height))
	r.objects = append(r.objects, o)
}

func (r *plotRenderer) box(x, y, width, height float32, fill color.Color, radius float32) {
	box := r.boxes.take(func() *canvas.Rectangle { return &canvas.Rectangle{} })
	box.FillColor, box.CornerRadius = fill, radius
	r.put(box, x, y, width, height)
}

func (r *plotRenderer) text(words string, x, y, width, height float32, colour fyne.ThemeColorName) {
	text := r.texts.take(func() *kit.Text { return kit.NewText("", kit.Sized(plotText)) })
	r.put(text, x, y, width, height)
	text.SetText(words)
	text.SetColour(colour)
}

func (r *plotRenderer) icon(name string, x, y, size float32) {
	if r.icons[name] == nil {
		r.icons[name] = &pool[*widget.Icon]{}
	}
	r.put(r.icons[name].take(func() *widget.Icon { return widget.NewIcon(look.Icon(name, look.ColourText)) }), x, y, size, size)
}
