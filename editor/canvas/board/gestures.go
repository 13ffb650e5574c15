package board

import (
	"slices"

	"hebt/diagram"
	"hebt/model"
)

// carrying is a drag of the selected nodes, with all beneath them.
type carrying struct {
	*Board
	ids      []model.ID
	from, by diagram.Point // in the picture
	drop     diagram.Drop
}

func (*carrying) scrolls() bool { return true }

func (g *carrying) move(to diagram.Point) {
	at := g.camera.ToPicture(to)
	g.by = at.Sub(g.from)
	g.drop = g.layout.DropMoved(g.ids, g.by, at)
}

func (g *carrying) release(at diagram.Point) gesture {
	if g.inView(at) && g.by.Length()*g.camera.Zoom >= dragThreshold {
		g.apply(g.drop)
	}
	return nil
}

func (b *Board) inView(at diagram.Point) bool { return diagram.Rect{Max: b.size}.Contains(at) }

// banding is a rubber band.
type banding struct {
	*Board
	kept []model.ID
	from diagram.Point // in the picture, as is band
	band diagram.Rect
}

func (*banding) scrolls() bool { return true }

func (g *banding) move(to diagram.Point) { g.band = diagram.Span(g.from, g.camera.ToPicture(to)) }

func (g *banding) release(diagram.Point) gesture {
	ids := slices.Clone(g.kept)
	for _, box := range g.layout.Visible(nil, g.band) {
		if box.Rect.Overlaps(g.band) && (len(g.kept) == 0 || !g.selected[box.Node.ID]) {
			ids = append(ids, box.Node.ID)
		}
	}
	g.ws.Select(ids...)
	return nil
}

// wiring is a new link on its way from a port, or from the start marker if it has no parent.
type wiring struct {
	*Board
	parent   model.ID
	from, to diagram.Point // in the picture
	// fresh says that the button is still down on the port. Released there, the link follows the pointer
	// until the next click.
	fresh bool
	drop  diagram.Drop
}

func (g *wiring) scrolls() bool { return !g.fresh }

func (g *wiring) move(to diagram.Point) {
	g.to, g.drop = g.camera.ToPicture(to), diagram.Drop{}
	g.fresh = g.fresh && to.Sub(g.camera.ToView(g.from)).Length() < 2*dragThreshold
	switch hit := g.hitAt(to); {
	case g.fresh, hit.Part == diagram.OnPort && hit.ID == g.parent:
	case hit.Part == diagram.OnNode, hit.Part == diagram.OnPort, hit.Part == diagram.OnTag:
		g.drop = g.layout.Connect(g.parent, hit.ID)
	}
}

func (g *wiring) release(diagram.Point) gesture {
	if g.fresh {
		g.fresh = false
		return g
	}
	g.apply(g.drop)
	return nil
}

// offering is a drag from the palette.
type offering struct {
	*Board
	offer model.Offer
	node  *model.Node
	drop  diagram.Drop
}

func (g *offering) scrolls() bool { return g.inView(g.pointer) }

func (g *offering) move(to diagram.Point) {
	if g.drop = (diagram.Drop{}); g.inView(to) {
		g.drop = g.layout.DropNew(g.node, g.offer.Type, g.camera.ToPicture(to))
	}
}

func (g *offering) release(diagram.Point) gesture {
	g.add(g.drop, g.node, g.offer)
	return nil
}

// Offer follows a drag from the palette, which may be outside the view.
func (b *Board) Offer(offer model.Offer, at diagram.Point) {
	if _, begun := b.gesture.(*offering); !begun {
		if b.ws.Flush(); b.layout == nil {
			return
		}
		b.gesture, b.hover = &offering{Board: b, offer: offer, node: offer.New()}, diagram.Hit{}
	}
	b.Move(at)
}

// Drop ends a drag from the palette.
func (b *Board) Drop(offer model.Offer, at diagram.Point) {
	b.Offer(offer, at)
	if ending := b.gesture; ending != nil {
		b.gesture = nil
		ending.release(at)
	}
}

// Add adds what the palette offers at the selection.
func (b *Board) Add(offer model.Offer) {
	if b.ws.Flush(); b.layout == nil {
		return
	}
	n := offer.New()
	b.add(b.layout.AddNew(n, offer.Type, b.currentID()), n, offer)
}

// AddAfter adds what the palette offers as the next sibling of the selection.
func (b *Board) AddAfter(offer model.Offer) {
	if b.ws.Flush(); b.layout == nil {
		return
	}
	n := offer.New()
	d, ids := b.layout.Paste([]*model.Node{n}, b.currentID(), true)
	if len(ids) > 0 {
		d.Label, d.Select = "Add "+offer.Title, ids[0]
	}
	b.add(d, n, offer)
}

// add also shows the new node, and asks for the first value that it cannot do without.
func (b *Board) add(d diagram.Drop, n *model.Node, offer model.Offer) {
	if b.apply(d) {
		b.reveal()
		b.askForValues(n, offer.Type)
	}
}
