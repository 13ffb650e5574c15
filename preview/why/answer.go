// Package why explains a run in a designer's words: what a node or a hint did in a tick, and what made it so.
// It reads frames and tables, and what a debugger says it forced, so it serves the preview, a recording and a
// game alike, and never guesses.
package why

import (
	"fmt"
	"slices"
	"strings"
)

// Verdict is how the thing asked about stood at the end of the tick.
type Verdict string

// The verdicts. True, False and Skipped are for parts of conditions. A hint's verdict is its state.
const (
	Running    Verdict = "running"
	Succeeded  Verdict = "succeeded"
	Failed     Verdict = "failed"
	Errored    Verdict = "error"
	Halted     Verdict = "halted"
	NotReached Verdict = "not reached"
	Absent     Verdict = "absent"
	True       Verdict = "true"
	False      Verdict = "false"
	Skipped    Verdict = "skipped"
)

// Link is an agent at a tick and, unless Tree is empty, a node by its id in the tree in which it is written.
type Link struct {
	Agent int    `json:"agent"`
	Tick  int64  `json:"tick"`
	Tree  string `json:"tree,omitempty"`
	Node  string `json:"node,omitempty"`
}

// Phrase is a run of words, with a link if they name a node, an agent or a tick.
type Phrase struct {
	Text string
	Link *Link
}

// Sentence is phrases to be read one after another, with nothing between them.
type Sentence []Phrase

// String returns the words alone.
func (s Sentence) String() string {
	var text strings.Builder
	for _, p := range s {
		text.WriteString(p.Text)
	}
	return text.String()
}

// Answer is an explanation. It has at least one sentence, and the first matters most.
type Answer struct {
	Verdict   Verdict
	Sentences []Sentence
}

// String returns the sentences, a line each.
func (a Answer) String() string {
	lines := make([]string, len(a.Sentences))
	for i, s := range a.Sentences {
		lines[i] = s.String()
	}
	return strings.Join(lines, "\n")
}

// words joins texts, phrases and spots, which it names.
func words(parts ...any) (s Sentence) {
	for _, part := range parts {
		switch part := part.(type) {
		case Sentence:
			s = append(s, part...)
		case Phrase:
			s = append(s, part)
		case spot:
			s = append(s, part.called(part.name()))
		default:
			s = append(s, Phrase{Text: fmt.Sprint(part)})
		}
	}
	return slices.DeleteFunc(s, func(p Phrase) bool { return p.Text == "" })
}

// listed joins items as in "a, b and c", and counts those that are too many to read.
func listed(items []Sentence) (s Sentence) {
	const most = 5
	if len(items) > most {
		items = append(items[:most-1:most-1], words(len(items)-most+1, " more"))
	}
	for i, item := range items {
		switch {
		case i == 0:
		case i == len(items)-1:
			s = words(s, " and ")
		default:
			s = words(s, ", ")
		}
		s = words(s, item)
	}
	return s
}
