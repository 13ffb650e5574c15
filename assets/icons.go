package assets

import (
	"fmt"
	"html"
)

// Icon returns a 24×24 SVG of one filled path in a colour such as "#6ca8ff". Every built-in node
// and condition type has an icon of its own name. A name with no icon gives the "unknown" icon.
func Icon(name, hexColour string) []byte {
	return fmt.Appendf(nil,
		`<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 24 24"><path fill="%s" d="%s"/></svg>`,
		html.EscapeString(hexColour), IconPath(name))
}

// IconSize is the side of the square that an IconPath lies in.
const IconSize = 24

// IconPath returns the SVG path data of an Icon.
func IconPath(name string) string {
	if path := drawing(name); path != "" {
		return path
	}
	return drawing("unknown")
}

// HasIcon reports whether there is an icon of that name.
func HasIcon(name string) bool {
	return drawing(name) != ""
}

func drawing(name string) string {
	for _, set := range []func(string) string{branchIcon, leafIcon, thingIcon, commandIcon, markIcon} {
		if path := set(name); path != "" {
			return path
		}
	}
	return ""
}
