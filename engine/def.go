package engine

import (
	"fmt"
	"maps"
	"math"
	"slices"
)

// def is a node as it is written, checked once and shared by all its uses.
type def struct {
	nodeType
	tree                                      *tree
	id, typeName, approximates, label, branch string
	weight                                    float64
	with                                      map[string]Value
	// What the bundle said, also where that means nothing.
	writtenBranch string
	weighted      bool

	name string // the value of the subject parameter
	// other is the tree that a subtree node uses, or that a hint is sent to.
	other *tree
	// given has a value for each parameter; a missing one where references has a name.
	given      []Value
	references []string // nil if there are none

	test *def
	kids []*def
}

func (l *loader) nodeFault(d *def, format string, args ...any) {
	l.report(&LoadError{Tree: d.tree.name, ID: d.id, Type: d.typeName, Label: d.label, Message: fmt.Sprintf(format, args...)})
}

func (l *loader) readNode(t *tree, n *Node, inCondition bool, depth int) *def {
	if n == nil {
		l.fault(t.name, "one of its nodes is empty")
		return nil
	}
	d := &def{
		tree: t, id: n.ID, typeName: n.Type, approximates: n.Approximates, label: n.Label,
		weight: 1, with: maps.Clone(n.With), writtenBranch: n.Branch, weighted: n.Weight != nil,
	}
	if l.written.tooLarge() {
		return d
	}
	if depth > MaxDepth {
		l.tooDeep(d)
		return d
	}
	types, sort := l.nodeTypes, "node"
	if inCondition {
		types, sort = l.testTypes, "condition"
	}
	var known bool
	if d.nodeType, known = types[n.Type]; known {
		l.checkShape(d, n)
		l.readSubject(d)
		l.readArguments(d)
	} else {
		l.nodeFault(d, "there is no %s of type %q", sort, n.Type)
	}
	if l.written.include(size{nodes: 1, arguments: len(d.given)}); l.written.tooLarge() {
		l.tooLarge(t)
	}
	if n.Weight != nil {
		if d.weight = *n.Weight; !(d.weight >= 0) || math.IsInf(d.weight, 0) {
			l.nodeFault(d, "its weight is %v; use a number that is 0 or more", d.weight)
		}
	}
	if n.Condition != nil {
		d.test = l.readNode(t, n.Condition, true, depth+1)
	}
	for _, child := range n.Children {
		if kid := l.readNode(t, child, inCondition, depth+1); kid != nil {
			if d.op.selects() {
				kid.branch = child.Branch
			}
			d.kids = append(d.kids, kid)
		}
	}
	return d
}

func (l *loader) checkShape(d *def, n *Node) {
	switch count := len(n.Children); {
	case d.children == needsNone && count > 0:
		l.nodeFault(d, "it cannot have children")
	case d.children == needsOne && count != 1:
		l.nodeFault(d, "it needs exactly one child, and has %d", count)
	case d.children == needsSome && count == 0:
		l.nodeFault(d, "it needs at least one child")
	}
	switch {
	case d.condition == needsNone && n.Condition != nil:
		l.nodeFault(d, "it cannot have a condition")
	case d.condition == needsOne && n.Condition == nil:
		l.nodeFault(d, "it needs a condition")
	}
}

func (d *def) sendsHint() bool { return d.op == opSendHint || d.op == opHoldHint }

// readSubject reads the parameters that are names, and so always literal.
func (l *loader) readSubject(d *def) {
	if d.subject == "" {
		return
	}
	if d.name = d.with[d.subject].Text(); d.name == "" {
		l.nodeFault(d, "its parameter %q needs a text", d.subject)
		return
	}
	var other string
	switch to := d.with["to"]; {
	case d.op == opSubtree:
		other = d.name
	case d.sendsHint() && to.String() != "":
		other = to.String()
	default:
		return
	}
	if d.other = l.program.byName[other]; d.other == nil {
		l.nodeFault(d, "there is no tree %q", other)
	} else if d.op == opSubtree {
		d.params = d.other.params
	}
}

func (l *loader) readArguments(d *def) {
	if d.op == opSubtree && d.other == nil {
		return
	}
	for _, name := range slices.Sorted(maps.Keys(d.with)) {
		isName := name != "" && name == d.subject || name == "to" && d.sendsHint()
		if !isName && paramIndex(d.params, name) < 0 {
			l.nodeFault(d, "it has no parameter %q", name)
		}
	}
	if len(d.params) > MaxParams {
		return // reported with the declaration
	}
	d.given = make([]Value, len(d.params))
	for i := range d.params {
		p := &d.params[i]
		v, reference := unquote(d.with[p.Name])
		switch {
		case reference != "":
			if d.references == nil {
				d.references = make([]string, len(d.params))
			}
			d.references[i] = reference
		case v.IsZero() && p.Default.IsZero():
			if !p.Optional {
				l.nodeFault(d, "its parameter %q must be given", p.Name)
			}
		case v.IsZero() || p.accepts(v) && v.finite():
			d.given[i], _ = d.settle(i, v)
		default:
			l.nodeFault(d, "its parameter %q is %q, and must be %s", p.Name, v, p.wants())
		}
	}
}
