package play

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"hebt/editor/kit"
)

// cell is a field of a table whose value the run keeps changing. What is being typed survives that.
type cell struct{ *kit.Field }

func newCell(p *Player, placeholder string, commit func(text string)) cell {
	c := cell{kit.NewField(func(text string) { commit(strings.TrimSpace(text)) })}
	c.PlaceHolder, c.OnCancel = placeholder, p.ws.WantCanvas
	return c
}

func (c cell) show(text string, enabled bool) {
	if enable(c.Field, enabled); !c.Dirty() && c.Text != text {
		c.SetValue(text)
	}
}

// tableRow sets objects side by side, each at its width.
func tableRow(widths []float32, objects ...fyne.CanvasObject) *fyne.Container {
	const gap = 8
	return container.New(kit.Arrangement{
		Min: func() (size fyne.Size) {
			for _, o := range objects {
				size.Height = max(size.Height, o.MinSize().Height)
			}
			return size
		},
		Place: func(size fyne.Size) {
			x := float32(0)
			for i, o := range objects {
				kit.Put(o, x, 0, widths[i], size.Height)
				x += widths[i] + gap
			}
		},
	}, objects...)
}

// captioned puts a line of words over a table that scrolls.
func captioned(caption *kit.Text, table fyne.CanvasObject) fyne.CanvasObject {
	margin := layout.NewCustomPaddedLayout(kit.Margin/2, kit.Margin/2, kit.Margin, kit.Margin)
	return container.NewBorder(container.New(margin, caption), nil, nil, nil, scrolling(table))
}

// scrolling lets the wheel move a table wherever the pointer is, also over a field.
func scrolling(table fyne.CanvasObject) fyne.CanvasObject {
	scroll := container.NewVScroll(kit.Inset(table))
	return container.NewStack(scroll, kit.NewWheel(scroll))
}
