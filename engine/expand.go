package engine

import (
	"maps"
	"slices"
)

// expander lays a tree out as a flat array of nodes, with its subtrees expanded.
type expander struct {
	program  *Program
	tree     *tree
	links    []*node // backs every node's children
	states   map[stateKey]int32
	memories int32
}

// stateKey lets the uses of an action that never run together share one state.
type stateKey struct{ action, lane int32 }

// cursor is the next free place in each kind of storage that running nodes own.
type cursor struct{ words, args, lanes int32 }

func (c cursor) furthest(other cursor) cursor {
	return cursor{max(c.words, other.words), max(c.args, other.args), max(c.lanes, other.lanes)}
}

// scope gives the parameters of the tree in which a node is written.
type scope struct {
	params []Param
	// use is the subtree node that binds them. A level's own have only their defaults.
	use *node
}

func expand(p *Program, t *tree, count int) {
	t.nodes = make([]node, 0, count)
	t.exposes, t.sends = map[string]int32{}, map[address]int32{}
	e := &expander{program: p, tree: t, links: make([]*node, count), states: map[stateKey]int32{}}
	e.survey(t, map[*tree]bool{})
	for i, name := range slices.Sorted(maps.Keys(t.exposes)) {
		t.exposes[name] = int32(i)
		t.exposed = append(t.exposed, exposedHint{name, p.hints.number(name)})
	}
	// A level's words are its outlets, then its memories, then what running nodes own.
	_, end := e.place(t.root, scope{params: t.params}, cursor{})
	outlets := int32(len(t.outlets))
	for i := range t.nodes {
		n := &t.nodes[i]
		n.slot += outlets + e.memories
		if n.op != opAction {
			n.memory += outlets
		}
	}
	t.words, t.args = outlets+e.memories+end.words, end.args
}

// survey gathers the hints that a tree exposes, with those of its subtrees.
func (e *expander) survey(t *tree, seen map[*tree]bool) {
	if seen[t] {
		return
	}
	seen[t] = true
	for _, name := range t.listed {
		e.tree.exposes[name] = 0
	}
	var visit func(d *def)
	visit = func(d *def) {
		if d.branch != "" {
			e.tree.exposes[d.branch] = 0
		}
		if d.op == opHint {
			e.tree.exposes[d.name] = 0
		}
		if d.op == opSubtree {
			e.survey(d.other, seen)
		}
		if d.test != nil {
			visit(d.test)
		}
		for _, kid := range d.kids {
			visit(kid)
		}
	}
	visit(t.root)
}

// place adds a node with all beneath it, and returns the end of the storage that they need.
func (e *expander) place(d *def, s scope, at cursor) (*node, cursor) {
	t := e.tree
	t.nodes = append(t.nodes, node{op: d.op, index: int32(len(t.nodes)), slot: at.words, argsAt: at.args, branch: None, def: d})
	n := &t.nodes[len(t.nodes)-1]
	if d.branch != "" {
		n.branch = t.exposes[d.branch]
	}
	e.bind(n, s)
	e.link(n, at.lanes)
	at.words += d.words()
	at.args += int32(len(n.arguments))
	if d.op == opAction {
		at.lanes++
	}
	if d.test != nil {
		n.condition, at = e.place(d.test, s, at)
	}
	kids := d.kids
	if d.op == opSubtree {
		kids, s = []*def{d.other.root}, scope{params: d.params, use: n}
	}
	n.children, e.links = e.links[:len(kids):len(kids)], e.links[len(kids):]
	together := d.op == opParallel || d.op == opReactiveSequence || d.op == opReactiveSelector
	end := at
	for i, kid := range kids {
		child, next := e.place(kid, s, at)
		n.children[i], n.hinted, end = child, n.hinted || child.branch != None, end.furthest(next)
		if together {
			at = next
		}
	}
	return n, end
}

// words is how many a node owns while it runs. composites.go and decorators.go say what is in them.
func (d *def) words() int32 {
	switch d.op {
	case opSequence, opSelector, opReactiveSequence, opReactiveSelector,
		opLoop, opUntilSuccess, opForever, opWhile, opTimedLoop, opTimeout, opThrottle:
		return 1
	case opWait:
		return 2
	case opParallel, opRandomSelector:
		return 1 + int32(bitWords(len(d.kids)))
	default:
		return 0
	}
}

// link turns what a node names into a number, and gives it its lasting storage.
func (e *expander) link(n *node, lane int32) {
	t, d := e.tree, n.def
	switch d.op {
	case opCondition:
		n.target = d.target
	case opAction:
		key := stateKey{d.target, lane}
		if _, ok := e.states[key]; !ok {
			e.states[key] = int32(len(t.states))
			t.states = append(t.states, d.target)
		}
		n.target, n.memory = d.target, e.states[key]
	case opSet, opAdd, opBroadcast, opFlag, opCompare:
		n.target = e.program.keys.number(d.name)
	case opHint:
		n.target = t.exposes[d.name]
	case opSendHint, opHoldHint:
		to := address{d.name, d.other}
		if _, ok := t.sends[to]; !ok {
			t.sends[to] = int32(len(t.outlets))
			t.outlets = append(t.outlets, outlet{address: to})
		}
		n.target = t.sends[to]
	}
	if d.op == opHoldHint {
		t.outlets[n.target].holders = append(t.outlets[n.target].holders, n)
	}
	if d.op == opHoldHint || d.op == opCooldown || d.op == opThrottle || d.op == opOnce {
		n.memory = e.memories
		e.memories++
	}
}

// bind settles now every argument that cannot change, and leaves the node dynamic if any can.
func (e *expander) bind(n *node, s scope) {
	d := n.def
	if d.references == nil {
		n.values = d.given
		return
	}
	values, arguments := slices.Clone(d.given), make([]argument, len(d.given))
	for i, name := range d.references {
		arg := argument{from: fromSettled, value: d.given[i]}
		if name != "" {
			arg = e.lookUp(name, s)
		}
		if arg.from == fromValue {
			if v, ok := d.settle(i, arg.value); ok {
				arg = argument{from: fromSettled, value: v}
			}
		}
		values[i], arguments[i] = arg.value, arg
		n.dynamic = n.dynamic || arg.from != fromSettled
	}
	if n.dynamic {
		n.arguments = arguments
	} else {
		n.values = values
	}
}

func (e *expander) lookUp(name string, s scope) argument {
	switch i := paramIndex(s.params, name); {
	case i < 0:
		return argument{from: fromBoard, at: e.program.keys.number(name)}
	case s.use == nil:
		return argument{from: fromValue, value: s.params[i].Default}
	case s.use.dynamic:
		return argument{from: fromSubtree, at: s.use.argsAt + int32(i)}
	default:
		return argument{from: fromValue, value: s.use.values[i]}
	}
}
