package canvas

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/command"
)

// TappedSecondary implements fyne.SecondaryTappable: it shows the menu of what is under the pointer.
func (c *Canvas) TappedSecondary(e *fyne.PointEvent) {
	if c.mouse.noMenu || c.board.Layout() == nil {
		c.mouse.noMenu = false
		return
	}
	c.board.Aim(point(e.Position))
	c.redraw()
	c.ShowMenu(e.AbsolutePosition)
}

// ShowMenu shows the menu of the selection at a position in the window.
func (c *Canvas) ShowMenu(at fyne.Position) {
	widget.ShowPopUpMenuAtPosition(c.contextMenu(), c.window(), at)
}

// contextMenu keeps to few lines and sections, so that it fits a window 720 high.
func (c *Canvas) contextMenu() *fyne.Menu {
	ours := func(section, submenu string, ids ...string) (list command.List) {
		for _, id := range ids {
			each := c.commands.ByID(id)
			each.Section, each.Submenu = section, submenu
			list = append(list, each)
		}
		return list
	}
	before := ours("place", "", "tree.back", "edit.paste")
	after := ours("tree", "", "edit.select-all", "tree.fold-all", "tree.unfold-all", "view.fit", "view.minimap", "tree.tidy", "tree.top-down")
	if c.hasSelection() {
		before = slices.Concat(
			ours("node", "", "tree.open", "tree.edit-condition", "tree.fold", "tree.disable"),
			ours("node", "Name and note", "tree.name-branch", "edit.label", "edit.note"),
			ours("node", "Restructure", "tree.wrap", "tree.change-type", "tree.unwrap", "tree.extract", "tree.inline", "tree.make-root", "tree.disconnect"))
		after = ours("clipboard", "", "edit.cut", "edit.copy", "edit.paste", "edit.duplicate", "edit.delete")
	}
	if c.ContextCommands != nil {
		for _, each := range c.ContextCommands() {
			each.Section = "features"
			before = append(before, each)
		}
	}
	return slices.Concat(before, after).PopUp()
}
