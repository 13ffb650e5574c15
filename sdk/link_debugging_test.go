package sdk_test

import (
	"fmt"
	"strings"
	"testing"

	"hebt/engine"
	"hebt/link/wire"
)

func force(kind, name, result string, args ...engine.Value) wire.Request {
	return wire.Request{Type: wire.Force, Agents: one(0), Kind: kind, Name: name, Result: result, Args: args}
}

func linkForces(t *testing.T, address string) {
	p := greet(t, address, "")
	p.watch(0, 1)
	counts := func(f *engine.Frame, want string) {
		t.Helper()
		if got := fmt.Sprint(onBoard(f, "starts").Number(), onBoard(f, "halts").Number()); got != want {
			t.Errorf("Work's starts and halts: got %s, want %s", got, want)
		}
	}
	p.doing(0, "work")
	p.must(force(wire.Action, "Work", "failure", engine.Text("mine")))
	counts(p.doing(0, "work"), "1 0")
	p.must(force(wire.Action, "Work", "failure", engine.Text("mill")))
	p.doing(0, "rest")
	counts(p.doing(0, "rest"), "1 1")
	counts(p.doing(1, "work"), "1 0")
	p.must(force(wire.Action, "Work", "", engine.Text("mill")))
	counts(p.doing(0, "work"), "2 1")
	p.must(force(wire.Condition, "Tired", "success"))
	p.doing(0, "nap")
	p.must(p.load(`"hold"`, `"keep"`))
	p.doing(0, "nap")
	p.doing(1, "work")
	p.refused(force(wire.Condition, "Bored", "success"), "Bored")
	p.refused(force(wire.Condition, "Tired", "maybe"), "maybe")
}

func linkUndoesOnDisconnect(t *testing.T, address string) {
	p, witness := greet(t, address, ""), greet(t, address, "")
	witness.watch(0, 1, 2)
	p.must(force(wire.Condition, "Tired", "success"))
	p.must(wire.Request{Type: wire.Hint, Agents: one(1), Name: "REST", State: "positive"})
	p.must(wire.Request{Type: wire.Hint, Agents: one(2), Name: "REST", State: "positive", Keep: true})
	p.refused(wire.Request{Type: wire.Hint, Agents: one(1), Name: "DANCE", State: "positive"}, "DANCE")
	if hints := witness.doing(1, "rest").Levels[0].Hints; len(hints) != 1 || hints[0].Source != engine.FromDebugger {
		t.Errorf("it took %v", hints)
	}
	witness.doing(0, "nap")
	witness.doing(2, "rest")
	p.must(wire.Request{Type: wire.Pause})
	witness.await(func() bool { return witness.state.Paused })
	stopOn(t, p.socket.Close())
	witness.doing(0, "work")
	witness.doing(1, "work")
	if f := witness.frame(2); f.Levels[0].Hint("REST") != engine.Positive {
		t.Error("the hint that was to be kept is gone")
	}
}

func linkHolds(t *testing.T, address string) {
	p := greet(t, address, "")
	p.watch(0)
	p.must(wire.Request{Type: wire.Pause})
	held := p.state.Tick
	if !p.state.Paused {
		t.Fatal("the reply came before the state")
	}
	p.must(wire.Request{Type: wire.Push, Agents: one(0), Tree: "lazy"})
	const writes = 5000 // more than may pile up as events
	for i := range writes {
		p.send(wire.Request{Type: wire.Set, Agents: one(0), Key: "clock", Value: engine.Number(float64(i + 1))})
	}
	for step := range int64(3) {
		p.send(wire.Request{Type: wire.Step})
		f := p.frame(0)
		if f.Tick != held+step || len(f.Levels) != 2 {
			t.Fatalf("got tick %d with %d levels, want tick %d with 2", f.Tick, len(f.Levels), held+step)
		}
		if clock := onBoard(f, "clock").Number(); clock != writes || len(f.Events) >= writes {
			t.Errorf("after %d writes the key is %v, and the frame has %d events", writes, clock, len(f.Events))
		}
		p.await(func() bool { return p.state.Paused && p.state.Tick == held+step+1 })
	}
	p.must(wire.Request{Type: wire.Resume})
	if f := p.frame(0); p.state.Paused || f.Tick != held+3 {
		t.Errorf("it went on at tick %d, want %d", f.Tick, held+3)
	}
}

