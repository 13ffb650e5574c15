package palette

import (
	"slices"
	"strings"

	"hebt/editor/workspace"
	"hebt/model"
)

type lineKind uint8

const (
	noLine lineKind = iota
	offerLine
	foundLine // an offer among the results of a search, which names its group
	newLine   // an offer to make an entry of what was searched for
	groupLine
	noteLine
)

// line is one row of the list.
type line struct {
	kind  lineKind
	text  string
	path  string // of the group that it is, or is in
	depth int
	offer model.Offer

	// Of a group.
	count  int
	folded bool
}

func (l line) isOffer() bool { return l.kind == offerLine || l.kind == foundLine || l.kind == newLine }

// is reports whether two lines stand for the same thing, perhaps in different states of the project.
func (l line) is(o line) bool {
	if l.isOffer() && o.isOffer() {
		return l.text == o.text && l.path == o.path && l.offer.Type.Name == o.offer.Type.Name && l.offer.Type.Kind == o.offer.Type.Kind
	}
	return l.kind == groupLine && o.kind == groupLine && l.path == o.path
}

// stock is all that can be added in one view.
type stock struct {
	offers []model.Offer
	// lacksHints is set for a hint tree with nothing to send.
	lacksHints bool
	// invent, if set, offers new entries for a search.
	invent func(query string) []model.Offer
}

func stockOf(ws *workspace.Workspace) stock {
	p, t, inCondition := ws.Project(), ws.Tree(), ws.View().Owner != ""
	if t == nil {
		return stock{}
	}
	return stock{p.Offers(t, inCondition), t.IsHint() && !inCondition && len(p.Sendable(t)) == 0,
		func(query string) []model.Offer { return p.NewOffers(t, inCondition, query) }}
}

func (s stock) equal(o stock) bool {
	return s.lacksHints == o.lacksHints && slices.EqualFunc(s.offers, o.offers, func(a, b model.Offer) bool {
		return a.Title == b.Title && a.Group == b.Group && a.Doc == b.Doc && a.Type == b.Type && slices.Equal(a.With, b.With)
	})
}

// lines lists the offers under their groups or, for a search, those that match.
func (s stock) lines(query string, folded map[string]bool) []line {
	switch {
	case len(s.offers) == 0:
		return []line{{kind: noteLine, text: "Open a tree to see the nodes that you can add to it."}}
	case strings.TrimSpace(query) != "":
		return s.foundLines(query)
	}
	var lines []line
	if s.lacksHints {
		lines = append(lines, line{kind: groupLine, text: model.HintsGroup, path: model.HintsGroup, folded: folded[model.HintsGroup]})
		if !folded[model.HintsGroup] {
			lines = append(lines, line{kind: noteLine, depth: 1,
				text: "None yet. In the tree below, name a branch of a selector and it appears here."})
		}
	}
	return grouped(s.offers).appendTo(lines, 0, folded)
}

func (s stock) foundLines(query string) []line {
	offers := search(s.offers, query)
	invented := s.newLines(query, offers)
	if len(offers)+len(invented) == 0 {
		return []line{{kind: noteLine, text: "Nothing here matches. Try fewer letters."}}
	}
	lines := make([]line, len(offers))
	for i, o := range offers {
		lines[i] = line{kind: foundLine, text: o.Title, path: o.Group, offer: o}
	}
	return append(lines, invented...)
}

// group holds offers and further groups, in order of first mention.
type group struct {
	name, path string
	count      int // of the offers in it, however deep
	offers     []model.Offer
	groups     []*group
}

func grouped(offers []model.Offer) *group {
	root, byPath := &group{}, map[string]*group{}
	for _, o := range offers {
		g := root
		for name := range strings.SplitSeq(o.Group, "/") {
			if name = strings.TrimSpace(name); name == "" {
				continue
			}
			path := strings.TrimPrefix(g.path+"/"+name, "/")
			if byPath[path] == nil {
				byPath[path] = &group{name: name, path: path}
				g.groups = append(g.groups, byPath[path])
			}
			g = byPath[path]
			g.count++
		}
		g.offers = append(g.offers, o)
	}
	return root
}

func (g *group) appendTo(lines []line, depth int, folded map[string]bool) []line {
	for _, o := range g.offers {
		lines = append(lines, line{kind: offerLine, text: o.Title, path: o.Group, depth: depth, offer: o})
	}
	for _, sub := range g.groups {
		lines = append(lines, line{kind: groupLine, text: sub.name, path: sub.path, depth: depth, count: sub.count, folded: folded[sub.path]})
		if !folded[sub.path] {
			lines = sub.appendTo(lines, depth+1, folded)
		}
	}
	return lines
}
