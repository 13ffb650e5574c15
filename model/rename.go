package model

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"

	"hebt/nodelib"
)

// Rename returns the project with a symbol called something else at all of its Usages. It refuses a name that
// would change what the project means; the error says why and what to do.
func (p *Project) Rename(s Symbol, to string) (*Project, error) {
	if to == s.Name {
		return p, nil
	}
	if err := p.checkNewName(s, to); err != nil {
		return nil, err
	}
	before, changed := p.rewrite(s, to)
	if len(before) == 0 {
		return nil, fmt.Errorf("the project has no %s", s)
	}
	renamed := p.With(changed...)
	switch after := renamed.Usages(s.Named(to)); {
	case len(after) > len(before):
		return nil, fmt.Errorf("a tree that this one works with has a %s called %q already: choose another name", s.Kind.Noun(), to)
	case len(after) < len(before) && s.Kind == KeySymbol:
		return nil, fmt.Errorf("a tree that reads this key has a parameter called %q, which would hide it: choose another name", to)
	case len(after) < len(before):
		return nil, fmt.Errorf("%q cannot be told from its arguments where a scenario gives some: choose a name without brackets", to)
	}
	return renamed, nil
}

func (p *Project) checkNewName(s Symbol, to string) error {
	noun := s.Kind.Noun()
	switch {
	case p.isBuiltin(s):
		return fmt.Errorf("the %s is built in, so it keeps its name: give the node a label instead", s)
	case strings.TrimSpace(to) == "":
		return fmt.Errorf("give the %s a name", noun)
	case to != strings.TrimSpace(to) || strings.ContainsFunc(to, unicode.IsControl):
		return fmt.Errorf("%q has a line break, a tab or a space at one end: remove it", to)
	case (s.Kind == KeySymbol || s.Kind == TreeParamSymbol) && strings.HasPrefix(to, "$"):
		return fmt.Errorf("the $ is written where a %s is read, and is not part of its name: remove it", noun)
	case (s.Kind == NodeSymbol || s.Kind == ConditionSymbol) && p.Catalog().Builtin(to) != nil:
		return fmt.Errorf("%q is the name of a built-in node: choose another name", to)
	case s.Kind == TreeParamSymbol && p.Catalog().Builtin(nodelib.Subtree).Param(to) != nil:
		return fmt.Errorf("a subtree node has a parameter of its own called %q: choose another name", to)
	}
	switch taken := p.Usages(s.Named(to)); {
	case len(taken) == 0:
	case slices.ContainsFunc(taken, func(u Usage) bool { return u.Declares }):
		return fmt.Errorf("there is a %s already: choose another name", s.Named(to))
	default:
		return fmt.Errorf("%s already uses a %s, and the two would become one: choose another name", taken[0].File, s.Named(to))
	}
	if t := p.Tree(s.Of); s.Kind == TreeParamSymbol && t != nil && p.readsKey(t, to) {
		return fmt.Errorf("%s reads the blackboard key $%s, which a parameter of that name would hide: choose another name", t.Name, to)
	}
	return nil
}

func (p *Project) readsKey(t *Tree, key string) (reads bool) {
	for n := range t.All() {
		p.mentions(t, n, t.Find(n.ID).InCondition(), func(m mention) {
			reads = reads || m.as == asReference && m.Symbol == Symbol{Kind: KeySymbol, Name: key}
		})
	}
	return reads
}

// FileBeside returns a free file in the folder of another, of its kind, that is named after a name.
// It is the other file itself if that is named so already, in any letter case.
func (p *Project) FileBeside(file, name string) string {
	folder, base := path.Split(file)
	suffix := path.Ext(strings.TrimSuffix(base, path.Ext(base))) + path.Ext(base)
	return p.freeFileIn(folder, name, suffix, file)
}

// freeFileIn counts the file own as free.
func (p *Project) freeFileIn(folder, name, suffix, own string) string {
	stem := folder + FileStem(name)
	for n, free := 2, stem+suffix; ; n++ {
		if strings.EqualFold(free, own) {
			return own
		}
		if !slices.ContainsFunc(p.documents, func(d Document) bool { return strings.EqualFold(d.File(), free) }) {
			return free
		}
		free = fmt.Sprintf("%s-%d%s", stem, n, suffix)
	}
}

// WithTreeMoved returns the project with the tree of one file in another, which must be free.
func (p *Project) WithTreeMoved(from, to string) *Project {
	t := p.TreeIn(from)
	if t == nil || from == to {
		return p
	}
	t = t.Copy()
	t.Path = to
	return p.Without(from).With(t)
}
