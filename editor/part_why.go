package editor

import (
	"fyne.io/fyne/v2"

	"hebt/editor/command"
	"hebt/editor/kit"
	"hebt/editor/whypanel"
)

func (e *Editor) whyPart() part {
	showing := func() bool {
		return e.frame != nil && !e.frame.panes["bottom"].Folded() && e.frame.bottom.shows(previewTab) && !e.whyPane().Folded()
	}
	panel := whypanel.New(e.ws, e.layer, e.head, showing, e.tasks.After)
	e.why = panel
	commands := func() command.List {
		return command.List{{ID: "preview.why", Title: "Why?", Menu: "Preview", Section: "views", Key: command.Plain(fyne.KeyY),
			Enabled: e.ws.IsOpen, Run: func() {
				if showing() {
					e.ws.Say("The answer stands beside the timeline: play, and select a node.")
				}
				e.frame.showBottom(previewTab)
				e.whyPane().SetFolded(false)
				panel.Refresh()
			}}}
	}
	return part{commands: commands, canvasMenu: commands, targets: panel.Targets}
}

// whyPane returns the pane in which the panel stands beside the timeline.
func (e *Editor) whyPane() *kit.Pane {
	bottom := e.frame.bottom
	return bottom.pages[bottom.indexOf(previewTab)].content.(*kit.Pane)
}
