package palette

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"hebt/model"
)

// fit is how well an offer matches a search, best first.
type fit int

const (
	exact fit = iota
	prefix
	wordStarts
	inside
	byGroup
	scattered
	scatteredInGroup
	noFit
)

// search returns the offers that match, best first and otherwise in the palette's order.
func search(offers []model.Offer, query string) []model.Offer {
	type match struct {
		offer model.Offer
		fit   fit
		words int // of a title that starts with the query, so that Wait comes before Wait until
	}
	wanted := strings.Join(words(query), "")
	var matches []match
	for _, o := range offers {
		f := offerFit(o, wanted)
		if strings.EqualFold(o.Title, strings.TrimSpace(query)) {
			f = exact
		}
		switch f {
		case noFit:
		case prefix:
			matches = append(matches, match{o, f, len(words(o.Title))})
		default:
			matches = append(matches, match{o, f, 0})
		}
	}
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Or(cmp.Compare(a.fit, b.fit), cmp.Compare(a.words, b.words)) })
	found := make([]model.Offer, len(matches))
	for i, m := range matches {
		found[i] = m.offer
	}
	return found
}

func offerFit(o model.Offer, wanted string) fit {
	if wanted == "" {
		return noFit
	}
	title, name, group := words(o.Title), words(o.Type.Name), words(o.Group)
	best := nameFit(title, wanted)
	// Every hint is a hold_hint and every tree a subtree, so there the name says no more than a group does.
	if len(o.With) == 0 {
		best = min(best, nameFit(name, wanted))
	}
	switch {
	case best < byGroup:
		return best
	case startsWords(slices.Concat(group, title), wanted), startsWords(slices.Concat(title, group), wanted),
		startsWords(slices.Concat(group, name), wanted):
		return byGroup
	case best == noFit && isScattered(strings.Join(group, ""), wanted):
		return scatteredInGroup
	}
	return best
}

func nameFit(name []string, wanted string) fit {
	switch whole := strings.Join(name, ""); {
	case whole == wanted:
		return exact
	case strings.HasPrefix(whole, wanted):
		return prefix
	case startsWords(name, wanted):
		return wordStarts
	case strings.Contains(whole, wanted):
		return inside
	case isScattered(whole, wanted):
		return scattered
	}
	return noFit
}

// words splits a name at spaces, punctuation and the capitals of CamelCase, into small letters.
func words(name string) []string {
	var spaced strings.Builder
	var last rune
	for _, r := range name {
		if unicode.IsUpper(r) && unicode.IsLower(last) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(unicode.ToLower(r))
		last = r
	}
	return strings.FieldsFunc(spaced.String(), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) })
}

// startsWords reports whether wanted is made of the starts of some of the words, in order: fpath in FollowPath.
func startsWords(name []string, wanted string) bool {
	reached := make([]bool, len(wanted)+1)
	reached[0] = true
	for _, word := range name {
		for from := len(wanted) - 1; from >= 0; from-- {
			for n := 0; reached[from] && n < len(word) && from+n < len(wanted) && word[n] == wanted[from+n]; n++ {
				reached[from+n+1] = true
			}
		}
	}
	return reached[len(wanted)]
}

func isScattered(name, wanted string) bool {
	for _, r := range wanted {
		var found bool
		if _, name, found = strings.Cut(name, string(r)); !found {
			return false
		}
	}
	return true
}
