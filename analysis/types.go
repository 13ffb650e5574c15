package analysis

import "hebt/nodelib"

// types is a project's catalog, ready for the questions that checks ask of it.
type types struct {
	*nodelib.Catalog
	// partial says that a library cannot be read, so a name that is not here may be right all the same.
	partial bool
	keys    map[string]*nodelib.Param

	nodeNames, conditionNames, gameActions, gameConditions, keyNames *suggester
}

func newTypes(catalog *nodelib.Catalog, partial bool) *types {
	t := &types{Catalog: catalog, partial: partial, keys: map[string]*nodelib.Param{}}
	var actions, conditions, keys []string
	for _, d := range catalog.All() {
		switch {
		case d.Kind == nodelib.Action:
			actions = append(actions, d.Name)
		case d.Kind == nodelib.Condition && !d.Builtin:
			conditions = append(conditions, d.Name)
		}
	}
	for _, key := range catalog.Keys() {
		if t.keys[key.Name] == nil {
			t.keys[key.Name], keys = &key, append(keys, key.Name)
		}
	}
	t.nodeNames, t.conditionNames = newSuggester(catalog.Names(false)), newSuggester(catalog.Names(true))
	t.gameActions, t.gameConditions, t.keyNames = newSuggester(actions), newSuggester(conditions), newSuggester(keys)
	return t
}

const rememberedNames = 1000

// forgetSuggestions keeps a long run of edits from piling up every name that was ever mistyped.
func (t *types) forgetSuggestions() {
	for _, s := range []*suggester{t.nodeNames, t.conditionNames, t.gameActions, t.gameConditions, t.keyNames} {
		if len(s.found) >= s.limit {
			clear(s.found)
		}
	}
}

// undeclared reports whether a blackboard key is missing from libraries that declare any.
func (t *types) undeclared(key string) bool {
	return len(t.keys) > 0 && !t.partial && t.keys[key] == nil
}

// suggester finds what a misspelt name meant, once for each name.
type suggester struct {
	known []string
	found map[string]string
	// limit is how many names get an answer, since each costs a pass over all that are known.
	limit int
}

func newSuggester(known []string) *suggester {
	const mostComparisons = 100_000
	return &suggester{known: known, found: map[string]string{}, limit: min(rememberedNames, 20+mostComparisons/(len(known)+1))}
}

// newRunSuggester is for the names that every check looks up afresh.
func newRunSuggester(known []string) *suggester {
	return &suggester{known: known, found: map[string]string{}, limit: 20}
}

// nearest returns nothing if no known name is near.
func (s *suggester) nearest(name string) string {
	meant, ok := s.found[name]
	if !ok && len(s.found) < s.limit {
		meant, _ = nodelib.Nearest(name, s.known)
		s.found[name] = meant
	}
	return meant
}
