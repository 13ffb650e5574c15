package importer

import (
	"fmt"
	"slices"
	"strings"

	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize/exchange"
	"hebt/serialize/luafile"
)

const overNeeded = "import-over-needed"

// refusalOfReader adds the choices to the errors of a script that does not say what it is over.
func refusalOfReader(s exchange.Source, problems []model.Problem) *Refused {
	if len(problems) == 0 {
		return refusal(s.Path, "format-unsupported", "the file cannot be read: check that it is whole")
	}
	slices.SortStableFunc(problems, func(a, b model.Problem) int { return strings.Compare(string(a.Severity), string(b.Severity)) })
	refused := &Refused{Problems: problems}
	if problems[0].Code == overNeeded {
		if choices := luafile.CouldBeOver(s); len(choices) > 0 {
			refused.CouldBeOver = choices
		}
	}
	return refused
}

// settleOver puts a main tree that sends hints over the one that the user names or, if its reader has not
// placed it, over the one tree that exposes them.
func settleOver(s exchange.Source, imported *exchange.Imported) error {
	if len(imported.Trees) == 0 {
		return nil
	}
	main, over := imported.Trees[0], s.Over
	names := slices.DeleteFunc(s.Known.TreeNames(), func(name string) bool { return name == main.Name })
	if over != "" && len(names) > 0 && !slices.Contains(names, over) {
		refused := refusal(s.Path, "tree-unknown", "the project has no other tree called %q%s: name the tree that this one is over",
			over, nodelib.DidYouMean(over, names))
		refused.CouldBeOver = names
		return refused
	}
	hints := s.Known.Sent(main)
	if main.IsHint() && (over == "" || slices.Contains(main.Over, over)) || !main.IsHint() && len(hints) == 0 {
		return nil
	}
	if over == "" {
		switch choices := exposing(s.Known, names, hints); {
		case len(choices) == 0 || isRun(s.Known, imported.Trees, main.Name):
			return nil
		case len(choices) > 1:
			refused := refusal(s.Path, overNeeded, "%q is a hint tree, and it could be over any of %s: name one with --over TREE",
				main.Name, strings.Join(choices, ", "))
			refused.CouldBeOver = choices
			return refused
		default:
			over = choices[0]
			imported.Notes = append(imported.Notes, model.Problem{File: s.Path, Code: "import-inferred",
				Message: fmt.Sprintf("%q is taken to be over %q, the one tree that exposes its hints", main.Name, over)})
		}
	}
	imported.Trees[0] = main.Copy()
	imported.Trees[0].Over = []string{over}
	return nil
}

// exposing returns those of the trees that expose all of the hints.
func exposing(p *model.Project, trees, hints []string) []string {
	return slices.DeleteFunc(slices.Clone(trees), func(name string) bool {
		exposed := p.Exposed(p.Tree(name))
		return slices.ContainsFunc(hints, func(hint string) bool { return !slices.Contains(exposed, hint) })
	})
}

// isRun reports whether a tree is another's subtree, which may send hints and be over nothing.
func isRun(p *model.Project, imported []*model.Tree, name string) bool {
	return slices.ContainsFunc(slices.Concat(p.Trees(), imported), func(t *model.Tree) bool { return slices.Contains(t.Subtrees(), name) })
}
