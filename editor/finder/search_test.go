package finder

import (
	"fmt"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"hebt/editor/look"
	"hebt/model"
	"hebt/nodelib"
)

func TestSureMatchesComeFirstAndThenNearOnes(t *testing.T) {
	all := index([]Item{{Text: "Cover"}, {Text: "Cook over", Near: true}, {Text: "Civil lover", Near: true},
		{Text: "Wait", Words: "in COVER", Near: true}, {Text: "Patrol"}, {Text: "hp <= 3"}})
	for typed, want := range map[string][]string{
		"cover": {"Cook over", "Wait", "Cover", "Civil lover"},
		"<=":    {"hp <= 3"},
		"...":   nil,
	} {
		var got []string
		for _, item := range search(all, typed) {
			got = append(got, item.Text)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: %q", typed, got)
		}
	}
}

func TestALateAnswerDoesNotReplaceANewerOne(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(look.NewTheme(0))
	window := test.NewTempWindow(t, nil)
	window.Resize(fyne.NewSize(1280, 720))
	var items []Item
	var chosen string
	for _, text := range []string{"alpha", "beta one", "beta two"} {
		items = append(items, Item{Text: text, Choose: func() { chosen = text }})
	}
	posted := make(chan func(), 10)
	p := Show(window.Canvas(), List{Items: func() []Item { return items }, Post: func(f func()) { posted <- f }})
	late := <-posted
	test.Type(window.Canvas().Focused(), "b")
	(<-posted)()
	late()
	if _, shown := p.Targets()["pick:alpha"]; shown {
		t.Error("the first search's answer is on show")
	}
	test.TapCanvas(window.Canvas(), p.Targets()["pick:beta two"])
	if chosen != "beta two" || window.Canvas().Overlays().Top() != nil {
		t.Errorf("chose %q", chosen)
	}
}

// BenchmarkFind has 500 trees of 20 nodes, and one of 10,000.
func BenchmarkFind(b *testing.B) {
	var documents []model.Document
	for i := range 501 {
		root := &model.Node{ID: "root", Type: nodelib.Selector}
		for j := range max(20, i/500*10000) {
			root.Children = append(root.Children, &model.Node{ID: model.ID(fmt.Sprint(j)), Type: "wait", Branch: fmt.Sprint("BRANCH_", j),
				With: []nodelib.Setting{{Name: "seconds", Value: nodelib.Number(float64(j))}}})
		}
		documents = append(documents, &model.Tree{Path: fmt.Sprint(i, ".tree.yaml"), Name: fmt.Sprint("tree ", i), Root: root})
	}
	p := model.NewProject("", documents...)
	all := index(Contents(p, "", nil))
	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			index(Contents(p, "", nil))
		}
	})
	b.Run("letter", func(b *testing.B) {
		for b.Loop() {
			search(all, "wait 1")
		}
	})
	b.Run("rename", func(b *testing.B) {
		for b.Loop() {
			if _, err := p.Rename(model.Symbol{Kind: model.HintSymbol, Name: "BRANCH_3", Of: "tree 500"}, "X"); err != nil {
				b.Fatal(err)
			}
		}
	})
}
