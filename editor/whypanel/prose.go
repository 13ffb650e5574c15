package whypanel

import (
	"math"
	"sort"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/preview/why"
)

const (
	textSize    = 12
	sentenceGap = 3
)

// run is words of one phrase that stand on one line.
type run struct {
	why.Phrase
	at   fyne.Position
	size fyne.Size
}

// prose shows sentences with links in them. Fyne's rich text cannot wrap a line within or just before a link.
type prose struct {
	widget.BaseWidget
	sentences []why.Sentence
	runs      []run
	height    float32
	overLink  bool
	onLink    func(why.Link)
}

// measure gives whole points, since text that starts between two pixels is blurred.
func measure(text string) fyne.Size {
	size := fyne.MeasureText(text, textSize, fyne.TextStyle{})
	return fyne.NewSize(float32(math.Ceil(float64(size.Width))), float32(math.Round(float64(size.Height))))
}

// pieces returns the words of a text. One that is wider than a line is cut, if possible where a part of a name begins.
func pieces(text string, width float32) (all []string) {
	for word := range strings.SplitAfterSeq(strings.ReplaceAll(text, "\n", " "), " ") {
		for rest := []rune(word); len(rest) > 0; {
			fit := fitting(rest, width)
			all, rest = append(all, string(rest[:fit])), rest[fit:]
		}
	}
	return all
}

// fitting returns how many letters of a word go on a line.
func fitting(word []rune, width float32) int {
	const mostOnALine = 1000
	word = word[:min(len(word), mostOnALine)]
	tooWide := func(n int) bool { return measure(strings.TrimSpace(string(word[:n]))).Width > width }
	if width <= 0 || !tooWide(len(word)) {
		return len(word)
	}
	fit := max(sort.Search(len(word), tooWide)-1, 1)
	for cut := min(fit, len(word)-1); cut > fit/2; cut-- {
		if unicode.IsUpper(word[cut]) && unicode.IsLower(word[cut-1]) || strings.ContainsRune("_-/(,", word[cut-1]) {
			return cut
		}
	}
	return fit
}

// flow breaks the sentences into lines.
func (p *prose) flow(width float32) {
	line, right := measure("M").Height, width-kit.Margin
	p.runs, p.height = nil, 0
	for _, sentence := range p.sentences {
		x := float32(kit.Margin)
		for _, phrase := range sentence {
			fresh := true
			for _, word := range pieces(phrase.Text, right-kit.Margin) {
				bare := strings.TrimSpace(word)
				// Punctuation stays with the word before it, in the margin if need be.
				if x > kit.Margin && strings.Trim(bare, ".,:;)") != "" && x+measure(bare).Width > right {
					x, p.height, fresh = kit.Margin, p.height+line, true
				}
				if fresh {
					p.runs, fresh = append(p.runs, run{Phrase: why.Phrase{Link: phrase.Link}, at: fyne.NewPos(x, p.height)}), false
				}
				last := &p.runs[len(p.runs)-1]
				last.Text += word
				last.size = fyne.NewSize(measure(last.Text).Width, line)
				x = last.at.X + last.size.Width
			}
		}
		p.height += line + sentenceGap
	}
}

func (p *prose) linkAt(at fyne.Position) *why.Link {
	for _, r := range p.runs {
		if in := at.Subtract(r.at); in.X >= 0 && in.Y >= 0 && in.X < r.size.Width && in.Y < r.size.Height {
			return r.Link
		}
	}
	return nil
}

func (p *prose) Tapped(e *fyne.PointEvent) {
	if link := p.linkAt(e.Position); link != nil {
		p.onLink(*link)
	}
}

func (p *prose) MouseIn(e *desktop.MouseEvent)    { p.MouseMoved(e) }
func (p *prose) MouseMoved(e *desktop.MouseEvent) { p.overLink = p.linkAt(e.Position) != nil }
func (p *prose) MouseOut()                        { p.overLink = false }

func (p *prose) Cursor() desktop.Cursor {
	if p.overLink {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}

func (p *prose) CreateRenderer() fyne.WidgetRenderer {
	r := &proseRenderer{prose: p}
	r.draw()
	return r
}

type proseRenderer struct {
	prose   *prose
	objects []fyne.CanvasObject
}

func (r *proseRenderer) draw() {
	r.objects = nil
	for _, run := range r.prose.runs {
		text := &canvas.Text{Text: run.Text, TextSize: textSize, Color: look.Colour(look.ColourText)}
		kit.Put(text, run.at.X, run.at.Y, run.size.Width, run.size.Height)
		r.objects = append(r.objects, text)
		if run.Link != nil {
			text.Color = look.Colour(look.ColourAccent)
			underline := canvas.NewRectangle(text.Color)
			kit.Put(underline, run.at.X, run.at.Y+run.size.Height-2, measure(strings.TrimSpace(run.Text)).Width, 1)
			r.objects = append(r.objects, underline)
		}
	}
}

func (r *proseRenderer) Refresh()                     { r.draw(); canvas.Refresh(r.prose) }
func (r *proseRenderer) Layout(fyne.Size)             {}
func (r *proseRenderer) MinSize() fyne.Size           { return fyne.NewSize(0, r.prose.height) }
func (r *proseRenderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *proseRenderer) Destroy()                     {}
