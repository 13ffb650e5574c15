package behavior3

import (
	"slices"

	"hebt/model"
	"hebt/nodelib"
)

// asMarked restores a built-in that an export wrote as other nodes, if they still have its shape.
func (b builder) asMarked(d *draft) bool {
	n := d.from
	builtin := b.types.catalog.Builtin(d.properties.get(markType).str())
	if builtin == nil {
		return false
	}
	bare := d.properties.get(markBare) != nil
	takesCondition := builtin.Condition != nodelib.NoCondition && !bare
	isCheck := builtin.Kind == nodelib.Condition || builtin.Name == nodelib.Check && !bare
	switch {
	case isCheck && b.isCondition(n):
		d.Condition = b.condition(d)
		d.Condition.ID = model.ID(b.in.ids.claim(string(d.ID)+"-condition", "-"))
		d.Type, d.children = nodelib.Check, nil
	case isCheck || builtin.Kind == nodelib.Logic || builtin.Name == nodelib.Subtree ||
		takesCondition && (len(n.children) == 0 || !b.isCondition(n.children[0])):
		b.note(n.pos, codeApproximated, "the node %.80q is marked as the built-in %q but no longer has its shape, so it is read as it stands", n.key, builtin.Name)
		return false
	default:
		if takesCondition {
			d.Condition, d.children = b.part(n.children[0]), n.children[1:]
		}
		d.properties.remove(markBare)
		d.Type, d.title, d.kind = builtin.Name, builtin.Title(), standInKind(builtin)
		d.takeSettingsOf(builtin)
		if t := b.natives.like(builtin.Name); t != nil && t.property == "maxLoop" {
			d.memory.Variant = true
		}
	}
	return true
}

// takeSettingsOf takes the values of a built-in, and its mark.
func (d *draft) takeSettingsOf(builtin *nodelib.Descriptor) {
	d.properties.remove(markType)
	for _, p := range builtin.Params {
		if v := settingOf(d.properties.get(p.Name), d.references || p.Names != nodelib.NamesNothing); v.Given() {
			if d.properties.remove(p.Name); v != p.Default {
				d.Set(p.Name, v)
			}
		}
	}
}

// standInKind is the category of the custom type for a built-in, whose condition is its first child.
func standInKind(builtin *nodelib.Descriptor) nodelib.Kind {
	switch {
	case builtin.Condition == nodelib.NoCondition:
		return builtin.Kind
	case builtin.Kind == nodelib.Decorator:
		return nodelib.Composite
	}
	return nodelib.Decorator
}

// logic returns and, or or not for a node that can stand for one.
func (b builder) logic(n *sourceNode) string {
	for _, l := range logicTypes() {
		if n.name == l.theirs && b.native(n) != nil {
			return l.ours
		}
	}
	return ""
}

// test returns the built-in condition that a node is marked as, or nil.
func (b builder) test(n *sourceNode) *nodelib.Descriptor {
	if d := b.types.catalog.Builtin(n.get("properties").get(markType).str()); d != nil && d.Kind == nodelib.Condition {
		return d
	}
	return nil
}

func (b builder) isCondition(n *sourceNode) bool {
	if b.logic(n) != "" {
		return !slices.ContainsFunc(n.children, func(child *sourceNode) bool { return !b.isCondition(child) })
	}
	k, _ := b.types.kindOf(n)
	return len(n.children) == 0 && (k == nodelib.Condition || b.test(n) != nil)
}

// part makes a part of a condition.
func (b builder) part(n *sourceNode) *model.Node {
	d := b.start(n)
	d.Node = withTextsOf(d.Node, b.condition(d))
	return d.finish()
}

func withTextsOf(from, to *model.Node) *model.Node {
	to.ID, to.Note = from.ID, from.Note
	return to
}

// condition makes the condition that a draft's source stands for, without an id.
func (b builder) condition(d *draft) *model.Node {
	n, c := d.from, &model.Node{}
	switch logic, test := b.logic(n), b.test(n); {
	case logic != "":
		d.properties.remove(markType)
		c.Type, d.title, d.kind = logic, n.name, b.natives.named(n.name).kind
		for _, child := range n.children {
			c.Children = append(c.Children, b.part(child))
		}
	case test != nil:
		d.takeSettingsOf(test)
		c.Type, c.With, d.With, d.title = test.Name, d.With, nil, test.Title()
	default:
		d.properties.remove(markType)
		e := b.types.of(n, b.loose)
		c.Type, d.title = e.Name, e.Title()
		c.With, d.memory.Omits = e.params.take(d.properties, d.references)
	}
	return c
}
