package stackview

import (
	"math"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"hebt/diagram"
	"hebt/editor/canvas/board"
	"hebt/editor/command"
	"hebt/editor/kit"
	"hebt/model"
)

// spot is a node of a level. The zero spot is nowhere.
type spot struct {
	level int
	id    model.ID
	port  bool
}

func point(p fyne.Position) diagram.Point { return diagram.Point{X: p.X, Y: p.Y} }

func (v *View) spotAt(at fyne.Position) spot {
	p := v.camera.ToPicture(point(at))
	for i, l := range v.picture.levels {
		if hit := l.layout.HitAt(p.Sub(l.shift), 6); hit.ID != "" && hit.Part != diagram.OnLink {
			return spot{i, hit.ID, hit.Part == diagram.OnPort}
		}
	}
	return spot{}
}

// Tapped implements fyne.Tappable. It counts double clicks itself, since Fyne would delay every single one.
func (v *View) Tapped(e *fyne.PointEvent) {
	const doubleClick = 400 * time.Millisecond
	if window := kit.CanvasOf(v); window != nil {
		window.Focus(v)
	}
	at := v.spotAt(e.Position)
	again := at == v.clicked && v.now().Sub(v.clickedAt) < doubleClick
	if v.clicked, v.clickedAt = at, v.now(); at.id == "" {
		v.ws.Select()
		return
	}
	l := v.picture.levels[at.level]
	if count, _ := l.abridged(indexOf(at.id)); at.port || count > 0 {
		v.switchOpen(l, indexOf(at.id))
		return
	}
	info := l.info(at.id)
	t := v.ws.Project().Tree(info.Tree)
	if t == nil || t.Node(model.ID(info.ID)) == nil {
		v.ws.Say("That node of " + info.Tree + " is not in this project.")
		return
	}
	if v.ws.Reveal(t.Path, model.ID(info.ID)); again {
		v.open()
	}
}

// switchOpen unfolds a node, or all that it abridges, or else lets it fold again.
func (v *View) switchOpen(l *level, node int32) {
	opened := v.drafter.opened
	if opened[tableNode{l.table, node}] {
		for each := range opened {
			for above := each.node; each.table == l.table && l.has(above); above = l.above(above) {
				if above == node {
					delete(opened, each)
				}
			}
		}
	} else {
		count, _ := l.abridged(node)
		for range max(count, 1) {
			opened[tableNode{l.table, node}], node = true, l.passesTo(node)
		}
	}
	v.clicked = spot{}
	v.MouseOut()
	v.update()
}

func (v *View) open() {
	if v.layer.HideTooltip(); v.OnOpen != nil {
		v.OnOpen()
	}
}

// Dragged implements fyne.Draggable.
func (v *View) Dragged(e *fyne.DragEvent) {
	v.steer(v.camera.Panned(diagram.Point{X: e.Dragged.DX, Y: e.Dragged.DY}))
}

// DragEnd implements fyne.Draggable.
func (*View) DragEnd() {}

// Scrolled implements fyne.Scrollable, which also has Fyne clip the picture. The wheel zooms, and sideways it pans.
func (v *View) Scrolled(e *fyne.ScrollEvent) {
	const notch = 25
	if by := e.Scrolled; by.DX*by.DX > by.DY*by.DY {
		v.steer(v.camera.Panned(diagram.Point{X: 2 * by.DX}))
	} else {
		v.zoomAbout(v.camera.Zoom*float32(math.Pow(1.125, float64(min(max(by.DY/notch, -4), 4)))), point(e.Position))
	}
}

// MouseIn implements desktop.Hoverable.
func (v *View) MouseIn(e *desktop.MouseEvent) { v.MouseMoved(e) }

// MouseMoved implements desktop.Hoverable: a tooltip gives the node's words in full.
func (v *View) MouseMoved(e *desktop.MouseEvent) {
	at := v.spotAt(e.Position)
	if at == v.hover {
		return
	}
	if v.hover = at; at.id == "" {
		v.layer.HideTooltip()
		return
	}
	l := v.picture.levels[at.level]
	box, _ := l.box(indexOf(at.id))
	caption := model.CaptionOf(v.drafter.catalog, box.Node, false)
	lines := append([]string{strings.TrimSpace(caption.Title + " " + caption.Detail)}, board.RunWords(&box, v.drafter.catalog, l.markOf)...)
	if words := v.breakpoint(l.info(at.id)); words != "" {
		lines = append(lines, words)
	}
	if count, _ := l.abridged(indexOf(at.id)); count > 0 || at.port && box.Folded > 0 {
		lines = append(lines, "Click to unfold.")
	} else {
		lines = append(lines, "Double-click to open it in "+l.info(at.id).Tree+".")
	}
	r := v.camera.RectToView(box.Rect)
	v.layer.ShowTooltipAt(strings.Join(lines, "\n"), v.inWindow(r.Min), fyne.NewSize(r.Size().X, r.Size().Y+4))
}

// MouseOut implements desktop.Hoverable.
func (v *View) MouseOut() {
	v.hover = spot{}
	v.layer.HideTooltip()
}

// FocusGained implements fyne.Focusable.
func (*View) FocusGained() {}

// FocusLost implements fyne.Focusable.
func (*View) FocusLost() {}

// TypedRune implements fyne.Focusable.
func (*View) TypedRune(rune) {}

// TypedKey implements fyne.Focusable.
func (v *View) TypedKey(e *fyne.KeyEvent) {
	const stride = 60
	pans := map[fyne.KeyName]diagram.Point{fyne.KeyLeft: {X: stride}, fyne.KeyRight: {X: -stride}, fyne.KeyUp: {Y: stride}, fyne.KeyDown: {Y: -stride}}
	switch by, pan := pans[e.Name]; {
	case pan:
		v.steer(v.camera.Panned(by))
	case e.Name == fyne.KeyF:
		v.Fit()
	case e.Name == fyne.KeyH:
		v.switchFolding()
	case e.Name == fyne.KeyReturn || e.Name == fyne.KeyEnter || e.Name == fyne.KeyEscape:
		v.open()
	case v.OnKey != nil:
		v.OnKey(command.Plain(e.Name))
	}
}

func (v *View) inWindow(p diagram.Point) fyne.Position {
	return kit.Corner(v).AddXY(p.X, p.Y)
}

// Targets returns where in the window a pointer finds each node that is in view, as "stack:TREE:ID".
func (v *View) Targets() map[string]fyne.Position {
	targets, sees := map[string]fyne.Position{}, v.camera.Sees(v.size())
	for _, l := range v.picture.levels {
		for _, box := range l.layout.Visible(nil, sees.Shift(l.shift.Times(-1))) {
			if info, at := l.info(box.Node.ID), box.Rect.Centre().Add(l.shift); sees.Contains(at) {
				targets["stack:"+info.Tree+":"+info.ID] = v.inWindow(v.camera.ToView(at))
			}
		}
	}
	return targets
}
