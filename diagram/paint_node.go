package diagram

import (
	"cmp"
	"image/color"
	"strconv"

	"hebt/model"
	"hebt/nodelib"
)

const (
	cornerRadius  = 7
	smallestTitle = 7 // in points of the view
)

func opacity(b *Box, a *Accents) float32 {
	switch {
	case b.Disabled:
		return 0.5 * (1 - a.Faint)
	case b.Loose:
		return 0.68 * (1 - a.Faint)
	}
	return 1 - a.Faint
}

// Node draws a node with its tag or order, but not its link.
func (p *Painter) Node(b *Box, a *Accents) {
	c, solid := &p.Colours, opacity(b, a)
	family := c.Families[b.Type.Family()]
	if a.Icon != "" {
		family = c.Muted
	}
	if a.Ring.A > 0 && p.Detail != Blocks {
		p.Ring(b.Rect, a.Ring)
	}
	border, width := c.NodeBorder, float32(1)
	if p.Detail == Titles {
		border = Mix(c.Node, family, 0.55)
	}
	if a.Problem.Icon != "" {
		border = a.Problem.Colour
	}
	if a.Border.A > 0 {
		border, width = a.Border, 2
	}
	switch p.Detail {
	case Full:
		p.box(b.Rect, cornerRadius, Faded(c.Node, solid), Faded(border, solid), width)
		p.eachVerdict(b, a, p.tintTerm)
		p.face(b, a, family, solid)
		p.label(b, a, solid)
		p.marks(b, a, solid)
	case Titles:
		p.box(b.Rect, cornerRadius, Faded(Mix(c.Node, family, 0.16), solid), Faded(border, solid), width)
		p.title(b, solid)
		p.label(b, a, solid)
		var remark Badge
		if len(a.Remarks) > 0 {
			remark = Badge{a.Remarks[0].Icon, cmp.Or(a.Remarks[0].Colour, c.Muted)}
		}
		p.badges(b, 11, a.Status, a.Problem, remark)
	default:
		p.block(b, a, Mix(c.Canvas, family, 0.6*solid))
	}
	if a.Stop.A > 0 {
		reach := max(round(6*p.Camera.Zoom), 4)
		p.Surface.Box(Around(p.Camera.ToView(b.Rect.Min.Add(Point{2, 2})), reach+1), reach+1, a.Stop, c.Canvas, 1)
	}
}

func (p *Painter) face(b *Box, a *Accents, family color.NRGBA, solid float32) {
	c := &p.Colours
	tile := b.Rect.Min.Add(Point{nodeHeight / 2, nodeHeight / 2})
	p.box(Around(tile, 13), 5, Faded(family, 0.17*solid), color.NRGBA{}, 0)
	p.icon(cmp.Or(a.Icon, b.Type.Icon()), tile, 9, Faded(family, solid))
	line := b.Rect.Min.Add(Point{textInset, nodeHeight / 2})
	if b.Detail != "" {
		ink := c.Muted
		if len(a.Terms) > 0 {
			ink = c.Text
		}
		p.Text(b.Detail, line.Add(Point{0, 8}), detailSize, Faded(ink, solid))
		line.Y -= 7
	}
	ink := c.Text
	if b.Node.SendsHint() {
		ink = c.Hint
	}
	p.Text(b.Title, line, titleSize, Faded(ink, solid))
}

// title fills a small node with its title, larger than its share, so that it can be read for longer.
// A node that only tests is known by its condition.
func (p *Painter) title(b *Box, solid float32) {
	text, size := b.Title, min(p.points(18), 10)
	if b.Type.Family() == "condition" && b.Node.Condition != nil && b.Node.Label == "" {
		text = b.Detail
	}
	r := p.Camera.RectToView(b.Rect)
	room := round(r.Size().X) - 4
	for size > smallestTitle && p.Measure(text, size, false) > room {
		size--
	}
	text = p.Measure.Shorten(text, size, false, room)
	p.Surface.Text(text, r.Centre().Sub(Point{p.Measure(text, size, false) / 2, 0}), size, false, Faded(p.Colours.Text, solid))
}

func (p *Painter) block(b *Box, a *Accents, fill color.NRGBA) {
	if a.Problem.Icon != "" {
		fill = a.Problem.Colour
	}
	if a.Border.A > 0 {
		fill = a.Border
	}
	var border color.NRGBA
	if a.Ring.A > 0 {
		fill, border = a.Ring, p.Colours.Text
	}
	p.box(b.Rect, cornerRadius, fill, border, 1)
	if b.TagName != "" {
		p.box(b.Tag, tagHeight/2, Mix(p.Colours.Canvas, p.Colours.Hint, 0.7), color.NRGBA{}, 0)
	}
}

// label draws what the end of the link carries: a branch's tag, or another child's order.
func (p *Painter) label(b *Box, a *Accents, solid float32) {
	c := &p.Colours
	if a.LinkLabel != "" && b.Linked {
		p.linkLabel(b, a.LinkLabel, solid)
	}
	switch {
	case !b.Tag.Empty():
		p.tag(b, a, solid)
	case p.Detail == Full && !b.order.Empty():
		ink, border := c.Muted, c.NodeBorder
		if a.Link.A > 0 {
			ink, border = c.Text, a.Link
		}
		p.box(b.order, orderReach, c.Canvas, Faded(border, solid), 1)
		p.centred(strconv.Itoa(b.Index+1), b.order.Centre(), 10, false, Faded(ink, solid))
	}
}

