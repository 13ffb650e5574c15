// Package arena is a small top-down stealth game that implements the guard example's library. It uses the
// engine as any game would. The same seed and the same calls give the same game on every platform.
//
// A frame is [Game.Step] and then the engine world's Tick, with the same seconds. A game that holds its agents
// leaves out the Tick: the guards then stand frozen, and the player moves on.
package arena

import "hebt/engine"

// Memory is how long a guard keeps its enemy after losing sight.
type Memory int

// The kinds of memory.
const (
	Fading Memory = iota
	Perfect
	Absent
)

// Settings are the choices of one game. The zero value is the default.
type Settings struct {
	Seed   int64
	Memory Memory
	// Respawn is the seconds after which a dead player starts again at the gate. 0 is never.
	Respawn float64
	// PlayerHealth is the player's health at the start. 0 is FullHealth.
	PlayerHealth int
}

// Game is one running arena. It is for one goroutine at a time.
type Game struct{ level *Map }

// New starts a game with the player at the gate and no guards.
func New(settings Settings) *Game { return &Game{NewMap()} }

// Map returns the level.
func (g *Game) Map() *Map { return g.level }

// Bindings returns the guard library's actions and conditions, for engine.NewWorld.
func (g *Game) Bindings() *engine.Bindings { return &engine.Bindings{} }

// AddGuard gives an agent a guard, on the next patrol route. It leaves the agent's Data and watcher alone.
func (g *Game) AddGuard(agent *engine.Agent) {}

// RemoveGuard takes an agent's guard off the map, as when a dead one is replaced. The next to be added takes its post.
func (g *Game) RemoveGuard(agent *engine.Agent) {}

// SetInput has the player hold those keys from now on, in place of any orders.
func (g *Game) SetInput(in Input) {}

// Order replaces the player's orders, such as "go yard", "wait 2", "shoot NAME" or "repeat". If one is wrong, nothing changes.
func (g *Game) Order(orders ...string) error { return nil }

// Step moves all but the guards on by some seconds: the player, the shots and the clock.
func (g *Game) Step(seconds float64) {}

// Snapshot returns the game as it stands.
func (g *Game) Snapshot() *Snapshot { return &Snapshot{Map: g.level} }
