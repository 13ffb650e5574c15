package model

import (
	"slices"
	"strings"

	"hebt/nodelib"
)

// Usage is one place where a symbol's name is written.
type Usage struct {
	File string
	Node ID     // in a tree, if it is on a node or a part of a condition
	Key  string // on a node, the dotted key: "branch", "type" or "with.gait"
	What string // the place in a designer's words, such as "Stack of agent guard"
	// Declares marks a place that makes the symbol exist; the others depend on it.
	Declares bool
}

// Usages lists every place that Rename would change, by file and in each from the top.
func (p *Project) Usages(s Symbol) []Usage {
	usages, _ := p.rewrite(s, s.Name)
	return usages
}

// rewriter is the one traversal behind Usages and Rename: it notes each place as it writes a name there.
// Its methods take and return values, which it copies only where something was found.
type rewriter struct {
	project *Project
	symbol  Symbol
	to      string
	hints   *hintScope // for a hint only
	file    string
	found   []Usage
}

// rewrite returns a symbol's places, and the documents that have any with another name there.
func (p *Project) rewrite(s Symbol, to string) (usages []Usage, changed []Document) {
	if s.Name == "" {
		return nil, nil
	}
	r := &rewriter{project: p, symbol: s, to: to}
	if s.Kind == HintSymbol {
		r.hints = newHintScope(p, s.Name)
	}
	for _, d := range p.documents {
		before := len(r.found)
		if d = r.document(d); len(r.found) > before {
			changed = append(changed, d)
		}
	}
	return r.found, changed
}

func (r *rewriter) document(d Document) Document {
	r.file = d.File()
	switch d := d.(type) {
	case *Tree:
		return r.tree(d)
	case *Library:
		return r.library(*d)
	case *Scenario:
		return r.scenario(*d)
	case *Settings:
		return r.settings(*d)
	}
	return d
}

// is reports whether a name means the symbol that is sought.
func (r *rewriter) is(s Symbol) bool {
	if s.Kind != r.symbol.Kind || s.Name != r.symbol.Name {
		return false
	}
	if s.Kind == HintSymbol {
		return r.hints.reaches(r.symbol.Of, s.Of)
	}
	return s.Of == r.symbol.Of
}

func (r *rewriter) note(u Usage) string {
	u.File = r.file
	r.found = append(r.found, u)
	return r.to
}

// use returns the name to write at a place that refers to s.
func (r *rewriter) use(s Symbol, what string) string {
	if !r.is(s) {
		return s.Name
	}
	return r.note(Usage{What: what})
}

// declare returns the name to write at the place that declares s.
func (r *rewriter) declare(s Symbol, what string) string {
	if !r.is(s) {
		return s.Name
	}
	return r.note(Usage{What: what, Declares: true})
}

// rewriteEach passes each item to rewrite, and shares the list if nothing was found in any.
func rewriteEach[T any](r *rewriter, list []T, rewrite func(T) T) []T {
	result, shared := list, true
	for i, item := range list {
		before := len(r.found)
		if item = rewrite(item); len(r.found) > before {
			if shared {
				result, shared = slices.Clone(list), false
			}
			result[i] = item
		}
	}
	return result
}

func (r *rewriter) names(kind SymbolKind, list []string, what string) []string {
	return rewriteEach(r, list, func(name string) string { return r.use(Symbol{Kind: kind, Name: name}, what) })
}

// keyed renames the keys of a map that stands at a dotted key of an element, and has their comments follow.
func (r *rewriter) keyed(list []nodelib.Setting, origin **nodelib.Origin, at string, rename func(string) string) []nodelib.Setting {
	return rewriteEach(r, list, func(s nodelib.Setting) nodelib.Setting {
		name := rename(s.Name)
		*origin = rekeyed(*origin, at, s.Name, name)
		return nodelib.Setting{Name: name, Value: s.Value}
	})
}

// rekeyed returns an origin in which what was kept for one entry of a map is kept for it under another name.
func rekeyed(o *nodelib.Origin, at, from, to string) *nodelib.Origin {
	if o == nil || from == to {
		return o
	}
	from, to = at+"."+from, at+"."+to
	moved := nodelib.Origin{Pos: o.Pos, Keys: slices.Clone(o.Keys), Comments: slices.Clone(o.Comments), Unknown: o.Unknown}
	for i := range moved.Keys {
		if moved.Keys[i].Key == from {
			moved.Keys[i].Key = to
		}
	}
	for i := range moved.Comments {
		if moved.Comments[i].Key == from {
			moved.Comments[i].Key = to
		}
	}
	return &moved
}

// call renames the action or condition of a call such as FollowPath(walk), and keeps its arguments as spelt.
func (r *rewriter) call(kind SymbolKind, text, what string) string {
	name := text
	if r.project.Catalog().Lookup(text, kind == ConditionSymbol) == nil { // A library's name may have brackets of its own.
		name, _, _ = strings.Cut(text, "(")
		name = strings.TrimSpace(name)
	}
	return strings.Replace(text, name, r.use(Symbol{Kind: kind, Name: name}, what), 1)
}
