//go:build unix

package sdk_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"hebt/cli"
	"hebt/engine"
	"hebt/internal/randomproject"
	"hebt/internal/toolchain"
	"hebt/model"
	"hebt/preview"
	"hebt/serialize"
)

var (
	projectCount = flag.Uint64("projects", randomproject.Enough, "how many random projects to play through each runtime")
	projectsIn   = flag.String("projects-in", "", "a `folder` in which to keep the random projects")
)

// contender is a runtime, and the variable that makes the script choose it.
type contender struct{ name, language, variable string }

func contenders(t *testing.T) (all []contender) {
	t.Helper()
	for _, lua := range toolchain.Luas(t) {
		all = append(all, contender{lua, "lua", "HEBT_LUA=" + lua})
	}
	for _, csharp := range toolchain.CSharps(t) {
		all = append(all, contender{csharp.Name, "csharp", "HEBT_CSHARP=" + csharp.Name})
	}
	return all
}

// outcome is all that a caller sees of a command.
type outcome struct {
	stdout, stderr string
	status         int
}

func outcomeOf(t *testing.T, command *exec.Cmd) outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	command.Stdout, command.Stderr = &stdout, &stderr
	if err := command.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		t.Fatal(err)
	}
	return outcome{stdout.String(), stderr.String(), command.ProcessState.ExitCode()}
}

func simOutcome(scenario string) outcome {
	var stdout, stderr strings.Builder
	status := cli.Run([]string{"sim", "--json", scenario}, cli.Env{Stdout: &stdout, Stderr: &stderr})
	return outcome{stdout.String(), stderr.String(), status}
}

// play runs the script, which must succeed. Both runtimes of C# take their culture from LC_ALL.
func (c contender) play(t *testing.T, locale string, arguments ...string) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), "./conformance", append([]string{c.language}, arguments...)...)
	command.Env = append(os.Environ(), c.variable, "LC_ALL="+locale)
	got := outcomeOf(t, command)
	if got.status != 0 {
		t.Fatalf("%q: exit status %d, after:\n%s", arguments, got.status, got.stderr[max(0, len(got.stderr)-1500):])
	}
	return got.stdout
}

// reference is how the Go engine plays a scenario.
type reference struct{ scenario, trace, frames string }

func referenceOf(t *testing.T, scenario string) reference {
	t.Helper()
	simulated := simOutcome(scenario)
	if simulated.status != 0 || simulated.stdout == "" {
		t.Fatalf("hebt sim %s:\n%s", scenario, simulated.stderr)
	}
	store, err := serialize.Open(scenario)
	if err != nil {
		t.Fatal(err)
	}
	sim, err := preview.New(store.Saved(), store.Saved().Document(store.FileOf(scenario)).(*model.Scenario))
	if err != nil {
		t.Fatal(err)
	}
	var frames bytes.Buffer
	for !sim.Done() {
		sim.Step(func(f *engine.Frame) {
			if err := json.NewEncoder(&frames).Encode(f); err != nil {
				t.Fatal(err)
			}
		})
	}
	return reference{scenario, simulated.stdout, frames.String()}
}

// conform plays a scenario through every runtime. They take turns to be thorough, which keeps the tests
// short: to give frames too, in Turkey, and to save and restore, in Germany.
func conform(t *testing.T, scenario string, all []contender, thorough func(contender int) bool) {
	t.Helper()
	want := referenceOf(t, scenario)
	for i, c := range all {
		t.Run(c.name, func(t *testing.T) {
			compareLines(t, "trace", c.play(t, "C", scenario), want.trace, bytesDiffer)
			if thorough(i) {
				compareLines(t, "frames", c.play(t, "tr_TR.UTF-8", scenario, "--frames"), want.frames, valuesDiffer)
				compareLines(t, "restored trace", c.play(t, "de_DE.UTF-8", scenario, "--restore"), want.trace, bytesDiffer)
			}
		})
	}
}

// compareLines reports the first line that differs.
func compareLines(t *testing.T, what, got, want string, differ func(got, want string) string) {
	t.Helper()
	gotLines, wantLines := strings.Split(got, "\n"), strings.Split(want, "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] == wantLines[i] {
			continue
		}
		if how := differ(gotLines[i], wantLines[i]); how != "" {
			t.Errorf("%s, line %d: %s", what, i+1, how)
			return
		}
	}
	if len(gotLines) != len(wantLines) {
		t.Errorf("%s: got %d lines, want %d", what, len(gotLines), len(wantLines))
	}
}

func bytesDiffer(got, want string) string { return fmt.Sprintf("\n got %s\nwant %s", got, want) }

func valuesDiffer(got, want string) string {
	var gotValue, wantValue any
	if json.Unmarshal([]byte(got), &gotValue) != nil || json.Unmarshal([]byte(want), &wantValue) != nil {
		return bytesDiffer(got, want)
	}
	return difference("frame", gotValue, wantValue)
}

