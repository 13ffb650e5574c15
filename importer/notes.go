package importer

import (
	"fmt"
	"regexp"
	"strings"

	"hebt/model"
)

const (
	notesOfACode = 10 // how many notes with one code a report spells out
	namesOfANote = 12 // how many further names a note lists
)

var quoted = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)

// alike is the notes that differ only in the names that they quote.
type alike struct {
	first  model.Problem
	places int
	others []string // of each other wording, the first name that differs
	seen   map[string]bool
}

func (a *alike) add(note model.Problem) {
	a.places++
	own := quoted.FindAllString(a.first.Message, -1)
	for i, name := range quoted.FindAllString(note.Message, len(own)) {
		if name != own[i] {
			if !a.seen[name] {
				a.seen[name], a.others = true, append(a.others, name)
			}
			return
		}
	}
}

func (a *alike) note() model.Problem {
	note := a.first
	note.Severity = model.Warning // It did not stop the import.
	switch n := len(a.others); {
	case n > namesOfANote:
		note.Message += fmt.Sprintf(" (likewise %s and %d more)", strings.Join(a.others[:namesOfANote], ", "), n-namesOfANote)
	case n > 0:
		note.Message += fmt.Sprintf(" (likewise %s)", strings.Join(a.others, ", "))
	case a.places > 1:
		note.Message += fmt.Sprintf(" (in %d places)", a.places)
	}
	return note
}

// grouped makes a reader's notes short enough to read: each wording once, and only so many with one code.
func grouped(notes []model.Problem) (short []model.Problem) {
	var codes []string
	byCode, byWording := map[string][]*alike{}, map[string]*alike{}
	for _, note := range notes {
		if byCode[note.Code] == nil {
			codes = append(codes, note.Code)
		}
		wording := note.Code + " " + quoted.ReplaceAllString(note.Message, `""`)
		if byWording[wording] == nil {
			byWording[wording] = &alike{first: note, seen: map[string]bool{}}
			byCode[note.Code] = append(byCode[note.Code], byWording[wording])
		}
		byWording[wording].add(note)
	}
	for _, code := range codes {
		groups := byCode[code]
		for _, group := range groups[:min(len(groups), notesOfACode)] {
			short = append(short, group.note())
		}
		if rest := len(groups) - notesOfACode; rest > 0 {
			short[len(short)-1].Message += fmt.Sprintf(" (and %d more of this kind)", rest)
		}
	}
	return short
}
