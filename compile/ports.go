package compile

import (
	"slices"

	"hebt/engine"
	"hebt/model"
	"hebt/nodelib"
)

// port is a parameter of an action, a condition or a subtree.
type port struct {
	owner, name string
	kind        nodelib.Kind
}

// notePorts notes the parameters to which an imported node gives a $key. In its own runtime another node
// writes that key, or the port is an output; here it may well have no value, which must not be an error.
func (c *compiler) notePorts(t *model.Tree, n *model.Node, d *nodelib.Descriptor) {
	if !t.IsImported() && d.Foreign == "" && n.Foreign == "" {
		return
	}
	owner := d.Name
	if d.Builtin {
		owner = n.SubtreeName()
	}
	for _, s := range n.With {
		if _, refers := s.Value.Reference(); refers {
			c.ports[port{owner, s.Name, d.Kind}] = true
		}
	}
}

// blankPorts gives each noted parameter a default, if it has none.
func (c *compiler) blankPorts(b *engine.Bundle) {
	fill := func(owner string, kind nodelib.Kind, params []engine.Param) {
		for i := range params {
			if p := &params[i]; p.Default.IsZero() && c.ports[port{owner, p.Name, kind}] {
				p.Default = blankOf(p)
			}
		}
	}
	for _, s := range b.Actions {
		fill(s.Name, nodelib.Action, s.Params)
	}
	for _, s := range b.Conditions {
		fill(s.Name, nodelib.Condition, s.Params)
	}
	for _, t := range b.Trees {
		fill(t.Name, nodelib.Leaf, t.Params)
	}
}

func blankOf(p *engine.Param) engine.Value {
	switch {
	case p.Type == engine.TypeBool:
		return engine.Bool(false)
	case p.Type == engine.TypeInt || p.Type == engine.TypeFloat:
		return engine.Number(0)
	case p.Type == engine.TypeEnum && len(p.Values) > 0 && !slices.Contains(p.Values, ""):
		return engine.Text(p.Values[0])
	}
	return engine.Text("")
}
