package diff

import "hebt/model"

// Trees lists the changes between two versions of a tree, whose types and subtrees are those of p.
func Trees(p *model.Project, before, after *model.Tree) []Change {
	return compareTrees(version{p, before}, version{p, after}).changes
}
