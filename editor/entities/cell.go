package entities

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
)

// cellLooks is what a cell of the table shows, and what a click on it does.
type cellLooks struct {
	key, icon, text, aside, tooltip string
	colour                          fyne.ThemeColorName
	chosen                          bool
	onTap                           func()
}

// cell takes its own clicks, so that the table neither selects nor takes the keyboard from the canvas.
type cell struct {
	widget.BaseWidget
	cellLooks
	layer       *kit.Layer
	ground      *kit.Ground
	glyph       *kit.Glyph
	words, note *kit.Text
}

func newCell(layer *kit.Layer) *cell {
	c := &cell{layer: layer, ground: kit.NewGround(), glyph: kit.NewGlyph("", ""), words: kit.NewText(""),
		note: kit.NewText("", kit.Muted(), kit.Small(), kit.Aligned(fyne.TextAlignTrailing))}
	c.ExtendBaseWidget(c)
	return c
}

func (c *cell) show(looks cellLooks) {
	c.cellLooks = looks
	c.ground.SetRow(looks.chosen, false)
	c.glyph.Set(looks.icon, looks.colour)
	c.words.SetText(looks.text)
	c.note.SetText(looks.aside)
	c.place(c.Size())
}

func (c *cell) CreateRenderer() fyne.WidgetRenderer {
	least := func() fyne.Size { return fyne.NewSize(cellWidth, cellHeight) }
	return kit.Renderer(c, container.New(kit.Arrangement{Min: least, Place: c.place}, c.ground, c.glyph, c.words, c.note))
}

func (c *cell) place(size fyne.Size) {
	const gap, icon = 4, 16
	var note float32
	if c.aside != "" {
		note = 18
	}
	c.ground.Resize(size)
	kit.Put(c.glyph, gap, (size.Height-icon)/2, icon, icon)
	kit.Put(c.words, icon+2*gap, 0, size.Width-icon-3*gap-note, size.Height)
	kit.Put(c.note, size.Width-gap-note, 0, note, size.Height)
}

func (c *cell) Tapped(*fyne.PointEvent) {
	c.layer.HideTooltip()
	if c.onTap != nil {
		c.onTap()
	}
}

func (c *cell) MouseIn(*desktop.MouseEvent) {
	if c.onTap != nil {
		c.ground.SetRow(c.chosen, true)
		c.layer.ShowTooltip(c.tooltip, c)
	}
}

func (c *cell) MouseMoved(*desktop.MouseEvent) {}

func (c *cell) MouseOut() {
	c.ground.SetRow(c.chosen, false)
	c.layer.HideTooltip()
}
