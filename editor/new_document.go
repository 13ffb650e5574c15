package editor

import (
	"strings"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/modal"
	"hebt/model"
)

// askForNew asks for the name of a new document, and adds the one that create makes.
func (e *Editor) askForNew(noun, example, about string, create func(name string) model.Document) {
	e.ws.Flush()
	name, wrong := modal.NewEntry(""), kit.NewParagraph("", kit.Coloured(look.ColourError))
	name.PlaceHolder, name.OnChanged = example, func(string) { wrong.SetText("") }
	typed := func() string { return strings.TrimSpace(name.Text) }
	var dialog *modal.Modal
	valid := func() bool {
		if typed() == "" {
			wrong.SetText("Give the " + noun + " a name.")
			dialog.Fit()
		}
		return typed() != ""
	}
	add := func() {
		e.ws.Add("New "+noun+" "+typed(), create(typed()))
		e.ws.WantCanvas()
	}
	dialog = modal.Show(e.window.Canvas(), modal.Dialog{Title: "New " + noun, Focus: name,
		Content: modal.Form([]modal.Row{{Label: "Name", Control: name}}, kit.NewParagraph(about, kit.Muted()), wrong),
		Buttons: []modal.Button{modal.Cancel(), {Label: "Create", Valid: valid, Do: add}}})
}
