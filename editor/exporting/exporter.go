// Package exporting carries out the Export commands.
package exporting

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"hebt/analysis/entity"
	"hebt/editor/modal"
	"hebt/editor/report"
	"hebt/editor/task"
	"hebt/editor/workspace"
	"hebt/export"
	"hebt/model"
	"hebt/prose"
)

// Exporter exports the project of a workspace, saved or not.
type Exporter struct {
	// OnWantProblems is called when the designer asks to see what stopped an export.
	OnWantProblems func()

	ws       *workspace.Workspace
	window   fyne.Window
	tasks    *task.Runner
	exported map[exportChoice]string // where each kind of export last went
}

// New returns the export commands of a window.
func New(ws *workspace.Workspace, window fyne.Window, tasks *task.Runner) *Exporter {
	x := &Exporter{ws: ws, window: window, tasks: tasks, exported: map[exportChoice]string{}}
	ws.Listen(workspace.ProjectOpened, func(workspace.Event) { clear(x.exported) })
	return x
}

// Export writes all the project's export targets. With none, it is ExportAs.
func (x *Exporter) Export() {
	x.ws.Flush()
	project := x.ws.Own()
	if len(project.Settings().Exports) == 0 && !hasUnreadSettings(project) {
		x.ExportAs()
		return
	}
	var places []string
	for _, target := range project.Settings().Exports {
		places = append(places, target.Out)
	}
	x.run(strings.Join(places, ", "), func(ctx context.Context) (export.Result, error) { return export.WriteTargets(ctx, project) }, func() {})
}

func hasUnreadSettings(p *model.Project) bool {
	_, broken := p.Document(model.SettingsFile).(*model.Broken)
	return broken
}

// run writes off the UI thread, and says how it went. It calls done only if all was written.
func (x *Exporter) run(places string, write func(context.Context) (export.Result, error), done func()) {
	x.tasks.Run("Exporting", func(ctx context.Context) func() {
		result, err := write(ctx)
		return func() {
			refused, isRefusal := errors.AsType[*export.Refused](err)
			switch {
			case isRefusal:
				x.refuse(refused.Problems)
			case errors.Is(err, context.Canceled):
			case err != nil:
				modal.Tell(x.window.Canvas(), "The export failed", prose.Capitalised(err.Error()))
			default:
				done()
				x.ws.Say("Exported to " + filepath.ToSlash(places) + ".")
				x.warn(result.Problems)
			}
		}
	})
}

// refuse leads to the Problems panel only if that has the cause, which it lacks for an entity that no tree is for.
func (x *Exporter) refuse(problems []model.Problem) {
	buttons := []modal.Button{{Label: "Close"}}
	if slices.ContainsFunc(x.ws.Problems(), func(p model.Problem) bool { return p.File == problems[0].File && p.Message == problems[0].Message }) {
		buttons = append(buttons, modal.Button{Label: "Show the problems", Do: x.OnWantProblems})
	}
	modal.Show(x.window.Canvas(), modal.Dialog{Title: "Nothing was exported: mend the errors first", Width: 620,
		Content: listed(prose.Counted(len(problems), "problem"), problems), Buttons: buttons})
}

// warn tells of what the Problems panel does not show, and of the branches that were left out for an entity.
func (x *Exporter) warn(problems []model.Problem) {
	known := map[string]bool{}
	for _, p := range x.ws.Problems() {
		known[p.Code] = true
	}
	var news []model.Problem
	for _, p := range problems {
		if !known[p.Code] || p.Code == entity.CodeCannot {
			news = append(news, p)
		}
	}
	if len(news) > 0 {
		title := "Exported, with a warning"
		if len(news) > 1 {
			title = "Exported, with " + prose.Counted(len(news), "warning")
		}
		modal.Show(x.window.Canvas(), modal.Dialog{Title: title, Width: 620,
			Content: listed("What was left out, or the game must supply", news), Buttons: []modal.Button{{Label: "OK"}}})
	}
}

func listed(heading string, problems []model.Problem) fyne.CanvasObject {
	const aNote, most = 76, 340
	list := report.New(float32(min(len(problems)*aNote+16, most)))
	list.Set(heading, "", problems)
	return list.Content
}
