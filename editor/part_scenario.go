package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/command"
	"hebt/editor/documents"
	"hebt/editor/scenario"
	"hebt/editor/timeline"
	"hebt/editor/workspace"
	"hebt/model"
	"hebt/preview"
)

func (e *Editor) scenarioPart() part {
	suite := scenario.NewSuite(e.ws, e.tasks)
	suite.Follow(e.head)
	suite.Listen(e.explorer.Update)
	e.ws.Listen(workspace.RunProblemsChanged, func(workspace.Event) { e.inspector.Update() })
	e.explorer.VerdictOf = func(file string) (string, fyne.ThemeColorName, string) { return suite.Result(file).Verdict.Looks() }
	e.player.TimelineView().OnMenu = e.showExpectMenu

	page := scenario.NewPage(e.ws, e.layer, suite)
	page.OnShowTick = e.showTick
	page.OnPlay = func(file string) { e.choose(e.ws.Project().Document(file)) }
	e.canvas.Shaded = suite.Shaded
	suite.Listen(e.canvas.Redraw)
	hasScenarios := func() bool { return len(e.ws.Project().Scenarios()) > 0 }
	commands := command.List{
		{ID: "file.new-scenario", Title: "New scenario…", Menu: "File", Section: "open", Enabled: e.canEdit, Run: e.askForNewScenario},
		{ID: "preview.run-scenarios", Title: "Run all scenarios", Menu: "Preview", Section: "scenarios", Submenu: "Scenarios",
			Key: command.Ctrl(fyne.KeyT), Enabled: hasScenarios, Run: suite.RunAll},
		{ID: "preview.shade", Title: "Shade what no scenario runs", Menu: "Preview", Section: "scenarios", Submenu: "Scenarios",
			Enabled: func() bool { return hasScenarios() || suite.Shading() }, Checked: suite.Shading, Run: func() {
				suite.SetShading(!suite.Shading())
				e.refreshCommands()
			}},
	}
	return part{
		commands: func() command.List { return commands },
		pages: []documents.Page{{Content: page.Browser, Tools: page.Tools, Shows: func(d model.Document) bool {
			_, isScenario := d.(*model.Scenario)
			return isScenario
		}}},
		problemChosen: func(problem model.Problem) {
			if failure, ok := suite.FailureOf(problem); ok {
				e.showTick(failure.File, failure.Agent, failure.Tick)
			}
		},
		targets: func() map[string]fyne.Position {
			if page.Scenario() == nil {
				return nil
			}
			return page.Targets()
		},
	}
}

func (e *Editor) showTick(file, agent string, tick int64) {
	e.player.ShowTick(file, agent, tick)
	e.frame.showBottom(previewTab)
}

// showExpectMenu first keeps the run as a scenario, unless a file plays it just as it is.
func (e *Editor) showExpectMenu(spot timeline.Spot, at fyne.Position) {
	if e.head.Source() == nil {
		return
	}
	script, file := e.head.Source().Script()
	if script == nil {
		e.ws.Say("Only a run of the preview can be kept as a test.")
		return
	}
	menu := scenario.ExpectMenu(e.ws.Project(), e.head.Position().History, spot, func(expected model.Expectation) {
		expect := func(file string) { scenario.Expect(e.ws, file, expected) }
		if file == "" || e.player.HasUnsavedInputs() {
			e.player.SaveAsScenario(expect)
		} else {
			expect(file)
		}
	})
	e.layer.HideTooltip()
	widget.ShowPopUpMenuAtPosition(menu, e.window.Canvas(), at)
}

func (e *Editor) askForNewScenario() {
	const about = "A scenario sets up a preview: who runs which trees, and what happens when. With expectations it is also a test."
	e.askForNew("scenario", "such as ambush", about, func(name string) model.Document {
		project := e.ws.Project()
		stack := project.MayFollow(nil)
		if stack = stack[:min(len(stack), 1)]; e.hasTree() {
			stack = project.StackUnder(e.ws.Tree())
		}
		s := project.NewScenario(name, stack)
		if e.hasTree() {
			if agents := preview.FreePlay(project, e.ws.Tree()).Agents; len(agents) > 1 { // A commander comes with its members.
				s.Agents = agents
			}
		}
		return s
	})
}
