package importer

import (
	"fmt"
	"slices"

	"hebt/analysis"
	"hebt/model"
)

// notesOfAKind is how many different notes with one code a report spells out.
const notesOfAKind = 6

// check refuses trees that are past the limits once their subtrees are in place, and returns a note if the
// new documents have other errors.
func (p *Plan) check(before *model.Project, source string) ([]model.Problem, error) {
	imported := map[string]bool{}
	for _, d := range p.Documents {
		imported[d.File()] = true
	}
	others := slices.DeleteFunc(slices.Clone(before.Documents()), func(d model.Document) bool { return imported[d.File()] })
	var faults []model.Problem
	for _, problem := range analysis.Check(model.NewProject(p.Dir, append(others, p.Documents...)...)) {
		switch {
		case problem.Severity != model.Error || !imported[problem.File]:
		case problem.Code == "too-large" || problem.Code == "too-deep":
			return nil, refusal(source, problem.Code, "%s", problem.Message)
		default:
			faults = append(faults, problem)
		}
	}
	if len(faults) == 0 {
		return nil, nil
	}
	first, words := faults[0], "the imported files have an error: "
	if len(faults) > 1 {
		words = fmt.Sprintf("the imported files have %d errors, which the checks list; the first: ", len(faults))
	}
	return []model.Problem{{File: before.Place(first.File), Pos: first.Pos, Severity: model.Warning, Code: first.Code, Message: words + first.Message}}, nil
}

// grouped makes a reader's notes short enough to read: each message once, and only so many of a kind.
func grouped(notes []model.Problem) (short []model.Problem) {
	type words struct{ code, message string }
	var codes []string
	byCode, times := map[string][]model.Problem{}, map[words]int{}
	for _, note := range notes {
		if byCode[note.Code] == nil {
			codes = append(codes, note.Code)
		}
		key := words{note.Code, note.Message}
		if times[key]++; times[key] == 1 {
			note.Severity = model.Warning // It did not stop the import.
			byCode[note.Code] = append(byCode[note.Code], note)
		}
	}
	for _, code := range codes {
		for i, note := range byCode[code] {
			if rest := len(byCode[code]) - i; i == notesOfAKind && rest > 1 {
				note.Message = fmt.Sprintf("%s (and %d more of this kind)", note.Message, rest-1)
				short = append(short, note)
				break
			}
			if n := times[words{code, note.Message}]; n > 1 {
				note.Message = fmt.Sprintf("%s (in %d places)", note.Message, n)
			}
			short = append(short, note)
		}
	}
	return short
}
