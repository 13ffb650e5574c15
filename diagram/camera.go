package diagram

// Camera places a picture in a view.
type Camera struct {
	Origin Point // where the picture's origin is in the view
	Zoom   float32
}

// ToView returns where a point of the picture is in the view.
func (c Camera) ToView(p Point) Point { return p.Times(c.Zoom).Add(c.Origin) }

// ToPicture is the inverse of ToView.
func (c Camera) ToPicture(p Point) Point { return p.Sub(c.Origin).Times(1 / c.Zoom) }

// RectToView is ToView for a rectangle.
func (c Camera) RectToView(r Rect) Rect { return Rect{c.ToView(r.Min), c.ToView(r.Max)} }

// Sees returns the part of the picture that a view of that size shows.
func (c Camera) Sees(size Point) Rect { return Rect{c.ToPicture(Point{}), c.ToPicture(size)} }

// Panned returns the camera with the picture moved by a distance in the view.
func (c Camera) Panned(by Point) Camera { return Camera{c.Origin.Add(by), c.Zoom} }

// Zoomed returns the camera at another zoom, with one point of the view staying still.
func (c Camera) Zoomed(zoom float32, still Point) Camera {
	return Camera{still.Sub(c.ToPicture(still).Times(zoom)), zoom}
}

// Showing returns the camera panned as little as will bring a part of the picture into a view, clear of
// its edges. Of a part that is too large it shows the top left.
func (c Camera) Showing(part Rect, size Point, margin float32) Camera {
	r := c.RectToView(part).Grow(margin)
	return c.Panned(Point{max(min(0, size.X-r.Max.X), -r.Min.X), max(min(0, size.Y-r.Max.Y), -r.Min.Y)})
}

// Fit returns the camera that centres a part of the picture in a view, at no more than 100%.
func Fit(part Rect, size Point, margin float32) Camera {
	zoom := min(1, max(size.X-2*margin, 1)/part.Size().X, max(size.Y-2*margin, 1)/part.Size().Y)
	return Camera{size.Times(0.5).Sub(part.Centre().Times(zoom)), zoom}
}
