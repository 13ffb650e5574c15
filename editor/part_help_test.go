package editor

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"hebt/editor/finder"
	"hebt/editor/kit"
	"hebt/editor/paneltest"
	"hebt/nodelib"
)

var writeShortcuts = flag.Bool("write-shortcuts", false, "write docs/shortcuts.md from the list of commands")

func TestShortcutsPageIsTheListOfCommands(t *testing.T) {
	const file, remake = "../docs/shortcuts.md", "go test ./editor -run ShortcutsPage -write-shortcuts"
	var page strings.Builder
	fmt.Fprintf(&page, "# Shortcuts\n\nCtrl+/ shows these in the editor. On macOS, Cmd stands in for Ctrl.\n\n<!-- Made from the commands by: %s -->\n", remake)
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

// readsInManual closes the manual again, since the test driver takes the newest window for the only one.
func (u *user) readsInManual(words string) {
	u.t.Helper()
	windows := fyne.CurrentApp().Driver().AllWindows()
	newest := windows[len(windows)-1]
	if shown := paneltest.Words(newest.Content()); newest == u.window || !strings.Contains(shown, words) {
		u.t.Errorf("the manual does not say %q: %s", words, shown)
	}
	u.manual.Close()
}

func TestHelpOpensTheManual(t *testing.T) {
	u := newUser(t).start("")
	for item, words := range map[string]string{"Manual": "HeBT Editor manual", "Tutorial": "A first tree", "Nodes": "These are the built-in nodes"} {
		u.pick(item)
		u.readsInManual(words)
	}
	u.pick("Close project")
	for _, o := range u.front() {
		if button, ok := o.(*kit.IconButton); ok && button.Text == "Tutorial" {
			test.Tap(button)
		}
	}
	u.readsInManual("A first tree")
}

func TestTheInspectorOpensANodesEntry(t *testing.T) {
	u := newUser(t).start("")
	root := u.ws.Tree().Root
	u.ws.Select(root.ID)
	u.tap("manual")
	d := nodelib.NewCatalog().Builtin(root.Type)
	u.readsInManual(d.Title() + " " + d.Doc[:20])
}
