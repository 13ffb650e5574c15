package match_test

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hebt/analysis/match"
	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize"
)

// sketch reads "sequence#a(wait:1#b Run)" as a tree whose ids are not to be trusted, and returns the tag of each
// tagged node. A part that starts with ? is its parent's condition, and trees after the first are loose.
func sketch(text string) (*model.Tree, map[model.ID]string) {
	tags, count := map[model.ID]string{}, 0
	stack := []*model.Node{{}}
	var last *model.Node
	for word := range strings.FieldsSeq(strings.NewReplacer("(", " ( ", ")", " ) ").Replace(text)) {
		switch parent := stack[len(stack)-1]; word {
		case "(":
			stack = append(stack, last)
		case ")":
			stack = stack[:len(stack)-1]
		default:
			word, tag, _ := strings.Cut(word, "#")
			word, seconds, _ := strings.Cut(word, ":")
			count++
			last = &model.Node{ID: model.ID(fmt.Sprint(count)), Type: strings.TrimPrefix(word, "?"), Origin: &nodelib.Origin{}}
			if tags[last.ID] = tag; seconds != "" {
				last.Set("seconds", nodelib.Guess(seconds))
			}
			if word[0] == '?' {
				parent.Condition = last
			} else {
				parent.Children = append(parent.Children, last)
			}
		}
	}
	return &model.Tree{Root: stack[0].Children[0], Loose: stack[0].Children[1:]}, tags
}

func TestHandEditsWithoutIDs(t *testing.T) {
	// Nodes with one tag are one node; those tagged "none" have no mate.
	for name, c := range map[string][2]string{
		"insertion at the front": {"seq#r(wait:1#a wait:2#b)", "seq#r(wait:3#none wait:1#a wait:2#b)"},
		"move":                   {"sel#r(seq#p(A#a B#b) seq#q(C#c))", "sel#r(seq#p(B#b) seq#q(C#c A#a))"},
		"move and edit":          {"sel#r(seq#p(wait:1#a B#b) seq#q(C#c))", "sel#r(seq#p(B#b) seq#q(C#c wait:5#a))"},
		"moved group, edited":    {"sel#r(seq#g(wait:1#a B C) par#q(D))", "sel#r(par#q(D seq#g(wait:2#a B C)))"},
		"wrap":                   {"seq#r(A#a B#b)", "seq#r(invert#none(A#a) B#b)"},
		"wrap and edit":          {"seq#r(wait:1#a B#b)", "seq#r(invert#none(wait:2#a) B#b)"},
		"wrapped root":           {"seq#r(A#a wait:1#b)", "seq#none(seq#r(A#a wait:2#b) C#none)"},
		"grouped children":       {"seq#r(A#a B#b C#c)", "seq#r(A#a seq#none(B#b C#c))"},
		"unwrap":                 {"seq#r(invert#none(A#a) B#b)", "seq#r(A#a B#b)"},
		"twin inserted":          {"seq#r(A wait:1#a B wait:1#b)", "seq#r(wait:1#none A wait:1#a B wait:1#b)"},
		"twin removed":           {"seq#r(wait:1#none A wait:1#b)", "seq#r(A wait:1#b)"},
		"first twin edited":      {"seq#r(wait:1#a wait:1#b)", "seq#r(wait:2#a wait:1#b)"},
		"second twin edited":     {"seq#r(wait:1#a wait:1#b)", "seq#r(wait:1#a wait:2#b)"},
		"twin moved":             {"sel(seq(A wait:1#a) seq(B wait:1#b) seq(C))", "sel(seq(A wait:1#a) seq(B) seq(C wait:1#b))"},
		"values that pass by":    {"sel(seq(A wait:1#a) seq(B wait:2#b))", "sel(seq(A wait:2#a) seq(B wait:3#b))"},
		"type of a group":        {"par#r(seq#g(A#a B#b) C)", "par#r(sel#g(A#a B#b) C)"},
		"type of a leaf":         {"seq#r(A B#b C)", "seq#r(A D#b C)"},
		"type of the root":       {"seq#r(A#a B#b)", "sel#r(A#a B#b)"},
		"condition grows":        {"seq(check#c(?Low#l) A)", "seq(check#c(?and#none(Low#l Near#none)) A)"},
		"conditions stay":        {"seq(check#c(?Low#l) check#d(?Low#m))", "seq(check#c(?not#none(Low#l)) check#d(?Low#m))"},
		"made loose":             {"seq#r(A#a par#g(B#b))", "seq#r(A#a) par#g(B#b)"},
		"connected":              {"seq#r(A#a) B#b C#c", "seq#r(C#c A#a) B#b"},
	} {
		before, tagsBefore := sketch(c[0])
		after, tagsAfter := sketch(c[1])
		mates, found := match.Nodes(before, after), map[model.ID]bool{}
		for id, tag := range tagsBefore {
			mate, ok := mates[id]
			if found[mate] = true; tag == "none" && ok || tag != "none" && (!ok || tagsAfter[mate] != tag) {
				t.Errorf("%s: %s#%s goes to #%s (found: %v)", name, before.Node(id).Type, tag, tagsAfter[mate], ok)
			}
		}
		for id, tag := range tagsAfter {
			if tag == "none" && found[id] {
				t.Errorf("%s: the new %s has a mate", name, after.Node(id).Type)
			}
		}
	}
}

func saved(t *testing.T, tree *model.Tree) *model.Tree {
	data, err := serialize.Encode(tree)
	if err != nil {
		t.Fatal(err)
	}
	return serialize.Decode(tree.Path, data).(*model.Tree)
}

