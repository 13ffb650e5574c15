package game

import (
	"cmp"
	"fmt"
	"maps"

	"fyne.io/fyne/v2"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/link/wire"
	"hebt/preview/live"
	"hebt/prose"
)

// state is how the connection stands, in a word, an icon and a sentence.
type state struct {
	word, icon string
	colour     fyne.ThemeColorName
	sentence   string
}

func (c *Connection) state() state {
	g := c.game
	switch {
	case c.session == nil:
		return state{"Connect", "unlinked", "", "Not connected. Connect goes to " + c.address() + "."}
	case g.Phase == live.Connected:
		name := prose.Capitalised(c.name())
		if g.Paused {
			name += " (paused)"
		}
		return state{"Connected", "linked", look.ColourSuccess, name + ", at " + c.address()}
	case g.Phase == live.Silent:
		return state{"No answer", "warning", look.ColourWarning, prose.Capitalised(c.name()) + " has stopped answering. It may be loading, or standing in a debugger."}
	case g.Connections > 0:
		return state{"Reconnecting", "restart", look.ColourWarning, kit.Sentence(cmp.Or(g.Trouble, "the game was lost"))}
	}
	return state{"Waiting", "wait", look.ColourWarning, kit.Sentence(cmp.Or(g.Trouble, "looking for a game at "+c.address()))}
}

func (c *Connection) address() string {
	switch {
	case c.game.Address != "":
		return c.game.Address
	case c.Prefs.GameAddress != "":
		return c.Prefs.GameAddress
	}
	return fmt.Sprint("127.0.0.1:", wire.Port)
}

func (c *Connection) showButton() {
	if s := c.state(); s.word != c.button.Text || s.sentence != c.button.Tooltip {
		c.button.Icon, c.button.Text, c.button.Colour = s.icon, s.word, s.colour
		c.button.SetTooltip(s.sentence)
		c.button.Refresh()
	}
}

// Button returns the toolbar's Connect button, which shows how the connection stands.
func (c *Connection) Button() fyne.CanvasObject { return c.button }

// Panel returns the content of the Game tab.
func (c *Connection) Panel() fyne.CanvasObject { return c.panel.content }

// Banner returns the strip that says when a tree is not the same here and in the game.
func (c *Connection) Banner() fyne.CanvasObject { return c.banner.strip.Content }

// Status is what the editor shows of a game.
type Status struct {
	// State is the Connect button's word: Connect, Waiting, Connected, No answer or Reconnecting.
	State, Name string
	Agents      []wire.Agent
	Chosen      []int
	// Trees says how each tree stands, in the words of the Game tab. It is nil until they have been compared.
	Trees map[string]string
	// Banner is what stands under the documents. ShowsGames says that the open tree is the game's and not the file.
	Banner                                   string
	ShowsGames, Debugging, Recording, Paused bool
	Recorded                                 int64
}

// Status returns what is showing.
func (c *Connection) Status() Status {
	s := Status{State: c.state().word, Name: c.game.Name, Agents: c.game.Agents, Chosen: c.chosenAgents(), Banner: c.banner.strip.Words.Text,
		ShowsGames: c.ws.IsGames(c.ws.View().File), Debugging: c.Debugger.IsDebugging(), Recording: c.recording != nil, Paused: c.game.Paused}
	if c.recording != nil {
		s.Recorded = c.recording.recorder.Frames()
	}
	if latest := c.versions.latest; latest != nil {
		s.Trees = map[string]string{}
		for name, match := range latest.matches {
			s.Trees[name], _, _ = describeMatch(match)
		}
	}
	return s
}

// Targets says where to click. "tool:game.connect" is always there, and "game:send-mine", "game:edit-mine",
// "game:show-games" and "game:save-games" as the banner has them. While the Game tab is showing, so are
// "game:" with filter, all, push, pop, clear, record and link, "game:agent:NAME", "game:tree:NAME",
// "game:library:FILE", and "action:" before a row that has a button.
func (c *Connection) Targets(panelShows bool) map[string]fyne.Position {
	targets := map[string]fyne.Position{}
	add := func(view fyne.CanvasObject, controls map[string]fyne.CanvasObject) {
		for name, control := range controls {
			if at, reachable := kit.CentreWithin(control, view); reachable && view.Visible() {
				targets[name] = at
			}
		}
	}
	add(c.button, map[string]fyne.CanvasObject{"tool:game.connect": c.button})
	b, p := c.banner, c.panel
	add(b.strip.Content, map[string]fyne.CanvasObject{"game:send-mine": b.send, "game:edit-mine": b.edit, "game:show-games": b.view, "game:save-games": b.save})
	if panelShows {
		add(p.content, map[string]fyne.CanvasObject{"game:link": p.link, "game:record": p.record})
		if add(p.lists, map[string]fyne.CanvasObject{"game:filter": p.filter, "game:all": p.all, "game:push": p.push, "game:pop": p.pop,
			"game:clear": p.clear}); p.lists.Visible() {
			maps.Copy(targets, p.agents.Targets())
			maps.Copy(targets, p.trees.Targets())
		}
	}
	return targets
}
