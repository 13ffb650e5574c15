package editor

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"hebt/editor/finder"
)

var writeShortcuts = flag.Bool("write-shortcuts", false, "write docs/shortcuts.md from the list of commands")

func TestShortcutsPageIsTheListOfCommands(t *testing.T) {
	const file, remake = "../docs/shortcuts.md", "go test ./editor -run ShortcutsPage -write-shortcuts"
	var page strings.Builder
	fmt.Fprintf(&page, "# Shortcuts\n\nF1 shows these in the editor. On macOS, Cmd stands in for Ctrl.\n\n<!-- Made from the commands by: %s -->\n", remake)
	for _, group := range finder.Sheet(newUser(t).start("").commands()) {
		fmt.Fprintf(&page, "\n## %s\n\n| to | use |\n|---|---|\n", group.Title)
		for _, line := range group.Lines {
			fmt.Fprintf(&page, "| %s | %s |\n", line.Does, strings.ReplaceAll(line.Keys, "Cmd+", "Ctrl+"))
		}
	}
	if *writeShortcuts {
		if err := os.WriteFile(file, []byte(page.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if kept, err := os.ReadFile(file); err != nil || strings.ReplaceAll(string(kept), "\r", "") != page.String() {
		t.Errorf("docs/shortcuts.md is not the list of commands (%v). Remake it with: %s", err, remake)
	}
}

func TestShortcutSheetHasCommandsAndGestures(t *testing.T) {
	u := newUser(t).start("")
	u.pick("Shortcuts")
	u.reads("Command palette")
	u.reads("Middle or right drag")
}
