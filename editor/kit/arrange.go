package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"
)

// Above puts a bar, at its own height, over the rest, with a line between and no gap.
func Above(bar, rest fyne.CanvasObject) *fyne.Container {
	return container.New(aboveLayout{}, bar, widget.NewSeparator(), rest)
}

type aboveLayout struct{}

func (aboveLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	y := float32(0)
	for i, o := range objects {
		height := max(size.Height-y, 0)
		if i < len(objects)-1 {
			height = o.MinSize().Height
		}
		o.Move(fyne.NewPos(0, y))
		o.Resize(fyne.NewSize(size.Width, height))
		y += height
	}
}

func (aboveLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return layout.NewCustomPaddedVBoxLayout(0).MinSize(objects)
}

// Padded leaves space at the sides of content, and above and below it.
func Padded(sides, ends float32, content fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(ends, ends, sides, sides), content)
}

// Column stacks objects with a gap between them.
func Column(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(gap), objects...)
}

// Line sets objects side by side with a gap between them.
func Line(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedHBoxLayout(gap), objects...)
}

// Centred puts content of a given width in the middle of its space.
func Centred(width float32, content fyne.CanvasObject) *fyne.Container {
	return container.New(centredLayout{width}, content)
}

type centredLayout struct{ width float32 }

func (l centredLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	content, width := objects[0], min(l.width, size.Width-2*Margin)
	// Wrapped text knows its height only once it has its width.
	content.Resize(fyne.NewSize(width, content.MinSize().Height))
	content.Resize(fyne.NewSize(width, content.MinSize().Height))
	content.Move(fyne.NewPos((size.Width-width)/2, max(0, (size.Height-content.Size().Height)*0.45)))
}

func (centredLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, objects[0].MinSize().Height)
}
