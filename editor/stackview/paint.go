package stackview

import (
	"image/color"
	"slices"

	"hebt/diagram"
	"hebt/editor/canvas/board"
	"hebt/engine"
	"hebt/model"
)

// mostHeads keeps a hint with very many receivers within what a frame can afford.
const mostHeads = 40

func (v *View) paint() {
	c := &v.colours
	p := diagram.Painter{Surface: &v.sheet, Camera: v.camera, Colours: c.Colours, Measure: v.drafter.measure, Pieces: 1}
	sees := v.camera.Sees(v.size()).Grow(12)
	v.boxes, v.accents = v.boxes[:0], v.accents[:0]
	for _, l := range v.picture.levels {
		first := len(v.boxes)
		v.boxes = l.layout.Discernible(v.boxes, sees.Shift(l.shift.Times(-1)), v.camera.Zoom)
		for i := first; i < len(v.boxes); i++ {
			v.boxes[i] = v.boxes[i].Shifted(l.shift)
			v.boxes[i].Linked = v.boxes[i].Parent != nil
			v.accents = append(v.accents, v.accentsOf(l, &v.boxes[i]))
		}
		if l.top > 0 && len(v.picture.rows) == 1 {
			y := v.camera.ToView(diagram.Point{Y: l.top - 2}).Y
			v.sheet.Box(diagram.Span(diagram.Point{Y: y}, diagram.Point{X: v.size().X, Y: y + 1}), 0, c.NodeBorder, color.NRGBA{}, 0)
		}
	}
	heads := 0
	for _, a := range v.picture.arrows {
		for _, line := range a.lines {
			stroke(&p, line...)
		}
		for _, line := range a.heads {
			if diagram.Span(line[0], line[len(line)-1]).Grow(40).Overlaps(sees) && heads < mostHeads {
				heads++
				strokeWithHead(&p, line)
			}
		}
	}
	v.paintNodes(p)
	for _, a := range v.picture.arrows {
		fill, ink := c.Hint, c.OnHint
		if a.State == engine.Negative {
			fill, ink = c.HintFill, c.Hint
		}
		v.pill(a.label, hintWords(a.Hint), fill, c.Hint, ink)
		v.pill(a.origin, a.source, c.Node, c.Hint, c.Text)
	}
	for _, l := range v.picture.levels {
		v.heading(l)
	}
}

func (v *View) accentsOf(l *level, box *diagram.Box) (a diagram.Accents) {
	v.colours.AddRun(&a, box, v.drafter.catalog, l.markOf)
	info := l.info(box.Node.ID)
	if t := v.ws.Tree(); t != nil && t.Name == info.Tree && slices.Contains(v.ws.View().Selection, model.ID(info.ID)) {
		a.Ring = v.colours.Accent
	}
	if v.breakpoint(info) != "" {
		a.Stop = v.colours.Error
	}
	if count, _ := l.abridged(indexOf(box.Node.ID)); count > 0 {
		a.Icon = "more"
	}
	if l.Status != engine.Running {
		a.Faint = 0.35
	}
	return a
}

func (v *View) breakpoint(n engine.NodeInfo) string {
	if v.Breakpoint == nil {
		return ""
	}
	return v.Breakpoint(n.Tree, model.ID(n.ID))
}

func stroke(p *diagram.Painter, points ...diagram.Point) {
	for i := 1; i < len(points); i++ {
		p.Link(diagram.Link{From: points[i-1], Bend: points[i-1], To: points[i]}, p.Colours.Hint, 2)
	}
}

func strokeWithHead(p *diagram.Painter, line []diagram.Point) {
	stroke(p, line...)
	tip := line[len(line)-1]
	back := line[len(line)-2].Sub(tip)
	back = back.Times(8 / max(back.Length(), 1))
	side := diagram.Point{X: back.Y, Y: -back.X}.Times(0.65)
	stroke(p, tip.Add(back).Add(side), tip, tip.Add(back).Sub(side))
}

// textSize follows the zoom in whole points, since each size costs a texture.
func (v *View) textSize(size float32) float32 { return max(float32(int(size*v.camera.Zoom+0.3)), 1) }

func (v *View) pill(r diagram.Rect, text string, fill, border, ink color.NRGBA) {
	if r.Empty() {
		return
	}
	r, size := v.camera.RectToView(r), v.textSize(wordsSize)
	v.sheet.Box(r, r.Size().Y/2, fill, border, 1)
	v.sheet.Text(text, r.Centre().Sub(diagram.Point{X: v.drafter.measure(text, size, true) / 2}), size, true, ink)
}

// heading keeps to the left of the view, and stays large enough to read. It grows upwards, clear of the nodes' badges.
func (v *View) heading(l *level) {
	c, measure, s := &v.colours, v.drafter.measure, l.stack
	at := diagram.Point{X: margin, Y: v.camera.ToView(diagram.Point{Y: l.top + headingHeight}).Y - headingHeight/2*max(v.camera.Zoom, 1)}
	right := v.size().X - margin
	if at.Y < v.folding.MinSize().Height+margin {
		right -= v.folding.MinSize().Width
	}
	if s.member || s.left > 0 { // It has lines or a neighbour on its left.
		at.X = v.camera.ToView(diagram.Point{X: s.left}).X
	}
	if (s.member || v.picture.formation.beside > 0) && s.right < v.picture.bounds.Max.X {
		right = min(right, v.camera.ToView(diagram.Point{X: s.right}).X)
	}
	size := min(max(v.textSize(headingSize), 12), headingSize)
	v.sheet.Text(l.Tree, at, size, true, c.Text)
	at.X += measure(l.Tree, size, true) + 10
	ink := c.Muted
	if l.Restarted || l.Held || l.Status != engine.Running {
		ink = c.Text
	}
	v.sheet.Text(measure.Shorten(l.words, size-1, false, right-at.X), at, size-1, false, ink)
}

func (v *View) paintAdvice() {
	lines := []string{"The stack view shows an agent's trees together, and the hints between them.",
		"Play a scenario, or press Play above to try this tree."}
	if v.head.Position().History != nil {
		lines[1] = "This agent has not run yet. Play, or step a tick."
	}
	for i, text := range lines {
		text = v.drafter.measure.Shorten(text, 13, false, v.size().X-2*margin)
		at := v.size().Times(0.5).Add(diagram.Point{X: -v.drafter.measure(text, 13, false) / 2, Y: float32(24*i - 12)})
		v.sheet.Text(text, at, 13, false, v.colours.Muted)
	}
}

func (v *View) paintNodes(p diagram.Painter) {
	if board.ChooseDetail(&p, v.boxes, v.accents) {
		p.Surface = v.sheet.Sketch()
	}
	for i := 0; i < len(v.boxes) && p.Detail == diagram.Titles; i++ {
		v.addConditionToTitle(&v.boxes[i])
	}
	p.Boxes(v.boxes, v.accents)
}

// addConditionToTitle keeps a node that is drawn with only its title from reading just "If".
func (v *View) addConditionToTitle(b *diagram.Box) {
	if b.Node.Condition != nil && b.Node.Label == "" && !b.Node.SendsHint() {
		face := *b.Face
		face.Title += " " + model.CaptionOf(v.drafter.catalog, b.Node, false).Detail
		b.Face = &face
	}
}
