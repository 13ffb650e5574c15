package kit

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// Paragraph is text with no padding that wraps to the width it is given.
type Paragraph struct {
	widget.BaseWidget
	Style
	Text string
	// MostLines, if set, ends a longer text in an ellipsis.
	MostLines int
}

// NewParagraph returns wrapping text.
func NewParagraph(text string, options ...Option) *Paragraph {
	p := &Paragraph{Text: text, Style: newStyle(options)}
	p.ExtendBaseWidget(p)
	return p
}

// SetText changes the words.
func (p *Paragraph) SetText(text string) {
	if text != p.Text {
		p.Text = text
		p.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (p *Paragraph) CreateRenderer() fyne.WidgetRenderer {
	r := &renderer{owner: p}
	r.paint = func() { r.objects = nil }
	r.minSize = func() fyne.Size {
		letter := p.measure("M")
		return fyne.NewSize(letter.Width, letter.Height*float32(len(r.objects)))
	}
	var wrappedAt float32
	r.place = func(size fyne.Size) {
		if r.objects != nil && size.Width == wrappedAt {
			return
		}
		r.objects, wrappedAt = nil, size.Width
		height := p.measure("M").Height
		lines := p.wrap(p.Text, size.Width)
		if last := p.MostLines - 1; last >= 0 && len(lines) > p.MostLines {
			lines = append(lines[:last], p.truncate(strings.Join(lines[last:], " "), size.Width))
		}
		for i, words := range lines {
			line := &canvas.Text{Text: words}
			p.apply(line)
			Put(line, 0, float32(i)*height, size.Width, height)
			r.objects = append(r.objects, line)
		}
		canvas.Refresh(p)
	}
	return r.painted()
}

// wrap breaks text between words, or inside a word that is longer than a line. Before there is a
// width to speak of, it breaks only at newlines.
func (s Style) wrap(text string, width float32) []string {
	if width < 2*s.points() {
		return strings.Split(text, "\n")
	}
	var lines []string
	for rest := range strings.SplitSeq(text, "\n") {
		for {
			letters := []rune(rest)
			fit := max(s.fitting(letters, "", width), 1)
			if fit >= len(letters) {
				break
			}
			end := strings.LastIndexByte(string(letters[:fit+1]), ' ')
			if end <= 0 {
				end = len(string(letters[:fit]))
			}
			rest = string(letters)
			lines = append(lines, rest[:end])
			rest = strings.TrimLeft(rest[end:], " ")
		}
		lines = append(lines, rest)
	}
	return lines
}
