package bindings_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"hebt/cli"
	"hebt/internal/toolchain"
)

// game is a folder with a bundle, a runtime with bindings, and the program of one of testdata's folders.
type game struct {
	*testing.T
	sample, dir, main string
}

// eachGame runs a test on the guard example, and on a project whose names are as awkward as can be.
func eachGame(t *testing.T, language, out, main string, test func(game)) {
	for sample, project := range map[string]string{"guard": "../assets/examples/guard", "hostile": "testdata/hostile"} {
		t.Run(sample, func(t *testing.T) {
			t.Parallel()
			g := game{t, sample, t.TempDir(), main}
			g.write(main, g.read(main))
			g.hebt("export", project, "--format", "json", "-o", filepath.Join(g.dir, "bundle.json"))
			g.hebt("sdk", language, "-o", filepath.Join(g.dir, out), "--bindings", project)
			test(g)
		})
	}
}

func (g game) hebt(args ...string) {
	g.Helper()
	var output bytes.Buffer
	if cli.Run(args, cli.Env{Stdout: &output, Stderr: &output}) != 0 {
		g.Fatalf("hebt %q:\n%s", args, &output)
	}
}

func (g game) read(name string) string {
	g.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", g.sample, name))
	if err != nil {
		g.Fatal(err)
	}
	return string(text)
}

func (g game) write(name, text string) {
	g.Helper()
	if err := os.WriteFile(filepath.Join(g.dir, name), []byte(text), 0o600); err != nil {
		g.Fatal(err)
	}
}

func (g game) run(command ...string) (string, error) {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir, cmd.Env = g.dir, append(os.Environ(), "GOWORK=off", "LUA_PATH=./?.lua;./?/init.lua;;")
	output, err := cmd.CombinedOutput()
	return string(output), err
}

func (g game) mustRun(command ...string) string {
	g.Helper()
	output, err := g.run(command...)
	if err != nil {
		g.Fatalf("%q: %v\n%s", command, err, output)
	}
	return output
}

func (g game) plays(command ...string) {
	g.Helper()
	if got, want := g.mustRun(command...), g.read("want.txt"); got != want {
		g.Errorf("%s printed\n%swant\n%s", command[0], got, want)
	}
}

// noticesNewerLibrary plays a bundle in which an enum has a value that the bindings do not know.
func (g game) noticesNewerLibrary(command ...string) {
	g.Helper()
	bundle, err := os.ReadFile(filepath.Join(g.dir, "bundle.json"))
	if err != nil {
		g.Fatal(err)
	}
	g.write("bundle.json", strings.NewReplacer(`"walk"`, `"crawl"`, `"a-b"`, `"new"`).Replace(string(bundle)))
	if got := g.mustRun(command...); !strings.Contains(got, `run "hebt sdk" again`) {
		g.Errorf("with a newer bundle %s printed\n%s", command[0], got)
	}
	g.write("bundle.json", string(bundle))
}

// leaveOut takes the lines that are so marked out of the program.
func (g game) leaveOut() {
	g.write(g.main, regexp.MustCompile(`(?m)^.* left out$`).ReplaceAllString(g.read(g.main), ""))
}

func (g game) refused(failed bool, message, inGuard, inHostile string) {
	g.Helper()
	if want := map[string]string{"guard": inGuard, "hostile": inHostile}[g.sample]; !failed || !strings.Contains(message, want) {
		g.Errorf("want a failure that names %q; got\n%s", want, message)
	}
}

func TestGoGame(t *testing.T) {
	eachGame(t, "go", "lib/ai", "main.go", func(g game) {
		g.write("go.mod", "module example.com/game\n\ngo 1.22\n")
		g.mustRun("go", "build", "-trimpath", "-o", "game.exe", ".")
		g.plays(filepath.Join(g.dir, "game.exe"))
		g.noticesNewerLibrary(filepath.Join(g.dir, "game.exe"))
		if unformatted := g.mustRun("gofmt", "-l", "lib/ai/project_bindings.go"); unformatted != "" {
			g.Errorf("gofmt would change %s", unformatted)
		}
		g.leaveOut()
		message, err := g.run("go", "build", "-trimpath", "-o", "game.exe", ".")
		g.refused(err != nil, message, "missing method Reload", "missing method X攻撃")
	})
}

func TestGoBuildsAloneAndForAnEmptyProject(t *testing.T) {
	g := game{T: t, dir: filepath.Join(t.TempDir(), "2 odd-name")}
	project := t.TempDir()
	g.hebt("new", project)
	g.hebt("sdk", "go", "-o", g.dir, "--bindings", project)
	g.write("go.mod", "module alone\n\ngo 1.24\n")
	g.mustRun("go", "vet", "-trimpath", ".")
}

func TestLuaGame(t *testing.T) {
	eachGame(t, "lua", ".", "main.lua", func(g game) {
		for _, lua := range toolchain.Luas(g) {
			g.plays(lua, g.main)
		}
		g.mustRun("luacheck", "--no-config", "--std", "min", "hebt/project_bindings.lua")
		g.leaveOut()
		for _, lua := range toolchain.Luas(g) {
			message, err := g.run(lua, g.main)
			g.refused(err != nil, message, "actions RangeAttack, Reload and conditions InCover,", "actions 攻撃,")
		}
	})
}

func TestCSharpGame(t *testing.T) {
	eachGame(t, "csharp", "Hebt", "Main.cs", func(g game) {
		runtime := filepath.Join(g.dir, "Hebt")
		for _, compiler := range toolchain.CSharps(g) {
			command := compiler.Build(g, g.dir, runtime)
			g.plays(command...)
			g.noticesNewerLibrary(command...)
			compiler.CheckStandard(g, runtime)
		}
		g.leaveOut()
		for _, compiler := range toolchain.CSharps(g) {
			command, message := compiler.TryBuild(g, g.dir, runtime)
			g.refused(command == nil, message, "IGame.Reload(", "IGame.U1F642(")
		}
	})
}
