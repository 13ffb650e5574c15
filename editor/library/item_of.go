package library

import (
	"slices"

	"hebt/model"
	"hebt/nodelib"
)

// ItemOf returns what a page's Choose calls an entry or a key of a library.
func ItemOf(l *model.Library, s model.Symbol) string {
	if s.Kind == model.KeySymbol {
		return keyItem(slices.IndexFunc(l.Keys, func(key nodelib.Param) bool { return key.Name == s.Name }))
	}
	return entryItem(slices.IndexFunc(l.Entries, func(d *nodelib.Descriptor) bool { return SymbolOf(d) == s }))
}
