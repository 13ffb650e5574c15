// Package outline lists the tree that is showing, a node to a line. It shares the canvas's selection and
// folding, and leaves every edit to the canvas's commands.
package outline

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
	"hebt/editor/workspace"
	"hebt/model"
)

// Keys takes the keys that the outline has no use for.
type Keys interface {
	TypedKey(*fyne.KeyEvent)
	TypedRune(rune)
	TypedShortcut(fyne.Shortcut)
	KeyDown(*fyne.KeyEvent)
	KeyUp(*fyne.KeyEvent)
	FocusLost()
}

// Outline is the list. It starts hidden, and costs nothing while it is.
type Outline struct {
	widget.BaseWidget
	Keys
	// OnOpen and OnFold ask for the selected node to be opened, and to be folded or unfolded.
	OnOpen, OnFold func()
	// OnMenu asks for the menu of the selection, at a position in the window.
	OnMenu func(fyne.Position)

	ws       *workspace.Workspace
	layer    *kit.Layer
	now      func() time.Time
	list     *kit.RowList[*row]
	empty    *kit.Text
	lines    []line
	selected map[model.ID]bool
	tapped   model.ID
	tappedAt time.Time
}

// line is a node in the list.
type line struct {
	node, parent    *model.Node
	depth, index    int
	loose, disabled bool
}

// New makes the outline of a workspace.
func New(ws *workspace.Workspace, layer *kit.Layer, keys Keys, now func() time.Time) *Outline {
	o := &Outline{Keys: keys, ws: ws, layer: layer, now: now,
		empty: kit.NewText("Nothing here yet. Press Space to add a node.", kit.Muted(), kit.Aligned(fyne.TextAlignCenter))}
	o.list = kit.NewRowList(func() *row { return newRow(o) }, func(i int, r *row) { r.show(o.lines[i]) })
	o.ExtendBaseWidget(o)
	o.Hidden = true
	ws.Listen(everything|workspace.OverlaysChanged, o.follow)
	return o
}

const everything = workspace.ProjectChanged | workspace.ViewChanged | workspace.SelectionChanged | workspace.RunChanged | workspace.Revealed

// CreateRenderer implements fyne.Widget.
func (o *Outline) CreateRenderer() fyne.WidgetRenderer {
	return kit.Renderer(o, container.NewStack(o.empty, kit.Padded(6, 6, o.list.View)))
}

// Show implements fyne.CanvasObject.
func (o *Outline) Show() {
	o.BaseWidget.Show()
	o.follow(everything)
}

// Resize keeps the selection in view when the list first gets its room.
func (o *Outline) Resize(size fyne.Size) {
	first := o.Size().IsZero()
	if o.BaseWidget.Resize(size); first {
		o.follow(workspace.Revealed)
	}
}

func (o *Outline) follow(e workspace.Event) {
	if o.Hidden {
		return
	}
	o.selected = map[model.ID]bool{}
	for _, id := range o.ws.View().Selection {
		o.selected[id] = true
	}
	if e&(workspace.ProjectChanged|workspace.ViewChanged) != 0 {
		o.listLines()
		o.empty.Hidden = len(o.lines) > 0
		o.empty.Refresh()
		o.list.SetRows(len(o.lines), func(int) float32 { return rowHeight })
	} else {
		o.list.Refill()
	}
	if e&everything != workspace.RunChanged {
		if i := o.current(); i >= 0 {
			o.list.Reveal(i)
		}
	}
}

func (o *Outline) listLines() {
	clear(o.lines)
	if o.lines = o.lines[:0]; o.ws.Tree() == nil {
		return
	}
	root, loose := o.ws.Tree().Scope(o.ws.View().Owner)
	if root != nil {
		o.add(line{node: root})
	}
	for _, n := range loose {
		o.add(line{node: n, loose: true})
	}
}

func (o *Outline) add(l line) {
	l.disabled = l.disabled || l.node.Disabled
	if o.lines = append(o.lines, l); l.node.Collapsed {
		return
	}
	for i, child := range l.node.Children {
		o.add(line{child, l.node, l.depth + 1, i, l.loose, l.disabled})
	}
}

func (o *Outline) indexOf(id model.ID) int {
	return slices.IndexFunc(o.lines, func(l line) bool { return l.node.ID == id })
}

// current returns the line of the node that was selected last, or of the node that hides it, or -1.
func (o *Outline) current() int {
	at := o.ws.Selected()
	if at.Node == nil {
		return -1
	}
	shown := at.Node.ID
	for at.Place.Slot == model.AsChild {
		if at = o.ws.Tree().Find(at.Place.Parent); at.Node.Collapsed {
			shown = at.Node.ID
		}
	}
	return o.indexOf(shown)
}

// Targets returns where in the window each line in view is, as "node:ID".
func (o *Outline) Targets() map[string]fyne.Position {
	targets := map[string]fyne.Position{}
	for r := range o.list.InView() {
		if centre, reachable := kit.CentreWithin(r, o); reachable {
			targets["node:"+string(r.line.node.ID)] = centre
		}
	}
	return targets
}
