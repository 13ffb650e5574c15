package kit

import (
	"sort"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/look"
)

const ellipsis = "…"

// Style is how a Text or a Paragraph is written. Refresh the widget after changing it.
type Style struct {
	Colour   fyne.ThemeColorName // Empty is the ordinary colour of text.
	Bold     bool
	TextSize float32 // Zero is the theme's size.
	Align    fyne.TextAlign
	Whole    bool // A Text asks for the width of all its words.
}

// Option changes a Style.
type Option func(*Style)

// Coloured writes in a colour of the theme.
func Coloured(colour fyne.ThemeColorName) Option { return func(s *Style) { s.Colour = colour } }

// Muted writes in the colour of secondary text.
func Muted() Option { return Coloured(look.ColourMuted) }

// Bold writes in bold.
func Bold() Option { return func(s *Style) { s.Bold = true } }

// Sized writes at a size in points.
func Sized(points float32) Option { return func(s *Style) { s.TextSize = points } }

// Small writes at the size of a caption.
func Small() Option { return Sized(11) }

// Aligned places the words within the widget's width.
func Aligned(align fyne.TextAlign) Option { return func(s *Style) { s.Align = align } }

// Whole makes a Text ask for the width of all its words. It needs this wherever a layout gives it
// only its minimum width: in an HBox, at the side of a Border, as the label of a form.
func Whole() Option { return func(s *Style) { s.Whole = true } }

func newStyle(options []Option) Style {
	var style Style
	for _, option := range options {
		option(&style)
	}
	return style
}

func (s Style) points() float32 {
	if s.TextSize == 0 {
		return bodySize()
	}
	return s.TextSize
}

func (s Style) measure(text string) fyne.Size {
	return fyne.MeasureText(text, s.points(), fyne.TextStyle{Bold: s.Bold})
}

func (s Style) apply(line *canvas.Text) {
	colour := s.Colour
	if colour == "" {
		colour = look.ColourText
	}
	line.Color, line.TextSize, line.TextStyle.Bold, line.Alignment = look.Colour(colour), s.points(), s.Bold, s.Align
}

// fitting counts the leading letters that fit in a width, with a suffix after them.
func (s Style) fitting(letters []rune, suffix string, width float32) int {
	most := min(len(letters), max(int(width), 0)) // No letter that matters is under a point wide.
	return sort.Search(most, func(n int) bool {
		return s.measure(string(letters[:n+1])+suffix).Width > width
	})
}

func (s Style) truncate(text string, width float32) string {
	const rounding = 0.5
	text = oneLine(text)
	if s.measure(text).Width <= width+rounding {
		return text
	}
	letters := []rune(text)
	return strings.TrimRight(string(letters[:s.fitting(letters, ellipsis, width)]), " ") + ellipsis
}

func oneLine(text string) string {
	return strings.ReplaceAll(text, "\n", " ")
}

// Text is one line with no padding, centred in its height. It takes whatever width it is given and
// ends in an ellipsis if that is too little; see Whole.
type Text struct {
	widget.BaseWidget
	Style
	Text string
}

// NewText returns a line of text.
func NewText(text string, options ...Option) *Text {
	t := &Text{Text: text, Style: newStyle(options)}
	t.ExtendBaseWidget(t)
	return t
}

// SetText changes the words.
func (t *Text) SetText(text string) {
	if text != t.Text {
		t.Text = text
		t.Refresh()
	}
}

// SetColour changes the colour.
func (t *Text) SetColour(colour fyne.ThemeColorName) {
	if colour != t.Colour {
		t.Colour = colour
		t.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (t *Text) CreateRenderer() fyne.WidgetRenderer {
	line := &canvas.Text{}
	r := &renderer{owner: t, objects: []fyne.CanvasObject{line}}
	r.paint = func() { t.apply(line) }
	r.minSize = func() fyne.Size {
		if t.Whole {
			return t.measure(oneLine(t.Text))
		}
		return t.measure(ellipsis)
	}
	r.place = func(size fyne.Size) {
		if shown := t.truncate(t.Text, size.Width); shown != line.Text {
			line.Text = shown
			line.Refresh()
		}
		line.Resize(size)
	}
	return r.painted()
}
