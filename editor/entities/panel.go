package entities

import (
	"maps"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/documents"
	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/workspace"
	"hebt/model"
)

// mostFixes bounds the buttons, where many components would each do.
const mostFixes = 5

// Panel lists what the chosen entity cannot do, beside the reason and the fixes of one.
type Panel struct {
	widget.BaseWidget
	choice  *Choice
	current place
	shown   *finding

	glyph          *kit.Glyph
	summary        *kit.Text
	toTable        *kit.IconButton
	list           *kit.Rows
	reason, advice *kit.Paragraph
	buttons        []*kit.IconButton
	details        *container.Scroll
	detailsBox     *fyne.Container
}

// NewPanel returns the panel for a choice.
func NewPanel(c *Choice, layer *kit.Layer, showTable func()) *Panel {
	p := &Panel{choice: c, glyph: kit.NewGlyph("", ""), summary: kit.NewText("", kit.Bold()), list: kit.NewRows(layer),
		reason: kit.NewParagraph(""), advice: kit.NewParagraph("", kit.Muted()),
		toTable: kit.NewTextButton(layer, "", "Table", "Every tree against every entity", showTable)}
	p.toTable.Colour = look.ColourAccent
	objects := []fyne.CanvasObject{p.reason, p.advice}
	for i := range mostFixes {
		b := kit.NewTextButton(layer, "fix", "", "", func() { p.apply(p.fixes()[i]) })
		b.Colour = look.ColourAccent
		p.buttons, objects = append(p.buttons, b), append(objects, b)
	}
	var height float32
	p.detailsBox = container.New(kit.Arrangement{Min: func() fyne.Size { return fyne.NewSize(0, height) },
		Place: func(size fyne.Size) { height = p.placeDetails(size.Width) }}, objects...)
	p.details = container.NewVScroll(p.detailsBox)
	p.ExtendBaseWidget(p)
	c.Listen(p.update)
	c.ws.Listen(workspace.SelectionChanged, func(workspace.Event) { p.followSelection() })
	p.update()
	return p
}

// CreateRenderer implements fyne.Widget.
func (p *Panel) CreateRenderer() fyne.WidgetRenderer {
	const bar, icon = 28, 16
	return kit.Renderer(p, container.New(kit.Arrangement{Place: func(size fyne.Size) {
		button, left, rest := p.toTable.MinSize(), float32(int(size.Width*0.4)), max(size.Height-bar, 0)
		kit.Put(p.glyph, kit.Margin, (bar-icon)/2, icon, icon)
		kit.Put(p.summary, kit.Margin+icon+6, 0, size.Width-button.Width-3*kit.Margin-icon, bar)
		kit.Put(p.toTable, size.Width-button.Width-kit.Margin/2, 1, button.Width, button.Height)
		kit.Put(p.list, 0, bar, left, rest)
		kit.Put(p.details, left+kit.Margin, bar, size.Width-left-kit.Margin, rest)
		p.details.Refresh()
	}}, p.glyph, p.summary, p.toTable, p.list, p.details))
}

// placeDetails sets the buttons in lines over the words, which may be too long for the panel, and returns the height of it all.
func (p *Panel) placeDetails(width float32) float32 {
	const gap, line, outdent = 4, 26, -6
	width -= kit.Margin
	x, y := float32(outdent), float32(0)
	for i, b := range p.buttons[:len(p.fixes())] {
		if i == 0 || x+b.MinSize().Width > width {
			x, y = outdent, y+line
		}
		kit.Put(b, x, y-line, b.MinSize().Width, line)
		x += b.MinSize().Width
	}
	y += gap + kit.PutParagraph(p.reason, 0, y+gap, width)
	if p.advice.Text != "" {
		y += gap + kit.PutParagraph(p.advice, 0, y+gap, width)
	}
	return y + gap
}

// Targets gives the centre of each line in view, as "finding:1" and so on, of each "entity-fix:LABEL", and of "entity:table".
func (p *Panel) Targets() map[string]fyne.Position {
	targets := map[string]fyne.Position{}
	maps.Copy(targets, p.list.Targets())
	for _, b := range p.buttons {
		if at, ok := kit.CentreWithin(b, p.details); ok {
			targets["entity-fix:"+b.Text] = at
		}
	}
	if at, ok := kit.CentreWithin(p.toTable, p); ok {
		targets["entity:table"] = at
	}
	return targets
}

// fixes always keeps the last, which disables the branch if that is offered.
func (p *Panel) fixes() []model.Fix {
	if p.shown == nil {
		return nil
	}
	if all := p.shown.fixes; len(all) > mostFixes {
		return slices.Concat(all[:mostFixes-1], all[len(all)-1:])
	}
	return p.shown.fixes
}

func (p *Panel) apply(fix model.Fix) {
	p.choice.ws.Edit(fix.Label, fix.Apply)
	p.choice.ws.WantCanvas()
}

func (p *Panel) followSelection() {
	if within := p.choice.selected(); len(within) > 0 && !slices.Contains(within, p.shown) {
		p.current = within[0].place
		p.update()
		p.list.Reveal(slices.Index(p.choice.report.findings, p.shown))
	}
}

func (p *Panel) update() {
	c, r := p.choice, p.choice.report
	var rows []kit.Row
	p.shown = nil
	p.glyph.Set("agent", look.ColourMuted)
	switch {
	case len(c.Names()) == 0:
		p.summary.SetText("This project has no entities. File › New entities… makes a file for them.")
	case c.Name() == "":
		p.summary.SetText("Pick an entity above the palette, to see what it cannot do.")
	case c.asked.root == "":
		p.summary.SetText("Open a tree to see whether " + c.Name() + " can run it.")
	case r == nil:
		p.summary.SetText("Testing the tree for " + c.Name() + "…")
	default:
		p.summary.SetText(r.sentence(r.entity, r.tree.Name))
		p.glyph.Set(r.looks())
		if p.shown = r.at[p.current]; p.shown == nil && len(r.findings) > 0 {
			p.shown = r.findings[0]
		}
		for i, f := range r.findings {
			rows = append(rows, p.row(f, i+1))
		}
	}
	p.list.SetRows(rows)
	p.showDetails()
}

func (p *Panel) row(f *finding, number int) kit.Row {
	row := kit.Row{Key: "finding:" + strconv.Itoa(number), Text: f.title, Detail: f.where, DetailYields: true, Selected: f == p.shown,
		OnTapped: func() {
			p.current = f.place
			p.update()
			p.choice.ws.Reveal(f.file, f.node)
			p.choice.ws.WantCanvas()
		}}
	row.Icon, row.IconColour = documents.SeverityLooks(f.severity)
	return row
}

func (p *Panel) showDetails() {
	var f finding
	if p.shown != nil {
		f = *p.shown
	}
	p.reason.SetText(f.reason)
	p.advice.SetText(f.advice)
	fixes := p.fixes()
	for i, b := range p.buttons {
		if kit.ShowIf(b, i < len(fixes)); i < len(fixes) {
			b.SetText(fixes[i].Label)
		}
	}
	p.detailsBox.Refresh()
	p.details.Refresh()
}
