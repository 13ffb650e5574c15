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

func TestBreakpointsAreBackInTheirOwnProject(t *testing.T) {
	u := newUser(t).start("")
	dir, root := u.ws.Project().Dir, u.ws.Tree().Root.ID
	u.ws.Select(root)
	u.pick("Pause when it fails")
	u.pick("Pause when COVER changes")
	u.pick("Quit")

	other := t.TempDir()
	example, _ := assets.Example("guard")
	if err := serialize.CreateProject(other, example); err != nil {
		t.Fatal(err)
	}
	if u.start(other); !u.item("Clear all breakpoints").Disabled {
		t.Error("another project has the breakpoints")
	}
	u.files.Open(dir)
	u.settle()
	if words := u.canvas.Breakpoint("guard", root); !strings.HasSuffix(words, "this fails.") || !u.item("Pause when COVER changes").Checked {
		t.Errorf("the node's breakpoint is %q, or the hint has none", words)
	}
}
