package sdk_test

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"hebt/cli"
	"hebt/internal/toolchain"
)

const csharpSources = "csharp/Hebt"

func onEachCSharp(t *testing.T, test func(*testing.T, toolchain.CSharp)) {
	for _, platform := range toolchain.CSharps(t) {
		t.Run(platform.Name, func(t *testing.T) {
			t.Parallel()
			test(t, platform)
		})
	}
}

func csharpOutput(t testing.TB, program []string, args ...string) string {
	t.Helper()
	output, err := exec.CommandContext(t.Context(), program[0], slices.Concat(program[1:], args)...).CombinedOutput()
	if err != nil {
		t.Fatalf("%v:\n%s", err, output)
	}
	return strings.ReplaceAll(string(output), "\r\n", "\n")
}

// bundleForCSharp exports a project, and returns the bundle's path.
func bundleForCSharp(t testing.TB, project string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "bundle.json")
	var messages bytes.Buffer
	if cli.Run([]string{"export", project, "--format", "json", "-o", path}, cli.Env{Stdout: &messages, Stderr: &messages}) != 0 {
		t.Fatal(&messages)
	}
	return path
}

func TestCSharpAPI(t *testing.T) {
	onEachCSharp(t, func(t *testing.T, platform toolchain.CSharp) {
		if output := csharpOutput(t, platform.Build(t, csharpSources, "csharp/test")); !strings.HasPrefix(output, "ok: ") {
			t.Error(output)
		}
	})
}

func TestCSharpExample(t *testing.T) {
	const bundle, want = "examples/csharp/sentry.json", `Sentry walks to the gate, 2 to go
Sentry walks to the gate, 1 to go
Sentry walks to the gate, 0 to go
Sentry walks to the well, 4 to go
Sentry walks to the well, 3 to go
-- saved and loaded
Sentry walks to the well, 2 to go
-- a wolf comes
Sentry: Who goes there?
Sentry stops
Sentry: Who goes there?
-- the sentry turns coward
Sentry walks to the tower, 2 to go
Sentry walks to the tower, 1 to go
`
	kept, _ := os.ReadFile(bundle) // A missing one differs.
	if fresh, err := os.ReadFile(bundleForCSharp(t, "examples/csharp/trees")); err != nil || !bytes.Equal(kept, fresh) {
		t.Errorf("%s is out of date: export examples/csharp/trees to it again (%v)", bundle, err)
	}
	onEachCSharp(t, func(t *testing.T, platform toolchain.CSharp) {
		program := platform.Build(t, csharpSources, "examples/csharp")
		if got := csharpOutput(t, program, bundle); got != want {
			t.Errorf("got:\n%swant:\n%s", got, want)
		}
		watchCSharpExample(t, append(program, bundle, "--link", "0"))
	})
}

// watchCSharpExample starts the example as a game, and waits for its library, its agents and a frame.
func watchCSharpExample(t *testing.T, command []string) {
	ctx, stop := context.WithTimeout(t.Context(), 2*time.Minute)
	defer stop()
	game := exec.CommandContext(ctx, command[0], command[1:]...)
	output, err := game.StdoutPipe()
	if err == nil {
		err = game.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	defer func() { stop(); _ = game.Wait() }() // It ends only by being killed.
	var port string
	if _, err := fmt.Fscanln(output, &port); err != nil {
		t.Fatal("the example printed no port:", err)
	}
	conn, err := net.Dial("tcp", "127.0.0.1:"+port)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = conn.Close() }()
	if _, err := fmt.Fprint(conn, `{"type":"hello","protocol":1}`, "\n", `{"type":"watch","agents":[1]}`, "\n"); err != nil {
		t.Fatal(err)
	}
	wanted := []string{"library: sentry", `"name":"Lookout"`, `"type":"frame"`}
	for lines := bufio.NewScanner(conn); len(wanted) > 0 && lines.Scan(); {
		wanted = slices.DeleteFunc(wanted, func(part string) bool { return strings.Contains(lines.Text(), part) })
	}
	if len(wanted) > 0 {
		t.Errorf("the example never sent %q", wanted)
	}
}

// Unity itself is not here, so this shows only that the components use the runtime rightly.
func TestCSharpUnityComponentsCompileAgainstStandIns(t *testing.T) {
	onEachCSharp(t, func(t *testing.T, platform toolchain.CSharp) {
		platform.CheckStandard(t, csharpSources, "csharp/unity", "csharp/test/unity")
	})
}

// Code that is compiled ahead of time, as on consoles and phones, may have lost what reflection looks for.
func TestCSharpUsesNoReflection(t *testing.T) {
	comment := regexp.MustCompile(`(?m)^\s*//.*`)
	reflection := regexp.MustCompile(`\b(Reflection|Activator|Expressions|Type\.GetType|Enum\.\w+|Get(Member|Constructor|Method|Field|Propert(y|ie))s?\()`)
	files, _ := filepath.Glob(csharpSources + "/*.cs") // The pattern is sound.
	if len(files) == 0 {
		t.Fatal("there are no sources in", csharpSources)
	}
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		if uses := reflection.FindAll(comment.ReplaceAll(source, nil), -1); uses != nil {
			t.Errorf("%s uses %q", file, uses)
		}
	}
}

func TestCSharpGuardDoesAsTheStateMachine(t *testing.T) {
	bundle := bundleForCSharp(t, "../assets/examples/guard")
	onEachCSharp(t, func(t *testing.T, platform toolchain.CSharp) {
		if output := csharpOutput(t, platform.Build(t, csharpSources, "bench/csharp"), "check", bundle); !strings.HasPrefix(output, "the same calls") {
			t.Error(output)
		}
	})
}

func BenchmarkCSharpGuard(b *testing.B) { benchmarkCSharp(b, "measure") }

func BenchmarkCSharpLink(b *testing.B) { benchmarkCSharp(b, "link") }

// benchmarkCSharp reports what the C# program measures in one run.
func benchmarkCSharp(b *testing.B, command string) {
	bundle := bundleForCSharp(b, "../assets/examples/guard")
	for _, platform := range toolchain.CSharps(b) {
		b.Run(platform.Name, func(b *testing.B) {
			program := platform.Build(b, csharpSources, "bench/csharp")
			var output string
			for b.Loop() {
				output = csharpOutput(b, program, command, bundle)
			}
			b.ReportMetric(0, "ns/op")
			for line := range strings.Lines(output) {
				figure, unit, _ := strings.Cut(strings.TrimSpace(line), " ")
				value, err := strconv.ParseFloat(figure, 64)
				if err != nil {
					b.Fatal(output)
				}
				b.ReportMetric(value, unit)
			}
		})
	}
}
