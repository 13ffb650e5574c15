package merge

import (
	"cmp"
	"slices"

	"hebt/model"
)

// noteDisputes makes conflicts of the nodes that the two outcomes treat differently. Those that could not be
// settled for different sides make one conflict.
func (m *merger) noteDisputes() {
	disputed := slices.DeleteFunc(m.everyNode(), func(id model.ID) bool { return !m.isDisputed(id) })
	linked := links{}
	claimant := map[holder]model.ID{}
	for _, id := range disputed {
		for _, o := range m.outcomes {
			at, lives := o[id]
			if lives && m.mayGo(at.parent) {
				linked.join(id, at.parent)
			}
			if lives && m.takesOne(at) {
				claimant[at] = cmp.Or(claimant[at], id)
				linked.join(id, claimant[at])
			}
		}
	}
	circular := m.linkCycles(disputed, linked)
	groups := map[model.ID][]model.ID{}
	for _, id := range disputed {
		groups[linked.head(id)] = append(groups[linked.head(id)], id)
	}
	for _, id := range disputed {
		if group := groups[linked.head(id)]; group[0] == id {
			c := model.Conflict{Ours: m.choice(model.Ours, group), Theirs: m.choice(model.Theirs, group)}
			c.Node, c.About = m.subject(group, circular)
			m.found = append(m.found, c)
		}
	}
}

// mayGo reports whether a node is in only one of the outcomes.
func (m *merger) mayGo(id model.ID) bool {
	return m.outcomes[model.Ours].has(id) != m.outcomes[model.Theirs].has(id)
}

func (m *merger) isDisputed(id model.ID) bool {
	return m.mayGo(id) || m.outcomes[model.Ours][id] != m.outcomes[model.Theirs][id]
}

// links sorts nodes into groups.
type links map[model.ID]model.ID

func (l links) head(id model.ID) model.ID {
	if next, ok := l[id]; ok {
		l[id] = l.head(next)
		return l[id]
	}
	return id
}

func (l links) join(a, b model.ID) {
	if a, b = l.head(a), l.head(b); a != b {
		l[a] = b
	}
}

// linkCycles joins the nodes of which each could end up beneath the other, and returns those.
func (m *merger) linkCycles(disputed []model.ID, linked links) map[model.ID]bool {
	above := map[model.ID]map[model.ID]bool{}
	var climb func(id model.ID, seen map[model.ID]bool)
	climb = func(id model.ID, seen map[model.ID]bool) {
		for _, o := range m.outcomes {
			if parent := o[id].parent; parent != "" && !seen[parent] {
				seen[parent] = true
				climb(parent, seen)
			}
		}
	}
	for _, id := range disputed {
		if !m.mayGo(id) {
			above[id] = map[model.ID]bool{}
			climb(id, above[id])
		}
	}
	circular := map[model.ID]bool{}
	for id, ancestors := range above {
		for ancestor := range ancestors {
			if ancestor != id && above[ancestor][id] {
				linked.join(id, ancestor)
				circular[id] = true
			}
		}
	}
	return circular
}

// choice leads from the tree as it is written to one side's outcome.
func (m *merger) choice(side model.Side, group []model.ID) model.Choice {
	wanted := m.outcomes[side]
	var moves, values, deletions []model.Amendment
	depth := map[model.ID]int{}
	for _, id := range group {
		at, lives := wanted[id]
		if lives {
			values = append(values, m.placeSteps(side, id)...)
		}
		switch parent := m.written[id].parent; {
		case !lives && (parent == "" || wanted.has(parent)):
			deletions = append(deletions, model.Amendment{Kind: model.AmendDelete, Node: id})
		case lives && (at != m.written[id] || !m.mayGo(id)):
			moves = append(moves, model.Amendment{Kind: model.AmendMove, Node: id, Parent: at.parent, Slot: at.slot, Nodes: m.predecessors(side, id)})
			for above := at.parent; above != ""; above = wanted[above].parent {
				depth[id]++
			}
		}
	}
	// From the top down, no node is asked to move into itself.
	slices.SortStableFunc(moves, func(a, b model.Amendment) int { return depth[a.Node] - depth[b.Node] })
	return model.Choice{Words: m.doings(side, group), Steps: slices.Concat(moves, values, deletions)}
}

// predecessors lists the siblings before a node, nearest first, as far as one that is sure to be there.
func (m *merger) predecessors(side model.Side, id model.ID) (ids []model.ID) {
	at := m.outcomes[side][id]
	order := m.order(at)[side]
	for _, sibling := range slices.Backward(order[:slices.Index(order, id)]) {
		if other, lives := m.outcomes[side][sibling]; lives && other == at {
			if ids = append(ids, sibling); !m.isDisputed(sibling) {
				break
			}
		}
	}
	return ids
}

func (m *merger) noteOrder(h holder, orders [2][]model.ID) {
	choice := func(side model.Side) model.Choice {
		ids := slices.DeleteFunc(slices.Clone(orders[side]), func(id model.ID) bool { return !m.written.has(id) })
		return model.Choice{Words: "put them in the order " + m.titles(h.in(m.sides[side])),
			Steps: []model.Amendment{{Kind: model.AmendOrder, Node: h.parent, Nodes: ids}}}
	}
	m.found = append(m.found, model.Conflict{Node: h.parent, About: "both sides reordered the children of " + m.title(h.parent),
		Ours: choice(model.Ours), Theirs: choice(model.Theirs)})
}
