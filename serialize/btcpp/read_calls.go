package btcpp

import (
	"strings"

	"hebt/model"
)

const maxNodes = 1_000_000

// call is an element that runs a subtree.
type call struct {
	*element
	from *sourceTree
}

// calledID returns the ID of the tree that an element runs, if it runs one.
func (r *reader) calledID(t *sourceTree, e *element) (string, bool) {
	if isSubtreeTag(e.Name) {
		return attributesOf(e).get("ID"), true
	}
	callee := r.treesByID[e.Name]
	return e.Name, callee != nil && callee != t && len(e.Children) == 0 && !isReserved(e.Name) && len(r.types.byID[e.Name]) == 0 && r.custom[e.Name] == nil
}

func (r *reader) findCalls() {
	var visit func(*sourceTree, *element)
	visit = func(t *sourceTree, e *element) {
		if id, isCall := r.calledID(t, e); isCall {
			if callee := r.treesByID[id]; callee != nil {
				callee.callers = append(callee.callers, call{e, t})
			}
			return
		}
		if id, explicit := typeOf(e); explicit && e.Name == "Condition" {
			r.types.taggedCondition[id] = true
		}
		for _, child := range e.Children {
			visit(t, child)
		}
	}
	for _, t := range r.trees {
		for _, e := range t.Children {
			visit(t, e)
		}
	}
}

func (c call) notation() notation {
	return notation{c.from.dialect, c.from.bareLinks && c.Name != "SubTreePlus"}
}

func (c call) sharesAll() bool {
	a := attributesOf(c.element)
	return a.isTrue("_autoremap") || a.isTrue("__autoremap") || a.isTrue("__shared_blackboard")
}

// shares reports whether a key of the subtree is the caller's key of that name.
func (c call) shares(key string) bool {
	a := attributesOf(c.element)
	if a.isTrue("__shared_blackboard") {
		return true
	}
	if text, given := a.find(key); given && isPort(key) {
		linked, isKey := c.notation().key(key, text)
		return isKey && linked == key
	}
	return c.sharesAll() && !strings.HasPrefix(key, "_") // Such keys are private.
}

// sharesKey reports whether a key is the main tree's, however this tree is reached.
func (t *sourceTree) sharesKey(key string) bool {
	shared, known := t.shared[key]
	if known || len(t.callers) == 0 {
		return shared || !known
	}
	if t.shared == nil {
		t.shared = map[string]bool{}
	}
	t.shared[key] = true // Ends a cycle.
	for _, c := range t.callers {
		if !c.shares(key) || !c.from.sharesKey(key) {
			t.shared[key] = false
			break
		}
	}
	return t.shared[key]
}

// extent is the size of a tree with its subtrees in place.
type extent struct{ nodes, levels int }

// checkSize refuses what is past the limits, without expanding anything. Cycles are left to the checks.
func (r *reader) checkSize() {
	known := map[*sourceTree]extent{}
	var ofElement func(t *sourceTree, e *element, above int) extent
	ofTree := func(t *sourceTree, above int) extent {
		if _, measured := known[t]; !measured && len(t.Children) > 0 {
			known[t] = extent{}
			known[t] = ofElement(t, t.Children[0], above)
		}
		return known[t]
	}
	ofElement = func(t *sourceTree, e *element, above int) (below extent) {
		if id, isCall := r.calledID(t, e); isCall || above > model.MaxNesting {
			if callee := r.treesByID[id]; callee != nil && above <= model.MaxNesting {
				below = ofTree(callee, above+1)
			}
			return extent{below.nodes + 1, below.levels + 1}
		}
		for _, child := range e.Children {
			size := ofElement(t, child, above+1)
			below = extent{min(below.nodes+size.nodes, maxNodes), max(below.levels, size.levels)}
		}
		return extent{below.nodes + 1, below.levels + 1}
	}
	for _, t := range r.trees {
		switch size := ofTree(t, 0); {
		case size.nodes > maxNodes:
			r.fail(t.at(t.element), "too-large", "with its subtrees in place, %q has more than 1,000,000 nodes: use its subtrees less often, or split it", t.tree.Name)
			return
		case size.levels > model.MaxNesting:
			r.fail(t.at(t.element), "too-deep", "with its subtrees in place, %q is more than %d levels deep: make it flatter", t.tree.Name, model.MaxNesting)
			return
		}
	}
}
