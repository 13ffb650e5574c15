package tuning

import (
	"fmt"
	"io/fs"
	"math"
	"strings"
	"testing"

	"hebt/assets"
	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize"
)

// project makes trees t0, t1… with these roots.
func project(t testing.TB, roots ...string) *model.Project {
	t.Helper()
	var documents []model.Document
	for i, root := range roots {
		d := serialize.Decode(fmt.Sprintf("t%d.tree.yaml", i), fmt.Appendf(nil, "hebt: 1\ntree: t%d\nroot: %s\n", i, root))
		if broken, ok := d.(*model.Broken); ok {
			t.Fatal(broken.Problems)
		}
		documents = append(documents, d)
	}
	return model.NewProject("/p", documents...)
}

func composite(kind, keys string, children ...string) string {
	return fmt.Sprintf("{type: %s, %schildren: [%s]}", kind, keys, strings.Join(children, ", "))
}

// flat is a random selector whose branches, A, B…, have these keys.
func flat(keys ...string) string {
	var children []string
	for i, k := range keys {
		children = append(children, fmt.Sprintf("{type: succeed, branch: %c, %s}", 'A'+i, k))
	}
	return composite("random_selector", "", children...)
}

const coin = "{type: random_selector, children: [{type: succeed, success: 1}, {type: succeed, success: 1}]}"

// against is a selector between DEEP, which is the node, and a leaf that is as good.
func against(node string) string {
	return composite("random_selector", "", "{branch: DEEP, success: 0.5, "+node[1:], "{branch: LEAF, success: 0.5, type: succeed}")
}

func tune(p *model.Project, challenge float64, method Method) Result {
	return Tune(p, p.Trees()[0], Options{Challenge: challenge, Method: method})
}

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func wantWeights(t *testing.T, r Result, want map[string]float64) {
	t.Helper()
	if model.HasErrors(r.Problems) {
		t.Fatal(r.Problems)
	}
	got := map[string]float64{}
	for _, s := range r.Selectors {
		for _, b := range s.Branches {
			got[b.Node.Branch] = b.New
		}
	}
	for name, weight := range want {
		near(t, name, got[name], weight, 1e-6)
	}
}

func TestPublishedWeights(t *testing.T) {
	files, _ := assets.Example("attack")
	text, err := fs.ReadFile(files, "attack.tree.yaml")
	if err != nil {
		t.Fatal(err)
	}
	p := model.NewProject("/p", serialize.Decode("attack.tree.yaml", text))
	for a, direct := range map[float64][2]float64{0.25: {0.568235, 0.465964}, 0.5: {0.633975, 0.584268}, 0.75: {0.695076, 0.678604}} {
		wantWeights(t, tune(p, a, Local), map[string]float64{"DIRECT": direct[0], "SNEAK": 1 - direct[0]})
		wantWeights(t, tune(p, a, Global), map[string]float64{"DIRECT": direct[1], "SNEAK": 1 - direct[1]})
	}
	for _, method := range Methods() {
		wantWeights(t, tune(p, 0.5, method), map[string]float64{"DIRECT_CLOSE": 0.366025, "DIRECT_LONG": 0.211325, "DIRECT_MEDIUM": 0.422650,
			"SNEAK_CLOSE": 0.563508, "SNEAK_LONG": 0.145497, "SNEAK_MEDIUM": 0.290994})
	}
	wantWeights(t, tune(p, 0, Merged), map[string]float64{"DIRECT": 3.0 / 4})
	wantWeights(t, tune(project(t, flat("success: 0.108766", "success: 0.354559", "success: 0.0409731")), 0.5, Global),
		map[string]float64{"A": 0.292461, "B": 0.528037, "C": 0.179502})
}

func TestPublishedMeasures(t *testing.T) {
	s := tune(project(t, flat("success: 0.8, weight: 7", "success: 0.1", "success: 0.05", "success: 0.05")), 0, Global).Selectors[0]
	near(t, "diversity of .7 .1 .1 .1", s.Old.Diversity, 0.940, 5e-4)
	near(t, "its distance", s.Old.Distance, 0.045, 5e-4)
	near(t, "diversity of even weights", s.New.Diversity, 1.386, 5e-4)
	near(t, "their distance", s.New.Distance, 0.743, 5e-4)
	near(t, "their choices", s.New.Choices(), 4, 1e-9)
}

func TestWhatCountsBeneathABranch(t *testing.T) {
	off := "{disabled: true, " + coin[1:]
	for node, paths := range map[string][2]float64{ // by Global and by Merged
		coin:                                     {2, 2},
		composite("invert", "", coin):            {2, 2},
		"{type: subtree, with: {tree: t1}}":      {2, 2},
		composite("sequence", "", coin, coin):    {4, 1},
		composite("sequence", "", coin, off):     {2, 1},
		composite("selector", "", coin, coin):    {1, 1},
		composite("parallel", "", coin, coin):    {1, 1},
		composite("reactive_sequence", "", coin): {1, 1},
	} {
		p := project(t, against(node), coin)
		for i, method := range []Method{Global, Merged} {
			near(t, string(method)+" over "+node, tune(p, 0, method).Selectors[0].Branches[0].New, paths[i]/(paths[i]+1), 1e-12)
		}
	}
}

