package editor

import (
	"strings"

	"fyne.io/fyne/v2"

	"hebt/editor/command"
)

func (e *Editor) editPart() part { return part{commands: e.editCommands} }

func (e *Editor) editCommands() command.List {
	undo, redo := e.ws.UndoLabel(), e.ws.RedoLabel()
	return command.List{
		{ID: "edit.undo", Title: strings.TrimSpace("Undo " + undo), Menu: "Edit", Section: "history", Key: command.Ctrl(fyne.KeyZ),
			Enabled: func() bool { return undo != "" }, Run: e.ws.Undo},
		{ID: "edit.redo", Title: strings.TrimSpace("Redo " + redo), Menu: "Edit", Section: "history", Key: command.Ctrl(fyne.KeyY),
			Also: command.Ctrl(fyne.KeyZ).Shift(), Enabled: func() bool { return redo != "" }, Run: e.ws.Redo},
	}
}
