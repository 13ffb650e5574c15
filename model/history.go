package model

// History is a project with its undo and redo steps. A step may span any number of documents.
type History struct {
	project      *Project
	done, undone []Step
}

// Step is one thing that a designer did.
type Step struct {
	Label   string // such as "Add Selector"
	Changes []Change
	// View is the caller's note of what was showing, to go back to on undo and redo.
	View any
}

// NewHistory starts at a project, with nothing to undo.
func NewHistory(p *Project) *History { return &History{project: p} }

// Project returns the present snapshot.
func (h *History) Project() *Project { return h.project }

// Commit makes next the present, as one step. It reports false, and keeps no step, if nothing differs.
func (h *History) Commit(label string, next *Project, view any) bool {
	changes := Diff(h.project, next)
	if len(changes) == 0 {
		return false
	}
	for _, c := range changes {
		release(c.Before)
	}
	h.project, h.done, h.undone = next, append(h.done, Step{label, changes, view}), nil
	return true
}

// Undo takes back the last step and returns it.
func (h *History) Undo() (Step, bool) {
	return h.shift(&h.done, &h.undone, func(c Change) Document { return c.Before })
}

// Redo does the last undone step again and returns it.
func (h *History) Redo() (Step, bool) {
	return h.shift(&h.undone, &h.done, func(c Change) Document { return c.After })
}

func (h *History) shift(from, to *[]Step, side func(Change) Document) (Step, bool) {
	if len(*from) == 0 {
		return Step{}, false
	}
	step := (*from)[len(*from)-1]
	*from, *to = (*from)[:len(*from)-1], append(*to, step)
	for _, c := range step.Changes {
		release(h.project.Document(c.File))
		if d := side(c); d != nil {
			h.project = h.project.With(d)
		} else {
			h.project = h.project.Without(c.File)
		}
	}
	return step, true
}

// UndoLabel names the step that Undo would take back; it is empty if there is none.
func (h *History) UndoLabel() string { return lastLabel(h.done) }

// RedoLabel names the step that Redo would do again; it is empty if there is none.
func (h *History) RedoLabel() string { return lastLabel(h.undone) }

func lastLabel(steps []Step) string {
	if len(steps) == 0 {
		return ""
	}
	return steps[len(steps)-1].Label
}

// release drops the index of a tree that only the history still holds, so that a step costs memory
// for what it changed and not for the size of its tree.
func release(d Document) {
	if t, ok := d.(*Tree); ok {
		t.index.Store(nil)
	}
}
