package live

import (
	"cmp"
	"slices"

	"hebt/engine"
	"hebt/link/wire"
	"hebt/model"
)

// Phase is how a session stands with its game.
type Phase int

// The phases.
const (
	// Connecting: no game has answered yet, or it was lost. Game.Trouble says why.
	Connecting Phase = iota
	Connected
	// Silent: connected, but the game has not answered for a while, as when it stands in a debugger.
	Silent
	// Refused: the game will not have this client, and asking again would not help.
	Refused
	Closed
)

// Game is a snapshot of what a game has told.
type Game struct {
	Phase Phase
	// Trouble is why it is not connected, in a sentence with the remedy. NeedsToken says that a token would help.
	Trouble    string
	NeedsToken bool
	// Connections counts the times that it has been connected.
	Connections            int
	Address, Name, Runtime string

	// Bundle is nil until it has been connected, and outlasts a loss.
	Bundle *engine.Bundle
	// Agents are sorted by ID. Their stacks name variants as the game does; see Original.
	Agents []wire.Agent
	// Tick is the number of ticks done, as far as is known.
	Tick   int64
	Paused bool
	Hit    *wire.Hit

	// Watched, Rate and Forced are what this session has in force.
	Watched []int
	Rate    float64
	Forced  []Forced

	revision int64
	library  *wire.Notice
}

// Forced is a result that one agent's calls are made to give.
type Forced struct {
	Agent int
	Call  Call
	// Result is Success or Failure.
	Result engine.Status
}

// Call names an action or a condition, with its first arguments.
type Call struct {
	// Kind is wire.Action or wire.Condition.
	Kind, Name string
	Args       []engine.Value
}

func (g *Game) agent(id int) (wire.Agent, bool) {
	i, found := slices.BinarySearchFunc(g.Agents, id, func(a wire.Agent, id int) int { return cmp.Compare(a.ID, id) })
	if !found {
		return wire.Agent{}, false
	}
	return g.Agents[i], true
}

// Original returns the name of the tree that a variant is of, or else the name itself.
func (g *Game) Original(tree string) string {
	if g.Bundle != nil {
		for i := range g.Bundle.Trees {
			if t := &g.Bundle.Trees[i]; t.Name == tree {
				return cmp.Or(t.VariantOf, tree)
			}
		}
	}
	return tree
}

// Running returns the agents that run a tree or a variant of it, as a level or as a subtree.
func (g *Game) Running(tree string) (agents []int) {
	runs := forestOf(g.Bundle).runs(tree)
	for _, a := range g.Agents {
		if slices.ContainsFunc(a.Stack, runs) {
			agents = append(agents, a.ID)
		}
	}
	return agents
}

// Takers returns the agents on whose stacks a hint tree of the project could go, and is not yet.
// For a tree that the project lacks, the game's own counts.
func (g *Game) Takers(p *model.Project, tree string) (agents []int) {
	trees := forestOf(g.Bundle)
	over := trees[tree].Over
	if p != nil && p.Tree(tree) != nil {
		over = p.Tree(tree).Over
	}
	for _, a := range g.Agents {
		if trees.takes(a.Stack, tree, over) {
			agents = append(agents, a.ID)
		}
	}
	return agents
}
