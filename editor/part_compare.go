package editor

import (
	"fyne.io/fyne/v2"

	"hebt/editor/command"
	"hebt/editor/comparing"
)

const compareTab = "Compare"

func (e *Editor) comparePart() part {
	panel := comparing.New(e.ws, e.layer, e.head, e.tasks, e.inFront(compareTab), e.player.PlayTo)
	e.head.Listen(func() {
		title, tree := "", panel.Usual()
		if tree != "" {
			title = "Compare without " + tree
		}
		e.player.TimelineView().Offer(title, func() {
			panel.Without(tree)
			e.frame.showBottom(compareTab)
		})
	})
	return part{
		bottom: []bottomPage{{compareTab, panel}},
		commands: func() command.List {
			return command.List{{ID: "preview.compare", Title: "Compare", Menu: "Preview", Section: "views", Key: command.Ctrl(fyne.KeyC).Shift(),
				Enabled: e.ws.IsOpen, Run: func() { e.frame.showBottom(compareTab) }}}
		},
		targets: e.targetsOfTab(compareTab, panel.Targets),
	}
}
