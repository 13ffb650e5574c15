package engine

// size is how large a node is with all beneath it, once subtrees are expanded.
type size struct {
	nodes, depth int
	// arguments counts what else each use has for itself: the arguments of nodes with $ values, and listed hints.
	arguments int
}

const maxArguments = 4 * MaxNodes

func (s *size) include(part size) {
	// The sums saturate, since subtrees can multiply a size beyond any integer.
	s.nodes = min(s.nodes+part.nodes, MaxNodes+1)
	s.arguments = min(s.arguments+part.arguments, maxArguments+1)
	s.depth = max(s.depth, part.depth)
}

func (s *size) tooLarge() bool { return s.nodes > MaxNodes || s.arguments > maxArguments }

// measureTrees refuses cycles of subtrees, and what would expand beyond the limits.
func (l *loader) measureTrees() {
	l.sizes = map[*tree]size{}
	var total size
	var largest *tree
	for _, t := range l.program.trees {
		total.include(l.measureTree(t, 1))
		if len(l.faults) > 0 {
			return
		}
		if l.sizes[t].nodes > l.sizes[largest].nodes {
			largest = t
		}
		if total.tooLarge() {
			l.tooLarge(largest)
			return
		}
	}
}

func (l *loader) tooLarge(t *tree) {
	l.fault(t.name, "with every use of a subtree counted, it takes the bundle past %d nodes or %d values; use fewer subtrees, or split the bundle",
		MaxNodes, maxArguments)
}

func (l *loader) tooDeep(d *def) {
	l.nodeFault(d, "nodes are nested more than %d deep here, counting subtrees; make the tree flatter", MaxDepth)
}

// measureTree measures each tree once. One that is being measured has the zero size.
func (l *loader) measureTree(t *tree, depth int) size {
	if _, seen := l.sizes[t]; !seen {
		l.sizes[t] = size{}
		s := l.measure(t.root, depth)
		s.include(size{arguments: len(t.listed)})
		l.sizes[t] = s
	}
	return l.sizes[t]
}

func (l *loader) measure(d *def, depth int) size {
	s := size{nodes: 1, arguments: len(d.references)}
	if len(l.faults) > 0 {
		return s
	}
	if depth <= MaxDepth {
		if d.test != nil {
			s.include(l.measure(d.test, depth+1))
		}
		for _, kid := range d.kids {
			s.include(l.measure(kid, depth+1))
		}
		if d.op == opSubtree {
			used := l.measureTree(d.other, depth+1)
			if used.nodes == 0 {
				l.nodeFault(d, "using %q here makes a cycle of subtrees; remove one of the uses", d.name)
			}
			s.include(used)
		}
	}
	if depth+s.depth > MaxDepth && len(l.faults) == 0 {
		l.tooDeep(d)
	}
	s.depth++
	return s
}
