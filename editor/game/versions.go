package game

import (
	"maps"
	"slices"

	"hebt/editor/task"
	"hebt/editor/workspace"
	"hebt/model"
	"hebt/preview/live"
)

// versions decides, tree by tree, whether the game's shows or the designer's. The game's does wherever
// they differ, unless the designer is working on their own.
type versions struct {
	line      *task.Line
	comparing bool
	latest    *comparison
	// mine names the trees that show as the designer has them, although the game's differs.
	mine map[string]bool
	// inGame is latest.runBy for the agent in focus.
	inGame map[string]string
	run    runFocus
}

// runFocus is what the run views are showing.
type runFocus struct {
	debugging, previewing bool
	agent                 int
}

// compare brings the comparison up to date in the background, with one at a time under way.
func (c *Connection) compare() {
	v, g, own, session := &c.versions, c.game, c.ws.Own(), c.session
	if v.comparing || g.Bundle == nil || v.latest.isOf(g.Bundle, own) {
		return
	}
	v.comparing = true
	before := v.latest
	v.line.Do(func() func() {
		m := newComparison(g, own, before)
		return func() {
			if v.comparing = false; c.session == session && c.ws.Own() == own {
				c.noteEdits(v.latest, m)
				v.latest = m
				c.showVersions()
			}
			c.compare()
		}
	})
}

// noteEdits keeps a tree from turning into the game's under the designer's hands.
func (c *Connection) noteEdits(before, now *comparison) {
	fresh := before == nil || before.own.Dir != now.own.Dir
	if fresh {
		clear(c.versions.mine)
	}
	for _, t := range now.own.Trees() {
		switch {
		case !fresh && before.own.Tree(t.Name) != t && now.matches[t.Name] != live.NotInGame:
			c.versions.mine[t.Name] = true
		case now.matches[t.Name] != live.Differs:
			delete(c.versions.mine, t.Name)
		case c.versions.run.previewing, fresh && c.ws.Modified(t.Path), !fresh && before.game.Bundle == now.game.Bundle && before.matches[t.Name] != live.Differs:
			c.versions.mine[t.Name] = true
		}
	}
}

func (c *Connection) followRun() {
	at := c.Head.Position()
	now := runFocus{debugging: c.Debugger.IsDebugging(), agent: at.Agent}
	now.previewing = !now.debugging && at.History != nil
	before := c.versions.run
	if c.versions.run = now; now == before || c.session == nil {
		return
	}
	if now.previewing && !before.previewing { // The preview is for trying the designer's own trees.
		for _, name := range c.ws.Own().TreeNames() {
			c.versions.mine[name] = true
		}
	}
	// The player is in the middle of showing its run, and would hear of the project from within that.
	c.Tasks.Post(c.showVersions)
}

// focusStack returns that of the agent being debugged, or else of the first that is chosen.
func (c *Connection) focusStack() []string {
	id, chosen := c.Head.Position().Agent, c.chosenAgents()
	if !c.Debugger.IsDebugging() {
		if len(chosen) == 0 {
			return nil
		}
		id = chosen[0]
	}
	return c.agent(id).Stack
}

// showVersions lays over the project what the game runs otherwise.
func (c *Connection) showVersions() {
	defer c.show()
	v, own, debugging := &c.versions, c.ws.Own(), c.Debugger.IsDebugging()
	m := v.latest
	if m != nil && m.own != own {
		return // The next comparison is on its way.
	}
	// A recording has trees of its own, and a lost game matters only while its run is showing.
	if v.inGame = nil; m == nil || c.ws.IsRecording() || own.Dir != "" && !c.connected() && !debugging {
		c.ws.ShowGame(workspace.GameView{})
		return
	}
	v.inGame = m.runBy(c.focusStack())
	view, taken := workspace.GameView{Name: c.name(), Unmarked: map[string]bool{}}, own
	for _, name := range slices.Sorted(maps.Keys(v.inGame)) {
		mine := own.Tree(name)
		switch {
		case mine == nil:
			t := m.standIn(v.inGame[name], taken.FreeFile(name, ".tree.yaml"))
			view.Documents, taken = append(view.Documents, t), taken.With(t)
		case m.matches[v.inGame[name]] == live.Same:
		case !v.mine[name]:
			view.Documents = append(view.Documents, m.standIn(v.inGame[name], mine.Path))
		case debugging:
			view.Unmarked[name] = true
		}
	}
	if own.Dir == "" {
		for _, l := range m.theirs.Libraries() {
			view.Documents = append(view.Documents, l)
		}
	} else if len(view.Documents) > 0 && m.lacking != nil {
		view.Documents = append(view.Documents, m.lacking)
	}
	wasOpen := c.ws.IsOpen()
	if c.ws.ShowGame(view); !wasOpen && len(c.game.Agents) > 0 {
		c.openBaseTree(c.game.Agents[0].Stack)
	}
}

func (c *Connection) openBaseTree(stack []string) {
	if len(stack) > 0 {
		c.openTree(c.game.Original(stack[0]))
	}
}

func (c *Connection) openTree(name string) {
	if t := c.ws.Project().Tree(name); t != nil {
		c.ws.Open(t.Path)
		c.ws.WantCanvas()
	}
}

// openMatch says how the open tree stands to the version that the agent in focus runs.
func (c *Connection) openMatch() live.Match {
	v, t := &c.versions, c.ws.Tree()
	if t == nil || v.latest == nil || v.inGame[t.Name] == "" {
		return live.NotInGame
	}
	return v.latest.matches[v.inGame[t.Name]]
}

// ShowMine turns to the designer's own version of the tree in a file, if the game's is showing.
func (c *Connection) ShowMine(file string) {
	if t := c.ws.Own().TreeIn(file); t != nil && c.ws.IsGames(file) {
		c.versions.mine[t.Name] = true
		c.showVersions()
		c.ws.WantCanvas()
	}
}

func (c *Connection) showGames() {
	if c.ws.Flush(); c.ws.Tree() != nil {
		delete(c.versions.mine, c.ws.Tree().Name)
		c.showVersions()
	}
}

// gamesDocuments returns the trees that the game runs, without variants, and its libraries.
func (m *comparison) gamesDocuments() []model.Document {
	return slices.DeleteFunc(slices.Clone(m.theirs.Documents()), func(d model.Document) bool {
		t, isTree := d.(*model.Tree)
		return isTree && m.game.Original(t.Name) != t.Name
	})
}