func TestIDsOfAFirstSaveTellTwinsApart(t *testing.T) {
	const text = "hebt: 1\ntree: a\nroot: {type: sequence, children: [{type: A}, {type: A}, {type: A}]}\n"
	for gone := range 3 {
		before := serialize.Decode("a.tree.yaml", []byte(text)).(*model.Tree)
		mates := match.Nodes(before, saved(t, before.Remove(before.Root.Children[gone].ID)))
		for i, twin := range before.Root.Children {
			if mate, ok := mates[twin.ID]; ok == (i == gone) || ok && mate != twin.ID {
				t.Errorf("without twin %d, twin %d goes to %q", gone, i, mate)
			}
		}
	}
}

func TestWrittenIDsDecide(t *testing.T) {
	read := func(children string) *model.Tree {
		return serialize.Decode("a.tree.yaml", []byte("hebt: 1\ntree: a\nroot: {id: r, type: sequence, children: ["+children+"]}\n")).(*model.Tree)
	}
	got := match.Nodes(read("{id: a, type: A}, {id: b, type: B}, {id: c, type: C}"), read("{id: b, type: A}, {id: a, type: B}, {id: d, type: D}"))
	if want := (map[model.ID]model.ID{"r": "r", "a": "a", "b": "b"}); !maps.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

// grown makes a tree of groups that each have a leaf of their own, among waits that are all alike.
func grown(groups int, pick func(below int) int) *model.Tree {
	count := 0
	node := func(kind string) *model.Node {
		count++
		return &model.Node{ID: model.ID(fmt.Sprint("n", count)), Type: kind}
	}
	var all []*model.Node
	for i := range groups {
		g := node([]string{"sequence", "selector"}[pick(2)])
		g.Children = []*model.Node{node(fmt.Sprint("First", i)), node("wait"), node(fmt.Sprint("Second", i)), node(fmt.Sprint("Third", i))}
		if i > 0 {
			parent := all[pick(i)]
			parent.Children = append(parent.Children, g)
		}
		all = append(all, g)
	}
	return &model.Tree{Root: all[0]}
}

// byHand gives the nodes ids by position, as a file without any would get, and returns what each was.
func byHand(t *model.Tree) (*model.Tree, map[model.ID]model.ID) {
	was := map[model.ID]model.ID{}
	return t.Map(func(n *model.Node) {
		id := model.ID(fmt.Sprint(len(was)))
		was[id], n.ID, n.Origin = n.ID, id, &nodelib.Origin{}
	}), was
}

func TestKnownEditsAreFollowed(t *testing.T) {
	for name, value := range map[string]string{"rapid.seed": "8", "rapid.checks": "1000", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		pick := func(below int) int { return rapid.IntRange(0, below-1).Draw(t, "choice") }
		before := grown(1+pick(10), pick)
		after := before
		for i := range 1 + pick(2) {
			nodes := slices.Collect(after.All())
			n, other := nodes[pick(len(nodes))], nodes[pick(len(nodes))]
			fresh := &model.Node{ID: model.ID(fmt.Sprint("new", i)), Type: fmt.Sprint("New", i)}
			place := model.Place{Parent: other.ID, Index: pick(len(other.Children) + 1)}
			switch edit := pick(5); {
			case edit == 0:
				after = after.Update(n.ID, func(n *model.Node) { n.Set("speed", nodelib.Number(float64(i))) })
			case edit == 1:
				after = after.Wrap(n.ID, fresh)
			case edit == 2 && n != after.Root && len(n.Children) == 0 && i == 0:
				after = after.Remove(n.ID)
			case len(other.Children) == 0:
			case edit == 3 && after.Size() >= before.Size():
				after = after.Insert(place, fresh)
			case !after.Contains(n.ID, other.ID) && n.Type != "wait":
				after = after.Move(place, n.ID)
			}
		}
		a, wasA := byHand(before)
		b, wasB := byHand(after)
		mates := match.Nodes(a, b)
		if taken := slices.Compact(slices.Sorted(maps.Values(mates))); len(taken) != len(mates) {
			t.Fatal("two nodes have one mate")
		}
		for n := range a.All() {
			if id := wasA[n.ID]; after.Node(id) != nil && wasB[mates[n.ID]] != id {
				t.Fatalf("%s %s goes to %q\n%s\n%s", n.Type, id, wasB[mates[n.ID]], drawn(before.Root), drawn(after.Root))
			}
		}
	})
}

func drawn(n *model.Node) string {
	text := fmt.Sprint(n.Type, "#", n.ID, strings.Repeat("*", len(n.With)))
	if len(n.Children) == 0 {
		return text
	}
	var children []string
	for _, child := range n.Children {
		children = append(children, drawn(child))
	}
	return text + "(" + strings.Join(children, " ") + ")"
}

// BenchmarkNodes matches trees without ids in which every tenth wait, or every node of one long list, has changed.
func BenchmarkNodes(b *testing.B) {
	for _, size := range []int{10_000, 100_000} {
		bushy := grown(size/5, func(below int) int { return (below - 1) / 3 })
		flat := &model.Tree{Root: &model.Node{Type: "sequence"}}
		for range size {
			flat.Root.Children = append(flat.Root.Children, &model.Node{Type: "wait"})
		}
		for _, c := range []struct {
			name  string
			tree  *model.Tree
			every int
		}{{"bushy", bushy, 10}, {"flat", flat, 1}} {
			count := 0
			before, _ := byHand(c.tree)
			after, _ := byHand(c.tree.Map(func(n *model.Node) {
				if count++; n.Type == "wait" && count%c.every <= 1 {
					n.Set("seconds", nodelib.Number(float64(count)))
				}
			}))
			b.Run(fmt.Sprint(c.name, "/", size), func(b *testing.B) {
				for b.Loop() {
					if got := len(match.Nodes(before, after)); got != before.Size() {
						b.Fatalf("matched %d of %d", got, before.Size())
					}
				}
			})
		}
	}
}
