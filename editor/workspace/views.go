package workspace

import (
	"slices"

	"hebt/model"
)

// View is what one tab shows.
type View struct {
	File string
	// Owner is the node whose condition is open on the canvas; it is empty while the tree itself is.
	Owner     model.ID
	Selection []model.ID // the last is the one that the inspector shows and the arrows move from
	// Link says that the link above the one selected node is selected, and not the node.
	Link bool
}

// View returns what is showing. Its File is empty if no tab is open.
func (w *Workspace) View() View {
	if w.active < 0 {
		return View{}
	}
	return w.tabs[w.active]
}

// Document returns what a file's tab shows, or nil. The settings can be shown before there is a file for them.
func (w *Workspace) Document(file string) model.Document {
	d := w.Project().Document(file)
	if d == nil && file == model.SettingsFile && w.IsOpen() {
		return w.Project().Settings()
	}
	return d
}

// Tree returns the tree that is showing, or nil.
func (w *Workspace) Tree() *model.Tree { return w.Project().TreeIn(w.View().File) }

// Selected returns the node that was selected last, with its place. Its Node is nil if there is none.
func (w *Workspace) Selected() model.Located {
	if selection := w.View().Selection; len(selection) > 0 {
		return w.Tree().Find(selection[len(selection)-1])
	}
	return model.Located{}
}

// Tabs returns the files that are open, in order.
func (w *Workspace) Tabs() []string {
	files := make([]string, len(w.tabs))
	for i, tab := range w.tabs {
		files[i] = tab.File
	}
	return files
}

// Open shows a file, in its tab as it was left or in a new one.
func (w *Workspace) Open(file string) {
	w.navigate(func() View {
		if i := w.tabOf(file); i >= 0 {
			return w.tabs[i]
		}
		return View{File: file}
	})
}

// Close closes a file's tab. Its edits stay in the project.
func (w *Workspace) Close(file string) {
	w.Flush()
	if i := w.tabOf(file); i >= 0 {
		w.closeTab(i)
		w.emit(0)
	}
}

// Select selects nodes on the canvas that is showing, or none.
func (w *Workspace) Select(ids ...model.ID) {
	w.navigate(func() View { return View{File: w.View().File, Owner: w.View().Owner, Selection: slices.Clone(ids)} })
}

// SelectLink selects the link above a node.
func (w *Workspace) SelectLink(child model.ID) {
	w.navigate(func() View {
		return View{File: w.View().File, Owner: w.View().Owner, Selection: []model.ID{child}, Link: true}
	})
}

// OpenCondition shows a node's condition on the canvas.
func (w *Workspace) OpenCondition(owner model.ID) {
	w.navigate(func() View { return View{File: w.View().File, Owner: owner} })
}

// CloseCondition goes back from a condition to the node that has it.
func (w *Workspace) CloseCondition() {
	if v := w.View(); v.Owner != "" {
		w.Reveal(v.File, v.Owner)
	}
}

// Reveal shows a file with a node selected and in view, opening a condition if the node is part of one.
func (w *Workspace) Reveal(file string, id model.ID) {
	w.navigate(func() View {
		v := View{File: file}
		if t := w.Project().TreeIn(file); t != nil && t.Node(id) != nil {
			v.Owner, v.Selection = t.Find(id).Owner, []model.ID{id}
		}
		w.pending |= Revealed
		return v
	})
}

// navigate works out the view only after flushing, which may change the project.
func (w *Workspace) navigate(to func() View) {
	w.Flush()
	w.show(to())
	w.emit(0)
}

func (w *Workspace) tabOf(file string) int {
	return slices.IndexFunc(w.tabs, func(v View) bool { return v.File == file })
}

// show makes a view the present one, and notes the events for the next emit.
func (w *Workspace) show(v View) {
	if w.Document(v.File) == nil {
		return
	}
	before := w.View()
	if w.active = w.tabOf(v.File); w.active < 0 {
		w.active, w.tabs = len(w.tabs), append(w.tabs, View{})
		w.pending |= TabsChanged
	}
	w.tabs[w.active] = w.valid(v)
	w.noteChangeFrom(before)
}

func (w *Workspace) noteChangeFrom(before View) {
	switch now := w.View(); {
	case now.File != before.File || now.Owner != before.Owner:
		w.pending |= ViewChanged | SelectionChanged
	case now.Link != before.Link || !slices.Equal(now.Selection, before.Selection):
		w.pending |= SelectionChanged
	}
}

// valid takes out of a view what its tree no longer has.
func (w *Workspace) valid(v View) View {
	t := w.Project().TreeIn(v.File)
	if t == nil || v.Owner != "" && t.Node(v.Owner) == nil {
		return View{File: v.File}
	}
	v.Selection = slices.DeleteFunc(slices.Clone(v.Selection), func(id model.ID) bool {
		at := t.Find(id)
		return at.Node == nil || at.Owner != v.Owner
	})
	v.Link = v.Link && len(v.Selection) == 1 && t.Find(v.Selection[0]).Place.Slot == model.AsChild
	return v
}

func (w *Workspace) dropStaleTabs() {
	before := w.View()
	for i, tab := range slices.Backward(w.tabs) {
		if w.Document(tab.File) == nil {
			w.closeTab(i)
		} else {
			w.tabs[i] = w.valid(tab)
		}
	}
	w.noteChangeFrom(before)
}

func (w *Workspace) closeTab(i int) {
	before := w.View()
	w.tabs = slices.Delete(w.tabs, i, i+1)
	if i < w.active || w.active == len(w.tabs) {
		w.active--
	}
	w.pending |= TabsChanged
	w.noteChangeFrom(before)
}
