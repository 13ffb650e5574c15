package canvas

import (
	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"hebt/diagram"
	"hebt/editor/canvas/sheet"
	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/workspace"
	"hebt/model"
)

// breadcrumb says whose condition is open, and leads back to it.
type breadcrumb struct {
	widget.BaseWidget
	ws         *workspace.Workspace
	tree, node *kit.IconButton
	words      *kit.Text
	ground     fynecanvas.Rectangle
	content    *fyne.Container
}

func newBreadcrumb(ws *workspace.Workspace, layer *kit.Layer) *breadcrumb {
	back := func() {
		ws.CloseCondition()
		ws.WantCanvas()
	}
	b := &breadcrumb{
		ws:    ws,
		tree:  kit.NewTextButton(layer, "chevron_left", "", "Back to the tree (Esc)", back),
		node:  kit.NewTextButton(layer, "", "", "Back to this node (Esc)", back),
		words: kit.NewText("", kit.Coloured(look.ColourCondition)),
	}
	step := func(text string) fyne.CanvasObject { return kit.NewText(text, kit.Muted(), kit.Whole()) }
	trail := container.NewHBox(b.tree, step("›"), b.node, step("›  condition: "))
	b.content = container.NewStack(&b.ground,
		container.New(layout.NewCustomPaddedLayout(2, 2, 6, 6), container.NewBorder(nil, nil, trail, nil, b.words)))
	b.ExtendBaseWidget(b)
	b.update()
	return b
}

func (b *breadcrumb) update() {
	t, catalog := b.ws.Tree(), b.ws.Project().Catalog()
	if t == nil || b.ws.View().Owner == "" {
		b.Hide()
		return
	}
	owner := t.Node(b.ws.View().Owner)
	short := func(text string) string { return diagram.Measure(sheet.Measure).Shorten(text, 13, false, 160) }
	b.tree.SetText(short(t.Name))
	b.node.SetText(short(model.CaptionOf(catalog, owner, false).Title))
	words := "none yet"
	if owner.Condition != nil {
		words = model.ConditionWords(catalog, owner.Condition)
	}
	b.words.SetText(words)
	b.Show()
	b.Refresh()
}

// Refresh follows the theme. The strip has a ground of its own, since it may float over the canvas.
func (b *breadcrumb) Refresh() {
	b.ground.FillColor = look.Current().Raised
	b.BaseWidget.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (b *breadcrumb) CreateRenderer() fyne.WidgetRenderer { return kit.Renderer(b, b.content) }
