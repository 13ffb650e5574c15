package editor

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"hebt/model"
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

// exportCoalFor goes through the dialog by keyboard. With no name, it is for any entity.
func (u *user) exportCoalFor(name string) {
	u.pick("Export as…")
	place := 1 + slices.IndexFunc(u.ws.Project().Entities(), func(e *model.Entity) bool { return e.Name == name })
	for _, downs := range []int{1, place} { // What, and For
		u.window.Canvas().FocusNext()
		for range downs {
			u.press(fyne.KeyDown)
		}
	}
	u.press(fyne.KeyReturn)
}

func TestAnExportForAnEntityLacksWhatItCannotRun(t *testing.T) {
	u := inTheMine(t)
	u.exportCoalFor("")
	u.exportCoalFor("Labourer")
	if words := u.wordsIn(u.overlay()); !strings.Contains(words, "What was left out") || !strings.Contains(words, "Load") {
		t.Errorf("it says %q", words)
	}
	whole, pruned := worker{u}.text("export/coal.json"), worker{u}.text("export/coal-Labourer.json")
	if !strings.Contains(whole, `"type": "GetInVehicle"`) || strings.Contains(pruned, `"type": "GetInVehicle"`) || !strings.Contains(pruned, `"coal"`) {
		t.Errorf("for any entity:\n%s\nfor the labourer:\n%s", whole, pruned)
	}
	u.answer("OK")
	u.exportCoalFor("Child")
	if words := u.wordsIn(u.overlay()); !strings.Contains(words, "Child cannot") || strings.Contains(words, "Show the problems") {
		t.Errorf("the Problems panel has nothing on Child, and it says %q", words)
	}
}
