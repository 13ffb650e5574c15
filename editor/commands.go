package editor

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"hebt/assets"
	"hebt/editor/command"
	"hebt/editor/menubar"
	"hebt/editor/modal"
	"hebt/editor/palette"
)

// commands is the one list of all that the editor can be asked to do, as things stand now.
func (e *Editor) commands() command.List {
	return slices.Concat(e.fileCommands(), e.editCommands(), e.canvas.Commands(), e.viewCommands(), e.player.Commands(), command.List{
		{ID: "help.about", Title: "About " + Name, Menu: "Help", Run: e.showAbout},
	})
}

func (e *Editor) hasTab() bool  { return e.ws.View().File != "" }
func (e *Editor) hasTree() bool { return e.ws.Tree() != nil }

func (e *Editor) fileCommands() command.List {
	isOpen := e.ws.IsOpen
	return command.List{
		{ID: "file.new-tree", Title: "New tree…", Menu: "File", Section: "open", Key: command.Ctrl(fyne.KeyN), Enabled: isOpen, Run: func() { e.askForNewTree("") }},
		{ID: "file.new-project", Title: "New project…", Menu: "File", Section: "open", Key: command.Ctrl(fyne.KeyN).Shift(), Run: e.files.NewProject},
		{ID: "file.open", Title: "Open…", Menu: "File", Section: "open", Key: command.Ctrl(fyne.KeyO), Run: e.files.ChooseAndOpen},
		{ID: "file.save", Title: "Save", Menu: "File", Section: "write", Key: command.Ctrl(fyne.KeyS), Enabled: isOpen, Run: e.files.Save},
		{ID: "file.export", Title: "Export…", Menu: "File", Section: "write", Key: command.Ctrl(fyne.KeyE), Enabled: isOpen, Run: e.files.Export},
		{ID: "file.close-tab", Title: "Close tab", Menu: "File", Section: "close", Key: command.Ctrl(fyne.KeyW), Enabled: e.hasTab,
			Run: func() { e.files.CloseTab(e.ws.View().File) }},
		{ID: "file.close-project", Title: "Close project", Menu: "File", Section: "close", Enabled: isOpen, Run: e.files.CloseProject},
		{ID: menubar.QuitID, Title: "Quit", Menu: "File", Section: "quit", Key: command.Ctrl(fyne.KeyQ), Run: e.quit},
	}
}

func (e *Editor) editCommands() command.List {
	undo, redo := e.ws.UndoLabel(), e.ws.RedoLabel()
	return command.List{
		{ID: "edit.undo", Title: strings.TrimSpace("Undo " + undo), Menu: "Edit", Section: "history", Key: command.Ctrl(fyne.KeyZ),
			Enabled: func() bool { return undo != "" }, Run: e.ws.Undo},
		{ID: "edit.redo", Title: strings.TrimSpace("Redo " + redo), Menu: "Edit", Section: "history", Key: command.Ctrl(fyne.KeyY),
			Also: command.Ctrl(fyne.KeyZ).Shift(), Enabled: func() bool { return redo != "" }, Run: e.ws.Redo},
		{ID: "tree.add", Title: "Add a node…", Menu: "Tree", Section: "add", Key: command.Plain(fyne.KeySpace), Enabled: e.hasTree, Run: e.quickAdd},
	}
}

func (e *Editor) quickAdd() {
	corner := fyne.CurrentApp().Driver().AbsolutePositionForObject(e.canvas)
	palette.ShowQuickAdd(e.ws, e.window.Canvas(), corner.AddXY(e.canvas.Size().Width/2-140, 24), e.canvas.Add)
}

func (e *Editor) viewCommands() command.List {
	panel := func(name, title string, key fyne.KeyName) command.Command {
		pane := e.frame.panes[name]
		return command.Command{ID: "view.panel-" + name, Title: title, Menu: "View", Section: "panels", Key: command.Ctrl(key), Enabled: e.ws.IsOpen,
			Checked: func() bool { return !pane.Folded() },
			Run: func() {
				pane.SetFolded(!pane.Folded())
				e.refreshCommands()
			}}
	}
	tab := func(id, title string, key fyne.KeyName, step int) command.Command {
		return command.Command{ID: id, Title: title, Menu: "View", Section: "tabs", Key: command.Ctrl(key),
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
		{ID: "view.problems", Title: "Problems", Menu: "View", Section: "panels", Key: command.Ctrl(fyne.KeyM).Shift(), Enabled: e.ws.IsOpen,
			Run: func() { e.frame.showBottom(problemsTab) }},
		{ID: "view.light", Title: "Light theme", Menu: "View", Section: "theme", Checked: func() bool { return e.prefs.Light },
			Run: func() {
				e.prefs.Light = !e.prefs.Light
				e.applyTheme()
				e.refreshCommands()
			}},
	}
}

func (e *Editor) showAbout() {
	modal.Tell(e.window.Canvas(), Name+" "+assets.Version,
		"An editor for Hinted-execution Behaviour Trees, which Sergio Ocio devised in 2010.\n\nFree software, under the MIT licence.")
}
