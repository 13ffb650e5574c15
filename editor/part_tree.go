package editor

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"hebt/editor/command"
	"hebt/editor/documents"
	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/palette"
	"hebt/model"
)

func (e *Editor) treePart() part {
	e.palette.OnDrag, e.palette.OnDrop, e.palette.OnAdd = e.canvas.DragOver, e.canvas.Drop, e.canvas.Add
	e.canvas.OnUnhandledKey = func(key command.Key) { e.menus.Press(key) }
	e.canvas.ContextCommands = func() command.List {
		return e.gather(func(p part) command.List { return ask(p.canvasMenu) })
	}
	add := command.List{
		{ID: "tree.add", Title: "Add a node…", Menu: "Tree", Section: "add", Key: command.Plain(fyne.KeySpace), Enabled: e.hasTree, Run: e.quickAdd},
	}
	return part{
		commands:   func() command.List { return slices.Concat(add, e.canvas.Commands()) },
		pages:      []documents.Page{e.treePage()},
		canvasMenu: func() command.List { return add },
		targets: func() map[string]fyne.Position {
			if !e.hasTree() {
				return nil
			}
			return e.canvas.Targets()
		},
	}
}

func (e *Editor) treePage() documents.Page {
	tool := func(text, id string) *kit.IconButton {
		button := kit.NewTextButton(e.layer, "", text, e.canvas.Commands().ByID(id).Tooltip(), e.runs(id))
		button.Colour = look.ColourMuted
		return button
	}
	zoom := tool("100%", "view.actual-size")
	e.canvas.OnZoom = func() { zoom.SetText(fmt.Sprintf("%.0f%%", max(e.canvas.Zoom()*100, 1))) }
	return documents.Page{
		Shows: func(d model.Document) bool {
			_, isTree := d.(*model.Tree)
			return isTree
		},
		Content: container.NewStack(e.canvas, container.NewVBox(e.canvas.Breadcrumb())),
		Tools:   kit.Padded(6, 2, kit.Line(0, zoom, tool("Fit", "view.fit"), tool("Tidy", "tree.tidy"))),
	}
}

func (e *Editor) quickAdd() {
	corner := fyne.CurrentApp().Driver().AbsolutePositionForObject(e.canvas)
	palette.ShowQuickAdd(e.ws, e.window.Canvas(), corner.AddXY(e.canvas.Size().Width/2-140, 24), e.canvas.Add)
}
