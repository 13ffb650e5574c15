// Package explorer is the Project panel: base trees with their hint trees beneath them, commanders, scenarios, libraries and entities.
package explorer

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/documents"
	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/palette"
	"hebt/editor/workspace"
	"hebt/model"
	"hebt/prose"
)

// Panel lists the project's documents.
type Panel struct {
	widget.BaseWidget
	// OnNew is called by the panel's plus button, with the place for a menu.
	OnNew func(absolute fyne.Position)
	// OnNewTree is called by the row that a project without trees has, and OnSettings by that of the settings.
	OnNewTree, OnSettings func()
	// OnChosen is called for a click on a document or on a scenario's Play button, and OnMenu for a right-click.
	OnChosen func(d model.Document)
	OnMenu   func(d model.Document, absolute fyne.Position)
	// VerdictOf, if set, says how a scenario fares. Call Update when it would give another answer.
	VerdictOf func(file string) (icon string, colour fyne.ThemeColorName, word string)

	ws      *workspace.Workspace
	list    *kit.Rows
	plus    *kit.IconButton
	filter  *filter
	content fyne.CanvasObject
	folded  map[string]bool
}

// New returns the panel for a workspace.
func New(ws *workspace.Workspace, layer *kit.Layer) *Panel {
	p := &Panel{ws: ws, list: kit.NewRows(layer), folded: map[string]bool{}}
	p.plus = kit.NewIconButton(layer, "plus", "New…", func() {
		p.OnNew(kit.Under(p.plus))
	})
	p.filter = newFilter(p)
	p.content = kit.Section("Project", container.NewBorder(p.filter.bar, nil, nil, nil, p.list), p.plus)
	p.ExtendBaseWidget(p)
	ws.Listen(workspace.ProjectChanged|workspace.SavedChanged|workspace.ViewChanged|workspace.RunProblemsChanged, func(e workspace.Event) {
		if e&workspace.ProjectOpened != 0 {
			clear(p.folded)
			p.filter.SetText("")
		}
		p.Update()
		if i := slices.IndexFunc(p.list.Rows(), func(r kit.Row) bool { return r.Selected }); i >= 0 && e&workspace.ViewChanged != 0 {
			p.list.Reveal(i)
		}
	})
	return p
}

// CreateRenderer implements fyne.Widget.
func (p *Panel) CreateRenderer() fyne.WidgetRenderer { return kit.Renderer(p, p.content) }

// Targets gives the absolute centre of each row in view, as "project:FILE" or "project:GROUP",
// and of "project:+" and "project:filter".
func (p *Panel) Targets() map[string]fyne.Position {
	targets := p.list.Targets()
	if at, ok := kit.CentreWithin(p.plus, p); ok {
		targets["project:+"] = at
	}
	if at, ok := kit.CentreWithin(p.filter.bar, p); ok {
		targets["project:filter"] = at
	}
	return targets
}

// Update lists the documents afresh.
func (p *Panel) Update() {
	project := p.ws.Project()
	l := lister{Panel: p, worst: map[string]model.Severity{}, over: map[string][]*model.Tree{}, listed: map[*model.Tree]bool{}}
	for _, problem := range p.ws.ListedProblems() {
		if l.worst[problem.File] != model.Error {
			l.worst[problem.File] = problem.Severity
		}
	}
	if wanted := len(project.Trees()) >= manyTrees || p.filter.Text != ""; wanted != p.filter.bar.Visible() {
		kit.ShowIf(p.filter.bar, wanted)
		p.content.Refresh()
	}
	if query := palette.QueryOf(p.filter.Text); query != "" {
		p.list.SetRows(l.matching(project, query))
		return
	}
	l.trees(project)
	group(&l, "Cannot be read", project.BrokenFiles())
	group(&l, "Scenarios", project.Scenarios())
	group(&l, "Libraries", project.Libraries())
	group(&l, "Entities", project.EntityFiles())
	p.list.SetRows(append(l.rows, l.settings(project)...))
}

