package analysis

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hebt/model"
	"hebt/nodelib"
	"hebt/prose"
)

const (
	treeFields      = "hebt tree root over pace doc params for loose layout foreign conflicts"
	nodeFields      = "type with condition children branch weight success label note disabled id loose foreign"
	conditionFields = "type with children id"
)

// facts is what one walk of a tree finds, from the tree and the libraries alone.
type facts struct {
	problems []model.Problem
	// size and depth count the nodes and condition parts that run, without those of subtrees.
	size, depth int
	subtrees    []noted
	senders     []noted // every node for hint trees only
	// baseOnly is the first running node that no hint tree may have, in a tree without over.
	baseOnly noted
	exposes  hintSet // without those of subtrees
	// receivers are the running hint conditions, and selectors whose order may change.
	receivers []*model.Node

	// Once they are asked for.
	keys      *keyUses
	hints     *hintUses
	spellings []*spelling
	effects   *effects
	flow      *flow
}

// noted is a node that other trees have a say in.
type noted struct {
	*model.Node
	kind         *nodelib.Descriptor
	depth        int // the root's is 1
	inert, loose bool
}

// position is what a node's ancestors mean for it.
type position struct {
	parent                    *model.Node // nil for the root of a tree or of a condition, and for a loose node
	depth                     int
	inert, loose, inCondition bool
}

type walker struct {
	*facts
	tree  *model.Tree
	types *types
}

func walkTree(t *model.Tree, types *types) *facts {
	w := walker{&facts{}, t, types}
	at := site{problems: &w.problems, file: t.Path, origin: t.Origin}
	at.unknownFields(treeFields)
	w.checkConflicts()
	if strings.TrimSpace(t.Name) == "" {
		at.fail("tree", nameMissing, "the tree has no name: give it one")
	}
	if t.Pace != "" {
		at.value("pace", paceInvalid, "the pace", oneOf(model.Eager, model.Stepwise), nodelib.Text(t.Pace))
	}
	checkDeclarations(at, "params", t.Params)
	if i := slices.IndexFunc(t.Params, func(p nodelib.Param) bool { return p.Name == "tree" }); i >= 0 {
		at.within(indexed("params", i), t.Params[i].Origin).fail("name", nameReserved,
			`a tree's parameter cannot be called "tree", as that is how a Subtree says which tree it runs: rename it`)
	}
	switch {
	case t.Root == nil && t.IsImported():
		at.warn("root", noRoot, "the tree was imported empty, and only succeeds: add a first node, or delete the tree")
	case t.Root == nil:
		at.fail("root", noRoot, "the tree has no root: add a first node, such as a Selector or a Sequence")
	default:
		w.visit(t.Root, position{depth: 1})
	}
	w.visitLoose(t.Loose, false)
	return w.facts
}

func (w *walker) at(n *model.Node, inert bool) site {
	return site{problems: &w.problems, file: w.tree.Path, origin: n.Origin, node: n.ID, inert: inert}
}

func (w *walker) visitLoose(nodes []*model.Node, inCondition bool) {
	for _, n := range nodes {
		w.at(n, true).warn("", nodeLoose, "%q is not connected, so it never runs: connect it, or delete it",
			titleOf(n, w.types.Lookup(n.Type, inCondition)))
		w.visit(n, position{inert: true, loose: true, inCondition: inCondition})
	}
}

func (w *walker) visit(n *model.Node, pos position) {
	if pos.inert = pos.inert || n.Disabled; !pos.inert {
		w.size++
		w.depth = max(w.depth, pos.depth)
	}
	at := w.at(n, pos.inert)
	if pos.inCondition {
		at.unknownFields(conditionFields)
	} else {
		at.unknownFields(nodeFields)
	}
	if n.ClashingID != "" {
		p := at.fail("id", idDuplicate, "an earlier node has the id %q too: give this one another, or none", n.ClashingID)
		fixNode(p, "Give it a new id", func(n *model.Node) { n.ClashingID = "" })
	}
	w.checkBranch(at, n, pos)
	w.checkScripts(at, n, pos.inCondition)
	childrenInCondition := pos.inCondition
	if d := w.types.Lookup(n.Type, pos.inCondition); d != nil {
		w.checkShape(at, n, d, pos.loose)
		w.note(at, noted{n, d, pos.depth, pos.inert, pos.loose})
	} else if other := w.checkType(at, n, pos.inCondition); other != nil {
		childrenInCondition = other.Kind.InCondition()
	}
	below := position{depth: pos.depth + 1, inert: pos.inert, loose: pos.loose, inCondition: true}
	if n.Condition != nil {
		w.visit(n.Condition, below)
	}
	w.visitLoose(n.Loose, true)
	below.parent, below.inCondition = n, childrenInCondition
	for _, child := range n.Children {
		w.visit(child, below)
	}
}

// note checks a node's values and level, or leaves that to the step that knows the other trees.
func (w *walker) note(at site, n noted) {
	if n.Type == nodelib.Subtree {
		w.subtrees = append(w.subtrees, n)
		return
	}
	values{at, w.tree, w.types, n}.check(n.kind.Params)
	if !n.inert && (n.Type == nodelib.Hint || n.kind.Selects() && (isShuffled(n.Node) || hasNamedBranch(n.Node))) {
		w.receivers = append(w.receivers, n.Node)
	}
	switch {
	case n.Type == nodelib.Hint && !n.loose:
		w.exposes.add(n.Get("name").Text)
	case n.kind.Levels == nodelib.HintOnly:
		w.senders = append(w.senders, n)
	}
	switch {
	case n.kind.Levels != nodelib.BaseOnly:
	case !w.tree.IsHint():
		if w.baseOnly.Node == nil && !n.inert {
			w.baseOnly = n
		}
	case n.kind.Kind == nodelib.Action:
		at.fail("type", actionInHintTree, "%q is an action, and a hint tree only sends hints: move it to a branch of the base tree and hint that branch, "+
			"or mark it all_levels in its library", n.kind.Title())
	default:
		at.fail("type", baseOnly, "its library keeps %q out of hint trees: use it in the base tree, or allow it at all levels there", n.kind.Title())
	}
}

