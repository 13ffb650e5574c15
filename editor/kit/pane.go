package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/look"
)

// Side is the edge of a Pane that its panel keeps to.
type Side int

// The sides.
const (
	Left Side = iota
	Right
	Top
	Bottom
)

const (
	smallestSide = 80 // Neither side is dragged smaller; half as small folds the panel.
	dividerGrip  = 5
)

// Pane splits its space between a panel, which keeps its size in points, and the rest. The user
// drags the divider to resize or fold the panel. Both sides are clipped, and neither adds to the
// window's minimum size.
type Pane struct {
	widget.BaseWidget
	// OnChanged is called when the user has resized, folded or unfolded the panel.
	OnChanged func()

	side        Side
	panelSize   float32
	folded      bool
	idle        bool
	panel, rest fyne.CanvasObject
	divider     *divider
}

// NewPane returns a pane with a panel of the given width or height at one side. A size below 1 is a
// share of the pane, which the panel keeps until the user resizes it.
func NewPane(side Side, panelSize float32, panel, rest fyne.CanvasObject) *Pane {
	p := &Pane{side: side, panelSize: panelSize, panel: clipped(panel), rest: clipped(rest)}
	p.divider = &divider{pane: p}
	p.divider.ExtendBaseWidget(p.divider)
	p.ExtendBaseWidget(p)
	return p
}

// PanelSize returns the width or height that the panel has when unfolded, given room.
func (p *Pane) PanelSize() float32 {
	return p.panelSize
}

// SetPanelSize changes the panel's width or height.
func (p *Pane) SetPanelSize(size float32) {
	p.panelSize = size
	p.place(p.Size())
}

// Folded reports whether the panel is folded away.
func (p *Pane) Folded() bool {
	return p.folded
}

// SetFolded folds the panel away or brings it back.
func (p *Pane) SetFolded(folded bool) {
	p.folded = folded
	ShowIf(p.panel, !folded && !p.idle)
	ShowIf(p.divider, !p.idle)
	p.place(p.Size())
}

// SetIdle hides the panel while it has nothing to show, whether or not the user has folded it.
func (p *Pane) SetIdle(idle bool) {
	if idle != p.idle {
		p.idle = idle
		p.SetFolded(p.folded)
	}
}

// CreateRenderer implements fyne.Widget.
func (p *Pane) CreateRenderer() fyne.WidgetRenderer {
	r := &renderer{owner: p, objects: []fyne.CanvasObject{p.rest, p.panel, p.divider}, paint: func() {}, place: p.place}
	r.minSize = func() fyne.Size { return fyne.NewSquareSize(smallestSide) }
	return r.painted()
}

func (p *Pane) sideBySide() bool { return p.side == Left || p.side == Right }
func (p *Pane) panelFirst() bool { return p.side == Left || p.side == Top }

// along returns the one of x and y in which the divider moves.
func (p *Pane) along(x, y float32) float32 {
	if p.sideBySide() {
		return x
	}
	return y
}

func (p *Pane) shownSize(size fyne.Size) float32 {
	if p.folded || p.idle {
		return 0
	}
	length := p.along(size.Width, size.Height)
	wanted := p.panelSize
	if wanted < 1 {
		wanted = float32(int(wanted * length))
	}
	return min(max(wanted, smallestSide), max(length-smallestSide, length/2))
}

func (p *Pane) place(size fyne.Size) {
	length, panel := p.along(size.Width, size.Height), p.shownSize(size)
	// span places an object by its distance from the panel's edge.
	span := func(object fyne.CanvasObject, from, extent float32) {
		if !p.panelFirst() {
			from = length - from - extent
		}
		if p.sideBySide() {
			Put(object, from, 0, extent, size.Height)
		} else {
			Put(object, 0, from, size.Width, extent)
		}
	}
	if !p.folded && !p.idle {
		span(p.panel, 0, panel)
	}
	span(p.rest, panel+1, max(length-panel-1, 0))
	span(p.divider, panel-dividerGrip/2, dividerGrip)
	canvas.Refresh(p)
}

// clipped gives content exactly the room there is. A bare Clip would give it its minimum size, and
// the hidden part of a list would then take clicks meant for its neighbour.
func clipped(content fyne.CanvasObject) fyne.CanvasObject {
	clip := container.NewClip(container.New(exactLayout{}, content))
	clip.ExtendBaseWidget(clip)
	return clip
}

type exactLayout struct{}

func (exactLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (exactLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	for _, object := range objects {
		Put(object, 0, 0, size.Width, size.Height)
	}
}

type divider struct {
	widget.BaseWidget
	pane              *Pane
	hovered, dragging bool
	sizeBefore, pull  float32 // The panel's size before the drag, and the size that the drag asks for.
}

func (d *divider) Cursor() desktop.Cursor {
	if d.pane.sideBySide() {
		return desktop.HResizeCursor
	}
	return desktop.VResizeCursor
}

func (d *divider) Dragged(event *fyne.DragEvent) {
	p := d.pane
	if !d.dragging {
		d.dragging, d.sizeBefore, d.pull = true, p.panelSize, p.shownSize(p.Size())
		d.Refresh()
	}
	if step := p.along(event.Dragged.DX, event.Dragged.DY); p.panelFirst() {
		d.pull += step
	} else {
		d.pull -= step
	}
	folded := d.pull < smallestSide/2
	p.panelSize = max(min(d.pull, p.along(p.Size().Width, p.Size().Height)-smallestSide), smallestSide)
	if folded {
		p.panelSize = d.sizeBefore
	}
	p.SetFolded(folded)
}

func (d *divider) DragEnd() {
	d.dragging = false
	d.Refresh()
	d.changed()
}

func (d *divider) DoubleTapped(*fyne.PointEvent) {
	d.pane.SetFolded(!d.pane.folded)
	d.changed()
}

func (d *divider) changed() {
	if d.pane.OnChanged != nil {
		d.pane.OnChanged()
	}
}

func (d *divider) MouseMoved(*desktop.MouseEvent) {}

func (d *divider) MouseIn(*desktop.MouseEvent) {
	d.hovered = true
	d.Refresh()
}

func (d *divider) MouseOut() {
	d.hovered = false
	d.Refresh()
}

func (d *divider) CreateRenderer() fyne.WidgetRenderer {
	line := &canvas.Rectangle{}
	r := &renderer{owner: d, objects: []fyne.CanvasObject{line}}
	r.minSize = func() fyne.Size { return fyne.NewSquareSize(dividerGrip) }
	r.paint = func() {
		line.FillColor = look.Current().Border
		if d.hovered || d.dragging {
			line.FillColor = look.Current().Accent
		}
	}
	r.place = func(size fyne.Size) {
		if d.pane.sideBySide() {
			Put(line, dividerGrip/2, 0, 1, size.Height)
		} else {
			Put(line, 0, dividerGrip/2, size.Width, 1)
		}
	}
	return r.painted()
}
