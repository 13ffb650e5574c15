package palette

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/model"
)

const (
	rowHeight  = 24
	noteHeight = 52
	rowInset   = 6
	indent     = 14
	iconSize   = 16
)

// row shows one line. The list gives it another as it scrolls.
type row struct {
	widget.BaseWidget
	browser *browser
	line    line

	ground       *kit.Ground
	icon         *kit.Glyph
	title, aside *kit.Text
	note         *kit.Paragraph
}

// anyRow is a row, or a kind of row that does more with the mouse.
type anyRow interface {
	fyne.Widget
	plain() *row
}

func (r *row) plain() *row { return r }

func (r *row) init(b *browser, self fyne.Widget) {
	r.browser, r.ground, r.icon, r.title = b, kit.NewGround(), kit.NewGlyph("", look.ColourMuted), kit.NewText("")
	r.aside = kit.NewText("", kit.Muted(), kit.Small(), kit.Whole(), kit.Aligned(fyne.TextAlignTrailing))
	r.note = kit.NewParagraph("", kit.Muted(), kit.Small())
	r.ExtendBaseWidget(self)
}

func (r *row) show(l line, chosen, hovered bool) {
	r.line = l
	title, aside, note, ink := l.text, "", "", look.ColourText
	switch {
	case l.kind == newLine:
		r.icon.Set("plus", look.Family(l.offer.Type.Family()))
	case l.isOffer() && r.browser.lack.of(l.offer) != "":
		r.icon.Set(l.offer.Type.Icon(), theme.ColorNameDisabled)
		ink, aside = look.ColourMuted, "cannot"
	case l.isOffer():
		r.icon.Set(l.offer.Type.Icon(), look.Family(l.offer.Type.Family()))
		if isHint(l.offer) {
			ink = look.ColourHint
		}
		if l.kind == foundLine {
			aside = l.path
		}
	case l.kind == noteLine:
		r.icon.Set("", look.ColourMuted)
		title, note = "", l.text
	case l.folded:
		r.icon.Set("chevron_right", look.ColourMuted)
		ink, aside = look.ColourMuted, strconv.Itoa(l.count)
	default:
		r.icon.Set("chevron_down", look.ColourMuted)
		ink = look.ColourMuted
	}
	r.title.SetText(title)
	r.title.SetColour(ink)
	r.aside.SetText(aside)
	r.note.SetText(note)
	r.ground.SetRow(chosen, hovered)
	r.place(r.Size())
}

func isHint(o model.Offer) bool { return o.Type.Family() == "hint" && len(o.With) > 0 }

func (r *row) place(size fyne.Size) {
	const gap, leastAside = 6, 36
	left, right := float32(kit.Margin-2+r.line.depth*indent), size.Width-kit.Margin
	textLeft := left + iconSize + gap
	// The title has first call on the width.
	spare := right - textLeft - gap - fyne.MeasureText(r.title.Text, theme.TextSize(), fyne.TextStyle{}).Width
	aside := r.aside.MinSize().Width
	if aside > spare {
		aside = spare
		if spare < leastAside {
			aside = 0
		}
	}
	kit.ShowIf(r.aside, aside > 0)
	kit.Put(r.ground, rowInset, 1, size.Width-2*rowInset, size.Height-2)
	kit.Put(r.icon, left, (rowHeight-iconSize)/2, iconSize, iconSize)
	kit.Put(r.title, textLeft, 0, right-textLeft-aside, rowHeight)
	kit.Put(r.aside, right-aside, 0, aside, rowHeight)
	kit.PutParagraph(r.note, left+4, 3, right-left-4)
}

func (r *row) CreateRenderer() fyne.WidgetRenderer {
	return kit.Renderer(r, container.New(kit.Arrangement{Place: r.place}, r.ground, r.icon, r.title, r.aside, r.note))
}

func (r *row) MouseIn(*desktop.MouseEvent)    { r.browser.hover(r.line) }
func (r *row) MouseMoved(*desktop.MouseEvent) { r.browser.hover(r.line) }
func (r *row) MouseOut()                      { r.browser.hover(line{}) }
