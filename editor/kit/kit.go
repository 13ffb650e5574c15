// Package kit holds the small widgets that the editor's panels share. They know nothing of the
// application. Setters never call a widget's callbacks: only the user does.
package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

const (
	iconSize     = 16
	cornerRadius = 5
)

// renderer is a widget's look as three functions: paint brings its objects up to date with the
// widget, and place lays them out.
type renderer struct {
	owner   fyne.CanvasObject
	objects []fyne.CanvasObject
	minSize func() fyne.Size
	paint   func()
	place   func(fyne.Size)
}

// painted returns the renderer ready to be shown.
func (r *renderer) painted() fyne.WidgetRenderer {
	r.paint()
	r.place(r.owner.Size())
	return r
}

func (r *renderer) Destroy()                     {}
func (r *renderer) Layout(size fyne.Size)        { r.place(size) }
func (r *renderer) MinSize() fyne.Size           { return r.minSize() }
func (r *renderer) Objects() []fyne.CanvasObject { return r.objects }

func (r *renderer) Refresh() {
	r.paint()
	r.place(r.owner.Size())
	for _, object := range r.objects {
		object.Refresh()
	}
	canvas.Refresh(r.owner)
}

func roundedBox(radius float32) *canvas.Rectangle {
	return &canvas.Rectangle{CornerRadius: radius}
}

// focusRing is the keyboard focus of a control, which shows unless the mouse gave it.
type focusRing struct {
	shown bool
}

func (f *focusRing) takeQuietly(control interface {
	fyne.Focusable
	fyne.CanvasObject
}) {
	if c := CanvasOf(control); c != nil {
		c.Focus(control)
	}
	f.shown = false
	control.Refresh()
}

func bodySize() float32 {
	return theme.Size(theme.SizeNameText)
}
