// Package analysis finds what is wrong in a project.
//
// A tree is checked in two steps. What depends only on the tree and the libraries is found in one walk, which
// also notes the few nodes that other trees have a say in; a Checker keeps both until either changes.
// What its nodes can return is kept likewise, until a subtree changes too.
// Everything else is worked out from those notes on every check.
package analysis

import (
	"cmp"
	"slices"

	"hebt/model"
)

// Check returns every problem of a project, sorted by file and place.
func Check(p *model.Project) []model.Problem { return NewChecker().Check(p) }

// Checker checks one snapshot of a project after another, and walks only the trees that have changed.
// It remembers the last snapshot's documents and no others. It is for one goroutine at a time.
type Checker struct {
	types     *types
	libraries []model.Problem
	trees     map[*model.Tree]*facts
}

// NewChecker makes a checker that knows nothing yet.
func NewChecker() *Checker { return &Checker{} }

// Check returns what the function Check does.
func (c *Checker) Check(p *model.Project) []model.Problem {
	partial := len(unreadLibraries(p)) > 0
	if c.types == nil || c.types.Catalog != p.Catalog() || c.types.partial != partial {
		c.types, c.trees = newTypes(p.Catalog(), partial), nil
		c.libraries = checkLibraries(p, c.types)
	}
	c.types.forgetSuggestions()
	r := newRun(p, c.types)
	r.problems = slices.Clone(c.libraries)
	for _, broken := range p.BrokenFiles() {
		r.problems = append(r.problems, broken.Problems...)
	}
	for _, t := range r.trees {
		f := c.trees[t]
		if f == nil {
			f = walkTree(t, c.types)
		}
		r.facts[t] = f
		r.problems = append(r.problems, f.problems...)
	}
	c.trees = r.facts

	r.checkReferences()
	r.checkExpansion()
	r.checkLevels()
	r.checkSenders()
	r.checkFlows()
	r.checkEffects()
	r.checkSpellings()
	r.checkKeys()
	r.checkSettings()
	r.checkEntities()
	for _, s := range p.Scenarios() {
		r.checkScenario(s)
	}
	return sorted(r.problems)
}

// sorted orders problems by file and place. Those without a place keep the order in which they were found.
func sorted(problems []model.Problem) []model.Problem {
	// Problems are large, so it is their indices that move.
	order := make([]int, len(problems))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(i, j int) int {
		a, b := &problems[i], &problems[j]
		return cmp.Or(cmp.Compare(a.File, b.File), a.Pos.Line-b.Pos.Line, a.Pos.Column-b.Pos.Column, i-j)
	})
	result := slices.Grow([]model.Problem(nil), len(problems))
	for _, i := range order {
		result = append(result, problems[i])
	}
	return result
}
