package model

import "hebt/nodelib"

// Scenario sets up a preview. With expectations it is also a test.
type Scenario struct {
	Path  string
	Title string
	Doc   string
	// Ticks is its length. DT and Seed, if absent, are 0.1 and 1.
	Ticks, DT, Seed nodelib.Value
	// World is ArenaWorld, or empty for stand-ins alone. Arena holds the arena's settings, such as memory.
	World    string
	Arena    []nodelib.Setting
	Agents   []Agent
	Start    Changes // for every agent
	Timeline []Moment
	Expect   []Expectation
	Origin   *nodelib.Origin
}

// ArenaWorld is the World of a scenario that plays in the arena.
const ArenaWorld = "arena"

// File implements Document.
func (s *Scenario) File() string { return s.Path }

// Agent is a character in a scenario. Its Changes give its stack or preset.
type Agent struct {
	Name     string
	Commands []string
	Changes
	Origin *nodelib.Origin
}

// Moment is an entry of a scenario's timeline. With no Agent it is for all.
type Moment struct {
	Tick  nodelib.Value
	Agent string
	Changes
	Origin *nodelib.Origin
}

// Changes is what a scenario sets for an agent. Conditions and actions are named by calls, which may
// carry their first arguments: FollowPath(walk). Their places are in the owner's Origin, as
// "conditions.Alive" or "stack.1".
type Changes struct {
	Conditions []nodelib.Setting
	Actions    []ActionStandIn
	Blackboard []nodelib.Setting
	Hints      []nodelib.Setting
	Stack      []string // nil leaves the stack alone; empty clears it
	Preset     string
	// Player replaces the orders of the arena's player, such as "go yard" or "hold up fire". Nil leaves them
	// alone. There is one player, whichever agent the changes are for.
	Player []string
}

// ActionStandIn says how the preview plays one call of an action.
type ActionStandIn struct {
	Call    string
	StandIn *nodelib.StandIn
}

// Expectation is one thing that a scenario's run must show. With no Agent it is for each.
// It has one of Runs, Never, Hint with Is, or Status.
type Expectation struct {
	Agent          string
	Tick, From, To nodelib.Value
	Runs, Never    string
	Hint, Is       string
	Status         string
	Origin         *nodelib.Origin
}
