package tuning

import (
	"slices"

	"hebt/analysis/tuning"
	"hebt/editor/kit"
	"hebt/model"
)

// line is one row of the list: a selector's heading, one of its branches, or else a problem.
type line struct {
	file     string
	node     model.ID
	text     string
	selector *tuning.Selector
	branch   *tuning.Branch
	severity model.Severity
}

func (l line) height() float32 {
	switch {
	case l.branch != nil:
		return 34
	case l.selector != nil:
		return 46
	}
	return 38
}

// linesOf puts each problem under its row, and those that have none, as in a subtree, at the top.
func linesOf(p *model.Project, t *model.Tree, result tuning.Result) []line {
	own := map[model.ID][]model.Problem{}
	for _, problem := range result.Problems {
		if problem.File == t.Path {
			own[problem.Node] = append(own[problem.Node], problem)
		}
	}
	note := func(problem model.Problem, prefix string) line {
		return line{file: problem.File, node: problem.Node, text: kit.Sentence(prefix + problem.Message), severity: problem.Severity}
	}
	var top, rows []line
	add := func(l line) {
		rows = append(rows, l)
		// A nested selector has two rows. Its keys are about the branch, and the rest about the selector.
		own[l.node] = slices.DeleteFunc(own[l.node], func(problem model.Problem) bool {
			if (problem.Code == "rates-zero") != (l.branch == nil) {
				return false
			}
			if problem.Code != "rate-missing" && problem.Code != "rate-untried" { // The row itself says these.
				rows = append(rows, note(problem, ""))
			}
			return true
		})
	}
	for i := range result.Selectors {
		s := &result.Selectors[i]
		add(line{file: t.Path, node: s.Node.ID, text: s.Title(p.Catalog()), selector: s})
		for j := range s.Branches {
			b := &s.Branches[j]
			add(line{file: t.Path, node: b.Node.ID, text: tuning.Title(p.Catalog(), b.Node), selector: s, branch: b})
		}
	}
	for _, problem := range result.Problems {
		if problem.File != t.Path {
			top = append(top, note(problem, "in "+problem.File+", "))
		} else if slices.Contains(own[problem.Node], problem) {
			top = append(top, note(problem, ""))
		}
	}
	return append(top, rows...)
}
