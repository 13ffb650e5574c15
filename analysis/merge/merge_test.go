package merge_test

import (
	"cmp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hebt/analysis"
	"hebt/analysis/merge"
	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize"
)

func read(t rapid.TB, source string) *model.Tree {
	t.Helper()
	tree, problems := serialize.DecodeVersion(nil, []byte(source))
	if tree == nil {
		t.Fatalf("%v in\n%s", problems, source)
	}
	return tree
}

func text(t *model.Tree) string { return string(serialize.EncodeVersion(nil, t, nil)) }

// shape writes a tree as sketch reads one: NAME=VALUE?CONDITION( CHILDREN ).
func shape(t *model.Tree) string {
	var draw func(nodes ...*model.Node) string
	draw = func(nodes ...*model.Node) string {
		var words []string
		for _, n := range nodes {
			word := cmp.Or(n.Label, n.Type)
			if v := n.Get("v"); v.Given() {
				word += "=" + v.Text
			}
			if n.Condition != nil {
				word += "?" + draw(n.Condition)
			}
			if len(n.Children) > 0 {
				word += "( " + draw(n.Children...) + " )"
			}
			words = append(words, word)
		}
		return strings.Join(words, " ")
	}
	if t.Root == nil {
		return draw(t.Loose...)
	}
	return draw(append([]*model.Node{t.Root}, t.Loose...)...)
}

// sketch makes a hand-written file, without ids, whose types are the names.
func sketch(t *testing.T, drawn string) *model.Tree {
	if drawn == "" {
		return nil
	}
	source := "hebt: 1\ntree: t\nroot: "
	for word := range strings.FieldsSeq(drawn) {
		if word == ")" {
			source += "]}, "
			continue
		}
		word, opens := strings.CutSuffix(word, "(")
		word, condition, _ := strings.Cut(word, "?")
		word, value, _ := strings.Cut(word, "=")
		source += "{type: " + word
		if value != "" {
			source += ", with: {v: " + value + "}"
		}
		if condition != "" {
			source += ", condition: {type: " + condition + "}"
		}
		if opens {
			source += ", children: ["
		} else {
			source += "}, "
		}
	}
	return read(t, strings.TrimSuffix(source, ", "))
}

func mergeSketches(t *testing.T, base, ours, theirs string) (*model.Tree, []model.Conflict) {
	return merge.Trees(nodelib.NewCatalog(), sketch(t, base), sketch(t, ours), sketch(t, theirs))
}

func TestWhatMerges(t *testing.T) {
	for name, c := range map[string][4]string{
		"different nodes":      {"S( a=1 b=1 )", "S( a=2 b=1 )", "S( a=1 b=3 )", "S( a=2 b=3 )"},
		"move and edit":        {"S( P( a=1 b ) Q( c ) )", "S( P( b ) Q( c a=1 ) )", "S( P( a=2 b ) Q( c ) )", "S( P( b ) Q( c a=2 ) )"},
		"wrap and edit":        {"S( a=1 b )", "S( invert( a=1 ) b )", "S( a=2 b )", "S( invert( a=2 ) b )"},
		"two insertions":       {"S( a b )", "S( a x b )", "S( a y b )", "S( a x y b )"},
		"two of one type":      {"S( a )", "S( a x=1 )", "S( a x=2 )", "S( a x=1 x=2 )"},
		"the same changes":     {"S( a=1 b c )", "S( a=2 X( y ) c )", "S( a=2 X( y ) c z )", "S( a=2 X( y ) c z )"},
		"alike but apart":      {"S( a b )", "S( x a b )", "S( a b x )", "S( x a b x )"},
		"reorder and insert":   {"S( a b c )", "S( c a b )", "S( a x b c y )", "S( c a x b y )"},
		"two reorders":         {"S( a b c d )", "S( b a c d )", "S( a b d c )", "S( b a d c )"},
		"condition and value":  {"S( a=1?p b )", "S( a=1?q b )", "S( a=2?p b )", "S( a=2?q b )"},
		"delete within delete": {"S( P( a b ) c )", "S( c )", "S( P( a ) c )", "S( c )"},
		"respelling":           {"S( a=1 b )", "S( a=1.0 b )", "S( a=2 b )", "S( a=2 b )"},
		"both added the file":  {"", "S( a x )", "S( y a )", "S( y a x )"},
	} {
		if merged, found := mergeSketches(t, c[0], c[1], c[2]); shape(merged) != c[3] || len(found) > 0 {
			t.Errorf("%s: got %s with %v, want %s", name, shape(merged), found, c[3])
		}
	}
}

