package entity

import (
	"fmt"
	"slices"

	"hebt/model"
	"hebt/nodelib"
)

// HintProblems warns of each node of a hint tree, or of its subtrees, that sends a positive hint to a branch
// which the entity cannot run. Below names those of the trees that it is over which the entity runs.
func (j *Judge) HintProblems(t *model.Tree, below ...string) (problems []model.Problem) {
	failed := map[string]map[string]bool{}
	for _, name := range below {
		if base := j.project.Tree(name); base != nil {
			failed[name] = j.Verdict(base).branches
		}
	}
	trees, seen := []*model.Tree{t}, map[*model.Tree]bool{t: true, nil: true}
	var visit func(file string, n *model.Node)
	visit = func(file string, n *model.Node) {
		if n == nil || n.Disabled {
			return
		}
		if sub := j.subtreeOf(n); !seen[sub] {
			trees, seen[sub] = append(trees, sub), true
		}
		if n.SendsHint() && n.HintState() == nodelib.Positive {
			hint, to := n.Get("name").Text, n.Get("to").Text
			if i := slices.IndexFunc(below, func(name string) bool { return failed[name][hint] && (to == "" || to == name) }); i >= 0 {
				problems = append(problems, model.Problem{File: file, Pos: n.Origin.At("with.name"), Severity: model.Warning, Code: CodeHint,
					Node: n.ID, Key: "with.name", Message: fmt.Sprintf(
						"the hint %q asks for a branch of %q that %s cannot run: mend that branch for it, or send another hint", hint, below[i], j.entity.Name)})
			}
		}
		for _, child := range n.Children {
			visit(file, child)
		}
	}
	for i := 0; i < len(trees); i++ {
		visit(trees[i].Path, trees[i].Root)
	}
	return problems
}

// Problems returns all that the checks say of some trees for the entity: their verdict, and their hints.
func (j *Judge) Problems(roots ...*model.Tree) []model.Problem {
	problems := j.Verdict(roots...).Problems()
	for _, t := range roots {
		if t.IsHint() {
			problems = append(problems, j.HintProblems(t, t.Over...)...)
		}
	}
	return Distinct(problems)
}

// Distinct drops the repeats that come of hint trees sharing a subtree.
func Distinct(problems []model.Problem) []model.Problem {
	seen := map[model.Problem]bool{}
	return slices.DeleteFunc(problems, func(p model.Problem) bool {
		repeated := seen[p]
		seen[p] = true
		return repeated
	})
}
