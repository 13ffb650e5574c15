package btcpp

import (
	"slices"
	"strings"

	"hebt/model"
	"hebt/nodelib"
)

// draft is an element in the making.
type draft struct {
	node     *model.Node
	memo     *memo // the spelling, if the node still has the type that it was imported with
	id       string
	kind     nodelib.Kind
	subtree  string // the ID of the tree that it runs
	ports    attributes
	marks    attributes
	children []*element
}

func (w *writer) nodes(nodes []*model.Node) (elements []*element) {
	for _, n := range nodes {
		if w.isLeftOut(n) {
			continue
		}
		elements = append(elements, w.node(n))
	}
	return elements
}

func (w *writer) isLeftOut(n *model.Node) bool {
	if n.Disabled {
		w.warn(n, codeLost, "BehaviorTree.CPP has no disabled nodes, so those of %q are left out", w.tree.Name)
	}
	return n.Disabled
}

func (w *writer) node(n *model.Node) *element {
	m := w.memos.of(n.Foreign)
	d := &draft{node: n, memo: m}
	if m.of != "" && m.of != spellingKey(n) {
		d.memo = &memo{scripts: m.scripts}
		for _, a := range m.attrs {
			if a.Name[0] == '_' && !strings.HasSuffix(a.Name, "autoremap") && a.Name != "__shared_blackboard" {
				d.memo.attrs = append(d.memo.attrs, a)
			} else if isPort(a.Name) {
				w.warn(n, codeLost, "the port %q was kept for a %q, which this node no longer is, so it is left out", a.Name, m.of)
			}
		}
	}
	if len(n.Loose) > 0 {
		w.warn(n, codeLost, "BehaviorTree.CPP has no loose nodes, so those of %q are left out: connect those that matter", w.tree.Name)
	}
	d.children = w.nodes(n.Children)
	switch kind := w.project.Catalog().Node(n.Type); {
	case kind == nil:
		w.unknownType(n)
	case !kind.Builtin:
		w.libraryType(d, n, kind)
	case n.Type == nodelib.Subtree:
		w.subtree(d)
	case n.Type == nodelib.Check:
		if !w.condition(d, n.Condition) {
			w.missingCondition(n)
		}
	default:
		w.builtin(d, kind)
	}
	return w.finish(d)
}

func (w *writer) unknownType(n *model.Node) {
	w.say(model.Error, n, "type-unknown", "no library has the type %q: add it to one, or remove the node", n.Type)
}

func (w *writer) missingCondition(n *model.Node) {
	w.say(model.Error, n, "condition-missing", "a %s of %q has no condition: give it one", n.Type, w.tree.Name)
}

// finish adds what any node can have, and spells the element as it was imported.
func (w *writer) finish(d *draft) *element {
	n, m := d.node, d.memo
	e := &element{Name: d.id, Children: append(d.children, m.kept...)}
	var a attributes
	if _, explicit := kindOfTag(m.tag); explicit || !isXMLName(d.id) {
		if e.Name = m.tag; !explicit {
			e.Name = tagOfKind(d.kind)
		}
		a.set("ID", d.id)
	}
	a.setGiven("ID", d.subtree)
	if !d.marks.has(markLabel) {
		a.setGiven("name", n.Label)
	}
	a = append(a, d.ports...)
	var late attributes
	late.setGiven(description, n.Note)
	d.marks.setGiven(markBranch, n.Branch)
	d.marks.setGiven(markWeight, n.Weight.Text)
	d.marks.setGiven(markSuccess, n.Success.Text)
	if w.dialect == v4 {
		late.fill(d.marks)
	}
	w.sayWhatMarksLose(d)
	a.fill(slices.DeleteFunc(slices.Concat(m.attrs, m.scripts), func(kept attribute) bool { return late.has(kept.Name) }))
	a = append(a, late...)
	a.arrange(m.order)
	e.Attrs = a
	return e
}

