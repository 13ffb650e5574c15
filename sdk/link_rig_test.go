package sdk_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"hebt/engine"
	"hebt/link"
	"hebt/link/wire"
)

// patience is long, as the machine may be busy. Only a failing test waits it out.
const patience = 90 * time.Second

const hostBundle = `{"format":"hebt-bundle","version":1,
"actions":[{"name":"Leave"},{"name":"Rest"},{"name":"Spawn"},{"name":"Work","params":[{"name":"at","type":"enum","values":["mill","mine"]}]}],
"conditions":[{"name":"Tired"}],
"trees":[
{"name":"base","root":{"id":"root","type":"forever","children":[{"id":"pick","type":"reactive_selector","children":[
 {"id":"l","type":"if","condition":{"id":"l1","type":"flag","with":{"key":"leave"}},"children":[{"id":"leave","type":"Leave"}]},
 {"id":"s","type":"sequence","children":[{"id":"s0","type":"check","condition":{"id":"s1","type":"flag","with":{"key":"spawn"}}},
  {"id":"s2","type":"set","with":{"key":"spawn","value":false}},{"id":"spawn","type":"Spawn"}]},
 {"id":"t","type":"if","condition":{"id":"tired","type":"Tired"},"children":[{"id":"nap","type":"Rest"}]},
 {"id":"work","branch":"WORK","type":"Work","with":{"at":"mill"}},
 {"id":"rest","branch":"REST","type":"Rest"}]}]}},
{"name":"lazy","over":["base"],"root":{"id":"hold","type":"hold_hint","with":{"name":"REST"}}}]}`

// hostStarter starts a game that runs hostBundle, and returns its address on loopback.
type hostStarter func(t *testing.T, token string) string

func processHost(command ...string) hostStarter {
	return func(t *testing.T, token string) string {
		bundle := filepath.Join(t.TempDir(), "host.json")
		stopOn(t, os.WriteFile(bundle, []byte(hostBundle), 0o600))
		host := exec.CommandContext(t.Context(), command[0], slices.Concat(command[1:], []string{bundle}, strings.Fields(token))...)
		host.Stderr = t.Output()
		printed, err := host.StdoutPipe()
		stopOn(t, err)
		stopOn(t, host.Start())
		t.Cleanup(func() { _ = host.Wait() }) // It was killed.
		var port int
		_, err = fmt.Fscan(printed, &port)
		stopOn(t, err)
		return fmt.Sprint("127.0.0.1:", port)
	}
}

func goHost(t *testing.T, token string) string {
	count := func(key string) func(*engine.Call) {
		return func(c *engine.Call) { c.Agent().Set(key, engine.Number(c.Agent().Get(key).Number()+1)) }
	}
	running := func(*engine.Call) engine.Status { return engine.Running }
	var b engine.Bindings
	b.Action("Work", engine.Action{Start: count("starts"), Tick: running, Halt: count("halts")})
	b.ActionFunc("Rest", running)
	b.ActionFunc("Spare", func(*engine.Call) engine.Status { return engine.Success })
	b.ActionFunc("Leave", func(c *engine.Call) engine.Status { c.Agent().Remove(); return engine.Success })
	b.ActionFunc("Spawn", func(c *engine.Call) engine.Status {
		if _, err := c.Agent().World().NewAgent("spawned", "base"); err != nil {
			return c.Abort(err)
		}
		return engine.Success
	})
	b.Condition("Tired", func(*engine.Call) bool { return false })
	program, err := engine.Parse([]byte(hostBundle))
	stopOn(t, err)
	world, err := engine.NewWorld(program, &b, 1)
	stopOn(t, err)
	for _, name := range []string{"a", "b", "c"} {
		_, err := world.NewAgent(name, "base")
		stopOn(t, err)
	}
	server, err := link.Listen(world, link.Options{Name: "host", Address: "127.0.0.1:0", Token: token,
		Libraries: map[string]string{"host.nodes.yaml": "hebt: 1\nlibrary: host\n"}})
	stopOn(t, err)
	address, ended := fmt.Sprint(server.Addr()), make(chan struct{})
	go func() {
		defer close(ended)
		for ; t.Context().Err() == nil; time.Sleep(2 * time.Millisecond) {
			if server.Poll() {
				world.Tick(0.1)
			}
		}
		_ = server.Close()
	}()
	t.Cleanup(func() { <-ended })
	return address
}

// peer is a client that speaks the protocol line by line, and keeps what it has been told.
type peer struct {
	t       *testing.T
	socket  net.Conn
	lines   *bufio.Reader
	asked   int64
	pinged  time.Time
	silent  bool
	opening []wire.Notice
	trees   wire.Notice
	tables  []*engine.Table
	state   wire.Notice
	agents  map[int]wire.Agent
}

