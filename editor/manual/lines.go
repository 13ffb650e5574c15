package manual

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"hebt/editor/look"
)

// run is a part of a span that stands on one line.
type run struct {
	span
	x, width float32
}

// ruler measures text. It remembers each word, since a page is set again whenever the window's width changes.
type ruler struct {
	widths   map[measured]float32
	codeFont fyne.Resource
}

func newRuler() ruler {
	return ruler{map[measured]float32{}, codeFont()}
}

func (r ruler) newText(s span, size float32) *canvas.Text {
	text := &canvas.Text{Text: s.text, TextSize: s.points(size), TextStyle: s.style(), Color: look.Colour(look.ColourText)}
	if s.code {
		text.FontSource = r.codeFont
	}
	return text
}

type measured struct {
	text  string
	style fyne.TextStyle
	size  float32
}

func (s span) style() fyne.TextStyle {
	if s.code {
		return fyne.TextStyle{Monospace: true}
	}
	return fyne.TextStyle{Bold: s.bold, Italic: s.italic}
}

// points evens out the fonts: at one size the fixed-width one looks larger.
func (s span) points(size float32) float32 {
	if s.code {
		return size - 1
	}
	return size
}

func (r ruler) width(s span, text string, size float32) float32 {
	key := measured{text, s.style(), s.points(size)}
	width, known := r.widths[key]
	if !known {
		s.text = text
		width = r.newText(s, size).MinSize().Width
		r.widths[key] = width
	}
	return width
}

// word is what a line is not broken within, such as a link and the comma after it. It ends with its space.
type word []span

func wordsOf(spans []span) (words []word) {
	ended := true
	for _, s := range spans {
		for _, part := range strings.SplitAfter(s.text, " ") {
			if part == "" {
				continue
			}
			if ended {
				words = append(words, nil)
			}
			s.text, ended = part, strings.HasSuffix(part, " ")
			words[len(words)-1] = append(words[len(words)-1], s)
		}
	}
	return words
}

// wordWidth is without its space.
func (r ruler) wordWidth(w word, size float32) (width float32) {
	for _, s := range w {
		width += r.width(s, strings.TrimSuffix(s.text, " "), size)
	}
	return width
}

// extent gives the width of the longest word, and that of all on one line.
func (r ruler) extent(spans []span, size float32) (least, most float32) {
	for _, w := range wordsOf(spans) {
		width := r.wordWidth(w, size)
		least, most = max(least, width), most+width+r.width(w[len(w)-1], " ", size)+float32(len(w)-1)
	}
	return least, most
}

// wrap breaks text into lines between words, and within a word only if it is longer than a line.
func (r ruler) wrap(spans []span, size, room float32) [][]run {
	lines, x := [][]run{nil}, float32(0)
	breakFor := func(width float32) {
		if x > 0 && x+width > room {
			lines, x = append(lines, nil), 0
		}
	}
	add := func(s span, text string) {
		line := &lines[len(lines)-1]
		bare, hasSpace := strings.CutSuffix(text, " ")
		width := r.width(s, bare, size)
		if hasSpace {
			width += r.width(s, " ", size)
		}
		if last := len(*line) - 1; last >= 0 && sameLook((*line)[last].span, s) {
			(*line)[last].text += text
			(*line)[last].width += width
		} else {
			if text == " " && x > 0 {
				x++ // Fyne rounds a leading space down.
			}
			s.text = text
			*line = append(*line, run{s, x, width})
		}
		x += width
	}
	for _, w := range wordsOf(spans) {
		width := r.wordWidth(w, size)
		breakFor(width)
		for _, s := range w {
			if width <= room {
				add(s, s.text)
				continue
			}
			for _, letter := range s.text {
				breakFor(r.width(s, string(letter), size))
				add(s, string(letter))
			}
		}
	}
	return lines
}

func sameLook(a, b span) bool {
	a.text = b.text
	return a == b
}
