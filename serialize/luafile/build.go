package luafile

import (
	"context"
	"fmt"
	"slices"

	"hebt/model"
	"hebt/nodelib"
)

// builder makes trees of behaviours.
type builder struct {
	*entries
	ctx     context.Context
	project *model.Project // what is known

	subtrees   []*model.Tree
	names      map[string]bool     // of the script's trees
	filled     map[string]*subtree // by name and content
	numbered   map[string]int      // the last number after each name
	signatures map[string]string   // of uses of known trees
}

// growing is a tree in the making.
type growing struct {
	tree *model.Tree
	host *model.Tree // the behaviour's own
	ids  map[model.ID]bool
	// params maps the script's names to the tree's, which differ where one would hide a blackboard key.
	params     map[string]string
	keys       map[string]bool
	undeclared []string
	hinting    bool
	exposed    map[string]bool // by the known trees that it runs
}

// grow gives a tree its parameters and nodes.
func (b *builder) grow(t, host *model.Tree, params []nodelib.Param, root *item) *growing {
	g := &growing{tree: t, host: host, ids: map[model.ID]bool{}, params: map[string]string{}, keys: map[string]bool{}, exposed: map[string]bool{}}
	g.findKeys(root)
	for _, p := range params {
		g.params[p.Name] = p.Name
	}
	for _, p := range params {
		g.addParam(p)
	}
	t.Root = b.node(g, root)
	return g
}

func (g *growing) findKeys(it *item) {
	if it == nil {
		return
	}
	for _, arg := range it.args {
		if key := as[table](arg).text("key"); key != "" {
			g.keys[key] = true
		}
	}
	if g.findKeys(it.condition); it.subtree == "" {
		for _, child := range it.children {
			g.findKeys(child)
		}
	}
}

func (g *growing) addParam(p nodelib.Param) {
	called := p.Name
	p.Name = model.Unused(called, func(name string) bool { return g.keys[name] || name != called && g.params[name] != "" })
	g.keys[p.Name], g.params[called], g.tree.Params = true, p.Name, append(g.tree.Params, p)
}

func (g *growing) value(arg any, p *nodelib.Param) nodelib.Value {
	reference, refers := arg.(table)
	if !refers {
		return valueOf(arg, p)
	}
	name := reference.text("param")
	if name == "" {
		return nodelib.Text("$" + reference.text("key"))
	}
	if g.params[name] == "" {
		g.undeclared = append(g.undeclared, name)
		g.addParam(nodelib.Param{Name: name, Type: nodelib.TypeAny, Optional: true})
	}
	return nodelib.Text("$" + g.params[name])
}

// give adds a value to a new node, unless there is none.
func (g *growing) give(n *model.Node, name string, arg any, p *nodelib.Param) {
	if arg != nil {
		n.With = append(n.With, nodelib.Setting{Name: name, Value: g.value(arg, p)})
	}
}

// id keeps the script's id if it is free. Others count up, so that importing again gives the same.
func (g *growing) id(given string) model.ID {
	id := model.ID(given)
	for n := len(g.ids) + 1; id == "" || g.ids[id]; n++ {
		id = model.ID(fmt.Sprint("lua-", n))
	}
	g.ids[id] = true
	return id
}

func (b *builder) node(g *growing, it *item) *model.Node {
	if it == nil {
		return nil
	}
	n := &model.Node{ID: g.id(it.id), Type: it.entry.Name, Label: it.label, Branch: it.branch, Weight: valueOf(it.weight, nil)}
	g.hinting = g.hinting || it.entry.Levels == nodelib.HintOnly
	if it.subtree != "" {
		b.runSubtree(g, n, it)
		return n
	}
	params := it.takes()
	for i, arg := range it.args {
		g.give(n, params[i].Name, arg, &params[i])
	}
	n.Condition = b.node(g, it.condition)
	for _, child := range it.children {
		n.Children = append(n.Children, b.node(g, child))
	}
	return n
}

// expose keeps hints that only disabled nodes exposed, as disabled branches, so that hint trees may still send them.
func (g *growing) expose(hints []string) {
	if hints = slices.DeleteFunc(hints, func(hint string) bool { return g.exposed[hint] }); len(hints) == 0 || g.tree.Root == nil {
		return
	}
	kept := &model.Node{ID: g.id(""), Type: nodelib.Selector, Disabled: true, Note: "These hints were exposed by disabled nodes, which a script leaves out."}
	for _, hint := range hints {
		kept.Children = append(kept.Children, &model.Node{ID: g.id(""), Type: "fail", Branch: hint})
	}
	for n := range g.tree.Root.All() {
		if len(n.Children) > 0 && (n.IsSelector() || slices.Contains([]string{nodelib.Sequence, nodelib.Parallel, "reactive_sequence"}, n.Type)) {
			n.Children = append(n.Children, kept)
			return
		}
	}
	if g.tree.Root.Type == "succeed" {
		g.tree.Root = kept // A tree with nothing enabled succeeds.
		return
	}
	g.tree.Root = &model.Node{ID: g.id(""), Type: nodelib.Sequence, Children: []*model.Node{g.tree.Root, kept}}
}
