// Package problems is the Problems panel: all that is wrong in the project, each line leading to its place.
package problems

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/documents"
	"hebt/editor/kit"
	"hebt/editor/workspace"
	"hebt/model"
)

// Panel lists the problems, errors first.
type Panel struct {
	widget.BaseWidget
	// OnChosen, if set, is called after a click has led to a problem's place.
	OnChosen func(model.Problem)

	ws      *workspace.Workspace
	list    *kit.Rows
	allWell *kit.Text
}

// New returns the panel for a workspace.
func New(ws *workspace.Workspace, layer *kit.Layer) *Panel {
	p := &Panel{ws: ws, list: kit.NewRows(layer),
		allWell: kit.NewText("No problems. The project is checked after every edit.", kit.Muted(), kit.Aligned(fyne.TextAlignCenter))}
	p.ExtendBaseWidget(p)
	ws.Listen(workspace.ProjectChanged|workspace.RunProblemsChanged, func(workspace.Event) { p.update() })
	p.update()
	return p
}

// CreateRenderer implements fyne.Widget.
func (p *Panel) CreateRenderer() fyne.WidgetRenderer {
	return kit.Renderer(p, container.NewStack(p.allWell, kit.Padded(0, 4, p.list)))
}

// Targets gives the absolute centre of each line in view, as "problem:1", "problem:2" and so on.
func (p *Panel) Targets() map[string]fyne.Position { return p.list.Targets() }

// mostListed keeps an edit quick when, say, a missing library makes every node a problem.
const mostListed = 500

func (p *Panel) update() {
	all := p.ws.ListedProblems()
	var rows []kit.Row
	for _, severity := range []model.Severity{model.Error, model.Warning} {
		for _, problem := range all {
			if problem.Severity == severity && len(rows) < mostListed {
				rows = append(rows, p.row(problem, len(rows)+1))
			}
		}
	}
	if len(all) > len(rows) {
		rows = append(rows, kit.Row{Text: fmt.Sprintf("and %d more, which show as these are mended", len(all)-len(rows))})
	}
	p.allWell.Hidden = len(rows) > 0
	p.allWell.Refresh()
	p.list.SetRows(rows)
}

func (p *Panel) row(problem model.Problem, number int) kit.Row {
	row := kit.Row{Key: "problem:" + strconv.Itoa(number), Text: problem.Message, Detail: place(p.ws.Project(), problem),
		Tooltip: problem.Message + " [" + problem.Code + "]",
		OnTapped: func() {
			p.ws.Reveal(problem.File, problem.Node)
			p.ws.WantCanvas()
			if p.ws.Tree() == nil { // A page of forms goes to the value.
				p.ws.WantField(problem.Key)
			}
			if p.OnChosen != nil {
				p.OnChosen(problem)
			}
		}}
	row.Icon, row.IconColour = documents.SeverityLooks(problem.Severity)
	if fix := problem.Fix; fix != nil {
		row.Action, row.OnAction = fix.Label, func() { p.ws.Edit(fix.Label, fix.Apply) }
	}
	return row
}

// place names a node rather than its line, which an edit has made stale.
func place(project *model.Project, problem model.Problem) string {
	t := project.TreeIn(problem.File)
	if t == nil && problem.Pos.Line == 0 {
		return problem.File
	} else if t == nil {
		return fmt.Sprintf("%s, line %d", problem.File, problem.Pos.Line)
	}
	if at := t.Find(problem.Node); at.Node != nil {
		return t.Name + " › " + model.CaptionOf(project.Catalog(), at.Node, at.InCondition()).Title
	}
	return t.Name
}
