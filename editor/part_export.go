package editor

import (
	"fyne.io/fyne/v2"

	"hebt/editor/command"
	"hebt/editor/exporting"
)

func (e *Editor) exportPart() part {
	exporter := exporting.New(e.ws, e.window, e.tasks)
	exporter.OnWantProblems = e.runs("view.problems")
	return part{commands: func() command.List {
		return command.List{
			{ID: "file.export", Title: "Export", Menu: "File", Section: "write", Key: command.Ctrl(fyne.KeyE), Enabled: e.ws.IsOpen, Run: exporter.Export},
			{ID: "file.exportAs", Title: "Export as…", Menu: "File", Section: "write", Key: command.Ctrl(fyne.KeyE).Shift(), Enabled: e.ws.IsOpen, Run: exporter.ExportAs},
		}
	}}
}
