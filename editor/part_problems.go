package editor

import (
	"fmt"

	"fyne.io/fyne/v2"

	"hebt/editor/command"
	"hebt/editor/documents"
	"hebt/editor/kit"
	"hebt/editor/problems"
	"hebt/editor/workspace"
	"hebt/model"
)

const problemsTab = "Problems"

func (e *Editor) problemsPart() part {
	panel := problems.New(e.ws, e.layer)
	panel.OnChosen = func(problem model.Problem) {
		for _, p := range e.parts {
			if p.problemChosen != nil {
				p.problemChosen(problem)
			}
		}
	}
	e.ws.Listen(workspace.ProjectChanged|workspace.RunProblemsChanged, func(workspace.Event) {
		e.frame.bottom.relabel(problemsTab, countProblems(e.ws.ListedProblems()))
	})
	return part{
		bottom: []bottomPage{{problemsTab, panel}},
		commands: func() command.List {
			return command.List{{ID: "view.problems", Title: "Problems", Menu: "View", Section: "panels", Key: command.Ctrl(fyne.KeyM).Shift(),
				Enabled: e.ws.IsOpen, Run: func() { e.frame.showBottom(problemsTab) }}}
		},
		targets: e.targetsOfTab(problemsTab, panel.Targets),
	}
}

func countProblems(all []model.Problem) kit.Tab {
	tab := kit.Tab{Title: fmt.Sprint(problemsTab, " ", len(all))}
	if model.HasErrors(all) {
		tab.Icon, tab.IconColour = documents.SeverityLooks(model.Error)
	} else if len(all) > 0 {
		tab.Icon, tab.IconColour = documents.SeverityLooks(model.Warning)
	}
	return tab
}
