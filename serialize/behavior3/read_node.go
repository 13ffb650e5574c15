package behavior3

import (
	"slices"

	"hebt/model"
	"hebt/nodelib"
)

// builder makes the nodes of one tree.
type builder struct {
	*reader
	in    *sourceTree
	loose bool
}

// draft is a node being made.
type draft struct {
	*model.Node
	from       *sourceNode
	properties *value // those that the model does not hold yet
	references bool
	memory     memory
	title      string // what an export calls it if it has no label
	kind       nodelib.Kind
	children   []*sourceNode
}

func (b builder) start(n *sourceNode) *draft {
	d := &draft{Node: &model.Node{ID: model.ID(n.key), Note: n.get("description").str()}, from: n, properties: propertiesOf(n.value), children: n.children}
	if n.made {
		d.ID, d.memory.ID = model.ID(b.in.ids.claim(n.key, "-")), n.key
	}
	if id := n.get("id"); id != nil && id.id() != n.key {
		b.note(id.pos, codeRenamed, "this node's id differs from its key, %.80q, by which others refer to it: the key is its id now", n.key)
	}
	if d.references = d.properties.get(markReferences).is(boolean); d.references {
		d.properties.remove(markReferences)
	}
	return d
}

func (b builder) node(n, parent *sourceNode) *model.Node {
	// A loose copy of a node that runs is read as that one was.
	n.runs = n.runs || !b.loose
	b.loose = !n.runs
	d := b.start(n)
	if n.made && (parent == nil || !parent.made) {
		b.note(n.pos, codeApproximated, "the node %.80q has several parents, so each gets a copy; an export joins the copies that are still alike", n.key)
	} else if b.in.placed && n.get("display") != nil {
		d.Offset = n.offsetFrom(parent)
	}
	d.takeBranch()
	if !b.asMarked(d) && !b.asSubtree(d) && !b.asBuiltin(d) {
		e := b.types.of(n, b.loose)
		d.Type, d.title, d.kind = e.Name, e.Title(), e.Kind
		if d.With, d.memory.Omits = e.params.take(d.properties, d.references); e.Kind == nodelib.Condition {
			b.wrapInCheck(d)
		}
		b.noteKept(d.properties)
	}
	for _, child := range d.children {
		d.Children = append(d.Children, b.node(child, n))
	}
	return d.finish()
}

func (b builder) wrapInCheck(d *draft) {
	d.Condition = &model.Node{ID: model.ID(b.in.ids.claim(string(d.ID)+"-condition", "-")), Type: d.Type, With: d.With}
	d.Type, d.With = nodelib.Check, nil
}

func (d *draft) takeBranch() {
	if d.Branch = d.properties.get(markBranch).id(); d.Branch != "" {
		d.properties.remove(markBranch)
	}
	for mark, field := range map[string]*nodelib.Value{markWeight: &d.Weight, markSuccess: &d.Success} {
		if n, ok := d.properties.get(mark).float(); ok && n >= 0 && (mark == markWeight || n <= 1) {
			*field = settingOf(d.properties.get(mark), false)
			d.properties.remove(mark)
		}
	}
}

// finish labels the node, and notes what else its source held.
func (d *draft) finish() *model.Node {
	n := d.from
	if title := n.get("title").str(); title != d.title {
		d.Label = title
	}
	blank := blankNode(d.title)
	if d.kind == nodelib.Composite && n.link == "" {
		blank.add("children", listOf(nil))
	}
	if n.link != "" && n.link != linkOf(d.kind) {
		d.memory.Link = n.link
	}
	d.memory.For, d.memory.Properties = subject(d.Node), keptText(d.properties)
	d.memory.shape = shapeOf(n.value, blank, func(m *value) bool {
		return isHeld(m) || m.key == "title" && m.str() != "" || m.key == "id" || m.key == "name" || m.key == n.link && n.link != "" ||
			m.key == "display" && !slices.ContainsFunc(m.parts, func(p *value) bool { return p.key != "x" && p.key != "y" })
	})
	d.Foreign, n.made = d.memory.foreign(), true
	return d.Node
}

// subject is the type that a node's memory is about.
func subject(n *model.Node) string {
	if n.Type == nodelib.Check && n.Condition != nil {
		return n.Condition.Type
	}
	return n.Type
}

func linkOf(k nodelib.Kind) string {
	if k == nodelib.Decorator {
		return "child"
	}
	return "children"
}

func (b builder) asSubtree(d *draft) bool {
	n := d.from
	_, declared := b.types.declared[n.name]
	name, params := n.name, known(nil)
	switch t := b.knownTrees[n.name]; {
	case n.subtree != nil:
		name, params = n.subtree.tree.Name, n.subtree.params
	case declared || len(n.children) > 0:
		return false
	case t != nil && b.natives.named(n.name) == nil:
		name, params = t.Name, known(t.Params)
	case !uuidShape.MatchString(n.name) && n.get("category").str() != "tree":
		return false
	case b.source.Known.Tree(name) == nil:
		b.note(n.pos, codeUnresolved, "the subtree %q is not in this file: import the whole project, or choose the tree that it should run", name)
	}
	params.reserved = "tree"
	d.Type, d.title, d.kind = nodelib.Subtree, name, nodelib.Leaf
	d.With, d.memory.Omits = params.take(d.properties, d.references)
	d.With = slices.Insert(d.With, 0, nodelib.Setting{Name: "tree", Value: nodelib.Text(name)})
	b.noteKept(d.properties)
	return true
}

// native returns behavior3's own type for a node, unless the file declares one in its place.
func (b builder) native(n *sourceNode) *native {
	t := b.natives.named(n.name)
	if _, declared := b.types.declared[n.name]; declared || t == nil || !fits(t.kind, n, b.loose) {
		return nil
	}
	return t
}

func (b builder) asBuiltin(d *draft) bool {
	t := b.native(d.from)
	if t == nil || t.builtin == "" {
		return false
	}
	var spelt *value
	if t.property != "" {
		property := d.properties.get(t.property)
		n, ok := t.ours(property)
		// The first editors kept the value under parameters, which only the runtimes of their time read.
		if !ok || d.from.get("parameters").get(t.property) != nil {
			return false
		}
		if t.param != "" && (n != 0 || t.param == "seconds") {
			d.Set(t.param, nodelib.Number(n))
		}
		if d.memory.Omits = property == nil; property != nil && property.compact() != t.theirs(n).compact() {
			spelt = property
		}
		d.properties.remove(t.property)
		if t.property == "maxLoop" {
			b.note(d.from.pos, codeApproximated, "%q repeats within one tick, and the %s that it becomes runs its child once a tick", t.name, t.builtin)
		}
	}
	b.noteKept(d.properties)
	d.properties.add(t.property, spelt)
	d.Type, d.title, d.kind = t.builtin, t.title, t.kind
	return true
}
