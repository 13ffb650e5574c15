package editor

import (
	"slices"

	"fyne.io/fyne/v2"

	"hebt/editor/command"
	"hebt/editor/finder"
	"hebt/editor/form"
	"hebt/editor/library"
	"hebt/model"
)

const paletteID = "view.commands"

func (e *Editor) findPart() part {
	return part{commands: func() command.List {
		return command.List{
			{ID: "edit.find", Title: "Find in project…", Menu: "Edit", Section: "find", Key: command.Ctrl(fyne.KeyF), Enabled: e.ws.IsOpen, Run: e.findInProject},
			{ID: "view.go-to", Title: "Go to tree or file…", Menu: "View", Section: "find", Key: command.Ctrl(fyne.KeyP), Enabled: e.ws.IsOpen, Run: e.goToDocument},
			{ID: paletteID, Title: "Command palette…", Menu: "View", Section: "find", Key: command.Ctrl(fyne.KeyP).Shift(), Run: e.pickCommand},
		}
	}}
}

// pick offers items that are few enough to search as they are typed for.
func (e *Editor) pick(title, prompt string, items []finder.Item) {
	e.layer.HideTooltip()
	finder.Show(e.window.Canvas(), finder.List{Title: title, Prompt: prompt, Items: func() []finder.Item { return items }})
}

func (e *Editor) pickCommand() {
	e.ws.Flush()
	others := slices.DeleteFunc(e.commands(), func(c command.Command) bool { return c.ID == paletteID })
	e.pick("Commands", "Type a few letters of a command", finder.Commands(others))
}

func (e *Editor) goToDocument() {
	e.ws.Flush()
	e.pick("Go to", "Type a few letters of a tree or a file", finder.Documents(e.ws.Project(), func(file string) {
		e.ws.Open(file)
		e.ws.WantCanvas()
	}))
}

func (e *Editor) findInProject() {
	e.ws.Flush()
	project, showing := e.ws.Project(), e.ws.View().File
	e.layer.HideTooltip()
	finder.Show(e.window.Canvas(), finder.List{Title: "Find in project", Prompt: "A node, hint, value, condition, note or library entry",
		Post: e.options.Post, Items: func() []finder.Item { return finder.Contents(project, showing, e.showFound) }})
}

func (e *Editor) showFound(f model.Findable) {
	e.ws.Uncover(f.File, f.Node)
	if l, ok := e.ws.Project().Document(f.File).(*model.Library); ok {
		for _, p := range e.parts {
			for _, page := range p.pages {
				if browser, ok := page.Content.(*form.Browser); ok && page.Shows(l) {
					browser.Choose(library.ItemOf(l, f.Entry))
				}
			}
		}
	}
	e.ws.WantCanvas()
}
