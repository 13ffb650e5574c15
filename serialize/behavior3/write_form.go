package behavior3

import (
	"cmp"
	"slices"

	"hebt/model"
	"hebt/nodelib"
)

// form is nil for a node whose children are all left out.
func (e *emitter) form(n *model.Node, inCondition bool) *form {
	d := e.project.Catalog().Lookup(n.Type, inCondition)
	if n.Type == nodelib.Check && n.Condition != nil && !n.Condition.Disabled {
		return e.check(n)
	}
	children := e.blocks(n.Children, inCondition)
	if len(children) == 0 && len(n.Children) > 0 {
		return nil
	}
	var f *form
	switch {
	case d == nil:
		d = &nodelib.Descriptor{Name: n.Type, Kind: nodelib.Action}
		if len(children) > 0 {
			d.Kind = nodelib.Composite
		}
		f = &form{name: n.Type, title: n.Type, kind: d.Kind, properties: e.properties(n, nil, false)}
		e.warn(e.in, n, codeLost, "no library has the type %q, so it is not among the custom nodes: add it to a library", n.Type)
	case d.Name == nodelib.Subtree:
		f = e.subtree(n)
	case d.Kind == nodelib.Logic:
		for _, l := range logicTypes() {
			if l.ours == d.Name {
				f = &form{name: l.theirs, title: l.theirs, kind: e.natives.named(l.theirs).kind, properties: newObject()}
			}
		}
	default:
		if f = e.native(n, d); f == nil {
			f = e.declared(n, d, e.memoryOf(n).Omits)
		}
	}
	if n.Condition != nil {
		f.children = e.blocks([]*model.Node{n.Condition}, true)
	}
	if d.Condition != nodelib.NoCondition && len(f.children) == 0 {
		f.properties.set(markBare, yes())
	}
	f.children = append(f.children, children...)
	return f
}

// check is its condition, marked unless that is one of a library's.
func (e *emitter) check(n *model.Node) *form {
	condition := *n.Condition
	condition.Foreign = n.Foreign
	f := e.form(&condition, true)
	if f != nil && f.kind != nodelib.Condition {
		f.properties.set(markType, textOf(nodelib.Check))
	}
	return f
}

func (e *emitter) subtree(n *model.Node) *form {
	name := n.SubtreeName()
	f := &form{name: cmp.Or(e.treeIDs[name], name, nodelib.Subtree), title: name, kind: nodelib.Leaf}
	var params []nodelib.Param
	if sub := e.project.Tree(name); sub != nil {
		params = sub.Params
	}
	passed := *n
	passed.Set("tree", nodelib.Value{})
	f.properties = e.properties(&passed, params, e.memoryOf(n).Omits)
	e.warn(e.in, n, codeImplement, "behavior3js knows no subtrees: the game must register %q as a node that ticks the tree %q", f.name, name)
	return f
}

// native returns one of behavior3's own types, if it behaves as the node does.
func (e *emitter) native(n *model.Node, d *nodelib.Descriptor) *form {
	if d.Name == "if" {
		return &form{name: "Sequence", title: d.Title(), kind: nodelib.Composite, properties: newObject().add(markType, textOf(d.Name))}
	}
	t := e.natives.like(d.Name)
	if t == nil || e.custom.declared[t.name] {
		return nil
	}
	f := &form{name: t.name, title: t.title, kind: t.kind, properties: newObject()}
	if t.property == "" {
		return f
	}
	amount := 0.0
	for _, s := range n.With {
		given, isNumber := s.Value.AsNumber()
		if !isNumber || s.Name != t.param && given != 0 {
			return nil
		} else if s.Name == t.param {
			amount = given
		}
	}
	if _, same := t.ours(t.theirs(amount)); !same {
		return nil
	}
	m := e.memoryOf(n)
	// Their endless loop would never return from a child that cannot run on. An imported one stays as it was.
	if t.property == "maxLoop" && (m.Variant || amount == 0 && e.memories.of(e.in.Foreign).Index == 0 && !slices.ContainsFunc(n.Children, mayRunOn)) {
		return nil
	}
	spelt := embedded(m.Properties).get(t.property)
	if was, ok := t.ours(spelt); !ok || was != amount || spelt == nil && !m.Omits {
		spelt = t.theirs(amount)
	}
	if f.properties.add(t.property, spelt); t.property == "maxLoop" && amount == 0 {
		e.warn(e.in, n, codeDiffers, "%s repeats within one tick, so the game hangs on a %s whose child always ends at once: give that child something that takes time", t.name, d.Name)
	}
	return f
}

// mayRunOn is false for a node that always ends in the tick in which it starts.
func mayRunOn(n *model.Node) bool {
	switch n.Type {
	case nodelib.Check, nodelib.SendHint, "clear_hints", "set", "add", "broadcast", "succeed", "fail":
		return false
	case nodelib.Sequence, nodelib.Selector, nodelib.RandomSelector, nodelib.Parallel, "reactive_sequence", "reactive_selector",
		"if", "invert", "ignore_failure", "force_failure", "once", "cooldown", "timeout", "uninterruptible":
		return slices.ContainsFunc(n.Children, mayRunOn)
	}
	return true
}

// declared returns a custom type: a library's entry, or a built-in that behavior3 lacks.
func (e *emitter) declared(n *model.Node, d *nodelib.Descriptor, omits bool) *form {
	name, custom := e.custom.use(d)
	f := &form{name: name, title: d.Title(), kind: standInKind(d), properties: e.properties(n, d.Params, omits)}
	switch {
	case d.Builtin:
		f.properties.set(markType, textOf(d.Name))
		condition := ""
		if d.Condition != nodelib.NoCondition {
			condition = ", whose first child is the condition"
		}
		e.warn(e.in, n, codeImplement, "behavior3 has nothing like this %s: the game must implement the %s %q%s", d.Name, categoryOf(f.kind), name, condition)
	case custom && name != e.memories.of(d.Foreign).spelling(d):
		e.warn(e.in, n, codeImplement, "the name %q is taken in behavior3: the game must register this %s as %q", d.Name, categoryOf(f.kind), name)
	}
	return f
}

// properties spells out every parameter, since a game does not see the defaults, unless the source did not.
func (e *emitter) properties(n *model.Node, params []nodelib.Param, omits bool) *value {
	settings := slices.Clone(n.With)
	byName, given := make(map[string]*nodelib.Param, len(params)), make(map[string]bool, len(settings))
	for _, s := range settings {
		given[s.Name] = true
	}
	for i, p := range params {
		if byName[p.Name] = &params[i]; !omits && !given[p.Name] && p.Default.Given() {
			settings = append(settings, nodelib.Setting{Name: p.Name, Value: p.Default})
		}
	}
	references := slices.ContainsFunc(settings, func(s nodelib.Setting) bool {
		p := byName[s.Name]
		return (p == nil || p.Names == nodelib.NamesNothing) && isReference(s.Value)
	})
	properties := newObject()
	for _, s := range settings {
		property := propertyOf(s.Value, byName[s.Name], references)
		if properties.add(s.Name, property); property == nil {
			e.warn(e.in, n, codeLost, "%q of %q is no number, text, true or false, so it is left out: correct it", s.Name, n.Type)
		}
	}
	if references {
		properties.set(markReferences, yes())
		e.warn(e.in, n, codeImplement, "behavior3 has no references: in nodes marked %s the game must look up each $name, as a tree's property or on the blackboard", markReferences)
	}
	return properties
}

func isReference(v nodelib.Value) bool {
	_, ok := v.Reference()
	return ok
}
