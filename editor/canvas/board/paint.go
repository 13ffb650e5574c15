package board

import (
	"image/color"

	"hebt/diagram"
	"hebt/model"
)

// The least zoom for each level of detail.
const (
	fullZoom   = 0.61
	titlesZoom = 0.36
)

// budget is how many things a frame may draw of the tree, with room to spare for the ground and a gesture.
const budget = 1800

// Surfaces is what a frame is drawn on.
type Surfaces interface {
	diagram.Surface
	// Sketch returns a surface for a picture of too many nodes to draw one by one.
	Sketch() diagram.Surface
}

// frame is the memory that one frame leaves for the next.
type frame struct {
	boxes   []diagram.Box
	accents []diagram.Accents
}

// Paint draws what is in view.
func (b *Board) Paint(on Surfaces, c *Colours) {
	if b.layout == nil {
		return
	}
	sees := b.camera.Sees(b.size).Grow(12)
	f := &b.frame
	f.boxes, f.accents = b.layout.Discernible(f.boxes[:0], sees, b.camera.Zoom), f.accents[:0]
	for i := range f.boxes {
		f.accents = append(f.accents, b.accents(&f.boxes[i], c))
	}
	standing := len(f.boxes)
	switch g := b.gesture.(type) {
	case *carrying:
		b.carry(g, sees, c)
	case *banding:
		for i := range f.boxes {
			if f.boxes[i].Rect.Overlaps(g.band) {
				f.accents[i].Ring = c.Accent
			}
		}
	}
	p := diagram.Painter{Surface: on, Camera: b.camera, Colours: c.Colours, Measure: b.measure}
	tooMany := ChooseDetail(&p, f.boxes, f.accents)
	tree := p
	if tooMany {
		tree.Surface = on.Sketch()
	}
	b.paintVacancy(&p, c)
	tree.Boxes(f.boxes[:standing], f.accents[:standing])
	var start color.NRGBA
	if b.hover.Part == diagram.OnStart {
		start = c.Accent
	}
	p.Start(b.layout, start)
	tree.Boxes(f.boxes[standing:], f.accents[standing:])
	b.paintGesture(&p, c)
}

// ChooseDetail picks the most detail that can be read and that keeps within the budget, and reports
// whether even the least does not.
func ChooseDetail(p *diagram.Painter, boxes []diagram.Box, accents []diagram.Accents) (tooMany bool) {
	const mostPieces = 14
	for _, level := range [...]struct {
		detail      diagram.Detail
		zoom        float32
		leastPieces int
	}{{diagram.Full, fullZoom, 3}, {diagram.Titles, titlesZoom, 2}, {diagram.Blocks, 0, 1}} {
		if p.Camera.Zoom < level.zoom {
			continue
		}
		spare := budget
		for i := 0; i < len(boxes) && spare > 0; i++ {
			spare -= level.detail.Cost(&boxes[i], &accents[i])
		}
		if p.Detail, p.Pieces = level.detail, min(spare/max(len(boxes), 1), mostPieces); p.Pieces >= level.leastPieces {
			return false
		}
	}
	return true
}

// carry fades the dragged nodes where they stand, and adds them to the frame where they are held.
func (b *Board) carry(g *carrying, sees diagram.Rect, c *Colours) {
	f := &b.frame
	standing := len(f.boxes)
	held := make(map[model.ID]bool, len(g.ids))
	for _, id := range g.ids {
		held[id] = true
		f.boxes = b.layout.Beneath(f.boxes, id, sees.Shift(g.by.Times(-1)), b.camera.Zoom)
	}
	for i := range standing {
		for id := f.boxes[i].Node.ID; id != ""; id = b.layout.Tree.Find(id).Place.Parent {
			if held[id] {
				f.accents[i] = diagram.Accents{Faint: 0.7}
				break
			}
		}
	}
	aimed := g.drop.Target.Part != diagram.Nothing
	for i := standing; i < len(f.boxes); i++ {
		box := &f.boxes[i]
		from := box.Link.From
		var a diagram.Accents
		if *box = box.Shifted(g.by); held[box.Node.ID] {
			box.Link.From, box.Linked, a.Border = from, box.Linked && !aimed, c.Accent
		}
		if aimed {
			a.Faint = 0.45
		}
		f.accents = append(f.accents, a)
	}
}

func (b *Board) paintVacancy(p *diagram.Painter, c *Colours) {
	vacancy := b.layout.Vacancy
	if vacancy.Empty() {
		return
	}
	first, second := "Drag a node here, or press Space", "A Loop with a Selector under it is a good start."
	switch {
	case b.layout.Count() > 0:
		first, second = "Connect start to a node", "Drag from start to the node that is to run first."
	case b.scope.owner != "":
		first, second = "Drag a test here from the palette", "Join several with And, Or and Not. Esc goes back to the tree."
	}
	if len(b.layout.Visible(nil, vacancy.Grow(24))) > 0 {
		// A root that has been cut loose still stands in its place.
		p.Text(first, diagram.Point{X: b.layout.Start.Min.X, Y: vacancy.Max.Y + 20}, 11, c.Accent)
		return
	}
	entry := diagram.Point{X: vacancy.Min.X, Y: vacancy.Centre().Y}
	if b.scope.topDown {
		entry = diagram.Point{X: vacancy.Centre().X, Y: vacancy.Min.Y}
	}
	p.Link(diagram.Link{From: b.layout.StartPort(), Bend: entry, To: entry, TopDown: b.scope.topDown}, c.NodeBorder, 1.5)
	p.Surface.Box(b.camera.RectToView(vacancy), 7*b.camera.Zoom, diagram.Faded(c.Accent, 0.06), diagram.Faded(c.Accent, 0.5), 1)
	p.Text(first, diagram.Point{X: vacancy.Min.X + 16, Y: vacancy.Centre().Y}, 13, c.Text)
	p.Text(second, diagram.Point{X: vacancy.Min.X + 16, Y: vacancy.Max.Y + 14}, 11, c.Muted)
}

// PaintGhost draws the node of a palette entry with its corner at the origin, and returns its size.
func (b *Board) PaintGhost(on diagram.Surface, offer model.Offer, c *Colours) diagram.Point {
	box := b.layouter.Lone(b.ws.Project().Catalog(), offer.New(), offer.Type.Kind.InCondition())
	p := diagram.Painter{Surface: on, Camera: diagram.Camera{Zoom: 1}, Colours: c.Colours, Measure: b.measure}
	p.Node(&box, &diagram.Accents{Border: c.Accent, Faint: 0.12})
	return box.Rect.Size()
}
