package editor

import (
	"fyne.io/fyne/v2"

	"hebt/assets"
	"hebt/editor/command"
	"hebt/editor/finder"
	"hebt/editor/modal"
)

func (e *Editor) helpPart() part {
	return part{commands: func() command.List {
		return command.List{
			{ID: "help.shortcuts", Title: "Shortcuts", Menu: "Help", Section: "help", Key: command.Plain(fyne.KeyF1),
				Run: func() { finder.ShowSheet(e.window.Canvas(), e.commands()) }},
			{ID: "help.about", Title: "About " + Name, Menu: "Help", Section: "about", Run: e.showAbout},
		}
	}}
}

func (e *Editor) showAbout() {
	modal.Tell(e.window.Canvas(), Name+" "+assets.Version,
		"An editor for Hinted-execution Behaviour Trees, which Sergio Ocio devised in 2010.\n\nFree software, under the MIT licence.")
}
