package cli_test

import (
	"bufio"
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"hebt/cli"
	"hebt/engine"
	"hebt/link"
	"hebt/preview/recording"
)

const linkBundle = `{"format": "hebt-bundle", "version": 1, "actions": [{"name": "Hide"}, {"name": "Walk"}], "trees": [
	{"name": "coward", "over": ["guard"], "root": {"id": "a", "type": "hold_hint", "with": {"name": "COVER"}}},
	{"name": "guard", "root": {"id": "a", "type": "selector", "children": [{"id": "b", "type": "Walk"}, {"id": "c", "type": "Hide", "branch": "COVER"}]}}]}`

// linkedGame runs north and two agents called twin, with the token "sesame".
type linkedGame struct {
	address string
	ticks   atomic.Int64
	stop    func()
}

func startLinkedGame(t *testing.T) *linkedGame {
	sound := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	program, err := engine.Parse([]byte(linkBundle))
	sound(err)
	var bindings engine.Bindings
	for _, name := range []string{"Walk", "Hide"} {
		bindings.ActionFunc(name, func(*engine.Call) engine.Status { return engine.Running })
	}
	world, err := engine.NewWorld(program, &bindings, 1)
	sound(err)
	for _, name := range []string{"north", "twin", "twin"} {
		_, err := world.NewAgent(name, "guard")
		sound(err)
	}
	world.Tick(0.1)
	server, err := link.Listen(world, link.Options{Name: "Test", Address: "127.0.0.1:0", Token: "sesame"})
	sound(err)
	g := &linkedGame{address: server.Addr()}
	var stopped atomic.Bool
	var running sync.WaitGroup
	running.Go(func() {
		for ; !stopped.Load(); time.Sleep(2 * time.Millisecond) {
			if server.Poll() {
				world.Tick(0.1)
				g.ticks.Add(1)
			}
		}
		_ = server.Close()
	})
	g.stop = func() { stopped.Store(true); running.Wait() }
	t.Cleanup(g.stop)
	return g
}

func TestLinkCommands(t *testing.T) {
	g := startLinkedGame(t)
	t.Chdir(t.TempDir())
	t.Setenv("HEBT_TOKEN", "sesame")
	for name, text := range map[string]string{
		"game.nodes.yaml": "hebt: 1\nlibrary: game\nactions: [{name: Hide}, {name: Fly}]\n",
		"guard.tree.yaml": "hebt: 1\ntree: guard\nroot: {type: Hide}\n",
		"bird.tree.yaml":  "hebt: 1\ntree: bird\nroot: {type: Fly}\n",
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		call   string
		status int
		want   string
	}{
		{"agents", 0, "0  north  running  guard\n1  twin   running  guard\n"},
		{"agents --token barley", 1, "does not take this token"},
		{"agents --address a:b", 2, "is not an address"},
		{"agnts", 2, `did you mean "agents"`},
		{"push coward --agent north", 0, "coward runs on north."},
		{"push coward", 0, "coward runs on twin, twin."},
		{"push coward", 1, "no agent can take coward"},
		{"push cowerd", 1, `did you mean "coward"`},
		{"push guard", 1, "is a base tree"},
		{"push none.tree.yaml", 1, "no such file"},
		{"push bird.tree.yaml", 1, "Fly"},
		{"pop --agent twin", 1, "give a number, such as 1 or 2"},
		{"pop --agent nort", 1, `did you mean "north"`},
		{"pop --agent 2", 0, "Took the top hint tree off twin."},
		{"clear", 0, "Took every hint tree off north, twin."},
		{"push guard.tree.yaml --agent north", 0, "guard runs on north."},
		{"agents --json", 0, `[{"id":0,"name":"north","stack":["guard@north"],"status":"running"},{"id":1,"name":"twin","stack":["guard"],`},
		{"hint COVER up", 2, "give positive, negative or neutral"},
		{"hint COVR positive", 1, `did you mean "COVER"`},
		{"hint COVER positive --agent 1", 0, "COVER is positive for twin."},
		{"record", 2, "-o is missing"},
		{"record -o a --ticks 1 --seconds 1", 2, "not both"},
		{"record -o no/run.hebtrec", 1, "cannot write"},
		{"record -o run.hebtrec --ticks 5", 0, "Wrote 15 frames to run.hebtrec."},
	} {
		var out bytes.Buffer
		status := cli.Run(append([]string{"link", "--address", g.address}, strings.Fields(c.call)...), cli.Env{Stdout: &out, Stderr: &out})
		if status != c.status || !strings.Contains(out.String(), c.want) {
			t.Errorf("%s: status %d and %q, want %d and %q", c.call, status, &out, c.status, c.want)
		}
	}
	r, err := recording.Open(t.Context(), "run.hebtrec")
	if err != nil {
		t.Fatal(err)
	}
	if h := r.History; h.At(1, h.Latest()).Levels[0].Hint("COVER") != engine.Positive || h.At(2, h.Latest()).Levels[0].Hint("COVER") != engine.Neutral {
		t.Error("the hint was not kept for its agent alone")
	}
}

func TestLinkRecordEndsWhole(t *testing.T) {
	for ending, status := range map[string]int{"interrupt": 0, "loss": 1} {
		if ending == "interrupt" && runtime.GOOS == "windows" { // which cannot send one
			continue
		}
		g, path := startLinkedGame(t), filepath.Join(t.TempDir(), "run.hebtrec")
		command := exec.CommandContext(t.Context(), "hebt", "link", "record", "-o", path, "--address", g.address, "--token", "sesame")
		messages, err := command.StderrPipe()
		if err != nil || command.Start() != nil {
			t.Fatal("hebt does not start", err)
		}
		if line, _ := bufio.NewReader(messages).ReadString('\n'); !strings.HasPrefix(line, "Recording north") {
			t.Fatal(line)
		}
		// That many ticks take longer than a batch of frames waits.
		for enough := g.ticks.Load() + 150; g.ticks.Load() < enough; {
			time.Sleep(time.Millisecond)
		}
		if ending == "loss" {
			g.stop()
		} else if err := command.Process.Signal(os.Interrupt); err != nil {
			t.Fatal(err)
		}
		_ = command.Wait() // Its status is checked.
		if r, err := recording.Open(t.Context(), path); err != nil || r.CutOff || command.ProcessState.ExitCode() != status {
			t.Errorf("%s: status %d, %v", ending, command.ProcessState.ExitCode(), err)
		}
	}
}
