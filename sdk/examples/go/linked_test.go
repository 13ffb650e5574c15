package main

import (
	"bufio"
	"context"
	"io"
	"net"
	"strings"
	"testing"
	"time"
)

func TestTheLinkedSentryTakesAHintTree(t *testing.T) {
	world, character := story()
	ctx, stop := context.WithCancel(t.Context())
	said, out := io.Pipe()
	ended := make(chan error)
	go func() { ended <- stayOnDuty(ctx, world, character, "127.0.0.1:0", out) }()
	line, _ := bufio.NewReader(said).ReadString('\n') // Dial reports a bad one.
	socket, err := net.Dial("tcp", strings.TrimSpace(line[strings.LastIndex(line, " "):]))
	if err != nil {
		t.Fatal(err)
	}
	_ = socket.SetDeadline(time.Now().Add(time.Minute)) // Reading reports a broken socket.
	_, _ = io.WriteString(socket, `{"type":"hello","protocol":1}`+"\n"+`{"type":"push","id":1,"agents":[0],"tree":"coward"}`+"\n")
	for lines := bufio.NewScanner(socket); lines.Scan() && !strings.Contains(lines.Text(), `"reply"`); {
		t.Log(lines.Text())
	}
	_ = socket.Close()
	stop()
	if err := <-ended; err != nil {
		t.Fatal(err)
	}
	if got := strings.Join(world.Agents()[0].Stack(), " "); got != "sentry coward" {
		t.Errorf("the stack is %s", got)
	}
}
