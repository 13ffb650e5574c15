package model

import (
	"strings"

	"hebt/nodelib"
)

func (r *rewriter) tree(old *Tree) *Tree {
	t := old.Copy()
	if r.project.Tree(old.Name) == old {
		t.Name = r.declare(Symbol{Kind: TreeSymbol, Name: old.Name}, "The tree's own name")
	}
	t.Over = r.names(TreeSymbol, old.Over, "Hint tree over it")
	t.Params = r.params(old.Params, TreeParamSymbol, old.Name)
	t.Root = r.node(old, old.Root, false)
	t.Loose = r.nodes(old, old.Loose, false)
	return t
}

func (r *rewriter) params(params []nodelib.Param, kind SymbolKind, of string) []nodelib.Param {
	return rewriteEach(r, params, func(param nodelib.Param) nodelib.Param {
		param.Name = r.declare(Symbol{kind, param.Name, of}, "Declared by "+of)
		return param
	})
}

func (r *rewriter) nodes(t *Tree, nodes []*Node, inCondition bool) []*Node {
	return rewriteEach(r, nodes, func(n *Node) *Node { return r.node(t, n, inCondition) })
}

func (r *rewriter) node(t *Tree, old *Node, inCondition bool) *Node {
	if old == nil {
		return nil
	}
	n, before := *old, len(r.found)
	r.project.mentions(t, old, inCondition, func(m mention) {
		if r.is(m.Symbol) {
			r.note(Usage{Node: old.ID, Key: m.key(old), What: r.words(m, old, inCondition), Declares: m.exposes(inCondition)})
			m.write(&n, r.to)
		}
	})
	n.Condition = r.node(t, old.Condition, true)
	n.Loose = r.nodes(t, old.Loose, true)
	n.Children = r.nodes(t, old.Children, inCondition)
	if len(r.found) == before {
		return old
	}
	renamed := n // Only the nodes that change go to the heap.
	return &renamed
}

func (m mention) exposes(inCondition bool) bool {
	return m.Kind == HintSymbol && (m.as == asBranch || inCondition)
}

func (m mention) key(n *Node) string {
	switch m.as {
	case asBranch:
		return "branch"
	case asType:
		return "type"
	}
	return "with." + n.With[m.setting].Name
}

func (m mention) write(n *Node, name string) {
	switch m.as {
	case asBranch:
		n.Branch = name
	case asType:
		n.Type = name
	case asParam:
		n.Origin = rekeyed(n.Origin, "with", m.Name, name)
		n.With = replaced(n.With, m.setting, nodelib.Setting{Name: name, Value: n.With[m.setting].Value})
	case asReference:
		name = "$" + name
		fallthrough
	case asValue:
		n.With = replaced(n.With, m.setting, nodelib.Setting{Name: n.With[m.setting].Name, Value: nodelib.Text(name)})
	}
}

// words names a place as the canvas shows it.
func (r *rewriter) words(m mention, n *Node, inCondition bool) string {
	caption := CaptionOf(r.project.Catalog(), n, inCondition)
	words := strings.TrimSpace(caption.Title + " " + caption.Detail)
	switch {
	case m.as == asBranch:
		return "Branch to " + words
	case inCondition:
		return "Condition " + words
	case n.SubtreeName() != "":
		return "Subtree " + words
	}
	return words
}
