package diagram

import (
	"image"
	"image/color"
)

// Overview is a whole picture in a small frame. A picture that is very tall or very wide is squeezed,
// so that it does not shrink to a line.
type Overview struct {
	Size   Point
	layout *Layout
	scale  Point
}

const overviewInset = 6

// Overview returns the picture in a frame of at most that size.
func (l *Layout) Overview(most Point) Overview {
	const leastShare = 0.45
	room, whole := most.Sub(Point{2 * overviewInset, 2 * overviewInset}), l.Bounds.Size()
	zoom := min(room.X/whole.X, room.Y/whole.Y)
	inner := Point{round(max(whole.X*zoom, room.X*leastShare)), round(max(whole.Y*zoom, room.Y*leastShare))}
	return Overview{inner.Add(Point{2 * overviewInset, 2 * overviewInset}), l, Point{inner.X / whole.X, inner.Y / whole.Y}}
}

func (o Overview) toFrame(p Point) Point {
	p = p.Sub(o.layout.Bounds.Min)
	return Point{p.X*o.scale.X + overviewInset, p.Y*o.scale.Y + overviewInset}
}

// ToPicture returns the point of the picture that a point of the frame stands for.
func (o Overview) ToPicture(p Point) Point {
	p = o.within(p, 0)
	return Point{(p.X - overviewInset) / o.scale.X, (p.Y - overviewInset) / o.scale.Y}.Add(o.layout.Bounds.Min)
}

// Marker returns where the frame shows a part of the picture. It keeps within the frame, and is never too
// small to see.
func (o Overview) Marker(part Rect) Rect {
	const least = 3
	r := Rect{o.within(o.toFrame(part.Min), 0), o.within(o.toFrame(part.Max), 0)}
	return r.Union(Around(o.within(r.Centre(), least), least))
}

func (o Overview) within(p Point, margin float32) Point {
	return Point{min(max(p.X, margin), o.Size.X-margin), min(max(p.Y, margin), o.Size.Y-margin)}
}

// Draw fills an image, which stands for the frame, with the links and the nodes in the colours of their families.
func (o Overview) Draw(img *image.RGBA, c *Colours) {
	on := Sketch{Image: img, Scale: float32(img.Rect.Dx()) / o.Size.X}
	boxes := o.layout.Discernible(nil, o.layout.Bounds, o.layout.turn(o.scale).Y)
	for i := range boxes {
		if l := boxes[i].Link; boxes[i].Linked {
			on.Link(Link{o.toFrame(l.From), o.toFrame(l.Bend), o.toFrame(l.To), l.TopDown}, Mix(c.Canvas, c.Link, 0.6), 1, 1)
		}
	}
	for i := range boxes {
		b := &boxes[i]
		fill := Mix(c.Canvas, c.Families[b.Type.Family()], 0.8*opacity(b, &Accents{}))
		on.Box(Rect{o.toFrame(b.Rect.Min), o.toFrame(b.Rect.Max)}, 0, fill, color.NRGBA{}, 0)
		if b.TagName != "" {
			on.Box(Rect{o.toFrame(b.Tag.Min), o.toFrame(b.Tag.Max)}, 0, c.Hint, color.NRGBA{}, 0)
		}
	}
}
