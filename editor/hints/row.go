package hints

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
	"hebt/editor/look"
)

const hintHeight, headingHeight, noteHeight = 38, 20, 48

func (e entry) height() float32 {
	switch e.role {
	case heading:
		return headingHeight
	case note:
		return noteHeight
	}
	return hintHeight
}

// row shows one entry. The list gives it another as it scrolls.
type row struct {
	widget.BaseWidget
	panel         *Panel
	entry         entry
	hovered, live bool

	ground       *kit.Ground
	name, detail *kit.Text
	note         *kit.Paragraph
	lever        *kit.Segmented
}

func newRow(p *Panel) *row {
	r := &row{panel: p, ground: kit.NewGround(), name: kit.NewText("", kit.Bold(), kit.Sized(12)),
		detail: kit.NewText("", kit.Small()), note: kit.NewParagraph("", kit.Muted(), kit.Small())}
	r.lever = r.newSwitch()
	r.ExtendBaseWidget(r)
	return r
}

// show touches only what differs, since a run calls it on every tick.
func (r *row) show(e entry, state string) {
	r.entry, r.live = e, state != ""
	name, detail, words := e.text, e.detail, ""
	nameInk, detailInk := look.ColourHint, look.ColourMuted
	switch e.role {
	case heading:
		name, detail = "", e.text
	case note:
		name, words = "", e.text
	case unsent:
		nameInk = look.ColourMuted
	case unheard:
		detailInk = look.ColourError
	}
	if r.live {
		detail, detailInk = state, look.ColourText
	}
	r.name.SetText(name)
	r.name.SetColour(nameInk)
	r.detail.SetText(detail)
	r.detail.SetColour(detailInk)
	r.note.SetText(words)
	r.showSwitch()
	r.paintGround()
}

func (r *row) paintGround() {
	if r.live {
		r.ground.Set(look.ColourHintFill, 0xff)
	} else {
		r.ground.SetRow(false, r.hovered && r.entry.isHint())
	}
}

func (r *row) CreateRenderer() fyne.WidgetRenderer {
	const inset, lineHeight, pad = 6, 16, 3
	return kit.Renderer(r, container.New(kit.Arrangement{Place: func(size fyne.Size) {
		width := size.Width - 2*kit.Margin
		kit.PutParagraph(r.note, kit.Margin, 0, width)
		kit.Put(r.lever, size.Width-kit.Margin-switchWidth, (size.Height-switchHeight)/2, switchWidth, switchHeight)
		if r.lever.Visible() {
			width -= switchWidth + pad
		}
		kit.Put(r.ground, inset, 1, size.Width-2*inset, size.Height-2)
		kit.Put(r.name, kit.Margin, pad, width, lineHeight)
		kit.Put(r.detail, kit.Margin, size.Height-pad-lineHeight, width, lineHeight)
	}}, r.ground, r.name, r.detail, r.note, r.lever))
}

func (r *row) Tapped(*fyne.PointEvent) {
	r.panel.layer.HideTooltip()
	if r.entry.isHint() {
		r.panel.reveal(r.entry)
	}
}

func (r *row) TappedSecondary(event *fyne.PointEvent) {
	if p := r.panel; r.entry.isHint() && p.OnMenu != nil {
		of := p.ws.Tree()
		if below := p.ws.Project().Tree(r.entry.below); below != nil && len(of.Over) > 1 {
			of = below // Each of a commander's trees may mean its own hint by the name.
		}
		p.OnMenu(p.ws.Project().HintOf(of, r.entry.text), event.AbsolutePosition)
	}
}

// MouseIn gives the words whole, since a row cuts long ones short.
func (r *row) MouseIn(*desktop.MouseEvent) {
	r.hovered = true
	r.paintGround()
	if r.entry.isHint() {
		r.panel.layer.ShowTooltip(r.entry.text+": "+r.detail.Text+"\nClick to go to it, and again for the next place. Right-click to rename it.", r)
	}
}

func (r *row) MouseMoved(*desktop.MouseEvent) {}

func (r *row) MouseOut() {
	r.hovered = false
	r.paintGround()
	r.panel.layer.HideTooltip()
}
