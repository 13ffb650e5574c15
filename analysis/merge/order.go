package merge

import (
	"slices"

	"hebt/model"
)

func ranks[T comparable](list []T) map[T]int {
	rank := make(map[T]int, len(list))
	for i, item := range list {
		rank[item] = i + 1
	}
	return rank
}

// among returns the items of a list that have a rank.
func among[T comparable](list []T, rank map[T]int) []T {
	return slices.DeleteFunc(slices.Clone(list), func(item T) bool { return rank[item] == 0 })
}

func distinct[T comparable](list []T) (first []T) {
	seen := make(map[T]bool, len(list))
	for _, item := range list {
		if !seen[item] {
			first, seen[item] = append(first, item), true
		}
	}
	return first
}

// mergeOrder orders all that either side lists, once for each side. The two differ only if the sides' orders
// cannot both hold.
func mergeOrder[T comparable](base, ours, theirs []T) [2][]T {
	if slices.Equal(ours, theirs) {
		return [2][]T{ours, ours}
	}
	ourShared, theirShared := among(ours, ranks(theirs)), among(theirs, ranks(ours))
	if shared, ok := reconcile(base, ourShared, theirShared); ok {
		woven := weave(shared, base, ours, theirs)
		return [2][]T{woven, woven}
	}
	return [2][]T{weave(ourShared, base, ours, theirs), weave(theirShared, base, ours, theirs)}
}

// reconcile merges two orders of the same items. Of each pair, the side that turned it round decides.
func reconcile[T comparable](base, ours, theirs []T) ([]T, bool) {
	switch before := among(base, ranks(ours)); {
	case slices.Equal(ours, theirs), slices.Equal(theirs, before):
		return ours, true
	case slices.Equal(ours, before):
		return theirs, true
	}
	inBase, inTheirs := ranks(base), ranks(theirs)
	was, their := make([]int, len(ours)), make([]int, len(ours))
	for i, item := range ours {
		was[i], their[i] = inBase[item], inTheirs[item]
	}
	ahead := make([]int, len(ours)) // how many come before each
	for i := range ours {
		for j := i + 1; j < len(ours); j++ {
			switch disagree := their[i] > their[j]; {
			case disagree && (was[i] == 0 || was[j] == 0):
				return nil, false
			case disagree && was[i] < was[j]:
				ahead[i]++
			default:
				ahead[j]++
			}
		}
	}
	// The pairs make one order just if no two items have as many before them.
	if len(distinct(ahead)) < len(ahead) {
		return nil, false
	}
	merged := make([]T, len(ours))
	for i, item := range ours {
		merged[ahead[i]] = item
	}
	return merged, true
}

// weave adds what only one side lists: first or last if it is so there, and otherwise after the same neighbour.
func weave[T comparable](shared, base, ours, theirs []T) (woven []T) {
	rank, inBase := ranks(shared), ranks(base)
	gaps := make([][2][]T, len(shared)+2)
	for side, list := range [][]T{ours, theirs} {
		gap, seen := 0, 0
		for _, item := range list {
			if rank[item] == 0 {
				gaps[gap][side] = append(gaps[gap][side], item)
			} else if gap, seen = rank[item], seen+1; seen == len(shared) {
				gap = len(shared) + 1
			}
		}
	}
	for i, gap := range gaps {
		woven = append(woven, interleave(inBase, gap[model.Ours], gap[model.Theirs])...)
		if i < len(shared) {
			woven = append(woven, shared[i])
		}
	}
	return woven
}

// interleave fills one gap: ours first, except that what the base had keeps its order.
func interleave[T comparable](inBase map[T]int, ours, theirs []T) (all []T) {
	isOld := func(item T) bool { return inBase[item] > 0 }
	for {
		i, j := slices.IndexFunc(ours, isOld), slices.IndexFunc(theirs, isOld)
		switch {
		case i < 0 || j < 0:
			return slices.Concat(all, ours, theirs)
		case inBase[ours[i]] < inBase[theirs[j]]:
			all, ours = append(all, ours[:i+1]...), ours[i+1:]
		default:
			all, theirs = append(all, theirs[:j+1]...), theirs[j+1:]
		}
	}
}

// mergeNames merges lists of names that cannot conflict: each is there unless a side removed it.
func mergeNames(base, ours, theirs []string) []string {
	if slices.Equal(base, ours) || slices.Equal(base, theirs) {
		return pickBy(slices.Equal, base, ours, theirs)
	}
	return slices.DeleteFunc(slices.Clone(mergeOrder(distinct(base), distinct(ours), distinct(theirs))[model.Ours]), func(name string) bool {
		return slices.Contains(base, name) && (!slices.Contains(ours, name) || !slices.Contains(theirs, name))
	})
}

// shiftedIn returns the nodes that a side plainly moved among their siblings: those in no longest run that
// kept its order. Of two neighbours that changed places, neither is.
func shiftedIn(base, side *model.Tree) map[model.ID]bool {
	shifted := map[model.ID]bool{}
	for n := range side.All() {
		var ids []model.ID
		var was, backwards []int
		for _, child := range n.Children {
			if at := base.Find(child.ID); at.Node != nil && at.Place.Parent == n.ID && at.Place.Slot == model.AsChild {
				ids, was, backwards = append(ids, child.ID), append(was, at.Place.Index), append(backwards, -at.Place.Index)
			}
		}
		if slices.IsSorted(was) {
			continue
		}
		slices.Reverse(backwards)
		upTo, from := risingRuns(was), risingRuns(backwards)
		longest := slices.Max(upTo)
		for i, id := range ids {
			shifted[id] = upTo[i]+from[len(ids)-1-i]-1 < longest
		}
	}
	return shifted
}

// risingRuns gives, for each number, the length of the longest rising subsequence that ends with it.
func risingRuns(numbers []int) (lengths []int) {
	var ends []int
	for _, n := range numbers {
		i, _ := slices.BinarySearch(ends, n)
		if i == len(ends) {
			ends = append(ends, n)
		}
		ends[i], lengths = n, append(lengths, i+1)
	}
	return lengths
}
