package canvas

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/canvas/board"
	"hebt/editor/canvas/sheet"
	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/workspace"
	"hebt/model"
)

// breadcrumb says through which subtree nodes the tree was reached and whose condition is open, and leads
// back to each.
type breadcrumb struct {
	widget.BaseWidget
	ws      *workspace.Workspace
	layer   *kit.Layer
	board   *board.Board
	crumbs  []crumb
	trail   *fyne.Container
	words   *kit.Text
	ground  fynecanvas.Rectangle
	content *fyne.Container
}

// crumb is a step of the way. One with no file is where the designer is now.
type crumb struct {
	text, file string
	node       model.ID
}

func newBreadcrumb(ws *workspace.Workspace, layer *kit.Layer, of *board.Board) *breadcrumb {
	b := &breadcrumb{ws: ws, layer: layer, board: of, trail: container.NewHBox(), words: kit.NewText("", kit.Coloured(look.ColourCondition))}
	b.content = container.NewStack(&b.ground,
		container.New(layout.NewCustomPaddedLayout(2, 2, 6, 6), container.NewBorder(nil, nil, b.trail, nil, b.words)))
	b.ExtendBaseWidget(b)
	b.update()
	return b
}

func (b *breadcrumb) update() {
	const mostCrumbs = 5
	t, p := b.ws.Tree(), b.ws.Project()
	if t == nil || !b.board.CanGoBack() {
		b.Hide()
		return
	}
	var crumbs []crumb
	for _, step := range b.board.Trail() {
		crumbs = append(crumbs, crumb{p.TreeIn(step.File).Name, step.File, step.Node})
	}
	words := ""
	if owner := t.Node(b.ws.View().Owner); owner == nil {
		crumbs = append(crumbs, crumb{text: t.Name})
	} else {
		crumbs = append(crumbs, crumb{t.Name, t.Path, owner.ID},
			crumb{model.CaptionOf(p.Catalog(), owner, false).Title, t.Path, owner.ID}, crumb{text: "condition:"})
		words = cmp.Or(model.ConditionWords(p.Catalog(), owner.Condition), "none yet")
	}
	b.setCrumbs(crumbs[max(len(crumbs)-mostCrumbs, 0):])
	b.words.SetText(words)
	b.Show()
	b.Refresh()
}

func (b *breadcrumb) setCrumbs(crumbs []crumb) {
	if slices.Equal(crumbs, b.crumbs) {
		return
	}
	b.crumbs, b.trail.Objects = crumbs, nil
	icon := "chevron_left"
	for _, c := range crumbs {
		text := sheet.NewMeasure().Shorten(c.text, 13, false, 120)
		if c.file == "" {
			b.trail.Add(kit.Padded(4, 0, kit.NewText(text, kit.Muted(), kit.Whole())))
			break
		}
		b.trail.Add(kit.NewTextButton(b.layer, icon, text, "Back to here (Esc goes back one step)", func() {
			b.ws.Reveal(c.file, c.node)
			b.ws.WantCanvas()
		}))
		b.trail.Add(kit.NewText("›", kit.Muted(), kit.Whole()))
		icon = ""
	}
}

// Refresh follows the theme. The strip has a ground of its own, since it may float over the canvas.
func (b *breadcrumb) Refresh() {
	b.ground.FillColor = look.Current().Raised
	b.BaseWidget.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (b *breadcrumb) CreateRenderer() fyne.WidgetRenderer { return kit.Renderer(b, b.content) }
