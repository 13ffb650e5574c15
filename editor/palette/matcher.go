package palette

import "strings"

// Name is a text made ready for a Query, so that other lists can search as the palette does.
type Name struct {
	words []string
	whole string
}

// NameOf prepares a text to be searched.
func NameOf(text string) Name {
	split := words(text)
	return Name{split, strings.Join(split, "")}
}

// Query is what was typed.
type Query string

// QueryOf prepares what was typed. It is empty if that has nothing to search for.
func QueryOf(typed string) Query { return Query(NameOf(typed).whole) }

// Fit says whether a name matches and how well, 0 being best. A loose match has the letters in order and no more.
func (q Query) Fit(n Name) (rank int, loose, ok bool) {
	if !isScattered(n.whole, string(q)) {
		return 0, false, false
	}
	f := nameFit(n.words, string(q))
	return int(f), f >= scattered, true
}
