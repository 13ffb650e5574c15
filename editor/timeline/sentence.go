package timeline

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"hebt/editor/kit"
	"hebt/editor/look"
)

// sentence is a line of text that shows all of itself in a tooltip if it is cut short.
type sentence struct {
	kit.Text
	layer *kit.Layer
}

func newSentence(layer *kit.Layer) *sentence {
	s := &sentence{layer: layer}
	s.Colour, s.TextSize = look.ColourMuted, plotText+1
	s.ExtendBaseWidget(s)
	return s
}

func (s *sentence) MouseIn(*desktop.MouseEvent) {
	if fyne.MeasureText(s.Text.Text, s.TextSize, fyne.TextStyle{}).Width > s.Size().Width {
		s.layer.ShowTooltip(s.Text.Text, s)
	}
}

func (s *sentence) MouseMoved(*desktop.MouseEvent) {}
func (s *sentence) MouseOut()                      { s.layer.HideTooltip() }

// longSentence wraps, but leaves the chart its room. Its tooltip has all of it.
type longSentence struct {
	kit.Paragraph
	layer *kit.Layer
}

func newLongSentence(layer *kit.Layer) *longSentence {
	s := &longSentence{layer: layer}
	s.TextSize, s.MostLines = plotText+1, 3
	s.ExtendBaseWidget(s)
	return s
}

func (s *longSentence) MouseIn(*desktop.MouseEvent) {
	if fyne.MeasureText(s.Text, s.TextSize, fyne.TextStyle{}).Width > s.Size().Width {
		s.layer.ShowTooltip(s.Text, s)
	}
}

func (s *longSentence) MouseMoved(*desktop.MouseEvent) {}
func (s *longSentence) MouseOut()                      { s.layer.HideTooltip() }
