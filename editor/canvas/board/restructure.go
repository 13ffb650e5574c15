package board

import (
	"slices"

	"hebt/model"
	"hebt/nodelib"
)

// AnySelected reports whether some selected node passes a test.
func (b *Board) AnySelected(test func(*model.Node) bool) bool {
	return slices.ContainsFunc(b.ws.View().Selection, func(id model.ID) bool {
		n := b.layout.Tree.Node(id)
		return n != nil && test(n)
	})
}

// selectedThat returns the selected nodes that pass a test.
func (b *Board) selectedThat(test func(*model.Node) bool) []model.ID {
	return slices.DeleteFunc(slices.Clone(b.ws.View().Selection), func(id model.ID) bool { return !test(b.layout.Tree.Node(id)) })
}

// IsParent reports whether a node has children.
func IsParent(n *model.Node) bool { return len(n.Children) > 0 }

// CanWrapIn reports whether an offer takes children.
func CanWrapIn(o model.Offer) bool {
	_, most := o.Type.Children()
	return most > 0
}

// Wrap puts the selected nodes beneath a new one: siblings together if it takes several, else each in its own.
func (b *Board) Wrap(offer model.Offer) {
	ids, t := b.topmost(), b.layout.Tree
	if len(ids) == 0 {
		return
	}
	groups := slices.Chunk(ids, 1)
	if _, most := offer.Type.Children(); most > 1 && t.AreSiblings(ids) {
		groups = slices.Chunk(ids, len(ids))
	}
	var wrappers []model.ID
	for group := range groups {
		wrapper := offer.New()
		t, wrappers = t.Group(b.ws.Project().Catalog(), group, wrapper), append(wrappers, wrapper.ID)
	}
	if b.applyAndSelect(b.made("Wrap "+b.layout.Naming(ids)+" in "+offer.Title, t), wrappers) {
		b.reveal()
	}
}

// Unwrap takes the selected nodes away, and leaves their children in their places.
func (b *Board) Unwrap() {
	ids, t := b.selectedThat(IsParent), b.layout.Tree
	var freed []model.ID
	var dropped []string
	for _, id := range ids {
		for _, child := range t.Node(id).Children {
			freed = append(freed, child.ID)
		}
		next, gone := t.Unwrap(b.ws.Project().Catalog(), id)
		t, dropped = next, append(dropped, gone...)
	}
	b.applyAndSelect(b.made("Unwrap "+b.layout.Naming(ids), t), t.Topmost(freed), b.costs(t, dropped)...)
}

// costs says what a change has dropped, and whether it has cut nodes loose.
func (b *Board) costs(after *model.Tree, dropped []string) []string {
	remarks := remark("Dropped: %s.", dropped)
	_, was := b.layout.Tree.Scope(b.scope.owner)
	if _, now := after.Scope(b.scope.owner); len(now) > len(was) {
		remarks = append(remarks, "The children that had no place are now loose.")
	}
	return remarks
}

// CanBecome reports whether a node of this canvas can be changed into an offer.
func (b *Board) CanBecome(o model.Offer) bool {
	return o.Type.Kind.InCondition() == (b.scope.owner != "")
}

// ChangeType turns the selected nodes into what an offer stands for.
func (b *Board) ChangeType(offer model.Offer) {
	ids, t := b.ws.View().Selection, b.layout.Tree
	var dropped []string
	for _, id := range ids {
		next, gone := b.ws.Project().ChangeType(t, id, offer)
		t, dropped = next, append(dropped, gone...)
	}
	if b.applyAndSelect(b.made("Change "+b.layout.Naming(ids)+" to "+offer.Title, t), nil, b.costs(t, dropped)...) && len(ids) == 1 {
		b.askForValues(t.Node(ids[0]), offer.Type)
	}
}

// askForValues shows the first value that a new node cannot do without.
func (b *Board) askForValues(n *model.Node, d *nodelib.Descriptor) {
	params := d.Params
	if !d.Kind.InCondition() {
		params = b.ws.Project().Params(n)
	}
	for _, p := range params {
		if p.Required() && !n.Get(p.Name).Given() {
			if b.currentID() != n.ID {
				b.ws.Reveal(b.scope.file, n.ID) // A test's values are set in its condition.
			}
			b.ws.WantField("with." + p.Name)
			return
		}
	}
}

// Disabled reports whether there are selected nodes, and all are disabled.
func (b *Board) Disabled() bool {
	return b.currentID() != "" && !b.AnySelected(func(n *model.Node) bool { return !n.Disabled })
}

// Disable disables the selected nodes or, if all are disabled, enables them.
func (b *Board) Disable() {
	ids, disable, verb := b.ws.View().Selection, !b.Disabled(), "Enable "
	if disable {
		verb = "Disable "
	}
	b.apply(b.made(verb+b.layout.Naming(ids), b.layout.Tree.UpdateAll(ids, func(n *model.Node) { n.Disabled = disable })))
}

// FoldAll folds everything beneath the main branches, or unfolds everything.
func (b *Board) FoldAll(folded bool) {
	label, needless := "Unfold all", "Nothing is folded."
	if folded {
		label, needless = "Fold all", "There is nothing more to fold."
	}
	tree := b.layout.Tree.FoldAll(b.scope.owner, folded)
	if tree == b.layout.Tree {
		b.ws.Say(needless)
		return
	}
	if !b.apply(b.made(label, tree)) {
		return
	}
	b.showWhole()
	if id := b.currentID(); id != "" {
		b.selectNode(id)
	}
}
