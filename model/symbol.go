package model

import (
	"slices"

	"hebt/nodelib"
)

// SymbolKind says what a Symbol names.
type SymbolKind uint8

// The kinds of symbol.
const (
	HintSymbol           SymbolKind = iota // Of is a tree that exposes it
	TreeSymbol                             // a base tree or a hint tree
	NodeSymbol                             // a library's action, composite or decorator
	ConditionSymbol                        // a library's condition
	NodeParamSymbol                        // Of is the node type
	ConditionParamSymbol                   // Of is the condition type
	TreeParamSymbol                        // Of is the tree
	KeySymbol                              // of the blackboard
)

// Symbol is something that a project's documents refer to by name.
type Symbol struct {
	Kind     SymbolKind
	Name, Of string
}

// Noun is what a designer calls this kind of thing.
func (k SymbolKind) Noun() string {
	return [...]string{"hint", "tree", "node", "condition", "parameter", "parameter", "parameter", "blackboard key"}[k]
}

// String puts the symbol into words: parameter gait of FollowPath.
func (s Symbol) String() string {
	if s.Of == "" || s.Kind == HintSymbol {
		return s.Kind.Noun() + " " + s.Name
	}
	return s.Kind.Noun() + " " + s.Name + " of " + s.Of
}

// Named returns the symbol as it is after a rename.
func (s Symbol) Named(name string) Symbol { return Symbol{s.Kind, name, s.Of} }

// SymbolsAt returns what a node refers to, its condition included and built-in types left out:
// its branch's hint first, then what it is, then what its values name.
func (p *Project) SymbolsAt(t *Tree, id ID) []Symbol {
	at := t.Find(id)
	if at.Node == nil {
		return nil
	}
	var symbols, params []Symbol
	add := func(s Symbol) {
		switch {
		case s.Name == "" || slices.Contains(symbols, s) || slices.Contains(params, s) || p.isBuiltin(s):
		case s.Kind == NodeParamSymbol || s.Kind == ConditionParamSymbol || s.Kind == TreeParamSymbol && s.Of != t.Name:
			params = append(params, s)
		default:
			symbols = append(symbols, s)
		}
	}
	collect := func(n *Node, inCondition bool) {
		p.mentions(t, n, inCondition, func(m mention) { add(m.Symbol) })
	}
	collect(at.Node, at.InCondition())
	for part := range at.Node.Condition.All() {
		collect(part, true)
	}
	for i, s := range symbols {
		if s.Kind == HintSymbol && s.Of == t.Name && at.Node.SendsHint() {
			symbols[i] = p.HintOf(t, s.Name)
		}
	}
	return append(symbols, params...)
}

// exposerBelow returns the first tree below t that exposes a hint, or else t's own name.
func (p *Project) exposerBelow(t *Tree, hint string) string {
	for _, name := range t.Over {
		if below := p.Tree(name); below != nil && slices.Contains(p.Exposed(below), hint) {
			return name
		}
	}
	return t.Name
}

func (p *Project) isBuiltin(s Symbol) bool {
	var d *nodelib.Descriptor
	switch s.Kind {
	case NodeSymbol, ConditionSymbol:
		d = p.Catalog().Lookup(s.Name, s.Kind == ConditionSymbol)
	case NodeParamSymbol, ConditionParamSymbol:
		d = p.Catalog().Lookup(s.Of, s.Kind == ConditionParamSymbol)
	}
	return d != nil && d.Builtin
}

// mention is one name on a node. The Of of a hint is the tree that it is addressed to, or else the node's own.
type mention struct {
	Symbol
	as      mentionedAs
	setting int // in With, for the last three ways
}

type mentionedAs uint8

const (
	asBranch mentionedAs = iota
	asType
	asParam
	asValue
	asReference
)

// mentions reports every name on one node.
func (p *Project) mentions(t *Tree, n *Node, inCondition bool, report func(mention)) {
	typeKind, paramKind := NodeSymbol, NodeParamSymbol
	if inCondition {
		typeKind, paramKind = ConditionSymbol, ConditionParamSymbol
	}
	if n.Branch != "" {
		report(mention{Symbol: Symbol{HintSymbol, n.Branch, t.Name}, as: asBranch})
	}
	report(mention{Symbol: Symbol{Kind: typeKind, Name: n.Type}, as: asType})
	d := p.Catalog().Lookup(n.Type, inCondition)
	for i, s := range n.With {
		var param *nodelib.Param
		if d != nil {
			param = d.Param(s.Name)
		}
		if param == nil && n.SubtreeName() != "" {
			report(mention{Symbol{TreeParamSymbol, s.Name, n.SubtreeName()}, asParam, i})
		} else {
			report(mention{Symbol{paramKind, s.Name, n.Type}, asParam, i})
		}
		name, isReference := s.Value.Reference()
		switch {
		case param != nil && param.Names != nodelib.NamesNothing:
			report(mention{namedBy(param.Names, s.Value.Text, t, n), asValue, i})
		case isReference:
			report(mention{referredTo(t, name), asReference, i})
		}
	}
}

func namedBy(names nodelib.Names, name string, t *Tree, n *Node) Symbol {
	switch to := n.Get("to").Text; {
	case names == nodelib.NamesTree:
		return Symbol{Kind: TreeSymbol, Name: name}
	case names == nodelib.NamesKey:
		return Symbol{Kind: KeySymbol, Name: name}
	case to != "" && n.SendsHint():
		return Symbol{HintSymbol, name, to}
	}
	return Symbol{HintSymbol, name, t.Name}
}

// referredTo says what $name means in a tree.
func referredTo(t *Tree, name string) Symbol {
	if nodelib.FindParam(t.Params, name) != nil {
		return Symbol{TreeParamSymbol, name, t.Name}
	}
	return Symbol{Kind: KeySymbol, Name: name}
}
