package sdk_test

import (
	"bufio"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"hebt/internal/toolchain"
)

// equipLuaGame puts the runtime and the guard example's bundle into a game's folder, as the manual says.
func equipLuaGame(t *testing.T, dir string) {
	t.Helper()
	hebtPrints(t, "sdk", "lua", "-o", dir)
	exportGuardTo(t, dir)
}

func displayForLove(t *testing.T) string {
	t.Helper()
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1024x768x24", "-nolisten", "tcp", "-noreset")
	numbers, err := server.StdoutPipe()
	stopOn(t, err)
	stopOn(t, server.Start())
	t.Cleanup(func() {
		_ = server.Process.Signal(os.Interrupt)
		_ = server.Wait()
	})
	number, err := bufio.NewReader(numbers).ReadString('\n')
	stopOn(t, err)
	return ":" + strings.TrimSpace(number)
}

func TestLoveExample(t *testing.T) {
	dir := t.TempDir()
	stopOn(t, os.CopyFS(dir, os.DirFS("examples/love")))
	equipLuaGame(t, dir)
	stopOn(t, os.WriteFile(filepath.Join(dir, "guard.nodes.yaml"), []byte("hebt: 1\n"), 0o600))
	check, err := os.ReadFile("testdata/love_check.lua")
	stopOn(t, err)
	main := filepath.Join(dir, "main.lua")
	stopOn(t, os.Rename(main, filepath.Join(dir, "example.lua")))
	stopOn(t, os.WriteFile(main, check, 0o600))

	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	love := exec.CommandContext(ctx, "love", dir)
	love.Env = []string{"DISPLAY=" + displayForLove(t), "HOME=" + t.TempDir(), "PATH=" + os.Getenv("PATH")}
	const want = `alone: patrolling
coward: taking cover
intruder: aiming, firing
the same after restoring: true
hurt: taking cover
hurt kamikaze: aiming, firing
shot twice: success
Listening on 127.0.0.1:PORT
its library: true
the guards are held: guard stands true, intruder moves true
`
	if got := regexp.MustCompile(`:\d+\n`).ReplaceAllString(commandPrints(t, love), ":PORT\n"); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestLuaManualsFirstCharacter(t *testing.T) {
	manual, err := os.ReadFile("../docs/runtime-lua.md")
	stopOn(t, err)
	blocks := strings.Split(string(manual), "```")
	code, want := strings.TrimPrefix(blocks[1], "lua\n"), strings.TrimPrefix(blocks[5], "text\n")
	dir := t.TempDir()
	hebtPrints(t, "sdk", "lua", "-o", dir)
	tree, library, _ := strings.Cut(strings.TrimPrefix(blocks[3], "yaml\n"), "\n# sentry.nodes.yaml\n")
	stopOn(t, os.WriteFile(filepath.Join(dir, "sentry.tree.yaml"), []byte(tree), 0o600))
	stopOn(t, os.WriteFile(filepath.Join(dir, "sentry.nodes.yaml"), []byte(library), 0o600))
	hebtPrints(t, "export", dir, "--format", "json", "-o", filepath.Join(dir, "ai.json"))
	for _, lua := range toolchain.Luas(t) {
		command := exec.CommandContext(t.Context(), lua, "-e", code)
		command.Dir = dir
		if got := commandPrints(t, command); got != want {
			t.Errorf("%s printed\n%swant\n%s", lua, got, want)
		}
	}
}
