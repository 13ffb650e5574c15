//go:build linux

package e2e

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hebt/editor/workspace"
	"hebt/internal/toolchain"
)

// startGame runs a game that prints its port at the end of a line, and makes that the editor's address.
func (d *desktop) startGame(command ...string) (stop func()) {
	d.t.Helper()
	game := d.command(command[0], command[1:]...)
	game.Stderr = os.Stderr
	printed, err := game.StdoutPipe()
	d.must(err)
	exited := d.start(game)
	line, err := bufio.NewReader(printed).ReadString('\n')
	d.must(err)
	go func() { _, _ = io.Copy(io.Discard, printed) }()
	port := regexp.MustCompile(`\d+$`).FindString(strings.TrimSpace(line))
	if port == "" {
		d.t.Fatalf("the game began with %q", line)
	}
	d.expectGameAt(port)
	return func() {
		d.must(game.Process.Kill())
		<-exited
	}
}

// expectGameAt makes a port the one that Connect goes to.
func (d *desktop) expectGameAt(port string) {
	d.t.Helper()
	config := filepath.Join(d.home, ".config", "hebt")
	d.must(os.MkdirAll(config, 0o755))
	d.must(os.WriteFile(filepath.Join(config, "editor.json"), fmt.Appendf(nil, `{"game_address": "127.0.0.1:%s"}`, port), 0o600))
}

func (d *desktop) vacantPort() string {
	d.t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	d.must(err)
	d.must(listener.Close())
	_, port, err := net.SplitHostPort(listener.Addr().String())
	d.must(err)
	return port
}

func (u *designer) connectAndDebug() {
	u.t.Helper()
	u.click("tool:game.connect")
	u.until("the game's agents are known", func(s screen) bool {
		return s.Game.State == "Connected" && len(s.Game.Agents) > 0 && s.Game.Trees != nil
	})
	u.click("tool:game.debug")
	u.until("a watched agent acts", func(s screen) bool { return s.Preview.Game == "live" && len(s.Preview.Actions) > 0 })
}

// sendCoward waits until the hint has come back in the game's frames, and has put a branch of the base tree first.
func (u *designer) sendCoward(base, hint string) {
	u.t.Helper()
	u.click("project:coward.tree.yaml")
	u.until("coward shows", func(s screen) bool { return s.View.File == "coward.tree.yaml" })
	u.click("tool:game.run")
	u.until("the agent runs coward", func(s screen) bool { return slices.Equal(s.Preview.Stack, []string{base, "coward"}) })
	u.click("project:" + base + ".tree.yaml")
	u.until(hint+" goes first", func(s screen) bool {
		mark := s.branch(hint).Mark
		return mark.Hint == "positive" && mark.Rank == 1
	})
	u.shot("coward")
}

func (u *designer) holdAndStep() {
	u.t.Helper()
	u.click("play")
	held := u.until("the agents are held", func(s screen) bool { return s.Preview.Game == "held" }).Preview.Tick
	u.click("step")
	u.until("one tick runs", func(s screen) bool { return s.Preview.Game == "held" && s.Preview.Tick == held+1 })
	u.click("play")
	u.until("they go on", func(s screen) bool { return s.Preview.Game == "live" && s.Preview.Tick > held+2 })
}

func hasHidden(s screen) bool {
	return slices.ContainsFunc(s.Preview.Actions, func(a string) bool { return strings.HasPrefix(a, "FindCover:") })
}

func TestCowardSentToTheDemoChangesItsGuards(t *testing.T) {
	d := newDesktop(t)
	d.run(program, "new", "guard", "--example", "guard")
	kill := d.startGame(program, "demo", "--headless", "--port", "0")
	u := d.openEditor(filepath.Join("guard", "guard.tree.yaml"))
	u.connectAndDebug()
	// Whatever the demo's player does, nothing but the hint can now make this guard hide.
	for _, forced := range []string{"Alive:true", "HasEnemy:false", "InCover:false", "LowHealth:false"} {
		u.click("force:" + forced)
	}
	u.until("the guard patrols", func(s screen) bool { return s.branch("PATROL").Mark.Activity == workspace.Running })
	u.sendCoward("guard", "COVER")
	u.until("the guard hides", func(s screen) bool { return hasHidden(s) && s.branch("PATROL").Mark.Activity == workspace.Idle })
	u.holdAndStep()

	kill()
	u.until("the game is lost, and its past still shows", func(s screen) bool { return s.Preview.Game == "lost" && hasHidden(s) })
	u.quit()
}

func TestTheLuaExampleIsDebugged(t *testing.T) {
	d := newDesktop(t)
	game := filepath.Join(d.home, "game")
	d.must(os.CopyFS(game, os.DirFS("../sdk/examples/love")))
	d.run(program, "new", "guard", "--example", "guard")
	d.run(program, "sdk", "lua", "-o", game)
	d.run(program, "export", "guard", "--format", "json", "-o", filepath.Join(game, "guard.json"))
	// On a screen of its own, its window cannot cover the editor's.
	d.startGame("env", newDesktop(t).env[0], "love", game, "--link", "0")
	u := d.openEditor(filepath.Join("guard", "guard.tree.yaml"))
	u.connectAndDebug()
	u.sendCoward("guard", "COVER")
	u.until("the guard hides", hasHidden)
	u.holdAndStep()
	u.quit()
}

func TestTheCSharpExampleIsDebugged(t *testing.T) {
	d := newDesktop(t)
	example, err := filepath.Abs("../sdk/examples/csharp")
	d.must(err)
	d.must(os.CopyFS(filepath.Join(d.home, "sentry"), os.DirFS(filepath.Join(example, "trees"))))
	game := toolchain.CSharps(t)[0].Build(t, "../sdk/csharp/Hebt", example)
	d.startGame(append(game, filepath.Join(example, "sentry.json"), "--link", "0")...)
	u := d.openEditor(filepath.Join("sentry", "sentry.tree.yaml"))
	u.connectAndDebug()
	u.click("force:SeesWolf:true")
	u.until("the sentry challenges", func(s screen) bool { return slices.Contains(s.Preview.Actions, "Say:success") })
	u.sendCoward("sentry", "HIDE")
	u.until("the sentry hides", func(s screen) bool { return s.branch("HIDE").Mark.Activity == workspace.Running })
	u.holdAndStep()
	u.quit()
}
