// Package menubar fills a window's menus from the commands, and is the one place that decides whether a
// shortcut may run its command.
package menubar

import (
	"runtime"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"hebt/editor/command"
)

// QuitID is the command that Fyne is to take for its own Quit item.
const QuitID = "file.quit"

// Bar is a window's main menu.
type Bar struct {
	window   fyne.Window
	names    []string
	commands func() command.List
	shown    []itemState
}

type itemState struct {
	title            string
	enabled, checked bool
}

// New gives a window the menus of these names. Commands is asked afresh whenever they are needed.
func New(window fyne.Window, names []string, commands func() command.List) *Bar {
	b := &Bar{window: window, names: names, commands: commands}
	window.Canvas().SetOnTypedKey(b.strayKey)
	for _, c := range commands() {
		if also := shortcut(c.Also); also != nil {
			window.Canvas().AddShortcut(also, func(fyne.Shortcut) { b.Press(c.Also) })
		}
	}
	b.Refresh()
	return b
}

// strayKey takes a key that nothing has the keyboard for. A click or a drop takes that from a pop-up's search field,
// and the next key gives it back.
func (b *Bar) strayKey(event *fyne.KeyEvent) {
	if c := b.window.Canvas(); c.Overlays().Top() != nil && c.Focused() == nil {
		c.FocusNext()
		if _, isField := c.Focused().(interface{ SelectedText() string }); isField {
			c.Focused().TypedKey(event)
			return
		}
		c.Unfocus()
	}
	b.Press(command.Plain(event.Name))
}

// Refresh brings the menus up to date. Fyne can only build them anew, so it does nothing if they are.
func (b *Bar) Refresh() {
	commands := b.commands()
	states := make([]itemState, len(commands))
	for i, c := range commands {
		states[i] = itemState{c.Title, c.CanRun(), c.Checked != nil && c.Checked()}
	}
	if slices.Equal(states, b.shown) {
		return
	}
	b.shown = states
	main := fyne.NewMainMenu()
	for _, name := range b.names {
		main.Items = append(main.Items, b.menu(name, commands))
	}
	b.window.SetMainMenu(main)
}

// menu keeps the commands of a section together, wherever they stand in the list.
func (b *Bar) menu(name string, commands command.List) *fyne.Menu {
	var sections []string
	items := map[string][]*fyne.MenuItem{}
	for i, c := range commands {
		if c.Menu != name {
			continue
		}
		if items[c.Section] == nil {
			sections = append(sections, c.Section)
		}
		items[c.Section] = place(items[c.Section], c.Submenu, &fyne.MenuItem{
			Label: c.Title, Shortcut: shortcut(c.Key), IsQuit: c.ID == QuitID,
			Disabled: !b.shown[i].enabled, Checked: b.shown[i].checked,
			Action: func() { b.run(b.commands().ByID(c.ID)) },
		})
	}
	menu := fyne.NewMenu(name)
	for i, section := range sections {
		if i > 0 {
			menu.Items = append(menu.Items, fyne.NewMenuItemSeparator())
		}
		menu.Items = append(menu.Items, items[section]...)
	}
	return menu
}

// place adds an item to a section, or to the submenu of that title in it.
func place(section []*fyne.MenuItem, submenu string, item *fyne.MenuItem) []*fyne.MenuItem {
	if submenu == "" {
		return append(section, item)
	}
	i := slices.IndexFunc(section, func(each *fyne.MenuItem) bool { return each.ChildMenu != nil && each.Label == submenu })
	if i < 0 {
		i, section = len(section), append(section, &fyne.MenuItem{Label: submenu, ChildMenu: fyne.NewMenu("")})
	}
	section[i].ChildMenu.Items = append(section[i].ChildMenu.Items, item)
	return section
}

// Press runs the command of a key that no widget had a use for.
func (b *Bar) Press(key command.Key) {
	if c, ok := b.commands().ForKey(key); ok {
		b.run(c)
	}
}

// run makes up for Fyne, which fires the shortcuts of disabled items, fires them behind a dialog,
// and takes the editing ones from a focused text field.
func (b *Bar) run(c command.Command) {
	canvas := b.window.Canvas()
	if editing := editingShortcut(c.Key); editing != nil {
		if field, ok := canvas.Focused().(textField); ok && wants(field, editing) {
			field.TypedShortcut(editing)
			return
		}
	}
	if canvas.Overlays().Top() == nil {
		c.Try()
	}
}

type textField interface {
	fyne.Shortcutable
	SelectedText() string
}

// wants leaves Undo and Redo to the project while a field holds nothing but its stored value.
func wants(field textField, s fyne.Shortcut) bool {
	switch s.(type) {
	case *fyne.ShortcutUndo, *fyne.ShortcutRedo:
		stored, ok := field.(interface{ Dirty() bool })
		return !ok || stored.Dirty()
	}
	return true
}

func shortcut(k command.Key) fyne.Shortcut {
	// The menus of macOS would take a plain key from text that is being typed.
	if k.Name == "" || k.Modifier == 0 && runtime.GOOS == "darwin" {
		return nil
	}
	if editing := editingShortcut(k); editing != nil {
		return editing
	}
	return &desktop.CustomShortcut{KeyName: k.Name, Modifier: k.Modifier}
}

// editingShortcut returns Fyne's own type for the keys that never match a CustomShortcut.
func editingShortcut(k command.Key) fyne.Shortcut {
	switch k {
	case command.Ctrl(fyne.KeyZ):
		return &fyne.ShortcutUndo{}
	case command.Ctrl(fyne.KeyY):
		return &fyne.ShortcutRedo{}
	case command.Ctrl(fyne.KeyX):
		return &fyne.ShortcutCut{Clipboard: fyne.CurrentApp().Clipboard()}
	case command.Ctrl(fyne.KeyC):
		return &fyne.ShortcutCopy{Clipboard: fyne.CurrentApp().Clipboard()}
	case command.Ctrl(fyne.KeyV):
		return &fyne.ShortcutPaste{Clipboard: fyne.CurrentApp().Clipboard()}
	case command.Ctrl(fyne.KeyA):
		return &fyne.ShortcutSelectAll{}
	}
	return nil
}
