package model

import (
	"slices"

	"hebt/nodelib"
)

// MaxNesting is how many levels of nodes a file can hold, the parts of conditions included.
const MaxNesting = 500

// Nesting returns how many levels of nodes the tree has, as MaxNesting counts them.
func (t *Tree) Nesting() int { return (&Node{Condition: t.Root, Loose: t.Loose}).nesting() - 1 }

func (n *Node) nesting() int {
	if n == nil {
		return 0
	}
	beneath := n.Condition.nesting()
	for _, list := range [...][]*Node{n.Children, n.Loose} {
		for _, each := range list {
			beneath = max(beneath, each.nesting())
		}
	}
	return beneath + 1
}

// LostBranches returns the names that an edit took from branches whose nodes are still in the tree.
func LostBranches(catalog *nodelib.Catalog, before, after *Tree) []string {
	kept := map[string]int{}
	for _, n := range after.namedBranches(catalog) {
		kept[n.Branch]++
	}
	named := before.namedBranches(catalog)
	for _, n := range named {
		kept[n.Branch]--
	}
	var lost nameSet
	for _, n := range named {
		if kept[n.Branch] >= 0 {
			continue
		}
		if at := after.Find(n.ID); at.Node != nil && (at.Node.Branch != n.Branch || !after.isBranch(catalog, at.Place)) {
			lost.add(n.Branch)
		}
	}
	return lost.list
}

func (t *Tree) namedBranches(catalog *nodelib.Catalog) (named []*Node) {
	for n := range t.All() {
		for _, child := range n.Children {
			if child.Branch != "" && n.Selects(catalog) {
				named = append(named, child)
			}
		}
	}
	return named
}

func (t *Tree) isBranch(catalog *nodelib.Catalog, at Place) bool {
	return at.Slot == AsChild && t.Node(at.Parent).Selects(catalog)
}

// Settled returns a node as it is to stand in a new place: laid out automatically and, unless it is to be
// a selector's branch, without what only a branch has.
func (n *Node) Settled(asBranch bool) *Node {
	c := *n
	if c.Offset = nil; !asBranch {
		c.takePlaceOf(&Node{})
	}
	return &c
}

// AreSiblings reports whether the nodes are all children of one node.
func (t *Tree) AreSiblings(ids []ID) bool {
	return !slices.ContainsFunc(ids, func(id ID) bool {
		at := t.Find(id).Place
		return at.Slot != AsChild || at.Parent != t.Find(ids[0]).Place.Parent
	})
}

// Group is Wrap for several siblings: the wrapper stands where the first did. In a selector they stay
// the branches that they were.
func (t *Tree) Group(catalog *nodelib.Catalog, ids []ID, wrapper *Node) *Tree {
	if len(ids) == 1 {
		return t.Wrap(ids[0], wrapper)
	}
	outer := *wrapper
	if !outer.Selects(catalog) {
		outer.takePlaceOf(t.Node(ids[0]))
	}
	for _, id := range ids {
		outer.Children = append(slices.Clip(outer.Children), t.Node(id).Settled(outer.Selects(catalog)))
	}
	return t.Remove(ids[1:]...).Replace(ids[0], &outer)
}

// Unwrap takes a node away and puts its children where it was. The first takes over its branch, unless it
// is a named branch itself. Of several that would be the root, the others become loose.
// It also returns, in words, what the node had that is now gone.
func (t *Tree) Unwrap(catalog *nodelib.Catalog, id ID) (unwrapped *Tree, dropped []string) {
	at := t.Find(id)
	if at.Node == nil || len(at.Node.Children) == 0 {
		return t, nil
	}
	children := make([]*Node, len(at.Node.Children))
	for i, child := range at.Node.Children {
		children[i] = child.Settled(t.isBranch(catalog, at.Place) && at.Node.Selects(catalog))
		children[i].Disabled = child.Disabled || at.Node.Disabled
	}
	if children[0].Branch == "" {
		children[0].takePlaceOf(at.Node)
	} else if at.Node.Branch != "" {
		dropped = append(dropped, "the branch name "+at.Node.Branch)
	}
	if at.Node.Condition != nil || len(at.Node.Loose) > 0 {
		dropped = append(dropped, "the condition")
	}
	if at.Node.Note != "" {
		dropped = append(dropped, "the note")
	}
	return t.Remove(id).Insert(at.Place, children...), dropped
}

