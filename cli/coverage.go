package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"hebt/model"
	"hebt/nodelib"
	"hebt/preview"
	"hebt/prose"
)

// writeCoverage lists what the runs left untried in these trees.
func writeCoverage(w io.Writer, p *model.Project, trees []*model.Tree, coverage *preview.Coverage) error {
	var nodes, hints listing
	for _, t := range trees {
		for _, use := range coverage.Nodes(t) {
			if nodes.total++; !use.Ran {
				nodes.add(p, t.Path, use.Node.Origin.At(""), strings.Repeat("  ", use.Depth)+nodeWords(p, use.Node))
			}
		}
	}
	for _, hint := range coverage.Hints(p) {
		if !slices.Contains(trees, p.Tree(hint.Tree)) {
			continue
		}
		why := "was always neutral"
		if hint.Taken {
			why = "was given, but decided nothing"
		}
		if hints.total++; !hint.Chose {
			hints.add(p, hint.File, hint.Pos, fmt.Sprintf("%s in %s %s", hint.Name, hint.Tree, why))
		}
	}
	_, err := fmt.Fprintf(w, "%s%s\ncoverage: %s; %s\n", nodes.under("Nodes that never ran"), hints.under("Hints that never changed a choice"),
		nodes.tally("node", "ran"), hints.tally("hint", "changed a choice"))
	return err
}

func nodeWords(p *model.Project, n *model.Node) string {
	words := n.Type
	switch {
	case n.Condition != nil:
		words += " " + model.ConditionWords(p.Catalog(), n.Condition)
	case n.SendsHint():
		words += " " + n.Get("name").Text + " " + n.HintState()
	case n.SubtreeName() != "":
		words += " " + n.SubtreeName()
	}
	if n.Label != "" {
		words += fmt.Sprintf(" %q", n.Label)
	}
	if n.Branch != "" {
		words += " (branch " + n.Branch + ")"
	}
	return words
}

// listing holds the things of one kind that were missed, each with its place.
type listing struct {
	places, words []string
	total         int
}

func (l *listing) add(p *model.Project, file string, at nodelib.Pos, words string) {
	l.places, l.words = append(l.places, fmt.Sprintf("%s:%d:", shownPath(p, file), max(at.Line, 1))), append(l.words, words)
}

func (l *listing) under(heading string) string {
	if len(l.places) == 0 {
		return ""
	}
	var text strings.Builder
	text.WriteString("\n" + heading + ":\n")
	width := len(slices.MaxFunc(l.places, func(a, b string) int { return len(a) - len(b) }))
	for i, place := range l.places {
		fmt.Fprintf(&text, "  %-*s %s\n", width, place, l.words[i])
	}
	return text.String()
}

func (l *listing) tally(noun, did string) string {
	if l.total == 0 {
		return "no " + noun + "s"
	}
	met := l.total - len(l.places)
	return fmt.Sprintf("%d of %s %s (%d%%)", met, prose.Counted(l.total, noun), did, 100*met/l.total)
}
