package editor

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
)

// saveRecording plays a little of the disguise scenario, and keeps it outside the project.
func (w worker) saveRecording() string { return w.saveRecordingIn(w.t.TempDir()) }

func (w worker) saveRecordingIn(dir string) string {
	file := filepath.Join(dir, "run.hebtrec")
	w.choose(w.ws.Project().Document("disguise.scenario.yaml"))
	for tick := int64(0); tick < 8; {
		w.runs("preview.step")()
		w.until("a tick is played", func() bool { return w.head.Frame() != nil && w.head.Position().Tick >= tick })
		tick++
	}
	w.pick("Save recording…")
	w.window.Canvas().Focused().(fyne.Shortcutable).TypedShortcut(&fyne.ShortcutSelectAll{})
	w.write(file)
	w.press(fyne.KeyReturn)
	return file
}

func TestARecordingShowsTheTreesAsTheyWereAndChangesNothing(t *testing.T) {
	w := newWorker(t)
	dir, size := w.ws.Project().Dir, w.ws.Project().Tree("guard").Size()
	file := w.saveRecording()
	want := w.head.Position().History.At(1, 6)
	w.pull(guardFile, "hebt: 1\ntree: guard\nroot: {type: succeed}\n")
	w.until("the change is seen", func() bool { return w.ws.Project().Tree("guard").Size() == 1 })
	w.newTree("unsaved")

	w.drop([]fyne.URI{storage.NewFileURI(file)})
	w.asked("Save your changes before opening the recording?")
	w.reads("Undo and Redo will be emptied")
	w.answer("Save")
	w.until("it opens", w.ws.IsRecording)
	w.reads("read-only")
	if got := w.head.Position().History.At(1, 6); want == nil || !reflect.DeepEqual(got, want) || w.ws.Tree().Size() != size {
		t.Fatalf("it shows %d nodes and %+v", w.ws.Tree().Size(), got)
	}

	w.ws.Select(w.ws.Tree().Root.Children[0].ID)
	for _, title := range []string{"Delete", "Paste", "Tidy", "Add a node…", "New scenario…", "New library…", "New entities…", renameTitle} {
		if !w.item(title).Disabled {
			t.Errorf("%s is enabled", title)
		}
	}
	if w.item("Copy").Disabled || w.item(usagesTitle).Disabled {
		t.Error("what only looks is disabled")
	}
	w.addLoopAroundRoot()
	if w.ws.Tree().Size() != size || len(w.ws.Unsaved()) > 0 || !w.item("Save").Disabled || !w.item("Export").Disabled {
		t.Error("the recording can be changed")
	}
	w.reads("A recording cannot be changed.")

	w.tap("recording:close")
	if p := w.ws.Project(); p.Dir != dir || p.Tree("unsaved") == nil || p.Tree("guard").Size() != 1 || len(w.prefs.Recent) != 1 {
		t.Errorf("it went back to %s with %v, and remembers %v", p.Dir, p.TreeNames(), w.prefs.Recent)
	}
}

func TestOpeningARecordingAsksBeforeItEmptiesUndo(t *testing.T) {
	w := newWorker(t)
	file := w.saveRecording()
	w.newTree("saved")
	w.pick("Save")
	w.drop([]fyne.URI{storage.NewFileURI(file)})
	w.asked("Undo and Redo will be emptied")
	if w.answer("Cancel"); w.ws.IsRecording() || w.ws.UndoLabel() == "" {
		t.Error("Undo was emptied")
	}
}

func TestACutOffRecordingOpensWithNoProjectAndADamagedOneDoesNot(t *testing.T) {
	first := newWorker(t)
	data, err := os.ReadFile(first.saveRecording())
	first.ok(err)
	cut, damaged := filepath.Join(t.TempDir(), "any name"), filepath.Join(t.TempDir(), "damaged.hebtrec")
	first.ok(os.WriteFile(cut, data[:len(data)-30], 0o644))
	first.ok(os.WriteFile(damaged, data[5:], 0o644))

	w := worker{newUser(t)}.reopen(cut)
	w.reads("Its end is cut off")
	w.drop([]fyne.URI{storage.NewFileURI(damaged)})
	w.asked("it is not a recording")
	w.answer("OK")
	if w.head.Frame() == nil {
		t.Error("no frame shows")
	}
	if w.pick("Close recording"); w.ws.IsOpen() || w.head.Frame() != nil {
		t.Error("it is still open")
	}
}
