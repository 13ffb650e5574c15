package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

const fieldPadding = 6

// SetColour gives a one-line value a colour for while it is not being typed. Empty is the ordinary one.
func (f *FormField) SetColour(colour fyne.ThemeColorName) {
	if colour != f.colour {
		f.colour = colour
		f.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (f *FormField) CreateRenderer() fyne.WidgetRenderer {
	r := &colouredEntry{WidgetRenderer: f.Field.CreateRenderer(), field: f, cover: &canvas.Rectangle{}, text: NewText("")}
	r.paint()
	return r
}

// colouredEntry writes the value again over the entry's own. A ThemeOverride could colour that, but each
// one loads the fonts afresh and never lets them go.
type colouredEntry struct {
	fyne.WidgetRenderer
	field *FormField
	cover *canvas.Rectangle
	text  *Text
}

func (r *colouredEntry) Objects() []fyne.CanvasObject {
	if f := r.field; f.colour == "" || f.focused || f.Text == "" {
		return r.WidgetRenderer.Objects()
	}
	return append(slices.Clip(r.WidgetRenderer.Objects()), r.cover, r.text)
}

func (r *colouredEntry) Layout(size fyne.Size) {
	const border = 3
	r.WidgetRenderer.Layout(size)
	if action := r.field.ActionItem; action != nil {
		size.Width -= action.MinSize().Width - border
	}
	Put(r.cover, border, border, size.Width-2*border, size.Height-2*border)
	Put(r.text, fieldPadding, 0, size.Width-fieldPadding-border, size.Height)
}

func (r *colouredEntry) Refresh() {
	r.WidgetRenderer.Refresh()
	if r.field.colour != "" {
		r.paint()
		r.cover.Refresh()
		r.text.Refresh()
	}
}

func (r *colouredEntry) paint() {
	r.cover.FillColor = theme.Color(theme.ColorNameInputBackground)
	r.text.Text, r.text.Colour = r.field.Text, r.field.colour
}
