package look

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"hebt/assets"
)

type editorTheme struct {
	variant fyne.ThemeVariant
	colours Colours
	symbols fyne.Resource
}

// NewTheme returns the editor's theme in theme.VariantDark or theme.VariantLight. It keeps that
// variant whatever the desktop prefers.
func NewTheme(variant fyne.ThemeVariant) fyne.Theme {
	t := &editorTheme{variant: variant, colours: assets.Dark(), symbols: fyne.NewStaticResource("symbols.ttf", symbolFont())}
	if variant == theme.VariantLight {
		t.colours = assets.Light()
	}
	return t
}

func (t *editorTheme) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	c := &t.colours
	switch name {
	case theme.ColorNameBackground, theme.ColorNameOverlayBackground, theme.ColorNameHeaderBackground:
		return c.Panel
	case theme.ColorNameButton:
		return c.Border
	case theme.ColorNameDisabledButton:
		return c.Raised
	case theme.ColorNameMenuBackground:
		return c.Node
	case theme.ColorNameInputBackground:
		return c.Canvas
	case theme.ColorNameInputBorder:
		return WithAlpha(c.Link, 0xa8)
	case theme.ColorNameSeparator:
		return c.Border
	case theme.ColorNameForeground:
		// Fyne writes a menu's shortcuts with the low byte of 95% of this alpha, which is faint for a full one.
		const nearlyOpaque = 0xffaf
		return color.RGBA64{R: uint16(c.Text.R) * 0x101, G: uint16(c.Text.G) * 0x101, B: uint16(c.Text.B) * 0x101, A: nearlyOpaque}
	case theme.ColorNamePlaceHolder:
		return c.Muted
	case theme.ColorNameDisabled:
		return c.Link
	case theme.ColorNamePrimary, theme.ColorNameHyperlink:
		return c.Accent
	case theme.ColorNameForegroundOnPrimary, theme.ColorNameForegroundOnError,
		theme.ColorNameForegroundOnSuccess, theme.ColorNameForegroundOnWarning:
		return c.Canvas
	case theme.ColorNameSelection:
		return c.Selection
	case theme.ColorNameFocus:
		return WithAlpha(c.Accent, 0x48)
	case theme.ColorNameHover:
		return WithAlpha(c.Text, 0x14)
	case theme.ColorNamePressed:
		return WithAlpha(c.Text, 0x2c)
	case theme.ColorNameScrollBar:
		return WithAlpha(c.Muted, 0x88)
	case theme.ColorNameScrollBarBackground:
		return color.Transparent
	case theme.ColorNameShadow:
		if t.variant == theme.VariantLight {
			return WithAlpha(c.Text, 0x30)
		}
		return color.NRGBA{A: 0x60}
	case theme.ColorNameError:
		return c.Error
	case theme.ColorNameWarning:
		return c.Warning
	case theme.ColorNameSuccess:
		return c.Success
	}
	if colour, ok := named(c, name); ok {
		return colour
	}
	return theme.DefaultTheme().Color(name, t.variant)
}

// Font gives our few symbols for ordinary text. Fyne takes every other letter from its own font
// of that style.
func (t *editorTheme) Font(style fyne.TextStyle) fyne.Resource {
	if style.Monospace || style.Symbol {
		return theme.DefaultTheme().Font(style)
	}
	return t.symbols
}

func (t *editorTheme) Icon(name fyne.ThemeIconName) fyne.Resource {
	switch name {
	case theme.IconNameNavigateNext: // With the next, the arrows of a tree's branches.
		return Icon("chevron_right", ColourMuted)
	case theme.IconNameMoveDown, theme.IconNameArrowDropDown:
		return Icon("chevron_down", ColourMuted)
	}
	return theme.DefaultTheme().Icon(name)
}

func (t *editorTheme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText:
		return 13
	case theme.SizeNameCaptionText:
		return 11
	case theme.SizeNameSubHeadingText:
		return 15
	case theme.SizeNameHeadingText:
		return 20
	case theme.SizeNameInlineIcon:
		return 16
	case theme.SizeNamePadding, theme.SizeNameLineSpacing:
		return 3
	case theme.SizeNameInnerPadding:
		return 6
	case theme.SizeNameInputBorder, theme.SizeNameSeparatorThickness:
		return 1
	case theme.SizeNameInputRadius, theme.SizeNameSelectionRadius:
		return 5
	case theme.SizeNameScrollBar:
		return 9
	case theme.SizeNameScrollBarSmall:
		return 3
	}
	return theme.DefaultTheme().Size(name)
}
