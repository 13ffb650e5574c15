package editor

import (
	"hebt/editor/command"
	"hebt/model"
)

const previewTab = "Preview"

func (e *Editor) previewPart() part {
	e.player.OnStateChanged, e.player.OnWantProblems = e.refreshCommands, e.runs("view.problems")
	return part{commands: e.player.Commands, targets: e.player.Targets,
		bottom: []bottomPage{{previewTab, e.player.Timeline()}, {"Blackboard", e.player.Blackboard()}},
		documentMenu: func(d model.Document) command.List {
			_, isScenario := d.(*model.Scenario)
			return command.List{{Title: "Play", Enabled: func() bool { return isScenario }, Run: func() { e.choose(d) }}}
		}}
}
