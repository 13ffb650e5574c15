package exporting

import (
	"slices"

	"gopkg.in/yaml.v3"

	"hebt/model"
)

// originOf returns the place among the export formats of the one that a tree was imported from, or -1.
// An import keeps its spellings under the format's name.
func originOf(t *model.Tree) int {
	var kept map[string]yaml.Node
	if t == nil || yaml.Unmarshal([]byte(t.Foreign), &kept) != nil {
		return -1
	}
	return slices.IndexFunc(model.ExportFormats(), func(f model.ExportFormat) bool {
		_, has := kept[f.Name]
		return has && f.Exchange
	})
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
