package palette

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"hebt/editor/kit"
	"hebt/model"
	"hebt/nodelib"
)

// descriptionHeight is fixed, so that the list does not move under the pointer. Longer words scroll.
const descriptionHeight = 90

// description says what an offer does or, with none, how to use the list.
type description struct {
	view  *container.Scroll
	title *kit.Text
	words *kit.Paragraph
	// What it says while nothing is chosen.
	idleTitle, idle string
}

func newDescription(idle string) *description {
	d := &description{title: kit.NewText("", kit.Bold(), kit.Sized(12)), words: kit.NewParagraph("", kit.Muted(), kit.Small()),
		idleTitle: "Add a node", idle: idle}
	column := container.New(layout.NewCustomPaddedVBoxLayout(1), d.title, d.words)
	d.view = container.NewVScroll(container.New(layout.NewCustomPaddedLayout(4, 4, kit.Margin, kit.Margin/2), column))
	d.view.SetMinSize(fyne.NewSize(0, descriptionHeight))
	return d
}

func (d *description) show(o model.Offer, lack string) {
	d.set(o.Title, strings.TrimSpace(lack+"\n"+about(o)))
}

func (d *description) clear() { d.set(d.idleTitle, d.idle) }

func (d *description) set(title, words string) {
	if title != d.title.Text || words != d.words.Text {
		d.title.SetText(title)
		d.words.SetText(words)
		d.view.Offset.Y = 0
		d.view.Refresh()
	}
}

// about falls back on what is known of an entry that its library does not describe.
func about(o model.Offer) string {
	words := strings.TrimSpace(o.Doc)
	switch {
	case words != "":
	case o.Type.Builtin:
		words = o.Type.Doc
	case o.Type.Kind == nodelib.Condition:
		words = "A condition that the game answers."
	case o.Type.Kind == nodelib.Action:
		words = "An action that the game performs."
	default:
		words = "A node that the game's own runtime provides."
	}
	if o.Type.Builtin || len(o.Type.Params) == 0 {
		return words
	}
	names := make([]string, len(o.Type.Params))
	for i, p := range o.Type.Params {
		names[i] = p.Name
	}
	return words + "\nTakes " + strings.Join(names, ", ") + "."
}
