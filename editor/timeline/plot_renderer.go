package timeline

import (
	"fmt"
	"image/color"
	"math"
	"slices"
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
	p.arrange()
	for i, row := range slices.Backward(p.rows) {
		if i == 0 {
			r.box(0, rulerHeight, p.Size().Width, p.rowHeight(), r.colours.Panel, 0)
		}
		if top := p.rowTop(i); top >= rulerHeight && top < p.rowsBottom() {
			r.drawRow(row, top, p.rowHeight()-rowGap)
		}
	}
	r.drawGaps()
	r.drawRuler()
	r.drawMarks()
	r.drawScrollBars()
	canvas.Refresh(p)
}

func (r *plotRenderer) drawRuler() {
	const leastApart = 56
	p, s := r.plot, r.plot.scale
	r.box(0, 0, p.Size().Width, rulerHeight, r.colours.Panel, 0)
	title := "tick"
	if p.trimmed && s.from <= float64(p.oldest) {
		title = "first tick kept"
	}
	r.text(title, kit.Margin, 0, s.left-kit.Margin, rulerHeight-2, look.ColourMuted)
	every := int64(1)
	for i := 0; float32(every)*s.perTick < leastApart; i++ {
		every *= [...]int64{5, 2}[i%2]
	}
	for tick := int64(math.Ceil(s.from/float64(every))) * every; s.x(float64(tick)) < s.right-16; tick += every {
		x := s.x(float64(tick))
		r.box(x, 4, 1, rulerHeight-6, r.colours.NodeBorder, 0)
		r.text(strconv.FormatInt(tick, 10), x+4, 0, leastApart, rulerHeight-2, look.ColourMuted)
	}
}

// drawMarks draws the parting of two runs, the playhead and the marked ticks.
func (r *plotRenderer) drawMarks() {
	p, s := r.plot, r.plot.scale
	bottom := min(p.rowTop(len(p.rows)), p.rowsBottom())
	if x := s.x(float64(p.parting)); p.parting != noTick && x >= s.left && x <= s.right {
		r.box(x-1, 1, 2, bottom-1, r.colours.Hint, 0)
		if words := "they part"; x-flagWidth(words) >= s.left {
			r.flag(words, x-flagWidth(words), look.ColourHint)
		} else {
			r.flag(words, x, look.ColourHint)
		}
	}
	if left, right := max(s.x(float64(p.tick)), s.left), min(s.x(float64(p.tick+1)), s.right); left < right {
		words := strconv.FormatInt(p.tick, 10)
		column := r.box(left-1, rulerHeight-2, max(right-left+1, 2), bottom-rulerHeight+1, look.WithAlpha(r.colours.Running, 0x20), 2)
		column.StrokeColor, column.StrokeWidth = r.colours.Running, 1.5
		r.flag(words, (left+right-flagWidth(words))/2, look.ColourRunning)
	}
	if m := p.marked; m != nil {
		if left, right := max(s.x(float64(m.from)), s.left), min(s.x(float64(m.to+1)), s.right); left < right {
			r.box(left, 0, right-left, bottom, look.WithAlpha(r.colours.Accent, 0x40), 0)
			r.flag(fmt.Sprintf("ticks %d to %d", m.from, m.to), left, look.ColourAccent)
		}
	}
}

func flagWidth(words string) float32 { return textWidth(words) + 10 }

// flag writes on the ruler.
func (r *plotRenderer) flag(words string, x float32, colour fyne.ThemeColorName) {
	width := flagWidth(words)
	x = min(x, r.plot.Size().Width-width)
	r.box(x, 1, width, rulerHeight-3, look.Colour(colour), 3)
	r.text(words, x+5, 0, width, rulerHeight-2, look.ColourPanel)
}

