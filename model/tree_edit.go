package model

import "slices"

// Each edit here returns the tree itself when it changes nothing, as for an id that is not there.
// None is refused because the result would not pass its checks, and none drops a node unasked.

// Update passes a copy of a node to change. Its slices are shared: replace them, do not write into them.
func (t *Tree) Update(id ID, change func(*Node)) *Tree {
	old := t.Node(id)
	if old == nil {
		return t
	}
	n := *old
	change(&n)
	if n.same(old) {
		return t
	}
	return t.Replace(id, &n)
}

// Map passes a copy of every node to change, as Node.Map does.
func (t *Tree) Map(change func(*Node)) *Tree {
	root, loose := t.Root.Map(change), mapAll(t.Loose, change)
	if root == t.Root && slices.Equal(loose, t.Loose) {
		return t
	}
	c := t.Copy()
	c.Root, c.Loose = root, loose
	return c
}

// Replace puts n where a node is, in place of it and all beneath it.
func (t *Tree) Replace(id ID, n *Node) *Tree {
	at := t.Find(id)
	if at.Node == nil {
		return t
	}
	return t.within(at.Place.Parent, func(holder *Node) {
		switch at.Place.Slot {
		case AsChild:
			holder.Children = replaced(holder.Children, at.Place.Index, n)
		case AsRoot:
			holder.Condition = n
		case AsLoose:
			holder.Loose = replaced(holder.Loose, at.Place.Index, n)
		}
	})
}

// within changes a node or, for no id, the tree seen as a node whose condition is its root.
func (t *Tree) within(id ID, change func(holder *Node)) *Tree {
	if id != "" {
		return t.Update(id, change)
	}
	holder := Node{Condition: t.Root, Loose: t.Loose}
	change(&holder)
	c := t.Copy()
	c.Root, c.Loose = holder.Condition, holder.Loose
	return c
}

// Insert adds nodes that are not in the tree yet, in order. A root that they displace becomes loose,
// and so do all but the first of several new roots.
func (t *Tree) Insert(at Place, nodes ...*Node) *Tree {
	if len(nodes) == 0 {
		return t
	}
	return t.within(at.Parent, func(holder *Node) { holder.take(at, nodes) })
}

func (n *Node) take(at Place, nodes []*Node) {
	into := func(list []*Node) []*Node {
		i := min(max(at.Index, 0), len(list))
		return slices.Concat(list[:i], nodes, list[i:])
	}
	switch at.Slot {
	case AsChild:
		n.Children, n.Collapsed = into(n.Children), false
	case AsLoose:
		n.Loose = into(n.Loose)
	case AsRoot:
		if n.Condition != nil {
			n.Loose = inserted(n.Loose, Last, n.Condition)
		}
		n.Condition, n.Loose = nodes[0], slices.Concat(n.Loose, nodes[1:])
	}
}

// Remove deletes nodes with all beneath them.
func (t *Tree) Remove(ids ...ID) *Tree {
	gone := make(map[ID]bool, len(ids))
	for _, id := range ids {
		if t.Node(id) != nil {
			gone[id] = true
		}
	}
	if len(gone) == 0 {
		return t
	}
	isGone := func(n *Node) bool { return n != nil && gone[n.ID] }
	without := func(nodes []*Node) []*Node {
		if !slices.ContainsFunc(nodes, isGone) {
			return nodes
		}
		return slices.Concat(slices.DeleteFunc(slices.Clone(nodes), isGone))
	}
	prune := func(n *Node) {
		n.Children, n.Loose = without(n.Children), without(n.Loose)
		if isGone(n.Condition) {
			n.Condition = nil
		}
	}
	if len(ids) == 1 {
		return t.within(t.Find(ids[0]).Place.Parent, prune)
	}
	return t.Map(prune).within("", prune)
}

// Move puts nodes, with all beneath them, at another place. Its Index counts the siblings as they are
// before the move. A node that changes holder loses its Offset, which was measured from the old one.
// A move of a node into itself changes nothing.
func (t *Tree) Move(to Place, ids ...ID) *Tree {
	if to.Parent != "" && t.Node(to.Parent) == nil {
		return t
	}
	var nodes []*Node
	before, stays := to.Index, true
	for i, id := range t.Topmost(ids) {
		if t.Contains(id, to.Parent) {
			return t
		}
		from := t.Find(id)
		n := from.Node
		beside := from.Place.Parent == to.Parent && from.Place.Slot == to.Slot
		if beside && from.Place.Index < before {
			to.Index--
		}
		if !beside {
			moved := *n
			moved.Offset = nil
			n = &moved
		}
		stays = stays && beside && (i == 0 || t.Find(nodes[i-1].ID).Place.Index+1 == from.Place.Index)
		nodes = append(nodes, n)
	}
	if len(nodes) == 0 {
		return t
	}
	if stays && min(to.Index, len(t.Siblings(nodes[0].ID))-len(nodes)) == t.Find(nodes[0].ID).Place.Index {
		return t
	}
	return t.Remove(ids...).Insert(to, nodes...)
}

// Siblings returns the list that a node is in, itself included.
func (t *Tree) Siblings(id ID) []*Node {
	at := t.Find(id)
	switch {
	case at.Node == nil:
		return nil
	case at.Place.Slot == AsRoot:
		return []*Node{at.Node}
	case at.Place.Slot == AsChild:
		return t.Node(at.Place.Parent).Children
	}
	_, loose := t.Scope(at.Place.Parent)
	return loose
}

// Detach cuts the link above a node, and leaves it loose with all beneath it, at that point of the canvas.
func (t *Tree) Detach(id ID, at Point) *Tree {
	return t.Move(Place{t.Find(id).Owner, AsLoose, Last}, id).Update(id, func(n *Node) { n.Offset = &at })
}

// Wrap puts a new node where a node is, and that node beneath it. What belongs to the place, such as the
// branch name, goes to the wrapper.
func (t *Tree) Wrap(id ID, wrapper *Node) *Tree {
	old := t.Node(id)
	if old == nil {
		return t
	}
	inner, outer := *old, *wrapper
	outer.takePlaceOf(&inner)
	inner.takePlaceOf(&Node{})
	outer.Children = inserted(outer.Children, Last, &inner)
	return t.Replace(id, &outer)
}

func (n *Node) takePlaceOf(o *Node) {
	n.SetPlaceFields(o.PlaceFields())
	n.Offset = o.Offset
}

// Tidy returns the nodes of one canvas, the tree's or an owner's condition's, to the automatic layout.
func (t *Tree) Tidy(owner ID) *Tree {
	return t.Map(func(n *Node) {
		if n.Offset != nil && t.Find(n.ID).Owner == owner {
			n.Offset = nil
		}
	})
}

// Turn switches between growing from the left and from the top. Places that were chosen for one direction
// make no sense in the other, so it also tidies.
func (t *Tree) Turn() *Tree {
	turned := t.Map(func(n *Node) { n.Offset = nil }).Copy()
	turned.TopDown = !t.TopDown
	return turned
}
