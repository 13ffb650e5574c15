// Package explorer is the Project panel: base trees with their hint trees beneath them, scenarios and libraries.
package explorer

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/documents"
	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/workspace"
	"hebt/model"
)

// Panel lists the project's documents.
type Panel struct {
	widget.BaseWidget
	// OnNewTree is called by the panel's plus button.
	OnNewTree func()
	// OnChosen is called for a click on a document, and OnMenu for a right-click.
	OnChosen func(d model.Document)
	OnMenu   func(d model.Document, absolute fyne.Position)

	ws      *workspace.Workspace
	list    *kit.Rows
	content fyne.CanvasObject
	folded  map[string]bool
}

// New returns the panel for a workspace.
func New(ws *workspace.Workspace, layer *kit.Layer) *Panel {
	p := &Panel{ws: ws, list: kit.NewRows(layer), folded: map[string]bool{}}
	p.content = kit.Section("Project", p.list, kit.NewIconButton(layer, "plus", "New tree", func() { p.OnNewTree() }))
	p.ExtendBaseWidget(p)
	ws.Listen(workspace.ProjectChanged|workspace.SavedChanged|workspace.ViewChanged, func(e workspace.Event) {
		if e&workspace.ProjectOpened != 0 {
			clear(p.folded)
		}
		p.update()
		if i := slices.IndexFunc(p.list.Rows(), func(r kit.Row) bool { return r.Selected }); i >= 0 && e&workspace.ViewChanged != 0 {
			p.list.Reveal(i)
		}
	})
	return p
}

// CreateRenderer implements fyne.Widget.
func (p *Panel) CreateRenderer() fyne.WidgetRenderer { return kit.Renderer(p, p.content) }

// Targets gives the absolute centre of each row in view, as "project:FILE" or "project:GROUP".
func (p *Panel) Targets() map[string]fyne.Position { return p.list.Targets() }

func (p *Panel) update() {
	project := p.ws.Project()
	l := lister{Panel: p, worst: map[string]model.Severity{}, over: map[string][]*model.Tree{}, listed: map[*model.Tree]bool{}}
	for _, problem := range p.ws.Problems() {
		if l.worst[problem.File] != model.Error {
			l.worst[problem.File] = problem.Severity
		}
	}
	l.trees(project)
	group(&l, "Cannot be read", project.BrokenFiles())
	group(&l, "Scenarios", project.Scenarios())
	group(&l, "Libraries", project.Libraries())
	p.list.SetRows(l.rows)
}

// lister makes the rows of one snapshot.
type lister struct {
	*Panel
	rows   []kit.Row
	worst  map[string]model.Severity
	over   map[string][]*model.Tree // by the name of the first tree that they are over
	listed map[*model.Tree]bool
}

func (l *lister) trees(project *model.Project) {
	trees := project.Trees()
	slices.SortStableFunc(trees, func(a, b *model.Tree) int { return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	for _, t := range trees {
		if t.IsHint() {
			l.over[t.Over[0]] = append(l.over[t.Over[0]], t)
		}
	}
	for _, t := range trees {
		if !t.IsHint() {
			l.tree(t, 0, true)
		}
	}
	// What is left is over a tree that is missing, or in a cycle.
	for _, t := range trees {
		l.tree(t, 0, true)
	}
}

func (l *lister) tree(t *model.Tree, depth int, visible bool) {
	if l.listed[t] {
		return
	}
	l.listed[t] = true
	if visible {
		row := l.document(t, depth)
		row.Tooltip = t.Doc
		if len(l.over[t.Name]) > 0 {
			l.foldable(&row, t.Path)
		}
		l.rows = append(l.rows, row)
	}
	for _, above := range l.over[t.Name] {
		l.tree(above, depth+1, visible && !l.folded[t.Path])
	}
}

func group[T model.Document](l *lister, title string, members []T) {
	if len(members) == 0 {
		return
	}
	heading := kit.Row{Key: "project:" + title, Text: title, Colour: look.ColourMuted}
	l.foldable(&heading, title)
	l.rows = append(l.rows, heading)
	if l.folded[title] {
		return
	}
	for _, d := range members {
		l.rows = append(l.rows, l.document(d, 0))
	}
}

func (l *lister) foldable(row *kit.Row, key string) {
	row.Fold = kit.Unfolded
	if l.folded[key] {
		row.Fold = kit.Folded
	}
	p := l.Panel
	row.OnFold = func() {
		p.folded[key] = !p.folded[key]
		p.update()
	}
}

func (l *lister) document(d model.Document, depth int) kit.Row {
	p, looks := l.Panel, documents.LooksOf(d)
	row := kit.Row{Key: "project:" + d.File(), Depth: depth, Fold: kit.Childless, Icon: looks.Icon, IconColour: looks.Colour,
		Text: looks.Title, Selected: d.File() == l.ws.View().File,
		OnTapped: func() { p.OnChosen(d) }, OnMenu: func(at fyne.Position) { p.OnMenu(d, at) }}
	if s, ok := d.(*model.Scenario); ok {
		row.Tooltip = s.Title
	}
	if l.ws.Modified(d.File()) {
		row.Detail = "edited"
	}
	if severity := l.worst[d.File()]; severity != "" && looks.Icon != "error" {
		row.Badge, row.BadgeTint = documents.SeverityLooks(severity)
	}
	return row
}
