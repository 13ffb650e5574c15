package model

import (
	"errors"
	"fmt"
	"slices"

	"hebt/nodelib"
)

// CheckExtract says why these nodes cannot become a subtree, if they cannot.
func (t *Tree) CheckExtract(ids []ID) error {
	switch {
	case len(ids) == 0 || t.Node(ids[0]) == nil:
		return errors.New("select the node that is to become a subtree")
	case t.Find(ids[0]).InCondition():
		return errors.New("a part of a condition cannot be a subtree: extract the node that has the condition")
	case len(ids) > 1 && !t.AreSiblings(ids):
		return errors.New("a subtree has one root: select one node, or children of one node")
	}
	return nil
}

// Extract moves a node of t, with all beneath it, into a new tree, and leaves a subtree node in its place,
// whose id it returns. The new tree declares those of t's parameters that it uses, and is passed them.
// Several siblings go under a root of their parent's type.
func (p *Project) Extract(t *Tree, ids []ID, name string) (*Project, ID, error) {
	if err := errors.Join(t.CheckExtract(ids), p.CheckTreeName(name)); err != nil {
		return p, "", err
	}
	top := ids[0]
	if len(ids) > 1 {
		parent := t.Node(t.Find(top).Place.Parent)
		group := &Node{ID: NewID(), Type: nodelib.Sequence}
		if d := p.Catalog().Node(parent.Type); d != nil && d.Kind == nodelib.Composite {
			group.Type, group.With = parent.Type, parent.With
		}
		t, top = t.Group(p.Catalog(), ids, group), group.ID
	}
	root := t.Node(top)
	// A tree with nothing to run succeeds, whereas a disabled node is passed over.
	use := &Node{ID: NewID(), Type: nodelib.Subtree, Disabled: root.IsAbsent()}
	use.takePlaceOf(root)
	use.Set("tree", nodelib.Text(name))

	sub := p.NewTree(name, t.Over...)
	sub.Root, sub.Pace, sub.For, sub.TopDown = root.Settled(false), t.Pace, t.For, t.TopDown
	sub.Root.Disabled, sub.Root.Collapsed = false, false
	used := p.referredTo(t, root)
	for _, param := range t.Params {
		if used[param.Name] {
			sub.Params = append(sub.Params, param)
			use.Set(param.Name, nodelib.Text("$"+param.Name))
		}
	}
	return p.With(t.Replace(top, use), sub), use.ID, nil
}

// IsAbsent reports whether a run leaves a node out: it is missing, disabled, or left with no child that is not.
func (n *Node) IsAbsent() bool {
	return n == nil || n.Disabled || len(n.Children) > 0 && !slices.ContainsFunc(n.Children, func(c *Node) bool { return !c.IsAbsent() })
}

// referredTo returns the names in the $name values of a node of t, and of all beneath it.
func (p *Project) referredTo(t *Tree, top *Node) map[string]bool {
	names := map[string]bool{}
	for n := range top.All() {
		for _, s := range n.With {
			if name, ok := p.referenceIn(t, n, s); ok {
				names[name] = true
			}
		}
	}
	return names
}

func (p *Project) referenceIn(t *Tree, n *Node, s nodelib.Setting) (string, bool) {
	if param := nodelib.FindParam(p.paramsOf(n, t.Find(n.ID).InCondition()), s.Name); param != nil {
		return param.Reference(s.Value)
	}
	return s.Value.Reference()
}

// Inlined is what Inline makes.
type Inlined struct {
	Tree *Tree
	Root ID // of the copy
	// LostDefaults names the parameters that were given a $name which may have no value, and whose
	// defaults therefore no longer stand in for it.
	LostDefaults []string
}

// Inline puts a copy of a subtree in place of the node of t that runs it, with the values that the node
// gave in place of its parameters. The subtree itself stays as it is.
func (p *Project) Inline(t *Tree, id ID) (Inlined, error) {
	use := t.Node(id)
	sub := p.Tree(use.SubtreeName())
	switch {
	case sub == nil:
		return Inlined{}, fmt.Errorf("there is no tree called %q: choose the tree that this node is to run", use.SubtreeName())
	case sub.Root == nil || sub.Root.IsAbsent() && !use.Disabled:
		return Inlined{}, fmt.Errorf("%s has nothing that runs: give it a root, or enable its nodes", sub.Name)
	case len(use.Children) > 0:
		return Inlined{}, errors.New("this subtree node has children, which would be lost: move them first")
	}
	var done Inlined
	for _, name := range sortedKeys(p.referredTo(sub, sub.Root)) {
		param := nodelib.FindParam(sub.Params, name)
		if param == nil && nodelib.FindParam(t.Params, name) != nil {
			return Inlined{}, fmt.Errorf("%s reads $%s from the blackboard, but here that is a parameter of %s: rename one of them", sub.Name, name, t.Name)
		}
		if outer, refers := use.Get(name).Reference(); refers && param != nil && param.Default.Given() {
			if from := nodelib.FindParam(t.Params, outer); from == nil || from.Optional && !from.Default.Given() {
				done.LostDefaults = append(done.LostDefaults, name)
			}
		}
	}
	root := sub.Root.Map(func(n *Node) {
		for _, s := range n.With {
			name, refers := p.referenceIn(sub, n, s)
			if param := nodelib.FindParam(sub.Params, name); refers && param != nil {
				n.Set(s.Name, passed(param, use.Get(name)))
			}
		}
	}).Duplicate()
	root.takePlaceOf(use)
	root.Disabled = use.Disabled
	if use.Label != "" {
		root.Label = use.Label
	}
	if use.Note != "" && root.Note != "" {
		root.Note = "\n" + root.Note
	}
	root.Note = use.Note + root.Note
	done.Tree, done.Root = t.Replace(id, root), root.ID
	return done, nil
}

// passed returns the value that a subtree's parameter hands on, spelt so that it means the same anywhere.
func passed(param *nodelib.Param, given nodelib.Value) nodelib.Value {
	if _, refers := given.Reference(); refers {
		return given
	}
	if !given.Given() {
		given = param.Default
	}
	plain, _ := param.Literal(given) // A value that does not fit goes on as it is, for the checks to explain.
	switch plain := plain.(type) {
	case bool:
		return nodelib.Bool(plain)
	case string:
		if len(plain) > 1 && plain[0] == '$' {
			plain = "$" + plain
		}
		return nodelib.Text(plain)
	}
	return given
}
