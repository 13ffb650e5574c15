package diagram

import "image/color"

// Surface is something to draw on, in the points of a view. Later calls cover earlier ones.
// A colour with no opacity is not drawn.
type Surface interface {
	// Box draws a rounded rectangle, with its border inside it.
	Box(r Rect, radius float32, fill, border color.NRGBA, borderWidth float32)
	// Link draws a link. A surface that has no curves may use that many straight pieces.
	Link(l Link, colour color.NRGBA, width float32, pieces int)
	// Text writes a line from the middle of its left edge.
	Text(text string, at Point, size float32, bold bool, colour color.NRGBA)
	// Icon draws an icon of package assets.
	Icon(name string, r Rect, colour color.NRGBA)
}

// Colours are those of a picture.
type Colours struct {
	Canvas, Node, NodeBorder, Link, Text, Muted, Accent color.NRGBA
	Hint, HintFill, OnHint                              color.NRGBA
	// Families has a colour for each nodelib.Descriptor.Family.
	Families map[string]color.NRGBA
}

// Mix returns a colour that is a share of the way from one to another.
func Mix(from, to color.NRGBA, share float32) color.NRGBA {
	mix := func(a, b uint8) uint8 { return uint8(float32(a) + (float32(b)-float32(a))*share + 0.5) }
	return color.NRGBA{R: mix(from.R, to.R), G: mix(from.G, to.G), B: mix(from.B, to.B), A: mix(from.A, to.A)}
}

// Faded returns a colour with only a share of its opacity.
func Faded(c color.NRGBA, share float32) color.NRGBA {
	c.A = uint8(float32(c.A) * share)
	return c
}
