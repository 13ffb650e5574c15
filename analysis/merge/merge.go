// Package merge joins two versions of a tree that grew from one, node by node.
//
// The three versions first get the same ids for the same nodes. The tree is then worked out twice, once with
// every dispute going our way and once with every one going theirs. Each of the two holds all of that side's
// changes, so where they agree nothing is lost, and where they differ there is a conflict.
package merge

import (
	"slices"

	"hebt/analysis/match"
	"hebt/model"
	"hebt/nodelib"
)

// Trees merges the changes that two sides made to base, which is nil if both added the file. It returns the
// conflicts that it found; the tree holds these after any that earlier merges left. The catalog tells
// which nodes take one child, and what to call them.
func Trees(catalog *nodelib.Catalog, base, ours, theirs *model.Tree) (merged *model.Tree, found []model.Conflict) {
	m := &merger{catalog: catalog, orders: map[holder][2][]model.ID{}}
	m.base, m.sides = unify(base, ours, theirs)
	for side, t := range m.sides {
		m.shifted[side], m.wrappers[side] = shiftedIn(m.base, t), match.Wrappers(m.base, t, m.idInBase)
	}
	earlier := m.carryConflicts()
	m.outcomes = [2]outcome{m.resolve(model.Ours), m.resolve(model.Theirs)}
	m.placeBothSides()
	m.wrappings = m.findWrappings()

	merged = m.ownValues()
	merged.Root, merged.Loose = m.only(holder{"", model.AsRoot}), m.build(holder{"", model.AsLoose})
	m.noteDisputes()
	merged.Conflicts = slices.Concat(earlier, m.found)
	return merged, m.found
}

type merger struct {
	catalog *nodelib.Catalog
	base    *model.Tree
	// These are indexed by model.Side.
	sides    [2]*model.Tree
	shifted  [2]map[model.ID]bool        // plainly moved among its siblings
	decided  [2]map[model.ID]bool        // part of a conflict that the side gained or settled
	wrappers [2]map[model.ID]*model.Node // by the node that each wraps
	outcomes [2]outcome

	wrappings map[model.ID]wrapping

	written outcome // where the merged tree has each node
	held    map[holder][]model.ID
	orders  map[holder][2][]model.ID
	found   []model.Conflict
}

// holder is a list of siblings.
type holder struct {
	parent model.ID
	slot   model.Slot
}

func holderIn(t *model.Tree, id model.ID) holder {
	place := t.Find(id).Place
	return holder{place.Parent, place.Slot}
}

func has(t *model.Tree, id model.ID) bool { return t.Node(id) != nil }

func (m *merger) idInBase(id model.ID) model.ID {
	if has(m.base, id) {
		return id
	}
	return ""
}

func (h holder) in(t *model.Tree) (ids []model.ID) {
	root, nodes := t.Scope(h.parent)
	switch n := t.Node(h.parent); {
	case h.slot == model.AsRoot && root != nil:
		return []model.ID{root.ID}
	case h.slot == model.AsRoot, h.slot == model.AsChild && n == nil:
		return nil
	case h.slot == model.AsChild:
		nodes = n.Children
	}
	for _, n := range nodes {
		ids = append(ids, n.ID)
	}
	return ids
}

// everyNode lists the nodes of either side: ours parents first, and then the rest of theirs.
func (m *merger) everyNode() (ids []model.ID) {
	for n := range m.sides[model.Ours].All() {
		ids = append(ids, n.ID)
	}
	for n := range m.sides[model.Theirs].All() {
		if !has(m.sides[model.Ours], n.ID) {
			ids = append(ids, n.ID)
		}
	}
	return ids
}

// placeBothSides starts from our outcome, and adds the nodes that only theirs has.
func (m *merger) placeBothSides() {
	m.written, m.held = outcome{}, map[holder][]model.ID{}
	for _, from := range m.outcomes {
		for _, id := range m.everyNode() {
			if at, lives := from[id]; lives && !m.written.has(id) {
				if at.slot == model.AsRoot && len(m.held[at]) > 0 {
					at.slot = model.AsLoose
				}
				m.written[id], m.held[at] = at, append(m.held[at], id)
			}
		}
	}
}

// order returns what either side has in a holder, in the order that settling for each side gives.
func (m *merger) order(h holder) [2][]model.ID {
	orders, known := m.orders[h]
	if !known {
		orders = mergeOrder(h.in(m.base), h.in(m.sides[model.Ours]), h.in(m.sides[model.Theirs]))
		m.orders[h] = orders
	}
	return orders
}

func (m *merger) only(h holder) *model.Node {
	if ids := m.held[h]; len(ids) > 0 {
		return m.node(ids[0])
	}
	return nil
}

func (m *merger) build(h holder) (nodes []*model.Node) {
	if len(m.held[h]) == 0 {
		return nil
	}
	orders := m.order(h)
	if h.slot == model.AsChild && !slices.Equal(orders[model.Ours], orders[model.Theirs]) {
		m.noteOrder(h, orders)
	}
	// A root that lost its place is loose here, and in neither side's list.
	for _, id := range distinct(slices.Concat(orders[model.Ours], m.held[h])) {
		if at, lives := m.written[id]; lives && at == h {
			nodes = append(nodes, m.node(id))
		}
	}
	return nodes
}

func (m *merger) node(id model.ID) *model.Node {
	n := m.nodeValues(id)
	n.Condition = m.only(holder{id, model.AsRoot})
	n.Loose, n.Children = m.build(holder{id, model.AsLoose}), m.build(holder{id, model.AsChild})
	return n
}
