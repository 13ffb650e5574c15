package diagram

import (
	"strings"

	"hebt/model"
	"hebt/nodelib"
)

// WholeLayout lays out a tree with none of its words cut short, for a picture that nobody can click on.
func WholeLayout(measure Measure, catalog *nodelib.Catalog, t *model.Tree) *Layout {
	l := NewLayouter(measure)
	l.catalog = catalog
	// The layouter remembers what it made of each line, so it is taught the whole of each beforehand.
	for n := range t.All() {
		l.face(n)
		l.tag(n, 1)
	}
	for key := range l.lines {
		text := strings.Join(strings.Fields(key.text), " ")
		l.lines[key] = line{text: text, width: measure(text, key.size, key.bold)}
	}
	l.setting = setting{}
	return l.Layout(catalog, t, "")
}