func (p *Painter) tag(b *Box, a *Accents, solid float32) {
	c := &p.Colours
	text := strconv.Itoa(b.Index + 1)
	if a.Rank > 0 {
		text = strconv.Itoa(a.Rank)
	}
	fill, border, ink, radius := c.Canvas, c.Link, c.Muted, float32(4)
	if b.TagName != "" {
		text += "  " + b.TagName
		fill, border, ink, radius = c.HintFill, color.NRGBA{}, c.Hint, tagHeight/2
	}
	if a.Hint == nodelib.Positive || a.Hint == nodelib.Negative {
		text, border = text+" "+model.StateSign(a.Hint), c.Hint
	}
	switch {
	case a.Hint == nodelib.Positive:
		fill, ink = c.Hint, c.OnHint
	case a.TagHovered:
		border, ink = c.Hint, c.Hint
	case a.Link.A > 0 && b.TagName == "":
		border = a.Link
	}
	p.box(b.Tag, radius, Mix(c.Canvas, fill, solid), Faded(border, solid), 1)
	size := float32(tagSize)
	if p.Detail == Titles {
		// There is room for larger print if the name goes without its order, and no hint has changed that.
		if b.TagName != "" && a.Rank == 0 {
			text = b.TagName
		}
		size = min(16, tagSize*(b.Tag.Size().X-8)/p.Measure(text, tagSize, true))
	}
	p.centred(text, b.Tag.Centre(), size, true, Faded(ink, solid))
}

func (p *Painter) marks(b *Box, a *Accents, solid float32) {
	if b.HasPort() {
		p.port(b.Port(), len(b.shape.slots) > 0, a.Port, solid)
	}
	if b.Loose && b.Parent == nil && a.Faint == 0 {
		p.Text("not connected", b.Rect.Min.Add(Point{2, -11}), 10, p.Colours.Muted)
	}
	if b.Node.SendsHint() && a.Hint != "" && a.Hint == b.Node.HintState() {
		// It is a leaf, so there is room where its children would be.
		f, half := flow{b.Link.TopDown}, Point{28, 9}
		at := b.Port().Add(f.turn(Point{f.turn(half).X + labelGap, 0}))
		pill := Rect{at.Sub(half), at.Add(half)}
		p.box(pill, half.Y, p.Colours.Hint, color.NRGBA{}, 0)
		p.centred("sending", pill.Centre(), 10, true, p.Colours.OnHint)
	}
	var note Badge
	if b.Node.Note != "" {
		note = Badge{"note", p.Colours.Muted}
	}
	if taken := p.badges(b, 7, a.Status, a.Problem, note); len(a.Remarks) > 0 {
		p.remarks(b, a.Remarks, taken)
	}
}

// port draws a dot where links leave, and a ring with a plus where none does yet or the pointer is.
func (p *Painter) port(at Point, linked bool, lit color.NRGBA, solid float32) {
	c := &p.Colours
	if linked && lit.A == 0 {
		p.box(Around(at, 4), 4, Mix(c.Canvas, c.Link, solid), c.Canvas, 1)
		return
	}
	ink := Faded(c.Muted, solid)
	if lit.A > 0 {
		ink = lit
	}
	p.box(Around(at, 7), 7, c.Canvas, ink, 1)
	p.icon("plus", at, 5, ink)
}

// disc draws a badge as a solid disc with its icon cut out, in the points of the view.
func (p *Painter) disc(at Point, reach float32, badge Badge) {
	solid := badge.Colour
	solid.A = 0xff
	p.Surface.Box(Around(at, reach), reach, Mix(p.Colours.Canvas, solid, float32(badge.Colour.A)/0xff), color.NRGBA{}, 0)
	p.Surface.Icon(badge.Icon, Around(at, reach-1), p.Colours.Canvas)
}

// badges lines icons up along the top edge, from the right. The status does not shrink past reading.
// It returns how much of the edge they take.
func (p *Painter) badges(b *Box, reach float32, status Badge, badges ...Badge) float32 {
	at := Point{b.Rect.Max.X - reach, b.Rect.Min.Y}
	if status.Icon != "" {
		large := max(round(8.5*p.Camera.Zoom), 6)
		if p.Detail == Full {
			large = max(large, 8)
		}
		p.disc(p.Camera.ToView(at), large, status)
		at.X -= large/p.Camera.Zoom + reach + 3
	}
	for _, badge := range badges {
		if badge.Icon != "" {
			p.box(Around(at, reach+1), reach+1, Faded(p.Colours.Canvas, float32(badge.Colour.A)/255), color.NRGBA{}, 0)
			p.icon(badge.Icon, at, reach, badge.Colour)
			at.X -= 2*reach + 3
		}
	}
	return b.Rect.Max.X - reach - at.X
}

// Cost returns the most calls to a surface that a node makes at this detail, the curve of its link aside.
func (d Detail) Cost(b *Box, a *Accents) int {
	cost := 2 // its box, and the straight end of its link
	add := func(calls int, when bool) {
		if when {
			cost += calls
		}
	}
	add(1, a.Stop.A > 0)
	add(1, b.TagName != "" && d == Blocks)
	if d == Blocks {
		return cost
	}
	add(1, true)
	add(1, a.Ring.A > 0)
	add(2, a.Problem.Icon != "")
	add(2, a.Status.Icon != "")
	add(2, a.LinkLabel != "")
	add(2, len(a.Remarks) > 0 && d == Titles)
	add(2, !b.Tag.Empty() || d == Full && !b.order.Empty())
	if d == Full {
		add(2, true)
		add(1, b.Detail != "")
		add(2, b.HasPort())
		add(2, a.Hint != "")
		add(2, b.Node.Note != "")
		add(3*len(a.Remarks), true)
		add(3*len(a.Terms), true)
	}
	return cost
}
