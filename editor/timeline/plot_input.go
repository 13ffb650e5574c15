package timeline

import (
	"fmt"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// drag is what the pressed button is doing.
type drag struct {
	marking  bool
	overview bool
	anchor   int64
}

func (p *plot) tickAt(x float32) int64 {
	return max(min(int64(math.Floor(p.scale.tick(x))), p.end()-1), p.oldest)
}

func (p *plot) MouseDown(e *desktop.MouseEvent) {
	p.drag = drag{marking: e.Modifier&fyne.KeyModifierShift != 0, overview: e.Position.Y >= p.rowsBottom(), anchor: p.tickAt(e.Position.X)}
}

func (p *plot) MouseUp(*desktop.MouseEvent) {}

func (p *plot) Tapped(e *fyne.PointEvent) {
	if e.Position.X >= p.scale.left {
		if p.drag.marking {
			p.drag.anchor = p.tick
		}
		p.drag.overview = e.Position.Y >= p.rowsBottom()
		p.pointAt(e.Position.X)
	}
	p.DragEnd()
}

func (p *plot) Dragged(e *fyne.DragEvent) { p.pointAt(e.Position.X) }
func (p *plot) DragEnd()                  { p.drag = drag{} }

func (p *plot) pointAt(x float32) {
	p.MouseOut()
	s, tick := p.scale, p.tickAt(x)
	if p.drag.overview {
		share := float64(min(max((x-s.left)/(s.right-s.left), 0), 1))
		tick = min(p.oldest+int64(share*float64(p.end()-p.oldest)), p.end()-1)
	}
	if p.marked = nil; p.drag.marking && p.onMenu != nil {
		p.marked = &span{min(tick, p.drag.anchor), max(tick, p.drag.anchor)}
	} else if tick != p.tick || p.playing {
		p.onSeek(tick)
	}
	p.Refresh()
}

func (p *plot) TappedSecondary(e *fyne.PointEvent) {
	if p.onMenu == nil || e.Position.X < p.scale.left {
		return
	}
	p.MouseOut()
	tick := p.tickAt(e.Position.X)
	spot := Spot{Tick: tick, From: tick, To: tick}
	r, b := p.under(e.Position)
	if r != nil && r.hint != "" {
		spot.Hint, spot.State = r.hint, "neutral"
	}
	if b != nil {
		spot.From, spot.To, spot.State = b.first, b.last, b.state
		if b.action != "" {
			spot.Action, spot.Call = b.action, b.label
			// The tick that begins by halting an action belongs to the next one.
			spot.To = max(b.first, min(b.last, int64(math.Ceil(b.to))-1))
		}
	}
	if m := p.marked; m != nil && m.from <= tick && tick <= m.to {
		spot.From, spot.To = m.from, m.to
	}
	p.onMenu(spot, e.AbsolutePosition)
}

// under returns the row and the bar at a point, as far as there are any.
func (p *plot) under(at fyne.Position) (*row, *bar) {
	i := p.rowAt(at.Y)
	if i < 0 {
		return nil, nil
	}
	tick := p.scale.tick(at.X)
	if bars := p.rows[i].barsFrom(tick); at.X >= p.scale.left && len(bars) > 0 && bars[0].from <= tick {
		return p.rows[i], &bars[0]
	}
	return p.rows[i], nil
}

// Scrolled zooms on the ruler or with Ctrl. Otherwise it scrolls the rows or, with Shift or if they all show, the ticks.
func (p *plot) Scrolled(e *fyne.ScrollEvent) {
	var held fyne.KeyModifier
	if driver, ok := fyne.CurrentApp().Driver().(desktop.Driver); ok {
		held = driver.CurrentKeyModifiers()
	}
	s, by := &p.scale, e.Scrolled
	switch {
	case by.DY != 0 && (held&fyne.KeyModifierShortcutDefault != 0 || e.Position.Y < rulerHeight):
		x := max(e.Position.X, s.left)
		factor := float32(math.Pow(1.25, float64(min(max(by.DY/10, -1), 1))))
		p.zoom = min(max(s.perTick*factor, narrowestTick), widestTick)
		s.from = s.tick(x) - float64((x-s.left)/p.zoom)
	case held&fyne.KeyModifierShift == 0 && p.overflow() > 0:
		p.down -= by.DY
		s.from -= float64(3 * by.DX / s.perTick)
	default:
		s.from -= float64(3 * (by.DX + by.DY) / s.perTick)
	}
	p.MouseOut()
	p.Refresh()
}

func (p *plot) MouseIn(e *desktop.MouseEvent) { p.MouseMoved(e) }

// MouseMoved names what is under the pointer, which may be too short for its label.
func (p *plot) MouseMoved(e *desktop.MouseEvent) {
	switch words := p.wordsAt(e.Position); words {
	case p.hovered:
	case "":
		p.MouseOut()
	default:
		p.hovered = words
		p.layer.ShowTooltipAt(words, p.corner().AddXY(e.Position.X, e.Position.Y-lowRow/2), fyne.NewSize(0, lowRow))
	}
}

func (p *plot) wordsAt(at fyne.Position) string {
	r, b := p.under(at)
	switch tick := int64(p.scale.tick(at.X)); {
	case at.Y < rulerHeight && p.onMenu != nil:
		return "Click or drag to go to a tick. Shift+drag marks ticks. The wheel zooms here."
	case at.Y < rulerHeight:
		return "Click or drag to go to a tick. The wheel zooms here."
	case at.Y >= p.rowsBottom():
		return fmt.Sprintf("The whole run, from tick %d. Click or drag to go anywhere in it.", p.oldest)
	case r == nil:
	case at.X < p.scale.left:
		return r.title
	case gapWords(p.gaps, tick) != "":
		return gapWords(p.gaps, tick)
	case unwatchedWords(p.unwatched, tick) != "":
		return unwatchedWords(p.unwatched, tick)
	case b != nil && b.action != "":
		return b.words()
	case b != nil:
		return r.title + " was " + b.words()
	case tick > p.latest:
	case r.test != "":
		return fmt.Sprintf("%s was not tested at tick %d", r.title, tick)
	case r.hint != "" || r.sends != "":
		return fmt.Sprintf("%s was neutral at tick %d", r.title, tick)
	}
	return ""
}

func (p *plot) MouseOut() {
	if p.hovered != "" {
		p.hovered = ""
		p.layer.HideTooltip()
	}
}