// difference names a smallest part in which two JSON values differ, or nothing if they are equal.
func difference(path string, got, want any) string {
	if reflect.DeepEqual(got, want) {
		return ""
	}
	switch want := want.(type) {
	case map[string]any:
		if got, ok := got.(map[string]any); ok && len(got) == len(want) {
			for key := range want {
				if how := difference(path+"."+key, got[key], want[key]); how != "" {
					return how
				}
			}
		}
	case []any:
		got, _ := got.([]any)
		for i := range min(len(got), len(want)) {
			if how := difference(fmt.Sprintf("%s[%d]", path, i), got[i], want[i]); how != "" {
				return how
			}
		}
	}
	return fmt.Sprintf("%s\n got %#v\nwant %#v", path, got, want)
}

func TestConformanceOnSharedCases(t *testing.T) {
	cases, _ := filepath.Glob("../preview/testdata/conformance/*/*.scenario.yaml")
	guards, _ := filepath.Glob("../preview/testdata/guard/*.scenario.yaml")
	if len(cases) == 0 || len(guards) == 0 {
		t.Fatal("the cases are missing")
	}
	all := contenders(t)
	for i, scenario := range append(cases, guards...) {
		t.Run(filepath.Base(filepath.Dir(scenario)), func(t *testing.T) {
			if i > 0 { // The first fills the script's cache.
				t.Parallel()
			}
			conform(t, scenario, all, func(contender int) bool { return contender == i%len(all) })
		})
	}
}

func TestConformanceOnRandomProjects(t *testing.T) {
	all := contenders(t)
	for seed := range *projectCount {
		t.Run(fmt.Sprint("seed-", seed), func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			if *projectsIn != "" {
				dir = filepath.Join(*projectsIn, fmt.Sprint("seed-", seed))
			}
			if err := errors.Join(os.MkdirAll(dir, 0o700), randomproject.Write(dir, seed)); err != nil {
				t.Fatal(err)
			}
			conform(t, filepath.Join(dir, randomproject.ScenarioFile), all, func(contender int) bool { return uint64(contender)%2 == seed%2 })
		})
	}
}

func TestConformanceScriptRunsFromAnyFolder(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "my $game's trees")
	script, err := filepath.Abs("conformance")
	if err := errors.Join(err, os.CopyFS(dir, os.DirFS("../preview/testdata/guard")), os.Symlink(script, filepath.Join(dir, "a link"))); err != nil {
		t.Fatal(err)
	}
	want := simOutcome(filepath.Join(dir, "coward.scenario.yaml")).stdout
	for _, language := range []string{"lua", "csharp"} {
		command := exec.Command("./a link", language, "coward.scenario.yaml")
		command.Dir = dir
		if got := outcomeOf(t, command); got.status != 0 || got.stdout != want {
			t.Errorf("%s: %+v", language, got)
		}
	}
}

func TestConformanceScriptRefusesWhatSimRefuses(t *testing.T) {
	broken := filepath.Join(t.TempDir(), "broken.scenario.yaml")
	if err := os.WriteFile(broken, []byte("hebt: 1\nticks: 3\nagents: [{name: a, stack: [nowhere]}]\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{broken, "missing.scenario.yaml", "../preview/testdata/guard/guard.tree.yaml"} {
		if got, want := outcomeOf(t, exec.Command("./conformance", "lua", path)), simOutcome(path); got != want || got.status == 0 {
			t.Errorf("%s:\n got %+v\nwant %+v", path, got, want)
		}
	}
	for _, arguments := range [][]string{{}, {"lua"}, {"python", broken}, {"lua", broken, "--fast"}} {
		if got := outcomeOf(t, exec.Command("./conformance", arguments...)); got.status != 2 || got.stdout != "" || !strings.Contains(got.stderr, "call it as") {
			t.Errorf("%q: %+v", arguments, got)
		}
	}
}

// The other tests prove nothing about cultures unless LC_ALL sets one.
func TestConformanceCulturesTakeHold(t *testing.T) {
	source := filepath.Join(t.TempDir(), "Culture.cs")
	const program = `static class P { static void Main() { System.Console.Write(0.5 + " " + (int)"i".ToUpper()[0]); } }`
	if err := os.WriteFile(source, []byte(program), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, csharp := range toolchain.CSharps(t) {
		built := csharp.Build(t, source)
		for locale, want := range map[string]string{"tr_TR.UTF-8": "0,5 304", "de_DE.UTF-8": "0,5 73"} {
			command := exec.Command(built[0], built[1:]...)
			command.Env = append(os.Environ(), "LC_ALL="+locale)
			if got := outcomeOf(t, command); got.stdout != want {
				t.Errorf("%s in %s: got %+v, want %q", csharp.Name, locale, got, want)
			}
		}
	}
}

func TestConformanceToDotNetStandard(t *testing.T) {
	for _, csharp := range toolchain.CSharps(t) {
		csharp.CheckStandard(t, "csharp/Hebt")
	}
}