func TestWhatConflicts(t *testing.T) {
	for _, c := range []struct{ base, ours, theirs, kept, about string }{
		{"S( a=1 )", "S( a=2 )", "S( a=3 )", "S( a=2 )", `both sides changed "v" of "a" (ours: set it to 2; theirs: set it to 3)`},
		{"", "S( a=2 )", "S( a=3 )", "S( a=2 )", `both sides changed "v"`},
		{"S( P( a=1 b ) c )", "S( c )", "S( P( a=2 b ) c )", "S( P( a=2 b ) c )", `(ours: deleted "P"; theirs: changed "a")`},
		{"S( P( a ) c )", "S( P( a x ) c )", "S( c )", "S( P( a x ) c )", `(ours: added "x" under "P"; theirs: deleted "P")`},
		{"S( P( a ) c d )", "S( c d )", "S( P( a c ) d )", "S( P( a ) c d )", `theirs: put "c" under "P"`},
		{"S( invert=1( a ) c )", "S( a c )", "S( invert=2( a ) c )", "S( a invert=2 c )", `deleted "Invert"`},
		{"S( a b c )", "S( c a b )", "S( a b )", "S( c a b )", `deleted "c"`},
		{"S( a P( p ) Q( q ) )", "S( P( p a ) Q( q ) )", "S( P( p ) Q( a q ) )", "S( P( p a ) Q( q ) )", `moved "a" to different places`},
		{"S( P( p ) Q( q ) )", "S( P( p Q( q ) ) )", "S( Q( q P( p ) ) )", "S( P( p Q( q ) ) )", "inside each other"},
		{"S( a b c )", "S( b a c )", "S( a c b )", "S( b a c )", `reordered the children of "S"`},
		{"S( invert b )", "S( invert( x ) b )", "S( invert( y ) b )", "S( invert( x y ) b )", "only one fits"},
		{"S( a )", "S( a?p )", "S( a?q )", "S( a?p )", `changed the condition of "a"`},
		{"S( a )", "P( S( a ) )", "Q( S( a ) )", "P( S( a ) ) Q", `moved "S"`},
	} {
		merged, found := mergeSketches(t, c.base, c.ours, c.theirs)
		if len(found) != 1 || !strings.Contains(found[0].String(), c.about) || shape(merged) != c.kept {
			t.Errorf("%v: got %s with %v", c, shape(merged), found)
			continue
		}
		for _, like := range []string{"", "<"} {
			file := saved(t, saved(t, merged, like, true), like, true)
			if ours, theirs := shape(file.Settle(0, model.Ours)), shape(file.Settle(0, model.Theirs)); ours != c.ours || theirs != c.theirs {
				t.Errorf("%v: settled as %s and %s", c, ours, theirs)
			}
			reported := false
			for _, p := range analysis.Check(model.NewProject("", file)) {
				reported = reported || p.Code == "conflict-unsettled" && p.Severity == model.Error && p.Node == found[0].Node && p.Pos == file.Node(p.Node).Origin.Pos
			}
			if !reported {
				t.Errorf("%v: the check has no error at the node", c)
			}
		}
	}
}

const annotated = `# About it.
hebt: 1
tree: t
over: [a, b]
doc: old
owner: ann
params:
  - {name: p, type: int, default: 1}
  - {name: q, type: int}
root:
  type: wait # Why.
  id: w
  with: {x: 1, y: 1}
  mood: calm
layout: {offsets: {w: [1, 1]}}
`

func mergeEdits(t *testing.T, ours, theirs []string) (*model.Tree, []model.Conflict) {
	edited := func(pairs []string) *model.Tree { return read(t, strings.NewReplacer(pairs...).Replace(annotated)) }
	merged, found := merge.Trees(nodelib.NewCatalog(), edited(nil), edited(ours), edited(theirs))
	return saved(t, merged, "", true), found
}

