package changes

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/model"
	"hebt/prose"
)

// banner shows the current conflict, with its two sides next to each other. The buttons are at its foot,
// which stays put however long the words are, so that one can click through the conflicts.
type banner struct {
	of             *Conflicts
	count          *kit.Text
	about          *kit.Paragraph
	sides          [2]*kit.Paragraph
	keep           [2]*widget.Button
	previous, next *kit.IconButton
	reveal         *kit.IconButton
	ground         *kit.Ground
	steps, content *fyne.Container
	height         float32
}

func newBanner(c *Conflicts, layer *kit.Layer) *banner {
	b := &banner{of: c, count: kit.NewText("", kit.Bold(), kit.Whole(), kit.Coloured(look.ColourError)), about: kit.NewParagraph(""), ground: kit.NewGround()}
	b.ground.Set(look.ColourError, 24)
	b.previous = kit.NewIconButton(layer, "chevron_left", "Previous conflict", func() { c.goTo(c.current - 1) })
	b.next = kit.NewIconButton(layer, "chevron_right", "Next conflict", func() { c.goTo(c.current + 1) })
	b.reveal = kit.NewTextButton(layer, "", "Show", "Show this conflict's node", func() { c.goTo(c.current) })
	b.reveal.Colour = look.ColourAccent
	b.steps = kit.Line(0, b.reveal, b.previous, b.next)
	b.content = container.New(kit.Arrangement{Min: func() fyne.Size { return fyne.NewSize(0, b.height) }, Place: b.place})
	b.content.Objects = []fyne.CanvasObject{b.ground, b.count, b.about, b.steps}
	for _, side := range []model.Side{model.Ours, model.Theirs} {
		b.sides[side], b.keep[side] = kit.NewParagraph(""), widget.NewButton(keepTitle(side), func() { c.keep(side) })
		b.content.Objects = append(b.content.Objects, b.sides[side], b.keep[side])
	}
	b.content.Hide()
	return b
}

func (b *banner) place(size fyne.Size) {
	const margin, gap = kit.Margin, 6
	count, steps, button := b.count.MinSize(), b.steps.MinSize(), b.keep[model.Theirs].MinSize()
	width := max(size.Width, 320)
	kit.Put(b.count, margin, gap+2, count.Width, count.Height)
	kit.Put(b.steps, width-gap-steps.Width, 2, steps.Width, steps.Height)
	left := margin + count.Width + margin
	top := gap + 2 + max(kit.PutParagraph(b.about, left, gap+2, max(width-left-steps.Width-margin, 60)), count.Height) + gap
	column, tallest := (width-3*margin)/2, float32(0)
	for i, words := range b.sides {
		tallest = max(tallest, kit.PutParagraph(words, margin+float32(i)*(column+margin), top, column))
	}
	top += tallest + gap
	for i, keep := range b.keep {
		kit.Put(keep, margin+float32(i)*(column+margin), top, button.Width+margin, button.Height)
	}
	b.height = top + button.Height + gap + 2
	b.ground.Resize(size)
}

func (b *banner) show() {
	all, height, shown := b.of.all, b.height, b.content.Visible()
	if len(all) > 0 {
		current := all[b.of.current]
		k := current.get()
		b.count.SetText(prose.Counted(len(all), "conflict") + " left")
		b.about.SetText(brief(fmt.Sprintf("In %s, %s.", current.tree.Name, k.About)))
		b.sides[model.Ours].SetText(brief("Mine: " + k.Ours.Words))
		b.sides[model.Theirs].SetText(brief("Theirs: " + k.Theirs.Words))
		b.previous.SetEnabled(len(all) > 1)
		b.next.SetEnabled(len(all) > 1)
		b.place(b.content.Size())
	}
	if kit.ShowIf(b.content, len(all) > 0); height != b.height || shown != b.content.Visible() {
		b.of.OnBanner()
	}
}

// brief keeps a long value, such as a script, from pushing the tree out of the window.
func brief(words string) string {
	const mostLetters = 300
	letters := []rune(strings.Join(strings.Fields(words), " "))
	if len(letters) > mostLetters {
		letters = append(letters[:mostLetters], '…')
	}
	return string(letters)
}

// Banner returns the strip for under the documents. It hides itself while there is no conflict.
func (c *Conflicts) Banner() fyne.CanvasObject { return c.banner.content }

// Targets says where the banner's buttons are.
func (c *Conflicts) Targets() map[string]fyne.Position {
	b, targets := c.banner, map[string]fyne.Position{}
	for name, button := range map[string]fyne.CanvasObject{"mine": b.keep[model.Ours], "theirs": b.keep[model.Theirs],
		"previous": b.previous, "next": b.next, "show": b.reveal} {
		if at, ok := kit.CentreWithin(button, b.content); ok && b.content.Visible() {
			targets["conflict:"+name] = at
		}
	}
	return targets
}
