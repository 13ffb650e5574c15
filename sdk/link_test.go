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
		"garbage": linkEndsBadConnectionsAlone, "frozen": linkDropsAFrozenClient, "long frame": linkTellsALongFrameAsAGap,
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

func linkTellsALongFrameAsAGap(t *testing.T, address string) {
	p := greet(t, address, "")
	p.must(wire.Request{Type: wire.Pause})
	for _, key := range "abcdefgh" {
		p.must(wire.Request{Type: wire.Set, Agents: one(0), Key: string(key), Value: engine.Text(strings.Repeat("x", wire.MaxFrameLine/8))})
	}
	p.watch(0)
	stepped := func() wire.Notice {
		p.send(wire.Request{Type: wire.Step})
		return p.until(func(n wire.Notice) bool { return n.Type == wire.Frame || n.Type == wire.Gap })
	}
	if n := stepped(); n.Type != wire.Gap || n.From != n.To {
		t.Fatalf("got a %s from %d to %d", n.Type, n.From, n.To)
	}
	p.must(wire.Request{Type: wire.Watch})
	p.must(wire.Request{Type: wire.Set, Agents: one(0), Key: "a"})
	if p.watch(0); stepped().Type != wire.Frame {
		t.Error("a frame that fits was let go")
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
