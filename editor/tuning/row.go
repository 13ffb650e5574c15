package tuning

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/model"
)

const (
	rateWidth   = 62
	triesWidth  = 84
	changeWidth = 92
	gap         = 8
	oldAlpha    = 130
)

// columns are where the parts of a branch's row start, and where its bars end.
type columns struct{ rate, tries, bars, barsEnd float32 }

func columnsFor(width float32, measured bool) (c columns) {
	c.rate = min(max(width*0.28, 90), 230)
	c.tries = c.rate + rateWidth + gap
	if c.bars = c.tries + gap; measured {
		c.bars += triesWidth
	}
	c.barsEnd = max(width-kit.Margin-changeWidth-gap, c.bars)
	return c
}

// row shows a line.
type row struct {
	widget.BaseWidget
	panel *Panel
	line  line

	title, variety, challenge *kit.Text
	name, tries, odds, lack   *kit.Text
	rate                      *kit.FormField
	track, before, after      *kit.Ground
	notes                     []*kit.Paragraph
	heading, branch, content  *fyne.Container
}

func newRow(p *Panel) *row {
	small := func() *kit.Text { return kit.NewText("", kit.Small(), kit.Muted()) }
	r := &row{panel: p, title: kit.NewText("", kit.Bold()), variety: small(), challenge: small(),
		name: kit.NewText(""), tries: small(), lack: small(), odds: kit.NewText("", kit.Aligned(fyne.TextAlignTrailing)),
		track: kit.NewGround(), before: kit.NewGround(), after: kit.NewGround()}
	r.ExtendBaseWidget(r)
	r.rate = kit.NewFormField(p.layer, kit.ValueField)
	r.rate.PlaceHolder = "0 to 1"
	r.rate.OnCommit = func(typed string) { p.setRate(r.line, typed) }
	r.rate.OnCancel = func() { p.discardDraft(r.line) }
	r.rate.OnDone = func() { p.list.Reveal(p.indexOf(r.line.place)) } // with what is wrong, if anything
	r.rate.OnTab = func(commit func(), back bool) {
		from := r.line.place
		commit()
		p.tabFrom(from, back)
	}
	r.track.Set(look.ColourBorder, 110)
	r.before.Set(look.ColourMuted, oldAlpha)
	r.after.Set(look.ColourAccent, 255)
	r.heading = container.NewWithoutLayout(r.title, r.variety, r.challenge)
	r.branch = container.NewWithoutLayout(r.name, r.rate, r.tries, r.track, r.before, r.after, r.lack, r.odds)
	r.content = container.New(kit.Arrangement{Place: r.place}, r.heading, r.branch)
	return r
}

func (r *row) CreateRenderer() fyne.WidgetRenderer { return kit.Renderer(r, r.content) }

func (r *row) show(l line) {
	if l.place != r.line.place || l.branch == nil {
		r.letGo()
	}
	r.line = l
	kit.ShowIf(r.heading, l.selector != nil && l.branch == nil)
	kit.ShowIf(r.branch, l.branch != nil)
	r.showNotes()
	switch {
	case l.branch != nil:
		r.showBranch()
	case l.selector != nil:
		variety, challenge := "Cannot be tuned until every rate here and beneath is in order.", ""
		if l.selector.Tuned {
			variety, challenge = varietyWords(*l.selector), challengeWords(*l.selector)
		}
		r.title.SetText(l.text)
		r.variety.SetText(variety)
		r.challenge.SetText(challenge)
	}
	r.place(r.Size())
}

func (r *row) showNotes() {
	for len(r.notes) < len(r.line.notes) {
		words := kit.NewParagraph("", kit.Small())
		words.MostLines = 2
		r.notes, r.content.Objects = append(r.notes, words), append(r.content.Objects, words)
	}
	for i, words := range r.notes {
		if kit.ShowIf(words, i < len(r.line.notes)); i >= len(r.line.notes) {
			continue
		}
		if words.Colour = look.ColourWarning; r.line.notes[i].severity == model.Error {
			words.Colour = look.ColourError
		}
		words.Text = r.line.notes[i].text
		words.Refresh()
	}
}

// letGo readies the row for another line. What was being typed goes to the branch that it was typed for.
func (r *row) letGo() {
	if l, typed := r.line, r.rate.Text; r.rate.Dirty() {
		r.rate.SetValue("")
		r.panel.tasks.Post(func() { r.panel.setRate(l, typed) }) // An edit now would refill the list while it is being filled.
	}
	if c := r.panel.window.Canvas(); c.Focused() == fyne.Focusable(r.rate) {
		c.Unfocus()
	}
}

