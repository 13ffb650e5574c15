package canvas

import (
	"slices"

	"fyne.io/fyne/v2"

	"hebt/editor/command"
)

const zoomStep = 1.25

// Commands returns all that can be asked of the canvas.
func (c *Canvas) Commands() command.List { return slices.Clone(c.commands) }

func (c *Canvas) newCommands() command.List {
	b := c.board
	selection := c.hasSelection
	field := func(key string) func() { return func() { c.ws.WantField(key) } }
	return slices.Concat(
		c.clipboardCommands(),
		c.section("Edit", "selection",
			command.Command{ID: "edit.delete", Title: "Delete", Key: command.Plain(fyne.KeyDelete), Enabled: selection, Run: b.Delete},
			command.Command{ID: "edit.label", Title: "Label…", Key: command.Plain(fyne.KeyF2), Enabled: selection, Run: b.Rename},
			command.Command{ID: "edit.note", Title: "Note…", Key: command.Plain(fyne.KeyN), Enabled: selection, Run: field("note")},
			command.Command{ID: "edit.select-all", Title: "Select all", Key: command.Ctrl(fyne.KeyA), Run: b.SelectAll}),
		c.section("View", "zoom",
			command.Command{ID: "view.fit", Title: "Fit in view", Key: command.Plain(fyne.KeyF), Run: b.Fit},
			command.Command{ID: "view.zoom-in", Title: "Zoom in", Key: command.Ctrl(fyne.KeyEqual), Run: func() { b.ZoomTo(c.Zoom() * zoomStep) }},
			command.Command{ID: "view.zoom-out", Title: "Zoom out", Key: command.Ctrl(fyne.KeyMinus), Run: func() { b.ZoomTo(c.Zoom() / zoomStep) }},
			command.Command{ID: "view.actual-size", Title: "Actual size", Key: command.Ctrl(fyne.Key0), Run: func() { b.ZoomTo(1) }}),
		c.section("View", "tree",
			command.Command{ID: "view.minimap", Title: "Minimap", Key: command.Plain(fyne.KeyM), Checked: func() bool { return !c.minimap.off }, Run: c.toggleMinimap}),
		c.section("View", "tree",
			command.Command{ID: "tree.fold", Submenu: "Folding", Title: "Fold children", Key: command.Plain(fyne.KeyH), Enabled: b.CanFold, Run: b.Fold,
				Checked: func() bool { box, ok := b.Current(); return ok && box.Folded > 0 }},
			command.Command{ID: "tree.fold-all", Submenu: "Folding", Title: "Fold all", Key: command.Plain(fyne.KeyLeftBracket), Run: func() { b.FoldAll(true) }},
			command.Command{ID: "tree.unfold-all", Submenu: "Folding", Title: "Unfold all", Key: command.Plain(fyne.KeyRightBracket), Run: func() { b.FoldAll(false) }}),
		c.section("Edit", "go",
			command.Command{ID: "tree.root", Title: "Go to the root", Key: command.Plain(fyne.KeyHome), Run: b.GoToRoot},
			command.Command{ID: "tree.back", Title: "Go back", Key: command.Plain(fyne.KeyEscape), Enabled: b.CanGoBack, Run: b.GoBack}),
		c.section("Tree", "node",
			command.Command{ID: "tree.open", Title: "Open node", Key: command.Plain(fyne.KeyReturn), Enabled: selection, Run: b.Open},
			command.Command{ID: "tree.edit-condition", Title: "Edit condition", Key: command.Plain(fyne.KeyC), Enabled: b.CanEditCondition, Run: b.EditCondition},
			command.Command{ID: "tree.type-condition", Title: "Type condition…", Key: command.Plain(fyne.KeyQ), Enabled: b.CanEditCondition, Run: field("condition")},
			command.Command{ID: "tree.values", Title: "Edit values…", Key: command.Plain(fyne.KeyV), Run: field("")},
			command.Command{ID: "tree.name-branch", Title: "Name branch…", Key: command.Plain(fyne.KeyB), Enabled: b.CanNameBranch, Run: b.NameBranch}),
		c.restructureCommands(),
		c.section("Tree", "layout",
			command.Command{ID: "tree.move-earlier", Submenu: "Move", Title: "Move earlier", Key: command.Alt(fyne.KeyUp),
				Enabled: func() bool { return b.CanReorder(-1) }, Run: func() { b.Reorder(-1) }},
			command.Command{ID: "tree.move-later", Submenu: "Move", Title: "Move later", Key: command.Alt(fyne.KeyDown),
				Enabled: func() bool { return b.CanReorder(1) }, Run: func() { b.Reorder(1) }},
			command.Command{ID: "tree.make-root", Submenu: "Move", Title: "Make root", Key: command.Plain(fyne.KeyR), Enabled: b.CanMakeRoot, Run: b.MakeRoot},
			command.Command{ID: "tree.disconnect", Submenu: "Move", Title: "Disconnect", Key: command.Plain(fyne.KeyX), Enabled: b.CanDisconnect, Run: b.Disconnect}),
		c.section("Tree", "layout",
			command.Command{ID: "tree.tidy", Title: "Tidy", Key: command.Ctrl(fyne.KeyL), Run: b.Tidy},
			command.Command{ID: "tree.top-down", Title: "Grow from the top", Run: b.Turn,
				Checked: func() bool { return b.Layout() != nil && b.Layout().Tree.TopDown }}),
	)
}

func (c *Canvas) hasSelection() bool {
	_, ok := c.board.Current()
	return ok
}

// section puts commands in a menu. They need a tree to be showing, and see it with all typing committed.
func (c *Canvas) section(menu, section string, commands ...command.Command) command.List {
	for i, plain := range commands {
		enabled := func() bool { return c.board.Layout() != nil && plain.CanRun() }
		commands[i].Menu, commands[i].Section, commands[i].Enabled = menu, section, enabled
		commands[i].Run = func() {
			if c.ws.Flush(); enabled() {
				plain.Run()
				c.redraw()
			}
		}
	}
	return commands
}
