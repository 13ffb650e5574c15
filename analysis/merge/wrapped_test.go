package merge_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"hebt/analysis/merge"
	"hebt/model"
	"hebt/nodelib"
)

// places lists each node with its branch name and weight, parents first.
func places(t *model.Tree) string {
	var words []string
	for n := range t.All() {
		words = append(words, strings.TrimRight(fmt.Sprint(n.Type, ":", n.Branch, n.Weight.Text), ":"))
	}
	return strings.Join(words, " ")
}

func TestABranchsNameAndWeightGoToItsWrapper(t *testing.T) {
	base := read(t, "hebt: 1\ntree: t\nroot: {type: random_selector, id: top, children: [{type: a, id: a, branch: X, weight: 1}, {type: selector, id: s, children: [{type: b, id: b}]}]}")
	set := func(tree *model.Tree, id model.ID, branch string, weight float64) *model.Tree {
		return tree.Update(id, func(n *model.Node) { n.Branch, n.Weight = branch, nodelib.Number(weight) })
	}
	wrapped, moved := base.Wrap("a", &model.Node{ID: "w", Type: "sequence"}), base.Move(model.Place{Parent: "s", Index: model.Last}, "a")
	for name, c := range map[string]struct {
		wrapping, other          *model.Tree
		forWrapping, forTheOther string
	}{
		"tuned":      {wrapped, set(base, "a", "X", 3), "sequence:X3 a selector b", ""},
		"renamed":    {wrapped, set(base, "a", "Y", 1), "sequence:Y1 a selector b", ""},
		"unnamed":    {wrapped, set(base, "a", "", 1), "sequence:1 a selector b", ""},
		"twice":      {wrapped.Wrap("w", &model.Node{ID: "v", Type: "invert"}), set(base, "a", "Y", 3), "invert:Y3 sequence a selector b", ""},
		"first name": {base.Wrap("b", &model.Node{ID: "w", Type: "sequence"}), set(base, "b", "Z", 2), "a:X1 selector sequence:Z2 b", ""},
		"both tuned": {set(wrapped, "w", "X", 2), set(base, "a", "Y", 3), "sequence:Y2 a selector b", "sequence:Y3 a selector b"},
		"moved":      {wrapped, set(moved, "a", "Y", 1), "sequence:X1 a selector b", "selector b a:Y1"},
	} {
		for _, side := range []model.Side{model.Ours, model.Theirs} {
			var sides [2]*model.Tree
			sides[side], sides[side.Other()] = c.wrapping, c.other
			merged, found := merge.Trees(nodelib.NewCatalog(), base, sides[model.Ours], sides[model.Theirs])
			merged = read(t, text(merged))
			got := [2]string{places(settleAll(merged, side)), places(settleAll(merged, side.Other()))}
			want := [2]string{"random_selector " + c.forWrapping, "random_selector " + cmp.Or(c.forTheOther, c.forWrapping)}
			if got != want || len(found) != min(len(c.forTheOther), 1) {
				t.Errorf("%s, wrapped by side %d: got %q with %v, want %q", name, side, got, found, want)
			}
		}
	}
}

func TestConflictsAreToldAsTheDesignersMadeThem(t *testing.T) {
	tree := func(child string) *model.Tree {
		return read(t, "hebt: 1\ntree: t\nroot: {type: selector, id: top, children: [{type: succeed, id: s}, "+child+"]}")
	}
	check := func(condition string) string { return "{type: check, id: c, condition: " + condition + "}" }
	const low = "{type: Low, id: low}"
	for _, c := range [][4]string{
		{check(low), check("{type: and, children: [" + low + ", {type: Near}]}"), check("{type: or, children: [" + low + ", {type: Weak}]}"),
			`both sides changed the condition of "Check"|made it "Low and Near"|made it "Low or Weak"`},
		{"{type: a, id: a, branch: X}", "{type: sequence, branch: X, children: [{type: a, id: a, label: Stand}]}", "",
			`one side deleted "X", and the other worked on it|wrapped "X" in "Sequence", changed it|deleted "X"`},
	} {
		_, found := merge.Trees(nodelib.NewCatalog(), tree(c[0]), tree(c[1]), tree(c[2]))
		if len(found) != 1 || found[0].About+"|"+found[0].Ours.Words+"|"+found[0].Theirs.Words != c[3] {
			t.Errorf("got %v, want %s", found, c[3])
		}
	}
}
