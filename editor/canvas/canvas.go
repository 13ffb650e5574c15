// Package canvas is the widget on which trees and conditions are drawn and edited. It joins Fyne's events
// to package board, which holds the logic, and the board's picture to package sheet, which draws it.
package canvas

import (
	"image/color"
	"time"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"hebt/diagram"
	"hebt/editor/canvas/board"
	"hebt/editor/canvas/sheet"
	"hebt/editor/command"
	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/workspace"
	"hebt/model"
)

// Canvas shows the workspace's tree, or the condition that is open in it.
type Canvas struct {
	widget.BaseWidget
	// OnUnhandledKey gets the keys that mean nothing to the canvas.
	OnUnhandledKey func(command.Key)
	// OnZoom is called when Zoom has changed.
	OnZoom func()
	// ContextCommands, if set, gives more commands for the right-click menu.
	ContextCommands func() command.List
	// OnRenameBranch, if set, is asked first when a named branch is given another name on its tag.
	// If it has handled that, the canvas makes no edit.
	OnRenameBranch func(file string, id model.ID, from, to string) (handled bool)
	// OnChoose asks for one of the palette's offers, of those that keep lets through.
	OnChoose func(title string, keep func(model.Offer) bool, onChosen func(model.Offer))
	// OnSwitched is called when a command's check mark has changed without an edit.
	OnSwitched func()
	// Shaded, if set, says which nodes never ran, and so are dimmed. Call Redraw when its answers change.
	Shaded func(tree string, id model.ID) bool
	// Breakpoint, if set, says in words when a run pauses at a node, or nothing if it does not.
	Breakpoint func(tree string, id model.ID) string
	// StandIn, if set, shows the tree in place of the canvas while that is hidden, and gets the keyboard.
	StandIn fyne.Focusable

	ws       *workspace.Workspace
	layer    *kit.Layer
	board    *board.Board
	commands command.List

	colours board.Colours
	dots    color.NRGBA
	ground  fynecanvas.Rectangle
	sheet   sheet.Sheet
	objects []fyne.CanvasObject
	zoom    float32

	mouse      mouse
	keyboard   keyboard
	minimap    minimap
	drag       paletteDrag
	naming     naming
	breadcrumb *breadcrumb
	followed   []board.Stop
}

// New makes the canvas of a workspace. It floats its tooltips and the ghost of a drag in the layer.
func New(ws *workspace.Workspace, layer *kit.Layer) *Canvas { return newCanvas(ws, layer, time.Now) }

func newCanvas(ws *workspace.Workspace, layer *kit.Layer, now func() time.Time) *Canvas {
	c := &Canvas{ws: ws, layer: layer, board: board.New(ws, sheet.NewMeasure(), now), zoom: 1}
	c.ExtendBaseWidget(c)
	c.board.OnNameBranch = c.nameBranch
	c.commands, c.breadcrumb = c.newCommands(), newBreadcrumb(ws, layer, c.board)
	c.readTheme()
	ws.OnFlush(c.finishNaming)
	ws.Listen(board.Events|workspace.CanvasWanted, c.follow)
	return c
}

func (c *Canvas) follow(e workspace.Event) {
	if e&workspace.ProjectOpened != 0 {
		c.stopNaming()
	}
	c.board.Update(e)
	if e&(workspace.ProjectChanged|workspace.ViewChanged) != 0 {
		c.layer.HideTooltip()
		c.breadcrumb.update()
	}
	if e&workspace.CanvasWanted != 0 && c.ws.Tree() != nil {
		c.takeKeyboard()
	}
	c.redraw()
}

// Zoom returns the scale of the picture, which is 1 at 100%.
func (c *Canvas) Zoom() float32 { return c.board.Camera().Zoom }

// Breadcrumb returns the strip that leads back from a condition or a subtree. It hides itself while none is open.
func (c *Canvas) Breadcrumb() fyne.CanvasObject { return c.breadcrumb }

