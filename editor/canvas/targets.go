package canvas

import (
	"fyne.io/fyne/v2"

	"hebt/diagram"
)

// Targets returns where in the window a pointer finds each thing that is in view: "node:ID", "port:ID",
// "tag:ID", "link:ID" for the link above that node, "start", "minimap", and "empty" for a spot of free canvas.
func (c *Canvas) Targets() map[string]fyne.Position {
	targets := map[string]fyne.Position{}
	l, camera, origin := c.board.Layout(), c.board.Camera(), c.origin()
	if l == nil {
		return targets
	}
	size := diagram.Point{X: c.Size().Width, Y: c.Size().Height}
	sees := camera.Sees(size)
	add := func(name string, p diagram.Point) {
		if sees.Contains(p) && !c.minimap.area.Contains(camera.ToView(p)) {
			p = camera.ToView(p)
			targets[name] = origin.AddXY(p.X, p.Y)
		}
	}
	add("start", l.Start.Centre())
	for _, box := range l.Visible(nil, sees) {
		id := string(box.Node.ID)
		add("node:"+id, box.Rect.Centre())
		if box.HasPort() {
			add("port:"+id, box.Port())
		}
		if !box.Tag.Empty() {
			add("tag:"+id, box.Tag.Centre())
		}
		if box.Linked {
			add("link:"+id, box.Link.At(0.7))
		}
	}
	if p, ok := freeSpot(l, camera, size, c.minimap.area); ok {
		add("empty", p)
	}
	if m := c.minimap.area; !m.Empty() {
		targets["minimap"] = origin.AddXY(m.Centre().X, m.Centre().Y)
	}
	return targets
}

// freeSpot looks from the bottom left for room enough to drop a node, away from the edges that scroll.
func freeSpot(l *diagram.Layout, camera diagram.Camera, size diagram.Point, covered diagram.Rect) (diagram.Point, bool) {
	const edge, step = 70, 20
	for _, room := range []diagram.Point{{X: 180, Y: 40}, {}} {
		for y := size.Y - edge; y > edge/2; y -= step {
			for x := float32(edge); x < size.X-edge; x += step {
				p := camera.ToPicture(diagram.Point{X: x, Y: y})
				if !covered.Contains(diagram.Point{X: x, Y: y}) && l.Free(p) && len(l.Visible(nil, diagram.Span(p.Sub(diagram.Point{X: room.Y, Y: room.Y}), p.Add(room)))) == 0 {
					return p, true
				}
			}
		}
	}
	return diagram.Point{}, false
}
