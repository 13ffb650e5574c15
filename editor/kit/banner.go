package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"hebt/editor/look"
)

// Banner is a tinted strip that says in one line how things stand, with buttons at its right.
type Banner struct {
	Title, Words *Text
	Content      *fyne.Container
}

// NewBanner returns a banner that is hidden.
func NewBanner(title string, buttons ...*IconButton) *Banner {
	b := &Banner{Title: NewText(title, Bold(), Whole(), Coloured(look.ColourWarning)), Words: NewText("")}
	ground, line := NewGround(), Line(0)
	ground.Set(look.ColourWarning, 24)
	for _, button := range buttons {
		button.Colour = look.ColourAccent
		line.Add(button)
	}
	b.Content = container.NewStack(ground, Padded(10, 2, container.NewBorder(nil, nil, b.Title, line, Padded(6, 4, b.Words))))
	b.Content.Hide()
	return b
}
