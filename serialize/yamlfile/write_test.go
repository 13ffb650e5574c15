package yamlfile_test

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize/yamlfile"
)

var update = flag.Bool("update", false, "rewrite testdata/*.saved")

func TestSamplesAreSavedInTheirCanonicalForm(t *testing.T) {
	for _, name := range samples() {
		written := requireStable(t, decode(t, name, sample(t, name)))
		if *update {
			if err := os.WriteFile("testdata/"+name+".saved", []byte(written), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		requireEqual(t, written, sample(t, name+".saved"))
	}
}

// changedLines returns the lines that are left of each text without those that both start and end with.
func changedLines(before, after string) (removed, added []string) {
	a, b := strings.Split(before, "\n"), strings.Split(after, "\n")
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return a, b
}

func TestOneParameterIsOneLine(t *testing.T) {
	before := sample(t, "all.tree.yaml.saved")
	tree := decodeTree(t, before)
	for n := range tree.All() {
		for _, name := range []string{"speed", "new"} {
			for _, v := range []nodelib.Value{nodelib.Number(3), nodelib.Text("two\nlines\n" + strings.Repeat("long ", 99))} {
				removed, added := changedLines(before, encode(t, tree.Update(n.ID, func(n *model.Node) { n.Set(name, v) })))
				if len(removed) > 1 || len(added) != 1 {
					t.Errorf("setting %s of %s changed %q to %q", name, n.Type, removed, added)
				}
			}
		}
	}
}

func TestLayoutIsABlockAtTheEnd(t *testing.T) {
	tree := decodeTree(t, "hebt: 1\ntree: t\nmine: 1\nroot: {type: a, id: top, children: [{type: b, id: low}]}")
	moved := tree.Update("low", func(n *model.Node) { n.Offset = &model.Point{X: 12.5, Y: -3} }).
		Update("top", func(n *model.Node) { n.Collapsed = true }).Copy()
	moved.TopDown = true
	requireEqual(t, requireStable(t, moved),
		encode(t, tree)+"layout:\n  direction: top_down\n  offsets:\n    low: [12.5, -3]\n  collapsed:\n    - top\n")
}

func TestTextIsQuotedForEveryReader(t *testing.T) {
	for _, name := range []string{"NO", "y", "On", "null", "~", "007", "1e3", "1_000", "1:30", "0o7", ".inf", "2001-12-14", "=", "<<", " a", "a: b"} {
		written := encode(t, &model.Tree{Root: &model.Node{ID: "a", Branch: name}})
		if !strings.Contains(written, `branch: "`+name+`"`) {
			t.Errorf("%s is not quoted in\n%s", name, written)
		}
	}
}

func TestCommentOutlivesItsParameter(t *testing.T) {
	tree := decodeTree(t, "hebt: 1\ntree: t\nroot:\n  type: a\n  id: top\n  with:\n    speed: 1 # Slowly.\n")
	requireEqual(t, requireStable(t, tree.Update("top", func(n *model.Node) { n.Set("speed", nodelib.Value{}) })),
		"hebt: 1\ntree: t\n# Slowly.\nroot:\n  type: a\n  id: top\n")
}

func ids(tree *model.Tree) (all []model.ID) {
	for n := range tree.All() {
		all = append(all, n.ID)
	}
	return all
}

func TestDerivedIDsSurviveHandEdits(t *testing.T) {
	const start = "hebt: 1\ntree: t\nroot:\n  type: sequence\n  children:\n"
	const rest = "  - {type: Walk}\n  - {type: Walk}\n  - {type: loop, with: {times: 2}, children: [{type: Walk}]}\n"
	before := ids(decodeTree(t, start+rest))
	after := ids(decodeTree(t, start+"  - {type: Look}\n"+strings.Replace(rest, "2", "3", 1)))
	if !slices.Equal(slices.Delete(after, 1, 2), before) || len(slices.Compact(slices.Sorted(slices.Values(before)))) != 5 {
		t.Errorf("ids %v became %v", before, after)
	}
}

func TestClashingIDsAreWrittenBack(t *testing.T) {
	tree := decodeTree(t, "hebt: 1\ntree: t\nroot: {type: a, children: [{type: b, id: twin}, {type: c, id: twin}]}")
	first, second := tree.Root.Children[0], tree.Root.Children[1]
	if first.ID != "twin" || first.ClashingID != "" || second.ID == "twin" || second.ClashingID != "twin" {
		t.Fatalf("got %+v and %+v", first, second)
	}
	tree = tree.Update(second.ID, func(n *model.Node) { n.Collapsed = true })
	if written := requireStable(t, tree); strings.Count(written, "id: twin") != 2 {
		t.Errorf("got\n%s", written)
	}
	if left := decodeTree(t, encode(t, tree.Remove("twin"))).Node("twin"); left.Type != "c" || !left.Collapsed {
		t.Errorf("the one that is left is %+v", left)
	}
}

func TestNodesCopiedFromAFile(t *testing.T) {
	for source, want := range map[string]int{
		"{type: wait}": 1, "    - type: a\n    - {type: b}\n": 2,
		"": 0, "hello": 0, "a: b": 0, "- milk\n- eggs": 0, "{": 0, "hebt: 2\nnodes: [{type: a}]": 0, "{type: a, children: b}": 0,
	} {
		if nodes, err := yamlfile.DecodeNodes([]byte(source)); len(nodes) != want || (err != nil) != (want == 0) {
			t.Errorf("%q gives %d nodes and %v", source, len(nodes), err)
		}
	}
}
