// Package look is the editor's appearance: its theme, colours and icons, dark and light.
package look

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Colours is the palette of one variant of the theme. All are opaque.
type Colours struct {
	// Surfaces: the canvas and its grid, panels, what stands out from a panel, and the lines between.
	Canvas, Dot, Panel, Raised, Border color.NRGBA
	// Text and Muted are read on any surface. Selection is the ground of a selected row.
	Text, Muted, Accent, Selection color.NRGBA
	// The parts of a tree.
	Link, Node, NodeBorder color.NRGBA
	// Hint is read on any surface and on HintFill. OnHint is read on Hint.
	Hint, HintFill, OnHint color.NRGBA
	// What a node did, and how bad a problem is.
	Running, Success, Failure, Halted, Warning, Error color.NRGBA
	// The families of nodes.
	Composite, Decorator, Condition, Action, Subtree, Data color.NRGBA
}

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
	return dark()
}

// Colour returns the current colour for one of our names or one of Fyne's, under any theme.
func Colour(name fyne.ThemeColorName) color.NRGBA {
	colours := Current()
	if colour, ok := colours.named(name); ok {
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

func dark() Colours {
	return Colours{
		Canvas: rgb(0x15181e), Dot: rgb(0x2a2f3a), Panel: rgb(0x1d212a), Raised: rgb(0x282d39), Border: rgb(0x323846),
		Text: rgb(0xe4e8f0), Muted: rgb(0x9aa3b5), Accent: rgb(0x6ca8ff), Selection: rgb(0x2b3c5c),
		Link: rgb(0x626d84), Node: rgb(0x272c38), NodeBorder: rgb(0x3d4556),
		Hint: rgb(0xff82c8), HintFill: rgb(0x4a2d48), OnHint: rgb(0x24101d),
		Running: rgb(0xffc145), Success: rgb(0x5fd38d), Failure: rgb(0xff7b7b), Halted: rgb(0xa9b1c3),
		Warning: rgb(0xffab5e), Error: rgb(0xff7b7b),
		Composite: rgb(0x6ca8ff), Decorator: rgb(0xb79cff), Condition: rgb(0x4fd1c5),
		Action: rgb(0x5fd38d), Subtree: rgb(0xe8c088), Data: rgb(0xc3d66b),
	}
}

func light() Colours {
	return Colours{
		Canvas: rgb(0xfbfcfe), Dot: rgb(0xd3d8e2), Panel: rgb(0xf1f3f7), Raised: rgb(0xe4e8ef), Border: rgb(0xcdd3de),
		Text: rgb(0x1c2230), Muted: rgb(0x576175), Accent: rgb(0x1c60cf), Selection: rgb(0xcfdffa),
		Link: rgb(0x838ea3), Node: rgb(0xffffff), NodeBorder: rgb(0xb9c1d0),
		Hint: rgb(0xb31771), HintFill: rgb(0xfbdcee), OnHint: rgb(0xffffff),
		Running: rgb(0xb86e00), Success: rgb(0x17753f), Failure: rgb(0xc22730), Halted: rgb(0x5c667a),
		Warning: rgb(0xa14e00), Error: rgb(0xc22730),
		Composite: rgb(0x1c60cf), Decorator: rgb(0x7044cf), Condition: rgb(0x08746f),
		Action: rgb(0x17753f), Subtree: rgb(0x8a5c16), Data: rgb(0x5d6e0a),
	}
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

func (c *Colours) named(name fyne.ThemeColorName) (color.NRGBA, bool) {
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
