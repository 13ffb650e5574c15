package analysis

import (
	"strings"

	"hebt/model"
)

// hintSet keeps names in order of first mention.
type hintSet struct {
	names []string
	has   map[string]bool
}

func (s *hintSet) add(hints ...string) {
	if s.has == nil {
		s.has = map[string]bool{}
	}
	for _, hint := range hints {
		if hint != "" && !s.has[hint] {
			s.has[hint], s.names = true, append(s.names, hint)
		}
	}
}

// exposure is the hints that some trees expose.
type exposure struct {
	*suggester
	has map[string]bool
	// partial says that one of the trees, or of their subtrees, is missing: any hint may be in it.
	partial bool
}

func (e *exposure) lacks(hint string) bool { return !e.partial && !e.has[hint] }

// exposureOf joins the trees' own hints. If only one has any, its set is shared and not copied.
func (r *run) exposureOf(trees []*model.Tree, partial bool) *exposure {
	var sets []hintSet
	for _, t := range trees {
		if own := r.facts[t].exposes; len(own.names) > 0 {
			sets = append(sets, own)
		}
	}
	var all hintSet
	if len(sets) == 1 {
		all = sets[0]
	} else {
		for _, own := range sets {
			all.add(own.names...)
		}
	}
	return &exposure{newRunSuggester(all.names), all.has, partial}
}

// exposedBy returns the hints that at least one of the named trees exposes, with their subtrees, disabled ones too.
func (r *run) exposedBy(names ...string) *exposure {
	key := strings.Join(names, "\x00")
	if e := r.exposures[key]; e != nil {
		return e
	}
	var trees []*model.Tree
	seen, partial := map[*model.Tree]bool{}, false
	reach := func(name string, needed bool) {
		if t := r.project.Tree(name); t == nil {
			partial = partial || needed
		} else if !seen[t] {
			trees, seen[t] = append(trees, t), true
		}
	}
	for _, name := range names {
		reach(name, true)
	}
	for i := 0; i < len(trees); i++ {
		for _, n := range r.facts[trees[i]].subtrees {
			if !n.loose {
				reach(n.SubtreeName(), !n.inert)
			}
		}
	}
	r.exposures[key] = r.exposureOf(trees, partial)
	return r.exposures[key]
}

// exposedAnywhere returns the hints of all the project's trees.
func (r *run) exposedAnywhere() *exposure {
	if r.everyHint == nil {
		r.everyHint = r.exposureOf(r.trees, false)
	}
	return r.everyHint
}
