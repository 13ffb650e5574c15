package analysis

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"hebt/model"
	"hebt/nodelib"
)

// folded is a name in capitals and without spaces.
func folded(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			return -1
		}
		return unicode.ToUpper(r)
	}, name)
}

func isIrregular(name string) bool {
	for i := range len(name) {
		if name[i] <= ' ' || name[i] >= 'a' {
			return folded(name) != name
		}
	}
	return false
}

// spelling is a hint's name in one tree, with its first mention there.
type spelling struct {
	name, folded, key string
	tree              *model.Tree
	node              *model.Node
	count             int
}

func (r *run) spellingsIn(t *model.Tree) []*spelling {
	f := r.facts[t]
	if f.spellings != nil {
		return f.spellings
	}
	f.spellings = []*spelling{}
	known := map[string]*spelling{}
	note := func(n *model.Node, key, name string) {
		if name == "" {
			return
		}
		if known[name] == nil {
			known[name] = &spelling{name: name, folded: folded(name), key: key, tree: t, node: n}
			f.spellings = append(f.spellings, known[name])
		}
		known[name].count++
	}
	for n := range t.Root.All() {
		if n.Type == nodelib.Hint || n.SendsHint() {
			note(n, "with.name", hintOf(n))
		}
		for _, child := range n.Children {
			if n.Selects(r.types.Catalog) {
				note(child, "branch", child.Branch)
			}
		}
	}
	return f.spellings
}

// checkSpellings compares the names of each tree, the trees over it, and the subtrees of all of those.
func (r *run) checkSpellings() {
	// Of two names that fold alike, at least one is changed by folding.
	irregular := func(t *model.Tree) bool { return r.hintUses(t).irregular }
	if !slices.ContainsFunc(r.trees, irregular) {
		return
	}
	reported := map[*spelling]bool{}
	for _, t := range r.trees {
		family := r.withParts(append([]*model.Tree{t}, r.over[t.Name]...)...)
		if !slices.ContainsFunc(family, irregular) {
			continue
		}
		var all []*spelling
		for _, member := range family {
			all = append(all, r.spellingsIn(member)...)
		}
		usual := usualSpellings(all, r.exposedBy(t.Name))
		for _, s := range all {
			if meant := usual[s.folded]; meant.name != s.name && !reported[s] {
				reported[s] = true
				r.reportSpelling(s, meant)
			}
		}
	}
}

// usualSpellings picks, for each folded name, a spelling that is exposed, has no stray spaces and is the commonest.
func usualSpellings(all []*spelling, exposed *exposure) map[string]*spelling {
	counts, usual := make(map[string]int, len(all)), make(map[string]*spelling, len(all))
	for _, s := range all {
		counts[s.name] += s.count
	}
	merit := func(name string) (merit int) {
		if exposed.has[name] {
			merit += 2
		}
		if name == strings.TrimSpace(name) {
			merit++
		}
		return merit
	}
	for _, s := range all {
		if best := usual[s.folded]; best == nil || best.name != s.name && cmp.Or(merit(s.name)-merit(best.name), counts[s.name]-counts[best.name]) > 0 {
			usual[s.folded] = s
		}
	}
	return usual
}

func (r *run) reportSpelling(s, meant *spelling) {
	if s.node.SendsHint() && slices.ContainsFunc(r.problems, func(p model.Problem) bool {
		return p.Code == hintUnknown && p.Node == s.node.ID && p.File == s.tree.Path && p.Fix != nil
	}) {
		return // That error already offers the right spelling.
	}
	p := r.atNode(s.tree, noted{Node: s.node}).warn(s.key, hintSimilar,
		"%q and %q (%s) differ only in capitals or spaces, and so are two separate hints: spell them alike, or give one a clearly different name",
		s.name, meant.name, place(meant.tree.Path, meant.node.Origin))
	from, to := model.Symbol{Kind: model.HintSymbol, Name: s.name, Of: cmp.Or(channelOf(s.node).to, s.tree.Name)}, meant.name
	// Where both are given a state together, there is no telling which to keep.
	if !slices.ContainsFunc(outsideHintLists(r.project), func(hints []nodelib.Setting) bool {
		return model.SettingOf(hints, from.Name).Given() && model.SettingOf(hints, to).Given()
	}) {
		p.Fix = &model.Fix{Label: fmt.Sprintf("Rename to %q", to), Apply: func(p *model.Project) *model.Project { return p.MergeHint(from, to) }}
	}
}
