package sdk_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"hebt/engine"
	"hebt/internal/toolchain"
	"hebt/link/wire"
)

// TestLink holds every runtime to docs/link-protocol.md, over sockets on loopback.
func TestLink(t *testing.T) {
	// Not t.Parallel: these mostly wait, so they need no core each.
	var all sync.WaitGroup
	defer all.Wait()
	run := func(name string, starter func(*testing.T) hostStarter) {
		all.Go(func() { t.Run(name, func(t *testing.T) { holdToProtocol(t, starter(t)) }) })
	}
	run("go", func(*testing.T) hostStarter { return goHost })
	for _, lua := range toolchain.Luas(t) {
		run(filepath.Base(lua), func(*testing.T) hostStarter { return processHost(lua, "lua/link_host.lua") })
	}
	for _, platform := range toolchain.CSharps(t) {
		run("csharp-"+platform.Name, func(t *testing.T) hostStarter {
			return processHost(platform.Build(t, csharpSources, "csharp/linkhost")...)
		})
	}
}

func holdToProtocol(t *testing.T, start hostStarter) {
	for name, test := range map[string]func(*testing.T, string){
		"opening": linkOpens, "agents": linkTellsOfAgents, "stacks": linkChangesStacks, "frames": linkSendsEveryFrame,
		"values": linkKeepsValues, "load": linkLoads, "variant": linkLoadsForOneAgent, "refusals": linkRefusesTrees,
		"force": linkForces, "disconnect": linkUndoesOnDisconnect, "pause": linkHolds, "breakpoints": linkBreaks,
		"garbage": linkEndsBadConnectionsAlone, "frozen": linkDropsAFrozenClient,
	} {
		t.Run(name, func(t *testing.T) { test(t, start(t, "")) })
	}
	t.Run("token", func(t *testing.T) {
		address := start(t, "sesame")
		for _, first := range []string{`{"type":"hello","protocol":1}`, `{"type":"hello","protocol":1,"token":"sesam"}`, "DEBUG_TREE"} {
			stranger := dial(t, address)
			stranger.write(first + "\n")
			if line, _ := stranger.lines.ReadString('\n'); line != "" && !strings.Contains(line, `"bye"`) {
				t.Errorf("%s was answered with %s", first, line)
			}
			stranger.isClosed()
		}
		greet(t, address, "sesame").hasStack(0, "base")
	})
}

func one(agent int) []int { return []int{agent} }

func linkOpens(t *testing.T, address string) {
	p := greet(t, address, "")
	var types, bound []string
	for _, n := range p.opening {
		types = append(types, n.Type)
	}
	if got := strings.Join(slices.Compact(types), " "); got != "hello library trees agents state" {
		t.Fatal("it opened with", got)
	}
	hello, library := p.opening[0], p.opening[1]
	if hello.Protocol != wire.Protocol || hello.Name != "host" || hello.Runtime == "" {
		t.Errorf("hello: %+v", hello)
	}
	for _, s := range slices.Concat(library.Actions, library.Conditions) {
		bound = append(bound, fmt.Sprint(s.Name, len(s.Params)))
	}
	if got := strings.Join(bound, " "); got != "Leave0 Rest0 Spare0 Spawn0 Work1 Tired0" || library.Files["host.nodes.yaml"] != "hebt: 1\nlibrary: host\n" {
		t.Errorf("the library has %s and %q", got, library.Files)
	}
	if len(p.agents) != 3 || p.agents[1].Name != "b" || p.agents[1].Status != engine.Running || len(p.tables) != 2 {
		t.Errorf("agents %v, %d tables", p.agents, len(p.tables))
	}
	p.refused(wire.Request{Type: "teleport"}, "teleport")
	p.write("\r\n{\"type\":\"ping\",\"id\":77,\"later\":{\"a\":[1]}}\r\n")
	p.until(func(n wire.Notice) bool { return n.ID == 77 && n.Error == "" })
}

func linkTellsOfAgents(t *testing.T, address string) {
	p := greet(t, address, "")
	p.must(wire.Request{Type: wire.Set, Agents: one(0), Key: "spawn", Value: engine.Bool(true)})
	p.await(func() bool { return p.agents[3].Name == "spawned" })
	p.watch(3)
	p.must(wire.Request{Type: wire.Set, Agents: one(3), Key: "leave", Value: engine.Bool(true)})
	p.until(func(n wire.Notice) bool { return n.Type == wire.Frame && n.Frame.Removed })
	p.await(func() bool { return len(p.agents) == 3 })
	p.refused(wire.Request{Type: wire.Push, Agents: one(3), Tree: "lazy"}, "3")
}

func linkChangesStacks(t *testing.T, address string) {
	p, other := greet(t, address, ""), greet(t, address, "")
	p.watch(0)
	p.must(wire.Request{Type: wire.Push, Agents: []int{0, 1}, Tree: "lazy"})
	p.hasStack(1, "base", "lazy")
	if f := p.doing(0, "rest"); f.Levels[0].Hint("REST") != engine.Positive {
		t.Errorf("it rests with the hints %v", f.Levels[0].Hints)
	}
	other.await(func() bool { return len(other.agents[1].Stack) == 2 })
	p.refused(wire.Request{Type: wire.Pop, Agents: []int{0, 2}}, "")
	p.refused(wire.Request{Type: wire.Push, Agents: []int{2, 99}, Tree: "lazy"}, "99")
	p.refused(wire.Request{Type: wire.Push, Agents: one(2), Tree: "busy"}, "busy")
	p.hasStack(0, "base", "lazy")
	p.hasStack(2, "base")
	p.must(wire.Request{Type: wire.Pop, Agents: one(0)})
	p.doing(0, "work")
	p.must(wire.Request{Type: wire.Clear, Agents: []int{0, 1}})
	p.hasStack(1, "base")
}

