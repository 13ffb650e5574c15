package sheet

import (
	"unicode"

	"fyne.io/fyne/v2"

	"hebt/diagram"
)

// NewMeasure returns the diagram.Measure of Fyne's text. Shaping every label would cost more than reading
// the file, so where letters keep their shapes it adds up their widths. That overlooks kerning, which
// leaves a label a little room.
func NewMeasure() diagram.Measure {
	type letter struct {
		r    rune
		size float32
		bold bool
	}
	widths := map[letter]float32{}
	return func(text string, size float32, bold bool) (total float32) {
		style := fyne.TextStyle{Bold: bold}
		for _, r := range text {
			width, known := widths[letter{r, size, bold}]
			if !known {
				if !keepsItsShape(r) {
					return fyne.MeasureText(text, size, style).Width
				}
				width = fyne.MeasureText(string(r), size, style).Width
				widths[letter{r, size, bold}] = width
			}
			total += width
		}
		return total
	}
}

func keepsItsShape(r rune) bool {
	return r >= ' ' && r < unicode.MaxASCII ||
		unicode.IsLetter(r) && unicode.In(r, unicode.Latin, unicode.Cyrillic, unicode.Greek, unicode.Han, unicode.Hiragana, unicode.Katakana)
}
