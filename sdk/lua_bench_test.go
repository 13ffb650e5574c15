package sdk_test

import (
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"hebt/cli"
	"hebt/internal/toolchain"
)

const luaBench = "bench/lua/main.lua"

func stopOn(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// hebtPrints runs a command, which must succeed.
func hebtPrints(t testing.TB, args ...string) string {
	t.Helper()
	var stdout, stderr strings.Builder
	if cli.Run(args, cli.Env{Stdout: &stdout, Stderr: &stderr}) != 0 {
		t.Fatalf("hebt %q:\n%s%s", args, &stdout, &stderr)
	}
	return stdout.String()
}

// commandPrints runs a program, which must succeed.
func commandPrints(t testing.TB, command *exec.Cmd) string {
	t.Helper()
	var stderr strings.Builder
	command.Stderr = &stderr
	stdout, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", command, err, stdout[max(0, len(stdout)-1500):], &stderr)
	}
	return string(stdout)
}

// luaPrints runs a Lua program that can require the runtime.
func luaPrints(t testing.TB, lua string, args ...string) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), lua, args...)
	command.Env = append(os.Environ(), "LUA_PATH=lua/?.lua;lua/?/init.lua;;")
	return commandPrints(t, command)
}

func exportGuardTo(t testing.TB, dir string) string {
	t.Helper()
	path := filepath.Join(dir, "guard.json")
	hebtPrints(t, "export", "../assets/examples/guard", "--format", "json", "-o", path)
	return path
}

func TestLuaGuardDoesAsTheStateMachine(t *testing.T) {
	bundle := exportGuardTo(t, t.TempDir())
	for _, lua := range toolchain.Luas(t) {
		if got := luaPrints(t, lua, luaBench, bundle, "check"); strings.Count(got, " calls alike\n") != 2 {
			t.Errorf("%s printed %q", lua, got)
		}
	}
}

// BenchmarkLuaLink gives what the link adds to a tick of 1,000 guards, with no editor and with one guard watched.
func BenchmarkLuaLink(b *testing.B) {
	bundle := exportGuardTo(b, b.TempDir())
	for _, lua := range toolchain.Luas(b) {
		b.Run(lua, func(b *testing.B) {
			for b.Loop() {
				for _, state := range []string{"idle", "watched"} {
					added, err := strconv.ParseFloat(strings.TrimSpace(luaPrints(b, lua, luaBench, bundle, state)), 64)
					stopOn(b, err)
					b.ReportMetric(100*added, state+"-%tick")
				}
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

// BenchmarkLuaGuard runs the contenders in turn, three times over, and compares the best CPU time of each.
func BenchmarkLuaGuard(b *testing.B) {
	bundle := exportGuardTo(b, b.TempDir())
	for _, lua := range toolchain.Luas(b) {
		b.Run(lua, func(b *testing.B) {
			best := map[string]float64{"hand": math.Inf(1), "tree": math.Inf(1), "hinted": math.Inf(1)}
			for b.Loop() {
				for range 3 {
					for _, contender := range []string{"hand", "tree", "hinted"} {
						took, err := strconv.ParseFloat(strings.TrimSpace(luaPrints(b, lua, luaBench, bundle, contender)), 64)
						stopOn(b, err)
						best[contender] = min(best[contender], took)
					}
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(best["hand"], "hand-ns/agent")
			b.ReportMetric(best["tree"], "tree-ns/agent")
			b.ReportMetric(best["tree"]/best["hand"], "tree/hand")
			b.ReportMetric(best["hinted"]/best["tree"], "hinted/tree")
		})
	}
}
