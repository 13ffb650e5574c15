package exporting

import (
	"slices"

	"hebt/model"
)

// originOf returns the place among the export formats of the one that a tree was imported from, or -1.
func originOf(t *model.Tree) int {
	name := t.ImportedFrom()
	return slices.IndexFunc(model.ExportFormats(), func(f model.ExportFormat) bool { return f.Name == name })
}

// usualChoice returns the format and the scope that the dialog opens with: imported trees go back as they came.
func usualChoice(p *model.Project, showing *model.Tree) (format, scope int) {
	if format = originOf(showing); format >= 0 && showing.Name != "" {
		return format, 1
	}
	if trees := p.Trees(); len(trees) > 0 && !slices.ContainsFunc(trees, func(t *model.Tree) bool { return !t.IsImported() }) {
		return max(originOf(trees[0]), 0), 0
	}
	return 0, 0
}
