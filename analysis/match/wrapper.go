package match

import (
	"slices"

	"hebt/model"
)

// Wrappers finds the nodes that were wrapped between two versions, and whose branch name, weight and rate thus went to
// a new node. It maps each one's id in after to that outermost wrapper. oldID is empty for a node that before lacks.
// With the versions swapped, it finds those that were unwrapped.
func Wrappers(before, after *model.Tree, oldID func(model.ID) model.ID) map[model.ID]*model.Node {
	wrappers := map[model.ID]*model.Node{}
	for top := range after.All() {
		at := after.Find(top.ID)
		if oldID(top.ID) != "" || at.InCondition() || at.Place.Parent != "" && oldID(at.Place.Parent) == "" {
			continue
		}
		inside := slices.DeleteFunc(oldNodesUnder(top, oldID), func(n *model.Node) bool {
			was := before.Find(oldID(n.ID)).Place
			return was.Slot != at.Place.Slot || was.Parent != oldID(at.Place.Parent)
		})
		for _, n := range inside {
			// Of several that were grouped, only one whose values the wrapper has can have given them.
			had := before.Node(oldID(n.ID)).PlaceFields()
			if len(n.PlaceFields()) == 0 && (len(inside) == 1 || len(had) > 0 && slices.Equal(had, top.PlaceFields())) {
				wrappers[n.ID] = top
				break
			}
		}
	}
	return wrappers
}

func oldNodesUnder(n *model.Node, oldID func(model.ID) model.ID) (old []*model.Node) {
	for _, child := range n.Children {
		if oldID(child.ID) != "" {
			old = append(old, child)
		} else {
			old = append(old, oldNodesUnder(child, oldID)...)
		}
	}
	return old
}
