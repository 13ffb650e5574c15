// Package stackview shows all the levels of an agent together, with each hint as an arrow from its sender to the
// branches and conditions that receive it. It draws from frames and tables alone, and follows the playhead.
package stackview

import (
	"time"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"hebt/diagram"
	"hebt/editor/canvas"
	"hebt/editor/canvas/board"
	"hebt/editor/canvas/sheet"
	"hebt/editor/command"
	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/playhead"
	"hebt/editor/workspace"
	"hebt/model"
)

const (
	margin = 12
	// readableZoom is the least to which unfolding shrinks the picture. What does not fit is reached by panning.
	readableZoom = 0.8
)

// View is the stack view. It starts hidden, and costs nothing while it is.
type View struct {
	widget.BaseWidget
	// OnOpen is called when the designer asks to see the selected node in its tree.
	OnOpen func()
	// OnKey gets the keys that mean nothing to the view.
	OnKey func(command.Key)
	// OnZoom is called when Zoom has changed.
	OnZoom func()
	// Breakpoint, if set, says in words when a run pauses at a node, or nothing if it does not.
	Breakpoint func(tree string, id model.ID) string
	// Commanders, if set, maps each agent's name to its commander's, or is nil for a run that does not say.
	Commanders func() map[string]string

	ws      *workspace.Workspace
	head    *playhead.Playhead
	layer   *kit.Layer
	now     func() time.Time
	drafter drafter
	picture picture

	camera diagram.Camera
	// steered says that the designer has placed the camera. Until then it keeps framed in view.
	steered   bool
	framed    diagram.Rect
	shownZoom float32
	hover     spot
	clicked   spot
	clickedAt time.Time

	colours board.Colours
	ground  fynecanvas.Rectangle
	sheet   sheet.Sheet
	folding *kit.IconButton
	boxes   []diagram.Box
	accents []diagram.Accents
	objects []fyne.CanvasObject
}

// New makes the view of a playhead. The workspace gives it the selection, and the names and icons of node types.
func New(ws *workspace.Workspace, head *playhead.Playhead, layer *kit.Layer, now func() time.Time) *View {
	measure := sheet.NewMeasure()
	v := &View{ws: ws, head: head, layer: layer, now: now, camera: diagram.Camera{Zoom: 1},
		drafter: drafter{measure: measure, opened: map[tableNode]bool{}, layouter: diagram.NewLayouter(measure)}}
	v.folding = kit.NewTextButton(layer, "", "Unfold all", "Show every node, or only what runs or is hinted (H)", v.switchFolding)
	v.folding.Colour = look.ColourMuted
	v.Hidden = true
	v.ExtendBaseWidget(v)
	head.Listen(v.update)
	ws.Listen(workspace.SelectionChanged, func(workspace.Event) { v.Redraw() })
	return v
}

func (v *View) size() diagram.Point { return diagram.Point{X: v.Size().Width, Y: v.Size().Height} }

func (v *View) update() {
	if v.Hidden {
		return
	}
	at, f, former := v.head.Position(), v.head.Frame(), v.picture.formation
	if v.picture = (picture{}); f == nil {
		v.steered = false
		clear(v.drafter.opened)
	} else {
		c := chain{at: at}
		if v.Commanders != nil {
			c.commanders = v.Commanders()
		}
		v.picture = v.drafter.draft(c, f, v.ws.Project().Catalog(), v.size())
	}
	// While it plays the frame only grows, so that the picture does not pump.
	if v.framed = v.framed.Union(v.picture.bounds); !at.Playing || v.picture.formation != former {
		v.framed = v.picture.bounds
	}
	v.Redraw()
}

// Redraw draws the picture again. It costs less than Refresh.
func (v *View) Redraw() {
	if v.Hidden {
		return
	}
	v.sheet.Begin(v.size(), sheet.ScaleOf(v))
	empty := v.picture.bounds.Empty()
	if empty {
		v.paintAdvice()
	} else {
		if !v.steered {
			v.camera = diagram.Camera{Origin: diagram.Point{X: margin, Y: margin}, Zoom: diagram.Fit(v.framed, v.size(), margin).Zoom}
		}
		v.paint()
	}
	if v.objects = append(append(v.objects[:0], &v.ground), v.sheet.Objects()...); !empty {
		v.folding.Resize(v.folding.MinSize())
		v.folding.Move(fyne.NewPos(v.size().X-v.folding.Size().Width-4, 4))
		v.objects = append(v.objects, v.folding)
	}
	v.ground.Refresh()
	if v.shownZoom != v.camera.Zoom && v.OnZoom != nil {
		v.shownZoom = v.camera.Zoom
		v.OnZoom()
	}
}

// Zoom returns the scale of the picture, which is 1 at 100%.
func (v *View) Zoom() float32 { return v.camera.Zoom }

// ZoomTo sets the scale, keeping the middle still.
func (v *View) ZoomTo(zoom float32) { v.zoomAbout(zoom, v.size().Times(0.5)) }

func (v *View) zoomAbout(zoom float32, still diagram.Point) {
	v.steer(v.camera.Zoomed(min(max(zoom, min(0.1, v.camera.Zoom)), 3), still))
}

func (v *View) steer(to diagram.Camera) {
	v.layer.HideTooltip()
	v.camera, v.steered = to, !v.picture.bounds.Empty()
	v.Redraw()
}

// Fit shows the whole stack, and keeps it so as the run goes on.
func (v *View) Fit() {
	v.steered = false
	v.rearrange()
}

// rearrange picks the formation that suits the view best, whichever there was before.
func (v *View) rearrange() {
	if len(v.picture.rows) > 0 && !v.steered {
		v.picture.arrange(v.size(), formation{}, v.drafter.measure)
		v.drafter.last, v.framed = v.picture, v.picture.bounds
	}
	v.Redraw()
}

func (v *View) switchFolding() {
	text := "Unfold all"
	if v.drafter.unfolded = !v.drafter.unfolded; v.drafter.unfolded {
		text = "Fold the rest"
	}
	clear(v.drafter.opened)
	v.folding.SetText(text)
	v.update()
	if v.Fit(); v.drafter.unfolded && v.camera.Zoom < readableZoom {
		v.steer(diagram.Camera{Origin: v.camera.Origin, Zoom: readableZoom})
	}
}

// CreateRenderer implements fyne.Widget.
func (v *View) CreateRenderer() fyne.WidgetRenderer {
	r := renderer{v}
	r.Refresh()
	return r
}

type renderer struct{ v *View }

func (renderer) Destroy()                       {}
func (renderer) MinSize() fyne.Size             { return fyne.NewSize(160, 120) }
func (r renderer) Objects() []fyne.CanvasObject { return r.v.objects }

func (r renderer) Layout(size fyne.Size) {
	if size != r.v.ground.Size() {
		r.v.ground.Resize(size)
		r.v.rearrange()
	}
}

func (r renderer) Refresh() {
	r.v.colours = canvas.Colours()
	r.v.ground.FillColor = r.v.colours.Canvas
	r.v.ground.Resize(r.v.Size())
	r.v.folding.Refresh()
	r.v.update()
}
