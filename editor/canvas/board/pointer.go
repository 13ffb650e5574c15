package board

import (
	"slices"
	"time"

	"hebt/diagram"
	"hebt/model"
)

const (
	dragThreshold = 4
	doubleClick   = 400 * time.Millisecond
)

// gesture is something that the pointer is in the middle of. It changes the project only on release,
// so to cancel one is to forget it.
type gesture interface {
	move(to diagram.Point)
	// release returns the gesture that goes on without the button, if any.
	release(at diagram.Point) gesture
	scrolls() bool
}

type click struct {
	hit  diagram.Hit
	at   diagram.Point
	when time.Time
}

// Hover returns what the pointer is over.
func (b *Board) Hover() diagram.Hit { return b.hover }

// Busy reports whether a gesture is under way.
func (b *Board) Busy() bool { return b.gesture != nil }

func (b *Board) hitAt(at diagram.Point) diagram.Hit {
	if b.layout == nil {
		return diagram.Hit{}
	}
	hit := b.layout.HitAt(b.camera.ToPicture(at), 7/max(b.camera.Zoom, 0.5))
	if hit.Part == diagram.OnPort && b.camera.Zoom < titlesZoom {
		hit.Part = diagram.OnNode
	}
	return hit
}

// Press starts a gesture of the main button. With extend, it adds to the selection.
func (b *Board) Press(at diagram.Point, extend bool) {
	b.ws.Flush()
	if b.layout == nil {
		return
	}
	b.pointer, b.placed = at, true
	if wire, ok := b.gesture.(*wiring); ok {
		wire.move(at)
		return
	}
	hit, from := b.hitAt(at), b.camera.ToPicture(at)
	press := &pressing{Board: b, hit: hit, from: from, extend: extend}
	switch hit.Part {
	case diagram.OnPort, diagram.OnStart:
		b.gesture = &wiring{Board: b, parent: hit.ID, from: from, to: from, fresh: true}
		return
	case diagram.OnNode, diagram.OnTag:
		press.wasSelected = b.selected[hit.ID] && !b.linkSelected()
		if extend && !press.wasSelected {
			b.ws.Select(append(slices.Clip(b.ws.View().Selection), hit.ID)...)
		} else if !press.wasSelected {
			b.selectNode(hit.ID)
		}
	case diagram.OnLink:
		b.selectLink(hit.ID)
	default:
		if !extend {
			b.ws.Select()
		}
	}
	b.gesture, b.onTag = press, hit.Part == diagram.OnTag
}

// Move follows the pointer, whether or not a button is down.
func (b *Board) Move(to diagram.Point) {
	b.pointer = to
	if b.gesture != nil {
		b.gesture.move(to)
	} else {
		b.hover = b.hitAt(to)
	}
}

// Leave notes that the pointer has left the view.
func (b *Board) Leave() { b.hover = diagram.Hit{} }

// Release ends a gesture of the main button. A drag from the palette ends with Drop instead.
func (b *Board) Release(at diagram.Point) {
	if _, fromPalette := b.gesture.(*offering); fromPalette || b.gesture == nil {
		return
	}
	b.Move(at)
	ending := b.gesture
	b.gesture = nil
	if b.gesture = ending.release(at); b.gesture == nil {
		b.hover = b.hitAt(at)
	}
}

// Cancel abandons the gesture that is under way, and reports whether there was one.
func (b *Board) Cancel() bool {
	busy := b.Busy()
	b.gesture, b.hover = nil, diagram.Hit{}
	return busy
}

// Aim selects what is under a point for a menu to act on, unless it is selected already.
func (b *Board) Aim(at diagram.Point) {
	b.ws.Flush()
	hit := b.hitAt(at)
	switch {
	case hit.Part == diagram.OnLink:
		b.selectLink(hit.ID)
	case hit.ID == "":
		b.ws.Select()
	case !b.selected[hit.ID] || b.linkSelected():
		b.selectNode(hit.ID)
	}
	b.onTag = hit.Part == diagram.OnTag
}

// pressing is a button that is down, and may yet be a click or a drag.
type pressing struct {
	*Board
	hit                 diagram.Hit
	from                diagram.Point // in the picture
	extend, wasSelected bool
}

func (*pressing) scrolls() bool { return false }

func (g *pressing) move(to diagram.Point) {
	if to.Sub(g.camera.ToView(g.from)).Length() < dragThreshold {
		return
	}
	g.hover, g.lastClick = diagram.Hit{}, click{}
	if ids := g.topmost(); len(ids) > 0 && (g.hit.Part == diagram.OnNode || g.hit.Part == diagram.OnTag) {
		g.gesture = &carrying{Board: g.Board, ids: ids, from: g.from}
	} else {
		band := &banding{Board: g.Board, from: g.from}
		if g.extend {
			band.kept = g.ws.View().Selection
		}
		g.gesture = band
	}
	g.gesture.move(to)
}

func (g *pressing) release(at diagram.Point) gesture {
	last := g.lastClick
	g.lastClick = click{g.hit, at, g.now()}
	switch {
	case g.extend && g.wasSelected:
		g.ws.Select(slices.DeleteFunc(slices.Clone(g.ws.View().Selection), func(id model.ID) bool { return id == g.hit.ID })...)
	case g.extend || g.hit.ID == "":
	case last.hit == g.hit && at.Sub(last.at).Length() <= 2*dragThreshold && g.now().Sub(last.when) <= doubleClick:
		g.lastClick = click{}
		if g.hit.Part == diagram.OnNode {
			g.openAt(at)
		} else if g.CanNameBranch() {
			g.NameBranch()
		}
	case g.wasSelected:
		g.ws.Select(g.hit.ID)
	}
	return nil
}
