package live

import (
	"slices"

	"hebt/compile"
	"hebt/engine"
	"hebt/model"
)

// compileApart compiles a tree whatever faults the project's other trees have, since the game has its own of those.
// Of the bundle's trees, only that one and those that are kept may be used.
func compileApart(p *model.Project, tree string, kept ...string) (*engine.Bundle, error) {
	bundle, err := compile.Trees(p, tree)
	if err == nil || p.Tree(tree) == nil {
		return bundle, err
	}
	kept = append(slices.Clip(kept), tree)
	var called []string
	for _, name := range kept {
		called = append(called, p.Tree(name).Subtrees()...)
	}
	var hollows []model.Document
	for _, t := range p.Trees() {
		if slices.Contains(kept, t.Name) {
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

// withSubtrees returns the name of a tree and of all that it runs, as far as the project has them.
func withSubtrees(p *model.Project, tree string) (names []string) {
	for next := []string{tree}; len(next) > 0; next = next[1:] {
		if t := p.Tree(next[0]); t != nil && !slices.Contains(names, t.Name) {
			names, next = append(names, t.Name), append(next, t.Subtrees()...)
		}
	}
	return names
}
