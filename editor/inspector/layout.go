package inspector

import (
	"fyne.io/fyne/v2"

	"hebt/editor/kit"
)

const (
	labelSize    = 12
	rowGap       = 7
	captionLine  = 22 // of a label that stands over its control
	buttonWidth  = 22
	buttonHeight = 19
	mostLines    = 8
)

// arrange lays the whole form out for the width that it has. Wrapped text makes heights depend on that,
// which Fyne's layouts cannot express.
func (in *Inspector) arrange() {
	const tile, icon = 26, 18
	view := in.scroll.Size()
	width := view.Width - 2*kit.Margin
	if width <= 0 {
		return
	}
	var y float32
	if in.title.Text != "" {
		kit.Put(in.tile, kit.Margin, 0, tile, tile)
		kit.Put(in.icon, kit.Margin+(tile-icon)/2, (tile-icon)/2, icon, icon)
		kit.Put(in.title, kit.Margin+tile+8, 0, width-tile-8, tile)
		y = tile + 4
	}
	if height := kit.PutParagraph(in.doc, kit.Margin, y, width); in.doc.Text != "" {
		y += height
	}
	y += in.problems.arrange(kit.Margin, y, width) + rowGap + 2
	column := float32(min(max(int(width*0.3), 66), 96))
	for _, r := range in.rows {
		height := r.arrange(width, column)
		kit.Put(r.box, kit.Margin, y, width, height)
		y += height + rowGap
	}
	in.height = y
	in.form.Resize(fyne.NewSize(view.Width, max(y, view.Height)))
	in.scrollTo(in.scroll.Offset.Y)
}

func (in *Inspector) scrollTo(y float32) {
	in.scroll.Offset.Y = max(min(y, in.height-in.scroll.Size().Height), 0)
	in.scroll.Base.Refresh() // The scroll's own Refresh would draw every control afresh.
}

// reveal scrolls no further than it must to show a part of the form.
func (in *Inspector) reveal(part fyne.CanvasObject) {
	top := part.Position().Y
	in.scrollTo(min(max(in.scroll.Offset.Y, top+part.Size().Height+rowGap-in.scroll.Size().Height), top))
}

// arrange puts the label beside the control or, where either needs the width, over it. It returns the height.
func (r *row) arrange(width, column float32) float32 {
	var x, y float32
	line := r.field.HeightFor(width, 1)
	if r.wide || fyne.MeasureText(r.label, labelSize, fyne.TextStyle{}).Width > column-4 {
		open := r.openButton.MinSize().Width
		kit.Put(r.name, 0, 0, width, captionLine)
		kit.Put(r.openButton, width-open+4, 0, open, captionLine-1)
		y = captionLine
	} else {
		kit.Put(r.name, 0, 0, column-2, line)
		x = column
	}

	height := r.field.HeightFor(width-x, mostLines)
	kit.Put(r.field, x, y, width-x, height)
	kit.Put(r.toggle, x-2, y, r.toggle.MinSize().Width, line)
	y += height

	right := width
	for _, b := range []struct {
		shown  bool
		button *kit.IconButton
	}{{r.bindable, r.bind}, {r.removal != "", r.remove}} {
		if b.shown {
			right -= buttonWidth
			kit.Put(b.button, right, y+1, buttonWidth, buttonHeight)
		}
	}
	var below float32
	if right < width {
		below = buttonHeight
	}
	if r.help != "" {
		below = max(below, 2+kit.PutParagraph(r.helpText, 0, y+2, right))
	}
	y += below
	return y + r.problemList.arrange(0, y, width)
}

// grow makes room for the lines of a wrapping field as they are typed.
func (r *row) grow() {
	if size := r.field.Size(); size.Width > 0 && r.field.HeightFor(size.Width, mostLines) != size.Height {
		r.in.arrange()
	}
}
