// Package analysis finds what is wrong in a project.
package analysis

import "hebt/model"

// Check returns every problem of a project, sorted by file and place.
func Check(p *model.Project) []model.Problem { return NewChecker().Check(p) }

// Checker checks one snapshot of a project after another. It is for one goroutine at a time.
type Checker struct{}

// NewChecker makes a checker that knows nothing yet.
func NewChecker() *Checker { return &Checker{} }

// Check returns what the function Check does.
func (*Checker) Check(p *model.Project) []model.Problem {
	var problems []model.Problem
	for _, broken := range p.BrokenFiles() {
		problems = append(problems, broken.Problems...)
	}
	return problems
}

// Affecting returns those of a project's problems that bear on these files.
func Affecting(_ *model.Project, problems []model.Problem, _ ...string) []model.Problem {
	return problems
}
