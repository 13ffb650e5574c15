// Package tuning is the panel that tunes the random selectors of the tree that is showing, and the odds on their links.
package tuning

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"hebt/analysis/tuning"
	"hebt/editor/kit"
	"hebt/editor/task"
	"hebt/editor/workspace"
	"hebt/model"
)

// Panel shows new weights beside the old, and changes them only on Apply.
type Panel struct {
	widget.BaseWidget
	ws     *workspace.Workspace
	layer  *kit.Layer
	window fyne.Window
	tasks  *task.Runner

	opened    bool // Until then it costs an edit nothing.
	revealing bool
	measured  map[string]measurement // by the tree's file
	drafts    map[place]draft
	result    tuning.Result
	lines     []line

	controls              *controls
	list                  *kit.RowList[*row]
	rows                  []*row
	empty                 *kit.Paragraph
	legend, body, content *fyne.Container
}

// New returns a panel that is idle until Open.
func New(ws *workspace.Workspace, layer *kit.Layer, window fyne.Window, tasks *task.Runner) *Panel {
	p := &Panel{ws: ws, layer: layer, window: window, tasks: tasks, measured: map[string]measurement{}, drafts: map[place]draft{},
		empty: kit.NewParagraph("", kit.Muted(), kit.Aligned(fyne.TextAlignCenter))}
	p.ExtendBaseWidget(p)
	p.controls, p.legend = newControls(p), newLegend(p.isMeasured)
	p.list = kit.NewRowList(func() *row {
		p.rows = append(p.rows, newRow(p))
		return p.rows[len(p.rows)-1]
	}, func(i int, r *row) { r.show(p.lines[i]) })
	divider, table := widget.NewSeparator(), kit.Above(p.legend, p.list.View)
	p.body = container.New(kit.Arrangement{Place: func(size fyne.Size) {
		kit.Put(p.controls.view, 0, 0, controlsWidth, size.Height)
		kit.Put(divider, controlsWidth, 0, 1, size.Height)
		kit.Put(table, controlsWidth+1, 0, max(size.Width-controlsWidth-1, 0), size.Height)
	}}, p.controls.view, divider, table)
	p.content = container.NewStack(p.body, kit.Centred(420, p.empty))
	ws.OnFlush(func() {
		for _, r := range p.rows {
			r.rate.Flush()
		}
	})
	ws.Listen(workspace.ProjectOpened|workspace.ProjectChanged|workspace.ViewChanged|workspace.SelectionChanged, func(e workspace.Event) {
		if e&workspace.ProjectOpened != 0 {
			p.measured = map[string]measurement{}
			clear(p.drafts)
		}
		if e != workspace.SelectionChanged {
			p.update()
		}
		if e&workspace.SelectionChanged != 0 && !p.revealing {
			p.scrollToSelection()
		}
	})
	return p
}

// CreateRenderer implements fyne.Widget.
func (p *Panel) CreateRenderer() fyne.WidgetRenderer { return kit.Renderer(p, p.content) }

// Open starts the panel, at the selector that is selected.
func (p *Panel) Open() {
	p.opened = true
	p.update()
	p.scrollToSelection()
}

func (p *Panel) update() {
	if !p.opened {
		return
	}
	t, c, project := p.ws.Tree(), p.controls, p.ws.Project()
	method := tuning.Methods()[c.method.Selected()]
	p.result, p.lines = tuning.Result{}, nil
	advice := "Open a tree with a Random selector to tune its odds."
	if t != nil {
		p.result = tuning.Tune(project, t, tuning.Options{Challenge: c.dial.Value / 100, Method: method, Measured: p.tries(t)})
		p.lines = linesOf(project, t, p.result)
		p.showDrafts()
		advice = fmt.Sprintf("%s has no Random selector that runs. Add one to tune its odds, or open the subtree that has it.", t.Name)
	}
	p.empty.SetText(advice)
	kit.ShowIf(p.empty, len(p.lines) == 0)
	kit.ShowIf(p.body, len(p.lines) > 0)
	c.reading.SetText(kit.Percent(c.dial.Value / 100))
	c.about.SetText(methodWords(method))
	c.source.SetText(p.sourceWords())
	enable(c.apply, t != nil && !p.ws.IsReadOnly() && !model.HasErrors(p.result.Problems) && !p.showsDraft() && p.applied(t) != t)
	p.legend.Layout.Layout(nil, p.legend.Size())
	p.list.SetRows(len(p.lines), func(i int) float32 { return p.lines[i].height() })
}

func (p *Panel) applied(t *model.Tree) *model.Tree { return p.result.KeepRates(p.result.Apply(t)) }

func (p *Panel) apply() {
	if p.ws.Flush(); !p.controls.apply.Disabled() { // A rate that was still being typed may have been a bad one.
		p.ws.EditTree("Tune weights", p.applied)
	}
}

// reveal leaves the list where it is, under the mouse.
func (p *Panel) reveal(l line) {
	p.revealing = true
	p.ws.Reveal(l.file, l.node)
	p.revealing = false
}

func (p *Panel) scrollToSelection() {
	selected := p.ws.Selected()
	if !p.opened || selected.Node == nil {
		return
	}
	for _, id := range []model.ID{selected.Node.ID, selected.Place.Parent} {
		if i := slices.IndexFunc(p.lines, func(l line) bool { return l.node == id && l.selector != nil && l.branch == nil }); i >= 0 {
			p.list.Reveal(i + len(p.lines[i].selector.Branches))
			p.list.Reveal(i)
			return
		}
	}
}

// Targets says where the controls are. A branch's row is "branch:" and its title, and its field "rate:" and that.
func (p *Panel) Targets() map[string]fyne.Position {
	targets := map[string]fyne.Position{}
	if !p.body.Visible() {
		return targets
	}
	add := func(name string, object, view fyne.CanvasObject) {
		if at, ok := kit.CentreWithin(object, view); ok {
			targets[name] = at
		}
	}
	c := p.controls
	for name, control := range map[string]fyne.CanvasObject{"dial": c.dial, "method": c.method, "measure": c.measure, "apply": c.apply} {
		add("tuning:"+name, control, c.view)
	}
	for r := range p.list.InView() {
		if r.line.branch != nil {
			add("tuning:branch:"+r.line.text, r.name, p.list.View)
			add("tuning:rate:"+r.line.text, r.rate, p.list.View)
		}
	}
	return targets
}
