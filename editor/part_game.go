package editor

import (
	"fyne.io/fyne/v2"

	"hebt/editor/game"
	"hebt/model"
)

const gameTab = "Game"

func (e *Editor) gamePart() part {
	startDemo := e.options.StartDemo
	if startDemo == nil {
		startDemo = game.StartDemoProcess
	}
	e.game = game.New(game.Options{Workspace: e.ws, Window: e.window, Layer: e.layer, Tasks: e.tasks, Prefs: e.prefs, Head: e.head,
		Debugger: e.player, StartDemo: startDemo, Folder: e.files.Folder, NewProject: e.files.NewProjectOf, OnChanged: e.refreshCommands,
		OnBanner: e.fitBanners, OnConnecting: func() { e.frame.bottom.offer(gameTab) },
		ShowPanel: func() { e.frame.showBottom(gameTab) }, ShowRun: func() { e.frame.showBottom(previewTab) }, ShowProblems: e.runs("view.problems")})
	return part{commands: e.game.Commands, occasional: []bottomPage{{gameTab, e.game.Panel()}}, banner: e.game.Banner(),
		problemChosen: func(p model.Problem) {
			if e.ws.IsGames(p.File) { // Problems are the designer's own.
				e.game.ShowMine(p.File)
				e.ws.Reveal(p.File, p.Node)
			}
		},
		targets: func() map[string]fyne.Position {
			return e.game.Targets(e.frame.bottom.shows(gameTab) && !e.frame.panes["bottom"].Folded())
		}}
}
