package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"hebt/model"
	"hebt/nodelib"
)

func hintsCommand(env Env) *cobra.Command {
	return &cobra.Command{
		Use:   "hints TREE_FILE",
		Short: "List the hints that a tree exposes",
		Long: `Lists the hints that a tree exposes, one a line, sorted: the names of its selectors' branches
and of its hint conditions, those of its subtrees included.`,
		Example: "  hebt hints guard.tree.yaml",
		Args:    arguments("TREE_FILE"),
		RunE: func(_ *cobra.Command, args []string) error {
			t, err := openTarget(args[0])
			if err != nil {
				return err
			}
			tree, err := documentOf[*model.Tree](env, t, "a tree file")
			if err != nil {
				return err
			}
			for _, hint := range slices.Sorted(slices.Values(t.project.Exposed(tree))) {
				if err := env.result("%s", hint); err != nil {
					return err
				}
			}
			return env.report(t.project, missingSubtrees(t.project, tree))
		},
	}
}

// missingSubtrees explains why a tree's list of hints may be incomplete, if it may.
func missingSubtrees(p *model.Project, tree *model.Tree) []model.Problem {
	var problems []model.Problem
	for _, part := range p.WithSubtrees(tree) {
		for n := range part.Root.All() {
			if name := n.SubtreeName(); name != "" && p.Tree(name) == nil {
				problems = append(problems, model.Problem{
					File: part.Path, Pos: n.Origin.At("with.tree"), Severity: model.Error, Code: "tree-unknown",
					Message: fmt.Sprintf("there is no tree called %q%s, so its hints are not listed: correct the name, or add that tree",
						name, nodelib.DidYouMean(name, p.TreeNames())),
				})
			}
		}
	}
	if len(problems) > 0 {
		for _, broken := range p.BrokenFiles() {
			problems = append(problems, broken.Problems...)
		}
	}
	return problems
}
