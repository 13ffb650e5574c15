package editor

import (
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"hebt/assets"
	"hebt/serialize"
)

func TestTheStackViewLeadsToANodeAndItsBreakpoint(t *testing.T) {
	dir := t.TempDir()
	example, _ := assets.Example("guard")
	if err := serialize.CreateProject(dir, example); err != nil {
		t.Fatal(err)
	}
	u := newUser(t).start(filepath.Join(dir, "guard.tree.yaml"))
	u.window.Resize(fyne.NewSize(1280, 720))
	u.pick("Stack view")
	u.press(fyne.KeyF6)
	root := u.ws.Tree().Root
	u.tap("stack:guard:" + string(root.ID))
	u.press(fyne.KeyDelete)
	u.press(fyne.KeyF9)
	if words := u.canvas.Breakpoint("guard", root.ID); !strings.Contains(words, "starts") || u.ws.Modified("guard.tree.yaml") {
		t.Errorf("the breakpoint is %q, and the file modified: %v", words, u.ws.Modified("guard.tree.yaml"))
	}
	if u.press(fyne.KeyReturn); !u.canvas.Visible() || u.ws.Selected().Node != root {
		t.Error("Enter did not show the node in its tree")
	}
}
