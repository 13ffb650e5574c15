package editor

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/test"

	"hebt/model"
)

const guardFile, cowardFile = "guard.tree.yaml", "coward.tree.yaml"

// worker is a user whose editor keeps unsaved work and watches the files.
type worker struct{ *user }

func newWorker(t *testing.T) worker { return worker{newUser(t)}.reopen("") }

// reopen starts another editor, and leaves any earlier one as it is.
func (w worker) reopen(path string) worker {
	w.Editor = New(test.NewWindow(nil), w.options)
	w.Protect(time.Now)
	w.t.Cleanup(w.Stop)
	w.Start(path)
	w.settle()
	return w
}

// until plays the UI thread until something holds. The limit only ends a test that has failed.
func (w worker) until(what string, holds func() bool) {
	w.t.Helper()
	for limit := time.After(30 * time.Second); !holds(); {
		select {
		case call := <-w.posted:
			call()
		case <-limit:
			w.t.Fatalf("never happened: %s", what)
		}
	}
}

func (w worker) asked(words string) {
	w.t.Helper()
	w.until("a dialog opens", func() bool { return w.Screen().Dialog && !w.tasks.Busy() })
	w.reads(words)
}

func (w worker) ok(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w worker) path(file string) string { return filepath.Join(w.ws.Project().Dir, file) }

func (w worker) text(file string) string {
	data, _ := os.ReadFile(w.path(file)) // A missing file is empty.
	return string(data)
}

// pull replaces a file as version control does.
func (w worker) pull(file, text string) {
	w.ok(os.MkdirAll(filepath.Dir(w.path(file)), 0o755))
	w.ok(os.WriteFile(w.path(file+".new"), []byte(text), 0o644))
	w.ok(os.Rename(w.path(file+".new"), w.path(file)))
}

func (w worker) label(text string, files ...string) {
	w.ws.Edit("Label "+text, func(p *model.Project) *model.Project {
		for _, file := range files {
			p = p.EditTree(file, func(t *model.Tree) *model.Tree { return t.Update(t.Root.ID, func(n *model.Node) { n.Label = text }) })
		}
		return p
	})
}

func (w worker) labelOf(file string) string {
	if t := w.ws.Project().TreeIn(file); t != nil {
		return t.Root.Label
	}
	return "(none)"
}

func (w worker) kept() []string {
	found, _ := filepath.Glob(filepath.Join(w.options.ConfigDir, "recovery", "*.json")) // The pattern is sound.
	return found
}

const theirGuard = "hebt: 1\ntree: guard\nroot: {type: wait, id: top, label: theirs, with: {seconds: 1}}\n"

func TestAPullReloadsAndUndoCannotReverseIt(t *testing.T) {
	w := newWorker(t)
	w.label("first", cowardFile)
	w.label("saved", guardFile)
	w.pick("Save")
	w.pull(guardFile, theirGuard)
	w.until("it reloads", func() bool { return w.labelOf(guardFile) == "theirs" })
	w.pick("Undo Label first")
	w.pick("Save")
	if w.text(guardFile) != theirGuard || w.ws.UndoLabel() != "" || w.ws.View().File != guardFile {
		t.Fatalf("undo %q, showing %s, on disk %s", w.ws.UndoLabel(), w.ws.View().File, w.text(guardFile))
	}
	w.ws.Select("top")
	w.ok(os.Mkdir(w.path("base"), 0o755))
	w.ok(os.Rename(w.path(guardFile), w.path("base/"+guardFile)))
	w.until("the tab follows", func() bool { return w.ws.View().File == "base/"+guardFile })
	if w.ws.Selected().Node == nil {
		t.Error("the selection was lost")
	}
	w.pull("base/"+guardFile, strings.Replace(theirGuard, "theirs", "again", 1))
	w.until("the subfolder is watched", func() bool { return w.labelOf("base/"+guardFile) == "again" })
}

func TestTheUserChoosesBetweenTwoVersions(t *testing.T) {
	const conflicted = "<<<<<<< HEAD\n" + theirGuard
	for _, c := range []struct{ theirs, answer, inFile, inCopy string }{
		{theirGuard, "Keep mine", "label: mine", ""},
		{theirGuard, "Take theirs", theirGuard, ""},
		{theirGuard, "Keep both", theirGuard, "label: mine"},
		{conflicted, "Keep mine", "label: mine", ""},
		{conflicted, "Keep both", conflicted, "label: mine"},
	} {
		t.Run(c.answer, func(t *testing.T) {
			w := newWorker(t)
			w.label("mine", guardFile)
			w.pull(guardFile, c.theirs)
			w.asked("changed by another program")
			w.press(fyne.KeyEscape)
			w.pick("Save")
			if w.text(guardFile) != c.theirs || w.labelOf(guardFile) != "mine" {
				t.Fatal("a version was lost before the choice")
			}
			w.answer("Choose…")
			w.asked("changed by another program")
			w.answer(c.answer)
			w.pick("Save")
			if !strings.Contains(w.text(guardFile), c.inFile) || !strings.Contains(w.text("guard-mine.tree.yaml"), c.inCopy) || w.Screen().Unsaved > 0 {
				t.Errorf("saved:\n%s", w.text(guardFile))
			}
		})
	}
}