func TestAllThatAFileHoldsMerges(t *testing.T) {
	merged, found := mergeEdits(t,
		[]string{"x: 1", "x: 2", "[a, b]", "[b]", "Why.", "Ours.", "default: 1", "default: 2", "ann", "bob", "[1, 1]", "[2, 2]"},
		[]string{"y: 1", "y: 3", "[a, b]", "[a, b, c]", "Why.", "Theirs.", "p, type: int", "p, type: float", "calm", "wild", "[1, 1]", "[3, 3]",
			"doc: old", "doc: new", "About it.", "All about it.", "name: q", "name: r"})
	for _, want := range []string{"{x: 2, \"y\": 3}", "over: [b, c]", "# Ours. # Theirs.", "{name: p, type: float, default: 2}", "name: r", "owner: bob",
		"mood: wild", "w: [2, 2]", "doc: new", "# All about it."} {
		if got := strings.ReplaceAll(text(merged), " y:", ` "y":`); !strings.Contains(got, want) || len(found) > 0 || strings.Contains(got, "name: q") {
			t.Fatalf("no %s in\n%s", want, got)
		}
	}
}

func TestTheTreesOwnKeysConflict(t *testing.T) {
	merged, found := mergeEdits(t,
		[]string{"doc: old", "doc: mine", "default: 1", "default: 2", "  - {name: q, type: int}\n", "", "calm", "sad"},
		[]string{"doc: old", "doc: yours", "default: 1", "default: 3", "q, type: int", "q, type: bool", "calm", "wild"})
	for side, wants := range [][]string{{"doc: mine", "default: 2}\nroot", "mood: sad"}, {"doc: yours", "default: 3", "q, type: bool", "mood: wild"}} {
		for _, want := range wants {
			if got := text(settleAll(merged, model.Side(side))); len(found) != 4 || !strings.Contains(got, want) {
				t.Fatalf("after %v, no %q in\n%s", found, want, got)
			}
		}
	}
}

func TestAnEditDoesNotStrayToANewNodeElsewhere(t *testing.T) {
	file := func(children string) *model.Tree {
		return read(t, "hebt: 1\ntree: t\nroot: {type: selector, children: ["+children+"]}")
	}
	merged, found := merge.Trees(nodelib.NewCatalog(), file("{type: wait, label: Old}, {type: a}, {type: b}"),
		file("{type: wait, label: Old, with: {v: 2}}, {type: a}, {type: b}"), file("{type: a}, {type: b}, {type: wait, label: New}"))
	if got := shape(merged); got != "selector( Old=2 a b New )" || len(found) != 1 {
		t.Errorf("got %s with %v", got, found)
	}
}

func TestConflictsLastThroughAFurtherMerge(t *testing.T) {
	catalog := nodelib.NewCatalog()
	conflicted, _ := mergeSketches(t, "S( a=1 b=1 )", "S( a=2 b=1 )", "S( a=3 b=1 )")
	conflicted = saved(t, conflicted, "", true)
	merged, found := merge.Trees(catalog, sketch(t, "S( a=1 b=1 )"), sketch(t, "S( x a=1 b=5 )"), conflicted)
	if got := shape(settleAll(merged, model.Theirs)); len(found) > 0 || len(merged.Conflicts) != 1 || got != "S( x a=3 b=5 )" {
		t.Errorf("got %s with %v", got, merged.Conflicts)
	}
	forOurs, forTheirs := settleAll(conflicted, model.Ours), settleAll(conflicted, model.Theirs)
	for _, c := range []struct {
		ours, theirs *model.Tree
		open         int
	}{{conflicted, conflicted, 1}, {conflicted, forTheirs, 0}, {forOurs, conflicted, 0}, {forTheirs, forTheirs, 0}, {forOurs, forTheirs, 1}} {
		if merged, _ := merge.Trees(catalog, conflicted, c.ours, c.theirs); len(merged.Conflicts) != c.open {
			t.Errorf("%s and %s leave %v, want %d", shape(c.ours), shape(c.theirs), merged.Conflicts, c.open)
		}
	}
}

func settleAll(t *model.Tree, side model.Side) *model.Tree {
	for len(t.Conflicts) > 0 {
		t = t.Settle(0, side)
	}
	return t
}
