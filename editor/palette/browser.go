package palette

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
)

// browser is what the palette and the quick search share: a search field, the list and a description.
type browser struct {
	onAdd    func(line)
	onEscape func()

	stock           stock
	lack            Lack
	folded          map[string]bool
	lines           []line
	chosen, hovered line
	searching       bool
	groupsScroll    float32 // where the groups were scrolled to when the search began

	field       *searchField
	list        *kit.RowList[anyRow]
	description *description
}

func newBrowser(layer *kit.Layer, newRow func() anyRow, idle string) *browser {
	// These two are long, and would push a game's own actions out of sight.
	b := &browser{folded: map[string]bool{"Decorators": true, "Blackboard": true}, description: newDescription(idle)}
	b.field = newSearchField(layer, b.steer, b.searchChanged)
	b.list = kit.NewRowList(newRow, func(i int, r anyRow) {
		l := b.lines[i]
		r.plain().show(l, l.is(b.chosen), l.is(b.hovered))
	})
	return b
}

func (b *browser) content(top float32) fyne.CanvasObject {
	field := container.New(layout.NewCustomPaddedLayout(top, 2, rowInset+2, rowInset+2), b.field)
	return container.NewBorder(field, container.NewBorder(widget.NewSeparator(), nil, nil, nil, b.description.view), nil, nil, b.list.View)
}

func (b *browser) setStock(s stock) {
	b.stock = s
	b.relist()
}

func (b *browser) relist() {
	b.lines = b.stock.lines(b.field.Text, b.folded)
	b.chosen, b.hovered = b.present(b.chosen), b.present(b.hovered)
	if b.searching && b.chosen.kind == noLine && b.lines[0].isOffer() {
		b.chosen = b.lines[0]
	}
	b.list.SetRows(len(b.lines), func(i int) float32 {
		if b.lines[i].kind == noteLine {
			return noteHeight
		}
		return rowHeight
	})
	b.describe()
}

// present returns a line as it now is, or none if it is no longer listed.
func (b *browser) present(l line) line {
	if i := slices.IndexFunc(b.lines, l.is); i >= 0 {
		return b.lines[i]
	}
	return line{}
}

func (b *browser) searchChanged(query string) {
	if !b.searching {
		b.groupsScroll = b.list.Scroll.Offset.Y
	}
	b.searching = strings.TrimSpace(query) != ""
	b.chosen, b.hovered = line{}, line{}
	b.relist()
	if b.searching {
		b.list.ScrollTo(0)
	} else {
		b.list.ScrollTo(b.groupsScroll)
	}
}

func (b *browser) describe() {
	switch {
	case b.hovered.isOffer():
		b.description.show(b.hovered.offer, b.lack.of(b.hovered.offer))
	case b.chosen.isOffer():
		b.description.show(b.chosen.offer, b.lack.of(b.chosen.offer))
	default:
		b.description.clear()
	}
}

func (b *browser) hover(l line) {
	if !l.is(b.hovered) {
		b.hovered = l
		b.list.Refill()
		b.describe()
	}
}

func (b *browser) choose(l line) {
	b.chosen, b.hovered = l, line{}
	b.list.Refill()
	b.describe()
}

// activate adds an offer, or folds or unfolds a group.
func (b *browser) activate(l line) {
	switch {
	case l.isOffer():
		b.onAdd(l)
	case l.kind == groupLine:
		b.folded[l.path] = !l.folded
		b.relist()
	}
}

// steer reports whether a key typed in the search field was for the list.
func (b *browser) steer(key fyne.KeyName) bool {
	page := max(int(b.list.Scroll.Size().Height/rowHeight)-1, 1)
	switch key {
	case fyne.KeyDown:
		b.step(1)
	case fyne.KeyUp:
		b.step(-1)
	case fyne.KeyPageDown:
		b.step(page)
	case fyne.KeyPageUp:
		b.step(-page)
	case fyne.KeyReturn, fyne.KeyEnter:
		b.activate(b.chosen)
	case fyne.KeyEscape:
		b.onEscape()
	case fyne.KeyLeft, fyne.KeyRight:
		if b.chosen.kind != groupLine {
			return false
		}
		if b.chosen.folded == (key == fyne.KeyRight) {
			b.activate(b.chosen)
		}
	default:
		return false
	}
	return true
}

func (b *browser) step(by int) {
	to := min(max(slices.IndexFunc(b.lines, b.chosen.is)+by, 0), len(b.lines)-1)
	if b.lines[to].kind == noteLine {
		to += min(max(by, -1), 1)
	}
	if to >= 0 && to < len(b.lines) {
		b.choose(b.lines[to])
		b.list.Reveal(to)
	}
}
