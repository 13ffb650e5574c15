package merge_test

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hebt/analysis/merge"
	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize"
)

func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "150", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// designer makes random edits. Each node that it adds has a mark, which no edit changes, so that the tests
// can follow nodes without ids and without the matcher.
type designer struct {
	*rapid.T
	name  string
	count int
}

func (d *designer) fresh() string {
	d.count++
	return fmt.Sprint(d.name, d.count)
}

func oneOf[T any](d *designer, from ...T) T {
	return from[rapid.IntRange(0, len(from)-1).Draw(d.T, "choice")]
}

func (d *designer) node(types ...string) *model.Node {
	mark := d.fresh()
	n := &model.Node{ID: model.ID("id-of-node-" + mark), Type: oneOf(d, types...), Label: mark}
	n.Set("a", nodelib.Number(1))
	return n
}

func (d *designer) anyNode(t *model.Tree, types ...string) *model.Node {
	nodes := slices.DeleteFunc(slices.Collect(t.All()), func(n *model.Node) bool {
		return len(types) > 0 && !slices.Contains(types, n.Type) || n.Type == "invert" && len(types) > 0 && len(n.Children) > 0
	})
	if len(nodes) == 0 {
		return t.Root
	}
	return oneOf(d, nodes...)
}

func (d *designer) anyPlace(t *model.Tree) model.Place {
	return model.Place{Parent: d.anyNode(t, "sequence", "selector", "invert").ID, Index: oneOf(d, 0, 1, 2, model.Last)}
}

func (d *designer) edit(t *model.Tree, kinds ...string) *model.Tree {
	n := d.anyNode(t)
	inCondition := t.Find(n.ID).InCondition()
	switch kind := oneOf(d, kinds...); {
	case kind == "add":
		return t.Insert(d.anyPlace(t), d.node("sequence", "selector", "invert", "wait", "Attack"))
	case kind == "condition" && n.Type == "and":
		return t.Insert(model.Place{Parent: n.ID, Index: oneOf(d, 0, 1)}, d.node("Alive", "and"))
	case kind == "condition" && !inCondition && n.Condition == nil:
		return t.Insert(model.Place{Parent: n.ID, Slot: model.AsRoot}, d.node("Alive", "and"))
	case kind == "set":
		return t.Update(n.ID, func(n *model.Node) {
			n.SetField(oneOf(d, "with.a", "with.b", "note", "weight"), nodelib.Text(d.fresh()))
		})
	case kind == "doc":
		t = t.Copy()
		t.Doc = d.fresh()
	case kind == "drag":
		return t.Update(n.ID, func(n *model.Node) { n.Offset = &model.Point{X: oneOf[float32](d, 1, 2, 3)} })
	case kind == "wrap" && !inCondition:
		return t.Wrap(n.ID, d.node("invert", "sequence"))
	case n == t.Root:
	case kind == "delete":
		return t.Remove(n.ID)
	case kind == "move" && !inCondition:
		return t.Move(d.anyPlace(t), n.ID)
	case kind == "reorder" && t.Find(n.ID).Place.Slot == model.AsChild:
		return t.Move(model.Place{Parent: t.Find(n.ID).Place.Parent, Index: oneOf(d, 0, 1, 2, model.Last)}, n.ID)
	}
	return t
}

func (d *designer) edits(t *model.Tree, least, most int, kinds ...string) *model.Tree {
	for range rapid.IntRange(least, most).Draw(d.T, "edits") {
		t = d.edit(t, kinds...)
	}
	return t
}

var idLine = regexp.MustCompile(`(?m)^ *(id: id-of.*|<Id>.*)\n`)

// saved is a tree as reading its file gives it.
func saved(t rapid.TB, tree *model.Tree, like string, withIDs bool) *model.Tree {
	data := serialize.EncodeVersion(nil, tree, []byte(like))
	if !withIDs {
		data = idLine.ReplaceAll(data, nil)
	}
	return read(t, string(data))
}

// seen is a node by its mark.
type seen struct {
	*model.Node
	parent string
	index  int
}

func byMark(t rapid.TB, tree *model.Tree) map[string]seen {
	marks := map[string]seen{}
	for n := range tree.All() {
		at := tree.Find(n.ID).Place
		s := seen{n, fmt.Sprint(at.Slot), at.Index}
		if at.Parent != "" {
			s.parent += tree.Node(at.Parent).Label
		}
		if marks[n.Label].Node != nil {
			t.Fatalf("%s is there twice in\n%s", n.Label, text(tree))
		}
		marks[n.Label] = s
	}
	return marks
}

