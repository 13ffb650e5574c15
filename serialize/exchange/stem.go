package exchange

import (
	"path"
	"strings"
)

// Stem is a file's name without its folder and endings: guard for ai/guard.tree.xml.
func Stem(file string) string {
	name := path.Base(strings.ReplaceAll(file, `\`, "/"))
	name = strings.TrimSuffix(name, path.Ext(name))
	if role := path.Ext(name); strings.EqualFold(role, ".tree") || strings.EqualFold(role, ".nodes") {
		name = strings.TrimSuffix(name, role)
	}
	return name
}

// NameOf names what is imported after its file. It is never empty.
func NameOf(file string) string {
	if stem := Stem(file); strings.Trim(stem, ". ") != "" {
		return strings.TrimSpace(stem)
	}
	return "imported"
}
