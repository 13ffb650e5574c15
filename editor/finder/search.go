package finder

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"hebt/editor/palette"
)

// Item is one thing that can be picked.
type Item struct {
	Text, Detail string // Text is matched by a few of its letters
	// Words are matched too, but each typed word must stand in them or in Text as it is.
	Words      string
	Icon       string
	IconColour fyne.ThemeColorName
	// Near items come before others that match as surely.
	Near     bool
	Disabled bool
	Choose   func()
}

// indexed is an item made ready for searching.
type indexed struct {
	*Item
	name  palette.Name
	words string
}

func index(items []Item) []indexed {
	all := make([]indexed, len(items))
	for i := range items {
		item := &items[i]
		all[i] = indexed{item, palette.NameOf(item.Text), strings.ToLower(item.Text + "\n" + item.Words)}
	}
	return all
}

// search returns the items that match, best first and otherwise in their own order.
func search(all []indexed, typed string) []*Item {
	const (
		byWords  = 1 << 4 // after every rank of a name
		disabled = 1 << 5
		far      = 1 << 6
		unsure   = 1 << 7
	)
	type match struct {
		item  *Item
		order int
	}
	query, words := palette.QueryOf(typed), strings.Fields(strings.ToLower(typed))
	var matches []match
	for _, item := range all {
		order, loose, ok := 0, false, len(words) == 0
		if query != "" {
			order, loose, ok = query.Fit(item.name)
		}
		switch {
		case ok && !loose:
		case !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(item.words, word) }):
			order = byWords
		case ok:
			order |= unsure
		default:
			continue
		}
		if !item.Near {
			order |= far
		}
		if item.Disabled && len(words) > 0 {
			order |= disabled
		}
		matches = append(matches, match{item.Item, order})
	}
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Compare(a.order, b.order) })
	found := make([]*Item, len(matches))
	for i, m := range matches {
		found[i] = m.item
	}
	return found
}