// settings gives a row even to a project without a hebt.yaml. One that cannot be read has its row elsewhere.
func (l *lister) settings(project *model.Project) []kit.Row {
	if _, broken := project.Document(model.SettingsFile).(*model.Broken); broken {
		return nil
	}
	p := l.Panel
	row := l.document(project.Settings(), 0)
	row.Fold, row.OnTapped, row.OnMenu = kit.NoFold, func() { p.OnSettings() }, nil
	return []kit.Row{row}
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
	if p := l.Panel; len(trees) == 0 {
		l.rows = append(l.rows, kit.Row{Key: "project:new", Fold: kit.Childless, Icon: "plus", IconColour: look.ColourAccent,
			Text: "New tree…", Colour: look.ColourAccent, OnTapped: func() { p.OnNewTree() }})
	}
	slices.SortStableFunc(trees, func(a, b *model.Tree) int { return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	var commanders []*model.Tree
	for _, t := range trees {
		if project.IsCommander(t) {
			commanders = append(commanders, t)
		} else if t.IsHint() {
			l.over[t.Over[0]] = append(l.over[t.Over[0]], t)
		}
	}
	for _, t := range trees {
		if !t.IsHint() {
			l.tree(t, 0, true)
		}
	}
	// Commanders are listed apart, so that what is left is over a tree that is missing, or in a cycle.
	apart := lister{Panel: l.Panel, worst: l.worst, over: l.over, listed: l.listed}
	apart.commanders(commanders)
	for _, t := range trees {
		l.tree(t, 0, true)
	}
	l.rows = append(l.rows, apart.rows...)
}

// commanders have a group of their own, since they belong to no one tree's stack.
func (l *lister) commanders(trees []*model.Tree) {
	if len(trees) == 0 {
		return
	}
	open := l.heading("Commanders")
	for _, t := range trees {
		first := len(l.rows)
		if l.tree(t, 0, open); open {
			row := &l.rows[first]
			row.Tooltip = strings.TrimSpace(t.Name + ", over " + strings.Join(t.Over, ", ") + "\n" + t.Doc)
			if row.Detail == "" {
				row.Detail, row.DetailYields = "over "+prose.Counted(len(t.Over), "tree"), true
			}
		}
	}
}

func (l *lister) tree(t *model.Tree, depth int, visible bool) {
	if l.listed[t] {
		return
	}
	l.listed[t] = true
	if visible {
		row := l.document(t, depth)
		row.Tooltip = strings.TrimSpace(t.Name + "\n" + t.Doc) // The row may cut a long name.
		if len(l.over[t.Name]) > 0 {
			l.foldable(&row, t.Path)
		}
		l.rows = append(l.rows, row)
	}
	for _, above := range l.over[t.Name] {
		l.tree(above, depth+1, visible && !l.folded[t.Path])
	}
}

// heading adds that of a group, and reports whether the group is unfolded.
func (l *lister) heading(title string) bool {
	row := kit.Row{Key: "project:" + title, Text: title, Colour: look.ColourMuted}
	l.foldable(&row, title)
	l.rows = append(l.rows, row)
	return !l.folded[title]
}

func group[T model.Document](l *lister, title string, members []T) {
	if len(members) == 0 || !l.heading(title) {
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
		p.Update()
	}
}

func (l *lister) document(d model.Document, depth int) kit.Row {
	p, looks := l.Panel, documents.LooksOf(d)
	row := kit.Row{Key: "project:" + d.File(), Depth: depth, Fold: kit.Childless, Icon: looks.Icon, IconColour: looks.Colour,
		Text: looks.Title, Selected: d.File() == l.ws.View().File,
		OnTapped: func() { p.OnChosen(d) }, OnMenu: func(at fyne.Position) { p.OnMenu(d, at) }}
	if l.ws.IsGames(d.File()) {
		row.Detail = "the game's"
	}
	if l.ws.Modified(d.File()) {
		row.Detail = "edited"
	}
	if severity := l.worst[d.File()]; severity != "" && looks.Icon != "error" {
		row.Badge, row.BadgeTint = documents.SeverityLooks(severity)
	}
	if s, ok := d.(*model.Scenario); ok {
		l.scenario(&row, s)
	}
	return row
}

// scenario gives the row's room for words to the verdict, which also tells of any error.
func (l *lister) scenario(row *kit.Row, s *model.Scenario) {
	p := l.Panel
	row.Tooltip, row.ActionIcon, row.OnAction = s.Title, "play", row.OnTapped
	row.DetailYields = true // The icon gives the verdict too.
	row.OnTapped = func() { p.ws.Open(s.Path) }
	if p.VerdictOf == nil {
		return
	}
	row.Icon, row.IconColour, row.Detail = p.VerdictOf(s.Path)
	if l.worst[s.Path] == model.Error {
		row.Badge = ""
	}
	if row.Badge == "" && l.ws.Modified(s.Path) {
		row.Badge, row.BadgeTint = "modified", look.ColourMuted
	}
}
