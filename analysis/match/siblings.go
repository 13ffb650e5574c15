package match

import "slices"

// amongSiblings pairs, from the top down, what lies beneath linked nodes. As a last resort it takes a node
// that stands in another's place for that node with a new type.
func (m *matcher) amongSiblings(lastResort bool) {
	for _, a := range m.before {
		if b := a.mate; b != nil {
			m.align(a.beneath[:a.scope], b.beneath[:b.scope], lastResort)
			m.align(a.beneath[a.scope:], b.beneath[b.scope:], lastResort)
			if !a.inCondition && a.parent != nil && a.scope > 0 && b.scope > 0 {
				m.withinCondition(a, b)
			}
		}
	}
}

func free(it *item) bool { return it.mate == nil }

func (m *matcher) align(before, after []*item, lastResort bool) {
	if !slices.ContainsFunc(before, free) || !slices.ContainsFunc(after, free) {
		return
	}
	m.pair(before, after, unique, whole)
	eachGap(before, after, m.alignGap)
	m.pair(before, after, inOrder, whole)
	if !lastResort {
		return
	}
	m.pair(before, after, unique, kind)
	eachGap(before, after, func(before, after []*item) {
		if len(before) != len(after) {
			return
		}
		for i, a := range before {
			if b := after[i]; !m.toldApart(a, b) && (len(a.node.Children) == 0) == (len(b.node.Children) == 0) &&
				!wraps(a) && !wraps(b) {
				link(a, b)
			}
		}
	})
}

// wraps reports whether a node holds one that, in the other version, is where it is itself.
func wraps(it *item) bool {
	return slices.ContainsFunc(it.beneath, func(x *item) bool { return x.mate != nil && x.mate.parent == it.parent.mate })
}

// withinCondition finds the parts that moved inside one node's condition, as when "A" becomes "A and B".
func (m *matcher) withinCondition(a, b *item) {
	var parts func(found, items []*item) []*item
	parts = func(found, items []*item) []*item {
		for _, it := range items {
			found = parts(append(found, it), it.beneath)
		}
		return found
	}
	if slices.ContainsFunc(a.beneath[:a.scope], free) || slices.ContainsFunc(b.beneath[:b.scope], free) || a.whole != b.whole {
		m.pair(parts(nil, a.beneath[:a.scope]), parts(nil, b.beneath[:b.scope]), unique, whole)
	}
}

// eachGap passes the unlinked siblings that lie between the same linked ones on both sides.
func eachGap(before, after []*item, visit func(before, after []*item)) {
	var anchors []*item
	var places []int
	for _, a := range before {
		if a.mate != nil && a.mate.parent == after[0].parent {
			if place := a.mate.index - after[0].index; place >= 0 && place < len(after) {
				anchors, places = append(anchors, a), append(places, place)
			}
		}
	}
	i, j := 0, 0
	upTo := func(endBefore, endAfter int) {
		if i < endBefore && j < endAfter {
			if a, b := unlinked(before[i:endBefore]), unlinked(after[j:endAfter]); len(a) > 0 && len(b) > 0 {
				visit(a, b)
			}
		}
		i, j = endBefore+1, endAfter+1
	}
	for n, kept := range InOrder(places) {
		if kept {
			upTo(anchors[n].index-before[0].index, places[n])
		}
	}
	upTo(len(before), len(after))
}

func unlinked(items []*item) []*item {
	return slices.DeleteFunc(slices.Clone(items), func(it *item) bool { return !free(it) })
}

// band is how far from the diagonal alignGap looks, which keeps it linear in a long list.
const band = 24

