package editor

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
)

func TestAKeptExportIsWrittenAgainWithoutAsking(t *testing.T) {
	u := newUser(t).start("")
	u.pick("Export as…")
	for range 5 { // to SVG
		u.press(fyne.KeyDown)
	}
	for range 4 { // past What, To and Browse
		u.window.Canvas().FocusNext()
	}
	u.write(" ")
	u.reads("every target without asking")
	u.press(fyne.KeyReturn)
	if _, written := u.onDisk("export/svg/guard.svg"); !written || u.ws.UndoLabel() != "Add export target" {
		t.Fatalf("written: %v, last step %q", written, u.ws.UndoLabel())
	}
	u.newTree("fresh")
	u.pick("Export")
	if picture, _ := u.onDisk("export/svg/fresh.svg"); !strings.Contains(picture, ">fresh<") {
		t.Errorf("the new tree's picture is %q", picture)
	}
	u.pick("Project settings…")
	u.tap("item:exports.0")
	u.reads("writes every target at once")
	u.pick("Save")
	if settings, _ := u.onDisk("hebt.yaml"); !strings.Contains(settings, "{format: svg, out: export/svg}") {
		t.Errorf("hebt.yaml is %q", settings)
	}
}
