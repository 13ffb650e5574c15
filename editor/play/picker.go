package play

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
	"hebt/editor/look"
)

// ground is a rounded box whose colours follow the theme.
type ground struct {
	widget.BaseWidget
	box     canvas.Rectangle
	colours func() (fill, stroke color.Color)
}

func newGround() *ground {
	g := &ground{box: canvas.Rectangle{CornerRadius: 7, StrokeWidth: 1}}
	g.colours = func() (color.Color, color.Color) { return look.Current().Raised, look.Current().Border }
	g.ExtendBaseWidget(g)
	return g
}

func (g *ground) CreateRenderer() fyne.WidgetRenderer {
	r := groundRenderer{kit.Renderer(g, &g.box), g}
	r.Refresh()
	return r
}

type groundRenderer struct {
	fyne.WidgetRenderer
	*ground
}

func (r groundRenderer) MinSize() fyne.Size { return fyne.Size{} }

func (r groundRenderer) Refresh() {
	r.box.FillColor, r.box.StrokeColor = r.colours()
	r.box.Refresh()
}

// flat is a row that lights under the pointer, with a tooltip, and can be clicked.
type flat struct {
	widget.BaseWidget
	layer   *kit.Layer
	ground  *ground
	content fyne.CanvasObject
	tooltip string
	onTap   func()
	hovered bool
}

func (f *flat) fill(layer *kit.Layer, content fyne.CanvasObject, onTap func()) {
	f.layer, f.onTap, f.ground = layer, onTap, newGround()
	f.ground.colours = func() (color.Color, color.Color) {
		if f.hovered {
			return theme.Color(theme.ColorNameHover), color.Transparent
		}
		return color.Transparent, color.Transparent
	}
	f.content = container.NewStack(f.ground, container.New(layout.NewCustomPaddedLayout(3, 3, 8, 6), content))
}

func (f *flat) CreateRenderer() fyne.WidgetRenderer { return kit.Renderer(f, f.content) }

func (f *flat) Tapped(*fyne.PointEvent) {
	f.layer.HideTooltip()
	f.onTap()
}

func (f *flat) MouseIn(*desktop.MouseEvent) {
	f.hovered = true
	f.ground.Refresh()
	f.layer.ShowTooltipAt(f.tooltip, kit.Corner(f.content), f.Size())
}

func (f *flat) MouseMoved(*desktop.MouseEvent) {}

func (f *flat) MouseOut() {
	f.hovered = false
	f.ground.Refresh()
	f.layer.HideTooltip()
}

// picker shows a choice in a fixed width, and drops a menu of the others.
type picker struct {
	flat
	row   *fyne.Container
	label *kit.Text
	width float32
}

func newPicker(layer *kit.Layer, width float32, items func() []*fyne.MenuItem) *picker {
	p := &picker{label: kit.NewText("", kit.Whole()), width: width}
	p.row = container.New(captionLayout{}, p.label, kit.NewText("▾", kit.Muted(), kit.Whole()))
	p.fill(layer, p.row, func() {
		if choices := items(); len(choices) > 0 {
			p.MouseOut() // The menu hides the pointer's leaving.
			widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", choices...), kit.CanvasOf(p), kit.Corner(p).AddXY(0, p.Size().Height+4))
		}
	})
	p.ExtendBaseWidget(p)
	return p
}

func (p *picker) set(label, tooltip string) {
	if p.tooltip = tooltip; label != p.label.Text {
		p.label.SetText(label)
		p.row.Refresh()
	}
}

// keepingEnd shortens "agent: base + middle + top" until it fits. The top tree, which has the last word, goes last.
func (p *picker) keepingEnd(words string) string {
	const padding = 18
	room := p.width - padding - p.row.MinSize().Width
	fits := func(text string) bool { return kit.NewText(text, kit.Whole()).MinSize().Width <= room }
	trees := strings.Split(words, " + ")
	if len(trees) == 1 || fits(words) {
		return words
	}
	agent := ""
	if name, _, named := strings.Cut(trees[0], ": "); named {
		agent = name + ": "
	}
	for i := 1; i < len(trees); i++ {
		if short := agent + "… + " + strings.Join(trees[i:], " + "); fits(short) {
			return short
		}
	}
	top := trees[len(trees)-1]
	if short := agent + "…" + top; fits(short) {
		return short
	}
	return "… + " + top
}

func (p *picker) MinSize() fyne.Size { return fyne.NewSize(p.width, p.flat.MinSize().Height) }

// captionLayout centres a label and its arrow together, and shortens the label if they do not fit.
type captionLayout struct{}

func (captionLayout) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[1].MinSize() }

func (captionLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const gap = 4
	label, arrow := objects[0], objects[1]
	room := size.Width - gap - arrow.MinSize().Width
	width := min(label.MinSize().Width, room)
	label.Move(fyne.NewPos((room-width)/2, 0))
	label.Resize(fyne.NewSize(width, size.Height))
	arrow.Move(label.Position().AddXY(width+gap, 0))
	arrow.Resize(fyne.NewSize(arrow.MinSize().Width, size.Height))
}
