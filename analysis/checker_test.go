package analysis

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hebt/compile"
	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize"
)

func TestTheGuardExampleHasNoProblem(t *testing.T) {
	store, err := serialize.Open("../assets/examples/guard")
	if err != nil {
		t.Fatal(err)
	}
	if problems := Check(store.Saved()); len(problems) > 0 || len(store.Saved().Scenarios()) == 0 {
		t.Errorf("got %v", problems)
	}
}

// randomTree is often wrong, in every way that involves other trees.
func randomTree(r *rand.Rand, name string) string {
	pick := func(choices ...string) string { return choices[r.IntN(len(choices))] }
	anyTree := func() string { return pick("base", "other", "coward", "a", "b", "c") }
	var node func(depth int) string
	node = func(depth int) string {
		head := "{" + pick("", "", "", "", "disabled: true, ", "branch: FLEE, ")
		if depth > 0 && r.IntN(2) == 0 {
			return head + "type: " + pick("selector", "sequence", "selector", "invert") + ", children: [" + node(depth-1) + ", " + node(depth-1) + "]}"
		}
		return head + pick("type: succeed", "type: Bark", "type: Walk", "type: Swim", "type: hold_hint, with: {name: "+pick("COVER", "FLEE")+"}",
			"type: subtree, with: {tree: "+anyTree()+"}") + "}"
	}
	return "hebt: 1\ntree: " + name + "\n" + pick("", "", "over: "+anyTree()+"\n", "over: [base, other]\n") + "root: " + node(2)
}

func TestACheckerAgreesWithAFreshCheckAndWithTheCompiler(t *testing.T) {
	r, checker, p := rand.New(rand.NewPCG(1, 2)), NewChecker(), project(nil)
	sound := 0
	for range 1500 {
		name := string(rune('a' + r.IntN(3)))
		switch r.IntN(12) {
		case 0:
			p = p.Without(name + ".tree.yaml")
		case 1:
			texts := []string{"hebt: 1\nlibrary: sea\nactions: [{name: Swim}]", "hebt: 1\nlibrary: sea", "["}
			p = p.With(serialize.Decode("sea.nodes.yaml", []byte(texts[r.IntN(len(texts))])))
		default:
			p = p.With(serialize.Decode(name+".tree.yaml", []byte(randomTree(r, name))))
		}
		problems := checker.Check(p)
		words := func(p model.Problem) string { return fmt.Sprint(p, p.Node, p.Key) }
		if fresh := Check(p); !slices.EqualFunc(problems, fresh, func(a, b model.Problem) bool { return words(a) == words(b) }) {
			t.Fatalf("got %v\nwant %v", problems, fresh)
		}
		if len(checker.trees) != len(p.Trees()) {
			t.Fatalf("the checker holds %d trees of %d", len(checker.trees), len(p.Trees()))
		}
		if tree := p.Tree(name); tree != nil && !model.HasErrors(Affecting(p, problems, tree.Path)) {
			sound++
			if _, err := compile.Trees(p, name); err != nil {
				t.Fatalf("no error bears on %s, and yet: %v", name, err)
			}
		}
	}
	if sound < 100 {
		t.Errorf("only %d trees were sound", sound)
	}
}

func TestTheManualListsEveryCode(t *testing.T) {
	find := func(pattern string, globs ...string) (codes []string) {
		for _, glob := range globs {
			paths, _ := filepath.Glob(glob) // The patterns are sound.
			for _, path := range slices.DeleteFunc(paths, func(path string) bool { return strings.HasSuffix(path, "_test.go") }) {
				text, err := os.ReadFile(path)
				if err != nil {
					t.Fatal(err)
				}
				for _, match := range regexp.MustCompile(pattern).FindAllSubmatch(text, -1) {
					codes = append(codes, string(match[1]))
				}
			}
		}
		return codes
	}
	listed := find("(?m)^\\| `([a-z-]+)` \\|", "../docs/problems.md")
	used := slices.Concat(find(`= "([a-z-]+)"`, "codes.go"), find(`Code\w+ += "([a-z-]+)"`, "entity/cause.go"),
		find(`(?m)(?:Code: +|(?:report|fault|brokenFile)\(.*, )"([a-z]+(?:-[a-z]+)+)",`, "../serialize/*.go", "../serialize/*/*.go", "../export/*.go", "../importer/*.go", "../cli/*.go", "../preview/*.go", "tuning/*.go"))
	for _, code := range used {
		if !slices.Contains(listed, code) {
			t.Errorf("docs/problems.md lacks %s", code)
		}
	}
	literals := slices.Concat(used, find(`"([a-z-]+)"`, "../importer/*.go", "../serialize/*.go", "../serialize/*/*.go", "../preview/*.go", "tuning/*.go"))
	for _, code := range listed {
		if !slices.Contains(literals, code) {
			t.Errorf("docs/problems.md lists %s, which nothing reports", code)
		}
	}
}

// generated makes trees of a size, of which every other is a hint tree over the one before.
func generated(trees, nodes int) *model.Project {
	p := project(nil)
	documents := p.Documents()
	for i := range trees {
		t := &model.Tree{Path: fmt.Sprintf("t%d.tree.yaml", i), Name: fmt.Sprint("t", i), Root: &model.Node{ID: "root", Type: nodelib.Selector}}
		for j := range nodes / 5 {
			id := func(part string) model.ID { return model.ID(fmt.Sprint(part, j)) }
			hint := fmt.Sprint("H", j)
			leaf := &model.Node{ID: id("w"), Type: "Walk", With: []nodelib.Setting{{Name: "gait", Value: nodelib.Text("fast")}}}
			last := &model.Node{ID: id("l"), Type: "wait", With: []nodelib.Setting{{Name: "seconds", Value: nodelib.Number(1.5)}}}
			if i%2 == 1 {
				t.Over = []string{fmt.Sprint("t", i-1)}
				leaf.Type, leaf.With = nodelib.SendHint, []nodelib.Setting{{Name: "name", Value: nodelib.Text(hint)}}
			}
			t.Root.Children = append(t.Root.Children, &model.Node{ID: id("s"), Type: nodelib.Sequence, Branch: hint, Children: []*model.Node{
				{ID: id("c"), Type: nodelib.Check, Condition: &model.Node{ID: id("h"), Type: "Hurt"}}, leaf, last}})
		}
		documents = append(documents, t)
	}
	return model.NewProject(p.Dir, documents...)
}

// BenchmarkCheck compares a first check with the check after one tree has changed.
func BenchmarkCheck(b *testing.B) {
	for _, size := range []struct{ trees, nodes int }{{2, 100}, {2, 1000}, {2, 10_000}, {500, 100}} {
		p := generated(size.trees, size.nodes)
		b.Run(fmt.Sprintf("trees=%d/nodes=%d/first", size.trees, size.nodes), func(b *testing.B) {
			for b.Loop() {
				Check(p)
			}
		})
		b.Run(fmt.Sprintf("trees=%d/nodes=%d/edited", size.trees, size.nodes), func(b *testing.B) {
			checker := NewChecker()
			if problems := checker.Check(p); len(problems) > 0 {
				b.Fatal(problems[0])
			}
			for b.Loop() {
				checker.Check(p.With(p.Tree("t0").Copy()))
			}
		})
	}
}
