package rename

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/command"
	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/workspace"
	"hebt/model"
	"hebt/prose"
)

// Panel lists the places of one symbol, follows edits, and leads to each place.
type Panel struct {
	widget.BaseWidget
	// InView, if set, says whether the panel can be seen. While it cannot, edits cost it nothing.
	InView func() bool

	ws      *workspace.Workspace
	symbol  model.Symbol   // its Name is empty until one is asked for
	aliases []model.Symbol // what else it has been called, which undo and redo bring back
	listed  *model.Project
	heading *kit.Text
	rename  *kit.IconButton
	rows    *kit.Rows
	content fyne.CanvasObject
}

func newPanel(ws *workspace.Workspace, layer *kit.Layer, ask func(model.Symbol)) *Panel {
	p := &Panel{ws: ws, heading: kit.NewText("", kit.Muted()), rows: kit.NewRows(layer)}
	p.rename = kit.NewTextButton(layer, "", "Rename…", "Rename it in all these places", func() { ask(p.symbol) })
	p.rename.Colour = look.ColourAccent
	bar := container.NewBorder(nil, nil, nil, p.rename, kit.Padded(0, 5, p.heading))
	p.content = container.NewBorder(kit.Padded(kit.Margin, 2, bar), nil, nil, nil, p.rows)
	p.ExtendBaseWidget(p)
	ws.Listen(workspace.ProjectChanged, func(e workspace.Event) {
		if e&workspace.ProjectOpened != 0 {
			p.show(model.Symbol{})
		} else if p.InView == nil || p.InView() {
			p.update()
		}
	})
	p.update()
	return p
}

// CreateRenderer implements fyne.Widget.
func (p *Panel) CreateRenderer() fyne.WidgetRenderer { return kit.Renderer(p, p.content) }

// Refresh implements fyne.Widget. A panel that comes into view is refreshed, and so catches up.
func (p *Panel) Refresh() {
	p.update()
	p.BaseWidget.Refresh()
}

// Targets gives the absolute centre of each row in view, as "usage:" and its number from 0.
func (p *Panel) Targets() map[string]fyne.Position { return p.rows.Targets() }

func (p *Panel) show(s model.Symbol) {
	p.symbol, p.aliases, p.listed = s, nil, nil
	p.update()
	p.rows.Reveal(0)
}

// follow is told of a rename that is about to be made.
func (p *Panel) follow(renamed model.Symbol, to string) {
	alias := p.symbol
	switch {
	case renamed.Kind == alias.Kind && renamed.Name == alias.Name:
		alias.Name = to
	case renamed.Name == alias.Of:
		alias.Of = to
	default:
		return
	}
	p.aliases = append(p.aliases, p.symbol, alias)
}

func (p *Panel) update() {
	project := p.ws.Project()
	if project == p.listed {
		return
	}
	p.listed = project
	usages := project.Usages(p.symbol)
	for _, alias := range slices.Backward(p.aliases) {
		if len(usages) > 0 {
			break
		}
		if usages = project.Usages(alias); len(usages) > 0 {
			p.symbol = alias
		}
	}
	rows := make([]kit.Row, len(usages))
	for i, u := range usages {
		rows[i] = rowOf(project, u)
		rows[i].Key = fmt.Sprint("usage:", i)
		rows[i].OnTapped = func() {
			p.ws.Uncover(u.File, u.Node)
			p.ws.WantCanvas()
		}
	}
	p.rows.SetRows(rows)
	kit.ShowIf(p.rename, len(usages) > 0)
	p.heading.SetText(headingOf(p.symbol, usages))
	p.content.Refresh()
}

func headingOf(s model.Symbol, usages []model.Usage) string {
	switch {
	case s.Name == "":
		return "Select a node and press " + command.Ctrl(fyne.KeyU).Shift().String() + " to see where its hint, type or key is used."
	case len(usages) == 0:
		return "The " + s.String() + " is used nowhere."
	}
	return prose.Capitalised(s.String()) + ": " + extent(usages)
}
