package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/look"
)

const buttonHeight = 26

// IconButton is a flat button with an icon, a label or both. It never takes the keyboard focus.
type IconButton struct {
	widget.DisableableWidget
	Icon     string // The name of an icon of package assets.
	Text     string
	Tooltip  string
	Colour   fyne.ThemeColorName // Empty is the ordinary colour of text.
	OnTapped func()

	Layer           *Layer // For its tooltip; may be nil.
	hovered, active bool
}

// NewIconButton returns a button that shows only an icon.
func NewIconButton(layer *Layer, icon, tooltip string, onTap func()) *IconButton {
	return NewTextButton(layer, icon, "", tooltip, onTap)
}

// NewTextButton returns a button with a label. The icon and the tooltip may be empty.
func NewTextButton(layer *Layer, icon, text, tooltip string, onTap func()) *IconButton {
	b := &IconButton{Icon: icon, Text: text, Tooltip: tooltip, OnTapped: onTap, Layer: layer}
	b.ExtendBaseWidget(b)
	return b
}

// SetIcon changes the icon.
func (b *IconButton) SetIcon(icon string) {
	if icon != b.Icon {
		b.Icon = icon
		b.Refresh()
	}
}

// SetText changes the label.
func (b *IconButton) SetText(text string) {
	if text != b.Text {
		b.Text = text
		b.Refresh()
	}
}

// SetTooltip changes the tooltip, even while it is on show.
func (b *IconButton) SetTooltip(tooltip string) {
	showing := b.hovered && b.Layer.Tooltip() != ""
	if showing && tooltip != b.Tooltip {
		b.Layer.ShowTooltip(tooltip, b)
	}
	b.Tooltip = tooltip
}

// SetEnabled enables or disables the button.
func (b *IconButton) SetEnabled(enabled bool) {
	if enabled {
		b.Enable()
	} else {
		b.Disable()
	}
}

// SetActive shows the button as switched on or off.
func (b *IconButton) SetActive(active bool) {
	if active != b.active {
		b.active = active
		b.Refresh()
	}
}

// Tapped implements fyne.Tappable.
func (b *IconButton) Tapped(*fyne.PointEvent) {
	b.Layer.HideTooltip()
	if !b.Disabled() && b.OnTapped != nil {
		b.OnTapped()
	}
}

// MouseIn implements desktop.Hoverable.
func (b *IconButton) MouseIn(*desktop.MouseEvent) {
	b.hovered = true
	b.Refresh()
	b.Layer.ShowTooltip(b.Tooltip, b)
}

// MouseMoved implements desktop.Hoverable.
func (b *IconButton) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (b *IconButton) MouseOut() {
	b.hovered = false
	b.Refresh()
	b.Layer.HideTooltip()
}

// CreateRenderer implements fyne.Widget.
func (b *IconButton) CreateRenderer() fyne.WidgetRenderer {
	const gap, labelPad = 6, 8
	ground, icon, label := roundedBox(cornerRadius), &canvas.Image{}, NewText("", Whole())
	contentWidth := func() float32 {
		switch {
		case b.Text == "":
			return iconSize
		case b.Icon == "":
			return label.MinSize().Width
		}
		return iconSize + gap + label.MinSize().Width
	}
	r := &renderer{owner: b, objects: []fyne.CanvasObject{ground, icon, label}}
	r.paint = func() {
		ground.FillColor = b.ground()
		label.Text, label.Colour = b.Text, b.ink()
		icon.Resource = nil
		if b.Icon != "" {
			icon.Resource = look.Icon(b.Icon, b.ink())
		}
		ShowIf(icon, b.Icon != "")
		ShowIf(label, b.Text != "")
	}
	r.minSize = func() fyne.Size {
		if b.Text == "" {
			return fyne.NewSquareSize(buttonHeight)
		}
		return fyne.NewSize(contentWidth()+2*labelPad, buttonHeight)
	}
	r.place = func(size fyne.Size) {
		ground.Resize(size)
		left, labelWidth := (size.Width-contentWidth())/2, label.MinSize().Width
		Put(icon, left, (size.Height-iconSize)/2, iconSize, iconSize)
		Put(label, left+contentWidth()-labelWidth, 0, labelWidth, size.Height)
	}
	return r.painted()
}

func (b *IconButton) ink() fyne.ThemeColorName {
	switch {
	case b.Disabled():
		return theme.ColorNameDisabled
	case b.Colour != "":
		return b.Colour
	}
	return look.ColourText
}

func (b *IconButton) ground() color.Color {
	switch {
	case b.active:
		return look.Current().Selection
	case b.hovered && !b.Disabled():
		return theme.Color(theme.ColorNameHover)
	}
	return color.Transparent
}