func linkSendsEveryFrame(t *testing.T, address string) {
	p := greet(t, address, "")
	p.must(wire.Request{Type: wire.Watch, Agents: one(1)})
	last := p.frame(1).Tick
	for range 60 {
		n := p.until(func(n wire.Notice) bool { return n.Type == wire.Frame })
		if last++; n.Frame.Agent != 1 || n.Frame.Tick != last {
			t.Fatalf("got tick %d of agent %d, want tick %d of agent 1", n.Frame.Tick, n.Frame.Agent, last)
		}
	}
	p.watch(2)
	if n := p.until(func(n wire.Notice) bool { return n.Type == wire.Frame }); n.Frame.Agent != 2 {
		t.Error("agent 1 is still watched")
	}
}

func linkKeepsValues(t *testing.T, address string) {
	p := greet(t, address, "")
	p.watch(0)
	const hostile = "\"]] \\ \n\r\x00 $x {0} é 😀 \u2028 os.exit()"
	for _, v := range []engine.Value{engine.Text(hostile), engine.Number(-0.1), engine.Bool(false), engine.Text(""), {}} {
		p.must(wire.Request{Type: wire.Set, Agents: one(0), Key: hostile, Value: v})
		if got := onBoard(p.frame(0), hostile); got != v {
			t.Errorf("got %q, want %q", got, v)
		}
	}
}

func linkLoads(t *testing.T, address string) {
	p := greet(t, address, "")
	p.watch(0)
	p.doing(0, "work")
	was := p.trees.Revision
	p.must(p.load(`"name":"lazy"`, `"name":"idle"`))
	if f := p.doing(0, "work"); p.trees.Revision <= was || p.tables[1].Tree != "idle" || !onBoard(f, "halts").IsZero() {
		t.Errorf("revision %d after %d, tree %s, %v halts", p.trees.Revision, was, p.tables[1].Tree, onBoard(f, "halts"))
	}
	changed := p.load(`{"name":"Leave"}`, `{"name":"Leave"},{"name":"Spare"}`, `"id":"rest","branch":"REST","type":"Rest"`, `"id":"spare","branch":"REST","type":"Spare"`)
	changed.Stacks = []wire.Stack{{Agents: one(0), Stack: []string{"base", "lazy"}}}
	p.must(changed)
	p.hasStack(0, "base", "lazy")
	if halts := onBoard(p.doing(0, "spare"), "halts"); halts != engine.Number(1) {
		t.Errorf("Work was halted %v times", halts)
	}
}

func linkLoadsForOneAgent(t *testing.T, address string) {
	p := greet(t, address, "")
	p.watch(0, 1)
	r := p.load(`{"name":"lazy"`, `{"name":"base@a","variant_of":"base","root":{"id":"pick","type":"selector","children":[
{"id":"dig","type":"Work","with":{"at":"mine"}},{"id":"doze","branch":"REST","type":"Rest"}]}},{"name":"lazy"`)
	r.Stacks = []wire.Stack{{Agents: one(0), Stack: []string{"base@a"}}}
	p.must(r)
	p.doing(0, "dig")
	p.doing(1, "work")
	p.must(wire.Request{Type: wire.Breakpoints, Breakpoints: []wire.Breakpoint{{Tree: "base", Node: "doze", On: []string{"start"}}}})
	p.must(wire.Request{Type: wire.Push, Agents: one(0), Tree: "lazy"})
	p.hasStack(0, "base@a", "lazy")
	p.await(func() bool { return p.state.Hit != nil })
}

func linkRefusesTrees(t *testing.T, address string) {
	p := greet(t, address, "")
	p.must(wire.Request{Type: wire.Push, Agents: one(2), Tree: "lazy"})
	was := p.trees.Revision
	stale, impossible := p.load(), p.load(`"hold"`, `"keep"`)
	stale.Revision += 5
	impossible.Stacks = []wire.Stack{{Agents: one(1), Stack: []string{"base", "lazy"}}, {Agents: one(0), Stack: []string{"base", "ghost"}}}
	p.refused(stale, "")
	p.refused(impossible, "ghost")
	p.refused(p.load(`"Rest"`, `"Fly"`), "Fly")
	p.refused(p.load(`"forever"`, `"for_ever"`), "for_ever")
	p.refused(p.load(`"at"`, `"place"`), "Work")
	p.refused(p.load(`"mine"]`, `"mine","moon"]`), "Work")
	p.refused(p.load(`"name":"lazy"`, `"name":"idle"`), "lazy")
	p.refused(wire.Request{Type: wire.Load, Revision: was}, "")
	p.hasStack(1, "base")
	p.watch(0)
	if f := p.doing(0, "work"); p.trees.Revision != was || !onBoard(f, "halts").IsZero() {
		t.Error("a refused tree disturbed the game")
	}
}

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
