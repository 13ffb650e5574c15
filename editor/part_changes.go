package editor

import (
	"maps"

	"fyne.io/fyne/v2"

	"hebt/editor/changes"
	"hebt/editor/command"
)

const changesTab = "Changes"

func (e *Editor) changesPart() part {
	panel, conflicts := changes.NewPanel(e.ws, e.layer, e.tasks), changes.NewConflicts(e.ws, e.layer)
	panel.OnSwitched, conflicts.OnBanner = e.refreshCommands, e.fitBanners
	toggle := command.Command{ID: "view.changes", Title: "Changes since the last commit", Menu: "View", Section: "tree",
		Key: command.Ctrl(fyne.KeyH).Shift(), Enabled: e.ws.IsOpen, Checked: panel.On, Run: func() {
			if panel.SetOn(!panel.On()); panel.On() {
				e.frame.showBottom(changesTab)
			}
		}}
	return part{
		commands:   func() command.List { return append(conflicts.Commands(), toggle) },
		occasional: []bottomPage{{changesTab, panel}},
		tabClosed: func(title string) {
			if title == changesTab {
				panel.SetOn(false)
			}
		},
		banner:     conflicts.Banner(),
		canvasMenu: conflicts.NodeMenu,
		targets: func() map[string]fyne.Position {
			targets := conflicts.Targets()
			if e.frame.bottom.shows(changesTab) {
				maps.Copy(targets, panel.Targets())
			}
			return targets
		},
	}
}
