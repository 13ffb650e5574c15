package merge

import (
	"slices"

	"hebt/model"
	"hebt/nodelib"
)

// wrapping is a node that one side has wrapped. Its branch name, weight and rate belong to its place, and so
// what the other side did to them must reach the wrapper.
type wrapping struct {
	side          model.Side
	node, wrapper model.ID
}

// findWrappings lists each under the ids of both its nodes. Where both sides wrapped a node, neither has values left in it.
func (m *merger) findWrappings() map[model.ID]wrapping {
	all := map[model.ID]wrapping{}
	for _, side := range []model.Side{model.Ours, model.Theirs} {
		other := m.sides[side.Other()]
		for id, wrapper := range m.wrappers[side] {
			if has(other, id) && !has(other, wrapper.ID) && m.wrappers[side.Other()][id] == nil {
				w := wrapping{side, id, wrapper.ID}
				all[id], all[wrapper.ID] = w, w
			}
		}
	}
	return all
}

// holds reports whether the node is in its wrapper however the conflicts are settled.
func (m *merger) holds(w wrapping) bool {
	return !m.isDisputed(w.node) && !m.isDisputed(w.wrapper) && m.written.has(w.wrapper) && m.written[w.node] == holderIn(m.sides[w.side], w.node)
}

// mergePlace gives a wrapper the merged values of its place.
func (m *merger) mergePlace(w wrapping, wrapper *model.Node) {
	var sides [2][]nodelib.Setting
	sides[w.side], sides[w.side.Other()] = wrapper.PlaceFields(), m.sides[w.side.Other()].Node(w.node).PlaceFields()
	wrapper.SetPlaceFields(nil)
	m.mergeFieldsOf(wrapper.ID, m.base.Node(w.node).PlaceFields(), sides[model.Ours], sides[model.Theirs], wrapper.SetField)
}

// placeSteps give a node whose wrapping is in dispute the values that it has on a side.
func (m *merger) placeSteps(side model.Side, id model.ID) (steps []model.Amendment) {
	w := m.wrappings[id]
	if w.node != id {
		return nil
	}
	for _, field := range m.sides[w.side.Other()].Node(id).PlaceFields() {
		steps = append(steps, model.Amendment{Kind: model.AmendSet, Node: id, Key: field.Name, Value: model.SettingOf(m.sides[side].Node(id).Fields(), field.Name)})
	}
	return steps
}

func withoutPlace(n *model.Node) []nodelib.Setting {
	place := n.PlaceFields()
	return slices.DeleteFunc(n.Fields(), func(s nodelib.Setting) bool { return slices.Contains(place, s) })
}
