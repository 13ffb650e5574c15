package editor

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// treeTicks has a tick box for each tree that a new commander may be over.
type treeTicks struct {
	content   *container.Scroll
	ticked    []string // in the order of ticking, which the palette keeps
	onChanged func()
}

func newTreeTicks(dialog fyne.Canvas, names []string) *treeTicks {
	const tallest = 170
	grid := container.NewGridWithColumns(2)
	t := &treeTicks{content: container.NewVScroll(grid)}
	for _, name := range names {
		box := &tickBox{dialog: dialog}
		box.Text, box.OnChanged = name, func(on bool) {
			if t.ticked = slices.DeleteFunc(t.ticked, func(other string) bool { return other == name }); on {
				t.ticked = append(t.ticked, name)
			}
			t.onChanged()
		}
		box.ExtendBaseWidget(box)
		grid.Objects = append(grid.Objects, box)
	}
	t.content.SetMinSize(fyne.NewSize(0, min(grid.MinSize().Height, tallest)))
	return t
}

// tickBox leaves Enter and Esc to its dialog.
type tickBox struct {
	widget.Check
	dialog fyne.Canvas
}

func (b *tickBox) TypedKey(event *fyne.KeyEvent) {
	if event.Name != fyne.KeySpace {
		b.dialog.OnTypedKey()(event)
	}
}
