package nodelib

import (
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"hebt/prose"
)

// Nearest returns the known name that a misspelt one most likely meant.
func Nearest(name string, known []string) (string, bool) {
	wanted := fold(name)
	length := utf8.RuneCountInString(wanted)
	best, bestDistance := "", min(3, (length+2)/3)+1
	for _, candidate := range known {
		folded := fold(candidate)
		if gap := utf8.RuneCountInString(folded) - length; candidate == name || max(gap, -gap) >= bestDistance {
			continue
		}
		if d := levenshtein.ComputeDistance(wanted, folded); d < bestDistance && d < length {
			best, bestDistance = candidate, d
		}
	}
	return best, best != ""
}

// DidYouMean returns ` (did you mean "X"?)` to put in a message, or nothing if no known name is near.
func DidYouMean(name string, known []string) string {
	near, _ := Nearest(name, known)
	return prose.Meant(near)
}

// fold drops what people vary without meaning to: letter case, spaces and underscores.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if r == ' ' || r == '_' {
			return -1
		}
		return r
	}, strings.ToLower(name))
}
