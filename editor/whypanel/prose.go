package whypanel

import (
	"math"
	"strings"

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

// flow breaks the sentences into lines.
func (p *prose) flow(width float32) {
	line, right := measure("M").Height, width-kit.Margin
	p.runs, p.height = nil, 0
	for _, sentence := range p.sentences {
		x := float32(kit.Margin)
		for _, phrase := range sentence {
			fresh := true
			for word := range strings.SplitAfterSeq(strings.ReplaceAll(phrase.Text, "\n", " "), " ") {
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
