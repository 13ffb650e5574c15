package entities

import (
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"hebt/analysis/entity"
	"hebt/editor/documents"
	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/task"
	"hebt/editor/workspace"
	"hebt/model"
)

const cellWidth, cellHeight = 126, 26

// Table shows every tree against every entity. It works only while it is on show.
type Table struct {
	widget.BaseWidget
	// OnOpened is called when a click on a verdict has opened its tree with its entity.
	OnOpened func()

	choice  *Choice
	layer   *kit.Layer
	showing func() bool
	latest  *task.Latest
	asked   *model.Project
	grid    grid
	table   *widget.Table
	note    *kit.Text
	cells   []*cell
}

// grid is the verdicts of one snapshot, by tree and then by entity.
type grid struct {
	trees    []*model.Tree
	entities []string
	tallies  [][]tally
}

// NewTable returns the table. Showing says whether it is on show.
func NewTable(c *Choice, layer *kit.Layer, showing func() bool) *Table {
	t := &Table{OnOpened: func() {}, choice: c, layer: layer, showing: showing, latest: task.NewLatest(c.tasks.Post),
		note: kit.NewText("", kit.Muted(), kit.Aligned(fyne.TextAlignCenter))}
	t.table = widget.NewTableWithHeaders(func() (int, int) { return len(t.grid.trees), len(t.grid.entities) }, t.newCell, t.fill)
	t.table.CreateHeader, t.table.UpdateHeader = t.newCell, t.fill
	t.ExtendBaseWidget(t)
	c.Listen(t.update)
	c.ws.Listen(workspace.ProjectOpened, func(workspace.Event) { t.show(grid{}) })
	return t
}

// CreateRenderer implements fyne.Widget.
func (t *Table) CreateRenderer() fyne.WidgetRenderer {
	return kit.Renderer(t, container.NewStack(t.note, kit.Padded(kit.Margin/2, 2, t.table)))
}

// Refresh also catches up with the project, since it is called when the table's tab is turned to.
func (t *Table) Refresh() {
	t.update()
	t.BaseWidget.Refresh()
}

func (t *Table) update() {
	p := t.choice.ws.Project()
	switch {
	case !t.showing():
	case p == t.asked:
		t.table.Refresh()
	default:
		t.asked = p
		t.note.SetText("Testing every tree against every entity…")
		size := sizeOf(p.Trees()) * len(t.choice.Names())
		workOut(t.latest, size, func(ctx context.Context) func() {
			g := gridOf(ctx, p)
			return func() { t.show(g) }
		})
	}
}

func gridOf(ctx context.Context, p *model.Project) grid {
	g := grid{trees: slices.Clone(p.Trees()), entities: p.EntityNames()}
	slices.SortStableFunc(g.trees, func(a, b *model.Tree) int { return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	g.tallies = make([][]tally, len(g.trees))
	for _, name := range g.entities {
		judge := entity.NewJudge(p, p.Entity(name))
		for i, tree := range g.trees {
			if ctx.Err() != nil {
				return grid{}
			}
			g.tallies[i] = append(g.tallies[i], tallyOf(judge.Problems(tree)))
		}
	}
	return g
}

func (t *Table) show(g grid) {
	t.grid = g
	empty := len(g.trees) == 0 || len(g.entities) == 0
	t.note.SetText("The table needs a tree and an entity. File › New entities… makes a file for them.")
	kit.ShowIf(t.note, empty)
	kit.ShowIf(t.table, !empty)
	t.table.Refresh()
}

// Targets gives the centre of each cell in view, as "verdict:TREE/ENTITY".
func (t *Table) Targets() map[string]fyne.Position {
	targets := map[string]fyne.Position{}
	for _, c := range t.cells {
		if at, ok := kit.CentreWithin(c, t); ok && c.key != "" && at.X > c.Size().Width {
			targets[c.key] = at
		}
	}
	return targets
}

func (t *Table) newCell() fyne.CanvasObject {
	c := newCell(t.layer)
	t.cells = append(t.cells, c)
	return c
}

func (t *Table) fill(id widget.TableCellID, object fyne.CanvasObject) {
	c, ws, g := object.(*cell), t.choice.ws, t.grid
	switch {
	case id.Row >= len(g.trees) || id.Col >= len(g.entities) || id.Row < 0 && id.Col < 0:
		c.show(cellLooks{})
	case id.Row < 0:
		name := g.entities[id.Col]
		c.show(cellLooks{icon: "agent", colour: look.ColourMuted, text: name, tooltip: name, onTap: func() { t.choice.Choose(name) }})
	case id.Col < 0:
		tree := g.trees[id.Row]
		looks := documents.LooksOf(tree)
		c.show(cellLooks{icon: looks.Icon, colour: looks.Colour, text: tree.Name, tooltip: tree.Name, onTap: func() { ws.Open(tree.Path) }})
	default:
		tree, name, count := g.trees[id.Row], g.entities[id.Col], g.tallies[id.Row][id.Col]
		looks := cellLooks{key: "verdict:" + tree.Name + "/" + name, text: count.brief(), tooltip: count.sentence(name, tree.Name),
			chosen: name == t.choice.Name() && tree.Path == ws.View().File,
			onTap: func() {
				ws.Open(tree.Path)
				t.choice.Choose(name)
				t.OnOpened()
				ws.WantCanvas()
			}}
		looks.icon, looks.colour = count.looks()
		if slices.Contains(tree.For, name) {
			looks.aside, looks.tooltip = "for", looks.tooltip+" The tree is meant for it."
		}
		c.show(looks)
	}
}
