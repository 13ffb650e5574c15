package diagram

import (
	"slices"
	"testing"

	"hebt/model"
	"hebt/nodelib"
)

func TestTermsAreFoundWhereTheyAreWritten(t *testing.T) {
	part := func(kind string, children ...*model.Node) *model.Node {
		return &model.Node{Type: kind, Children: children}
	}
	n := &model.Node{Type: "check", Label: "Safe", Condition: part("or",
		part("not", part("a")), part("not", part("and", part("n"), part("not", part("o")))))}
	catalog := nodelib.NewCatalog()
	box := NewLayouter(func(text string, _ float32, _ bool) float32 { return float32(len(text)) }).Lone(catalog, n, false)
	var got []string
	for _, term := range box.Terms(catalog) {
		got = append(got, box.Detail[term.from-1:term.to+1])
	}
	if want := []string{" not a ", "(n ", " not o)"}; !slices.Equal(got, want) {
		t.Errorf("in %q the terms are %q, want %q", box.Detail, got, want)
	}
}
