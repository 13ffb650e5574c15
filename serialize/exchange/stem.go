package exchange

import (
	"path"
	"strings"
)

// Stem names what a file holds after the file: guard for ai/guard.tree.xml, and "imported" if that leaves nothing.
func Stem(file string) string {
	name := path.Base(strings.ReplaceAll(file, `\`, "/"))
	name = strings.TrimSuffix(name, path.Ext(name))
	if role := path.Ext(name); strings.EqualFold(role, ".tree") || strings.EqualFold(role, ".nodes") {
		name = strings.TrimSuffix(name, role)
	}
	if strings.Trim(name, ". ") == "" {
		return "imported"
	}
	return strings.TrimSpace(name)
}
