// Package command describes what a designer can ask of the editor. One list of commands fills the menus,
// the toolbar and the shortcuts, so that they cannot disagree.
package command

import (
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
)

// Command is one thing that the editor can be asked to do.
type Command struct {
	ID    string // such as "tree.tidy"
	Title string // ends in … if it asks for more
	// Menu is the menu that lists it: File, Edit, View, Tree, Preview, Game or Help.
	// Commands of one Section stand together, between separators.
	Menu, Section string
	Submenu       string // if set, the command stands in a submenu of that title
	Key           Key
	Also          Key         // a second shortcut, which the menu does not show
	Enabled       func() bool // nil means always
	Checked       func() bool // nil unless it is a switch
	Run           func()
}

// Key is a command's shortcut. The zero Key is none.
type Key struct {
	Name     fyne.KeyName
	Modifier fyne.KeyModifier
}

// Plain is a key alone. Fyne gives those to the focused widget, which must pass them on with ForKey.
func Plain(name fyne.KeyName) Key { return Key{Name: name} }

// Ctrl is a key with Ctrl, or with Cmd on macOS.
func Ctrl(name fyne.KeyName) Key { return Key{name, fyne.KeyModifierShortcutDefault} }

// Alt is a key with Alt.
func Alt(name fyne.KeyName) Key { return Key{name, fyne.KeyModifierAlt} }

// Shift adds Shift to a shortcut.
func (k Key) Shift() Key { return Key{k.Name, k.Modifier | fyne.KeyModifierShift} }

// String spells the shortcut for people: Ctrl+Shift+Z.
func (k Key) String() string {
	if k.Name == "" {
		return ""
	}
	super := "Super"
	if runtime.GOOS == "darwin" {
		super = "Cmd"
	}
	var parts []string
	for _, m := range []struct {
		bit  fyne.KeyModifier
		name string
	}{{fyne.KeyModifierSuper, super}, {fyne.KeyModifierControl, "Ctrl"}, {fyne.KeyModifierAlt, "Alt"}, {fyne.KeyModifierShift, "Shift"}} {
		if k.Modifier&m.bit != 0 {
			parts = append(parts, m.name)
		}
	}
	name, renamed := map[fyne.KeyName]string{fyne.KeyReturn: "Enter", fyne.KeyEscape: "Esc", fyne.KeyDelete: "Del",
		fyne.KeyPageUp: "PgUp", fyne.KeyPageDown: "PgDn"}[k.Name]
	if !renamed {
		name = string(k.Name)
	}
	return strings.Join(append(parts, name), "+")
}

// CanRun reports whether the command is enabled.
func (c Command) CanRun() bool { return c.Run != nil && (c.Enabled == nil || c.Enabled()) }

// Try runs the command if it is enabled.
func (c Command) Try() {
	if c.CanRun() {
		c.Run()
	}
}

// Tooltip is the title with the shortcut.
func (c Command) Tooltip() string {
	title := strings.TrimSuffix(c.Title, "…")
	if c.Key.Name == "" {
		return title
	}
	return title + " (" + c.Key.String() + ")"
}

// List is a set of commands, in menu order.
type List []Command

// ByID returns the command with that id, or one that cannot run.
func (l List) ByID(id string) Command {
	for _, c := range l {
		if c.ID == id {
			return c
		}
	}
	return Command{}
}

// ForKey returns the command with that shortcut.
func (l List) ForKey(k Key) (Command, bool) {
	for _, c := range l {
		if (c.Key == k || c.Also == k) && k.Name != "" {
			return c, true
		}
	}
	return Command{}, false
}
