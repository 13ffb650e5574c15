package live_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net"
	"strings"
	"testing"

	"hebt/compile"
	"hebt/link/wire"
	"hebt/preview/live"
)

// mock is a game that the test plays by hand, a connection at a time.
type mock struct {
	t        *testing.T
	listener net.Listener
	net.Conn
	in *bufio.Reader
}

func startMock(t *testing.T) (*mock, *live.Session) {
	t.Parallel()
	m := &mock{t: t, listener: must(net.Listen("tcp", "127.0.0.1:0"))}
	s := live.Open(live.Options{Address: m.listener.Addr().String()})
	t.Cleanup(func() { s.Close(); _ = m.listener.Close() })
	return m, s
}

func (m *mock) send(format string, args ...any) { _, _ = fmt.Fprintf(m, format+"\n", args...) }

func (m *mock) read(kind string) (r wire.Request) {
	m.t.Helper()
	for r.Type == "" || r.Type == wire.Ping {
		r = wire.Request{}
		check(m.t, json.Unmarshal(must(m.in.ReadBytes('\n')), &r))
	}
	if r.Type != kind {
		m.t.Fatalf("got %+v, want %s", r, kind)
	}
	return r
}

func (m *mock) grant(kind string) wire.Request {
	m.t.Helper()
	r := m.read(kind)
	m.send(`{"type":"reply","id":%d}`, r.ID)
	return r
}

func (m *mock) trees(revision int) {
	m.send(`{"type":"trees","revision":%d,"bundle":%s}`, revision, must(json.Marshal(must(compile.Project(project())))))
}

func (m *mock) accept() {
	conn := must(m.listener.Accept())
	m.t.Cleanup(func() { _ = conn.Close() })
	m.Conn, m.in = conn, bufio.NewReader(conn)
	m.read(wire.Hello)
}

func (m *mock) greet(rex, tick int) {
	m.accept()
	m.send(`{"type":"hello","protocol":1,"name":"Mock"}` + "\r\n\n" + `{"type":"news","id":"of a later version"}`)
	m.trees(1)
	m.send(`{"type":"agents","changed":[{"id":%d,"name":"rex","stack":["dog"],"status":"running"}]}`, rex)
	m.send(`{"type":"state","tick":%d}`, tick)
}

func (m *mock) watched(s *live.Session) {
	m.greet(0, 0)
	await(m.t, "the connection", func() bool { return s.Game().Phase == live.Connected })
	done := make(chan error)
	go func() { done <- s.Watch(m.t.Context(), 20, 0) }()
	m.grant(wire.Watch)
	check(m.t, <-done)
}

func frame(agent, tick int, rest string) string {
	return fmt.Sprintf(`{"type":"frame","frame":{"agent":%d,"name":"rex","tick":%d,"status":"running",%s}}`, agent, tick, rest)
}

const sound = `"levels":[{"tree":"dog","table":0,"status":"running","running":[0]}]`

func TestNonsenseEndsTheConnectionAndReachesNoView(t *testing.T) {
	for name, line := range map[string]string{
		"garbage":     "\x00\xff<html>",
		"no type":     `{}`,
		"wrong type":  `{"type":"state","tick":"soon"}`,
		"tick":        `{"type":"state","tick":-1}`,
		"no frame":    `{"type":"frame"}`,
		"table":       frame(0, 1, `"levels":[{"table":3}]`),
		"running":     frame(0, 1, `"levels":[{"running":[-2]}]`),
		"event":       frame(0, 1, sound+`,"events":[{"kind":"start","node":99}]`),
		"details":     frame(0, 1, sound+`,"events":[{"kind":"action","at":7,"count":2}]`),
		"gap":         `{"type":"gap","from":5,"to":2}`,
		"bundle":      `{"type":"trees","bundle":{"format":"hebt-bundle","version":1,"trees":[{"name":"a"}]}}`,
		"no stack":    `{"type":"agents","changed":[{"id":4}]}`,
		"swelling":    frame(0, 1, `"levels":[`+strings.Repeat("{},", 1<<20)+`{}]`),
		"without end": "",
	} {
		t.Run(name, func(t *testing.T) {
			m, s := startMock(t)
			m.watched(s)
			m.send("%s", frame(0, 0, sound))
			for piece, err := make([]byte, 1<<20), error(nil); line == "" && err == nil; {
				_, err = m.Write(piece)
			}
			m.send("%s", line)
			await(t, "the complaint", func() bool { return strings.Contains(s.Game().Trouble, "makes no sense") })
			if s.History().Latest() != 0 {
				t.Error("the history has other than the sound frame")
			}
			m.greet(0, 1)
			await(t, "the next connection", func() bool { return s.Game().Connections == 2 && s.Game().Trouble == "" })
		})
	}
}

