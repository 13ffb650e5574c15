package editor

import (
	"cmp"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"hebt/editor/command"
	"hebt/editor/documents"
	"hebt/editor/workspace"
	"hebt/preview/recording"
)

func (e *Editor) recordingPart() part {
	banner := documents.NewRecordingBanner(e.ws, e.layer, e.files.CloseRecording)
	var open *recording.Recording
	strayed := func() bool { return open != nil && e.head.Position().History != open.History }
	watch := func() {
		if strayed() {
			e.player.Watch(open.History, filepath.Base(open.Project.Dir))
		}
	}
	e.files.OnRecording = func(r *recording.Recording) {
		open = r
		banner.SetText(describeRecording(r))
		watch()
		e.frame.showBottom(previewTab)
	}
	e.ws.Listen(workspace.ProjectOpened, func(workspace.Event) { open = nil })
	// Under the banner no other run may pass for the recording, so Stop only goes back to its start.
	e.head.Listen(func() {
		if strayed() {
			if e.player.IsDebugging() {
				e.ws.Say("Close the recording to debug the game.")
			}
			e.options.Post(watch)
		}
	})
	hasRun := func() bool {
		h := e.head.Position().History
		return h != nil && h.Latest() >= 0
	}
	save := func() {
		title, stem := "", "run"
		if open != nil {
			title = open.Title
		} else if s, file := e.head.Source().Script(); s != nil && file != "" {
			title = s.Title
			stem, _, _ = strings.Cut(path.Base(file), ".scenario.")
		}
		e.files.SaveRecording(e.head.Position().History, title, stem)
	}
	return part{pages: []documents.Page{banner.Page()}, targets: banner.Targets, commands: func() command.List {
		return command.List{
			{ID: "preview.save-recording", Title: "Save recording…", Menu: "Preview", Section: "keep", Enabled: hasRun, Run: save},
			{ID: "file.close-recording", Title: "Close recording", Menu: "File", Section: "close", Enabled: e.ws.IsRecording, Run: e.files.CloseRecording},
		}
	}}
}

func (e *Editor) canEdit() bool { return e.ws.IsOpen() && !e.ws.IsRecording() }

// exceptEdits disables, while a recording is open, all commands but those that only look. Those go by id or else by title.
func (e *Editor) exceptEdits(list command.List) command.List {
	if !e.ws.IsRecording() {
		return list
	}
	looking := []string{"edit.copy", "edit.select-all", "edit.usages", usagesTitle, "tree.root", "tree.back", "tree.open", "tree.edit-condition"}
	list = slices.Clone(list)
	for i, c := range list {
		if !strings.HasPrefix(c.ID, "view.") && !slices.Contains(looking, cmp.Or(c.ID, c.Title)) {
			list[i].Enabled = func() bool { return false }
		}
	}
	return list
}

// describeRecording puts what matters most first, as a narrow window shortens it.
func describeRecording(r *recording.Recording) string {
	words := "The trees are as they were then, and are read-only. " + r.Title
	if r.CutOff {
		words = fmt.Sprintf("Its end is cut off at tick %d. %s", r.History.Latest(), words)
	}
	return words
}
