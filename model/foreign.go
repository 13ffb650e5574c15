package model

import (
	"strings"

	"gopkg.in/yaml.v3"
)

// IsImported reports whether the tree came from another tool's file, and so is held to that tool's rules
// where ours are stricter.
func (t *Tree) IsImported() bool { return t.Foreign != "" }

// ImportedFrom returns the name of the format that a tree was imported from, if any. An import keeps its spellings under that name.
func (t *Tree) ImportedFrom() string {
	var kept map[string]yaml.Node
	if t == nil || yaml.Unmarshal([]byte(t.Foreign), &kept) != nil {
		return ""
	}
	for _, f := range ExportFormats() {
		if _, has := kept[f.Name]; has && f.Exchange {
			return f.Name
		}
	}
	return ""
}

// Scripts returns the sorted names of the scripts that came with an imported node. They are kept as
// text, and nothing here runs them.
func (n *Node) Scripts() []string {
	if !strings.Contains(n.Foreign, "scripts") {
		return nil
	}
	var kept struct{ Scripts map[string]yaml.Node }
	if yaml.Unmarshal([]byte(n.Foreign), &kept) != nil {
		return nil // foreign may have any shape
	}
	return sortedKeys(kept.Scripts)
}
