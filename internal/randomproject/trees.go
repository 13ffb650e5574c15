package randomproject

import (
	"fmt"
	"slices"

	"hebt/nodelib"
)

// tree is what other trees, and the nodes in it, need to know of a tree.
type tree struct {
	name    string
	over    []*tree
	params  []param
	exposes []string
	base    bool // It may run any action.
}

// stacks are those that an agent may have, base first.
type stacks struct{ members, commanders [][]*tree }

func (m *maker) trees() stacks {
	names := m.names(11)
	next := func(t *tree, paramCount, depth int) *tree {
		t.name, names = names[0], names[1:]
		document := object{"tree": t.name, "pace": pick(m, "eager", "eager", "stepwise")}
		t.params, document["params"] = m.params(paramCount)
		if len(t.over) > 0 {
			document["over"] = namesOf(t.over)
		}
		if paramCount > 0 {
			document["root"] = m.node(t, depth)
		} else {
			document["root"] = m.root(t, depth)
		}
		m.documents[fmt.Sprintf("%d.tree.yaml", len(names))] = document
		return t
	}
	for i := range 3 {
		m.subtrees = append(m.subtrees, next(&tree{base: i == 2}, 1+m.IntN(3), 2))
	}
	a, b := next(&tree{base: true}, 0, 3), next(&tree{base: true}, 0, 3)
	over := func(below ...*tree) *tree { return next(&tree{over: below}, 0, 2) }
	overA, alsoOverA, overB, commander := over(a), over(a), over(b), over(a, b)
	top, chief := over(overA), over(commander)
	return stacks{
		members:    [][]*tree{{a}, {b}, {a, overA}, {a, alsoOverA}, {b, overB}, {a, overA, top}, {a, alsoOverA, overA}, {a, overA, alsoOverA, top}},
		commanders: [][]*tree{{commander}, {commander, chief}},
	}
}

func namesOf(trees []*tree) (names []string) {
	for _, t := range trees {
		names = append(names, t.name)
	}
	return names
}

// root exposes a hint, so that a tree can stand over it, and mostly keeps running.
func (m *maker) root(t *tree, depth int) object {
	n := m.composite(t, pick(m, nodelib.Selector, nodelib.RandomSelector, "reactive_selector"), depth+1)
	n["children"].([]object)[0]["branch"] = m.expose(t)
	if len(t.over) > 0 && m.oneIn(2) {
		n = object{"type": nodelib.Parallel, "with": object{"successes": 0, "failures": 0}, "children": []object{m.sender(t), n, m.sender(t)}}
	}
	return object{"type": pick(m, "forever", "forever", "forever", "forever", "loop", "until_success", "invert"), "children": []object{n}}
}

func (m *maker) expose(t *tree) string {
	name := pick(m, m.hints...)
	t.exposes = append(t.exposes, name)
	return name
}

func (m *maker) node(t *tree, depth int) (n object) {
	switch roll := m.IntN(10); {
	case depth == 0 || roll < 2:
		n = m.leaf(t)
	case roll < 6:
		n = m.composite(t, pick(m, nodelib.Sequence, nodelib.Selector, nodelib.RandomSelector, "reactive_sequence", "reactive_selector", nodelib.Parallel), depth)
	default:
		n = m.decorator(t, depth)
	}
	if m.oneIn(25) {
		n["disabled"] = true
	}
	if m.oneIn(10) {
		n["label"] = m.names(1)[0]
	}
	return n
}

func (m *maker) composite(t *tree, kind string, depth int) object {
	children := make([]object, pick(m, 1, 2, 2, 3, 3, 4, 5))
	for i := range children {
		children[i] = m.node(t, depth-1)
		if i > 0 && slices.Contains([]string{nodelib.Selector, nodelib.RandomSelector, "reactive_selector"}, kind) && !m.oneIn(4) {
			children[i]["branch"] = m.expose(t)
		}
		if kind == nodelib.RandomSelector && m.oneIn(2) {
			children[i]["weight"] = pick[any](m, 0, 0, 0.1, 2, 3, 1e-300, 1e300)
		}
	}
	n := object{"type": kind, "children": children}
	if kind == nodelib.Parallel {
		n["with"] = m.with(t, param{"successes", "count", false}, param{"failures", "count", false})
	}
	return n
}

