package importer

import (
	"fmt"
	"slices"

	"hebt/analysis"
	"hebt/model"
)

// check refuses trees that are past the limits once their subtrees are in place, and returns a note if the
// import brings other errors, in its own files or in those that use them.
func (p *Plan) check(before *model.Project, source string) ([]model.Problem, error) {
	imported := map[string]bool{}
	for _, d := range p.Documents {
		imported[d.File()] = true
	}
	others := slices.DeleteFunc(slices.Clone(before.Documents()), func(d model.Document) bool { return imported[d.File()] })
	type fault struct{ file, message string }
	old := map[fault]bool{}
	for _, problem := range analysis.Check(before) {
		old[fault{problem.File, problem.Message}] = !imported[problem.File]
	}
	var faults []model.Problem
	for _, problem := range analysis.Check(model.NewProject(p.Dir, append(others, p.Documents...)...)) {
		switch {
		case problem.Severity != model.Error || old[fault{problem.File, problem.Message}]:
		case problem.Code == "too-large" || problem.Code == "too-deep":
			return nil, refusal(source, problem.Code, "%s", problem.Message)
		default:
			faults = append(faults, problem)
		}
	}
	if len(faults) == 0 {
		return nil, nil
	}
	first, words := faults[0], "the import leaves an error: "
	if len(faults) > 1 {
		words = fmt.Sprintf("the import leaves %d errors, which the checks list; the first: ", len(faults))
	}
	return []model.Problem{{File: before.Place(first.File), Pos: first.Pos, Severity: model.Warning, Code: first.Code, Message: words + first.Message}}, nil
}
