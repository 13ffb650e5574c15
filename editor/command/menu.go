package command

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// PopUp makes the menu of a right-click or a button. It lists only what can be done now, in the order of
// the list, with a line wherever the section changes.
func (l List) PopUp() *fyne.Menu {
	menu := fyne.NewMenu("")
	var last Command
	for _, c := range l {
		if !c.CanRun() {
			continue
		}
		newSection := c.Section != last.Section
		if newSection && len(menu.Items) > 0 {
			menu.Items = append(menu.Items, fyne.NewMenuItemSeparator())
		}
		item := &fyne.MenuItem{Label: c.Title, Action: c.Try, Checked: c.Checked != nil && c.Checked()}
		if c.Key.Name != "" {
			item.Shortcut = &desktop.CustomShortcut{KeyName: c.Key.Name, Modifier: c.Key.Modifier}
		}
		into := menu
		if c.Submenu != "" {
			if newSection || c.Submenu != last.Submenu {
				menu.Items = append(menu.Items, &fyne.MenuItem{Label: c.Submenu, ChildMenu: fyne.NewMenu("")})
			}
			into = menu.Items[len(menu.Items)-1].ChildMenu
		}
		into.Items, last = append(into.Items, item), c
	}
	return menu
}
