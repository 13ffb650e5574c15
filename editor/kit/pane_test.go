package kit_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"hebt/editor/kit"
)

func TestPaneResizesAndFoldsOnEverySide(t *testing.T) {
	for name, c := range map[string]struct {
		side    kit.Side
		outward fyne.Delta
		at      fyne.Position
		size    fyne.Size
	}{
		"left":   {kit.Left, fyne.NewDelta(1, 0), fyne.NewPos(0, 0), fyne.NewSize(130, 300)},
		"right":  {kit.Right, fyne.NewDelta(-1, 0), fyne.NewPos(270, 0), fyne.NewSize(130, 300)},
		"top":    {kit.Top, fyne.NewDelta(0, 1), fyne.NewPos(0, 0), fyne.NewSize(400, 130)},
		"bottom": {kit.Bottom, fyne.NewDelta(0, -1), fyne.NewPos(0, 170), fyne.NewSize(400, 130)},
	} {
		t.Run(name, func(t *testing.T) {
			newApp(t)
			panel, rest, changes := kit.NewText("panel"), kit.NewText("rest"), 0
			pane := kit.NewPane(c.side, 100, panel, rest)
			pane.OnChanged = func() { changes++ }
			show(t, pane)
			drag := func(by float32) {
				divider := visible[fyne.Draggable](pane)[0]
				for range 2 {
					divider.Dragged(&fyne.DragEvent{Dragged: fyne.NewDelta(c.outward.DX*by/2, c.outward.DY*by/2)})
				}
				divider.DragEnd()
			}
			drag(30)
			if where(panel).Subtract(where(pane)) != c.at || panel.Size() != c.size {
				t.Errorf("the panel is %v at %v", panel.Size(), where(panel))
			}
			drag(-120)
			want(t, words(pane), "rest")
			if !pane.Folded() || pane.PanelSize() != 130 || rest.Size().Width < 399 || rest.Size().Height < 299 {
				t.Errorf("folded %v from %v, leaving %v", pane.Folded(), pane.PanelSize(), rest.Size())
			}
			drag(1000)
			if pane.Folded() || min(rest.Size().Width, rest.Size().Height) < 70 || changes != 3 {
				t.Errorf("folded %v, leaving %v, after %d changes", pane.Folded(), rest.Size(), changes)
			}
		})
	}
}

func TestPaneKeepsItsSizeAndNeverGrowsTheWindow(t *testing.T) {
	newApp(t)
	huge := &canvas.Rectangle{}
	huge.SetMinSize(fyne.NewSize(3000, 3000))
	pane := kit.NewPane(kit.Left, 100, huge, kit.NewText("rest"))
	show(t, pane)
	pane.SetPanelSize(250)
	pane.Resize(fyne.NewSize(200, 300))
	squeezed := huge.Size().Width
	pane.Resize(fyne.NewSize(900, 300))
	if squeezed >= 200 || huge.Size().Width != 250 || pane.MinSize().Width > 100 {
		t.Errorf("the panel was %v, is %v, and the pane needs %v", squeezed, huge.Size(), pane.MinSize())
	}
}
