package look

import (
	"fmt"

	"fyne.io/fyne/v2"

	"hebt/assets"
)

// Icon returns one of the icons of package assets, in a colour that follows the theme. Two icons
// of the same name and colour are equal.
func Icon(name string, colour fyne.ThemeColorName) fyne.Resource {
	return themedIcon{name, colour}
}

type themedIcon struct {
	name   string
	colour fyne.ThemeColorName
}

// Name includes the colour's value, since Fyne keeps rendered pictures by name.
func (i themedIcon) Name() string {
	return i.name + i.hex() + ".svg"
}

func (i themedIcon) Content() []byte {
	return assets.Icon(i.name, i.hex())
}

func (i themedIcon) hex() string {
	c := Colour(i.colour)
	return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
}
