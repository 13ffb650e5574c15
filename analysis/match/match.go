// Package match tells which nodes of two versions of a tree are the same node.
package match

import "hebt/model"

// Nodes maps the ids of before's nodes, condition parts and loose nodes included, to their ids in after.
// A node that is missing from it was removed, and one that nothing maps to was added. No two map to one.
//
// Ids decide where both files wrote them. Derived ids depend on a node's place, so the other nodes are
// told by content and structure, the surest evidence first. Either tree may be nil.
func Nodes(before, after *model.Tree) map[model.ID]model.ID {
	if before == nil || after == nil {
		return map[model.ID]model.ID{}
	}
	m := &matcher{before: flatten(before), after: flatten(after)}
	m.byWrittenID()
	m.anywhere(unique, whole)
	m.anywhere(unique, name)
	m.byChildren()
	m.amongSiblings(false)
	m.releaseStrayLeaves()
	m.amongSiblings(false)
	for _, pass := range []struct {
		how pairing
		by  key
	}{{inOrder, whole}, {unique, savedID}, {unique, leafContent}, {unique, leafKind}} {
		m.anywhere(pass.how, pass.by)
		m.byChildren()
		m.amongSiblings(false)
	}
	m.amongSiblings(true)

	ids := make(map[model.ID]model.ID, len(m.before))
	for _, a := range m.before[1:] {
		if a.mate != nil {
			ids[a.node.ID] = a.mate.node.ID
		}
	}
	return ids
}

// matcher holds the items of both versions, parents first. The first of each stands for the tree.
type matcher struct {
	before, after []*item
	// sharesIDs says that the files have written ids in common, so that different ones mean different nodes.
	sharesIDs bool
}

func link(a, b *item) { a.mate, b.mate = b, a }

func (m *matcher) byWrittenID() {
	link(m.before[0], m.after[0])
	byID := make(map[model.ID]*item, len(m.after))
	for _, b := range m.after[1:] {
		byID[b.node.ID] = b
	}
	for _, a := range m.before[1:] {
		b := byID[a.node.ID]
		if b == nil || b.mate != nil || a.inCondition != b.inCondition {
			continue
		}
		// Two snapshots of one reading share their origins, and then even derived ids hold.
		if a.written && b.written || a.node.Origin == b.node.Origin {
			link(a, b)
			a.sure, m.sharesIDs = true, true
		} else if a.written != b.written {
			a.namesake, b.namesake = b, a
		}
	}
}

// toldApart reports whether the files' own ids say that these are two nodes.
func (m *matcher) toldApart(a, b *item) bool { return m.sharesIDs && a.written && b.written }

// pairing says what to do with several items that have one key.
type pairing bool

const (
	unique  pairing = false // leave them
	inOrder pairing = true  // first with first
)

// anywhere pairs nodes wherever they are. Condition parts are left to follow their owners.
func (m *matcher) anywhere(how pairing, by key) {
	m.pair(m.before[1:], m.after[1:], how, func(it *item) uint64 {
		if it.inCondition {
			return 0
		}
		return by(it)
	})
}

func (m *matcher) pair(before, after []*item, how pairing, by key) {
	candidates := map[uint64][]*item{}
	for _, b := range after {
		if b.mate == nil && by(b) != 0 {
			candidates[by(b)] = append(candidates[by(b)], b)
		}
	}
	if len(candidates) == 0 {
		return
	}
	rivals := map[uint64]int{}
	for _, a := range before {
		if a.mate == nil {
			rivals[by(a)]++
		}
	}
	for _, a := range before {
		if a.mate != nil {
			continue
		}
		k := by(a)
		found := candidates[k]
		if how == unique && (len(found) != 1 || rivals[k] != 1) {
			continue
		}
		for len(found) > 0 && found[0].mate != nil {
			found = found[1:]
		}
		if len(found) > 0 {
			candidates[k] = found
			if !m.toldApart(a, found[0]) {
				m.linkAlike(a, found[0])
			}
		}
	}
}

// linkAlike links two items and, if they read the same all the way down, what lies beneath them.
func (m *matcher) linkAlike(a, b *item) {
	link(a, b)
	if a.whole != b.whole || len(a.beneath) != len(b.beneath) {
		return
	}
	for i, x := range a.beneath {
		if y := b.beneath[i]; x.mate == nil && y.mate == nil {
			m.linkAlike(x, y)
		}
	}
}

// byChildren links, from the bottom up, parents of one type that have most of their children in common.
func (m *matcher) byChildren() {
	for i := len(m.before) - 1; i > 0; i-- {
		a := m.before[i]
		if a.mate != nil || len(a.beneath) == 0 {
			continue
		}
		votes := map[*item]int{}
		var best *item
		stayed := func(b *item) bool { return b.depth == a.depth && b.content == a.content }
		for _, x := range a.beneath {
			if x.mate == nil {
				continue
			}
			b := x.mate.parent
			if b.mate != nil || b.kind != a.kind || m.toldApart(a, b) {
				continue
			}
			// A parent that gave most of its children to a new group beneath it is still itself.
			if votes[b]++; best == nil || stayed(b) && !stayed(best) || stayed(b) == stayed(best) && votes[b] > votes[best] {
				best = b
			}
		}
		if best != nil && 4*votes[best] > len(a.beneath)+len(best.beneath) {
			link(a, best)
		}
	}
}

// releaseStrayLeaves gives a leaf that seems to have moved the chance to have been edited in its place:
// a wait of 1 s that becomes 2 s has nothing to do with a wait of 2 s elsewhere.
func (m *matcher) releaseStrayLeaves() {
	for _, a := range m.before[1:] {
		b := a.mate
		if b != nil && !a.sure && a.namesake != b && name(a) == 0 && len(a.beneath) == 0 &&
			a.parent.mate != nil && b.parent.mate != nil && a.parent.mate != b.parent {
			a.mate, b.mate = nil, nil
		}
	}
}
