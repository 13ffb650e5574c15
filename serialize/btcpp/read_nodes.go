package btcpp

import (
	"slices"
	"strconv"
	"strings"

	"hebt/model"
	"hebt/nodelib"
)

// use is an element that has become a node. Its values wait until every use of its type has been seen.
type use struct {
	tree     *sourceTree
	element  *element
	node     *model.Node // has the label and the memo
	holder   *model.Node // has the values: the node, or its condition
	ports    attributes  // that are still to become values
	texts    []string    // the ports that markText lists
	notation notation
	params   *[]nodelib.Param // nil for a subtree that is nowhere
	open     bool             // the parameters may be added to and widened
	guessed  bool             // their types are to be inferred
	of       string           // whose parameters they are
	memo     memo
}

func (r *reader) newNode(ours string) *model.Node {
	r.nodes++
	return &model.Node{ID: model.ID("n" + strconv.Itoa(r.nodes)), Type: ours}
}

// newUse sorts an element's attributes into ports, what our nodes have too, and the rest.
func (r *reader) newUse(t *sourceTree, e *element, node *model.Node) *use {
	u := &use{tree: t, element: e, node: node, holder: node, notation: notation{dialect: t.dialect}}
	_, explicit := typeOf(e)
	for _, a := range e.Attrs {
		switch {
		case a.Name == "ID" && (explicit || isSubtreeTag(e.Name)):
		case isPort(a.Name):
			u.ports = append(u.ports, a)
		case isScript(a.Name):
			u.memo.scripts = append(u.memo.scripts, a)
			r.note(t.at(e), codeApproximate, "%s scripts are kept as text and exported again, but the preview and our runtimes cannot run them", a.Name)
		default:
			u.memo.attrs = append(u.memo.attrs, a)
		}
	}
	rest := &u.memo.attrs
	if node.Label = rest.take("name"); node.Label == "" && isSubtreeTag(e.Name) {
		node.Label = rest.take(markLabel)
	}
	node.Note, node.Branch = rest.take(description), rest.take(markBranch)
	node.Weight, node.Success = markedValue(rest.take(markWeight)), markedValue(rest.take(markSuccess))
	u.texts = strings.Fields(rest.take(markText))
	if explicit {
		u.memo.tag = e.Name
	}
	r.uses = append(r.uses, u)
	return u
}

func (r *reader) node(t *sourceTree, e *element) *model.Node {
	n := r.newNode("")
	u := r.newUse(t, e, n)
	if id, isCall := r.calledID(t, e); isCall {
		r.subtree(u, id)
		return n
	}
	children, restored := r.restore(u)
	if !restored {
		if children = e.Children; !r.builtin(u) {
			r.libraryNode(u)
		}
	}
	for _, child := range children {
		n.Children = append(n.Children, r.node(t, child))
	}
	return n
}

func (r *reader) builtin(u *use) bool {
	e, t := u.element, u.tree
	id, _ := typeOf(e)
	read := toBuiltin(id, u.ports, len(e.Children), u.notation)
	if read == nil || len(e.Children) == 0 && r.types.leafEntry(id) != nil && hasChildren(r.source.Known.Catalog().Node(read.Type).Kind) {
		return false
	}
	if read.Type == "set" {
		if !t.sharesKey(read.Get("key").Text) {
			r.note(t.at(e), codeApproximate, "SetBlackboard stays a library node in %q, where it writes the subtree's own blackboard; the preview does not write the key", t.tree.Name)
			return false
		}
		if len(u.texts) > 0 {
			read.Set("value", literalText(u.ports.get("value")))
		}
	}
	u.node.Type, u.node.With = read.Type, read.With
	if t.dialect == v2 && (id == "Sequence" || id == "Fallback") {
		r.note(t.at(e), codeApproximate, "in version 2 a %s started from its first child on every tick, which a %s does not: make it a reactive_%[2]s where that matters", id, read.Type)
	}
	if slices.ContainsFunc(portless(), func(pair [2]string) bool { return pair[0] == id }) {
		u.memo.attrs, u.ports = append(u.memo.attrs, u.ports...), nil
	}
	usualID, usual, _ := fromBuiltin(read, len(e.Children), u.notation)
	if usualID != id || len(usual) != len(u.ports) || slices.ContainsFunc(usual, func(a attribute) bool { return u.ports.get(a.Name) != a.Value }) {
		u.memo.id, u.memo.spelt, usual = id, u.ports, u.ports
	}
	u.ports = nil
	u.rememberOrder(usual.names())
	return true
}

func (r *reader) libraryNode(u *use) {
	found := r.entryFor(u.tree, u.element)
	if u.node.Type = found.Name; found.Kind == nodelib.Condition {
		u.node.Type, u.node.Condition = nodelib.Check, r.newNode(found.Name)
		u.holder = u.node.Condition
	}
	u.takeParams(found)
	if found.known && found.id == found.Name && found.Foreign == "" && (isReserved(found.id) || legalID(found.id) != found.id) {
		u.memo.id = found.id // An export would respell it.
	}
}

func (u *use) takeParams(e *entry) {
	u.params, u.open, u.guessed, u.of = &e.Params, !e.known, !e.declared, e.Name
}

func (r *reader) subtree(u *use, id string) {
	c := call{u.element, u.tree}
	u.node.Type, u.notation, u.memo.of, u.of = nodelib.Subtree, c.notation(), nodelib.Subtree, id
	switch {
	case !isSubtreeTag(c.Name):
		u.memo.flags = append(u.memo.flags, flagTreeAsTag)
	case c.Name != "SubTree":
		u.memo.tag = c.Name
	}
	u.memo.kept = c.Children
	if callee := r.treesByID[id]; callee != nil {
		u.of, u.params, u.open = callee.tree.Name, &callee.tree.Params, true
	} else if known := r.source.Known.Tree(id); known != nil {
		u.params = &known.Params
	} else {
		r.note(u.tree.at(c.element), codeUnresolved, "the subtree %q is defined nowhere; its nodes are kept: import the file that has it into the same folder", id)
	}
	u.node.Set("tree", nodelib.Text(u.of))
	if !c.sharesAll() {
		r.note(u.tree.at(c.element), codeApproximate, "the subtree %q has a blackboard of its own in BehaviorTree.CPP, but shares its caller's here: check that no key is meant to be private", u.of)
	}
}

// rememberOrder keeps the order of the attributes, unless it is what an export makes of these ports.
func (u *use) rememberOrder(ports []string) {
	a := attributesOf(u.element)
	var usual []string
	if _, explicit := typeOf(u.element); explicit || isSubtreeTag(u.element.Name) && a.has("ID") {
		usual = append(usual, "ID")
	}
	if a.get("name") != "" {
		usual = append(usual, "name")
	}
	usual = slices.Concat(usual, ports, u.memo.attrs.names(), u.memo.scripts.names())
	for _, name := range []string{description, markBranch, markWeight, markSuccess} {
		if a.get(name) != "" {
			usual = append(usual, name)
		}
	}
	if order := a.names(); !slices.Equal(order, usual) {
		u.memo.order = order
	}
}

// spellingKey changes when a node is made another type.
func spellingKey(n *model.Node) string {
	if n.Type == nodelib.Check && n.Condition != nil {
		return n.Condition.Type
	}
	return n.Type
}
