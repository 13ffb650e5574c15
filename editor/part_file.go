package editor

import (
	"fyne.io/fyne/v2"

	"hebt/editor/command"
	"hebt/editor/documents"
	"hebt/editor/menubar"
)

func (e *Editor) filePart() part {
	e.window.SetCloseIntercept(e.quit)
	return part{commands: e.fileCommands,
		pages: []documents.Page{documents.NewEmptyPage(e.runs("file.new-tree")), documents.NewFilePage(e.ws, e.files.Reload)}}
}

func (e *Editor) fileCommands() command.List {
	isOpen := e.ws.IsOpen
	return command.List{
		{ID: "file.new-tree", Title: "New tree…", Menu: "File", Section: "open", Key: command.Ctrl(fyne.KeyN), Enabled: isOpen, Run: func() { e.askForNewTree("") }},
		{ID: "file.new-project", Title: "New project…", Menu: "File", Section: "open", Key: command.Ctrl(fyne.KeyN).Shift(), Run: e.files.NewProject},
		{ID: "file.open", Title: "Open…", Menu: "File", Section: "open", Key: command.Ctrl(fyne.KeyO), Run: e.files.ChooseAndOpen},
		{ID: "file.save", Title: "Save", Menu: "File", Section: "write", Key: command.Ctrl(fyne.KeyS), Enabled: isOpen, Run: e.files.Save},
		{ID: "file.close-tab", Title: "Close tab", Menu: "File", Section: "close", Key: command.Ctrl(fyne.KeyW), Enabled: e.hasTab,
			Run: func() { e.files.CloseTab(e.ws.View().File) }},
		{ID: "file.close-project", Title: "Close project", Menu: "File", Section: "close", Enabled: isOpen, Run: e.files.CloseProject},
		{ID: menubar.QuitID, Title: "Quit", Menu: "File", Section: "quit", Key: command.Ctrl(fyne.KeyQ), Run: e.quit},
	}
}

func (e *Editor) quit() {
	if e.window.Canvas().Overlays().Top() != nil {
		return // a question is waiting for its answer
	}
	e.files.AfterAsking("quitting", func() {
		size := e.window.Canvas().Size()
		e.prefs.Width, e.prefs.Height = size.Width, size.Height
		e.frame.remember(e.prefs)
		e.files.Remember()
		if err := e.prefs.Save(); err != nil {
			fyne.LogError("The window's layout could not be kept", err)
		}
		e.ws.Load(nil) // ends any run
		e.window.Close()
	})
}
