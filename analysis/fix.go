package analysis

import (
	"fmt"
	"slices"

	"hebt/model"
	"hebt/nodelib"
)

// A fix holds a file's name and a node's id, never a document: it applies to any later snapshot, and
// keeps no old one alive.

func fixTree(p *model.Problem, label string, edit func(*model.Tree) *model.Tree) {
	file := p.File
	p.Fix = &model.Fix{Label: label, Apply: func(project *model.Project) *model.Project { return project.EditTree(file, edit) }}
}

func fixNode(p *model.Problem, label string, change func(*model.Node)) {
	id := p.Node
	fixTree(p, label, func(t *model.Tree) *model.Tree { return t.Update(id, change) })
}

func changeTo(meant string) string { return fmt.Sprintf("Change to %q", meant) }

// fixValue offers the text that was probably meant for a parameter, if there is one.
func fixValue(p *model.Problem, param, meant string) {
	if meant != "" {
		fixNode(p, changeTo(meant), func(n *model.Node) { n.Set(param, nodelib.Text(meant)) })
	}
}

func fixByRemoving(p *model.Problem, param string) {
	fixNode(p, fmt.Sprintf("Remove %q", param), func(n *model.Node) { n.Set(param, nodelib.Value{}) })
}

func fixByRenaming(p *model.Problem, param, meant string) {
	fixNode(p, changeTo(meant), func(n *model.Node) {
		if !n.Get(meant).Given() {
			n.Set(meant, n.Get(param))
			n.Set(param, nodelib.Value{})
		}
	})
}

// fixName corrects a name in one of a tree's lists.
func fixName(p *model.Problem, wrong, meant string, list func(*model.Tree) *[]string) {
	fixTree(p, changeTo(meant), func(t *model.Tree) *model.Tree {
		i := slices.Index(*list(t), wrong)
		if i < 0 {
			return t
		}
		fixed := t.Copy()
		*list(fixed) = slices.Concat((*list(t))[:i], []string{meant}, (*list(t))[i+1:])
		return fixed
	})
}

// fixByWrapping puts a condition that stands as a node into a check, which takes its place.
func fixByWrapping(p *model.Problem) {
	fixNode(p, "Put it in a Check", func(n *model.Node) {
		condition := &model.Node{ID: model.NewID(), Type: n.Type, With: n.With, Children: n.Children}
		n.Type, n.With, n.Children, n.Condition = nodelib.Check, nil, nil, condition
	})
}