func (m *maker) decorator(t *tree, depth int) object {
	kind := pick(m, "loop", "until_success", "forever", "while", "if", "timed_loop", "timeout", "cooldown", "throttle",
		"once", "uninterruptible", "invert", "ignore_failure", "force_failure")
	n := object{"type": kind, "children": []object{m.node(t, depth-1)}}
	switch kind {
	case "loop":
		n["with"] = m.with(t, param{"times", "count", false})
	case "until_success":
		n["with"] = m.with(t, param{"attempts", "count", false})
	case "timed_loop", "timeout", "cooldown", "throttle":
		n["with"] = m.with(t, param{"seconds", "seconds", true})
	case "while", "if":
		n["condition"] = m.condition(t, 2)
	}
	return n
}

func (m *maker) leaf(t *tree) object {
	if len(t.over) > 0 && m.oneIn(2) {
		return m.sender(t)
	}
	kind := pick(m, "", "", "", "", "", "", nodelib.Check, nodelib.Assert, "wait_until", "wait", "succeed", "fail", "set", "add", "broadcast", nodelib.Subtree, nodelib.Subtree)
	n := object{"type": kind}
	switch kind {
	case nodelib.Check, nodelib.Assert, "wait_until":
		n["condition"] = m.condition(t, 2)
	case "wait":
		n["with"] = m.with(t, param{"seconds", "seconds", true}, param{"spread", "seconds", false})
	case "set":
		held := pick(m, "bool", "float", "string", "any", "state", "seconds")
		n["with"] = object{"key": m.key(held), "value": m.value(t, held)}
	case "add":
		n["with"] = m.keyed(t, pick(m, "float", "int", "count", "any"), param{"by", "float", false})
	case "broadcast":
		n["with"] = m.keyed(t, "bool", param{"value", "bool", false}, param{"to", "audience", false}, param{"self", "bool", false})
	case nodelib.Subtree, "":
		return m.work(t, kind == nodelib.Subtree)
	}
	return n
}

// work is a subtree, if one is wanted and may stand here, or else an action.
func (m *maker) work(t *tree, subtree bool) object {
	if subtree && len(m.subtrees) > 0 {
		if used := pick(m, m.subtrees...); t.base || !used.base {
			t.exposes = append(t.exposes, used.exposes...)
			with := m.with(t, used.params...)
			with["tree"] = used.name
			return object{"type": nodelib.Subtree, "with": with}
		}
	}
	for {
		if action := pick(m, m.actions...); t.base || action.allLevels {
			return object{"type": action.name, "with": m.with(t, action.params...)}
		}
	}
}

func (m *maker) sender(t *tree) object {
	if m.oneIn(10) {
		return object{"type": "clear_hints"}
	}
	below := pick(m, t.over...)
	with := m.with(t, param{"state", "state", false})
	with["name"] = pick(m, below.exposes...)
	if len(t.over) > 1 && m.oneIn(2) {
		with["to"] = below.name
	}
	n := object{"type": pick(m, nodelib.SendHint, nodelib.HoldHint), "with": with}
	if n["type"] == nodelib.HoldHint && !m.oneIn(4) {
		n["condition"] = m.condition(t, 1)
	}
	return n
}

func (m *maker) condition(t *tree, depth int) object {
	if depth > 0 && m.oneIn(3) {
		kind := pick(m, nodelib.And, nodelib.Or, nodelib.Not)
		parts := []object{m.condition(t, depth-1)}
		for kind != nodelib.Not && len(parts) < 4 && !m.oneIn(3) {
			parts = append(parts, m.condition(t, depth-1))
			parts[len(parts)-1]["disabled"] = m.oneIn(10)
		}
		return object{"type": kind, "children": parts}
	}
	switch m.IntN(7) {
	case 0:
		with := m.with(t, param{"state", "state", false})
		with["name"] = m.expose(t)
		return object{"type": nodelib.Hint, "with": with}
	case 1:
		return object{"type": nodelib.Chance, "with": m.with(t, param{"p", "odds", true})}
	case 2:
		return object{"type": nodelib.Flag, "with": m.keyed(t, "bool")}
	case 3:
		held := pick(m, "bool", "int", "float", "string", "any")
		return object{"type": nodelib.Compare, "with": m.keyed(t, held, param{"op", "op", true}, param{"value", held, true})}
	}
	condition := pick(m, m.conditions...)
	return object{"type": condition.name, "with": m.with(t, condition.params...)}
}

// with gives values to the parameters that need one, and to most of the others.
func (m *maker) with(t *tree, params ...param) object {
	with := object{}
	for _, p := range params {
		if p.needed || !m.oneIn(3) {
			with[p.name] = m.value(t, p.kind)
		}
	}
	return with
}

func (m *maker) keyed(t *tree, held string, params ...param) object {
	with := m.with(t, params...)
	with["key"] = m.key(held)
	return with
}
