package files

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"hebt/editor/modal"
	"hebt/model"
	"hebt/serialize"
)

// Save writes every document that has changed. An edit may span files, so they are saved together.
func (f *Files) Save() { f.saveThen(func() {}) }

func (f *Files) saveThen(next func()) { f.saveWith((*serialize.Store).Save, next) }

func (f *Files) saveWith(save func(*serialize.Store, *model.Project) error, next func()) {
	f.ws.Flush()
	store, project, changes := f.store, f.ws.Project(), f.ws.Unsaved()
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

func (f *Files) explainFailedSave(err error, next func()) {
	buttons := []modal.Button{{Label: "OK"}}
	if errors.Is(err, serialize.ErrChangedOutside) {
		buttons = []modal.Button{{Label: "Replace with mine", Do: func() { f.saveWith((*serialize.Store).SaveOverwriting, next) }}, modal.Cancel()}
	}
	modal.Show(f.window.Canvas(), modal.Dialog{Title: "Not everything could be saved", Buttons: buttons,
		Message: err.Error() + "\n\nYour edits are still here."})
}

// AfterAsking calls next once nothing unsaved is in its way, or the designer has agreed to lose it.
// Doing completes "before …".
func (f *Files) AfterAsking(doing string, next func()) {
	f.ws.Flush()
	if f.tasks.Busy() { // a save under way may yet make the question needless
		f.tasks.AfterAll(func() { f.AfterAsking(doing, next) })
		return
	}
	changes := f.ws.Unsaved()
	if len(changes) == 0 {
		next()
		return
	}
	modal.Show(f.window.Canvas(), modal.Dialog{
		Title:   "Save your changes before " + doing + "?",
		Message: "You have changed " + listFiles(changes) + ".",
		Buttons: []modal.Button{{Label: "Don't save", Do: next}, modal.Cancel(),
			{Label: "Save", Do: func() { f.saveThen(next) }}},
	})
}

// CloseTab closes a file's tab, asking first if it has changes.
func (f *Files) CloseTab(file string) {
	f.ws.Flush()
	if !f.ws.Modified(file) {
		f.ws.Close(file)
		return
	}
	discard := func() {
		f.ws.Edit("Discard changes to "+file, func(p *model.Project) *model.Project {
			if saved := f.ws.Saved().Document(file); saved != nil {
				return p.With(saved)
			}
			return p.Without(file)
		})
		f.ws.Close(file)
	}
	modal.Show(f.window.Canvas(), modal.Dialog{
		Title:   "Save your changes to " + file + "?",
		Message: "If you don't, Undo can still bring them back until you close the project.",
		Buttons: []modal.Button{{Label: "Don't save", Do: discard}, modal.Cancel(),
			{Label: "Save", Do: func() { f.saveThen(func() { f.ws.Close(file) }) }}},
	})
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
