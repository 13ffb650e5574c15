package workspace

// AsOneStep makes all the edits of do into one undo step.
func (w *Workspace) AsOneStep(label string, do func()) {
	w.Flush()
	few, start := w.history.Steps(), w.Own()
	do()
	w.history.Join(few, start, label, func(first, last any) any { return &views{first.(*views).before, last.(*views).after} })
	w.emit(SavedChanged) // Menus show the step's label.
}
