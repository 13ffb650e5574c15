package tuning

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"hebt/analysis/tuning"
	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/prose"
)

const controlsWidth = 244

// dial is the slider from variety to challenge, in percent.
type dial struct{ widget.Slider }

// TypedKey leaves the function keys to their commands.
func (d *dial) TypedKey(e *fyne.KeyEvent) {
	if !kit.PassFunctionKey(d, e) {
		d.Slider.TypedKey(e)
	}
}

// controls are the left side of the panel.
type controls struct {
	dial          *dial
	reading       *kit.Text
	method        *kit.Segmented
	about, source *kit.Paragraph
	measure       *widget.Button
	apply         *widget.Button
	view          fyne.CanvasObject
}

func newControls(p *Panel) *controls {
	c := &controls{dial: &dial{}, reading: kit.NewText("", kit.Bold(), kit.Coloured(look.ColourAccent), kit.Aligned(fyne.TextAlignCenter)),
		about: kit.NewParagraph("", kit.Small(), kit.Muted()), source: kit.NewParagraph("", kit.Small(), kit.Muted()),
		measure: widget.NewButton("Measure from…", p.offerSources), apply: widget.NewButton("Apply", p.apply)}
	c.dial.Max, c.dial.Step, c.dial.Value = 100, 1, 50
	c.dial.ExtendBaseWidget(c.dial)
	c.dial.OnChanged = func(float64) { p.update() }
	var methods []string
	for _, m := range tuning.Methods() {
		methods = append(methods, prose.Capitalised(string(m)))
	}
	c.method = kit.NewSegmented(methods, func(int) { p.update() })
	c.apply.Importance = widget.HighImportance
	c.about.MostLines, c.source.MostLines = 2, 2
	ends := container.NewGridWithColumns(3, kit.NewText("Variety"), c.reading, kit.NewText("Challenge", kit.Aligned(fyne.TextAlignTrailing)))
	const inner, buttons = controlsWidth - 2*kit.Margin, 140
	c.view = container.NewVScroll(container.New(kit.Arrangement{
		Min: func() fyne.Size { return fyne.NewSize(controlsWidth, 212) },
		Place: func(fyne.Size) {
			kit.Put(ends, kit.Margin, 8, inner, 20)
			kit.Put(c.dial, kit.Margin-gap, 28, inner+2*gap, 28)
			kit.Put(c.method, kit.Margin, 62, inner, 28)
			kit.Put(c.about, kit.Margin, 95, inner, 34)
			kit.Put(c.measure, kit.Margin, 138, buttons-gap, 30)
			kit.Put(c.apply, kit.Margin+buttons, 138, inner-buttons, 30)
			kit.Put(c.source, kit.Margin, 174, inner, 34)
		}}, ends, c.dial, c.method, c.about, c.measure, c.apply, c.source))
	return c
}

// newLegend names the columns of the list.
func newLegend(measured func() bool) *fyne.Container {
	word := func(text string) *kit.Text { return kit.NewText(text, kit.Small(), kit.Muted()) }
	branch, rate, tries, now, tuned := word("Branch"), word("Succeeds"), word("Tries won"), word("Odds now"), word("Tuned")
	before, after := kit.NewGround(), kit.NewGround()
	before.Set(look.ColourMuted, oldAlpha)
	after.Set(look.ColourAccent, 255)
	const height = 24
	return container.New(kit.Arrangement{
		Min: func() fyne.Size { return fyne.NewSize(0, height) },
		Place: func(size fyne.Size) {
			c := columnsFor(size.Width, measured())
			kit.ShowIf(tries, measured())
			kit.Put(branch, kit.Margin, 0, c.rate-kit.Margin, height)
			kit.Put(rate, c.rate, 0, rateWidth+gap, height)
			kit.Put(tries, c.tries, 0, triesWidth, height)
			kit.Put(before, c.bars, 9, 14, 6)
			kit.Put(now, c.bars+19, 0, 64, height)
			kit.Put(after, c.bars+88, 7, 14, 10)
			kit.Put(tuned, c.bars+107, 0, 50, height)
		}}, branch, rate, tries, before, now, after, tuned)
}
