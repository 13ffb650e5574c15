package editor

import (
	"fmt"
	"path"
	"path/filepath"
	"strings"

	"hebt/editor/command"
	"hebt/editor/documents"
	"hebt/preview/history"
	"hebt/preview/recording"
)

func (e *Editor) recordingPart() part {
	banner := documents.NewRecordingBanner(e.ws, e.layer, e.files.CloseRecording)
	var title string // of the recording that is open
	e.files.OnRecording = func(r *recording.Recording) {
		title = r.Title
		banner.SetText(describeRecording(r))
		any(e.player).(interface{ Watch(*history.History, string) }).Watch(r.History, filepath.Base(r.Project.Dir))
		e.frame.showBottom(previewTab)
	}
	hasRun := func() bool {
		h := e.head.Position().History
		return h != nil && h.Latest() >= 0
	}
	save := func() {
		h := e.head.Position().History
		if s, file := e.head.Source().Script(); s == nil {
			e.files.SaveRecording(h, title, "run")
		} else if file == "" {
			e.files.SaveRecording(h, s.Title, "run")
		} else {
			stem, _, _ := strings.Cut(path.Base(file), ".scenario.")
			e.files.SaveRecording(h, s.Title, stem)
		}
	}
	return part{pages: []documents.Page{banner.Page()}, targets: banner.Targets, commands: func() command.List {
		return command.List{
			{ID: "preview.save-recording", Title: "Save recording…", Menu: "Preview", Section: "keep", Enabled: hasRun, Run: save},
			{ID: "file.close-recording", Title: "Close recording", Menu: "File", Section: "close", Enabled: e.ws.IsRecording, Run: e.files.CloseRecording},
		}
	}}
}

// describeRecording puts what matters most first, as a narrow window shortens it.
func describeRecording(r *recording.Recording) string {
	words := "The trees are as they were then, and are read-only. " + r.Title
	if r.CutOff {
		words = fmt.Sprintf("Its end is cut off at tick %d. %s", r.History.Latest(), words)
	}
	return words
}
