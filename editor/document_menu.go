package editor

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/command"
	"hebt/editor/documents"
	"hebt/model"
	"hebt/serialize"
)

// showDocumentMenu lists what can be done with a document of the Project panel.
func (e *Editor) showDocumentMenu(d model.Document, at fyne.Position) {
	e.ws.Flush()
	if d = e.ws.Project().Document(d.File()); d == nil {
		return
	}
	commands := command.List{{Title: "Open", Run: func() { e.ws.Open(d.File()) }}}
	if t, ok := d.(*model.Tree); ok {
		commands = append(commands, command.Command{Title: "New hint tree over it…", Enabled: e.hasFolder, Run: func() { e.askForNewTree(t.Name) }})
	}
	for _, p := range e.parts {
		if p.documentMenu != nil {
			commands = append(commands, p.documentMenu(d)...)
		}
	}
	e.showMenu(commands, at)
}

// showNewMenu lists all that can be made.
func (e *Editor) showNewMenu(at fyne.Position) {
	e.showMenu(slices.DeleteFunc(e.commands(), func(c command.Command) bool { return !strings.HasPrefix(c.ID, "file.new-") }), at)
}

// showMenu lists the commands that can run.
func (e *Editor) showMenu(commands command.List, at fyne.Position) {
	e.layer.HideTooltip()
	widget.ShowPopUpMenuAtPosition(commands.PopUp(), e.window.Canvas(), at)
}

func (e *Editor) documentCommands(d model.Document) command.List {
	var commands command.List
	project, title := e.ws.Project(), documents.LooksOf(d).Title
	switch symbols := project.SymbolsIn(d); {
	case project.TreeIn(d.File()) != nil:
		commands = e.symbolMenu(symbols[0])
	case len(symbols) > 0:
		commands = command.List{
			{Title: renameTitle, Run: func() { e.pickSymbol("Rename", symbols, e.renamer.Ask) }},
			{Title: usagesTitle, Run: func() { e.pickSymbol("Find usages of", symbols, e.renamer.ShowUsages) }},
		}
	}
	if duplicate := project.CopyOf(d); duplicate != nil {
		commands = append(commands, command.Command{Title: "Duplicate", Enabled: e.hasFolder, Run: func() { e.ws.Add("Duplicate "+title, duplicate) }})
	}
	// What cannot be written could not be brought back by Undo after a save.
	if _, err := serialize.Encode(d); err == nil && d.File() != model.SettingsFile {
		commands = append(commands, command.Command{Title: "Delete", Enabled: e.hasFolder, Run: func() { e.deleteDocument(d, title) }})
	}
	return commands
}

func (e *Editor) deleteDocument(d model.Document, title string) {
	e.renamer.ConfirmDeleteDocument(d, func() {
		if e.ws.Edit("Delete "+title, func(p *model.Project) *model.Project { return p.Deleting(d.File()) }) {
			e.ws.Say("Deleted " + d.File() + ". Undo brings it back; the file itself goes when you save.")
		}
	})
}
