// Package report lists what an import or an export has to say, for a dialog: each note whole, under its place.
package report

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/documents"
	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/modal"
	"hebt/model"
	"hebt/prose"
)

// Every line costs time in each frame, so a long report is cut on screen. Copy gives all of it.
const mostShown, mostLetters = 100, 900

// View is a scrolling list of notes under a heading, with a button that copies them.
type View struct {
	Content fyne.CanvasObject

	heading *kit.Text
	copy    *modal.Push
	scroll  *container.Scroll
	list    *fyne.Container
	text    string
}

// New returns an empty report whose list has a height.
func New(height float32) *View {
	v := &View{heading: kit.NewText("", kit.Bold()), list: kit.Column(10)}
	v.copy = modal.NewPush("Copy", func() {
		fyne.CurrentApp().Clipboard().SetContent(v.text)
		v.copy.SetText("Copied")
	})
	v.scroll = container.NewVScroll(kit.Padded(10, 8, v.list))
	v.scroll.SetMinSize(fyne.NewSize(0, height))
	ground := kit.NewGround()
	ground.Set(look.ColourMuted, 24)
	v.Content = kit.Column(4, container.NewBorder(nil, nil, nil, v.copy, v.heading), container.NewStack(ground, v.scroll))
	return v
}

// Set replaces the report. The lead, if any, comes before the notes, of which errors come first.
func (v *View) Set(heading, lead string, notes []model.Problem) {
	isError := func(p model.Problem) bool { return p.Severity == model.Error }
	notes = slices.Concat(slices.DeleteFunc(slices.Clone(notes), func(p model.Problem) bool { return !isError(p) }),
		slices.DeleteFunc(slices.Clone(notes), isError))
	lines := []string{heading}
	v.list.Objects = nil
	if lead != "" {
		lines = append(lines, lead)
		v.list.Objects = append(v.list.Objects, kit.NewParagraph(shortened(lead)))
	}
	for i, p := range notes {
		if lines = append(lines, p.String()); i < mostShown {
			v.list.Objects = append(v.list.Objects, note(p))
		}
	}
	if more := len(notes) - mostShown; more > 0 {
		v.list.Objects = append(v.list.Objects, kit.NewParagraph(fmt.Sprintf("And %d more. Copy gives them all.", more), kit.Muted()))
	}
	v.text = strings.Join(lines, "\n") + "\n"
	v.heading.SetText(heading)
	v.copy.SetText("Copy")
	v.scroll.Offset = fyne.Position{}
	for range 2 { // Wrapped text knows its height only once it has its width.
		v.scroll.Refresh()
	}
}

func note(p model.Problem) fyne.CanvasObject {
	icon := widget.NewIcon(look.Icon(documents.SeverityLooks(p.Severity)))
	words := kit.Column(1, kit.NewParagraph(shortened(sentence(p.Message))))
	if p.File != "" {
		words.Add(kit.NewText(place(p), kit.Muted(), kit.Small()))
	}
	return container.NewBorder(nil, nil, kit.Padded(2, 1, container.NewGridWrap(fyne.NewSquareSize(16), icon)), nil, words)
}

// sentence leaves the case of a name, such as a file's, that a message starts with.
func sentence(message string) string {
	if first, _, _ := strings.Cut(message, " "); strings.ContainsAny(first, "._/") {
		return message
	}
	return prose.Capitalised(message)
}

func place(p model.Problem) string {
	words := filepath.Base(p.File)
	if p.Pos.Line > 0 {
		words += fmt.Sprintf(", line %d", p.Pos.Line)
	}
	if p.Pos.Line > 0 && p.Pos.Column > 1 {
		words += fmt.Sprintf(", column %d", p.Pos.Column)
	}
	return words
}

func shortened(text string) string {
	if letters := []rune(text); len(letters) > mostLetters {
		return string(letters[:mostLetters]) + "… (Copy gives the rest)"
	}
	return text
}