func TestVastTreesNeitherOverflowNorAreExpanded(t *testing.T) {
	row := func(n int) string { return composite("sequence", "", strings.Repeat(coin+", ", n-1)+coin) }
	leaf := tune(project(t, against(row(50))), 0, Global).Selectors[0].Branches[1]
	near(t, "a leaf against 2^50 paths", math.Log2(leaf.New), -50, 1e-9)
	if got := Written(leaf.New); got != nodelib.Number(1e-6) {
		t.Errorf("it is written as %v", got)
	}

	// 2^5000 paths against 2^5001.
	hundreds := strings.Repeat("{type: subtree, with: {tree: t1}}, ", 49) + "{type: subtree, with: {tree: t1}}"
	p := project(t, composite("random_selector", "", composite("sequence", "branch: A, success: 1, ", hundreds),
		composite("sequence", "branch: B, success: 1, ", hundreds, coin)), row(100))
	wantWeights(t, tune(p, 0, Global), map[string]float64{"A": 1.0 / 3, "B": 2.0 / 3})

	// Each tree runs the next twice, so there are 2^(2^1100) paths: even the logarithm is too large for a float.
	for _, depth := range []int{60, 1100} {
		roots := []string{against("{type: subtree, with: {tree: t1}}")}
		for i := range depth {
			next := fmt.Sprintf("{type: subtree, with: {tree: t%d}}", i+2)
			roots = append(roots, composite("sequence", "", next, next))
		}
		wantWeights(t, tune(project(t, append(roots, coin)...), 0, Global), map[string]float64{"DEEP": 1, "LEAF": 0})
	}
}

func TestABranchThatNeverSucceedsKeepsASmallChance(t *testing.T) {
	wantWeights(t, tune(project(t, flat("success: 0", "success: 0.6")), 1, Global), map[string]float64{"A": 1.0 / 101})
	b := tune(project(t, flat("success: 0", "success: 0.001", "success: 1")), 1, Global).Selectors[0].Branches
	near(t, "its weight against a poor branch's", b[0].New/b[1].New, 0.5, 1e-9)
	near(t, "the rate of 0 in 98", Tries{Ended: 98}.Rate(), 0.01, 0)
}

func TestUnusableRatesAreExplainedAtTheirPlace(t *testing.T) {
	for root, want := range map[string]string{
		flat("label: x", "success: 1"):                `t0.tree.yaml:3:42: error: the rate of success of the branch "A" is missing`,
		flat("success: -0.5", "success: 1"):           `t0.tree.yaml:3:78: error: the rate of success of the branch "A" is negative (-0.5)`,
		flat("success: often", "success: 1"):          "is not a number (often)",
		flat("success: .nan", "success: 1"):           "is not a number",
		flat("success: 75", "success: 1"):             "is more than 1 (75)",
		flat("success: 0", "success: 0"):              "t0.tree.yaml:3:7: error: the rates of success of this selector's branches are all zero",
		against("{type: subtree, with: {tree: t0}}"):  `"t0" runs itself`,
		against("{type: subtree, with: {tree: nil}}"): `there is no tree called "nil"`,
		against("{type: subtree, with: {tree: t1}}"):  "t1.tree.yaml:3:42: error",
	} {
		p := project(t, root, flat("label: x", "success: 1"))
		r := tune(p, 0, Global)
		if len(r.Problems) != 1 || !strings.Contains(r.Problems[0].String(), want) {
			t.Errorf("%s: got %v, want %s", root, r.Problems, want)
		}
		if r.Selectors[0].Tuned || r.Apply(p.Tree("t0")) != p.Tree("t0") {
			t.Errorf("%s is tuned all the same", root)
		}
	}
}

func TestWhatDoesNotRunIsLeftOut(t *testing.T) {
	p := project(t, composite("random_selector", "", "{type: succeed, branch: A, success: 0.2, weight: 3}", "{type: succeed, disabled: true, weight: 9}",
		composite("sequence", "", "{type: fail, disabled: true}"), "{type: succeed, branch: B, success: 0.6}"))
	tree, r := p.Tree("t0"), tune(p, 1, Global)
	wantWeights(t, r, map[string]float64{"A": 0.25, "B": 0.75})
	if odds := Odds(tree); len(odds) != 2 || odds[tree.Root.Children[0].ID] != 0.75 {
		t.Errorf("the odds are %v", odds)
	}
	after := r.Apply(tree)
	if got := after.Root.Children; got[0].Weight.Text != "0.25" || got[1] != tree.Root.Children[1] || got[2] != tree.Root.Children[2] {
		t.Errorf("applied: %v %v %v", got[0], got[1], got[2])
	}
	if r.Apply(after) != after {
		t.Error("applying twice changes the tree again")
	}
}

func TestOddsOfOddWeights(t *testing.T) {
	for root, want := range map[string]float64{flat("weight: 0", "weight: 0"): 1, flat("weight: 1e308", "weight: 1e308"): 0.5, flat("weight: 1", "weight: -1"): 0} {
		tree := project(t, root).Tree("t0")
		near(t, root, Odds(tree)[tree.Root.Children[0].ID], want, 0)
	}
}
