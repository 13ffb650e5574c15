package stackview

import (
	"slices"
	"testing"

	"hebt/model"
	"hebt/preview"
	"hebt/preview/history"
	"hebt/serialize"
)

func TestAPatternIsDrawnAsTheNodeThatItPlays(t *testing.T) {
	b := newBench(t)
	p := model.NewProject("project",
		serialize.Decode("l.nodes.yaml", []byte(`{hebt: 1, library: l, actions: [{name: Go}, {name: Spin}],
  composites: [{name: Recover, preview: {as: selector, pattern: recovery}}]}`)),
		serialize.Decode("t.tree.yaml", []byte(`{hebt: 1, tree: t, root: {type: Recover, children: [{type: Go}, {type: Spin}]}}`)))
	sim, err := preview.New(p, preview.FreePlay(p, p.Tree("t")))
	if err != nil {
		t.Fatal(err)
	}
	b.history = history.New(sim.Tables(), history.Bound)
	sim.Step(b.history.Add)
	b.show(0, 0)
	b.reads("Recover", "Go", "Spin")
	var types []string
	for n := range (&level{table: preview.AsWritten(sim.Tables()[0])}).tree().All() {
		types = append(types, n.Type)
	}
	if !slices.Equal(types, []string{"Recover", "Go", "Spin"}) {
		t.Errorf("it draws %v", types)
	}
}
