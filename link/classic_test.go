package link_test

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"hebt/engine"
	"hebt/link"
)

const sentryCalls = `startBehaviour()
    startConditionalLoop()
        addAliveCondition()
        startSelector()
            startBranch( "ATTACK" )
                addBurstAction( 5 )
            endBranch()
            startBranch( "WATCH" )
                addIdleAction()
            endBranch()
        endNode()
    endNode()
endBehaviour()`

func hintCalls(name, state string) string {
	return fmt.Sprintf("startBehaviour()\nstartLoop()\naddHint( %q, %q )\nendNode()\nendBehaviour()", name, state)
}

// classicGame ticks only when a test says so, and polls all the time.
type classicGame struct {
	t      *testing.T
	mutex  sync.Mutex
	world  *engine.World
	server *link.Server
	socket net.Conn
	lines  *bufio.Scanner
}

func newClassicGame(t *testing.T) *classicGame {
	var b engine.Bindings
	for _, name := range []string{"Burst", "Idle"} {
		b.ActionFunc(name, func(*engine.Call) engine.Status { return engine.Running })
	}
	b.Condition("Alive", func(*engine.Call) bool { return true })
	g := &classicGame{t: t}
	program, err := engine.Parse([]byte(`{"format":"hebt-bundle","version":1,"actions":[{"name":"Idle"}],"trees":[{"name":"idler","root":{"type":"Idle"}}]}`))
	g.check(err)
	g.world, err = engine.NewWorld(program, &b, 1)
	g.check(err)
	for _, name := range []string{"north", "south gate"} {
		_, err = g.world.NewAgent(name, "idler")
		g.check(err)
	}
	g.server, err = link.Listen(g.world, link.Options{Address: "127.0.0.1:0"})
	g.check(err)
	var loop sync.WaitGroup
	loop.Go(func() {
		for ; t.Context().Err() == nil; time.Sleep(time.Millisecond) {
			g.mutex.Lock()
			g.server.Poll()
			g.mutex.Unlock()
		}
	})
	t.Cleanup(func() {
		loop.Wait()
		_ = g.server.Close()
	})
	g.dial()
	return g
}

func (g *classicGame) check(err error) {
	g.t.Helper()
	if err != nil {
		g.t.Fatal(err)
	}
}

func (g *classicGame) dial() {
	socket, err := net.Dial("tcp", g.server.Addr())
	g.check(err)
	g.check(socket.SetDeadline(time.Now().Add(time.Minute)))
	g.t.Cleanup(func() { _ = socket.Close() })
	g.socket, g.lines = socket, bufio.NewScanner(socket)
}

// say sends lines, and returns all that they are answered with. It ends them with a message that is always refused.
func (g *classicGame) say(lines ...string) string {
	g.t.Helper()
	_, err := io.WriteString(g.socket, strings.Join(append(lines, "STOP_DEBUGGING", "CLEAR_BEHAVIOURS nobody\r\n"), "\n"))
	g.check(err)
	var answers []string
	for g.lines.Scan() && !strings.Contains(g.lines.Text(), `"nobody"`) {
		answers = append(answers, g.lines.Text())
	}
	return strings.Join(answers, "|")
}

func (g *classicGame) answers(want string, lines ...string) {
	g.t.Helper()
	if got := g.say(lines...); got != want {
		g.t.Errorf("%q:\n got %s\nwant %s", lines, got, want)
	}
}

// tick runs some ticks, and returns the stack of the second agent.
func (g *classicGame) tick() []string {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	for range 3 {
		g.world.Tick(0.1)
	}
	return g.world.Agents()[1].Stack()
}

func TestClassicMessagesBuildAStackAndTellItsState(t *testing.T) {
	g := newClassicGame(t)
	const attack, watch = "HINT_STATE 71265 ", "HINT_STATE 70031 "
	state := []string{"DEBUG_TREE", "REQUEST_TREE_STATE 1"}
	g.answers("", "WHAT_IS_THIS 1", "REQUEST_TREE_STATE 1", "SET_TREE south gate", sentryCalls, "END_TREE")
	g.tick()
	g.answers(attack+"1|"+watch+"1|0 1|1 1|2 1|3 0|TREE_STATE_END", state...)

	g.answers("", "SET_TREE 1", hintCalls("ATTACK", "Negative"), "END_TREE")
	g.tick()
	g.answers(attack+"2|"+watch+"1|0 1|1 1|2 0|3 1|TREE_STATE_END", state...)

	g.answers("", "SET_TREE 1", hintCalls("ATTACK", "Positive"), "END_TREE")
	if stack := g.tick(); len(stack) != 2 {
		t.Errorf("the second hint tree did not replace the first: %q", stack)
	}
	g.answers(attack+"0|"+watch+"1|0 1|1 1|2 1|3 0|TREE_STATE_END", "DEBUG_TREE", "CLEAR_BEHAVIOURS 1", "REQUEST_TREE_STATE 1")

	g.answers("", "CLEAR_BEHAVIOURS 1")
	g.tick()
	g.answers("TREE_STATE_STOPPED", append(state, "REQUEST_TREE_STATE 0")...)
	g.answers("0 1|TREE_STATE_END", "DEBUG_TREE", "REQUEST_TREE_STATE north")
}

func TestAClassicHintTreeIsOverTheHighestLevelThatExposesItsHints(t *testing.T) {
	g := newClassicGame(t)
	const moody = `startBehaviour()
startLoop()
startSelector()
startBranch( "ATTACK" )
addHint( "WATCH", "Negative" )
endBranch()
startBranch( "CALM" )
addHint( "WATCH", "Positive" )
endBranch()
endNode()
endNode()
endBehaviour()`
	g.answers("", "SET_TREE 1", sentryCalls, "END_TREE", "SET_TREE 1", moody, "END_TREE", "SET_TREE 1", hintCalls("ATTACK", "Negative"), "END_TREE")
	stack := g.tick()
	if got := g.say("DEBUG_TREE", "REQUEST_TREE_STATE 1"); len(stack) != 3 || !strings.HasPrefix(got, "HINT_STATE 71265 1|HINT_STATE 70031 0|") {
		t.Errorf("the stack %q has the state %s", stack, got)
	}
}

func TestAClassicTreeThatCannotRunChangesNothing(t *testing.T) {
	g := newClassicGame(t)
	for calls, want := range map[string]string{
		"startBehaviour()\naddFlyAction()\nendBehaviour()": "Fly",
		"startBehaviour()\nos.exit()\nendBehaviour()":      "line 2",
		"startBehaviour()\nstartLoop()":                    "not whole",
		hintCalls("DANCE", "Positive"):                     "exposes DANCE",
	} {
		if got := g.say("SET_TREE 1", calls, "END_TREE"); !strings.HasPrefix(got, "ERROR ") || !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want an error with %q", calls, got, want)
		}
	}
	for _, text := range []string{"POST / HTTP/1.1\r\n\r\nCLEAR_BEHAVIOURS 1\n", "\x01\x02\nCLEAR_BEHAVIOURS 1\n", "SET_TREE 1\n" + sentryCalls + "\n\xff\nEND_TREE\n"} {
		g.dial()
		_, _ = io.WriteString(g.socket, text)
		if _, err := io.Copy(io.Discard, g.socket); os.IsTimeout(err) {
			t.Errorf("%q did not end its connection", text)
		}
	}
	if stack := g.tick(); !slices.Equal(stack, []string{"idler"}) {
		t.Errorf("the stack is now %q", stack)
	}
}