func dial(t *testing.T, address string) *peer {
	t.Helper()
	socket, err := net.Dial("tcp", address)
	stopOn(t, err)
	t.Cleanup(func() { _ = socket.Close() })
	stopOn(t, socket.SetDeadline(time.Now().Add(patience)))
	return &peer{t: t, socket: socket, lines: bufio.NewReader(socket), pinged: time.Now(), agents: map[int]wire.Agent{}}
}

func greet(t *testing.T, address, token string) *peer {
	t.Helper()
	p := dial(t, address)
	p.send(wire.Request{Type: wire.Hello, Protocol: wire.Protocol + 1, Name: "test", Token: token})
	p.until(func(n wire.Notice) bool {
		p.opening = append(p.opening, n)
		return n.Type == wire.State
	})
	return p
}

func (p *peer) write(text string) {
	_, _ = io.WriteString(p.socket, text) // A closed connection shows when it is read.
}

func (p *peer) send(r wire.Request) {
	line, err := json.Marshal(r)
	stopOn(p.t, err)
	p.write(string(line) + "\n")
}

// until reads up to a notice that is wanted, and returns it.
func (p *peer) until(wanted func(wire.Notice) bool) wire.Notice {
	p.t.Helper()
	for {
		if !p.silent && time.Since(p.pinged) > time.Second/2 {
			p.pinged = time.Now()
			p.send(wire.Request{Type: wire.Ping})
		}
		line, err := p.lines.ReadBytes('\n')
		stopOn(p.t, err)
		var n wire.Notice
		if err := json.Unmarshal(line, &n); err != nil || n.Type == wire.Bye {
			p.t.Fatalf("the game sent %.300s (%v)", line, err)
		}
		p.note(n)
		if wanted(n) {
			return n
		}
	}
}

func (p *peer) note(n wire.Notice) {
	switch n.Type {
	case wire.Trees:
		program, err := engine.Parse(n.Bundle)
		stopOn(p.t, err)
		p.trees, p.tables = n, program.Tables()
	case wire.State:
		p.state = n
	case wire.Agents:
		for _, a := range n.Changed {
			p.agents[a.ID] = a
		}
		for _, id := range n.Gone {
			delete(p.agents, id)
		}
	}
}

// ask returns the reason for a refusal.
func (p *peer) ask(r wire.Request) string {
	p.t.Helper()
	p.asked++
	r.ID = p.asked
	p.send(r)
	return p.until(func(n wire.Notice) bool { return n.Type == wire.Reply && n.ID == r.ID }).Error
}

func (p *peer) must(r wire.Request) {
	p.t.Helper()
	if refusal := p.ask(r); refusal != "" {
		p.t.Fatalf("%s was refused: %s", r.Type, refusal)
	}
}

func (p *peer) refused(r wire.Request, naming string) {
	p.t.Helper()
	if refusal := p.ask(r); refusal == "" || !strings.Contains(refusal, naming) {
		p.t.Errorf("%s: got the refusal %q, want one that names %q", r.Type, refusal, naming)
	}
}

// await pings until something is so.
func (p *peer) await(so func() bool) {
	p.t.Helper()
	for ; !so(); time.Sleep(10 * time.Millisecond) {
		p.must(wire.Request{Type: wire.Ping})
	}
}

func (p *peer) watch(agents ...int) {
	p.t.Helper()
	p.must(wire.Request{Type: wire.Watch, Agents: agents, Rate: wire.MaxRate})
}

func (p *peer) frame(agent int) *engine.Frame {
	p.t.Helper()
	return p.until(func(n wire.Notice) bool { return n.Type == wire.Frame && n.Frame.Agent == agent }).Frame
}

// doing returns an agent's next frame in which the action with that id is ticked.
func (p *peer) doing(agent int, id string) *engine.Frame {
	p.t.Helper()
	for {
		f := p.frame(agent)
		if slices.ContainsFunc(f.Events, func(e engine.Event) bool { return e.Kind == engine.EventAction && p.nodeOf(e) == id }) {
			return f
		}
	}
}

func (p *peer) nodeOf(e engine.Event) string { return p.tables[e.Table].Nodes[e.Node].ID }

func (p *peer) hasStack(agent int, want ...string) {
	p.t.Helper()
	if got := p.agents[agent].Stack; !slices.Equal(got, want) {
		p.t.Errorf("agent %d has the stack %q, want %q", agent, got, want)
	}
}

// load is a request for the host's bundle with some of its text replaced.
func (p *peer) load(oldNew ...string) wire.Request {
	return wire.Request{Type: wire.Load, Revision: p.trees.Revision, Bundle: []byte(strings.NewReplacer(oldNew...).Replace(hostBundle))}
}

// isClosed fails the test unless the game ends the connection.
func (p *peer) isClosed() {
	p.t.Helper()
	if _, err := io.Copy(io.Discard, p.lines); os.IsTimeout(err) {
		p.t.Fatal("the game kept the connection")
	}
}

func onBoard(f *engine.Frame, key string) engine.Value {
	for _, e := range f.Blackboard {
		if e.Key == key {
			return e.Value
		}
	}
	return engine.Value{}
}
