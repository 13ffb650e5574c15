package files

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"hebt/editor/filepick"
	"hebt/editor/modal"
	"hebt/model"
)

// SaveAs asks for a folder, saves the whole project in it, and carries on there.
func (f *Files) SaveAs() { f.saveAsThen(f.ws.Own().Dir, func() {}) }

// saveAsThen suggests a folder like the one given.
func (f *Files) saveAsThen(like string, next func()) {
	if !exists(filepath.Dir(like)) {
		like = filepath.Join(f.projects, filepath.Base(like))
	}
	options := filepick.Options{Title: "Save the whole project in a new folder", Mode: filepick.SaveFolder, Start: freeFolder(like)}
	filepick.Show(f.window, options, func(dir string) { f.saveIn(dir, next) })
}

func (f *Files) saveIn(dir string, next func()) {
	f.ws.Flush()
	if f.tasks.Busy() {
		f.tasks.AfterAll(func() { f.saveIn(dir, next) })
		return
	}
	store, project := f.store, f.ws.Own()
	f.tasks.Run("Saving in "+filepath.Base(dir), func(ctx context.Context) func() {
		moved, skipped, err := store.SaveAs(ctx, dir, project)
		switch {
		case err != nil && ctx.Err() != nil:
			return nil
		case err != nil:
			return func() {
				modal.Show(f.window.Canvas(), modal.Dialog{Title: "The project could not be saved there", Width: wideDialog,
					Message: sentences(err) + "\n\nYour edits are still here.",
					Buttons: []modal.Button{modal.Cancel(), {Label: "Choose another folder…", Do: func() { f.saveAsThen(dir, next) }}}})
			}
		}
		return func() {
			f.Remember()
			f.use(moved)
			// What was edited meanwhile stays as it is, and unsaved.
			f.absorb(slices.DeleteFunc(model.Diff(project, moved.Saved()), func(c model.Change) bool {
				return f.ws.Own().Document(c.File) != c.Before
			}))
			f.arrive()
			f.ws.Say("Saved the project in " + dir + ".")
			if len(skipped) == 0 {
				next()
				return
			}
			modal.Show(f.window.Canvas(), modal.Dialog{Title: "Saved, but not everything could be copied",
				Message: "These could not be read: " + strings.Join(skipped[:min(len(skipped), mostLines)], ", ") + ".",
				Buttons: []modal.Button{{Label: "OK", Do: next}}})
		}
	})
}
