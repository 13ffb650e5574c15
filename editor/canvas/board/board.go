// Package board is the canvas without its window: the picture of the tree that is showing, the camera,
// the gestures and the edits that they make. It knows nothing of Fyne. Points are those of the view,
// unless a name says otherwise.
package board

import (
	"time"

	"hebt/diagram"
	"hebt/editor/workspace"
	"hebt/model"
)

// Events are those that Update needs to hear of.
const Events = workspace.ProjectOpened | workspace.ProjectChanged | workspace.ViewChanged |
	workspace.SelectionChanged | workspace.RunChanged | workspace.Revealed | workspace.OverlaysChanged

// Board is the state of the canvas.
type Board struct {
	// Covered is a part at the bottom of the view that something lies over, so that no node is revealed there.
	Covered diagram.Rect
	// OnNameBranch is called when the designer asks to type the name of a node's branch.
	OnNameBranch func(model.ID)
	// Shaded and Breakpoint, if set, say of a node whether it never ran, and when a run pauses at it.
	Shaded     func(tree string, id model.ID) bool
	Breakpoint func(tree string, id model.ID) string

	ws       *workspace.Workspace
	now      func() time.Time
	measure  diagram.Measure
	layouter *diagram.Layouter
	layout   *diagram.Layout // nil if no tree is showing
	selected map[model.ID]bool
	// startLink says that the link to the root is selected, which the workspace knows only as the root.
	startLink bool
	// onTag says that the selected node was chosen by its tag.
	onTag bool

	size    diagram.Point
	scope   scope
	camera  diagram.Camera
	cameras map[scope]diagram.Camera
	// placed says that the designer has worked in this view, which from then on stays as it is on a resize.
	placed bool
	// edited, during an edit of the board's own, says what is to stay still.
	edited *diagram.Drop

	pointer   diagram.Point
	hover     diagram.Hit
	gesture   gesture
	lastClick click
	atEdge    time.Time // when the edge last scrolled, or is first to

	trail []Step
	frame frame
}

// scope is what one camera looks at.
type scope struct {
	file    string
	owner   model.ID
	topDown bool
}

// New makes the board of a workspace. The caller passes the workspace's Events on to Update.
func New(ws *workspace.Workspace, measure diagram.Measure, now func() time.Time) *Board {
	b := &Board{ws: ws, now: now, measure: measure, layouter: diagram.NewLayouter(measure), camera: diagram.Camera{Zoom: 1}}
	b.Update(Events)
	return b
}

// Layout returns the picture that is showing, or nil.
func (b *Board) Layout() *diagram.Layout { return b.layout }

// Update follows a change in the workspace.
func (b *Board) Update(e workspace.Event) {
	if e&workspace.ProjectOpened != 0 {
		b.cameras, b.scope, b.placed = map[scope]diagram.Camera{}, scope{}, false
		b.trail = nil
	}
	if e&(workspace.SelectionChanged|workspace.ViewChanged) != 0 {
		b.selected, b.startLink, b.onTag = map[model.ID]bool{}, false, false
		for _, id := range b.ws.View().Selection {
			b.selected[id] = true
		}
	}
	if e&(workspace.ProjectChanged|workspace.ViewChanged) != 0 {
		b.followTrail()
		b.layOut()
	}
	if e&workspace.Revealed != 0 {
		b.reveal()
	}
}

func (b *Board) layOut() {
	t, view, old := b.ws.Tree(), b.ws.View(), b.layout
	now := scope{file: view.File, owner: view.Owner}
	if b.layout = nil; t != nil {
		b.layout, now.topDown = b.layouter.Layout(b.ws.Project().Catalog(), t, view.Owner), t.TopDown
	}
	if now == b.scope && old != nil && t == old.Tree {
		b.keepStill(old)
		return
	}
	if _, fromPalette := b.gesture.(*offering); !fromPalette || t == nil {
		b.gesture = nil
	}
	b.hover, b.lastClick, b.startLink = diagram.Hit{}, click{}, false
	if now != b.scope {
		b.enter(now)
	} else if old != nil && t != nil {
		b.placed = true
		b.keepStill(old)
	}
}

func (b *Board) selectNode(id model.ID) {
	b.startLink = false
	b.ws.Select(id)
}

func (b *Board) selectLink(child model.ID) {
	b.ws.SelectLink(child)
	b.startLink = !b.ws.View().Link
}

func (b *Board) linkSelected() bool { return b.ws.View().Link || b.startLink }

// topmost returns the selected nodes that lie beneath no other selected one.
func (b *Board) topmost() []model.ID {
	if selection := b.ws.View().Selection; len(selection) < 2 {
		return selection
	}
	return b.layout.Tree.Topmost(b.ws.View().Selection)
}

func (b *Board) currentID() model.ID {
	if box, ok := b.Current(); ok {
		return box.Node.ID
	}
	return ""
}

// Current returns the box of the node that was selected last, if there is one in the picture.
func (b *Board) Current() (diagram.Box, bool) {
	if n := b.ws.Selected().Node; n != nil && b.layout != nil {
		return b.layout.Nearest(n.ID)
	}
	return diagram.Box{}, false
}
