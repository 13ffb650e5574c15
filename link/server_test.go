package link_test

import (
	"errors"
	"io"
	"net"
	"strings"
	"testing"

	"hebt/engine"
	"hebt/link"
	"hebt/link/wire"
)

const (
	watchAgent = `"type":"watch","agents":[0]`
	makeTired  = `"type":"force","agents":[0],"kind":"condition","name":"Tired","result":"success"`
	makeFresh  = `"type":"force","agents":[0],"kind":"condition","name":"Tired","result":"failure"`
)

func calm(state string) string {
	return `"type":"hint","agents":[0],"name":"CALM","state":"` + state + `"`
}

func (g *testGame) calmness() engine.HintState { return g.agent.Hint(engine.FromDebugger, "CALM") }

func TestASlowReaderIsToldOfEveryTickThatItMissed(t *testing.T) {
	g := newTestGame(t)
	const ticks, frameSize = 20_000, 16 << 10
	g.agent.Set("ballast", engine.Text(strings.Repeat("x", frameSize)))
	e := g.connect()
	e.ask(`"type":"pause"`)
	e.ask(watchAgent)
	next, frames, gaps := g.world.Ticks(), 0, 0
	e.seen = func(n wire.Notice) {
		switch n.Type {
		case wire.Frame:
			g.want(n.Frame.Tick, next)
			next, frames = next+1, frames+1
		case wire.Gap:
			g.want(n.From, next)
			next, gaps = n.To+1, gaps+1
		}
	}
	e.ask(`"type":"resume"`)
	for range ticks {
		g.play()
	}
	e.ask(`"type":"pause"`)
	g.want(next, g.world.Ticks())
	// The queue, the kernel and the test's own reader hold far less than all.
	if gaps == 0 || frames > ticks/4 {
		t.Errorf("%d frames and %d gaps came", frames, gaps)
	}
	e.ask(`"type":"resume"`)
	e.next(wire.Frame)
}

func TestAClientThatAsksAndNeverReadsIsDropped(t *testing.T) {
	g := newTestGame(t)
	e := g.dial()
	e.write(`{` + calm("positive") + `}`)
	g.playUntil(func() bool { return g.calmness() == engine.Positive })
	go func() {
		request := []byte(`{"type":"push","id":1,"agents":[0],"tree":"` + strings.Repeat("x", 3000) + `"}` + "\n")
		for err := error(nil); err == nil; {
			_, err = e.socket.Write(request)
		}
	}()
	g.playUntil(func() bool { return g.calmness() == engine.Neutral })
}

func TestAClientThatStopsLeavesNothingPausedOrForced(t *testing.T) {
	t.Parallel()
	for name, stop := range map[string]func(*editor){
		"frozen":   func(e *editor) { e.freeze() },
		"vanished": func(e *editor) { _, _ = io.WriteString(e.socket, `{"type":"lo`); e.vanish() },
	} {
		t.Run(name, func(t *testing.T) {
			g := newTestGame(t)
			e, other := g.connect(), g.connect()
			e.ask(makeTired)
			g.play()
			e.ask(`"type":"pause"`)
			g.want([]any{g.doing, g.server.Poll(), other.next(wire.State).Paused}, "[Rest false true]")
			stop(e)
			g.want(other.next(wire.State).Paused, false)
			g.play()
			g.want(g.doing, "Work")
		})
	}
}

func TestClientsKeepTheirOwnForcesHintsAndPauses(t *testing.T) {
	g := newTestGame(t)
	first, second, third := g.connect(), g.connect(), g.connect()
	third.ask(calm("negative") + `,"keep":true`)
	first.ask(makeTired)
	first.ask(calm("positive"))
	second.ask(makeFresh)
	second.ask(calm("neutral"))
	g.play()
	g.want([]any{g.doing, g.calmness()}, "[Work neutral]")

	second.vanish()
	g.playUntil(func() bool { return g.doing == "Rest" })
	g.want(g.calmness(), engine.Positive)

	first.ask(`"type":"pause"`)
	third.ask(`"type":"pause"`)
	first.vanish()
	g.playUntil(func() bool { return g.calmness() == engine.Negative })
	g.want(g.server.Poll(), false)
	third.vanish()
	g.playUntil(func() bool { return g.doing == "Work" })
	g.want(g.calmness(), engine.Negative)
}

