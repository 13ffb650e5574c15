package workspace

import "hebt/model"

// LoadRecording starts afresh on the trees of a recording, which refuse every edit.
func (w *Workspace) LoadRecording(p *model.Project) {
	w.recorded = p
	w.Load(p)
}

// IsRecording reports whether the project is a recording's, and so lies in no folder.
func (w *Workspace) IsRecording() bool { return w.recorded == w.saved }

// isFrozen refuses a change to a recording, and says why.
func (w *Workspace) isFrozen(next *model.Project) bool {
	if !w.IsRecording() || next == w.Project() {
		return false
	}
	w.Say("A recording cannot be changed.")
	w.emit(ProjectChanged) // Panels go back from what was typed or dragged.
	return true
}
