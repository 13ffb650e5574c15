package canvas

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/command"
)

const zoomStep = 1.25

// Commands returns all that can be asked of the canvas.
func (c *Canvas) Commands() command.List { return slices.Clone(c.commands) }

func (c *Canvas) newCommands() command.List {
	b := c.board
	selection := func() bool { _, ok := b.Current(); return ok }
	return slices.Concat(
		c.section("Edit", "selection",
			command.Command{ID: "edit.delete", Title: "Delete", Key: command.Plain(fyne.KeyDelete), Enabled: selection, Run: b.Delete},
			command.Command{ID: "edit.select-all", Title: "Select all", Key: command.Ctrl(fyne.KeyA), Run: b.SelectAll}),
		c.section("View", "zoom",
			command.Command{ID: "view.fit", Title: "Fit in view", Key: command.Plain(fyne.KeyF), Run: b.Fit},
			command.Command{ID: "view.zoom-in", Title: "Zoom in", Key: command.Ctrl(fyne.KeyEqual), Run: func() { b.ZoomTo(c.Zoom() * zoomStep) }},
			command.Command{ID: "view.zoom-out", Title: "Zoom out", Key: command.Ctrl(fyne.KeyMinus), Run: func() { b.ZoomTo(c.Zoom() / zoomStep) }},
			command.Command{ID: "view.actual-size", Title: "Actual size", Key: command.Ctrl(fyne.Key0), Run: func() { b.ZoomTo(1) }}),
		c.section("Tree", "node",
			command.Command{ID: "tree.open", Title: "Open node", Key: command.Plain(fyne.KeyReturn), Enabled: selection, Run: b.Open},
			command.Command{ID: "tree.edit-condition", Title: "Edit condition", Key: command.Plain(fyne.KeyC), Enabled: b.CanEditCondition, Run: b.EditCondition},
			command.Command{ID: "tree.name-branch", Title: "Name branch…", Key: command.Plain(fyne.KeyB), Enabled: b.CanNameBranch, Run: b.NameBranch},
			command.Command{ID: "tree.back", Title: "Back to the tree", Key: command.Plain(fyne.KeyEscape),
				Enabled: func() bool { return c.ws.View().Owner != "" }, Run: c.ws.CloseCondition}),
		c.section("Tree", "structure",
			command.Command{ID: "tree.move-earlier", Title: "Move earlier", Key: command.Alt(fyne.KeyUp),
				Enabled: func() bool { return b.CanReorder(-1) }, Run: func() { b.Reorder(-1) }},
			command.Command{ID: "tree.move-later", Title: "Move later", Key: command.Alt(fyne.KeyDown),
				Enabled: func() bool { return b.CanReorder(1) }, Run: func() { b.Reorder(1) }},
			command.Command{ID: "tree.make-root", Title: "Make root", Enabled: b.CanMakeRoot, Run: b.MakeRoot},
			command.Command{ID: "tree.disconnect", Title: "Disconnect", Enabled: b.CanDisconnect, Run: b.Disconnect},
			command.Command{ID: "tree.fold", Title: "Fold children", Enabled: b.CanFold, Run: b.Fold,
				Checked: func() bool { box, ok := b.Current(); return ok && box.Folded > 0 }}),
		c.section("Tree", "layout",
			command.Command{ID: "tree.tidy", Title: "Tidy", Key: command.Ctrl(fyne.KeyL), Run: b.Tidy},
			command.Command{ID: "tree.top-down", Title: "Grow from the top", Run: b.Turn,
				Checked: func() bool { return b.Layout() != nil && b.Layout().Tree.TopDown }}),
	)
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

// TappedSecondary implements fyne.SecondaryTappable: it shows the menu of what is under the pointer.
func (c *Canvas) TappedSecondary(e *fyne.PointEvent) {
	if c.mouse.noMenu || c.board.Layout() == nil {
		c.mouse.noMenu = false
		return
	}
	c.board.Aim(point(e.Position))
	c.redraw()
	widget.ShowPopUpMenuAtPosition(c.contextMenu(), c.window(), e.AbsolutePosition)
}

// contextMenu lists only what can be done now.
func (c *Canvas) contextMenu() *fyne.Menu {
	ours := func(ids ...string) (list command.List) {
		for _, id := range ids {
			list = append(list, c.commands.ByID(id))
		}
		return list
	}
	before, after := ours("tree.back"), ours("edit.select-all", "view.fit", "view.actual-size", "tree.tidy", "tree.top-down")
	if _, ok := c.board.Current(); ok {
		before = ours("tree.open", "tree.edit-condition", "tree.name-branch", "tree.move-earlier", "tree.move-later",
			"tree.make-root", "tree.disconnect", "tree.fold")
		after = ours("edit.delete")
	}
	if c.ContextCommands != nil {
		before = append(before, c.ContextCommands()...)
	}
	menu := fyne.NewMenu("")
	var last command.Command
	for _, each := range slices.Concat(before, after) {
		if !each.CanRun() {
			continue
		}
		if len(menu.Items) > 0 && (each.Menu != last.Menu || each.Section != last.Section) {
			menu.Items = append(menu.Items, fyne.NewMenuItemSeparator())
		}
		item := fyne.NewMenuItem(each.Title, each.Try)
		item.Checked = each.Checked != nil && each.Checked()
		if each.Key.Name != "" {
			item.Shortcut = &desktop.CustomShortcut{KeyName: each.Key.Name, Modifier: each.Key.Modifier}
		}
		menu.Items, last = append(menu.Items, item), each
	}
	return menu
}
