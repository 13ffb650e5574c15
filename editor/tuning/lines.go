package tuning

import (
	"slices"

	"hebt/analysis/tuning"
	"hebt/editor/kit"
	"hebt/model"
)

// place is a node in a file.
type place struct {
	file string
	node model.ID
}

// line is one row of the list: a selector's heading, one of its branches, or else only a problem. Its problems
// are part of it, so that as they come and go each field stays with its branch.
type line struct {
	place
	text     string
	selector *tuning.Selector
	branch   *tuning.Branch
	draft    string
	notes    []note
}

// note is a problem in words.
type note struct {
	text     string
	severity model.Severity
}

const (
	branchHeight  = 34
	headingHeight = 46
	noteHeight    = 38
)

// notesTop is the height of all but the notes.
func (l line) notesTop() float32 {
	switch {
	case l.branch != nil:
		return branchHeight
	case l.selector != nil:
		return headingHeight
	}
	return 0
}

func (l line) height() float32 { return l.notesTop() + noteHeight*float32(len(l.notes)) }

// linesOf puts each problem under its row, and those that have none, as in a subtree, at the top.
func linesOf(p *model.Project, t *model.Tree, result tuning.Result) []line {
	own := map[model.ID][]model.Problem{}
	for _, problem := range result.Problems {
		if problem.File == t.Path {
			own[problem.Node] = append(own[problem.Node], problem)
		}
	}
	alone := func(problem model.Problem, prefix string) line {
		return line{place: place{problem.File, problem.Node}, notes: []note{{kit.Sentence(prefix + problem.Message), problem.Severity}}}
	}
	var top, rows []line
	add := func(l line) {
		// A nested selector has two rows. Its keys are about the branch, and the rest about the selector.
		own[l.node] = slices.DeleteFunc(own[l.node], func(problem model.Problem) bool {
			if (problem.Code == "rates-zero") != (l.branch == nil) {
				return false
			}
			if problem.Code != "rate-missing" && problem.Code != "rate-untried" { // The row itself says these.
				l.notes = append(l.notes, note{kit.Sentence(problem.Message), problem.Severity})
			}
			return true
		})
		rows = append(rows, l)
	}
	for i := range result.Selectors {
		s := &result.Selectors[i]
		add(line{place: place{t.Path, s.Node.ID}, text: s.Title(p.Catalog()), selector: s})
		for j := range s.Branches {
			b := &s.Branches[j]
			add(line{place: place{t.Path, b.Node.ID}, text: tuning.Title(p.Catalog(), b.Node), selector: s, branch: b})
		}
	}
	for _, problem := range result.Problems {
		if problem.File != t.Path {
			top = append(top, alone(problem, "in "+problem.File+", "))
		} else if slices.Contains(own[problem.Node], problem) {
			top = append(top, alone(problem, ""))
		}
	}
	return append(top, rows...)
}
