package compile

import (
	"fmt"
	"slices"

	"hebt/engine"
	"hebt/model"
	"hebt/nodelib"
)

func (c *compiler) treeFault(t *model.Tree, format string, args ...any) {
	c.report(t.File(), engine.LoadError{Tree: t.Name, Message: fmt.Sprintf(format, args...)})
}

func (c *compiler) nodeFault(t *model.Tree, n *model.Node, format string, args ...any) {
	c.report(t.File(), engine.LoadError{
		Tree: t.Name, ID: string(n.ID), Type: n.Type, Label: n.Label, Message: fmt.Sprintf(format, args...),
	})
}

func (c *compiler) tree(t *model.Tree) engine.Tree {
	tree := engine.Tree{
		Name: t.Name, Over: slices.Clone(t.Over), Stepwise: t.Pace == model.Stepwise,
		Hints: slices.Sorted(slices.Values(c.project.Exposed(t))),
	}
	if t.Pace != "" && t.Pace != model.Eager && t.Pace != model.Stepwise {
		c.treeFault(t, "its pace cannot be %q: give %s or %s", t.Pace, model.Eager, model.Stepwise)
	}
	for _, name := range t.Over {
		if c.project.Tree(name) == nil {
			c.treeFault(t, "it cannot be over that: %s", c.noTree(name))
		}
	}
	c.wanted = append(c.wanted, t.Over...)
	var err error
	if tree.Params, err = declare(t.Params); err != nil {
		c.treeFault(t, "%v", err)
	}
	switch {
	case t.Root == nil && !t.IsImported():
		c.treeFault(t, "it has no root; give it one")
	case t.Root == nil || t.Root.IsAbsent():
		tree.Root = &engine.Node{Type: "succeed"}
	default:
		tree.Root = c.node(t, t.Root, false)
	}
	return tree
}

func (c *compiler) node(t *model.Tree, n *model.Node, inCondition bool) *engine.Node {
	node := &engine.Node{ID: string(n.ID), Type: n.Type, Label: n.Label}
	c.typeAndArguments(t, n, node, inCondition)
	if n.Condition != nil && !n.Condition.IsAbsent() {
		node.Condition = c.node(t, n.Condition, true)
	}
	d := c.project.Catalog().Lookup(n.Type, inCondition)
	for _, child := range n.Children {
		if child.IsAbsent() {
			continue
		}
		compiled := c.node(t, child, inCondition)
		if d.Selects() {
			compiled.Branch = child.Branch
		}
		if node.Type == nodelib.RandomSelector && child.Weight.Given() {
			weight, ok := child.Weight.AsNumber()
			if !ok || weight < 0 {
				c.nodeFault(t, child, "its weight cannot be %q: give a number of 0 or more", child.Weight.Text)
			}
			compiled.Weight = &weight
		}
		node.Children = append(node.Children, compiled)
	}
	if t.IsImported() && d != nil && len(n.Children) == 0 && (d.Kind == nodelib.Composite || d.Kind == nodelib.Decorator) {
		return childless(node, d)
	}
	if node.Approximates != "" {
		c.approximate(t, n, node, d)
	} else if d != nil {
		c.notePorts(t, n, d)
	}
	return node
}

// typeAndArguments finds what a node runs as, and notes what the bundle then needs.
func (c *compiler) typeAndArguments(t *model.Tree, n *model.Node, node *engine.Node, inCondition bool) {
	if len(c.faults) >= maxFaults {
		return
	}
	catalog := c.project.Catalog()
	switch d := catalog.Lookup(n.Type, inCondition); {
	case d == nil:
		c.nodeFault(t, n, "no library has this type%s", nodelib.DidYouMean(n.Type, catalog.Names(inCondition)))
	case t.IsHint() && !d.AllowedIn(true):
		c.nodeFault(t, n, "it cannot be used in a hint tree; move it to a base tree")
	case d.Builtin && n.SubtreeName() != "":
		if c.project.Tree(n.SubtreeName()) == nil {
			c.nodeFault(t, n, "%s", c.noTree(n.SubtreeName()))
			return
		}
		c.wanted = append(c.wanted, n.SubtreeName())
		c.arguments(t, n, node, c.project.Params(n))
	case d.Builtin:
		if to := n.Get("to"); n.SendsHint() && to.Given() {
			c.wanted = append(c.wanted, to.Text)
		}
		c.arguments(t, n, node, d.Params)
	case d.Kind == nodelib.Action:
		c.use(c.actions, t, n, d)
		c.arguments(t, n, node, d.Params)
	case d.Kind == nodelib.Condition:
		c.use(c.conditions, t, n, d)
		c.arguments(t, n, node, d.Params)
	default:
		c.standIn(t, n, node, d)
	}
}

func (c *compiler) use(signatures map[string]engine.Signature, t *model.Tree, n *model.Node, d *nodelib.Descriptor) {
	if _, known := signatures[d.Name]; known {
		return
	}
	params, err := declare(d.Params)
	if err != nil {
		c.nodeFault(t, n, "in its library, %v", err)
	}
	signatures[d.Name] = engine.Signature{Name: d.Name, Params: params}
}
