// Package demo is the arena as a game of its own. It uses the engine and the link only as an outside game would:
// it is handed an exported bundle, and knows nothing of projects or of the editor.
package demo

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strconv"
	"sync"
	"syscall"
	"time"

	"hebt/engine"
	"hebt/link"
	"hebt/preview/arena"
)

// FrameTime is the length of every frame.
const FrameTime = time.Second / 30

// Options are what the game ships with, and how it is started.
type Options struct {
	Bundle    []byte
	Libraries map[string]string // their texts, by file name
	Port      int               // 0 picks one
	Seed      int64
	// Scripted has the player roam by himself.
	Scripted bool
}

// Game is the running demo. It is safe for concurrent use.
type Game struct {
	options Options
	server  *link.Server

	mutex sync.Mutex
	world *engine.World
	arena *arena.Game
	posts []post
	input arena.Input
	// fired keeps a press of the trigger that is released before the next frame.
	fired, held bool
	shown       *arena.Snapshot
}

// State is what a window shows.
type State struct {
	Snapshot *arena.Snapshot
	// Held is set while the editor has paused the agents.
	Held bool
	// Stacks has each guard's trees, base first.
	Stacks [][]string
}

// Start sets the game up, and listens for the editor on this machine.
func Start(options Options) (*Game, error) {
	program, err := engine.Parse(options.Bundle)
	if err != nil {
		return nil, err
	}
	g := &Game{options: options}
	g.arena = g.newArena()
	if g.world, err = engine.NewWorld(program, g.arena.Bindings(), options.Seed); err != nil {
		return nil, err
	}
	if err := g.populate(); err != nil {
		return nil, err
	}
	address := net.JoinHostPort("127.0.0.1", strconv.Itoa(options.Port))
	g.server, err = link.Listen(g.world, link.Options{Name: "Arena demo", Address: address, Libraries: options.Libraries})
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil, fmt.Errorf("port %d is taken, perhaps by a game that is running already: close that, or choose another with --port", options.Port)
	} else if err != nil {
		return nil, fmt.Errorf("the demo cannot listen on port %d (%w): choose another with --port", options.Port, err)
	}
	return g, nil
}

func (g *Game) newArena() *arena.Game {
	return arena.New(arena.Settings{Seed: g.options.Seed, Respawn: respawnSeconds})
}

// Address is where the editor finds the game.
func (g *Game) Address() string { return g.server.Addr() }

// Close ends the link.
func (g *Game) Close() {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	_ = g.server.Close() // Nothing is left to do about it.
}

// Run plays in real time until ctx ends. On a machine that cannot keep up, the game slows down.
func (g *Game) Run(ctx context.Context) error {
	frames := time.NewTicker(FrameTime)
	defer frames.Stop()
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-frames.C:
			if err := g.Frame(); err != nil {
				return err
			}
		}
	}
}

// Frame plays one frame. While the editor holds the agents, all else goes on.
func (g *Game) Frame() error {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if !g.options.Scripted {
		input := g.input
		input.Fire, g.fired = input.Fire || g.fired, false
		g.arena.SetInput(input)
	}
	g.held = !g.server.Poll()
	g.arena.Step(FrameTime.Seconds())
	if !g.held {
		g.world.Tick(FrameTime.Seconds())
	}
	g.shown = g.arena.Snapshot()
	if g.held {
		return nil
	}
	return g.relieveTheDead()
}

// SetInput has the player hold those keys.
func (g *Game) SetInput(input arena.Input) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.input, g.fired = input, g.fired || input.Fire
}

// State returns the game as the last frame left it.
func (g *Game) State() State {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	state := State{Snapshot: g.shown, Held: g.held}
	for _, p := range g.posts {
		state.Stacks = append(state.Stacks, p.agent.Stack())
	}
	return state
}
