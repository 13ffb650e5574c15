package manual

import (
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"text/template"

	"hebt/internal/toolchain"
)

// writeProgram sets every sample in a language into a template of testdata, which asks for each with
// {{next PAGE HEADING}}. It fails if the template leaves one out.
func writeProgram(t *testing.T, language, file string) {
	t.Helper()
	waiting := map[[2]string][]string{}
	imports := regexp.MustCompile(`(?m)^using [\w.]+;$`) // The template has them, where they may stand.
	for _, p := range readPages(t) {
		for _, b := range p.blocks {
			if place := [2]string{path.Base(p.name), b.heading}; b.language == language && !b.notRun {
				waiting[place] = append(waiting[place], imports.ReplaceAllString(b.text, ""))
			}
		}
	}
	name := filepath.Base(file) + ".tmpl"
	program, err := template.New(name).Funcs(template.FuncMap{"next": func(page, heading string) (string, error) {
		place := [2]string{page, heading}
		samples := waiting[place]
		if len(samples) == 0 {
			return "", fmt.Errorf("%s has no further sample under %q", page, heading)
		}
		waiting[place] = samples[1:]
		return samples[0], nil
	}}).ParseFiles(filepath.Join("testdata", name))
	stopOn(t, err)
	var text strings.Builder
	stopOn(t, program.Execute(&text, nil))
	stopOn(t, os.WriteFile(file, []byte(text.String()), 0o600))
	for place, samples := range waiting {
		if len(samples) > 0 {
			t.Errorf("testdata/%s leaves out a sample of %q", name, place)
		}
	}
}

func expectOutput(t *testing.T, dir, want string, command ...string) {
	t.Helper()
	program := exec.CommandContext(t.Context(), command[0], command[1:]...)
	program.Dir = dir
	if out, err := program.CombinedOutput(); err != nil || string(out) != want {
		t.Errorf("%s: %v\n%swant\n%s", command[0], err, out, want)
	}
}

func TestGoSamples(t *testing.T) {
	dir := t.TempDir()
	stopOn(t, os.WriteFile(filepath.Join(dir, "go.mod"), []byte("module game\n\ngo 1.24\n"), 0o600))
	hebtPrints(t, "sdk", "go", "-o", filepath.Join(dir, "engine"), "--bindings", "testdata/soldier")
	hebtPrints(t, "export", repository+"/sdk/examples/go/trees", "--format", "json", "-o", filepath.Join(dir, "sentry.json"))
	writeProgram(t, "go", filepath.Join(dir, "main.go"))
	expectOutput(t, dir, "begins to walk\nrestored: gate sentry running\nswapped\n", "go", "run", ".")
}

func TestLuaSamples(t *testing.T) {
	dir := t.TempDir()
	hebtPrints(t, "sdk", "lua", "-o", dir)
	hebtPrints(t, "export", "testdata/sentry", "--format", "json", "-o", filepath.Join(dir, "ai.json"))
	writeProgram(t, "lua", filepath.Join(dir, "main.lua"))
	const want = "sentry: All is well.\nsentry: Halt!\nreload: running success\nsentry: Halt!\nthe error is told\n"
	for _, lua := range toolchain.Luas(t) {
		expectOutput(t, dir, want, lua, "main.lua")
	}
}

func TestCSharpSamples(t *testing.T) {
	dir := t.TempDir()
	hebtPrints(t, "sdk", "csharp", "-o", filepath.Join(dir, "Hebt"))
	hebtPrints(t, "export", repository+"/sdk/examples/csharp/trees", "--format", "json", "-o", filepath.Join(dir, "sentry.json"))
	writeProgram(t, "csharp", filepath.Join(dir, "Program.cs"))
	unity := []string{repository + "/sdk/csharp/unity", repository + "/sdk/csharp/test/unity"}
	program := toolchain.CSharps(t)[0].Build(t, append(unity, dir, filepath.Join(dir, "Hebt"))...)
	expectOutput(t, dir, "restored: Sentry Running\n", program...)
}
