package files

import (
	"context"
	"fmt"
	"path/filepath"

	"hebt/editor/filepick"
	"hebt/editor/modal"
	"hebt/engine"
	"hebt/preview/history"
	"hebt/preview/recording"
)

// openRecording reads before it asks about unsaved work, so a bad file costs nothing.
func (f *Files) openRecording(path string) {
	f.tasks.Run("Opening "+filepath.Base(path), func(ctx context.Context) func() {
		r, err := recording.Open(ctx, path)
		switch {
		case ctx.Err() != nil:
			return nil
		case err != nil:
			return func() { modal.Tell(f.window.Canvas(), "The recording could not be opened", sentences(err)) }
		}
		return func() { f.askForRecording(func() { f.adoptRecording(r) }) }
	})
}

// askForRecording tells that Undo will be emptied, in the question about unsaved work if there is one.
func (f *Files) askForRecording(open func()) {
	const doing, warning = "opening the recording", "The project closes while a recording is open, so Undo and Redo will be emptied."
	f.ws.Flush()
	switch {
	case f.ws.UndoLabel()+f.ws.RedoLabel() == "":
		f.AfterAsking(doing, open)
	case len(f.ws.Unsaved()) > 0:
		f.afterWarning(doing, " "+warning, open)
	case !f.asking:
		f.ask(modal.Dialog{Title: "Open the recording?", Message: "Everything is saved. " + warning,
			Buttons: []modal.Button{modal.Cancel(), {Label: "Open", Do: func() { f.AfterAsking(doing, open) }}}})
	}
}

// adoptRecording has no store, so nothing can be written. The next start still opens the last real project.
func (f *Files) adoptRecording(r *recording.Recording) {
	f.Remember()
	if !f.ws.IsRecording() {
		f.before = f.ws.Own().Dir
	}
	closed := f.prefs.Closed
	f.use(nil)
	f.prefs.Closed = closed
	f.ws.LoadRecording(r.Project)
	if first := mainTree(r.Project); first != nil {
		f.ws.Open(first.Path)
	}
	f.OnRecording(r)
	f.arrive()
	f.ws.WantCanvas()
}

// CloseRecording goes back to the project that was open before, or else to the start page.
func (f *Files) CloseRecording() {
	if f.before != "" && exists(f.before) {
		f.load(f.before, nil)
		return
	}
	f.ws.Load(nil)
	f.OnChanged()
}

// SaveRecording asks for a file, and keeps a run in it with the project's trees. Stem is the name that it suggests.
func (f *Files) SaveRecording(h *history.History, title, stem string) {
	run := recording.Run{Title: title, Project: f.ws.Project()}
	start := filepath.Join(f.Folder(), stem+recording.Extension)
	options := filepick.Options{Title: "Save the run as a recording", Mode: filepick.SaveFile, Start: start, Extensions: []string{recording.Extension}}
	filepick.Show(f.window, options, func(path string) {
		f.tasks.Run("Saving "+filepath.Base(path), func(ctx context.Context) func() {
			from, to := h.Oldest(), h.Latest()
			// A game's history still grows, so its tables are taken after its end is fixed.
			run.Tables, run.Gaps = h.Tables(), recording.GapsOf(h, from, to)
			err := recording.Save(ctx, path, run, func(yield func(*engine.Frame) bool) {
				for f := range h.All() {
					if f.Tick > to || !yield(f) {
						return
					}
				}
			})
			switch {
			case err == nil:
				return func() { f.ws.Say(fmt.Sprintf("Saved ticks %d to %d in %s.", from, to, filepath.Base(path))) }
			case ctx.Err() != nil:
				return nil
			}
			return func() { modal.Tell(f.window.Canvas(), "The recording could not be saved", sentences(err)) }
		})
	})
}
