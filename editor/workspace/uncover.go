package workspace

import "hebt/model"

// Uncover is Reveal for a node that may lie under a collapsed one, which it then expands as an undo step.
func (w *Workspace) Uncover(file string, id model.ID) {
	w.Open(file)
	w.EditTree("Expand", func(t *model.Tree) *model.Tree { return t.Uncover(id) })
	w.Reveal(file, id)
}