func TestUnsavedWorkIsOfferedUntilItIsDecidedOn(t *testing.T) {
	const name = "Страж 守卫 cafe\u0301"
	w := newWorker(t)
	w.label(name, guardFile)
	w.ws.Edit("Delete", func(p *model.Project) *model.Project { return p.Without(cowardFile) })
	w.newTree(name)
	w.until("it is kept", func() bool { return len(w.kept()) == 1 })
	w.Stop()
	w.reopen("").asked("Restore your unsaved work?")
	w.press(fyne.KeyEscape)
	w.pick("Quit")

	w.reopen("").asked("Restore your unsaved work?")
	w.answer("Decide later")
	w.pick("Restore unsaved work…")
	w.answer("Restore")
	if w.labelOf(guardFile) != name || w.ws.Project().Tree(name) == nil || w.ws.Project().Document(cowardFile) != nil {
		t.Fatalf("restored %v", w.ws.Unsaved())
	}
	if w.pick("Undo Restore unsaved work"); w.Screen().Unsaved > 0 {
		t.Error("restoring was not one step")
	}
	w.ws.Redo()
	w.pick("Save")
	w.until("saving clears it", func() bool { return len(w.kept()) == 0 })
	w.label("unwanted", guardFile)
	w.until("it is kept", func() bool { return len(w.kept()) == 1 })
	w.pick("Quit")
	w.answer("Don't save")
	if len(w.kept()) > 0 || w.reopen("").ws.Project().Tree(name) == nil {
		t.Errorf("kept %v, trees %q", w.kept(), w.ws.Project().TreeNames())
	}
}

func TestRestoringSparesAFileThatHasChangedSince(t *testing.T) {
	w := newWorker(t)
	w.label("mine", guardFile, cowardFile)
	w.Interrupt()
	w.ok(os.WriteFile(filepath.Join(w.options.ProjectsDir, "guard", guardFile), []byte(theirGuard), 0o644))
	w.reopen("").asked("Since then, guard.tree.yaml changed")
	w.press(fyne.KeyReturn)
	if got := []string{w.labelOf(guardFile), w.labelOf("guard-mine.tree.yaml"), w.labelOf(cowardFile)}; !slices.Equal(got, []string{"theirs", "mine", "mine"}) {
		t.Errorf("got %q", got)
	}
}

func TestWorkOutlivesItsFolder(t *testing.T) {
	w := newWorker(t)
	w.label("mine", guardFile)
	w.ok(os.RemoveAll(w.path(".")))
	w.ws.Flush()
	w.Stop()
	w.prefs.Closed = true
	w.ok(w.prefs.Save())
	w.reopen("").asked("that folder is not there")
	w.answer("Restore")
	if w.labelOf(guardFile) != "mine" || len(w.kept()) > 0 {
		t.Errorf("restored %q, kept %v", w.labelOf(guardFile), w.kept())
	}
}

func TestAFailedSaveOffersTryAgainAndSaveAs(t *testing.T) {
	w := newWorker(t)
	w.label("one", guardFile)
	w.ok(os.Chmod(w.path(guardFile), 0o444))
	w.pick("Save")
	w.reads("read-only")
	w.ok(os.Chmod(w.path(guardFile), 0o644))
	w.answer("Try again")
	coward := w.text(cowardFile)

	w.label("two", guardFile)
	w.ok(os.RemoveAll(w.path(".")))
	w.pick("Save")
	w.answer("Save as…")
	w.press(fyne.KeyReturn)
	if !strings.Contains(w.text(guardFile), "label: two") || w.text(cowardFile) != coward || w.Screen().Unsaved > 0 {
		t.Fatalf("%s holds %s", w.ws.Project().Dir, w.text(guardFile))
	}
	if w.pick("Undo Label two"); w.labelOf(guardFile) != "one" {
		t.Error("the undo history did not move with the project")
	}
}

func TestDiscardingAndRevertingTakeWholeEdits(t *testing.T) {
	const apart = "kamikaze.tree.yaml"
	w := newWorker(t)
	w.label("both", guardFile, cowardFile)
	w.label("apart", apart)
	w.pick("Revert to saved")
	if changes := w.ws.Unsaved(); len(changes) != 1 || changes[0].File != apart {
		t.Fatalf("unsaved: %v", changes)
	}
	w.pick("Undo Revert to saved")
	w.pick("Close tab")
	w.reads("together with your changes to " + cowardFile)
	w.answer("Don't save")
	if changes := w.ws.Unsaved(); len(changes) != 1 || changes[0].File != apart {
		t.Fatalf("unsaved: %v", changes)
	}
}

func TestAnEditDuringTheLastSaveIsAskedAbout(t *testing.T) {
	w := newWorker(t)
	w.label("one", guardFile)
	w.pick("Close project")
	w.window.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	w.label("two", cowardFile)
	w.settle()
	w.reads("You have changed " + cowardFile)
}

func TestDroppingAndReopening(t *testing.T) {
	w := newWorker(t)
	other := t.TempDir()
	w.ok(os.WriteFile(filepath.Join(other, guardFile), []byte(theirGuard), 0o644))
	w.drop([]fyne.URI{storage.NewFileURI(w.path(cowardFile))})
	w.drop([]fyne.URI{storage.NewFileURI(other)})
	if w.settle(); w.labelOf(guardFile) != "theirs" {
		t.Fatalf("opened %s", w.ws.Project().Dir)
	}
	w.pick("Reopen guard (in " + filepath.Base(w.options.ProjectsDir) + ")")
	if w.ws.View().File != cowardFile {
		t.Errorf("showing %s", w.ws.View().File)
	}
}