func TestADeathInMidMessageAndWhatComesBack(t *testing.T) {
	m, s := startMock(t)
	fails(t, s.SetBreakpoints(t.Context(), []wire.Breakpoint{{Hint: "COVER"}}), "no game")
	m.greet(0, 0)
	m.grant(wire.Breakpoints)
	done := make(chan error)
	go func() { done <- s.Watch(t.Context(), 20, 0) }()
	m.grant(wire.Watch)
	check(t, <-done)
	first := s.History()
	go func() { done <- s.Pause(t.Context()) }()
	m.read(wire.Pause)
	m.send("%s\n%[1]s\n%s", frame(0, 0, sound), frame(7, 0, sound))
	m.send(`{"type":"gap","from":1,"to":2}`+"\n%s", frame(0, 3, sound))
	m.send(`{"type":"state","tick":4,"paused":true,"hit":{"breakpoint":8}}`)
	await(t, "the pause", func() bool { return s.Game().Paused && s.Game().Hit == nil })
	must(m.Write([]byte(frame(0, 4, sound)))) // It lacks only its line's end.
	check(t, m.Close())
	fails(t, <-done, "was lost")

	m.greet(0, 9)
	if points, watch := m.grant(wire.Breakpoints), m.grant(wire.Watch); points.Breakpoints[0].Hint != "COVER" || watch.Rate != 20 {
		t.Fatal(points, watch)
	}
	m.send("%s", frame(0, 9, sound))
	await(t, "the frame", func() bool { return first.Latest() == 9 })
	if got := fmt.Sprint(first.Gaps(0), first.Agents()); got != "[{1 2} {4 8}] [{0 rex}]" || s.Game().Paused {
		t.Fatal(got)
	}

	check(t, m.Close())
	m.greet(5, 0)
	m.grant(wire.Breakpoints)
	if watch := m.grant(wire.Watch); fmt.Sprint(watch.Agents) != "[5]" || s.History() == first {
		t.Fatal("a game that started anew is not watched anew", watch)
	}
}

func TestRunTriesOnceMoreOnAStaleRevision(t *testing.T) {
	m, s := startMock(t)
	m.watched(s)
	done := make(chan error)
	go func() { _, err := s.Run(t.Context(), dancing(), "patrol"); done <- err }()
	for revision := 1; revision <= 2; revision++ {
		r := m.read(wire.Load)
		if r.Revision != int64(revision) {
			t.Fatal(r.Revision)
		}
		m.trees(revision + 1)
		m.send(`{"type":"reply","id":%d,"error":"stale %d"}`, r.ID, revision)
	}
	fails(t, <-done, "stale 2")
}

func TestAGameThatStandsIsSilent(t *testing.T) {
	m, s := startMock(t)
	m.watched(s)
	await(t, "silence", func() bool { return s.Game().Phase == live.Silent })
	m.send(`{"type":"state","tick":1}`)
	await(t, "a sign of life", func() bool { return s.Game().Phase == live.Connected })
}

func TestWhatIsNoGameIsNamed(t *testing.T) {
	m, s := startMock(t)
	for _, c := range [][2]string{
		{"HTTP/1.1 400 Bad Request", "is not a game's link"},
		{`{"type":"bye","reason":"it has 8 clients"}`, "it has 8 clients"},
		{`{"type":"hello","protocol":1}` + "\n" + `{"type":"state"}`, "has not sent its trees"},
		{`{"type":"hello","protocol":2}`, "speaks version 2"},
	} {
		m.accept()
		m.send("%s", c[0])
		await(t, c[1], func() bool { return strings.Contains(s.Game().Trouble, c[1]) })
	}
	if g := s.Game(); g.Phase != live.Refused || g.Connections != 0 {
		t.Fatalf("got %+v", g)
	}
}
