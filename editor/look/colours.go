// Package look is the editor's appearance: its theme, colours and icons, dark and light.
package look

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"hebt/assets"
)

// Colours is the palette of one variant of the theme.
type Colours = assets.Colours

// The theme's name for each field of Colours.
const (
	ColourCanvas     fyne.ThemeColorName = "hebt.canvas"
	ColourDot        fyne.ThemeColorName = "hebt.dot"
	ColourPanel      fyne.ThemeColorName = "hebt.panel"
	ColourRaised     fyne.ThemeColorName = "hebt.raised"
	ColourBorder     fyne.ThemeColorName = "hebt.border"
	ColourText       fyne.ThemeColorName = "hebt.text"
	ColourMuted      fyne.ThemeColorName = "hebt.muted"
	ColourAccent     fyne.ThemeColorName = "hebt.accent"
	ColourSelection  fyne.ThemeColorName = "hebt.selection"
	ColourLink       fyne.ThemeColorName = "hebt.link"
	ColourNode       fyne.ThemeColorName = "hebt.node"
	ColourNodeBorder fyne.ThemeColorName = "hebt.nodeBorder"
	ColourHint       fyne.ThemeColorName = "hebt.hint"
	ColourHintFill   fyne.ThemeColorName = "hebt.hintFill"
	ColourOnHint     fyne.ThemeColorName = "hebt.onHint"
	ColourRunning    fyne.ThemeColorName = "hebt.running"
	ColourSuccess    fyne.ThemeColorName = "hebt.success"
	ColourFailure    fyne.ThemeColorName = "hebt.failure"
	ColourHalted     fyne.ThemeColorName = "hebt.halted"
	ColourWarning    fyne.ThemeColorName = "hebt.warning"
	ColourError      fyne.ThemeColorName = "hebt.error"
	ColourComposite  fyne.ThemeColorName = "hebt.composite"
	ColourDecorator  fyne.ThemeColorName = "hebt.decorator"
	ColourCondition  fyne.ThemeColorName = "hebt.condition"
	ColourAction     fyne.ThemeColorName = "hebt.action"
	ColourSubtree    fyne.ThemeColorName = "hebt.subtree"
	ColourData       fyne.ThemeColorName = "hebt.data"
)

// Current returns the colours of the application's theme, or the dark ones if it is not ours.
func Current() Colours {
	if app := fyne.CurrentApp(); app != nil {
		if ours, ok := app.Settings().Theme().(*editorTheme); ok {
			return ours.colours
		}
	}
	return assets.Dark()
}

// Colour returns the current colour for one of our names or one of Fyne's, under any theme.
func Colour(name fyne.ThemeColorName) color.NRGBA {
	colours := Current()
	if colour, ok := named(&colours, name); ok {
		return colour
	}
	return color.NRGBAModel.Convert(theme.Color(name)).(color.NRGBA)
}

// Family returns the colour of a family of nodes: "composite", "decorator", "condition",
// "action", "subtree", "hint" or "data". Any other, such as "unknown", has the colour of an error.
func Family(family string) fyne.ThemeColorName {
	switch family {
	case "composite":
		return ColourComposite
	case "decorator":
		return ColourDecorator
	case "condition":
		return ColourCondition
	case "action":
		return ColourAction
	case "subtree":
		return ColourSubtree
	case "hint":
		return ColourHint
	case "data":
		return ColourData
	}
	return ColourError
}

// WithAlpha returns the colour at another opacity, from 0 (clear) to 255.
func WithAlpha(colour color.NRGBA, alpha uint8) color.NRGBA {
	colour.A = alpha
	return colour
}

func named(c *Colours, name fyne.ThemeColorName) (color.NRGBA, bool) {
	switch name {
	case ColourCanvas:
		return c.Canvas, true
	case ColourDot:
		return c.Dot, true
	case ColourPanel:
		return c.Panel, true
	case ColourRaised:
		return c.Raised, true
	case ColourBorder:
		return c.Border, true
	case ColourText:
		return c.Text, true
	case ColourMuted:
		return c.Muted, true
	case ColourAccent:
		return c.Accent, true
	case ColourSelection:
		return c.Selection, true
	case ColourLink:
		return c.Link, true
	case ColourNode:
		return c.Node, true
	case ColourNodeBorder:
		return c.NodeBorder, true
	case ColourHint:
		return c.Hint, true
	case ColourHintFill:
		return c.HintFill, true
	case ColourOnHint:
		return c.OnHint, true
	case ColourRunning:
		return c.Running, true
	case ColourSuccess:
		return c.Success, true
	case ColourFailure:
		return c.Failure, true
	case ColourHalted:
		return c.Halted, true
	case ColourWarning:
		return c.Warning, true
	case ColourError:
		return c.Error, true
	case ColourComposite:
		return c.Composite, true
	case ColourDecorator:
		return c.Decorator, true
	case ColourCondition:
		return c.Condition, true
	case ColourAction:
		return c.Action, true
	case ColourSubtree:
		return c.Subtree, true
	case ColourData:
		return c.Data, true
	}
	return color.NRGBA{}, false
}
