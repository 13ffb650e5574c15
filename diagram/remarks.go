package diagram

import "image/color"

// Remark is a word or two about a node, with an icon if it has one. With no colour it is muted.
type Remark struct {
	Icon, Words string
	Colour      color.NRGBA
}

// The room on a link for its label.
const (
	linkLabelWidth  = 36
	linkLabelHeight = 16
)

// remarks sets a node's remarks side by side along its top edge, short of its badges, and those that
// do not fit there along the bottom. Any that are still left keep only their icons.
func (p *Painter) remarks(b *Box, remarks []Remark, badges float32) {
	const inset, gap, pastLeaf, pastParent = 8, 3, 170, 24
	r, zoom := p.Camera.RectToView(b.Rect), p.Camera.Zoom
	size := max(p.points(10), 8)
	left, overhang := r.Min.X+inset*zoom, float32(gap)
	if !b.Link.TopDown {
		if overhang = pastParent; len(b.shape.slots) == 0 {
			overhang = pastLeaf
		}
	}
	farthest := r.Max.X + overhang*zoom
	at, end, onTop := Point{left, r.Min.Y - zoom}, farthest, true
	if badges > 0 {
		end = r.Max.X - badges*zoom
	}
	for i, remark := range remarks {
		if onTop && at.X+p.remarkWidth(remark, size) > end {
			if past := r.Max.X + gap; badges > 0 && max(past, at.X)+p.remarkWidth(remark, size) <= farthest {
				at.X, end = max(past, at.X), farthest
			} else if i > 0 || badges > 0 {
				at, end, onTop = Point{left, r.Max.Y + 3*zoom}, farthest, false
			}
		}
		if over := at.X + p.remarkWidth(remark, size) - end; over > 0 && remark.Words != "" {
			room := p.Measure(remark.Words, size, false) - over
			if remark.Words = p.Measure.Shorten(remark.Words, size, false, room); room < 2*size && remark.Icon != "" {
				remark.Words = ""
			}
		}
		at.X += p.remark(remark, at, size) + gap
	}
}

func (p *Painter) remarkWidth(r Remark, size float32) float32 {
	width := float32(8)
	if r.Words != "" {
		width += p.Measure(r.Words, size, false)
	}
	if r.Icon != "" {
		width += size + 2
	}
	return width
}

// remark draws one from the middle of its left edge, in the points of the view, and returns its width.
func (p *Painter) remark(r Remark, at Point, size float32) float32 {
	ink, border := p.Colours.Muted, p.Colours.NodeBorder
	if r.Colour.A > 0 {
		ink, border = r.Colour, r.Colour
	}
	width, half := p.remarkWidth(r, size), size*0.7
	p.Surface.Box(Rect{at.Sub(Point{0, half}), at.Add(Point{width, half})}, half, p.Colours.Canvas, border, 1)
	at.X += 4
	if r.Icon != "" {
		p.Surface.Icon(r.Icon, Around(at.Add(Point{size / 2, 0}), size/2), ink)
		at.X += size + 2
	}
	if r.Words != "" {
		p.Surface.Text(r.Words, at, size, false, ink)
	}
	return width
}

// linkLabel writes on the link, just before the tag or the order.
func (p *Painter) linkLabel(b *Box, text string, solid float32) {
	f, size := flow{b.Link.TopDown}, float32(tagSize)
	if p.Detail == Titles {
		size = 15
	}
	half := Point{max(p.Measure(text, size, true)+6, linkLabelWidth-6) / 2, max(linkLabelHeight, size+3) / 2}
	end := f.turn(b.Link.To)
	for _, label := range [...]Rect{b.Tag, b.order} {
		if !label.Empty() {
			end.X = f.turnRect(label).Min.X
		}
	}
	at := f.turn(end.Sub(Point{f.turn(half).X + 3, 0}))
	p.box(Rect{at.Sub(half), at.Add(half)}, 4, p.Colours.Canvas, color.NRGBA{}, 0)
	p.centred(text, at, size, true, Faded(p.Colours.Text, solid))
}
