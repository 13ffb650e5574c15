package workspace

import "hebt/model"

// EditMoving is Edit for a change that moves a document from one file to another. Its tab stays as it was.
func (w *Workspace) EditMoving(label, from, to string, edit func(*model.Project) *model.Project) bool {
	return w.Edit(label, func(p *model.Project) *model.Project {
		p = edit(p)
		if i := w.tabOf(from); i >= 0 && p.Document(from) == nil && p.Document(to) != nil {
			w.tabs[i].File = to
			w.pending |= TabsChanged | ViewChanged | SelectionChanged
		}
		return p
	})
}
