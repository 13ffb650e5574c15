package workspace

import "hebt/model"

// Run is one agent at one tick, as its frames tell it. Trees are named, since a game may run a tree
// that has no file here.
type Run interface {
	// Mark says what to draw on a node or a part of a condition.
	Mark(tree string, id model.ID) Mark
	// Hint returns the state in which a tree takes a hint, and who sends it; both are empty for neutral.
	Hint(tree, name string) (state, from string)
}

// Activity is what a node is doing, or last did.
type Activity uint8

// The activities. A part of a condition has Succeeded if it was true, and Failed if it was false.
const (
	Idle Activity = iota
	Running
	Succeeded
	Failed
	Halted
	Errored
)

// Mark is what a run shows on one node.
type Mark struct {
	Activity Activity
	// Fade goes from 0, in the tick in which the node ended, towards 1, when it is Idle again.
	Fade float32
	// Rank is a branch's place in its selector's hinted order, from 1; it is 0 while no hint bears on that selector.
	Rank int
	// Hint is the state of a branch's hint, or of the one that a hint node is sending; it is empty for neutral.
	Hint string
}

// SetRun shows a run, or none.
func (w *Workspace) SetRun(r Run) {
	w.run = r
	w.emit(RunChanged)
}

// Run returns the run that is showing, or nil.
func (w *Workspace) Run() Run {
	if w.run != nil && len(w.game.Unmarked) > 0 {
		return partRun{w.run, w.game.Unmarked}
	}
	return w.run
}
