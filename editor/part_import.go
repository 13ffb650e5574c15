package editor

import (
	"path"
	"strings"

	"fyne.io/fyne/v2"

	"hebt/editor/command"
	"hebt/editor/importing"
	"hebt/model"
)

func (e *Editor) importPart() part {
	importer := importing.New(e.ws, e.window, e.tasks, e.files)
	e.files.OnForeign = importer.Offer
	return part{documentMenu: e.conversions, commands: func() command.List {
		return command.List{{ID: "file.import", Title: "Import…", Menu: "File", Section: "open", Key: command.Ctrl(fyne.KeyI).Shift(), Run: importer.Choose}}
	}}
}

// conversions offers to keep a tree as XML instead of YAML, or the other way round.
func (e *Editor) conversions(d model.Document) command.List {
	from := d.File()
	if !e.hasFolder() || e.ws.Own().TreeIn(from) == nil {
		return nil
	}
	format, extension := "XML", ".xml"
	if strings.EqualFold(path.Ext(from), ".xml") {
		format, extension = "YAML", ".yaml"
	}
	to := strings.TrimSuffix(from, path.Ext(from)) + extension
	return command.List{{Title: "Convert to " + format, Run: func() {
		if e.ws.Own().Document(to) != nil {
			e.ws.Say("There is a " + to + " already. Rename or delete it first.")
		} else if e.ws.EditMoving("Convert to "+format, from, to, func(p *model.Project) *model.Project { return p.WithTreeMoved(from, to) }) {
			e.ws.Say("When you save, " + to + " takes the place of " + from + ".")
		}
	}}}
}