func (r *plotRenderer) drawScrollBars() {
	p, s := r.plot, r.plot.scale
	if room, overflow := p.rowsBottom()-rulerHeight, p.overflow(); overflow > 0 && room > 0 {
		share := room / (room + overflow)
		r.box(p.Size().Width-7, rulerHeight+p.down*share, 4, room*share, r.colours.Link, 2)
	}
	if !p.hasOverview() {
		return
	}
	top, width := p.rowsBottom(), s.right-s.left
	x := func(tick float64) float32 {
		return s.left + width*min(float32((tick-float64(p.oldest))/float64(p.end()-p.oldest)), 1)
	}
	r.box(0, top, p.Size().Width, overviewHeight, r.colours.Panel, 0)
	r.box(s.left, top+3, width, 4, r.colours.Canvas, 2)
	r.box(x(s.from), top+3, max(x(s.from+s.ticks())-x(s.from), 6), 4, r.colours.Link, 2)
	drawnTo := float32(0)
	for _, g := range gapsFrom(p.gaps, p.oldest) {
		if left, right := x(float64(max(g.From, p.oldest))), x(float64(g.To)+1); right > drawnTo {
			drawnTo = max(right, left+2)
			r.box(left, top+2, drawnTo-left, 6, r.colours.Warning, 0)
		}
	}
	r.box(x(float64(p.tick)), top+1, 2, overviewHeight-1, r.colours.Running, 0)
}

func (r *plotRenderer) drawRow(row *row, top, height float32) {
	s := r.plot.scale
	r.text(row.title, kit.Margin, top, s.left-kit.Margin-6, height, look.ColourMuted)
	r.box(s.left, top, s.right-s.left, height, r.colours.Canvas, 3)
	drawnTo := float32(0)
	for _, b := range row.barsFrom(s.from) {
		left, right := max(s.x(b.from), s.left), min(s.x(b.to), s.right)
		if left >= s.right {
			return
		}
		if right-drawnTo >= 3 { // Hundreds of actions may share a tick.
			r.drawBar(b, left, top, max(right-left-1, 2), height, s.x(b.to) <= s.right+1)
			drawnTo = right
		}
	}
}

func (r *plotRenderer) drawBar(b bar, left, top, width, height float32, endShows bool) {
	const iconSize, pad = 12, 3
	colour, ink := look.Colour(b.colour), look.ColourText
	box := r.box(left, top, width, height, look.WithAlpha(colour, 0x66), min(3, width/2))
	if b.hollow {
		box.FillColor, box.StrokeColor, box.StrokeWidth, ink = color.Transparent, look.WithAlpha(colour, 0x90), 1, b.colour
	}
	room := width - pad
	if words := b.fitting(room); words != "" {
		r.text(words, left+pad, top, room, height, ink)
		room -= textWidth(words)
	}
	if b.icon != "" && endShows {
		r.box(left+width-2, top-1, 2, height+2, r.colours.Failure, 0)
		if room >= iconSize+3 {
			r.icon(b.icon, left+width-iconSize-3, top+(height-iconSize)/2, iconSize)
		}
	}
}

// fitting returns the fullest name of a bar that fits. Initials tell short actions apart better than first letters do.
func (b *bar) fitting(room float32) string {
	const readable, least = 44, 6
	switch {
	case room < least:
	case textWidth(b.label) <= room:
		return b.label
	case b.action != "" && (room >= readable || textWidth(b.action) <= room):
		return b.action
	case textWidth(b.short) <= room:
		return b.short
	}
	return ""
}

func (r *plotRenderer) put(o fyne.CanvasObject, x, y, width, height float32) {
	o.Move(fyne.NewPos(x, y))
	o.Resize(fyne.NewSize(width, height))
	r.objects = append(r.objects, o)
}

func (r *plotRenderer) box(x, y, width, height float32, fill color.Color, radius float32) *canvas.Rectangle {
	box := r.boxes.take(func() *canvas.Rectangle { return &canvas.Rectangle{} })
	box.FillColor, box.CornerRadius, box.StrokeColor, box.StrokeWidth = fill, radius, nil, 0
	r.put(box, x, y, width, height)
	return box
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
