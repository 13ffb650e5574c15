package model

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"hebt/nodelib"
)

func sampleTree() *Tree {
	return &Tree{Path: "t.tree.yaml", Name: "t", Loose: []*Node{node("z")},
		Root: node("s", node("a"), when(node("b"), node("not", node("x"))), node("q", node("c"), node("d")))}
}

func TestTreeEdits(t *testing.T) {
	child := func(parent ID, index int) Place { return Place{parent, AsChild, index} }
	for want, edit := range map[string]func(*Tree) *Tree{
		"s(a n b[not(x)] q(c d)) +z":   func(t *Tree) *Tree { return t.Insert(child("s", 1), node("n")) },
		"n +z +s(a b[not(x)] q(c d))":  func(t *Tree) *Tree { return t.Insert(Place{Slot: AsRoot}, node("n")) },
		"s(a b[n +not(x)] q(c d)) +z":  func(t *Tree) *Tree { return t.Insert(Place{"b", AsRoot, 0}, node("n")) },
		"s(a b[not] q(d))":             func(t *Tree) *Tree { return t.Remove("x", "c", "z") },
		"+z":                           func(t *Tree) *Tree { return t.Remove("s", "a") },
		"s(b[not(x)] a q(c d)) +z":     func(t *Tree) *Tree { return t.Move(child("s", 2), "a") },
		"s(b[not(x)] q(c d) a) +z":     func(t *Tree) *Tree { return t.Move(child("s", Last), "a") },
		"s(b[not(x)] q(a d z c))":      func(t *Tree) *Tree { return t.Move(child("q", 0), "z", "d", "a") },
		"q(c d) +z +s(a b[not(x)])":    func(t *Tree) *Tree { return t.Move(Place{Slot: AsRoot}, "q") },
		"s(a b[not +x] q(c d)) +z":     func(t *Tree) *Tree { return t.Detach("x", Point{}) },
		"s(a b[not(x)] w(q(c d))) +z":  func(t *Tree) *Tree { return t.Wrap("q", node("w")) },
		"z(s(a b[not(x)] q(c d)))":     func(t *Tree) *Tree { return t.Move(child("z", 0), "s").Move(Place{Slot: AsRoot}, "z") },
		"s(a b[w(not(x))] q(c d)) +z":  func(t *Tree) *Tree { return t.Wrap("not", node("w")) },
		"s(a b[not(x)] q(c n(m))) +z":  func(t *Tree) *Tree { return t.Replace("d", node("n", node("m"))) },
		"s(a b[not(x)]) +z +q(c d)":    func(t *Tree) *Tree { return t.Detach("q", Point{X: 5}) },
		"s(q(c d) a b[not(x)]) +z":     func(t *Tree) *Tree { return t.Move(child("s", 0), "c", "q") },
		"s(a b[not(x)] q(c d)) +z +n":  func(t *Tree) *Tree { return t.Insert(Place{"", AsLoose, Last}, node("n")) },
		"s(a b[not(x n)] q(c d)) +z":   func(t *Tree) *Tree { return t.Insert(child("not", Last), node("n")) },
		"s(a b[not(x)] q(c d n m)) +z": func(t *Tree) *Tree { return t.Insert(child("q", 9), node("n"), node("m")) },
	} {
		before := sampleTree()
		if got := shape(edit(before)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		if shape(before) != shape(sampleTree()) {
			t.Errorf("the edit to %s changed the tree that it started from", want)
		}
	}
}

func TestEditsThatChangeNothingReturnTheSameTree(t *testing.T) {
	tree := sampleTree()
	for name, got := range map[string]*Tree{
		"same label":     tree.Update("a", func(n *Node) { n.Label = "" }),
		"unknown id":     tree.Remove("nobody"),
		"unknown parent": tree.Move(Place{Parent: "nobody"}, "a"),
		"into itself":    tree.Move(Place{Parent: "c"}, "q"),
		"before itself":  tree.Move(Place{"s", AsChild, 1}, "b"),
		"after itself":   tree.Move(Place{"s", AsChild, 2}, "a", "b"),
		"last to last":   tree.Move(Place{"s", AsChild, Last}, "q"),
		"root to root":   tree.Move(Place{Slot: AsRoot}, "s"),
		"tidy already":   tree.Tidy(""),
	} {
		if got != tree {
			t.Errorf("%s made a new tree: %s", name, shape(got))
		}
	}
}

func TestWrapperTakesTheBranch(t *testing.T) {
	tree := &Tree{Root: node("selector", branch("COVER", node("a")))}
	tree = tree.Update("a", func(n *Node) { n.Weight = nodelib.Number(2) }).Wrap("a", node("w"))
	if w, a := tree.Node("w"), tree.Node("a"); w.Branch != "COVER" || w.Weight.Text != "2" || a.Branch != "" || a.Weight.Given() {
		t.Errorf("wrapper %+v, wrapped %+v", w, a)
	}
}

func TestDuplicateHasOnlyNewIDs(t *testing.T) {
	tree := sampleTree()
	count := 0
	for n := range tree.Root.Duplicate().All() {
		if count++; tree.Node(n.ID) != nil {
			t.Errorf("id %s is kept", n.ID)
		}
	}
	if count != 8 {
		t.Errorf("the copy has %d nodes", count)
	}
}

func TestRandomMovesKeepEveryNodeAndUndoToTheStart(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	first := sampleTree()
	history := NewHistory(NewProject("/p", first))
	ids := []ID{"s", "a", "b", "not", "x", "q", "c", "d", "z"}
	pick := func() ID { return ids[random.IntN(len(ids))] }
	for i := range 2000 {
		place := Place{pick(), Slot(random.IntN(3)), random.IntN(4)}
		if place.Slot != AsChild && random.IntN(2) == 0 {
			place.Parent = ""
		}
		history.Commit(fmt.Sprint(i), history.Project().EditTree(first.Path, func(t *Tree) *Tree { return t.Move(place, pick(), pick()) }), nil)
		tree := history.Project().Tree("t")
		if tree.Size() != len(ids) || slices.ContainsFunc(ids, func(id ID) bool { return tree.Node(id) == nil }) {
			t.Fatalf("step %d left %s", i, shape(tree))
		}
	}
	last := history.Project().Tree("t")
	for history.UndoLabel() != "" {
		history.Undo()
	}
	if history.Project().Tree("t") != first {
		t.Error("undoing everything did not give the first tree")
	}
	for history.RedoLabel() != "" {
		history.Redo()
	}
	if history.Project().Tree("t") != last {
		t.Error("redoing everything did not give the last tree")
	}
}
