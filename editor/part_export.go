package editor

import (
	"fyne.io/fyne/v2"

	"hebt/editor/command"
	"hebt/editor/documents"
	"hebt/editor/exporting"
	"hebt/editor/settings"
)

func (e *Editor) exportPart() part {
	exporter := exporting.New(e.ws, e.window, e.tasks)
	exporter.OnWantProblems = e.runs("view.problems")
	page := settings.New(e.ws, e.layer, e.window)
	targets := func() map[string]fyne.Position {
		if !page.Showing() {
			return nil
		}
		return page.Targets()
	}
	return part{pages: []documents.Page{{Shows: settings.Shows, Content: page.Browser}}, targets: targets, commands: func() command.List {
		return command.List{
			{ID: "file.export", Title: "Export", Menu: "File", Section: "write", Key: command.Ctrl(fyne.KeyE), Enabled: e.hasFolder, Run: exporter.Export},
			{ID: "file.export-as", Title: "Export as…", Menu: "File", Section: "write", Key: command.Ctrl(fyne.KeyE).Shift(), Enabled: e.hasFolder, Run: exporter.ExportAs},
			{ID: "file.settings", Title: "Project settings…", Menu: "File", Section: "write", Key: command.Ctrl(fyne.KeyComma), Enabled: e.hasFolder, Run: page.Open},
		}
	}}
}
