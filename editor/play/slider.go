package play

import (
	"math"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/engine"
	"hebt/nodelib"
	"hebt/preview"
)

// slider sets a number that the trees compare.
type slider struct {
	widget.Slider
	gauge   preview.Gauge
	reading *kit.Text
	row     fyne.CanvasObject
}

func newSlider(p *Player, g preview.Gauge) *slider {
	s := &slider{gauge: g, reading: kit.NewText("", kit.Coloured(look.ColourData), kit.Aligned(fyne.TextAlignTrailing))}
	s.Min, s.Max, s.Step = g.Min, g.Max, g.Step
	s.ExtendBaseWidget(s)
	s.OnChanged = func(value float64) {
		// Steps of a tenth do not add up exactly.
		decimals := max(0, -int(math.Floor(math.Log10(g.Step))))
		rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'f', decimals, 64), 64)
		p.setKey(g.Key, nodelib.Number(rounded))
	}
	s.row = kit.Column(0, container.NewGridWithColumns(2, kit.NewText(g.Key), s.reading), s)
	return s
}

func (s *slider) show(v engine.Value) {
	words, value := "not set", s.Min
	if !v.IsZero() {
		words = preview.Spell(v)
	}
	if v.Kind() == engine.KindNumber && !math.IsNaN(v.Number()) {
		value = min(max(v.Number(), s.Min), s.Max)
	}
	if s.reading.SetText(words); value != s.Value {
		s.Value = value
		s.Refresh()
	}
}

func (s *slider) TypedKey(e *fyne.KeyEvent) {
	if !kit.PassFunctionKey(s, e) {
		s.Slider.TypedKey(e)
	}
}
