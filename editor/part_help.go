package editor

import (
	"fyne.io/fyne/v2"

	"hebt/docs"
	"hebt/editor/command"
	"hebt/editor/finder"
	"hebt/editor/manual"
	"hebt/editor/modal"
	"hebt/nodelib"
)

func (e *Editor) helpPart() part {
	e.manual = manual.New(docs.Files())
	e.inspector.OpenReference = func(builtin string) {
		// The project's own catalog may have given it another label.
		e.manual.Open("nodes.md#" + manual.Anchor(nodelib.NewCatalog().Builtin(builtin).Title()))
	}
	opens := func(page string) func() { return func() { e.manual.Open(page) } }
	return part{commands: func() command.List {
		return command.List{
			{ID: "help.manual", Title: "Manual", Menu: "Help", Section: "help", Key: command.Plain(fyne.KeyF1), Run: opens(manual.Contents)},
			{ID: "help.tutorial", Title: "Tutorial", Menu: "Help", Section: "help", Run: opens("tutorial.md")},
			{ID: "help.nodes", Title: "Nodes", Menu: "Help", Section: "help", Run: opens("nodes.md")},
			{ID: "help.shortcuts", Title: "Shortcuts", Menu: "Help", Section: "help", Key: command.Ctrl(fyne.KeySlash),
				Run: func() { finder.ShowSheet(e.window.Canvas(), e.commands()) }},
			{ID: "help.about", Title: "About " + Name, Menu: "Help", Section: "about", Run: e.showAbout},
		}
	}}
}

func (e *Editor) showAbout() {
	modal.Tell(e.window.Canvas(), Name+" "+fyne.CurrentApp().Metadata().Version,
		"An editor for Hinted-execution Behaviour Trees, which Sergio Ocio devised in 2010.\n\nFree software, under the MIT licence.")
}
