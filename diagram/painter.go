package diagram

import (
	"image/color"
	"math"
)

// Detail is how much of each node is drawn.
type Detail uint8

// The levels of detail.
const (
	Full   Detail = iota
	Titles        // a tinted box with its title
	Blocks        // a coloured box
)

// Badge is a small icon on a node's edge.
type Badge struct {
	Icon   string
	Colour color.NRGBA
}

// Accents are what an editor or a run adds to a node. The zero Accents add nothing.
type Accents struct {
	// Ring goes round the node. Border, Link and Port replace the plain colours.
	Ring, Border, Link, Port color.NRGBA
	// Problem and Status are badges; one with no icon is not drawn.
	Problem, Status Badge
	// Rank, unless it is 0, replaces the order on the tag. Hint is the state of the branch's hint,
	// or of the one that the node is sending.
	Rank int
	Hint string
	// Icon, if set, replaces that of the node's type, in a muted colour.
	Icon string
	// Terms are the tests of its condition, if a run has verdicts on any.
	Terms []Term
	// Stop, if it has any opacity, is the colour of a breakpoint's dot.
	Stop color.NRGBA
	// Remarks are small print on the node's edge, and LinkLabel is on the link above it.
	Remarks   []Remark
	LinkLabel string
	// TagHovered invites a click on the tag.
	TagHovered bool
	// Faint is how far the node has faded from view, from 0 to 1.
	Faint float32
}

// Painter draws the parts of a picture on a surface.
type Painter struct {
	Surface Surface
	Camera  Camera
	Colours Colours
	Measure Measure
	Detail  Detail
	// Pieces is the most straight pieces that a link may be made of.
	Pieces int
}

// Boxes draws nodes with their links. The accents are in step with the boxes.
func (p *Painter) Boxes(boxes []Box, accents []Accents) {
	for _, lit := range [...]bool{false, true} {
		for i := range boxes {
			if b, a := &boxes[i], &accents[i]; b.Linked && (a.Link.A > 0) == lit {
				p.link(b, a)
			}
		}
	}
	for i := range boxes {
		p.Node(&boxes[i], &accents[i])
	}
	// A verdict hangs below its node, where the next would cover it.
	for i := 0; i < len(boxes) && p.Detail == Full; i++ {
		p.eachVerdict(&boxes[i], &accents[i], p.hangVerdict)
	}
}

func (p *Painter) link(b *Box, a *Accents) {
	if a.Link.A > 0 {
		p.Link(b.Link, a.Link, 2.5)
	} else {
		p.Link(b.Link, Mix(p.Colours.Canvas, p.Colours.Link, opacity(b, a)), 1.5)
	}
}

// Link draws one link, at a width that grows and shrinks with the zoom.
func (p *Painter) Link(l Link, colour color.NRGBA, width float32) {
	l.From, l.Bend, l.To = p.Camera.ToView(l.From), p.Camera.ToView(l.Bend), p.Camera.ToView(l.To)
	p.Surface.Link(l, colour, max(width*min(p.Camera.Zoom*1.25, max(p.Camera.Zoom*0.75, 1)), 1), p.Pieces)
}

// Start draws the start marker of a picture, in a colour if that has any opacity.
func (p *Painter) Start(l *Layout, colour color.NRGBA) {
	ink, border := p.Colours.Muted, p.Colours.NodeBorder
	if colour.A > 0 {
		ink, border = colour, colour
	}
	p.box(l.Start, startHeight/2, p.Colours.Canvas, border, 1)
	if p.Detail != Blocks {
		p.centred("start", l.Start.Centre().Sub(Point{1, 0}), detailSize, false, ink)
		p.port(l.StartPort(), l.rooted, colour, 1)
	}
}

// Ring draws a ring round a part of the picture.
func (p *Painter) Ring(r Rect, colour color.NRGBA) {
	gap := max(round(4.4*p.Camera.Zoom), 3) // Whole, so that it is the same on every side.
	p.Surface.Box(p.Camera.RectToView(r).Grow(gap), cornerRadius*p.Camera.Zoom+gap, Faded(colour, 0.12), colour, 2)
}

func (p *Painter) box(r Rect, radius float32, fill, border color.NRGBA, width float32) {
	p.Surface.Box(p.Camera.RectToView(r), radius*p.Camera.Zoom, fill, border, width)
}

// points gives whole sizes only: a surface may keep a texture for every size of every text.
func (p *Painter) points(size float32) float32 {
	return max(float32(math.Floor(float64(size*p.Camera.Zoom)+0.3)), 1)
}

// Text writes a line from the middle of its left edge, at a size that follows the zoom.
func (p *Painter) Text(text string, at Point, size float32, colour color.NRGBA) {
	p.Surface.Text(text, p.Camera.ToView(at), p.points(size), false, colour)
}

func (p *Painter) centred(text string, at Point, size float32, bold bool, colour color.NRGBA) {
	size = p.points(size)
	p.Surface.Text(text, p.Camera.ToView(at).Sub(Point{p.Measure(text, size, bold) / 2, 0}), size, bold, colour)
}

func (p *Painter) icon(name string, at Point, reach float32, colour color.NRGBA) {
	p.Surface.Icon(name, p.Camera.RectToView(Around(at, reach)), colour)
}
