package editor

import (
	"slices"

	"fyne.io/fyne/v2"

	"hebt/editor/command"
)

func (e *Editor) viewPart() part { return part{commands: e.viewCommands} }

func (e *Editor) viewCommands() command.List {
	panel := func(name, title string, key fyne.KeyName) command.Command {
		pane := e.frame.panes[name]
		return command.Command{ID: "view.panel-" + name, Title: title, Menu: "View", Section: "panels", Submenu: "Panels", Key: command.Ctrl(key), Enabled: e.ws.IsOpen,
			Checked: func() bool { return !pane.Folded() },
			Run: func() {
				pane.SetFolded(!pane.Folded())
				e.refreshCommands()
			}}
	}
	tab := func(id, title string, key fyne.KeyName, step int) command.Command {
		return command.Command{ID: id, Title: title, Menu: "View", Section: "panels", Submenu: "Tabs", Key: command.Ctrl(key),
			Enabled: func() bool { return len(e.ws.Tabs()) > 1 },
			Run: func() {
				tabs := e.ws.Tabs()
				e.ws.Open(tabs[(slices.Index(tabs, e.ws.View().File)+step+len(tabs))%len(tabs)])
				e.ws.WantCanvas()
			}}
	}
	return command.List{
		tab("view.next-tab", "Next tab", fyne.KeyPageDown, 1),
		tab("view.previous-tab", "Previous tab", fyne.KeyPageUp, -1),
		panel("left", "Project and palette", fyne.KeyB),
		panel("right", "Inspector and hints", fyne.KeyI),
		panel("bottom", "Bottom panel", fyne.KeyJ),
		{ID: "view.light", Title: "Light theme", Menu: "View", Section: "theme", Checked: func() bool { return e.prefs.Light },
			Run: func() {
				e.prefs.Light = !e.prefs.Light
				e.applyTheme()
				e.refreshCommands()
			}},
	}
}
