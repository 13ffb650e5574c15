package kit

import "fyne.io/fyne/v2"

// InitValueField readies a FormField that another widget embeds, as a ValueField.
func (f *FormField) InitValueField(layer *Layer, outer fyne.Widget) {
	f.layer, f.Wrapping = layer, fyne.TextWrap(fyne.TextTruncateClip)
	f.ExtendBaseWidget(outer)
}
