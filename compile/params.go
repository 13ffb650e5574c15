package compile

import (
	"fmt"
	"slices"
	"strings"

	"hebt/engine"
	"hebt/model"
	"hebt/nodelib"
)

func declare(params []nodelib.Param) ([]engine.Param, error) {
	var declared []engine.Param
	for i := range params {
		p := &params[i]
		param := engine.Param{Name: p.Name, Type: engine.ParamType(p.Type), Values: slices.Clone(p.Values), Optional: p.Optional}
		if p.Type == "" {
			param.Type = engine.TypeAny
		}
		if p.Default.Given() {
			var err error
			if param.Default, err = literal(p, p.Default); err != nil {
				return nil, fmt.Errorf("the default of parameter %q %w", p.Name, err)
			}
		}
		declared = append(declared, param)
	}
	return declared, nil
}

func literal(p *nodelib.Param, v nodelib.Value) (engine.Value, error) {
	plain, err := p.Literal(v)
	value, _ := engine.ValueOf(plain) // Literal gives only what a Value can hold
	return value, err
}

// arguments converts the values that a node gives. The engine reports those that it lacks.
func (c *compiler) arguments(t *model.Tree, n *model.Node, node *engine.Node, params []nodelib.Param) {
	for _, setting := range n.With {
		if p := nodelib.FindParam(params, setting.Name); p != nil {
			c.argument(t, n, node, p, setting.Value)
			continue
		}
		var names []string
		for _, p := range params {
			names = append(names, p.Name)
		}
		c.nodeFault(t, n, "it has no parameter %q%s", setting.Name, nodelib.DidYouMean(setting.Name, names))
	}
}

func (c *compiler) argument(t *model.Tree, n *model.Node, node *engine.Node, p *nodelib.Param, v nodelib.Value) {
	if node.With == nil {
		node.With = map[string]engine.Value{}
	}
	if name, ok := p.Reference(v); ok {
		node.With[p.Name] = engine.Text("$" + name)
		return
	}
	value, err := literal(p, v)
	if err != nil {
		c.nodeFault(t, n, "its parameter %q %v", p.Name, err)
	}
	if p.Names == nodelib.NamesNothing && strings.HasPrefix(value.Text(), "$") {
		value = engine.Text("$" + value.Text())
	}
	node.With[p.Name] = value
}