func (c *Canvas) window() fyne.Canvas { return c.layer.CanvasOf(c) }

func (c *Canvas) takeKeyboard() {
	if c.Hidden && c.StandIn != nil {
		c.focus(c.StandIn)
	} else {
		c.focus(c)
	}
}

func (c *Canvas) focus(on fyne.Focusable) {
	if window := c.window(); window != nil && window.Focused() != on {
		window.Focus(on)
	}
}

func (c *Canvas) scale() float32 { return sheet.ScaleOf(c) }

// Corner returns where the tree is shown in the window, by the canvas or by its stand-in.
func (c *Canvas) Corner() fyne.Position { return c.origin() }

func (c *Canvas) origin() fyne.Position {
	if shown, ok := c.StandIn.(fyne.CanvasObject); ok && c.Hidden {
		return kit.Corner(shown)
	}
	return kit.Corner(c)
}

func point(p fyne.Position) diagram.Point { return diagram.Point{X: p.X, Y: p.Y} }

func (c *Canvas) readTheme() {
	c.colours = Colours()
	c.ground.FillColor, c.dots = c.colours.Canvas, look.Current().Dot
	c.minimap.layout = nil
}

// Colours returns those of a picture in the present theme.
func Colours() board.Colours {
	t := look.Current()
	families := map[string]color.NRGBA{}
	for _, family := range []string{"composite", "decorator", "condition", "action", "subtree", "hint", "data", "unknown"} {
		families[family] = look.Colour(look.Family(family))
	}
	return board.Colours{
		Colours: diagram.Colours{Canvas: t.Canvas, Node: t.Node, NodeBorder: t.NodeBorder, Link: t.Link, Text: t.Text,
			Muted: t.Muted, Accent: t.Accent, Hint: t.Hint, HintFill: t.HintFill, OnHint: t.OnHint, Families: families},
		Running: t.Running, Success: t.Success, Failure: t.Failure, Halted: t.Halted, Warning: t.Warning, Error: t.Error,
	}
}

// Redraw draws the picture again. It costs less than Refresh.
func (c *Canvas) Redraw() { c.redraw() }

// redraw makes a frame. It refreshes only the ground: that has Fyne paint everything again, whereas
// refreshing the widget would throw away the texture of every icon.
func (c *Canvas) redraw() {
	if c.Hidden {
		return
	}
	c.sheet.Begin(diagram.Point{X: c.Size().Width, Y: c.Size().Height}, c.scale())
	c.sheet.Ground(c.board.Camera(), c.dots)
	c.board.Shaded, c.board.Breakpoint = c.Shaded, c.Breakpoint
	c.board.Paint(&c.sheet, &c.colours)
	c.drawMinimap()
	c.objects = append(append(c.objects[:0], &c.ground), c.sheet.Objects()...)
	if c.naming.field != nil {
		c.placeNameField()
		c.objects = append(c.objects, c.naming.field)
	}
	c.ground.Refresh()
	c.scrollAtEdge()
	if zoom := c.Zoom(); zoom != c.zoom {
		if c.zoom = zoom; c.OnZoom != nil {
			c.OnZoom()
		}
	}
}

// CreateRenderer implements fyne.Widget.
func (c *Canvas) CreateRenderer() fyne.WidgetRenderer {
	r := renderer{c}
	r.Layout(c.Size())
	return r
}

type renderer struct{ c *Canvas }

func (renderer) Destroy()                       {}
func (renderer) MinSize() fyne.Size             { return fyne.NewSize(160, 120) }
func (r renderer) Objects() []fyne.CanvasObject { return r.c.objects }

func (r renderer) Layout(size fyne.Size) {
	if size != r.c.ground.Size() {
		r.c.ground.Resize(size)
		r.c.board.Resize(diagram.Point{X: size.Width, Y: size.Height})
		r.c.redraw()
	}
}

func (r renderer) Refresh() {
	r.c.readTheme()
	r.c.redraw()
	fynecanvas.Refresh(r.c)
}