// alignGap links the pairs, in order, that are most alike in sum.
func (m *matcher) alignGap(before, after []*item) {
	if len(before) > band || len(after) > band {
		before, after = m.trimAlike(before, after)
	}
	for len(before) > 0 && len(after) > 0 {
		a, b := before[:min(len(before), 2*band)], after[:min(len(after), 2*band)]
		last := len(a) == len(before) && len(b) == len(after)
		likeness, best := make([][]int, len(a)), make([][]int, len(a)+1)
		best[len(a)] = make([]int, len(b)+1)
		for i := len(a) - 1; i >= 0; i-- {
			likeness[i], best[i] = make([]int, len(b)), make([]int, len(b)+1)
			for j := len(b) - 1; j >= 0; j-- {
				likeness[i][j] = m.likeness(a[i], b[j])
				best[i][j] = max(best[i+1][j], best[i][j+1], likeness[i][j]+best[i+1][j+1])
			}
		}
		i, j := 0, 0
		for i < len(a) && j < len(b) && (last || i < band && j < band) {
			switch {
			case likeness[i][j] > 0 && best[i][j] == likeness[i][j]+best[i+1][j+1]:
				m.linkAlike(a[i], b[j])
				i, j = i+1, j+1
			case best[i][j] == best[i+1][j] && (best[i][j] != best[i][j+1] || len(before)-i > len(after)-j):
				i++
			default:
				j++
			}
		}
		before, after = before[i:], after[j:]
	}
}

// trimAlike links what two lists start and end with alike, and returns the rest.
func (m *matcher) trimAlike(before, after []*item) (_, _ []*item) {
	for len(before) > 0 && len(after) > 0 {
		i, j := len(before)-1, len(after)-1
		switch {
		case before[0].whole == after[0].whole:
			m.linkAlike(before[0], after[0])
			before, after = before[1:], after[1:]
		case before[i].whole == after[j].whole:
			m.linkAlike(before[i], after[j])
			before, after = before[:i], after[:j]
		default:
			return before, after
		}
	}
	return before, after
}

// likeness is 0 for two siblings that are not one node, and else greater the more they share.
func (m *matcher) likeness(a, b *item) int {
	if m.toldApart(a, b) && a.content != b.content {
		return 0
	}
	score := 0
	if a.namesake == b {
		score = 2
	}
	if a.whole == b.whole {
		return score + 120
	}
	shared := sharedBeneath(a, b)
	named := a.node.Branch != "" && a.node.Branch == b.node.Branch || a.node.Label != "" && a.node.Label == b.node.Label
	switch {
	case shared == 0 && (wrapsOther(a, b) || wrapsOther(b, a)):
		return 0
	case a.content == b.content:
		score += 50
	case a.kind == b.kind:
		score += 40
		for _, s := range a.node.With {
			if b.node.Get(s.Name) == s.Value {
				score = min(score+2, 49)
			}
		}
	case shared <= 25 && (!named || len(a.node.Children) == 0 != (len(b.node.Children) == 0)):
		return 0
	}
	if named {
		score += 15
	}
	return score + shared
}

// sample is how many of a node's children stand for all of them when two nodes are compared.
const sample = 16

// wrapsOther reports whether outer is likelier to be a new node around inner than to be inner.
func wrapsOther(outer, inner *item) bool {
	return slices.ContainsFunc(outer.beneath[:min(sample, len(outer.beneath))], func(x *item) bool {
		return x.mate == nil && (x.whole == inner.whole || x.kind == inner.kind && (x.kind != outer.kind || sharedBeneath(x, inner) > 0))
	})
}

// sharedBeneath rates from 0 to 50 how much of what lies directly beneath two nodes is the same.
func sharedBeneath(a, b *item) int {
	xs, ys := a.beneath[:min(sample, len(a.beneath))], b.beneath[:min(sample, len(b.beneath))]
	if len(xs) == 0 || len(ys) == 0 {
		return 0
	}
	shared := 0
	var used [sample]bool
	for _, x := range xs {
		if x.mate != nil {
			if x.mate.parent == b {
				shared++
			}
			continue
		}
		for j, y := range ys {
			if !used[j] && y.mate == nil && y.whole == x.whole {
				shared, used[j] = shared+1, true
				break
			}
		}
	}
	return min(50, 100*shared/(len(xs)+len(ys)))
}
