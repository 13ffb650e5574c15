package board

import (
	"slices"

	"hebt/model"
)

// Step is a subtree node through which the designer has come.
type Step struct {
	File string
	Node model.ID
	into string // the file of the subtree
}

// Trail returns the way to the tree that is showing, outermost first.
func (b *Board) Trail() []Step { return slices.Clip(b.trail) }

func (b *Board) enterSubtree(from model.ID, subtree *model.Tree) {
	if subtree.Path != b.scope.file {
		b.trail = append(b.trail, Step{b.scope.file, from, subtree.Path})
		b.ws.Open(subtree.Path)
	}
}

// followTrail forgets the steps that no longer lead to what is showing.
func (b *Board) followTrail() {
	for len(b.trail) > 0 && b.trail[len(b.trail)-1].into != b.ws.View().File {
		b.trail = b.trail[:len(b.trail)-1]
	}
	if slices.ContainsFunc(b.trail, func(s Step) bool { return b.ws.Project().TreeIn(s.File) == nil }) {
		b.trail = nil
	}
}

// CanGoBack reports whether a condition is open, or a subtree that was entered through its node.
func (b *Board) CanGoBack() bool { return b.scope.owner != "" || len(b.trail) > 0 }

// GoBack returns to the node through which the condition or the subtree was opened.
func (b *Board) GoBack() {
	if b.scope.owner != "" {
		b.ws.CloseCondition()
		return
	}
	last := b.trail[len(b.trail)-1]
	b.ws.Reveal(last.File, last.Node)
}

// CheckExtract says why the selection cannot become a subtree, if it cannot.
func (b *Board) CheckExtract() error { return b.layout.Tree.CheckExtract(b.topmost()) }

// Extract makes the selection a new tree of that name, and runs that in its place.
func (b *Board) Extract(name string) error {
	next, use, err := b.ws.Project().Extract(b.layout.Tree, b.topmost(), name)
	if err != nil {
		return err
	}
	b.ws.Edit("Extract subtree "+name, func(*model.Project) *model.Project { return next })
	b.selectNode(use)
	b.reveal()
	return nil
}

// RunsSubtree reports whether a node runs another tree.
func RunsSubtree(n *model.Node) bool { return n.SubtreeName() != "" }

// Inline puts copies of the selected subtrees in place of the nodes that run them.
func (b *Board) Inline() error {
	ids, t := b.selectedThat(RunsSubtree), b.layout.Tree
	var roots []model.ID
	var lost []string
	for _, id := range ids {
		done, err := b.ws.Project().Inline(t, id)
		if err != nil {
			return err
		}
		t, roots, lost = done.Tree, append(roots, done.Root), append(lost, done.LostDefaults...)
	}
	b.applyAndSelect(b.made("Inline "+b.layout.Naming(ids), t), roots,
		remark("The subtree's default no longer stands in when there is no value for: %s.", lost)...)
	return nil
}
