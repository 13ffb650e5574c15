package game

import (
	"fyne.io/fyne/v2"

	"hebt/editor/command"
)

// Commands returns the Game menu.
func (c *Connection) Commands() command.List {
	open := func() bool { return c.session != nil }
	hasAgents := func() bool { return c.canSend() && len(c.game.Agents) > 0 }
	record := "Record to a file…"
	if c.recording != nil {
		record = "Stop recording"
	}
	saveLibrary := "Save the game's node library"
	if c.ws.Own().Dir == "" {
		saveLibrary = "Save the game's trees and library as a project…"
	}
	list := command.List{
		{ID: "game.connect", Title: "Connect", Section: "link", Key: command.Ctrl(fyne.KeyG).Shift(), Enabled: func() bool { return !c.connected() }, Run: c.connect},
		{ID: "game.connect-to", Title: "Connect to…", Section: "link", Run: func() { c.askWhere("") }},
		{ID: "game.disconnect", Title: "Disconnect", Section: "link", Enabled: open, Run: func() {
			c.ws.Say("Disconnected.")
			c.disconnect()
		}},
		{ID: "game.panel", Title: "Agents and trees", Section: "link", Enabled: c.ws.IsOpen, Run: c.ShowPanel},
		{ID: "game.run", Title: "Run in game", Section: "run", Key: command.Ctrl(fyne.KeyG), Enabled: c.canRun, Run: c.run},
		{ID: "game.run-on-save", Title: "Run in game on every save", Section: "run", Checked: func() bool { return c.Prefs.RunOnSave }, Run: func() {
			c.Prefs.RunOnSave = !c.Prefs.RunOnSave
			c.keepPrefs()
			c.OnChanged()
		}},
		{ID: "game.push", Title: "Push a hint tree…", Section: "stack", Enabled: hasAgents, Run: func() {
			c.ShowPanel()
			c.panel.offerHintTrees()
		}},
		{ID: "game.pop", Title: "Pop the top hint tree", Section: "stack", Enabled: hasAgents, Run: c.pop},
		{ID: "game.clear", Title: "Clear the hint trees", Section: "stack", Enabled: hasAgents, Run: c.clearHintTrees},
		{ID: "game.debug", Title: "Debug", Section: "watch", Key: command.Ctrl(fyne.KeyD).Shift(), Checked: c.Debugger.IsDebugging, Run: c.switchDebugging,
			Enabled: func() bool { return c.canWatch() || c.Debugger.IsDebugging() }},
		{ID: "game.record", Title: record, Section: "watch", Enabled: func() bool { return c.canWatch() || c.recording != nil }, Run: c.switchRecording},
		{ID: "game.save-library", Title: saveLibrary, Section: "keep", Enabled: func() bool { return len(c.offeredLibraries()) > 0 },
			Run: func() { c.saveLibrary(c.offeredLibraries()[0]) }},
	}
	for i := range list {
		list[i].Menu = "Game"
	}
	return list
}
