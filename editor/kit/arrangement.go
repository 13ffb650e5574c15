package kit

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Arrangement is a layout made of two functions, for objects that are placed by hand.
type Arrangement struct {
	Min   func() fyne.Size // nil asks for no room
	Place func(fyne.Size)
}

// Layout implements fyne.Layout.
func (a Arrangement) Layout(_ []fyne.CanvasObject, size fyne.Size) { a.Place(size) }

// MinSize implements fyne.Layout.
func (a Arrangement) MinSize([]fyne.CanvasObject) fyne.Size {
	if a.Min == nil {
		return fyne.Size{}
	}
	return a.Min()
}

// Put moves and resizes an object.
func Put(object fyne.CanvasObject, x, y, width, height float32) {
	object.Move(fyne.NewPos(x, y))
	object.Resize(fyne.NewSize(width, height))
}

// PutParagraph wraps a paragraph to a width, and returns the height that it then has.
func PutParagraph(p *Paragraph, x, y, width float32) float32 {
	Put(p, x, y, width, p.Size().Height)
	height := wholePoints(p.MinSize().Height)
	p.Resize(fyne.NewSize(width, height))
	return height
}

// wholePoints rounds a height up, since text that falls between pixels is blurred.
func wholePoints(height float32) float32 { return float32(math.Ceil(float64(height))) }

// ShowIf shows or hides an object, and leaves it alone if it is so already.
func ShowIf(object fyne.CanvasObject, visible bool) {
	switch {
	case visible == object.Visible():
	case visible:
		object.Show()
	default:
		object.Hide()
	}
}

// Corner returns the place in the window of an object's top left corner.
func Corner(object fyne.CanvasObject) fyne.Position {
	return fyne.CurrentApp().Driver().AbsolutePositionForObject(object)
}

// Centre returns the place in the window of an object's centre.
func Centre(object fyne.CanvasObject) fyne.Position {
	return Corner(object).AddXY(object.Size().Width/2, object.Size().Height/2)
}

// Under returns the place in the window of an object's bottom left corner, where its menu opens.
func Under(object fyne.CanvasObject) fyne.Position {
	return Corner(object).AddXY(0, object.Size().Height)
}

// CentreWithin returns the place in the window of an object's centre, and whether a click there reaches
// it: it is visible, and inside the view that clips it.
func CentreWithin(object, view fyne.CanvasObject) (fyne.Position, bool) {
	centre := Centre(object)
	within, room := centre.Subtract(Corner(view)), view.Size()
	return centre, object.Visible() && within.X > 0 && within.Y > 0 && within.X < room.Width && within.Y < room.Height
}

// Renderer draws a widget as its content. Fyne drops the renderer of a widget that has been out of sight
// for a minute and does not lay out the next one, so this one starts at the widget's size.
func Renderer(owner, content fyne.CanvasObject) fyne.WidgetRenderer {
	content.Resize(owner.Size())
	return widget.NewSimpleRenderer(content)
}
