package files

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"hebt/editor/kit"
	"hebt/editor/modal"
	"hebt/model"
	"hebt/serialize"
)

// Save writes every document that has changed. An edit may span files, so they are saved together.
func (f *Files) Save() { f.saveThen(func() {}) }

func (f *Files) saveThen(next func()) { f.saveWith((*serialize.Store).Save, next) }

func (f *Files) saveWith(save func(*serialize.Store, *model.Project) error, next func()) {
	f.ws.Flush()
	store, project, changes := f.store, f.ws.Own(), f.ws.Unsaved()
	if len(changes) == 0 && !f.tasks.Busy() {
		f.ws.Say("Everything is saved.")
		next()
		return
	}
	f.tasks.Run("Saving", func(context.Context) func() {
		err := save(store, project)
		return func() {
			if f.store == store {
				f.ws.SetSaved(store.Saved())
			}
			if err != nil {
				f.explainFailedSave(err, next)
				return
			}
			f.ws.Say("Saved " + listFiles(changes) + ".")
			next()
		}
	})
}

const (
	wideDialog = 520
	mostLines  = 6 // of a list in a dialog
)

func (f *Files) explainFailedSave(err error, next func()) {
	buttons := []modal.Button{{Label: "Save as…", Do: func() { f.saveAsThen(f.ws.Own().Dir, next) }}, modal.Cancel(),
		{Label: "Try again", Do: func() { f.saveThen(next) }}}
	choose := modal.Button{Label: "Choose…", Do: func() {
		clear(f.outside.putOff)
		f.Rescan()
	}}
	if errors.Is(err, serialize.ErrChangedOutside) {
		buttons = []modal.Button{{Label: "Replace with mine", Do: func() { f.saveWith((*serialize.Store).SaveOverwriting, next) }},
			buttons[0], modal.Cancel(), choose}
	} else if len(f.outside.putOff) > 0 { // a new file here has the name of a new one there
		buttons = append(buttons, choose)
	}
	modal.Show(f.window.Canvas(), modal.Dialog{Title: "Not everything could be saved", Buttons: buttons, Width: wideDialog,
		Message: sentences(err) + "\n\nYour edits are still here."})
}

// sentences makes one of each line of an error, as far as a dialog has room.
func sentences(err error) string {
	lines := strings.Split(err.Error(), "\n")
	if more := len(lines) - mostLines; more > 0 {
		lines = append(lines[:mostLines], fmt.Sprintf("and %d more", more))
	}
	for i, line := range lines {
		lines[i] = kit.Sentence(line)
	}
	return strings.Join(lines, "\n")
}

// AfterAsking calls next once nothing unsaved is in its way, or the designer has agreed to lose it.
// Doing completes "before …".
func (f *Files) AfterAsking(doing string, next func()) { f.afterWarning(doing, "", next) }

// afterWarning is AfterAsking with more to say in the question.
func (f *Files) afterWarning(doing, warning string, next func()) {
	again := func() { f.afterWarning(doing, warning, next) }
	f.ws.Flush()
	switch changes := f.ws.Unsaved(); {
	case f.asking:
	case f.tasks.Busy(): // a save under way may yet make the question needless
		f.tasks.AfterAll(again)
	case len(changes) == 0 && len(f.Drafts()) > 0:
		f.ask(modal.Dialog{Title: "Leave it unfinished?", Message: strings.Join(f.Drafts(), "\n"),
			Buttons: []modal.Button{{Label: "Leave it", Do: next}, {Label: "Go back"}}})
	case len(changes) == 0:
		next()
	default:
		f.ask(modal.Dialog{Title: "Save your changes before " + doing + "?", Message: "You have changed " + listFiles(changes) + "." + warning,
			// There may be new edits by the time that the save ends.
			Buttons: []modal.Button{{Label: "Don't save", Do: next}, modal.Cancel(), {Label: "Save", Do: func() { f.saveThen(again) }}}})
	}
}

// ask shows a question that must not be asked again while it is open.
func (f *Files) ask(d modal.Dialog) {
	f.asking = true
	d.OnCancel = func() { f.asking = false }
	for i, b := range d.Buttons {
		if b.Do != nil {
			d.Buttons[i].Do = func() {
				f.asking = false
				b.Do()
			}
		}
	}
	modal.Show(f.window.Canvas(), d)
}

// CloseTab closes a file's tab, asking first if it has changes.
func (f *Files) CloseTab(file string) {
	again := func() { f.CloseTab(file) }
	f.ws.Flush()
	if !f.ws.Modified(file) {
		f.ws.Close(file)
		return
	}
	if f.tasks.Busy() {
		f.tasks.AfterAll(again)
		return
	}
	changes := f.ws.Entangled(file)
	discard := func() {
		f.revert("Discard changes to "+listFiles(changes), changes)
		f.ws.Close(file)
	}
	d := modal.Dialog{Title: "Save your changes to " + file + "?",
		Message: "If you don't, Undo can still bring them back until you close the project.",
		Buttons: []modal.Button{{Label: "Don't save", Do: discard}, modal.Cancel(), {Label: "Save", Do: func() { f.saveThen(again) }}}}
	if others := slices.DeleteFunc(slices.Clone(changes), func(c model.Change) bool { return c.File == file }); len(others) > 0 {
		d.Message = "They go together with your changes to " + listFiles(others) + ", so Don't save drops those too. " +
			"Undo can still bring them all back until you close the project."
	}
	f.ask(d)
}

// Revert takes the showing file back to how it was saved, with the files that were changed together with it.
func (f *Files) Revert() {
	f.ws.Flush()
	f.revert("Revert to saved", f.ws.Entangled(f.ws.View().File))
}

// RevertAll takes the whole project back to how it was saved.
func (f *Files) RevertAll() {
	f.ws.Flush()
	f.revert("Revert all to saved", f.ws.Unsaved())
}

func (f *Files) revert(label string, changes []model.Change) {
	reverted := f.ws.EditOwn(label, func(p *model.Project) *model.Project {
		for _, c := range changes {
			p = p.Apply(model.Change{File: c.File, After: c.Before})
		}
		return p
	})
	if reverted {
		f.ws.Say("Dropped your changes to " + listFiles(changes) + ". Undo brings them back.")
	}
}

func listFiles(changes []model.Change) string {
	const mostNamed = 3
	var names []string
	for _, c := range changes[:min(len(changes), mostNamed)] {
		names = append(names, c.File)
	}
	if more := len(changes) - len(names); more > 0 {
		names = append(names, fmt.Sprintf("%d more", more))
	}
	switch last := len(names) - 1; last {
	case -1:
		return "everything"
	case 0:
		return names[0]
	default:
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
}
