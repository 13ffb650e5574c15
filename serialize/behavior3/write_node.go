package behavior3

import (
	"cmp"

	"hebt/model"
	"hebt/nodelib"
)

// emitter writes the nodes of one tree.
type emitter struct {
	*writer
	in      *model.Tree
	ids     names
	nodes   *value
	written map[string]*value // by id, without the id and the place
}

// form is how behavior3 says what a node is.
type form struct {
	name, title string
	kind        nodelib.Kind
	properties  *value
	children    []*block
}

func (e *emitter) tops() []*block {
	var tops []*block
	if root := e.in.Root; root != nil {
		if tops = e.blocks([]*model.Node{root}, false); len(tops) == 0 {
			tops = e.blocks([]*model.Node{{ID: root.ID, Type: "succeed"}}, false)
		}
	}
	return append(tops, e.blocks(e.in.Loose, false)...)
}

// blocks leaves out what does not run: disabled nodes, and those that they leave without a child.
func (e *emitter) blocks(nodes []*model.Node, inCondition bool) []*block {
	var blocks []*block
	for _, n := range nodes {
		if n.Disabled {
			e.warn(e.in, n, codeLost, "behavior3 cannot disable a node, so the disabled nodes of %q are left out", e.in.Name)
		} else if f := e.form(n, inCondition); f != nil {
			blocks = append(blocks, e.block(n, f))
		}
	}
	return blocks
}

// memoryOf forgets what depended on the node's type, if that has changed.
func (e *emitter) memoryOf(n *model.Node) memory {
	m := e.memories.of(n.Foreign)
	catalog := e.project.Catalog()
	// A type that is gone has been renamed.
	if m.For == subject(n) || catalog.Node(m.For) == nil && catalog.Condition(m.For) == nil {
		return m
	}
	if m.Properties != "" {
		e.warn(e.in, n, codeLost, "this node was imported as a %q, so the properties kept for that type are left out: %.200s", m.For, m.Properties)
	}
	keys := cmp.Or(embedded(m.Keys), newObject())
	keys.remove("category")
	keys.remove("parameters")
	return memory{shape: shape{Keys: keptText(keys)}}
}

func (e *emitter) block(n *model.Node, f *form) *block {
	m := e.memoryOf(n)
	if n.Branch != "" {
		f.properties.set(markBranch, textOf(n.Branch))
		e.warn(e.in, n, codeLost, "behavior3 has no hints, so branches keep their order there; their names are kept in the property %s", markBranch)
	}
	for i, v := range [...]nodelib.Value{n.Weight, n.Success} {
		if property := propertyOf(v, nil, false); property != nil {
			f.properties.set([...]string{markWeight, markSuccess}[i], property)
		}
	}
	if len(n.Loose) > 0 {
		e.warn(e.in, n, codeLost, "the loose parts of conditions in %q are left out", e.in.Name)
	}
	b := &block{id: string(n.ID), shared: m.ID, shape: m.shape, blank: blankNode(f.title), children: f.children, offset: n.Offset}
	if b.id == "" {
		b.id = e.ids.claim("node", "-")
	}
	b.body = newObject().add("name", textOf(f.name)).add("title", textOf(cmp.Or(n.Label, f.title))).
		add("description", textOf(n.Note)).add("properties", withKept(f.properties, m.Properties))
	if f.kind == nodelib.Leaf && !uuidShape.MatchString(f.name) && e.treeIDs[n.SubtreeName()] == "" && n.Type == nodelib.Subtree {
		b.body.add("category", textOf("tree"))
	}
	switch {
	case len(f.children) == 1 && cmp.Or(m.Link, linkOf(f.kind)) == "child":
		b.link = "child"
	case len(f.children) > 0 || f.kind == nodelib.Composite:
		b.link = "children"
		b.blank.add("children", listOf(nil))
	}
	return b
}

// list adds a block and all beneath it to the tree's nodes, and returns its id.
func (e *emitter) list(b *block) string {
	place := len(e.nodes.parts)
	e.nodes.parts = append(e.nodes.parts, nil)
	var ids []string
	for _, child := range b.children {
		ids = append(ids, e.list(child))
	}
	if b.link == "child" {
		b.body.add("child", textOf(ids[0]))
	} else if b.link != "" {
		b.body.add("children", listOf(ids))
	}
	b.shape.restore(b.body, b.blank)
	display := cmp.Or(b.body.get("display"), newObject()) // It may have other keys than the place.
	if b.body.remove("display"); !display.is(object) {
		display = newObject()
	}
	if first := e.written[b.shared]; first != nil && len(e.nodes.parts) == place+1 && first.compact() == b.body.compact() {
		e.nodes.parts = e.nodes.parts[:place]
		return b.shared
	}
	e.written[b.id] = b.body
	made := newObject().add("id", textOf(b.id))
	made.parts = append(made.parts, b.body.parts...)
	display.set("x", numberOf(b.at.x))
	display.set("y", numberOf(b.at.y))
	made.add("display", display).key = b.id
	e.nodes.parts[place] = made
	return b.id
}
