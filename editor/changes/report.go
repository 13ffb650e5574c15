package changes

import (
	"cmp"
	"slices"

	"hebt/analysis/diff"
	"hebt/editor/workspace"
	"hebt/model"
	"hebt/prose"
)

// report is how a snapshot of the project differs from the commit.
type report struct {
	now *model.Project
	// entries begin with what is broken or unreadable, which count leaves out.
	entries []entry
	count   int
	marks   marks
}

// entry is a line of the list.
type entry struct {
	style
	spot
	words, place string
}

func compare(before, now *model.Project) *report {
	r := &report{now: now, marks: marks{}}
	for _, broken := range before.BrokenFiles() {
		r.leaveOut(broken.Path, "Not compared: the committed version of this file cannot be read")
	}
	for _, broken := range now.BrokenFiles() {
		r.leaveOut(broken.Path, "Not compared: this file cannot be read. Problems says why")
	}
	var edits []entry
	for _, c := range diff.Projects(before, now) {
		e := entry{styleOf(c.Kind), spot{c.File, cmp.Or(c.New, c.Parent)}, prose.Capitalised(c.Words), cmp.Or(c.Tree, c.File)}
		if t := now.TreeIn(c.File); t != nil {
			if c.Kind == diff.Added && before.Tree(t.Name) == nil && e.node == "" && t.Root != nil && r.marks[spot{c.File, t.Root.ID}] == nil {
				e.node, e.word = t.Root.ID, "new tree"
			}
			if !markedAlready(t, c) {
				r.marks.add(t, e.node, e.style, e.words+".")
			}
		}
		if c.Kind == diff.Breaks {
			r.entries = append(r.entries, e)
		} else {
			edits = append(edits, e)
		}
	}
	r.entries, r.count = append(r.entries, edits...), len(edits)
	return r
}

// markedAlready holds for a hint, whose mark is on the edit that did it, and for the error that is a conflict.
func markedAlready(t *model.Tree, c diff.Change) bool {
	return c.Kind == diff.HintExposed || c.Kind == diff.HintGone ||
		c.Kind == diff.Breaks && slices.ContainsFunc(t.Conflicts, func(k model.Conflict) bool { return k.Node == c.New })
}

func (r *report) leaveOut(file, why string) {
	r.entries = append(r.entries, entry{style{icon: "warning", colour: workspace.ColourWarning}, spot{file: file}, why, file})
}

func styleOf(kind diff.Kind) style {
	switch kind {
	case diff.Added:
		return style{"plus", "added", workspace.ColourSuccess}
	case diff.Removed:
		return style{"minus", "child removed", workspace.ColourWarning}
	case diff.Moved:
		return style{"redo", "moved", workspace.ColourWarning}
	case diff.Reordered:
		return style{"invert", "reordered", workspace.ColourWarning}
	case diff.HintExposed, diff.HintGone:
		return style{"hint", "", workspace.ColourHint}
	case diff.Breaks:
		return style{"error", "broken", workspace.ColourError}
	}
	return style{"edit", "changed", workspace.ColourWarning}
}