func (w *writer) sayWhatMarksLose(d *draft) {
	switch n := d.node; {
	case w.dialect == v4 && n.Branch != "":
		w.warn(n, codeLost, "BehaviorTree.CPP has no hints, so the branches of %q keep their order there; their names are kept as %s, for an import", w.tree.Name, markBranch)
	case w.dialect == v4:
	case n.Branch != "":
		w.warn(n, codeLost, "version %d of BehaviorTree.CPP cannot hold the branch name %q, so it is left out: keep this project, or move the file to version 4", w.dialect, n.Branch)
	case len(d.marks) > 0:
		w.warn(n, codeLost, "version %d of BehaviorTree.CPP cannot hold %s, so an import will not restore this %s: keep this project, or move the file to version 4", w.dialect, strings.Join(d.marks.names(), " or "), n.Type)
	}
}

func (w *writer) libraryType(d *draft, n *model.Node, kind *nodelib.Descriptor) {
	if d.id, d.kind = d.memo.id, kind.Kind; d.id == "" {
		d.id = w.typeID(n, kind)
	}
	w.ports(d, n.With, kind.Params, notation{dialect: w.dialect})
}

// ports writes values, each as it was imported if it still means the same.
func (w *writer) ports(d *draft, with []nodelib.Setting, params []nodelib.Param, n notation) {
	names := portNames(params)
	for _, s := range with {
		i := slices.IndexFunc(params, func(p nodelib.Param) bool { return p.Name == s.Name })
		if i < 0 {
			w.warn(d.node, codeLost, "%q is not declared for %q, and BehaviorTree.CPP takes declared ports only, so it is left out: declare it", s.Name, spellingKey(d.node))
			continue
		}
		port, p := names[i], &params[i]
		text, remembered := d.memo.spelt.find(port)
		if !remembered || !n.means(port, text, s.Value, p) {
			text = n.encode(s.Value, p)
		}
		if port != p.Name && p.Names == nodelib.NamesNothing {
			w.warn(d.node, codeRespelt, "BehaviorTree.CPP does not take %q as the name of a port, so it is %q there", p.Name, port)
		}
		d.ports = append(d.ports, attribute{Name: port, Value: text})
		w.markText(d, port, text, s.Value, p, n)
	}
}

func (w *writer) markText(d *draft, port, text string, v nodelib.Value, p *nodelib.Param, n notation) {
	if n.means(port, text, v, p) || !fits(v, p) {
		return
	}
	if key, isKey := p.Reference(v); isKey {
		w.warn(d.node, codeLost, "the key %q means something else between braces in BehaviorTree.CPP: rename it", key)
		return
	}
	d.marks.set(markText, strings.TrimSpace(d.marks.get(markText)+" "+port))
	if _, isKey := n.key(port, text); isKey {
		w.warn(d.node, codeLost, "BehaviorTree.CPP reads the text %q as a blackboard key: take its braces away", text)
	}
}

// condition makes a draft stand for a condition. It reports false if all of that is disabled.
func (w *writer) condition(d *draft, c *model.Node) bool {
	if c == nil || w.isLeftOut(c) {
		return false
	}
	switch kind := w.project.Catalog().Condition(c.Type); {
	case kind == nil:
		w.unknownType(c)
	case kind.Kind == nodelib.Logic:
		for _, part := range c.Children {
			d.children = append(d.children, w.conditionElement(part)...)
		}
		d.id, d.marks = logicTag(c.Type), pairs(markType, c.Type)
		return len(d.children) > 0
	case kind.Builtin:
		w.customType(d, c, kind, customTag(c.Type))
	default:
		w.libraryType(d, c, kind)
	}
	return true
}

// conditionElement returns one element or none.
func (w *writer) conditionElement(c *model.Node) []*element {
	if c == nil {
		return nil
	}
	d := &draft{node: &model.Node{ID: c.ID, Type: c.Type, Origin: c.Origin}, memo: &memo{}}
	if !w.condition(d, c) {
		return nil
	}
	return []*element{w.finish(d)}
}
