package entity

import (
	"fmt"
	"slices"
	"strings"

	"hebt/model"
	"hebt/nodelib"
)

// Pruned returns the project with the warned branches of some trees, and of their subtrees, disabled: they
// are absent when it runs, and their hints stay exposed. A subtree whose uses lose different branches is
// copied under a numbered name, and one that only the lost branches run is disabled as a whole.
func (j *Judge) Pruned(roots ...*model.Tree) *model.Project {
	p := pruning{Judge: j, result: j.project, names: map[*use]string{}, waiting: map[*model.Tree]bool{},
		variants: map[*model.Tree]map[string]string{}}
	for _, t := range roots {
		p.waiting[t] = true
	}
	for _, t := range roots {
		p.prune(j.rootUse(t))
	}
	for t, uses := range j.uses {
		for _, u := range uses {
			if p.variants[t] == nil && u.state != Fine && t.Root != nil {
				p.result = p.result.With(t.Update(t.Root.ID, func(n *model.Node) { n.Disabled = true }))
				break
			}
		}
	}
	return p.result
}

type pruning struct {
	*Judge
	result   *model.Project
	names    map[*use]string
	waiting  map[*model.Tree]bool              // the roots that are not pruned yet
	variants map[*model.Tree]map[string]string // the name for each set of changes
}

// prune returns the name of the tree that stands for a use.
func (p *pruning) prune(u *use) string {
	if p.waiting[u.tree] { // A tree that the game starts keeps its name, even if it is a subtree too.
		delete(p.waiting, u.tree)
		p.prune(p.rootUse(u.tree))
	}
	if name, done := p.names[u]; done {
		return name
	}
	t, calls := u.tree, map[model.ID]string{}
	for _, m := range u.marks {
		if m.sub != nil && m.cut == "" {
			calls[m.node.ID] = p.prune(m.sub)
		}
	}
	if p.variants[t] == nil {
		p.variants[t] = map[string]string{}
	}
	changes := fmt.Sprintf("%q %q", u.cuts, calls)
	name, known := p.variants[t][changes]
	if !known {
		pruned := p.cut(u, calls)
		if len(p.variants[t]) > 0 {
			pruned = pruned.Copy()
			pruned.Name = model.Unused(t.Name+"_", func(name string) bool { return strings.HasSuffix(name, "_") || p.result.Tree(name) != nil })
			pruned.Path = p.result.FileBeside(t.Path, pruned.Name)
		}
		name, p.result = pruned.Name, p.result.With(pruned)
	}
	p.names[u], p.variants[t][changes] = name, name
	return name
}

func (p *pruning) cut(u *use, calls map[model.ID]string) *model.Tree {
	cuts := map[model.ID]bool{}
	for _, id := range u.cuts {
		cuts[id] = true
	}
	return u.tree.Map(func(n *model.Node) {
		n.Disabled = n.Disabled || cuts[n.ID]
		if name, ok := calls[n.ID]; ok && name != n.SubtreeName() {
			n.Set("tree", nodelib.Text(name))
		}
		if ignoresFailure(p.project.Catalog().Node(n.Type)) && slices.ContainsFunc(n.Children, func(c *model.Node) bool { return cuts[c.ID] }) {
			// Left without a child it would be absent too, and a selector above it would go on to its next branch.
			succeed := &model.Node{ID: n.ID + "-succeed", Type: "succeed"}
			n.Children = []*model.Node{{ID: n.ID + "-without", Type: nodelib.Sequence, Children: slices.Concat(n.Children, []*model.Node{succeed})}}
		}
	})
}
