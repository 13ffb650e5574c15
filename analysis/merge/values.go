package merge

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hebt/model"
	"hebt/nodelib"
)

// pickBy returns the version that changed, and ours if both did.
func pickBy[T any](same func(a, b T) bool, base, ours, theirs T) T {
	if same(base, ours) {
		return theirs
	}
	return ours
}

func pick[T comparable](base, ours, theirs T) T {
	return pickBy(func(a, b T) bool { return a == b }, base, ours, theirs)
}

// means reports whether two values of a field differ in spelling at most.
func (m *merger) means(key string, a, b nodelib.Value) bool {
	switch {
	case a == b || a.Kind != b.Kind:
		return a == b
	case key == "type":
		return slices.ContainsFunc([]bool{false, true}, func(inCondition bool) bool {
			return m.catalog.Respelt(a.Text, inCondition) == m.catalog.Respelt(b.Text, inCondition)
		})
	case a.Kind == nodelib.BoolValue:
		return strings.EqualFold(a.Text, b.Text)
	}
	// Only zeros after the point are spelling: 007 may be meant as text, and a float cannot tell long numbers apart.
	bare := func(s string) string {
		if !strings.Contains(s, ".") || strings.ContainsAny(s, "eE") {
			return s
		}
		return strings.TrimSuffix(strings.TrimRight(s, "0"), ".")
	}
	return a.Kind == nodelib.NumberValue && bare(a.Text) == bare(b.Text)
}

func (m *merger) sameFields(a, b []nodelib.Setting) bool {
	return len(a) == len(b) && !slices.ContainsFunc(a, func(s nodelib.Setting) bool { return !m.means(s.Name, s.Value, model.SettingOf(b, s.Name)) })
}

func namesOf(fields []nodelib.Setting) (names []string) {
	for _, s := range fields {
		names = append(names, s.Name)
	}
	return names
}

// mergeFields sets each field to its merged value, and returns the keys that both sides changed differently.
// Those get our value.
func (m *merger) mergeFields(base, ours, theirs []nodelib.Setting, set func(string, nodelib.Value)) (clashing []string) {
	for _, key := range mergeOrder(namesOf(base), namesOf(ours), namesOf(theirs))[model.Ours] {
		was, our, their := model.SettingOf(base, key), model.SettingOf(ours, key), model.SettingOf(theirs, key)
		switch {
		case was == their || m.means(key, our, their) && was != our:
			set(key, our)
		case m.means(key, was, our):
			set(key, their)
		default:
			if set(key, our); !m.means(key, was, their) {
				clashing = append(clashing, key)
			}
		}
	}
	return clashing
}

func (m *merger) mergeFieldsOf(id model.ID, base, ours, theirs []nodelib.Setting, set func(string, nodelib.Value)) {
	for _, key := range m.mergeFields(base, ours, theirs, set) {
		choice := func(fields []nodelib.Setting) model.Choice {
			v := model.SettingOf(fields, key)
			return model.Choice{Words: valueWords(v), Steps: []model.Amendment{{Kind: model.AmendSet, Node: id, Key: key, Value: v}}}
		}
		m.found = append(m.found, model.Conflict{Node: id, About: fmt.Sprintf("both sides changed %s of %s", fieldWords(key), m.title(id)),
			Ours: choice(ours), Theirs: choice(theirs)})
	}
}

// nodeValues merges all of a node but the nodes that it holds.
func (m *merger) nodeValues(id model.ID) *model.Node {
	ours, theirs := m.sides[model.Ours].Node(id), m.sides[model.Theirs].Node(id)
	if ours == nil || theirs == nil {
		n := new(*cmp.Or(ours, theirs))
		if w := m.wrappings[id]; w.wrapper == id && m.holds(w) {
			m.mergePlace(w, n)
		}
		return n
	}
	base := cmp.Or(m.base.Node(id), &model.Node{})
	n := &model.Node{ID: id, Origin: mergeComments(base.Origin, ours.Origin, theirs.Origin),
		Collapsed: pick(base.Collapsed, ours.Collapsed, theirs.Collapsed), ClashingID: pick(base.ClashingID, ours.ClashingID, theirs.ClashingID)}
	// An offset is measured from the parent, so it comes from a side that has the node there.
	switch at := m.written[id]; {
	case at != holderIn(m.sides[model.Theirs], id):
		n.Offset = ours.Offset
	case at != holderIn(m.sides[model.Ours], id):
		n.Offset = theirs.Offset
	default:
		n.Offset = pickBy(func(a, b *model.Point) bool { return a == b || a != nil && b != nil && *a == *b }, base.Offset, ours.Offset, theirs.Offset)
	}
	fields := (*model.Node).Fields
	if w := m.wrappings[id]; w.node == id && m.holds(w) {
		fields = withoutPlace
	} else if w.node == id && m.isDisputed(id) {
		fields = withoutPlace
		n.SetPlaceFields(ours.PlaceFields())
	}
	m.mergeFieldsOf(id, fields(base), fields(ours), fields(theirs), n.SetField)
	return n
}

// ownValues merges all of the tree but its nodes.
func (m *merger) ownValues() *model.Tree {
	base, ours, theirs := m.base, m.sides[model.Ours], m.sides[model.Theirs]
	t := &model.Tree{Path: ours.Path, Origin: mergeComments(base.Origin, ours.Origin, theirs.Origin),
		TopDown: pick(base.TopDown, ours.TopDown, theirs.TopDown),
		Over:    mergeNames(base.Over, ours.Over, theirs.Over), For: mergeNames(base.For, ours.For, theirs.For)}
	m.mergeFieldsOf("", base.Fields(), ours.Fields(), theirs.Fields(), t.SetField)
	t.Params = m.mergeParams()
	return t
}
