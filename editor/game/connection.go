// Package game is the editor's connection to a running game: it finds the game, lists its agents, sends it
// trees, and shows the game's own trees where they are not the designer's. It belongs to the UI thread.
package game

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"fyne.io/fyne/v2"

	"hebt/editor/kit"
	"hebt/editor/modal"
	"hebt/editor/playhead"
	"hebt/editor/prefs"
	"hebt/editor/task"
	"hebt/editor/workspace"
	"hebt/model"
	"hebt/preview/live"
)

// Debugger shows a game's agents in the run views.
type Debugger interface {
	Debug(s *live.Session, agents []int)
	StopDebugging()
	IsDebugging() bool
	GameChanged()
}

// Options is what a connection needs of the editor.
type Options struct {
	Workspace *workspace.Workspace
	Window    fyne.Window
	Layer     *kit.Layer
	Tasks     *task.Runner
	Prefs     *prefs.Prefs
	Head      *playhead.Playhead
	Debugger  Debugger
	StartDemo DemoStarter
	// Folder says where recordings go at first. NewProject starts a project of these documents.
	Folder     func() string
	NewProject func([]model.Document)
	// OnChanged is called when a command's title or state may have changed.
	OnChanged func()
	// OnBanner is called when the banner may have come or gone.
	OnBanner func()
	// OnConnecting is called when a connection is asked for.
	OnConnecting func()
	// ShowPanel, ShowRun and ShowProblems bring the Game tab, the timeline and the problems into view.
	ShowPanel, ShowRun, ShowProblems func()
}

// Connection is the editor's standing with a game, and the controls for it.
type Connection struct {
	Options
	ws *workspace.Workspace

	session *live.Session // nil unless connected, or waiting to be
	ended   chan struct{} // closes with the session
	game    *live.Game
	token   string // never written to disk
	// question is the dialog about a game that does not answer. It is asked once for each Connect.
	question *modal.Modal
	asked    bool
	stopDemo func() // nil unless the demo runs

	chosen    map[int]string // agents, with their names
	order     agentOrder
	versions  versions
	saved     *model.Project
	recording *recording
	writing   sync.WaitGroup // recordings that have stopped
	announced standing

	button *kit.IconButton
	banner *banner
	panel  *panel
}

// New returns a connection to no game yet.
func New(options Options) *Connection {
	c := &Connection{Options: options, ws: options.Workspace, game: noGame(), chosen: map[int]string{}, saved: options.Workspace.Saved()}
	c.versions = versions{mine: map[string]bool{}, line: c.Tasks.NewLine()}
	c.button = kit.NewTextButton(c.Layer, "", "", "", c.connectOrShow)
	c.banner, c.panel = newBanner(c), newPanel(c)
	c.ws.Listen(workspace.ProjectOpened|workspace.ProjectChanged|workspace.SavedChanged|workspace.ViewChanged, c.followWorkspace)
	c.Head.Listen(c.followRun)
	c.showButton()
	c.panel.show()
	return c
}

func noGame() *live.Game { return &live.Game{Phase: live.Closed} }

func (c *Connection) connected() bool {
	return c.game.Phase == live.Connected || c.game.Phase == live.Silent
}

func (c *Connection) name() string { return cmp.Or(c.game.Name, "the game") }

func (c *Connection) connectOrShow() {
	switch {
	case c.session == nil:
		c.connect()
	case c.game.Phase == live.Connecting:
		c.askAboutNoGame()
	default:
		c.ShowPanel()
	}
}

// connect goes to the remembered address.
func (c *Connection) connect() {
	c.disconnect()
	c.OnConnecting()
	ended := make(chan struct{})
	c.ended, c.asked, c.game = ended, false, &live.Game{}
	c.session = live.Open(live.Options{Address: c.Prefs.GameAddress, Token: c.token, OnChange: func() {
		// The game hears nothing until the UI thread has had its turn, so it lets go of a frozen editor.
		seen := make(chan struct{})
		c.Tasks.Post(func() {
			defer close(seen)
			if c.ended == ended {
				c.followGame()
			}
		})
		select {
		case <-seen:
		case <-ended:
		}
	}})
	c.show()
}

func (c *Connection) disconnect() {
	if c.session == nil {
		return
	}
	c.stopRecording()
	c.closeQuestion()
	if c.Debugger.IsDebugging() {
		c.Debugger.StopDebugging()
	}
	c.endSession()
	clear(c.chosen)
	c.order = agentOrder{}
	clear(c.versions.mine)
	c.versions.latest = nil
	c.showVersions()
}

func (c *Connection) endSession() {
	close(c.ended)
	c.session.Close()
	c.session, c.ended, c.game = nil, nil, noGame()
}

// Stop writes any recording, lets go of the game and ends the demo. It needs no window.
func (c *Connection) Stop() {
	c.finishRecordings()
	if c.session != nil {
		c.endSession()
	}
	c.endDemo()
}

func (c *Connection) followGame() {
	before, was := c.game, c.connected()
	c.game = c.session.Game()
	if c.game.Connections != before.Connections {
		c.arrive(before)
	} else if was && !c.connected() {
		c.ws.Say(fmt.Sprintf("Lost %s. The editor connects again as soon as it is back.", cmp.Or(before.Name, "the game")))
	}
	c.Debugger.GameChanged()
	c.endSpentRecording()
	switch {
	case c.game.Phase == live.Refused:
		c.explainRefusal()
		return
	case c.game.Connections == 0 && c.game.Trouble != "" && !c.asked:
		c.askAboutNoGame()
	}
	sameAgents := len(c.game.Agents) == len(before.Agents) && (len(before.Agents) == 0 || &c.game.Agents[0] == &before.Agents[0])
	if !sameAgents || c.game.Bundle != before.Bundle || c.game.Phase != before.Phase || c.game.Trouble != before.Trouble ||
		c.game.Paused != before.Paused || !slices.Equal(c.game.Watched, before.Watched) {
		c.chooseNamesakes()
		c.order.follow(c.game.Agents)
		c.compare()
		c.showVersions()
	}
	c.panel.showRecording()
}

func (c *Connection) arrive(before *live.Game) {
	c.closeQuestion()
	if before.Connections > 0 {
		c.ws.Say("Connected to " + c.name() + " again.")
		return
	}
	c.ws.Say("Connected to " + c.name() + ".")
	c.ShowPanel()
}

func (c *Connection) followWorkspace(e workspace.Event) {
	before := c.saved
	if c.saved = c.ws.Saved(); c.session == nil {
		return
	}
	if e&workspace.ProjectOpened == 0 && before != c.saved {
		c.sendSaved(model.Diff(before, c.saved))
	}
	c.compare()
	c.banner.show()
	c.panel.show()
}

// standing is what the commands depend on.
type standing struct {
	phase                       live.Phase
	debugging, recording, demo  bool
	chosen, agents, hasVersions bool
	offered                     int
}

// show brings all the controls up to date.
func (c *Connection) show() {
	c.showButton()
	c.banner.show()
	c.panel.show()
	now := standing{c.game.Phase, c.Debugger.IsDebugging(), c.recording != nil, c.stopDemo != nil,
		len(c.chosenAgents()) > 0, len(c.game.Agents) > 0, c.versions.latest != nil, len(c.offeredLibraries())}
	if now != c.announced {
		c.announced = now
		c.OnChanged()
	}
}

// keepPrefs writes at once, so that the choice outlasts a crash.
func (c *Connection) keepPrefs() {
	if err := c.Prefs.Save(); err != nil {
		c.ws.Say("That choice cannot be remembered: " + err.Error() + ".")
	}
}
