//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// TestGuardByKeyboardAlone rebuilds the example from an empty project, library included, and holds it to
// the example's own scenario.
func TestGuardByKeyboardAlone(t *testing.T) {
	d := newDesktop(t)
	u := d.openEditor()
	for line := range strings.Lines(d.read("testdata", "guard_by_keyboard.txt")) {
		switch verb, rest, _ := strings.Cut(strings.TrimSpace(line), " "); verb {
		case "key":
			u.press(strings.Fields(rest)...)
		case "type":
			u.write(rest)
		case "wait":
			u.until("the work is done", func(s screen) bool { return !s.Busy })
		}
	}
	u.shot("done")
	u.quit()

	example, rebuilt := filepath.Join(d.home, "HeBT", "guard"), filepath.Join(d.home, "HeBT", "my-project")
	for _, file := range []string{"disguise.tree.yaml", "disguise.scenario.yaml"} {
		d.must(os.WriteFile(filepath.Join(rebuilt, file), []byte(d.read(example, file)), 0o644))
	}
	for _, command := range [][]string{{"export", "guard.tree.yaml", "--format", "lua", "-o", "-"}, {"sim", "disguise.scenario.yaml", "--json"}} {
		output := func(project string) (kept string) {
			for line := range strings.Lines(d.run(program, append([]string{command[0], filepath.Join(project, command[1])}, command[2:]...)...)) {
				if !strings.Contains(line, "--@") { // ids
					kept += line
				}
			}
			return kept
		}
		if got, want := output(rebuilt), output(example); got != want {
			t.Errorf("hebt %s gives\n%s\nand for the example\n%s", command[0], got, want)
		}
	}
}
