package board

import (
	"math"
	"slices"
	"time"

	"hebt/diagram"
	"hebt/model"
)

const (
	margin       = 24
	readableZoom = 0.83
	openingZoom  = 0.71 // of a tree that does not fit
	farthestZoom = 0.1  // unless the whole tree needs less
	nearestZoom  = 3
)

// Camera returns how the picture is placed in the view.
func (b *Board) Camera() diagram.Camera { return b.camera }

// Resize sets the size of the view. A selected node that was in view stays so, as when an edit brings up a banner.
func (b *Board) Resize(size diagram.Point) {
	if b.layout == nil {
		b.size = size
		return
	}
	box, selected := b.Current()
	wasSeen := selected && b.sees(box.Rect)
	if b.size = size; !b.placed {
		b.firstView()
		b.reveal()
	} else if wasSeen && !b.sees(box.Rect) {
		b.bringIntoView(&box)
	}
}

func (b *Board) enter(next scope) {
	if b.placed {
		b.cameras[b.scope] = b.camera
	}
	b.scope = next
	if b.camera, b.placed = b.cameras[next]; !b.placed {
		b.firstView()
	}
}

// firstView fits the picture if it can then still be read, and otherwise shows where it starts.
// A small tree keeps to the side that it grows from.
func (b *Board) firstView() {
	if b.camera = (diagram.Camera{Zoom: 1}); b.layout == nil {
		return
	}
	bounds, start := b.layout.Bounds, b.layout.Start
	zoom, whole := b.wholeZoom()
	if !whole {
		zoom = openingZoom
	}
	across := func(view, low, high, root float32) float32 {
		if (high-low)*zoom <= view-margin {
			return (view - (low+high)*zoom) / 2
		}
		return min(max(view/2-root*zoom, view-margin-high*zoom), margin-low*zoom)
	}
	origin := diagram.Point{X: margin - start.Min.X*zoom, Y: across(b.size.Y, bounds.Min.Y, bounds.Max.Y, start.Centre().Y)}
	if b.scope.topDown {
		origin = diagram.Point{X: across(b.size.X, bounds.Min.X, bounds.Max.X, start.Centre().X), Y: margin - start.Min.Y*zoom}
	}
	b.camera = diagram.Camera{Origin: origin, Zoom: zoom}
}

// wholeZoom returns the zoom at which the whole picture fits, and whether that shows every detail.
func (b *Board) wholeZoom() (zoom float32, detailed bool) {
	zoom = diagram.Fit(b.layout.Bounds, b.size, margin).Zoom
	return zoom, zoom >= fullZoom
}

// SeesAll reports whether the whole picture is in view.
func (b *Board) SeesAll() bool { return b.sees(b.layout.Bounds) }

func (b *Board) sees(part diagram.Rect) bool {
	view := b.camera.Sees(b.size).Grow(1)
	return view.Union(part) == view
}

// showWhole brings as much of the picture into view as can be read, unless it is all there.
func (b *Board) showWhole() {
	if !b.SeesAll() {
		b.firstView()
	}
}

// Centre puts a point of the picture in the middle of the view.
func (b *Board) Centre(on diagram.Point) { b.Pan(b.size.Times(0.5).Sub(b.camera.ToView(on))) }

func (b *Board) look(c diagram.Camera) { b.camera, b.placed = c, true }

// Fit shows the whole picture.
func (b *Board) Fit() {
	before := b.camera
	if b.look(diagram.Fit(b.layout.Bounds, b.size, margin)); b.camera == before {
		b.ws.Say("It is fitted to the view already.")
	}
}

// ZoomTo sets the zoom, keeping the selected node still if it is in view, and otherwise the middle.
func (b *Board) ZoomTo(zoom float32) {
	still := b.size.Times(0.5)
	if box, ok := b.Current(); ok && b.camera.Sees(b.size).Contains(box.Rect.Centre()) {
		still = b.camera.ToView(box.Rect.Centre())
	}
	before := b.camera.Zoom
	if b.zoomAbout(zoom, still); b.camera.Zoom != before {
		return
	}
	if zoom == before {
		b.ws.Say("It is at that size already.")
	} else {
		b.ws.Say("The zoom goes no further.")
	}
}

// Wheel zooms at the pointer, by a number of notches.
func (b *Board) Wheel(at diagram.Point, notches float32) {
	if b.layout == nil {
		return
	}
	zoom := b.camera.Zoom * float32(math.Pow(1.125, float64(min(max(notches, -4), 4))))
	if (zoom-1)*(b.camera.Zoom-1) < 0 {
		zoom = 1 // Stop on the way past, where everything is sharpest.
	}
	b.zoomAbout(zoom, at)
	b.Move(at)
}

