// Package arena is a small top-down stealth game that implements the guard example's library. It uses the
// engine as any game would. The same seed and the same calls give the same game on every platform.
//
// A frame is [Game.Step] and then the engine world's Tick, with the same seconds. A game that holds its agents
// leaves out the Tick: the guards then stand frozen, and the player moves on.
package arena

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"hebt/engine"
)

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

const (
	// LongestStep is the most seconds that one Step moves the game on.
	LongestStep = 1.0
	// longestSlice is the most that is worked out in one go.
	longestSlice = 0.1
	// instant absorbs the rounding in a sum of steps, so that five of 0.1 make half a second.
	instant = 1e-9
)

// Game is one running arena. It is for one goroutine at a time.
type Game struct {
	level    *Map
	settings Settings
	dice     *rand.PCG
	now      float64
	player   player
	guards   []*guard
	byAgent  map[*engine.Agent]*guard
	shots    []Shot
}

// New starts a game with the player at the gate and no guards.
func New(settings Settings) *Game {
	g := &Game{level: NewMap(), settings: settings, dice: rand.NewPCG(uint64(settings.Seed), 1), byAgent: map[*engine.Agent]*guard{}}
	g.spawnPlayer()
	return g
}

func (g *Game) spawnPlayer() {
	g.player.Body = Body{At: g.level.Places[0].At, Facing: Vec{X: 1}, Health: cmp.Or(g.settings.PlayerHealth, FullHealth), Ammo: FullAmmo}
	g.player.path, g.player.deadFor = nil, 0
}

// roll draws a number from low to high.
func (g *Game) roll(low, high float64) float64 {
	return low + mul(high-low, float64(g.dice.Uint64()>>11)/(1<<53))
}

// Map returns the level.
func (g *Game) Map() *Map { return g.level }

// AddGuard gives an agent a guard, on the next patrol route. It leaves the agent's Data alone, and has
// [Game.See] watch the agent.
func (g *Game) AddGuard(agent *engine.Agent) {
	if g.byAgent[agent] != nil {
		return
	}
	post := 0
	for slices.ContainsFunc(g.guards, func(other *guard) bool { return other.post == post }) {
		post++
	}
	route, rank := g.level.Routes[post%len(g.level.Routes)].Points, post/len(g.level.Routes)
	from, next := route[rank%len(route)], (rank+1)%len(route)
	path := g.level.path(from, route[next])
	at, _ := along(from, path, g.roll(0, 1)+float64(2*(rank/len(route))))
	added := &guard{agent: agent, post: post, route: route, waypoint: next, pace: g.roll(0.95, 1.05), ticks: agent.World().Ticks()}
	added.Guard = Guard{Name: agent.Name(), Agent: agent.ID(), Body: Body{At: at, Facing: path[0].Minus(from).unit(), Health: FullHealth, Ammo: FullAmmo}}
	g.guards, g.byAgent[agent] = append(g.guards, added), added
	agent.Watch(g.See)
}

// RemoveGuard takes an agent's guard off the map, as when a dead one is replaced. The next to be added takes its post.
func (g *Game) RemoveGuard(agent *engine.Agent) {
	g.guards = slices.DeleteFunc(g.guards, func(other *guard) bool { return other.agent == agent })
	delete(g.byAgent, agent)
}

// See takes a guard's hints from its agent's frame, for the snapshots. A game that gives the agent a watcher
// of its own calls it from there.
func (g *Game) See(f *engine.Frame) {
	i := slices.IndexFunc(g.guards, func(other *guard) bool { return other.Agent == f.Agent })
	if i < 0 || len(f.Levels) == 0 {
		return
	}
	var hints []Hint
	for _, h := range f.Levels[0].Hints {
		if h.State != engine.Neutral {
			hints = append(hints, Hint{h.Name, h.State})
		}
	}
	if !slices.Equal(hints, g.guards[i].Hints) { // Snapshots share a list for as long as it holds.
		g.guards[i].Hints = hints
	}
}

// Step moves the game on by some seconds, up to LongestStep. Guards carry out what their agents began, but
// only if the agents' world has ticked since the last Step.
func (g *Game) Step(seconds float64) {
	if !(seconds > 0) {
		return
	}
	seconds = min(seconds, LongestStep)
	pieces := max(1, math.Ceil(seconds/longestSlice-instant))
	for range int(pieces) {
		g.advance(seconds / pieces)
	}
	for _, gd := range g.guards {
		gd.ticks = gd.agent.World().Ticks()
	}
}

func (g *Game) advance(dt float64) {
	g.now += dt
	for i := range g.shots {
		g.shots[i].Age += dt
	}
	g.shots = slices.DeleteFunc(g.shots, func(s Shot) bool { return s.Age > ShotLife })
	g.play(dt)
	for _, gd := range g.guards {
		if gd.Alive() && gd.ticks != gd.agent.World().Ticks() {
			g.act(gd, dt)
			g.perceive(gd, dt)
		}
	}
}

// Snapshot returns the game as it stands.
func (g *Game) Snapshot() *Snapshot {
	s := &Snapshot{Map: g.level, Time: g.now, Player: Player{Body: g.player.Body}, Guards: make([]Guard, len(g.guards))}
	s.Shots = append(s.Shots, g.shots...)
	for i, gd := range g.guards {
		s.Guards[i] = gd.Guard // Its lists are replaced, never written to.
		s.Player.Disguised = s.Player.Disguised || gd.Alive() && gd.agent.Get("PLAYER_DISGUISED").Bool()
	}
	return s
}
