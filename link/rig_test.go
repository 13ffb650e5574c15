package link_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net"
	"sync"
	"testing"
	"time"

	"hebt/engine"
	"hebt/link"
	"hebt/link/wire"
)

const patience = time.Minute

// bundleWith has a base tree that works unless it is tired, and then rests.
func bundleWith(label string) string {
	return `{"format":"hebt-bundle","version":1,"actions":[{"name":"Rest"},{"name":"Work"}],"conditions":[{"name":"Tired"}],"trees":[
{"name":"base","hints":["CALM"],"root":{"id":"r","label":"` + label + `","type":"forever","children":[{"id":"s","type":"reactive_selector","children":[
{"id":"i","type":"if","condition":{"id":"t","type":"Tired"},"children":[{"id":"rest","type":"Rest"}]},{"id":"work","type":"Work"}]}]}}]}`
}

// testGame is played by the test's own goroutine, so that a Poll that waited would hang the test.
type testGame struct {
	testing.TB
	world    *engine.World
	server   *link.Server
	bindings engine.Bindings
	agent    *engine.Agent
	doing    string
}

func newTestGame(t *testing.T) *testGame {
	t.Parallel()
	g := &testGame{TB: t}
	for _, name := range []string{"Work", "Rest"} {
		g.bindings.ActionFunc(name, func(*engine.Call) engine.Status { g.doing = name; return engine.Running })
	}
	g.bindings.Condition("Tired", func(*engine.Call) bool { return false })
	var err error
	g.world, err = engine.NewWorld(g.parse(bundleWith("")), &g.bindings, 1)
	g.check(err)
	g.agent, err = g.world.NewAgent("a", "base")
	g.check(err)
	g.listen()
	return g
}

func (g *testGame) listen() {
	var err error
	g.server, err = link.Listen(g.world, link.Options{Address: "127.0.0.1:0"})
	g.check(err)
	g.Cleanup(func() { g.check(g.server.Close()) })
}

func (g *testGame) parse(bundle string) *engine.Program {
	program, err := engine.Parse([]byte(bundle))
	g.check(err)
	return program
}

func (g *testGame) check(err error) {
	g.Helper()
	if err != nil {
		g.Fatal(err)
	}
}

func (g *testGame) want(got, want any) {
	g.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		g.Fatalf("got %v, want %v", got, want)
	}
}

func (g *testGame) play() {
	if g.server.Poll() {
		g.world.Tick(0.1)
	}
}

func (g *testGame) playUntil(so func() bool) {
	g.Helper()
	for deadline := time.Now().Add(patience); !so(); time.Sleep(time.Millisecond) {
		if g.play(); time.Now().After(deadline) {
			g.Fatal("it never came to that")
		}
	}
}

// editor is a client that reads only while the test waits for a notice.
type editor struct {
	*testGame
	socket  net.Conn
	notices chan wire.Notice
	freeze  func() // ends its pings
	seen    func(wire.Notice)
}

func (g *testGame) dial() *editor {
	socket, err := net.Dial("tcp", g.server.Addr())
	g.check(err)
	frozen := make(chan struct{})
	e := &editor{testGame: g, socket: socket, freeze: sync.OnceFunc(func() { close(frozen) }), seen: func(wire.Notice) {}}
	g.Cleanup(e.vanish)
	e.write(`{"type":"hello","protocol":1}`)
	go func() {
		for {
			select {
			case <-frozen:
				return
			case <-time.After(wire.MaxSilence / 20):
				e.write(`{"type":"ping"}`)
			}
		}
	}()
	return e
}

func (g *testGame) connect() *editor {
	e := g.dial()
	e.notices = make(chan wire.Notice, 256)
	go func() {
		defer close(e.notices)
		for decoder := json.NewDecoder(bufio.NewReader(e.socket)); ; {
			var n wire.Notice
			if decoder.Decode(&n) != nil {
				return
			}
			select {
			case e.notices <- n:
			case <-g.Context().Done():
				return
			}
		}
	}()
	e.next(wire.State)
	return e
}

// write leaves it to the reading to find a connection closed.
func (e *editor) write(line string) { _, _ = e.socket.Write([]byte(line + "\n")) }

func (e *editor) vanish() {
	e.freeze()
	_ = e.socket.Close() // It may be closed already.
}

func (e *editor) next(kind string) (found wire.Notice) {
	e.Helper()
	e.playUntil(func() bool {
		for {
			select {
			case n, open := <-e.notices:
				if !open {
					e.Fatalf("the connection ended before a %s", kind)
				}
				if e.seen(n); n.Type == kind {
					found = n
					return true
				}
			default:
				return false
			}
		}
	})
	return found
}

// ask sends a request that lacks only its braces and its id.
func (e *editor) ask(request string) {
	e.Helper()
	e.write(`{"id":1,` + request + `}`)
	e.want(e.next(wire.Reply).Error, "")
}