func TestTheGameKeepsItsWatcherAndItsSwapIsTold(t *testing.T) {
	g := newTestGame(t)
	own := 0
	g.agent.Watch(func(*engine.Frame) { own++ })
	e := g.connect()
	e.ask(watchAgent)
	e.next(wire.Frame)

	g.check(g.world.Swap(g.parse(bundleWith("new")), &g.bindings))
	swapped := g.world.Ticks()
	g.world.Tick(0.1) // with no Poll between
	var last int64
	e.seen = func(n wire.Notice) {
		if n.Frame != nil {
			last = n.Frame.Tick
		}
	}
	trees := e.next(wire.Trees)
	g.want([]any{trees.Revision, strings.Contains(string(trees.Bundle), `"new"`), last < swapped}, "[2 true true]")
	g.want(e.next(wire.Frame).Frame.Tick, swapped)
	e.ask(`"type":"watch"`)
	g.play()
	g.want(own, g.world.Ticks())

	e.ask(watchAgent)
	g.agent.Watch(nil)
	e.next(wire.Frame)
}

func TestARestoredAgentTakesTheIdOfOneThatLeft(t *testing.T) {
	g := newTestGame(t)
	e := g.connect()
	state, err := g.agent.Save()
	g.check(err)
	g.agent.Remove()
	g.agent, err = g.world.RestoreAgent(state)
	g.check(err)
	g.want(e.next(wire.Agents).Gone, "[0]")
	g.want(e.next(wire.Agents).Changed, "[{0 a [base] running }]")
	e.ask(calm("positive"))
	g.want(g.calmness(), engine.Positive)
}

func TestABreakpointOnAConditionHolds(t *testing.T) {
	g := newTestGame(t)
	e := g.connect()
	e.ask(watchAgent)
	e.ask(`"type":"breakpoints","breakpoints":[{"hint":"CALM"},{"tree":"base","node":"t","on":["success"]}]`)
	e.ask(makeTired)
	state := e.next(wire.State)
	g.want([]any{state.Paused, state.Hit.Breakpoint, state.Hit.Tick + 1}, []any{true, 1, g.world.Ticks()})
}

func TestAPanicInARequestEndsThatConnectionAlone(t *testing.T) {
	g := newTestGame(t)
	e, other := g.connect(), g.connect()
	e.ask(makeTired)
	g.server.PanicForFirstClient()
	g.want(e.next(wire.Bye).Reason, "the game's link has failed: on purpose")
	g.playUntil(func() bool { return g.doing == "Work" })
	other.ask(`"type":"ping"`)
}

func TestCloseUndoesAllAndFreesThePort(t *testing.T) {
	g := newTestGame(t)
	e := g.connect()
	e.ask(makeTired)
	e.ask(calm("positive"))
	e.ask(`"type":"pause"`)
	g.check(g.server.Close())
	g.want(e.next(wire.Bye).Reason, "the game has closed the link")
	g.play()
	g.want([]any{g.doing, g.calmness()}, "[Work neutral]")
	again, err := link.Listen(g.world, link.Options{Address: g.server.Addr()})
	g.check(err)
	g.check(again.Close())

	var none *link.Server
	g.want([]any{none.Poll(), none.Addr(), none.Close()}, "[true  <nil>]")
}

func TestOnlyLoopbackIsBoundWithoutAToken(t *testing.T) {
	g := newTestGame(t)
	for _, c := range []struct{ address, token, bound string }{
		{"", "", "127.0.0.1:16777"}, {"localhost:5", "", "127.0.0.1:5"}, {"[::1]:5", "", "[::1]:5"},
		{":5", "", ""}, {"0.0.0.0:5", "", ""}, {"[::]:5", "", ""}, {"192.0.2.1:5", "", ""}, {"console.invalid:5", "", ""},
		{"5", "secret", ""}, {":5", "secret", ":5"},
	} {
		bound := ""
		_, err := link.ListenWith(g.world, link.Options{Address: c.address, Token: c.token}, func(_, address string) (net.Listener, error) {
			bound = address
			return nil, errors.New("the test makes no socket")
		})
		if bound != c.bound || err == nil {
			t.Errorf("%+v: bound %q, %v", c, bound, err)
		}
	}
}
