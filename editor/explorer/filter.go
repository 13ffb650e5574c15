package explorer

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/documents"
	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/palette"
	"hebt/model"
)

// manyTrees is how many it takes for the filter to be worth its room.
const manyTrees = 10

// filter narrows the list. Enter opens the first row, and Esc clears it.
type filter struct {
	widget.Entry
	panel *Panel
	bar   *fyne.Container
}

func newFilter(p *Panel) *filter {
	f := &filter{panel: p}
	f.ExtendBaseWidget(f)
	f.PlaceHolder, f.Wrapping = "Filter", fyne.TextWrap(fyne.TextTruncateClip)
	f.OnChanged = func(string) {
		p.Update()
		p.list.Reveal(0)
	}
	f.bar = kit.Padded(8, 2, f)
	f.bar.Hide()
	return f
}

func (f *filter) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeyEscape:
		f.SetText("")
		f.panel.ws.WantCanvas()
	case fyne.KeyReturn, fyne.KeyEnter:
		if first := f.panel.list.Rows()[0]; f.Text != "" && first.OnTapped != nil {
			first.OnTapped()
		}
	default:
		if !kit.PassFunctionKey(f, event) {
			f.Entry.TypedKey(event)
		}
	}
}

// matching lists the documents that a query fits, best first and trees before the rest.
func (l *lister) matching(project *model.Project, query palette.Query) []kit.Row {
	type match struct {
		row  kit.Row
		rank int
	}
	var matches []match
	for _, d := range project.Documents() {
		if rank, _, ok := query.Fit(palette.NameOf(documents.LooksOf(d).Title)); ok {
			if rank *= 2; project.TreeIn(d.File()) == nil {
				rank++
			}
			matches = append(matches, match{l.document(d, 0), rank})
		}
	}
	if len(matches) == 0 {
		return []kit.Row{{Text: "Nothing matches", Colour: look.ColourMuted}}
	}
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Compare(a.rank, b.rank) })
	rows := make([]kit.Row, len(matches))
	for i, m := range matches {
		rows[i] = m.row
	}
	return rows
}
