package match

import "sort"

// InOrder is given the places that some siblings have in the other version, and marks as many as can be
// said to have kept their order. The others are the fewest that must have been moved.
func InOrder(places []int) []bool {
	var ends []int // ends[n] is the last of the best rising run of n+1 places
	previous := make([]int, len(places))
	for i, place := range places {
		n := sort.Search(len(ends), func(j int) bool { return places[ends[j]] >= place })
		if previous[i] = -1; n > 0 {
			previous[i] = ends[n-1]
		}
		if n == len(ends) {
			ends = append(ends, i)
		}
		ends[n] = i
	}
	kept := make([]bool, len(places))
	if len(ends) > 0 {
		for i := ends[len(ends)-1]; i >= 0; i = previous[i] {
			kept[i] = true
		}
	}
	return kept
}
