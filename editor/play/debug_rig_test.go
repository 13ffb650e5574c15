package play

import (
	"context"
	"strings"
	"sync"
	"testing"
	"time"

	"hebt/compile"
	"hebt/editor/breakpoints"
	"hebt/engine"
	"hebt/link"
	"hebt/preview/live"
)

// game is a real one on loopback. It ticks only when told to, or when stepped, so that a test knows its tick.
type game struct {
	mutex   sync.Mutex
	world   *engine.World
	server  *link.Server
	allowed int
	stop    func()
}

// startGame has every action run on, and only Alive true.
func startGame(t *testing.T, bundle *engine.Bundle, address string, names ...string) *game {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	program, err := engine.Load(bundle)
	must(err)
	bindings := &engine.Bindings{}
	for _, a := range bundle.Actions {
		bindings.ActionFunc(a.Name, func(*engine.Call) engine.Status { return engine.Running })
	}
	for _, c := range bundle.Conditions {
		bindings.Condition(c.Name, func(*engine.Call) bool { return c.Name == "Alive" })
	}
	g := &game{}
	g.world, err = engine.NewWorld(program, bindings, 1)
	must(err)
	for _, name := range names {
		_, err = g.world.NewAgent(name, "guard")
		must(err)
	}
	g.server, err = link.Listen(g.world, link.Options{Name: "test", Address: address})
	must(err)
	ctx, cancel := context.WithCancel(context.Background())
	var loop sync.WaitGroup
	loop.Go(func() {
		for ; ctx.Err() == nil; time.Sleep(time.Millisecond) {
			g.mutex.Lock()
			if g.server.Poll() && g.allowed > 0 {
				g.allowed--
				g.world.Tick(0.1)
			}
			g.mutex.Unlock()
		}
		_ = g.server.Close()
	})
	g.stop = func() {
		cancel()
		loop.Wait()
	}
	t.Cleanup(g.stop)
	return g
}

func (g *game) allow(ticks int) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.allowed = ticks
}

// debugRig is a player that debugs the guards north and south.
type debugRig struct {
	*rig
	bundle  *engine.Bundle
	host    *game
	session *live.Session
	stops   *breakpoints.Set
}

func newDebugRig(t *testing.T) *debugRig {
	r := &debugRig{rig: newRig(t)}
	var err error
	if r.bundle, err = compile.Project(r.ws.Project()); err != nil {
		t.Fatal(err)
	}
	r.stops = breakpoints.New(r.BreakpointsChanged)
	r.head.StopsAt, r.head.Breakpoints = r.stops.StopsAt, r.stops.List
	r.host = startGame(t, r.bundle, "127.0.0.1:0", "north", "south")
	r.session = live.Open(live.Options{Address: r.host.server.Addr()})
	t.Cleanup(r.session.Close)
	r.until("the game answers", func() bool { return r.session.Game().Phase == live.Connected })
	r.rate = 60
	r.Debug(r.session, []int{0, 1})
	r.settle()
	return r
}

// settle carries out the requests, as the test is the UI thread.
func (r *debugRig) settle() {
	for len(r.time.jobs) > 0 {
		job := r.time.jobs[0]
		if r.time.jobs = r.time.jobs[1:]; job.ctx.Err() == nil {
			job.call()
		}
	}
	r.GameChanged()
}

func (r *debugRig) until(what string, holds func() bool) {
	r.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(2 * time.Millisecond) {
		if r.settle(); holds() {
			return
		}
		if time.Now().After(deadline) {
			r.Fatalf("waited in vain until %s; the player is at %+v, and reads %q", what, r.Status(), wordsIn(r.Timeline()))
		}
	}
}

// press clicks, and waits for the game's answer.
func (r *debugRig) press(targets ...string) {
	r.Helper()
	for _, target := range targets {
		r.click(target)
		r.settle()
	}
}

// runTo lets the game tick, and waits until both agents' frames of that tick have come.
func (r *debugRig) runTo(tick int64) {
	r.Helper()
	r.host.mutex.Lock()
	r.host.allowed = int(tick + 1 - r.host.world.Ticks())
	r.host.mutex.Unlock()
	r.until("the tick has come", func() bool {
		h := r.session.History()
		for _, agent := range r.session.Game().Watched {
			if f := h.At(agent, tick); f == nil || f.Tick != tick {
				return false
			}
		}
		return true
	})
	r.settle()
}

func (r *debugRig) stands(footing string, tick int64) {
	r.Helper()
	r.until("the game is "+footing, func() bool { return r.Status().Game == footing && r.Status().Tick == tick })
	r.reads(r.Transport(), "Game: "+footing)
}

func (r *debugRig) says(words string) bool { return strings.Contains(r.timeline.note(), words) }
