package merge

import (
	"slices"

	"hebt/analysis/match"
	"hebt/model"
)

// matchSides maps the base's nodes to each side's. Without ids, a node with another name in another place may
// as well be a new one, which must not get the other side's edits; so it counts as new, and those conflict.
func matchSides(base *model.Tree, sides [2]*model.Tree) [2]map[model.ID]model.ID {
	matches := [2]map[model.ID]model.ID{match.Nodes(base, sides[model.Ours]), match.Nodes(base, sides[model.Theirs])}
	var doubtful [2][]model.ID
	for side, t := range sides {
		for id, mate := range matches[side] {
			before, after := base.Node(id), t.Node(mate)
			_, otherHasIt := matches[model.Side(side).Other()][id]
			byID := id == mate && hasWrittenID(before) && hasWrittenID(after)
			if otherHasIt && !byID && isRenamed(before, after) && !keepsAPart(before, t, matches[side]) && !keepsItsPlace(id, base, t, matches[side]) {
				doubtful[side] = append(doubtful[side], id)
			}
		}
	}
	for side, ids := range doubtful {
		for _, id := range ids {
			// If both sides made such a change, telling it as two additions would hide that they clash.
			if !slices.Contains(doubtful[model.Side(side).Other()], id) {
				delete(matches[side], id)
			}
		}
	}
	return matches
}

func isRenamed(before, after *model.Node) bool {
	sameBranch := before.Branch != "" && before.Branch == after.Branch
	return !sameBranch && (before.Type != after.Type || before.Label != "" && after.Label != "" && before.Label != after.Label)
}

func keepsAPart(before *model.Node, side *model.Tree, mates map[model.ID]model.ID) bool {
	return slices.ContainsFunc(partsOf(before), func(part *model.Node) bool {
		return holderIn(side, mates[part.ID]).parent == mates[before.ID]
	})
}

// keepsItsPlace reports whether a node has the same parent, and has passed none of its siblings.
func keepsItsPlace(id model.ID, base, side *model.Tree, mates map[model.ID]model.ID) bool {
	was, is := base.Find(id).Place, side.Find(mates[id]).Place
	if mates[was.Parent] != is.Parent || was.Slot != is.Slot {
		return false
	}
	return !slices.ContainsFunc(base.Siblings(id), func(sibling *model.Node) bool {
		now := side.Find(mates[sibling.ID])
		return now.Node != nil && now.Place.Parent == is.Parent && (base.Find(sibling.ID).Place.Index < was.Index) != (now.Place.Index < is.Index)
	})
}