func (b *Board) zoomAbout(zoom float32, still diagram.Point) {
	least := min(farthestZoom, diagram.Fit(b.layout.Bounds, b.size, margin).Zoom, b.camera.Zoom)
	if math.Abs(float64(zoom)-1) < 0.001 {
		zoom = 1
	}
	b.look(b.camera.Zoomed(min(max(zoom, least), nearestZoom), still))
}

// Pan moves the picture in the view.
func (b *Board) Pan(by diagram.Point) { b.look(b.camera.Panned(by)) }

// reveal brings the node that was selected last into view, large enough to read if it was out of sight.
func (b *Board) reveal() {
	box, ok := b.Current()
	if !ok || b.size.X <= 0 {
		return
	}
	if !b.camera.Sees(b.size).Overlaps(box.Rect.Grow(200)) {
		zoom := max(b.camera.Zoom, readableZoom)
		b.camera = diagram.Camera{Origin: b.size.Times(0.5).Sub(box.Rect.Centre().Times(zoom)), Zoom: zoom}
	}
	sawStart := b.sees(b.layout.Start)
	b.bringIntoView(&box)
	// A tree that nearly fits is better shown a little smaller than pushed out at its start.
	if _, whole := b.wholeZoom(); whole && sawStart && !b.sees(b.layout.Start) && b.camera.Zoom <= 1 {
		b.firstView()
	}
}

func (b *Board) bringIntoView(box *diagram.Box) {
	part := box.Rect
	if !box.Tag.Empty() {
		part = part.Union(box.Tag)
	}
	b.camera = b.camera.Showing(part, b.size, margin*0.75)
	if shown := b.camera.RectToView(part); !b.Covered.Empty() && shown.Overlaps(b.Covered) {
		b.camera = b.camera.Panned(diagram.Point{Y: b.Covered.Min.Y - shown.Max.Y - margin/4})
	}
}

// keepStill moves the camera so that a new layout does not jump: some node that was in view stays where it
// was. It does not ask the old tree for a node, which would rebuild the index that the history has let go.
func (b *Board) keepStill(old *diagram.Layout) {
	sees := b.camera.Sees(b.size)
	b.frame.boxes = old.Discernible(b.frame.boxes[:0], sees, b.camera.Zoom)
	shown := slices.DeleteFunc(b.frame.boxes, func(box diagram.Box) bool { return !box.Rect.Overlaps(sees) })
	hold := func(was *diagram.Box) bool {
		now, ok := b.layout.Box(was.Node.ID)
		if ok {
			b.camera = b.camera.Panned(was.Link.To.Sub(now.Link.To).Times(b.camera.Zoom))
		}
		return ok
	}
	id := b.stillNode()
	if id == "" {
		return
	}
	if i := slices.IndexFunc(shown, func(box diagram.Box) bool { return box.Node.ID == id }); i >= 0 && hold(&shown[i]) {
		return
	}
	for i := range shown {
		if !b.selected[shown[i].Node.ID] && hold(&shown[i]) {
			return
		}
	}
}

// stillNode is the node that an edit happened under. With none, the picture's origin stays still.
func (b *Board) stillNode() model.ID {
	if b.edited != nil {
		return b.edited.Still
	}
	if at := b.ws.Selected(); at.Node != nil && at.Place.Slot == model.AsChild {
		return at.Place.Parent
	}
	return ""
}

// edgePull returns how fast the view should scroll for a drag near its edge, in points a second.
func (b *Board) edgePull() diagram.Point {
	const zone, speed = 28, 22
	if b.gesture == nil || !b.gesture.scrolls() {
		return diagram.Point{}
	}
	pull := func(at, size float32) float32 {
		return speed * (min(max(zone-at, 0), 2*zone) - min(max(at-size+zone, 0), 2*zone))
	}
	return diagram.Point{X: pull(b.pointer.X, b.size.X), Y: pull(b.pointer.Y, b.size.Y)}
}

// AtEdge reports whether a drag is near the edge of the view, so that Scroll is to be called on each frame.
func (b *Board) AtEdge() bool {
	if b.edgePull() == (diagram.Point{}) {
		b.atEdge = time.Time{}
		return false
	}
	return true
}

// Scroll moves the view for a drag that is near its edge. It waits a moment first, since a drag from the
// palette has to cross the edge.
func (b *Board) Scroll() {
	const wait, longestFrame = 250 * time.Millisecond, 100 * time.Millisecond
	now := b.now()
	switch {
	case !b.AtEdge():
	case b.atEdge.IsZero():
		b.atEdge = now.Add(wait)
	case now.After(b.atEdge):
		b.Pan(b.edgePull().Times(float32(min(now.Sub(b.atEdge), longestFrame).Seconds())))
		b.atEdge = now
		b.gesture.move(b.pointer)
	}
}
