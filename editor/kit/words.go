package kit

import (
	"fmt"
	"math"
	"strings"

	"hebt/prose"
)

// Sentence gives words, such as an error's, a capital and one full stop.
func Sentence(words string) string {
	if words == "" {
		return ""
	}
	return strings.TrimSuffix(prose.Capitalised(words), ".") + "."
}

// Percent writes a share of 1. It says 0% only of never, and 100% only of always.
func Percent(share float64) string {
	switch rounded := math.Round(share * 100); {
	case rounded == 0 && share > 0:
		return "<1%"
	case rounded == 100 && share < 1:
		return ">99%"
	default:
		return fmt.Sprintf("%.0f%%", rounded)
	}
}
