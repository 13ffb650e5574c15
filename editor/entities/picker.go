package entities

import (
	"fyne.io/fyne/v2"

	"hebt/editor/kit"
	"hebt/editor/look"
)

// NoEntity is the choice that takes the marks away.
const NoEntity = "No entity"

// NewPicker returns a button that names the chosen entity and lists the others. It hides in a project without any.
func NewPicker(c *Choice, layer *kit.Layer, menu func(absolute fyne.Position)) *kit.IconButton {
	const longest = 12
	b := kit.NewTextButton(layer, "agent", "", "", nil)
	b.OnTapped = func() { menu(kit.Under(b)) }
	update := func() {
		name, tooltip := []rune(c.Name()), "Showing what "+c.Name()+" cannot do. Click to pick another entity."
		switch b.Colour = look.ColourAccent; {
		case len(name) == 0:
			name, tooltip, b.Colour = []rune("Pick entity"), "Pick an entity, to see what it cannot do", look.ColourMuted
		case len(name) > longest:
			name = append(name[:longest-1], '…')
		}
		b.SetText(string(name) + " ▾")
		b.SetTooltip(tooltip)
		b.SetActive(c.Name() != "")
		kit.ShowIf(b, len(c.Names()) > 0)
	}
	c.Listen(update)
	update()
	return b
}
