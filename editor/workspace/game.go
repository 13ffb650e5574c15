package workspace

import (
	"maps"
	"slices"

	"hebt/model"
)

// GameView is what a running game lays over the designer's own project. Panels see the two as one, through
// Project. Saving, undo and the problems know only the designer's, which is Own.
type GameView struct {
	// Name stands in for the project's folder while there is none.
	Name string
	// Documents show, read-only, in place of the designer's in the same files.
	Documents []model.Document
	// Unmarked names the designer's trees that are not what the game runs, so that its run leaves no marks on them.
	Unmarked map[string]bool
}

// gameLayer is a GameView as it lies over one snapshot.
type gameLayer struct {
	GameView
	under, whole *model.Project
}

// ShowGame lays a game's documents over the project. The zero view takes them away.
func (w *Workspace) ShowGame(v GameView) {
	if v.Name == w.game.Name && slices.Equal(v.Documents, w.game.Documents) {
		if !maps.Equal(v.Unmarked, w.game.Unmarked) {
			w.game.Unmarked = v.Unmarked
			w.emit(RunChanged)
		}
		return
	}
	w.Flush()
	wasOpen := w.IsOpen()
	w.game = gameLayer{GameView: v}
	w.pending |= TabsChanged | ViewChanged | SelectionChanged | RunChanged
	if w.IsOpen() != wasOpen {
		w.pending |= ProjectOpened
	}
	w.changed()
}

// Own returns the designer's project, without anything of a game's.
func (w *Workspace) Own() *model.Project { return w.history.Project() }

// Project returns the snapshot that is on show, which is empty if no project is open.
func (w *Workspace) Project() *model.Project {
	own, g := w.Own(), &w.game
	if len(g.Documents) == 0 {
		return own
	}
	if g.under == own {
		return g.whole
	}
	if g.under != nil { // What undo or another program has changed must be seen.
		g.Documents = slices.DeleteFunc(slices.Clone(g.Documents), func(d model.Document) bool {
			return g.under.Document(d.File()) != own.Document(d.File())
		})
	}
	if g.under, g.whole = own, own.With(g.Documents...); own.Dir == "" {
		g.whole = model.NewProject(g.Name, g.Documents...)
	}
	return g.whole
}

// IsGames reports whether what shows for a file is the game's document.
func (w *Workspace) IsGames(file string) bool {
	return w.Project().Document(file) != w.Own().Document(file)
}

// IsReadOnly reports whether the document that is showing refuses edits.
func (w *Workspace) IsReadOnly() bool { return w.IsRecording() || w.IsGames(w.View().File) }

// EditOwn is Edit for a change to the designer's own documents, whatever of a game's shows in their place.
func (w *Workspace) EditOwn(label string, edit func(*model.Project) *model.Project) bool {
	w.Flush()
	return w.record(label, w.View(), edit(w.Own()), nil)
}

// ownPart carries an edit of what is on show over to the designer's project. It refuses one that touches the game's.
func (w *Workspace) ownPart(next *model.Project) (own *model.Project, ok bool) {
	if own = w.Own(); w.Project() == own {
		return next, true
	}
	for _, c := range model.Diff(w.Project(), next) {
		switch {
		case own.Dir != "" && !w.IsGames(c.File):
			own = own.Apply(c)
			continue
		case own.Document(c.File) != nil:
			w.Say("The game's version of " + c.File + " cannot be changed. Choose Edit mine, below it.")
		default:
			w.Say("What the game runs cannot be changed here. Save it as a file first.")
		}
		w.emit(ProjectChanged) // Panels go back from what was typed or dragged.
		return nil, false
	}
	return own, true
}

// partRun is a run that leaves some trees unmarked.
type partRun struct {
	Run
	unmarked map[string]bool
}

func (r partRun) Mark(tree string, id model.ID) Mark {
	if r.unmarked[tree] {
		return Mark{}
	}
	return r.Run.Mark(tree, id)
}
