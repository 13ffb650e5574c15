package form

import (
	"slices"

	"fyne.io/fyne/v2"

	"hebt/editor/kit"
)

const (
	labelSize    = 12
	headingGap   = 8
	rowGap       = 7
	captionLine  = 22 // of a label that stands over its control
	buttonWidth  = 22
	buttonHeight = 19
	mostLines    = 8
)

// arrange lays the whole form out for the width that it has. Wrapped text makes heights depend on that,
// which Fyne's layouts cannot express.
func (f *Form) arrange() {
	const tile, icon = 26, 18
	view := f.scroll.Size()
	width := view.Width - 2*kit.Margin
	if width <= 0 {
		return
	}
	defer f.holdFocusInView()()
	var y float32
	if f.title.Text != "" {
		kit.Put(f.tile, kit.Margin, 0, tile, tile)
		kit.Put(f.icon, kit.Margin+(tile-icon)/2, (tile-icon)/2, icon, icon)
		room := width - tile - 8
		if f.manual.Visible() {
			room -= tile
			kit.Put(f.manual, kit.Margin+width-tile, 0, tile, tile)
		}
		kit.Put(f.title, kit.Margin+tile+8, 0, room, tile)
		y = tile + 4
	}
	if height := kit.PutParagraph(f.doc, kit.Margin, y, width); f.doc.Text != "" {
		y += height
	}
	y += f.problems.arrange(kit.Margin, y, width) + rowGap + 2
	column := float32(min(max(int(width*0.3), 66), 120))
	for _, r := range f.rows {
		height := r.arrange(width, column)
		kit.Put(r.box, kit.Margin, y, width, height)
		y += height + rowGap
	}
	f.height = y
	f.body.Resize(fyne.NewSize(view.Width, max(y, view.Height)))
	f.scrollTo(f.scroll.Offset.Y)
}

func (f *Form) scrollTo(y float32) {
	f.scroll.Offset.Y = max(min(y, f.height-f.scroll.Size().Height), 0)
	f.scroll.Base.Refresh() // The scroll's own Refresh would draw every control afresh.
}

// reveal scrolls no further than it must to show a part of the form.
func (f *Form) reveal(part fyne.CanvasObject) {
	top := part.Position().Y
	if y := min(max(f.scroll.Offset.Y, top+part.Size().Height+rowGap-f.scroll.Size().Height), top); y != f.scroll.Offset.Y {
		f.scrollTo(y)
	}
}

// holdFocusInView returns what to call after a layout, so that it does not push the focused row out of view.
// A row that the designer has scrolled away stays away.
func (f *Form) holdFocusInView() (after func()) {
	r := f.focusedRow()
	if r == nil {
		return func() {}
	}
	at, size := r.box.Position(), r.box.Size()
	inView := at.Y+size.Height > f.scroll.Offset.Y && at.Y < f.scroll.Offset.Y+f.scroll.Size().Height
	return func() {
		if inView && (r.box.Position() != at || r.box.Size() != size) {
			f.reveal(r.box)
		}
	}
}

// arrange puts the label beside the control or, where either needs the width, over it. It returns the height.
func (r *row) arrange(width, column float32) float32 {
	var x, y float32
	line := r.field.HeightFor(width, 1)
	if r.Wide || r.isHeading() || len(r.Actions) > 0 || fyne.MeasureText(r.Label, labelSize, fyne.TextStyle{}).Width > column-4 {
		y = r.arrangeCaption(width)
	} else {
		kit.Put(r.name, 0, 0, column-2, line)
		x = column
	}

	// With no help to share a line with, a lone button stands beside the control.
	beside := !r.isHeading() && r.Help == "" && r.Removal != "" && !r.Bindable
	if beside {
		kit.Put(r.remove, width-buttonWidth, y+(line-buttonHeight)/2, buttonWidth, buttonHeight)
	}
	if !r.isHeading() {
		width := width
		if beside {
			width -= buttonWidth + 2
		}
		height := r.field.HeightFor(width-x, mostLines)
		kit.Put(r.field, x, y, width-x, height)
		kit.Put(r.toggle, x-2, y, r.toggle.MinSize().Width, line)
		y += height
	}

	right := width
	for _, b := range []struct {
		shown  bool
		button *kit.IconButton
	}{{r.Bindable, r.bind}, {r.Removal != "" && !beside, r.remove}} {
		if b.shown {
			right -= buttonWidth
			kit.Put(b.button, right, y+1, buttonWidth, buttonHeight)
		}
	}
	var below float32
	if right < width {
		below = buttonHeight
	}
	if r.Help != "" {
		below = max(below, 2+kit.PutParagraph(r.helpText, 0, y+2, right))
	}
	y += below
	return y + r.problemList.arrange(0, y, width)
}

// arrangeCaption gives the label a line of its own, with the actions at its right, and returns its height.
func (r *row) arrangeCaption(width float32) float32 {
	var top float32
	if r.isHeading() {
		top = headingGap
	}
	right := width + 4
	for _, b := range slices.Backward(r.buttons) {
		right -= b.MinSize().Width
		kit.Put(b, right, top, b.MinSize().Width, captionLine-1)
	}
	kit.Put(r.name, 0, top, min(right, width), captionLine)
	return top + captionLine
}

// grow makes room for the lines of a wrapping field as they are typed.
func (r *row) grow() {
	if size := r.field.Size(); !r.retired && size.Width > 0 && r.field.HeightFor(size.Width, mostLines) != size.Height {
		r.form.arrange()
	}
}
