package board

import (
	"image/color"

	"hebt/diagram"
	"hebt/model"
)

func (b *Board) paintGesture(p *diagram.Painter, c *Colours) {
	p.Pieces = 20
	switch g := b.gesture.(type) {
	case *banding:
		p.Surface.Box(b.camera.RectToView(g.band), 2, diagram.Faded(c.Accent, 0.1), c.Accent, 1)
	case *carrying:
		b.paintDrop(p, &g.drop, c)
	case *offering:
		b.paintDrop(p, &g.drop, c)
	case *wiring:
		b.paintWire(p, g, c)
		b.paintDrop(p, &g.drop, c)
	}
}

// aimedLink returns the node whose link a drop would land on, if any. That link is lit along with the
// others, beneath its tag.
func (b *Board) aimedLink() model.ID {
	var target diagram.Hit
	switch g := b.gesture.(type) {
	case *carrying:
		target = g.drop.Target
	case *offering:
		target = g.drop.Target
	}
	if target.Part != diagram.OnLink {
		return ""
	}
	return target.ID
}

func dropColour(d *diagram.Drop, c *Colours) color.NRGBA {
	if d.Edit == nil && d.Words != "" {
		return c.Error
	}
	return c.Accent
}

func (b *Board) paintWire(p *diagram.Painter, g *wiring, c *Colours) {
	from, to, colour := b.layout.StartPort(), g.to, dropColour(&g.drop, c)
	if parent, ok := b.layout.Box(g.parent); ok {
		from = parent.Port()
	}
	if child, ok := b.layout.Box(g.drop.Target.ID); ok && g.drop.Edit != nil {
		to = child.Link.To
	}
	p.Link(diagram.Link{From: from, Bend: to, To: to, TopDown: b.scope.topDown}, colour, 2.5)
	for _, end := range [...]diagram.Point{from, to} {
		p.Surface.Box(diagram.Around(b.camera.ToView(end), 4), 4, colour, color.NRGBA{}, 0)
	}
}

// paintDrop lights the target, and says beside the pointer what letting go will do.
func (b *Board) paintDrop(p *diagram.Painter, d *diagram.Drop, c *Colours) {
	colour := dropColour(d, c)
	box, _ := b.layout.Box(d.Target.ID)
	switch d.Target.Part {
	case diagram.OnNode:
		p.Ring(box.Rect, colour)
	case diagram.OnStart:
		p.Ring(b.layout.Vacancy, colour)
	}
	if !d.Bar.Empty() {
		p.Surface.Box(b.camera.RectToView(d.Bar).Grow(0.5), 2, colour, color.NRGBA{}, 0)
	}
	if d.Words == "" {
		return
	}
	const textSize, padding, height, above = 12, 9, 24, 46
	words := b.measure.Shorten(d.Words, textSize, false, b.size.X-4*padding)
	size := diagram.Point{X: b.measure(words, textSize, false) + 2*padding, Y: height}
	corner := diagram.Point{X: max(min(b.pointer.X+12, b.size.X-size.X-4), 4), Y: b.pointer.Y - above}
	if corner.Y < 4 {
		corner.Y = b.pointer.Y + above
	}
	p.Surface.Box(diagram.Rect{Min: corner, Max: corner.Add(size)}, 6, colour, color.NRGBA{}, 0)
	p.Surface.Text(words, corner.Add(diagram.Point{X: padding, Y: height / 2}), textSize, false, c.Canvas)
}
