package model

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"hebt/nodelib"
)

func symbolOf(d *nodelib.Descriptor) Symbol {
	if d.Kind.InCondition() {
		return Symbol{Kind: ConditionSymbol, Name: d.Name}
	}
	return Symbol{Kind: NodeSymbol, Name: d.Name}
}

// SymbolsIn returns what a document declares: a tree with its hints and parameters, or a library's entries,
// their parameters and its keys.
func (p *Project) SymbolsIn(d Document) []Symbol {
	var symbols []Symbol
	declare := func(kind SymbolKind, params []nodelib.Param, of string) {
		for _, param := range params {
			symbols = append(symbols, Symbol{kind, param.Name, of})
		}
	}
	switch d := d.(type) {
	case *Tree:
		symbols = append(symbols, Symbol{Kind: TreeSymbol, Name: d.Name})
		for _, hint := range p.Exposed(d) {
			symbols = append(symbols, Symbol{HintSymbol, hint, d.Name})
		}
		declare(TreeParamSymbol, d.Params, d.Name)
	case *Library:
		for _, entry := range d.Entries {
			symbols = append(symbols, symbolOf(entry))
			if entry.Kind.InCondition() {
				declare(ConditionParamSymbol, entry.Params, entry.Name)
			} else {
				declare(NodeParamSymbol, entry.Params, entry.Name)
			}
		}
		declare(KeySymbol, d.Keys, "")
	}
	return symbols
}

// HintOf returns the hint of that name which a tree exposes or sends.
func (p *Project) HintOf(t *Tree, name string) Symbol {
	if slices.Contains(p.Exposed(t), name) {
		return Symbol{HintSymbol, name, t.Name}
	}
	return Symbol{HintSymbol, name, p.exposerBelow(t, name)}
}

// Dependants lists the places in other files that need a tree or a library, by file.
func (p *Project) Dependants(d Document) []Usage {
	if t, ok := d.(*Tree); ok && p.Tree(t.Name) != t {
		return nil // Another tree of its name is the one that they get.
	}
	var usages []Usage
	for _, s := range p.SymbolsIn(d) {
		if s.Of == "" {
			usages = append(usages, p.Usages(s)...)
		}
	}
	usages = slices.DeleteFunc(usages, func(u Usage) bool { return u.Declares || u.File == d.File() })
	slices.SortStableFunc(usages, func(a, b Usage) int { return cmp.Compare(a.File, b.File) })
	return usages
}

// Deleting returns the project without a file, and without its line among the libraries of hebt.yaml.
func (p *Project) Deleting(file string) *Project {
	settings := *p.Settings()
	if i := slices.IndexFunc(settings.Libraries, func(listed string) bool { return path.Clean(listed) == file }); i >= 0 {
		settings.Libraries = removed(settings.Libraries, i)
		p = p.With(&settings)
	}
	return p.Without(file)
}

// CopyOf returns a tree or a scenario again, under a free name and in a file of its own, or nil for any other document.
func (p *Project) CopyOf(d Document) Document {
	folder, base := path.Split(d.File())
	switch d := d.(type) {
	case *Tree:
		t := d.Copy()
		t.Name = d.Name + " copy"
		for n := 2; p.Tree(t.Name) != nil; n++ {
			t.Name = fmt.Sprint(d.Name, " copy ", n)
		}
		t.Path = p.freeFileIn(folder, t.Name, TreeSuffix, "")
		return t
	case *Scenario:
		s := *d
		stem, _, _ := strings.Cut(base, ".scenario.")
		s.Title, s.Path = d.Title+" (copy)", p.freeFileIn(folder, stem+" copy", ".scenario.yaml", "")
		return &s
	}
	return nil
}

// SilencedHint is a hint that trees still send, though an edit has left nothing to receive it.
type SilencedHint struct {
	Name    string
	Senders []string
}

// SilencedHints compares two snapshots.
func SilencedHints(before, after *Project) []SilencedHint {
	var silenced []SilencedHint
	for _, c := range Diff(before, after) {
		was, now := before.TreeIn(c.File), after.TreeIn(c.File)
		if was == nil || now == nil {
			continue
		}
		exposed := after.Exposed(now)
		for _, hint := range before.Exposed(was) {
			if slices.Contains(exposed, hint) {
				continue
			}
			senders := slices.DeleteFunc(after.Senders(now)[hint], func(name string) bool {
				return slices.Contains(after.Sendable(after.Tree(name)), hint)
			})
			if len(senders) > 0 {
				silenced = append(silenced, SilencedHint{hint, senders})
			}
		}
	}
	return silenced
}
