package editor

import (
	"hebt/editor/command"
	"hebt/editor/tuning"
	"hebt/nodelib"
)

const (
	tuningTab = "Tuning"
	// tuningHeight is that of the bottom panel when all the controls of Tuning show.
	tuningHeight = 290
)

func (e *Editor) tuningPart() part {
	tuning.ShowOdds(e.ws)
	panel := tuning.New(e.ws, e.layer, e.window, e.tasks)
	commands := func() command.List {
		return command.List{{ID: "tree.tune", Title: "Tune weights", Menu: "Tree", Section: "tune", Enabled: e.hasTree, Run: func() {
			pane := e.frame.panes["bottom"]
			height := pane.PanelSize()
			if height < 1 { // a share of the pane
				height *= pane.Size().Height
			}
			if height < tuningHeight {
				pane.SetPanelSize(tuningHeight)
			}
			e.frame.showBottom(tuningTab)
			panel.Open()
		}}}
	}
	return part{
		occasional: []bottomPage{{tuningTab, panel}},
		commands:   commands,
		canvasMenu: func() command.List {
			if n := e.ws.Selected().Node; n == nil || n.Type != nodelib.RandomSelector {
				return nil
			}
			return commands()
		},
		targets: e.targetsOfTab(tuningTab, panel.Targets),
	}
}
