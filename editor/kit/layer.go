package kit

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/look"
)

const (
	tooltipDelay = 450 * time.Millisecond
	tooltipWidth = 320
	floatGap     = 4
)

// Layer floats tooltips, completions and the ghost of a drag over a window. Put it last in a Stack
// that holds the window's content. Unlike an overlay, it lets the mouse through to what is beneath.
// Dialogs cover it, so a dialog that needs one has its own.
//
// A nil *Layer is valid, and shows nothing.
type Layer struct {
	widget.BaseWidget
	list, ghost, tooltip fyne.CanvasObject
	tooltipText          string
	wait                 *fyne.Animation
}

// NewLayer returns an empty layer.
func NewLayer() *Layer {
	l := &Layer{}
	l.ExtendBaseWidget(l)
	return l
}

// CanvasOf returns the window of an object, or nil. Fyne knows it only once the object has been drawn,
// and until then the layer's serves.
func (l *Layer) CanvasOf(object fyne.CanvasObject) fyne.Canvas {
	if c := fyne.CurrentApp().Driver().CanvasForObject(object); c != nil {
		return c
	}
	if l == nil {
		return CanvasOf(object)
	}
	return CanvasOf(l)
}

// ShowGhost shows an object with its top left corner at a position in the window. Call it again to
// move the ghost. The object must not itself respond to the mouse.
func (l *Layer) ShowGhost(ghost fyne.CanvasObject, absolute fyne.Position) {
	if l == nil {
		return
	}
	l.HideTooltip()
	ghost.Resize(ghost.MinSize().Max(ghost.Size()))
	ghost.Move(absolute.Subtract(Corner(l)))
	l.float(&l.ghost, ghost)
}

// HideGhost removes the ghost, if there is one.
func (l *Layer) HideGhost() {
	if l != nil {
		l.float(&l.ghost, nil)
	}
}

// ShowTooltip shows text beside an object after a short delay, unless HideTooltip comes first.
func (l *Layer) ShowTooltip(text string, owner fyne.CanvasObject) {
	// Where it is may not be known yet, if it has just appeared under the mouse.
	l.showTooltip(text, func() (fyne.Position, fyne.Size) { return Corner(owner), owner.Size() })
}

// ShowTooltipAt is ShowTooltip for an area of the window.
func (l *Layer) ShowTooltipAt(text string, absolute fyne.Position, size fyne.Size) {
	l.showTooltip(text, func() (fyne.Position, fyne.Size) { return absolute, size })
}

func (l *Layer) showTooltip(text string, area func() (fyne.Position, fyne.Size)) {
	l.HideTooltip()
	if l == nil || text == "" || l.ghost != nil {
		return
	}
	// An animation is a timer that runs on the UI thread.
	var wait *fyne.Animation
	wait = &fyne.Animation{Duration: tooltipDelay, Curve: fyne.AnimationLinear, Tick: func(done float32) {
		if done < 1 || l.wait != wait {
			return
		}
		absolute, size := area()
		tooltip := newTooltip(text, min(tooltipWidth, l.Size().Width-2*Margin))
		centred := absolute.AddXY((size.Width-tooltip.Size().Width)/2, 0)
		l.placeBeside(tooltip, centred, size.Height)
		l.tooltipText = text
		l.float(&l.tooltip, tooltip)
	}}
	l.wait = wait
	wait.Start()
}

// HideTooltip removes the tooltip, or forgets one that has yet to appear.
func (l *Layer) HideTooltip() {
	if l == nil {
		return
	}
	if l.wait != nil {
		l.wait.Stop()
	}
	l.wait, l.tooltipText = nil, ""
	l.float(&l.tooltip, nil)
}

// Tooltip returns the text of the tooltip on show, if any.
func (l *Layer) Tooltip() string {
	if l == nil {
		return ""
	}
	return l.tooltipText
}

// CreateRenderer implements fyne.Widget.
func (l *Layer) CreateRenderer() fyne.WidgetRenderer {
	r := &renderer{owner: l, minSize: func() fyne.Size { return fyne.Size{} }, place: func(fyne.Size) {}}
	r.paint = func() {
		r.objects = nil
		for _, object := range []fyne.CanvasObject{l.list, l.tooltip, l.ghost} {
			if object != nil {
				r.objects = append(r.objects, object)
			}
		}
	}
	return r.painted()
}

func (l *Layer) float(slot *fyne.CanvasObject, object fyne.CanvasObject) {
	if *slot != object {
		*slot = object
		l.Refresh()
	}
}

// placeBeside moves an object under a strip of the window, or over it if there is no room under,
// and keeps it inside the layer.
func (l *Layer) placeBeside(object fyne.CanvasObject, absolute fyne.Position, height float32) {
	at, size, room := absolute.Subtract(Corner(l)), object.Size(), l.Size()
	y := at.Y + height + floatGap
	if y+size.Height > room.Height {
		y = at.Y - floatGap - size.Height
	}
	x := min(at.X, room.Width-size.Width-floatGap)
	object.Move(fyne.NewPos(max(x, floatGap), max(y, 0)))
}

func newTooltip(text string, widest float32) fyne.CanvasObject {
	const padX, padY = 8, 5
	words := NewParagraph(text, Sized(12))
	var width float32
	for _, line := range words.wrap(text, widest) {
		width = max(width, words.measure(line).Width)
	}
	Put(words, padX, padY, width+1, 0)
	words.Resize(fyne.NewSize(width+1, words.MinSize().Height))
	box := floatingBox()
	box.Resize(words.Size().AddWidthHeight(2*padX, 2*padY))
	tooltip := &fyne.Container{Objects: []fyne.CanvasObject{box, words}}
	tooltip.Resize(box.Size())
	return tooltip
}

func floatingBox() *canvas.Rectangle {
	colours := look.Current()
	return &canvas.Rectangle{FillColor: colours.Node, StrokeColor: colours.Link, StrokeWidth: 1, CornerRadius: cornerRadius}
}
