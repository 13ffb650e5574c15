package serialize

import (
	"slices"
	"strings"

	"hebt/model"
	"hebt/serialize/xmlfile"
)

// librariesChanged reports whether the libraries just read are other than those known before.
func (r reading) librariesChanged() bool {
	before := 0
	for _, v := range r.known {
		if _, ok := v.document.(*model.Library); ok {
			before++
		}
	}
	now := r.libraries.Libraries()
	return len(now) != before || slices.ContainsFunc(now, func(l *model.Library) bool { return r.known[l.Path].document != l })
}

// resolvedAgain returns the document of an unchanged file. That is a new one only for a tree in XML whose
// ItemIds now stand for other types. A tree keeps the types of a library that has gone, as one in YAML does.
func (r reading) resolvedAgain(known version) model.Document {
	old, ok := known.document.(*model.Tree)
	if !ok || !isXMLTree(old.Path) || !r.newLibraries && !xmlfile.HasPlaceholders(old) {
		return known.document
	}
	fresh, _ := xmlfile.ReadTree(r.libraries, old.Path, known.data) // These bytes have been read or written before.
	if fresh == nil {
		return old
	}
	before, catalog := slices.Collect(old.All()), r.libraries.Catalog()
	for i, n := range slices.Collect(fresh.All()) {
		resolved := catalog.Node(n.Type) != nil || catalog.Condition(n.Type) != nil
		if i >= len(before) || resolved && !strings.EqualFold(n.Type, before[i].Type) {
			return fresh
		}
	}
	return old
}
