package game

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hebt/link/wire"
	"hebt/preview/live"
	"hebt/prose"
)

const (
	// mostUnasked is how many agents Debug watches when none is chosen, and mostWatched is the protocol's limit.
	mostUnasked = 8
	mostWatched = 64
)

// findAgent returns the zero Agent for one that has gone.
func findAgent(g *live.Game, id int) (wire.Agent, bool) {
	if i, found := slices.BinarySearchFunc(g.Agents, id, func(a wire.Agent, id int) int { return cmp.Compare(a.ID, id) }); found {
		return g.Agents[i], true
	}
	return wire.Agent{}, false
}

func (c *Connection) agent(id int) wire.Agent {
	a, _ := findAgent(c.game, id)
	return a
}

func nameOf(a wire.Agent) string { return cmp.Or(a.Name, fmt.Sprint("agent ", a.ID)) }

func nameAgents(g *live.Game, ids []int) string {
	if len(ids) == 1 {
		if a, found := findAgent(g, ids[0]); found {
			return nameOf(a)
		}
	}
	return prose.Counted(len(ids), "agent")
}

func (c *Connection) isChosen(a wire.Agent) bool {
	name, chosen := c.chosen[a.ID]
	return chosen && name == a.Name
}

// chooseNamesakes keeps a choice when its agent comes back under another id, as after a restart.
func (c *Connection) chooseNamesakes() {
	gone := map[string]int{}
	for id, name := range c.chosen {
		if name != "" && c.agent(id).Name != name {
			gone[name] = id
		}
	}
	for _, a := range c.game.Agents {
		if id, missed := gone[a.Name]; missed {
			if delete(gone, a.Name); c.chosen[id] == a.Name {
				delete(c.chosen, id)
			}
			c.chosen[a.ID] = a.Name
		}
	}
}

// chosenAgents returns those that are ticked in the list, and still in the game.
func (c *Connection) chosenAgents() (ids []int) {
	for id := range c.chosen {
		if a, found := findAgent(c.game, id); found && c.isChosen(a) {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return ids
}

// addressed returns the chosen agents or, with none, all that the list shows, by id.
func (c *Connection) addressed() []int {
	if !c.canSend() {
		return nil
	}
	if ids := c.chosenAgents(); len(ids) > 0 {
		return ids
	}
	return slices.Sorted(slices.Values(c.panel.listed))
}

// stackWords names a stack from its base up. A star marks a version that only some agents were sent.
func (c *Connection) stackWords(a wire.Agent) string {
	names := make([]string, len(a.Stack))
	for i, tree := range a.Stack {
		if names[i] = c.game.Original(tree); names[i] != tree {
			names[i] += "*"
		}
	}
	return strings.Join(names, " + ")
}

// toWatch returns the chosen agents, else some that run the open tree, else the first.
func (c *Connection) toWatch() []int {
	if ids := c.chosenAgents(); len(ids) > 0 {
		return ids[:min(len(ids), mostWatched)]
	}
	if t := c.ws.Tree(); t != nil {
		if ids := c.game.Running(t.Name); len(ids) > 0 {
			return ids[:min(len(ids), mostUnasked)]
		}
	}
	return []int{c.game.Agents[0].ID}
}

func (c *Connection) canWatch() bool {
	return c.canSend() && len(c.game.Agents) > 0
}

func (c *Connection) switchDebugging() {
	if c.Debugger.IsDebugging() {
		c.Debugger.StopDebugging()
		c.showVersions()
	} else {
		c.debug(c.toWatch())
		c.ShowRun()
	}
}

func (c *Connection) debug(agents []int) {
	c.ws.Flush()
	c.Debugger.Debug(c.session, agents)
	clear(c.versions.mine)
	c.showVersions()
	if len(c.chosenAgents()) > mostWatched {
		c.ws.Say(fmt.Sprintf("A game shows up to %d agents at once, so these are the first %[1]d that you chose.", mostWatched))
	}
}
