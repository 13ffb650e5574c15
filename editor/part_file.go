package editor

import (
	"path/filepath"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"hebt/assets"
	"hebt/editor/command"
	"hebt/editor/documents"
	"hebt/editor/menubar"
)

func (e *Editor) filePart() part {
	e.window.SetCloseIntercept(e.quit)
	e.window.SetOnDropped(func(_ fyne.Position, dropped []fyne.URI) { e.drop(dropped) })
	e.files.Drafts = e.inspector.Drafts
	e.files.OnChanged = e.refreshCommands
	return part{commands: e.fileCommands,
		pages: []documents.Page{documents.NewEmptyPage(e.runs("file.new-tree")), documents.NewFilePage(e.ws, e.files.Rescan)}}
}

func (e *Editor) fileCommands() command.List {
	isOpen := e.hasFolder
	return append(command.List{
		{ID: "file.new-tree", Title: "New tree…", Menu: "File", Section: "open", Key: command.Ctrl(fyne.KeyN), Enabled: isOpen, Run: func() { e.askForNewTree("") }},
		{ID: "file.new-project", Title: "New project…", Menu: "File", Section: "open", Key: command.Ctrl(fyne.KeyN).Shift(), Run: e.files.NewProject},
		{ID: "file.open", Title: "Open…", Menu: "File", Section: "open", Key: command.Ctrl(fyne.KeyO), Run: e.files.ChooseAndOpen},
		{ID: "file.save", Title: "Save", Menu: "File", Section: "write", Key: command.Ctrl(fyne.KeyS), Enabled: isOpen, Run: e.files.Save},
		{ID: "file.save-as", Title: "Save as…", Menu: "File", Section: "write", Key: command.Ctrl(fyne.KeyS).Shift(), Enabled: isOpen, Run: e.files.SaveAs},
		{ID: "file.revert", Title: "Revert to saved", Menu: "File", Section: "write", Submenu: "Revert", Run: e.files.Revert,
			Enabled: func() bool { return e.ws.Modified(e.ws.View().File) }},
		{ID: "file.revert-all", Title: "Revert all to saved", Menu: "File", Section: "write", Submenu: "Revert", Run: e.files.RevertAll,
			Enabled: func() bool { return len(e.ws.Unsaved()) > 0 }},
		{ID: "file.restore", Title: "Restore unsaved work…", Menu: "File", Section: "write", Enabled: e.files.HasLeft, Run: e.files.OfferLeft},
		{ID: "file.close-tab", Title: "Close tab", Menu: "File", Section: "close", Key: command.Ctrl(fyne.KeyW), Enabled: e.hasTab,
			Run: func() { e.files.CloseTab(e.ws.View().File) }},
		{ID: "file.close-project", Title: "Close project", Menu: "File", Section: "close", Enabled: isOpen, Run: e.files.CloseProject},
	}, append(slices.Concat(e.recentCommands(), e.exampleCommands()),
		command.Command{ID: menubar.QuitID, Title: "Quit", Menu: "File", Section: "quit", Key: command.Ctrl(fyne.KeyQ), Run: e.quit})...)
}

// hasFolder reports whether a project is open that can be written, as a recording's cannot.
func (e *Editor) hasFolder() bool { return e.ws.Own().Dir != "" && !e.ws.IsRecording() }

func (e *Editor) recentCommands() (list command.List) {
	const mostShown = 5
	for _, recent := range e.prefs.Recent {
		if dir := recent.Dir; dir != e.ws.Project().Dir && len(list) < mostShown {
			list = append(list, command.Command{ID: "file.recent:" + dir, Menu: "File", Section: "open", Submenu: "Recent projects", Run: func() { e.files.Open(dir) },
				Title: "Reopen " + filepath.Base(dir) + " (in " + filepath.Base(filepath.Dir(dir)) + ")"})
		}
	}
	return list
}

func (e *Editor) exampleCommands() (list command.List) {
	for _, name := range assets.ExampleNames() {
		list = append(list, command.Command{ID: "file.example:" + name, Title: "Open the " + name + " example", Menu: "File", Section: "open",
			Submenu: "Examples", Run: func() { e.files.OpenExample(name) }})
	}
	return list
}

func (e *Editor) drop(dropped []fyne.URI) {
	var paths []string
	for _, uri := range dropped {
		paths = append(paths, filepath.FromSlash(uri.Path()))
	}
	e.files.Drop(paths)
}

// Protect keeps unsaved work safe from a crash and follows what other programs do to the project's files,
// until Stop. It comes before Start.
func (e *Editor) Protect(now func() time.Time) {
	e.files.Protect(filepath.Join(e.options.ConfigDir, "recovery"), now)
	fyne.CurrentApp().Lifecycle().SetOnEnteredForeground(func() { e.options.Post(e.files.Rescan) })
}

// Stop puts what is unsaved where the next start will offer it, and lets go of any game. It needs no window.
func (e *Editor) Stop() {
	e.files.Stop()
	e.game.Stop()
}

// Interrupt closes the window without a question, as when the user logs out. Unsaved work is offered
// at the next start.
func (e *Editor) Interrupt() {
	e.ws.Flush()
	e.Stop()
	if e.tasks.Busy() { // so that a save of several files is not left half done
		e.tasks.AfterAll(e.close)
	} else {
		e.close()
	}
}

func (e *Editor) quit() { e.files.AfterAsking("quitting", e.close) }

func (e *Editor) close() {
	size := e.window.Canvas().Size()
	e.prefs.Width, e.prefs.Height = size.Width, size.Height
	e.frame.remember(e.prefs)
	e.files.Remember()
	if err := e.prefs.Save(); err != nil {
		fyne.LogError("The window's layout could not be kept", err)
	}
	e.ws.Load(nil) // ends any run
	e.Stop()
	e.manual.Close()
	e.window.Close()
}