// ChangeType makes a node of t what an offer stands for. It keeps its id, its place and words, the values
// that fit, and its condition if the new type takes one. Children for which it has no use become loose.
// It also returns, in words, what it had to drop.
func (p *Project) ChangeType(t *Tree, id ID, to Offer) (changed *Tree, dropped []string) {
	at := t.Find(id)
	if at.Node == nil {
		return t, nil
	}
	n, fresh := *at.Node, to.New()
	n.Type, n.With = fresh.Type, fresh.With
	params := p.paramsOf(&n, at.InCondition())
	for _, s := range at.Node.With {
		switch param := nodelib.FindParam(params, s.Name); {
		case SettingOf(to.With, s.Name).Given():
		case param != nil && fits(param, s.Value):
			n.Set(s.Name, s.Value)
		default:
			dropped = append(dropped, s.Name+" "+s.Value.Text)
		}
	}
	if to.Type.Condition == nodelib.NoCondition && (n.Condition != nil || len(n.Loose) > 0) {
		dropped = append(dropped, "the condition "+orBlank(ConditionWords(p.Catalog(), n.Condition)))
		n.Condition, n.Loose = nil, nil
	}
	if n.Type != at.Node.Type && n.Foreign != "" {
		n.Foreign, dropped = "", append(dropped, "what was imported with it")
	}
	if at.Node.Selects(p.Catalog()) && !n.Selects(p.Catalog()) {
		n.Children = slices.Clone(n.Children)
		for i, child := range n.Children {
			n.Children[i] = child.Settled(false)
			n.Children[i].Offset = child.Offset
		}
	}
	var freed []*Node
	if _, most := to.Type.Children(); most == 0 {
		for _, child := range n.Children {
			freed = append(freed, child.Settled(false))
		}
		n.Children, n.Collapsed = nil, false
	}
	return t.Update(id, func(old *Node) { *old = n }).Insert(Place{at.Owner, AsLoose, Last}, freed...), dropped
}

func (p *Project) paramsOf(n *Node, inCondition bool) []nodelib.Param {
	if !inCondition {
		return p.Params(n)
	}
	if d := p.Catalog().Condition(n.Type); d != nil {
		return d.Params
	}
	return nil
}

func fits(param *nodelib.Param, v nodelib.Value) bool {
	_, refers := param.Reference(v)
	_, err := param.Literal(v)
	return refers || err == nil
}

// UpdateAll is Update for any number of nodes.
func (t *Tree) UpdateAll(ids []ID, change func(*Node)) *Tree {
	if len(ids) == 1 {
		return t.Update(ids[0], change)
	}
	chosen := make(map[ID]bool, len(ids))
	for _, id := range ids {
		chosen[id] = true
	}
	return t.Map(func(n *Node) {
		if chosen[n.ID] {
			change(n)
		}
	})
}

// FoldAll folds or unfolds every node of one canvas. Folding leaves the top open as far as its first fork,
// so that the main branches still show.
func (t *Tree) FoldAll(owner ID, folded bool) *Tree {
	trunk := map[ID]bool{}
	for n, _ := t.Scope(owner); n != nil; n = n.Children[0] {
		if trunk[n.ID] = true; len(n.Children) != 1 {
			break
		}
	}
	return t.Map(func(n *Node) {
		if t.Find(n.ID).Owner == owner {
			n.Collapsed = folded && len(n.Children) > 0 && !trunk[n.ID]
		}
	})
}
