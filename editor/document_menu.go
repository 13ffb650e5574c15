package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/command"
	"hebt/model"
)

// showDocumentMenu lists what can be done with a document of the Project panel.
func (e *Editor) showDocumentMenu(d model.Document, at fyne.Position) {
	commands := command.List{{Title: "Open", Run: func() { e.ws.Open(d.File()) }}}
	if t, ok := d.(*model.Tree); ok {
		commands = append(commands, command.Command{Title: "New hint tree over it…", Run: func() { e.askForNewTree(t.Name) }})
	}
	for _, p := range e.parts {
		if p.documentMenu != nil {
			commands = append(commands, p.documentMenu(d)...)
		}
	}
	menu := fyne.NewMenu("")
	for _, c := range commands {
		if c.CanRun() {
			menu.Items = append(menu.Items, fyne.NewMenuItem(c.Title, c.Try))
		}
	}
	widget.ShowPopUpMenuAtPosition(menu, e.window.Canvas(), at)
}
