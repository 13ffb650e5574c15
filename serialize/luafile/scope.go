package luafile

import (
	"fmt"

	"hebt/model"
	"hebt/nodelib"
)

// scope is one use of a tree: what $name means in its nodes.
type scope struct {
	tree *model.Tree
	// bound holds the values of an inlined subtree's parameters. It is nil where the reader binds them.
	bound map[string]any
	depth int // of subtrees
}

// argument returns what a node gives for a parameter: a plain value, nil, or a table that refers to a value.
func (s scope) argument(n *model.Node, p *nodelib.Param) (any, error) {
	v := n.Get(p.Name)
	if name, isReference := p.Reference(v); isReference {
		if nodelib.FindParam(s.tree.Params, name) == nil {
			return table{{"key", name}}, nil
		} else if s.bound == nil {
			return table{{"param", name}}, nil
		}
		return s.bound[name], nil
	}
	if !v.Given() && !p.Required() {
		return defaultOf(p), nil
	}
	value, err := p.Literal(v)
	if err != nil {
		return nil, fmt.Errorf("%q %w", p.Name, err)
	}
	return value, nil
}

func (s scope) arguments(n *model.Node, params []nodelib.Param) ([]any, error) {
	args := make([]any, len(params))
	for i := range params {
		var err error
		if args[i], err = s.argument(n, &params[i]); err != nil {
			return nil, err
		}
	}
	return args, nil
}

func defaultOf(p *nodelib.Param) any {
	value, _ := p.Literal(p.Default) // With no default it is nil.
	return value
}

// describe lists parameters for a reader that must judge a referred value. Values, if given, are theirs.
func describe(params []nodelib.Param, values []any) table {
	var list table
	for i := range params {
		p := &params[i]
		described := table{{"name", p.Name}, {"type", string(p.Type)}}.
			with("values", listOf(p.Values)).with("default", defaultOf(p)).with("optional", unlessZero(p.Optional))
		if values != nil {
			described = described.with("value", values[i])
		}
		list = append(list, field{value: described})
	}
	return list
}

// use is a place where a tree hands one of its own parameters to a node's.
type use struct {
	name   string
	target *nodelib.Param
}

func (w *writer) usesOf(t *model.Tree) []use {
	uses, known := w.uses[t]
	if known || len(t.Params) == 0 {
		return uses
	}
	var visit func(n *model.Node, inCondition bool)
	visit = func(n *model.Node, inCondition bool) {
		if n.IsAbsent() {
			return
		}
		params := w.project.Params(n)
		if d := w.project.Catalog().Condition(n.Type); inCondition && d != nil {
			params = d.Params
		}
		for i := range params {
			if name, ok := params[i].Reference(n.Get(params[i].Name)); ok && nodelib.FindParam(t.Params, name) != nil {
				uses = append(uses, use{name, &params[i]})
			}
		}
		visit(n.Condition, true)
		for _, child := range n.Children {
			visit(child, inCondition)
		}
	}
	visit(t.Root, false)
	w.uses[t] = uses
	return uses
}

// bind returns the values to write into a subtree's nodes, or nil if only a running agent can settle one:
// it comes from the blackboard, is missing, or does not suit a node that takes it.
func (w *writer) bind(sub *model.Tree, args []any) map[string]any {
	bound := make(map[string]any, len(args))
	for i, arg := range args {
		if _, referred := arg.(table); referred && !sub.Params[i].Default.Given() {
			return nil // Used or not, it is an error if it is missing.
		}
		bound[sub.Params[i].Name] = arg
	}
	for _, u := range w.usesOf(sub) {
		if !suits(bound[u.name], u.target) {
			return nil
		}
	}
	return bound
}

func suits(value any, p *nodelib.Param) bool {
	converted, err := p.Literal(valueOf(value, p))
	return err == nil && converted == value
}
