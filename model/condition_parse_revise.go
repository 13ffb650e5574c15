package model

import "hebt/nodelib"

// ReviseCondition reads words as a new version of a condition. A part that reads as before is the very
// part that it was, and one that is changed keeps the id and comments of an old part of its type.
func ReviseCondition(catalog *nodelib.Catalog, old *Node, words string) (*Node, error) {
	typed, err := ParseCondition(catalog, words)
	if typed == nil || old == nil {
		return typed, err
	}
	r := revision{catalog: catalog, byWords: map[string][]*Node{}, byType: map[string][]*Node{},
		parents: map[*Node]ID{}, used: map[*Node]bool{}, kept: map[*Node]*Node{}}
	for n := range old.All() {
		words := ConditionWords(catalog, n)
		r.byWords[words], r.byType[n.Type] = append(r.byWords[words], n), append(r.byType[n.Type], n)
		for _, child := range n.Children {
			r.parents[child] = n.ID
		}
	}
	r.keepWhole(typed)
	return r.build(typed, ""), nil
}

// revision matches typed parts with old ones, each of which is used once at most.
type revision struct {
	catalog         *nodelib.Catalog
	byWords, byType map[string][]*Node
	parents         map[*Node]ID
	used            map[*Node]bool
	kept            map[*Node]*Node // the old part for a typed one
}

func (r *revision) keepWhole(typed *Node) {
	for _, old := range r.byWords[ConditionWords(r.catalog, typed)] {
		if r.claim(old) {
			r.kept[typed] = old
			return
		}
	}
	for _, child := range typed.Children {
		r.keepWhole(child)
	}
}

// claim takes an old part with all beneath it, unless some of that is taken.
func (r *revision) claim(old *Node) bool {
	for n := range old.All() {
		if r.used[n] {
			return false
		}
	}
	for n := range old.All() {
		r.used[n] = true
	}
	return true
}

func (r *revision) build(typed *Node, parent ID) *Node {
	if old := r.kept[typed]; old != nil {
		return r.placed(old, old, parent)
	}
	for _, old := range r.byType[typed.Type] {
		if !r.used[old] {
			r.used[old] = true
			n := *old
			n.With, n.Children = r.revisedValues(old, typed), r.buildAll(typed.Children, n.ID)
			return r.placed(&n, old, parent)
		}
	}
	typed.Children = r.buildAll(typed.Children, typed.ID)
	return typed
}

func (r *revision) buildAll(typed []*Node, parent ID) []*Node {
	for i, n := range typed {
		typed[i] = r.build(n, parent)
	}
	return typed
}

// revisedValues keeps the values that a built-in does not know, since its words do not show them.
func (r *revision) revisedValues(old, typed *Node) []nodelib.Setting {
	with := typed.With
	if d := r.catalog.Condition(old.Type); d != nil && d.Builtin {
		for _, s := range old.With {
			if d.Param(s.Name) == nil {
				with = WithSetting(with, s.Name, s.Value)
			}
		}
	}
	return with
}

// placed drops an offset that was measured from another parent.
func (r *revision) placed(n, old *Node, parent ID) *Node {
	if n.Offset == nil || r.parents[old] == parent {
		return n
	}
	moved := *n
	moved.Offset = nil
	return &moved
}