func (r *row) showBranch() {
	b, tuned := r.line.branch, r.line.selector.Tuned
	nameColour, triesColour := look.ColourText, look.ColourMuted
	if b.Node.Branch != "" {
		nameColour = look.ColourHint
	}
	rate, tries, lack, odds := b.Node.Success.Typed(), "", "", kit.Percent(b.Old)
	if b.Measured {
		rate, tries = fmt.Sprintf("%.3g", b.Rate), fmt.Sprintf("%d of %d", b.Tries.Successes, b.Tries.Ended)
		if b.Tries.Ended == 0 {
			tries, triesColour = "never tried", look.ColourWarning
		}
	} else if !b.Node.Success.Given() {
		lack = "Type or measure a rate"
	}
	if tuned {
		odds = change(odds, kit.Percent(b.New))
	}
	r.name.SetText(r.line.text)
	r.name.SetColour(nameColour)
	r.tries.SetText(tries)
	r.tries.SetColour(triesColour)
	r.lack.SetText(lack)
	r.lack.SetColour(look.ColourWarning)
	r.odds.SetText(odds)
	if rate = cmp.Or(r.line.draft, rate); !r.rate.Dirty() && r.rate.Text != rate {
		r.rate.SetValue(rate)
	}
	enable(r.rate, !r.panel.ws.IsReadOnly())
	kit.ShowIf(r.track, lack == "")
	kit.ShowIf(r.before, lack == "" && b.Old > 0)
	kit.ShowIf(r.after, tuned)
}

func (r *row) place(size fyne.Size) {
	inner := size.Width - 2*kit.Margin
	r.heading.Resize(size)
	r.branch.Resize(size)
	switch b := r.line.branch; {
	case b != nil:
		c := columnsFor(size.Width, r.panel.isMeasured())
		length := func(share float64) float32 { return float32(math.Max(2, share*float64(c.barsEnd-c.bars))) }
		kit.Put(r.name, 2*kit.Margin, 0, c.rate-2*kit.Margin-gap, branchHeight)
		field := r.rate.MinSize().Height
		kit.Put(r.rate, c.rate, (branchHeight-field)/2, rateWidth, field)
		kit.Put(r.tries, c.tries, 0, triesWidth, branchHeight)
		kit.Put(r.before, c.bars, 8, length(b.Old), 6)
		kit.Put(r.track, c.bars, 16, length(1), 10)
		kit.Put(r.after, c.bars, 16, length(b.New), 10)
		kit.Put(r.lack, c.tries, 0, c.barsEnd-c.tries+changeWidth/2, branchHeight)
		kit.Put(r.odds, c.barsEnd+gap, 0, changeWidth, branchHeight)
	case r.line.selector != nil:
		first := inner
		if r.line.selector.Tuned {
			first = min(inner*0.44, 280)
		}
		kit.Put(r.title, kit.Margin, 7, inner, 20)
		kit.Put(r.variety, kit.Margin, 27, first, 16)
		kit.Put(r.challenge, kit.Margin+first, 27, inner-first, 16)
	}
	for i, words := range r.notes {
		kit.PutParagraph(words, 2*kit.Margin, r.line.notesTop()+float32(i*noteHeight)+3, inner-kit.Margin)
	}
}

// Tapped shows the row's node on the canvas.
func (r *row) Tapped(*fyne.PointEvent) { r.panel.reveal(r.line) }

// MouseIn explains a heading's measures, or gives all of a problem.
func (r *row) MouseIn(*desktop.MouseEvent) {
	if l := r.line; len(l.notes) > 0 {
		var all []string
		for _, n := range l.notes {
			all = append(all, n.text)
		}
		r.panel.layer.ShowTooltip(strings.Join(all, "\n"), r)
	} else if l.branch == nil && l.selector.Tuned {
		r.panel.layer.ShowTooltip(measuresTooltip(*l.selector), r)
	}
}

func (r *row) MouseMoved(*desktop.MouseEvent) {}
func (r *row) MouseOut()                      { r.panel.layer.HideTooltip() }

func enable(control fyne.Disableable, enabled bool) {
	if enabled && control.Disabled() {
		control.Enable()
	} else if !enabled && !control.Disabled() {
		control.Disable()
	}
}
