package editor

import (
	"hebt/editor/command"
	"hebt/editor/kit"
	"hebt/model"
)

const previewTab, standInsTab = "Preview", "Stand-ins"

func (e *Editor) previewPart() part {
	e.player.OnWantProblems = e.runs("view.problems")
	e.player.OnStateChanged = func() {
		tab := kit.Tab{Title: standInsTab}
		if e.player.IsDebugging() {
			tab.Title = "Actions"
		}
		e.frame.bottom.relabel(standInsTab, tab)
		e.refreshCommands()
	}
	e.hints.ShowSwitches(e.player)
	e.head.Listen(func() { e.hints.ShowSwitches(e.player) })
	timeline := e.player.Timeline()
	if e.why != nil {
		timeline = kit.NewPane(kit.Right, 0.34, e.why, timeline)
	}
	return part{commands: e.player.Commands, targets: e.player.Targets,
		bottom: []bottomPage{{previewTab, timeline}, {"Blackboard", e.player.Blackboard()}, {standInsTab, e.player.StandIns()}},
		documentMenu: func(d model.Document) command.List {
			_, isScenario := d.(*model.Scenario)
			return command.List{{Title: "Play", Enabled: func() bool { return isScenario }, Run: func() { e.choose(d) }}}
		}}
}
