package kit

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
)

// Margin is the space between the edge of a panel and its words.
const Margin = 12

// NewHeading returns the title of a panel, in small muted capitals.
func NewHeading(text string) *Text {
	return NewText(strings.ToUpper(text), Muted(), Bold(), Small(), Whole())
}

// Section puts a heading over content, with any trailing controls at the heading's right. The
// content gets all the rest, edge to edge, as suits a list; wrap a form in Inset.
func Section(title string, content fyne.CanvasObject, trailing ...fyne.CanvasObject) *fyne.Container {
	strut := &canvas.Rectangle{}
	strut.SetMinSize(fyne.NewSize(0, buttonHeight))
	row := container.NewBorder(nil, nil, nil, container.NewHBox(trailing...), strut, NewHeading(title))
	header := container.New(layout.NewCustomPaddedLayout(3, 0, Margin, Margin/2), row)
	return container.NewBorder(header, nil, nil, nil, content)
}

// Inset lines content up with the heading of a Section, and leaves a margin below it.
func Inset(content fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(0, Margin, Margin, Margin), content)
}
