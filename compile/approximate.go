package compile

import (
	"hebt/engine"
	"hebt/model"
	"hebt/nodelib"
)

// approximate makes a foreign composite or decorator, whose children are compiled, what its library's preview says.
func (c *compiler) approximate(t *model.Tree, n *model.Node, node *engine.Node, d *nodelib.Descriptor) {
	params := c.project.Catalog().PreviewParams(d)
	for i := range params {
		if v := previewValue(n, d, &params[i], len(node.Children)); v.Given() {
			c.argument(t, n, node, &params[i], v)
		}
	}
	if pattern := d.Preview.Refinement(); pattern != nil {
		expansion{node, t.Name + "/" + string(n.ID)}.follow(pattern.Name, isZero(n, d, params))
	}
}

// standIn names the built-in that plays a foreign composite or decorator.
func (c *compiler) standIn(t *model.Tree, n *model.Node, node *engine.Node, d *nodelib.Descriptor) {
	switch builtin := c.project.Catalog().Builtin(d.Preview.As); {
	case d.Preview.As == "":
		c.nodeFault(t, n, "only another runtime implements %q, so it cannot run here; open its library and choose the nearest "+
			"built-in under \"Play it as\", which the file spells like preview: {as: sequence}", d.Name)
	case builtin == nil || builtin.Kind != nodelib.Composite && builtin.Kind != nodelib.Decorator:
		c.nodeFault(t, n, "its library previews it as %q; name a built-in composite or decorator there", d.Preview.As)
	default:
		node.Type, node.Approximates = builtin.Name, d.Name
	}
}

// givenFor returns what the preview's with gives a parameter, and reports whether it names it. If not, the
// value is that of the foreign parameter of the same name.
func givenFor(n *model.Node, d *nodelib.Descriptor, name string) (v nodelib.Value, mapped bool) {
	port := func(name string) nodelib.Value {
		if p := d.Param(name); p != nil && !n.Get(name).Given() {
			return p.Default
		}
		return n.Get(name)
	}
	v = model.SettingOf(d.Preview.With, name)
	if f, ok := nodelib.ParseFormula(v); ok {
		return f.Of(port(f.Param)), true
	}
	if v.Given() {
		return v, true
	}
	return port(name), false
}

// previewValue never lets a mapped value stop the run: one that will not do gives way to the built-in's own.
func previewValue(n *model.Node, d *nodelib.Descriptor, p *nodelib.Param, children int) nodelib.Value {
	v, mapped := givenFor(n, d, p.Name)
	if !mapped && v.Given() {
		return v
	}
	if _, refers := p.Reference(v); refers && p.Default.Given() {
		return v
	}
	number, ok := nodelib.Guess(v.Text).AsNumber()
	if number < 0 && d.Preview.As == nodelib.Parallel {
		number += float64(children + 1)
	}
	v = nodelib.Number(max(number, 0))
	if _, err := p.Literal(v); !ok || err != nil {
		return p.Initial
	}
	return v
}

// isZero reports whether the node's one count or time is written as 0, and is not just negative or unknown.
func isZero(n *model.Node, d *nodelib.Descriptor, params []nodelib.Param) bool {
	if len(params) != 1 {
		return false
	}
	v, _ := givenFor(n, d, params[0].Name)
	number, ok := nodelib.Guess(v.Text).AsNumber()
	return ok && number == 0
}

// childless stands in for a composite or decorator that another editor saved with nothing beneath it.
func childless(node *engine.Node, d *nodelib.Descriptor) *engine.Node {
	result := "succeed"
	if d.Selects() || d.Kind == nodelib.Decorator {
		result = "fail"
	}
	return &engine.Node{ID: node.ID, Type: result, Label: node.Label, Approximates: d.Name}
}
