package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

type wheel struct {
	widget.BaseWidget
	fyne.Scrollable
}

// NewWheel returns a clear sheet that lies over fields and scrolls them, since a field under the pointer would keep
// the wheel to itself.
func NewWheel(scroll fyne.Scrollable) fyne.CanvasObject {
	w := &wheel{Scrollable: scroll}
	w.ExtendBaseWidget(w)
	return w
}

func (w *wheel) CreateRenderer() fyne.WidgetRenderer {
	return Renderer(w, container.NewWithoutLayout())
}
