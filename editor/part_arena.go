package editor

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"hebt/editor/arenaview"
	"hebt/editor/command"
	"hebt/editor/documents"
	"hebt/editor/kit"
	"hebt/editor/workspace"
	"hebt/model"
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
	inTab := e.inFront(arenaTab)
	host := arenaview.Host{Showing: inTab, Play: e.player.UseScenario, ShowAgent: e.player.ShowAgent,
		Later:  func(call func()) { e.tasks.After(0, call) },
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
	e.offerArenaTab()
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
		commands:   func() command.List { return commands },
		occasional: []bottomPage{{arenaTab, tab}},
		pages:      []documents.Page{{Banner: centre}},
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

// offerArenaTab gives the tab to a project that has, or comes to have, a scenario in the arena.
func (e *Editor) offerArenaTab() {
	had := false
	e.ws.Listen(workspace.ProjectOpened|workspace.ProjectChanged, func(event workspace.Event) {
		if event&workspace.ProjectOpened != 0 {
			had = false
			e.frame.bottom.close(arenaTab)
		}
		has := slices.ContainsFunc(e.ws.Project().Scenarios(), func(s *model.Scenario) bool { return s.World == model.ArenaWorld })
		if has && !had {
			e.frame.bottom.offer(arenaTab)
		}
		had = has
	})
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