// lost names a change from base to side that the result lacks.
func lost(t rapid.TB, base, side, result *model.Tree) string {
	before, after, got := byMark(t, base), byMark(t, side), byMark(t, result)
	if side.Doc != base.Doc && result.Doc != side.Doc {
		return "the doc"
	}
	for mark := range before {
		if after[mark].Node == nil && got[mark].Node != nil {
			return "the deletion of " + mark
		}
	}
	for mark, is := range after {
		was, now := before[mark], got[mark]
		if was.parent != is.parent && now.parent != is.parent {
			return "the place of " + mark
		}
		for _, field := range is.Fields() {
			changed := was.Node == nil || model.SettingOf(was.Fields(), field.Name) != field.Value
			keeper := now
			for field.Name == "weight" && keeper.Node != nil && !keeper.Weight.Given() && after[keeper.parent[1:]].Node == nil {
				keeper = got[keeper.parent[1:]] // A weight goes to the other side's wrapper.
			}
			if changed && (keeper.Node == nil || model.SettingOf(keeper.Fields(), field.Name) != field.Value) {
				return field.Name + " of " + mark
			}
		}
		for other, next := range after {
			together := func(a, b seen) bool { return a.parent == is.parent && b.parent == is.parent }
			turned := together(was, before[other]) && together(is, next) && was.index > before[other].index && is.index < next.index
			if turned && together(now, got[other]) && now.index > got[other].index {
				return "the order of " + mark + " and " + other
			}
		}
	}
	return ""
}

// replaces reports whether a side both deleted and added nodes. Without ids that can look just like an edit of
// one node, so only lostValue is sure to hold.
func replaces(t rapid.TB, base, side *model.Tree) bool {
	before, shared := byMark(t, base), 0
	for n := range side.All() {
		if before[n.Label].Node != nil {
			shared++
		}
	}
	return shared < len(before) && shared < len(byMark(t, side))
}

// lostValue names a value or a mark that the side wrote, and that is nowhere in the result.
func lostValue(base, side, result *model.Tree) string {
	valuesOf := func(t *model.Tree) map[string]bool {
		values := map[string]bool{}
		for n := range t.All() {
			for _, field := range n.Fields() {
				values[field.Value.Text] = true
			}
		}
		return values
	}
	before, got := valuesOf(base), valuesOf(result)
	for value := range valuesOf(side) {
		if !before[value] && !got[value] {
			return "the value " + value
		}
	}
	return ""
}

func TestNoChangeIsDroppedSilently(t *testing.T) {
	for _, c := range []struct {
		name, like string
		ids        [3]bool
	}{
		{"ids", "", [3]bool{true, true, true}},
		{"no ids", "", [3]bool{}},
		{"one side saved", "", [3]bool{false, true, false}},
		{"XML", "<", [3]bool{true, true, true}},
	} {
		t.Run(c.name, func(t *testing.T) {
			clean, conflicted := 0, 0
			rapid.Check(t, func(r *rapid.T) {
				if checkRandomMerge(r, c.like, c.ids) {
					conflicted++
				} else {
					clean++
				}
			})
			if clean < 15 || conflicted < 15 {
				t.Errorf("%d merges were clean and %d had conflicts, which is too few to tell", clean, conflicted)
			}
		})
	}
}

func checkRandomMerge(r *rapid.T, like string, ids [3]bool) (conflicted bool) {
	first := &designer{T: r, name: "b"}
	base := first.edits(&model.Tree{Name: "t", Root: first.node("selector")}, 3, 12, "add", "add", "add", "condition")
	var sides [2]*model.Tree
	for i, name := range []string{"o", "t"} {
		edited := (&designer{T: r, name: name}).edits(base, 1, 5, "move", "set", "delete", "add", "reorder", "wrap", "move", "condition", "drag", "doc")
		sides[i] = saved(r, edited, like, ids[i+1])
	}
	base = saved(r, base, like, ids[0])
	merged, found := merge.Trees(nodelib.NewCatalog(), base, sides[0], sides[1])
	merged = saved(r, merged, like, true)
	fail := func(format string, args ...any) {
		r.Fatalf("%s\nBASE %s\nOURS %s\nTHEIRS %s\nMERGED %s\n%v", fmt.Sprintf(format, args...), shape(base), shape(sides[0]), shape(sides[1]), shape(merged), found)
	}
	if len(merged.Conflicts) != len(found) {
		fail("the file has %d conflicts", len(merged.Conflicts))
	}
	for side, edited := range sides {
		settled := settleAll(merged, model.Side(side))
		what := lostValue(base, edited, settled)
		if what == "" && (ids[0] || !replaces(r, base, sides[0]) && !replaces(r, base, sides[1])) {
			what = lost(r, base, edited, settled)
		}
		if what != "" {
			fail("settling for side %d loses %s: %s", side, what, shape(settled))
		}
	}
	// Any mixture of choices gives one tree, in whatever order they are made, and leaves nothing loose.
	forwards, backwards := merged, merged
	choices := rapid.SliceOfN(rapid.SampledFrom([]model.Side{model.Ours, model.Theirs}), len(found), len(found)).Draw(r, "choices")
	for i := range choices {
		last := len(choices) - 1 - i
		forwards, backwards = forwards.Settle(0, choices[i]), backwards.Settle(last, choices[last])
	}
	one, other := byMark(r, forwards), byMark(r, backwards)
	for mark, n := range one {
		if forwards.IsLoose(n.ID) || other[mark].parent != n.parent || len(one) != len(other) {
			fail("settling for %v gives %s and %s", choices, shape(forwards), shape(backwards))
		}
	}
	return len(found) > 0
}
