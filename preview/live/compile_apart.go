package live

import (
	"slices"

	"hebt/compile"
	"hebt/engine"
	"hebt/model"
)

// compileApart compiles a tree whatever faults the project's other trees have, since the game has its own of those.
// Of the bundle's trees, only that one and those that are kept may be used.
func compileApart(p *model.Project, tree string, kept ...*model.Tree) (*engine.Bundle, error) {
	bundle, err := compile.Trees(p, tree)
	if err == nil || p.Tree(tree) == nil {
		return bundle, err
	}
	kept = append(slices.Clip(kept), p.Tree(tree))
	var called []string
	for _, t := range kept {
		called = append(called, t.Subtrees()...)
	}
	var hollows []model.Document
	for _, t := range p.Trees() {
		if slices.ContainsFunc(kept, func(k *model.Tree) bool { return k.Name == t.Name }) {
			continue
		}
		hollow := &model.Tree{Path: t.Path, Name: t.Name, Root: &model.Node{ID: "hollow", Type: "succeed"},
			Over: without(t.Over, func(below string) bool { return p.Tree(below) == nil })}
		if slices.Contains(called, t.Name) {
			hollow.Params = t.Params
		}
		hollows = append(hollows, hollow)
	}
	return compile.Trees(p.With(hollows...), tree)
}