// checkType reports a type that cannot stand here. It returns the type if it belongs on the other side of a condition.
func (w *walker) checkType(at site, n *model.Node, inCondition bool) *nodelib.Descriptor {
	other := w.types.Lookup(n.Type, !inCondition)
	names, what := w.types.nodeNames, "node"
	if inCondition {
		names, what = w.types.conditionNames, "condition"
	}
	switch {
	case n.Type == "":
		at.fail("type", typeUnknown, "this %s has no type: give it one", what)
	case w.types.partial:
	case other != nil && inCondition:
		at.fail("type", typeMisplaced, "%q is a node, not a condition: move it out of the condition, into the tree", other.Title())
	case other != nil:
		p := at.fail("type", typeMisplaced, "%q is a condition, so it cannot stand as a node: make it the condition of a Check", other.Title())
		if n.Condition == nil {
			fixByWrapping(p)
		}
	default:
		meant := names.nearest(n.Type)
		p := at.fail("type", typeUnknown, "there is no %s type %q%s: choose another, or add it to a node library", what, n.Type, prose.Meant(meant))
		if meant != "" {
			fixNode(p, changeTo(meant), func(n *model.Node) { n.Type = meant })
		}
	}
	return other
}

// checkShape checks a node's children and condition. A loose node is still being built, so it may lack them.
func (w *walker) checkShape(at site, n *model.Node, d *nodelib.Descriptor, loose bool) {
	least, most := d.Children()
	child, children, group := "child", "children", "a Sequence"
	if d.Kind.InCondition() {
		child, children, group = "part", "parts", "an And or an Or"
	}
	switch count := len(n.Children); {
	case count < least && !loose && w.tree.IsImported() && !d.Kind.InCondition():
		at.warn("children", childCount, "%q has no child, so it ends at once: add one, or delete it", titleOf(n, d))
	case count < least && !loose:
		at.fail("children", childCount, "%q has no %s: add one, or delete it", titleOf(n, d), child)
	case count > most:
		surplus := at
		surplus.inert = at.inert || len(slices.DeleteFunc(slices.Clone(n.Children), isDisabled)) <= most
		if most == 0 {
			surplus.fail("children", childCount, "%q takes no %s but has %d: put them beside it, under %s", titleOf(n, d), children, count, group)
		} else {
			surplus.fail("children", childCount, "%q takes one %s but has %d: group them under %s", titleOf(n, d), child, count, group)
		}
	}
	switch {
	case d.Condition == nodelib.RequiredCondition && n.Condition == nil && !loose:
		at.fail("condition", conditionMissing, "%q has no condition: give it one", titleOf(n, d))
	case d.Condition == nodelib.RequiredCondition && n.Condition != nil && n.Condition.IsAbsent():
		at.fail("condition", conditionMissing, "all of the condition of %q is disabled: enable a part of it, or disable the node itself", titleOf(n, d))
	case d.Condition == nodelib.NoCondition && n.Condition != nil && d.Kind.InCondition():
		at.fail("condition", conditionUnexpected, "%q is part of a condition and takes none of its own: join the two under an And", titleOf(n, d))
	case d.Condition == nodelib.NoCondition && n.Condition != nil:
		at.fail("condition", conditionUnexpected, "%q takes no condition: put it under an If that has the condition", titleOf(n, d))
	}
}

func isDisabled(n *model.Node) bool { return n.Disabled }

func (w *walker) checkBranch(at site, n *model.Node, pos position) {
	if n.Branch == "" && !n.Weight.Given() && !n.Success.Given() {
		return
	}
	if pos.parent.Selects(w.types.Catalog) {
		if n.Branch != "" && !pos.loose {
			w.exposes.add(n.Branch)
		}
		at.value("weight", weightInvalid, "the weight", atLeast(nodelib.TypeFloat, "0"), n.Weight)
		at.value("success", weightInvalid, "the rate of success", fraction(), n.Success)
		return
	}
	// A loose node may be on its way to a selector, and a parent of an unknown type may be a misspelt one.
	if pos.parent == nil && pos.loose || pos.parent != nil && w.types.Lookup(pos.parent.Type, pos.inCondition) == nil {
		return
	}
	key, what := "success", "a rate of success"
	if n.Branch != "" {
		key, what = "branch", fmt.Sprintf("the branch name %q", n.Branch)
	} else if n.Weight.Given() {
		key, what = "weight", "a weight"
	}
	p := at.warn(key, branchIgnored, "%s counts only directly under a selector: move it to the selector's child, or remove it", what)
	fixNode(p, "Remove it", func(n *model.Node) { n.Branch, n.Weight, n.Success = "", nodelib.Value{}, nodelib.Value{} })
}

// titleOf is what the canvas calls a node.
func titleOf(n *model.Node, d *nodelib.Descriptor) string {
	if d == nil {
		return cmp.Or(n.Label, n.Type)
	}
	return cmp.Or(n.Label, n.SubtreeName(), d.Title())
}
