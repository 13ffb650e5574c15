package compile_test

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hebt/compile"
	"hebt/engine"
	"hebt/model"
	"hebt/nodelib"
)

// drawNode makes a node whose actions take a literal, the tree's parameter, a blackboard key or nothing.
func drawNode(t *rapid.T, depth int) *model.Node {
	kinds := []string{"Act", "fail", "sequence", "selector", "parallel", "invert"}
	if depth == 0 {
		kinds = kinds[:2]
	}
	n := &model.Node{ID: model.NewID(), Type: rapid.SampledFrom(kinds).Draw(t, "type"), Disabled: rapid.IntRange(0, 9).Draw(t, "off") == 9}
	switch n.Type {
	case "Act":
		n.Set("n", rapid.SampledFrom([]nodelib.Value{nodelib.Text("$speed"), nodelib.Text("$key"), nodelib.Number(7), {}}).Draw(t, "n"))
	case "fail":
	case "invert":
		n.Children = []*model.Node{drawNode(t, depth-1)}
	default:
		for range rapid.IntRange(1, 3).Draw(t, "children") {
			n.Children = append(n.Children, drawNode(t, depth-1))
		}
	}
	return n
}

// callsOf runs the tree called main, and returns each call of its action.
func callsOf(t *rapid.T, p *model.Project) (calls []string) {
	bundle, err := compile.Project(p)
	if err != nil {
		t.Fatal(err)
	}
	program, err := engine.Load(bundle)
	if err != nil {
		t.Fatal(err)
	}
	var bindings engine.Bindings
	tick := 0
	bindings.ActionFunc("Act", func(c *engine.Call) engine.Status {
		calls = append(calls, fmt.Sprint(tick, ":", c.Float("n")))
		return []engine.Status{engine.Success, engine.Running, engine.Success, engine.Failure}[len(calls)%4]
	})
	world, err := engine.NewWorld(program, &bindings, 1)
	if err != nil {
		t.Fatal(err)
	}
	agent, err := world.NewAgent("a", "main")
	if err != nil {
		t.Fatal(err)
	}
	agent.Set("key", engine.Number(5))
	for ; tick < 8; tick++ {
		world.Tick(0.1)
	}
	return calls
}

func TestExtractAndInlineKeepARun(t *testing.T) {
	library := &model.Library{Path: "game.nodes.yaml", Library: nodelib.Library{Entries: []*nodelib.Descriptor{
		{Name: "Act", Kind: nodelib.Action, Params: []nodelib.Param{{Name: "n", Type: nodelib.TypeFloat, Default: nodelib.Number(1)}}}}}}
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		body := drawNode(t, 3)
		tree := &model.Tree{Path: "main.tree.yaml", Name: "main", Root: &model.Node{ID: "top", Type: "forever", Children: []*model.Node{body}},
			Params: []nodelib.Param{{Name: "speed", Type: nodelib.TypeFloat, Default: nodelib.Number(3)}}}
		p := model.NewProject("/project", library, tree)
		want := callsOf(t, p)
		chosen := slices.Collect(body.All())
		p, use, err := p.Extract(tree, []model.ID{chosen[rapid.IntRange(0, len(chosen)-1).Draw(t, "node")].ID}, "part")
		if err != nil {
			t.Fatal(err)
		}
		if got := callsOf(t, p); !slices.Equal(got, want) {
			t.Fatalf("extracted, it runs %v, want %v", got, want)
		}
		inlined, err := p.Inline(p.Tree("main"), use)
		if err != nil {
			t.Fatal(err)
		}
		if got := callsOf(t, p.With(inlined.Tree)); !slices.Equal(got, want) {
			t.Fatalf("inlined, it runs %v, want %v", got, want)
		}
	})
}
