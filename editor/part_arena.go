package editor

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"hebt/editor/arenaview"
	"hebt/editor/command"
	"hebt/editor/documents"
	"hebt/editor/kit"
	"hebt/editor/workspace"
)

const arenaTab = "Arena"

// arenaPart has the arena in two places: a bottom tab, and the top of the centre, where the tree stays in sight beneath.
func (e *Editor) arenaPart() part {
	var centre *fyne.Container
	var large *arenaview.Panel
	setLarge := func(on bool) {
		kit.ShowIf(centre, on)
		e.frame.documents.FitBanners()
		e.refreshCommands()
		if !on {
			e.ws.WantCanvas()
			return
		}
		if e.frame.bottom.shows(arenaTab) {
			e.frame.bottom.turnTo(previewTab)
		}
		large.Refresh()
		large.Focus(e.window.Canvas())
	}
	inTab := func() bool { return e.frame != nil && e.frame.bottom.shows(arenaTab) }
	host := arenaview.Host{Showing: inTab, Play: e.player.UseScenario, ShowAgent: e.player.ShowAgent,
		Later:  func(call func()) { time.AfterFunc(0, func() { e.options.Post(call) }) },
		Resize: func() { setLarge(!centre.Visible()) }}
	tab := arenaview.NewPanel(e.ws, e.layer, e.head, e.player, host, false)
	host.Showing = func() bool { return centre.Visible() }
	large = arenaview.NewPanel(e.ws, e.layer, e.head, e.player, host, true)
	centre = container.New(kit.Arrangement{Place: large.Resize, Min: func() fyne.Size {
		room := e.frame.documents.Size()
		return fyne.NewSize(0, min(arenaview.LargeHeight(room.Width), room.Height*0.85))
	}}, large)
	centre.Hide()
	e.ws.Listen(workspace.ProjectOpened, func(workspace.Event) {
		if centre.Visible() {
			setLarge(false)
		}
	})
	e.whenArenaStarts(func() {
		host.Later(func() {
			if e.player.Film() != nil && !centre.Visible() && e.frame.bottom.shows(previewTab) {
				e.frame.showBottom(arenaTab)
			}
		})
	})
	commands := command.List{
		{ID: "preview.arena", Title: "Arena", Menu: "Preview", Section: "views", Enabled: e.ws.IsOpen, Run: func() {
			e.frame.showBottom(arenaTab)
			tab.Focus(e.window.Canvas())
		}},
		{ID: "preview.arena-large", Title: "Arena in the centre", Menu: "Preview", Section: "views", Enabled: e.ws.IsOpen,
			Checked: centre.Visible, Run: host.Resize},
	}
	return part{
		commands: func() command.List { return commands },
		bottom:   []bottomPage{{arenaTab, tab}},
		pages:    []documents.Page{{Banner: centre}},
		targets: func() map[string]fyne.Position {
			if centre.Visible() {
				return large.Targets()
			} else if inTab() {
				return tab.Targets()
			}
			return nil
		},
	}
}

// whenArenaStarts calls back when a run opens in the arena and plays, but not when it is replayed or goes on.
func (e *Editor) whenArenaStarts(call func()) {
	inArena := false
	e.head.Listen(func() {
		if e.head.Source() == nil {
			inArena = false
		} else if at := e.head.Position(); at.History != nil {
			was := inArena
			if inArena = e.player.Film() != nil; inArena && !was && at.Playing {
				call()
			}
		}
	})
}
