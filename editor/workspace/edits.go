package workspace

import (
	"fmt"
	"slices"

	"hebt/model"
)

// views is what showed before and after a step, for undo and redo to return to.
type views struct{ before, after View }

// Edit changes the project as one undo step, and reports whether anything changed.
// The label is what follows "Undo", such as "Add Selector".
func (w *Workspace) Edit(label string, edit func(*model.Project) *model.Project) bool {
	return w.commit(label, edit, nil)
}

// EditTree changes the tree that is showing as one undo step, and then selects any nodes given.
func (w *Workspace) EditTree(label string, edit func(*model.Tree) *model.Tree, selection ...model.ID) bool {
	file := w.View().File
	return w.commit(label, func(p *model.Project) *model.Project { return p.EditTree(file, edit) }, func() {
		if len(selection) > 0 {
			w.show(View{File: file, Owner: w.View().Owner, Selection: selection})
		}
	})
}

// EditNode changes one node of the tree in a file as one undo step.
func (w *Workspace) EditNode(label, file string, id model.ID, change func(*model.Node)) bool {
	return w.Edit(label, func(p *model.Project) *model.Project {
		return p.EditTree(file, func(t *model.Tree) *model.Tree { return t.Update(id, change) })
	})
}

// Add puts a new document in the project as one undo step, and shows it.
func (w *Workspace) Add(label string, d model.Document) {
	w.commit(label, func(p *model.Project) *model.Project { return p.With(d) }, func() { w.show(View{File: d.File()}) })
}

func (w *Workspace) commit(label string, edit func(*model.Project) *model.Project, then func()) bool {
	w.Flush()
	before := w.View() // An edit that moves a file moves its tab.
	next, ok := w.ownPart(edit(w.Project()))
	return ok && w.record(label, before, next, then)
}

func (w *Workspace) record(label string, before View, next *model.Project, then func()) bool {
	shown := &views{before: before}
	if w.isFrozen(next) || !w.canBeSaved(next) || !w.history.Commit(label, next, shown) {
		return false
	}
	w.changed(then, func() { shown.after = w.View() })
	return true
}

// canBeSaved refuses the one kind of edit whose file would not open again.
func (w *Workspace) canBeSaved(next *model.Project) bool {
	for _, c := range model.Diff(w.Own(), next) {
		if t, ok := c.After.(*model.Tree); ok && t.Nesting() > model.MaxNesting {
			w.Say(fmt.Sprintf("That would nest nodes more than %d levels deep, which no file can hold. Extract a subtree first.", model.MaxNesting))
			return false
		}
	}
	return true
}

// Undo takes back the last step, and shows where it was made.
func (w *Workspace) Undo() {
	w.Flush()
	if step, ok := w.history.Undo(); ok {
		w.returnTo(step.View.(*views).before)
		w.Say("Undone: " + step.Label + ".") // It may be in a file that is not showing.
	}
}

// Redo does the last undone step again, and shows where.
func (w *Workspace) Redo() {
	w.Flush()
	if step, ok := w.history.Redo(); ok {
		w.returnTo(step.View.(*views).after)
		w.Say("Redone: " + step.Label + ".")
	}
}

// UndoLabel names the step that Undo would take back; it is empty if there is none.
func (w *Workspace) UndoLabel() string { return w.history.UndoLabel() }

// RedoLabel names the step that Redo would do again; it is empty if there is none.
func (w *Workspace) RedoLabel() string { return w.history.RedoLabel() }

func (w *Workspace) returnTo(v View) {
	w.changed(func() {
		w.show(v)
		w.pending |= Revealed
	})
}

// changed brings the problems and tabs up to date with the project, and tells the listeners.
func (w *Workspace) changed(then ...func()) {
	w.check()
	w.dropStaleTabs()
	for _, f := range then {
		if f != nil {
			f()
		}
	}
	w.emit(ProjectChanged)
}

// SetSaved records the project as it now is on disk.
func (w *Workspace) SetSaved(p *model.Project) {
	w.saved = p
	w.emit(SavedChanged)
}

// Absorb takes in changes that were made on disk, in the project's folder or by moving to another. They
// are no undo step, and the steps that would write over them are forgotten.
func (w *Workspace) Absorb(saved *model.Project, changes []model.Change) {
	w.history.Absorb(saved.Dir, changes)
	w.saved = saved
	w.pending |= SavedChanged
	w.changed()
}

// Entangled returns a file's unsaved change with those of other files that were made in the same steps.
func (w *Workspace) Entangled(file string) []model.Change { return w.history.Entangled(w.saved, file) }

// Saved returns the project as it is on disk.
func (w *Workspace) Saved() *model.Project { return w.saved }

// Modified reports whether a file's document differs from what is on disk.
func (w *Workspace) Modified(file string) bool {
	return w.Own().Document(file) != w.saved.Document(file)
}

// Unsaved lists what Save would write or remove.
func (w *Workspace) Unsaved() []model.Change { return model.Diff(w.saved, w.Own()) }

// problemIndex holds the problems, and those of each node once they are asked for.
type problemIndex struct {
	all    []model.Problem
	byNode map[nodeKey][]model.Problem
}

type nodeKey struct {
	file string
	id   model.ID
}

func (w *Workspace) check() { w.problems = problemIndex{all: w.checker.Check(w.Own())} }

// Problems returns all that is wrong in the project.
func (w *Workspace) Problems() []model.Problem { return slices.Clip(w.problems.all) }

// SetRunProblems gives the problems that only a run can find. They stop nothing, so Problems leaves them out.
func (w *Workspace) SetRunProblems(problems []model.Problem) {
	if len(problems)+len(w.fromRuns) > 0 {
		w.fromRuns, w.problems.byNode = problems, nil
		w.emit(RunProblemsChanged | RunChanged)
	}
}

// ListedProblems returns Problems, and then those from runs.
func (w *Workspace) ListedProblems() []model.Problem { return append(w.Problems(), w.fromRuns...) }

// ProblemsAt returns the listed problems of a node, with those of its condition's parts.
// With no id it returns those of the file that are about no node.
func (w *Workspace) ProblemsAt(file string, id model.ID) []model.Problem {
	if w.IsGames(file) {
		return nil
	}
	if w.problems.byNode == nil {
		byNode := map[nodeKey][]model.Problem{}
		for _, p := range w.ListedProblems() {
			key := nodeKey{p.File, p.Node}
			byNode[key] = append(byNode[key], p)
			if t := w.Own().TreeIn(p.File); t != nil && p.Node != "" {
				if key.id = t.Find(p.Node).Owner; key.id != "" {
					byNode[key] = append(byNode[key], p)
				}
			}
		}
		w.problems.byNode = byNode
	}
	return w.problems.byNode[nodeKey{file, id}]
}
