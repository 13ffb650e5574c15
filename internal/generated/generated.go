// Package generated makes projects of any size for benchmarks.
package generated

import (
	"fmt"
	"testing"

	"hebt/assets"
	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize"
)

// Tree makes a tree of that many nodes over the guard example's library, with four children to a node.
// Node i has the id "i". It has what real trees have: named branches, conditions, parameters and labels.
func Tree(name string, size int) *model.Tree {
	const fan, hints = 4, 24
	nodes := make([]*model.Node, size)
	for i := range nodes {
		nodes[i] = &model.Node{ID: model.ID(fmt.Sprint(i))}
		switch n := nodes[i]; {
		case i*fan+1 < size:
			n.Type = []string{nodelib.Selector, nodelib.Sequence}[i%2]
		case i%fan == 1:
			n.Type, n.Condition = nodelib.Check, &model.Node{ID: n.ID + "-if", Type: "HasEnemy"}
		default:
			n.Type, n.Label = "FollowPath", fmt.Sprint("Step ", i)
			n.Set("gait", nodelib.Text("walk"))
		}
		if i > 0 {
			parent := nodes[(i-1)/fan]
			if parent.Children = append(parent.Children, nodes[i]); parent.IsSelector() && i%3 == 0 {
				nodes[i].Branch = fmt.Sprint("PLAN_", i/3%hints)
			}
		}
	}
	return &model.Tree{Path: name + model.TreeSuffix, Name: name, Root: nodes[0]}
}

// Project writes the guard example with that many more trees, called t0, t1 and so on, and returns its folder.
func Project(tb testing.TB, trees, size int) string {
	tb.Helper()
	dir := tb.TempDir()
	example, _ := assets.Example("guard")
	if err := serialize.CreateProject(dir, example); err != nil {
		tb.Fatal(err)
	}
	store, err := serialize.Open(dir)
	if err != nil {
		tb.Fatal(err)
	}
	p := store.Saved()
	for i := range trees {
		p = p.With(Tree(fmt.Sprint("t", i), size))
	}
	if err := store.Save(p); err != nil {
		tb.Fatal(err)
	}
	return dir
}
