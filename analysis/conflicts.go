package analysis

// checkConflicts reports what a merge left. It is an error even on a node that never runs, as the other side
// may be what makes it run.
func (w *walker) checkConflicts() {
	for _, c := range w.tree.Conflicts {
		at := site{problems: &w.problems, file: w.tree.Path, origin: c.Origin}
		if n := w.tree.Node(c.Node); n != nil {
			at = w.at(n, false)
		}
		at.fail("", conflictUnsettled, "%s: choose a side in the editor, or mend the tree and remove this from the file's conflicts", c)
	}
}
