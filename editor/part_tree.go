package editor

import (
	"fmt"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"hebt/editor/command"
	"hebt/editor/documents"
	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/outline"
	"hebt/editor/palette"
	"hebt/editor/stackview"
	"hebt/editor/workspace"
	"hebt/model"
)

func (e *Editor) treePart() part {
	e.palette.OnDrag, e.palette.OnDrop, e.palette.OnAdd = e.canvas.DragOver, e.canvas.Drop, e.canvas.Add
	e.canvas.OnUnhandledKey = func(key command.Key) { e.menus.Press(key) }
	e.canvas.ContextCommands = func() command.List {
		return e.gather(func(p part) command.List { return ask(p.canvasMenu) })
	}
	e.canvas.OnSwitched = e.refreshCommands
	e.canvas.OnChoose = func(title string, keep func(model.Offer) bool, onChosen func(model.Offer)) {
		palette.ShowQuickChoice(e.ws, e.window.Canvas(), e.quickSearchCorner(), title, keep, onChosen)
	}
	views := e.newTreeViews()
	add := command.List{
		{ID: "tree.add", Title: "Add a node…", Menu: "Tree", Section: "add", Key: command.Plain(fyne.KeySpace), Enabled: e.hasTree,
			Run: func() { e.quickAdd(e.canvas.Add) }},
		{ID: "tree.add-after", Title: "Add a sibling after…", Menu: "Tree", Section: "add", Key: command.Plain(fyne.KeyS),
			Also: command.Plain(fyne.KeySpace).Shift(), Enabled: func() bool { return e.hasTree() && e.ws.Selected().Node != nil },
			Run: func() { e.quickAdd(e.canvas.AddAfter) }},
	}
	list := command.List{{ID: "view.outline", Title: "Outline", Menu: "View", Section: "tree", Key: command.Plain(fyne.KeyO), Enabled: e.hasTree,
		Checked: views.outline.Visible, Run: func() { e.switchView(views, asOutline) }},
		{ID: "view.stack", Title: "Stack view", Menu: "View", Section: "tree", Key: command.Ctrl(fyne.KeyK),
			Enabled: e.ws.IsOpen, Checked: func() bool { return e.hasTree() && views.stack.Visible() }, Run: func() { e.switchStack(views) }}}
	return part{
		commands: func() command.List {
			return e.exceptEdits(slices.Concat(add, views.steering(e.canvas.Commands()), list))
		},
		pages:      []documents.Page{e.treePage(views)},
		canvasMenu: func() command.List { return e.exceptEdits(add[:1]) },
		targets: func() map[string]fyne.Position {
			switch {
			case !e.hasTree():
				return nil
			case views.stack.Visible():
				return views.stack.Targets()
			case views.outline.Visible():
				return views.outline.Targets()
			}
			return e.canvas.Targets()
		},
	}
}

// The ways to see a tree, in the order in which they are offered.
const (
	asTree = iota
	asOutline
	asStack
)

// treeViews are the ways to see a tree, and the controls that go with them.
type treeViews struct {
	outline *outline.Outline
	stack   *stackview.View
	shown   int
	choice  *kit.Segmented
	page    *fyne.Container
	// showZoom brings the zoom button up to date.
	showZoom func()
}

func (e *Editor) newTreeViews() *treeViews {
	v := &treeViews{outline: outline.New(e.ws, e.layer, e.canvas, time.Now)}
	v.outline.OnOpen, v.outline.OnFold, v.outline.OnMenu = e.runs("tree.open"), e.runs("tree.fold"), e.canvas.ShowMenu
	v.stack = e.newStackView(v)
	v.choice = kit.NewSegmented([]string{"Tree", "Outline", "Stack"}, func(i int) { e.showView(v, i) })
	v.page, e.canvas.StandIn = e.newTreePage(v.outline, v.stack), v.outline
	return v
}

// switchView shows a view or, if it is showing, the tree again.
func (e *Editor) switchView(v *treeViews, view int) {
	if v.shown == view {
		view = asTree
	}
	e.showView(v, view)
}

func (e *Editor) showView(v *treeViews, view int) {
	e.ws.Flush()
	if v.shown, e.canvas.StandIn = view, v.outline; view == asStack {
		e.canvas.StandIn = v.stack
	}
	for i, each := range []fyne.CanvasObject{asTree: e.canvas, asOutline: v.outline, asStack: v.stack} {
		if i == view {
			each.Show()
		} else {
			each.Hide()
		}
	}
	v.choice.SetSelected(view)
	v.page.Refresh()
	v.showZoom()
	e.ws.WantCanvas()
	e.refreshCommands()
}

// newTreePage floats the breadcrumb over the canvas, so that the picture does not jump, but above the outline.
func (e *Editor) newTreePage(list *outline.Outline, stack *stackview.View) *fyne.Container {
	crumbs := e.canvas.Breadcrumb()
	place := func(size fyne.Size) {
		crumbs.Resize(fyne.NewSize(size.Width, crumbs.MinSize().Height))
		var top float32
		if crumbs.Visible() {
			top = crumbs.Size().Height
		}
		e.canvas.Resize(size)
		stack.Resize(size)
		list.Move(fyne.NewPos(0, top))
		list.Resize(size.SubtractWidthHeight(0, top))
	}
	page := container.New(kit.Arrangement{Min: e.canvas.MinSize, Place: place}, e.canvas, list, crumbs, stack)
	e.ws.Listen(workspace.ViewChanged|workspace.ProjectChanged, func(workspace.Event) { place(page.Size()) })
	return page
}

func (e *Editor) treePage(views *treeViews) documents.Page {
	tool := func(text, id string) *kit.IconButton {
		button := kit.NewTextButton(e.layer, "", text, e.canvas.Commands().ByID(id).Tooltip(), func() {
			if views.shown != asStack || id == "tree.tidy" {
				e.showView(views, asTree)
			}
			e.runs(id)()
		})
		button.Colour = look.ColourMuted
		return button
	}
	zoom := tool("100%", "view.actual-size")
	views.showZoom = func() {
		scale := e.canvas.Zoom()
		if views.shown == asStack {
			scale = views.stack.Zoom()
		}
		zoom.SetText(fmt.Sprintf("%.0f%%", max(scale*100, 1)))
	}
	e.canvas.OnZoom, views.stack.OnZoom = views.showZoom, views.showZoom
	return documents.Page{
		Shows: func(d model.Document) bool {
			_, isTree := d.(*model.Tree)
			return isTree
		},
		Content: views.page,
		Tools:   kit.Padded(6, 2, kit.Line(0, kit.Padded(6, 0, views.choice), zoom, tool("Fit", "view.fit"), tool("Tidy", "tree.tidy"))),
	}
}

func (e *Editor) quickAdd(add func(model.Offer)) {
	palette.ShowQuickAdd(e.ws, e.window.Canvas(), e.quickSearchCorner(), e.palette.Lack(), add)
}

func (e *Editor) quickSearchCorner() fyne.Position {
	return e.canvas.Corner().AddXY(e.canvas.Size().Width/2-140, 24)
}