func linkBreaks(t *testing.T, address string) {
	p := greet(t, address, "")
	p.watch(1)
	p.doing(1, "work")
	points := []wire.Breakpoint{{Tree: "base", Node: "nap", On: []string{"start"}}, {Tree: "base", Node: "work", On: []string{"success", "halt"}}}
	p.must(wire.Request{Type: wire.Breakpoints, Breakpoints: points})
	p.must(wire.Request{Type: wire.Push, Agents: []int{0, 1}, Tree: "lazy"})
	f := p.doing(1, "rest")
	p.await(func() bool { return p.state.Paused })
	hit := p.state.Hit
	if hit == nil || hit.Agent != 1 || hit.Tick != f.Tick || hit.Breakpoint != 1 || p.state.Tick != f.Tick+1 {
		t.Fatalf("held at %d by %+v, want after tick %d", p.state.Tick, hit, f.Tick)
	}
	if e := f.Events[hit.Event]; e.Kind != engine.EventHalt || p.nodeOf(e) != "work" {
		t.Errorf("the hit is at %+v", e)
	}
	p.must(wire.Request{Type: wire.Breakpoints, Breakpoints: []wire.Breakpoint{{Hint: "REST"}}})
	p.must(wire.Request{Type: wire.Resume})
	p.frame(1)
	p.frame(1)
	p.must(wire.Request{Type: wire.Pop, Agents: one(1)})
	f = p.doing(1, "work")
	p.await(func() bool { return p.state.Paused })
	if hit := p.state.Hit; hit == nil || *hit != (wire.Hit{Agent: 1, Tick: f.Tick, Event: -1}) {
		t.Errorf("held by %+v, want the hint at tick %d", hit, f.Tick)
	}
	for _, on := range []string{"start", "failure"} {
		p.must(wire.Request{Type: wire.Breakpoints, Breakpoints: []wire.Breakpoint{{Tree: "base", Node: "tired", On: []string{on}}}})
		p.must(wire.Request{Type: wire.Resume})
		f = p.frame(1)
		p.await(func() bool { return p.state.Paused })
		if hit := p.state.Hit; hit == nil || hit.Tick != f.Tick || f.Events[hit.Event].Kind != engine.EventCondition {
			t.Errorf("held by %+v, want the condition's %s at tick %d", hit, on, f.Tick)
		}
	}
}

func linkEndsBadConnectionsAlone(t *testing.T, address string) {
	witness := greet(t, address, "")
	ping := wire.Request{Type: wire.Ping}
	for _, first := range []string{`{"type":"pause"}` + "\n", `{"type":"hello"}` + "\n", "\x00\xff\xfe\n", "POST / HTTP/1.1\r\n", "{" + strings.Repeat(" ", 2*wire.MaxHelloLine)} {
		p := dial(t, address)
		p.write(first)
		p.isClosed()
		witness.must(ping)
	}
	for _, line := range []string{"os.exit()", "[]", "{}", `{"type":"push","agents":"all"}`, `{"type":"load","bundle":{"trees":[`,
		`{"type":"ping","x":` + strings.Repeat("[", 100_000), strings.Repeat(" x", wire.MaxRequestLine/2+1)} {
		p := greet(t, address, "")
		p.write(line + "\n")
		p.isClosed()
		witness.must(ping)
	}
	half := greet(t, address, "")
	half.write(`{"type":"push","agents":[0],"tree":"lazy"}`)
	stopOn(t, half.socket.Close())
	witness.watch(0)
	for range 20 {
		if f := witness.doing(0, "work"); len(f.Levels) != 1 {
			t.Fatal("a line without its end was acted on")
		}
	}
}

func linkDropsAFrozenClient(t *testing.T, address string) {
	frozen, witness := greet(t, address, ""), greet(t, address, "")
	frozen.silent = true
	frozen.must(wire.Request{Type: wire.Pause})
	witness.await(func() bool { return witness.state.Paused })
	witness.await(func() bool { return !witness.state.Paused })
	frozen.isClosed()
}
