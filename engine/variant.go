package engine

import "slices"

// Original returns the name of the tree that the named one is a variant of, or else the name given.
//
// For tools.
func (p *Program) Original(tree string) string {
	if t := p.byName[tree]; t != nil {
		return t.original.name
	}
	return tree
}

func (l *loader) readOriginal(t *tree, sources []Tree) {
	name := sources[t.index].VariantOf
	switch original := l.program.byName[name]; {
	case name == "":
	case original == nil || original == t:
		l.fault(t.name, "it is a variant of %q, and there is no other tree of that name", name)
	case sources[original.index].VariantOf != "":
		l.fault(t.name, "it is a variant of %q, which is a variant itself; name the original", name)
	default:
		t.original = original
	}
}

func (t *tree) isOver(below *tree) bool {
	return slices.Contains(t.over, below.original) || slices.Contains(t.over, below)
}

// sendingToTree returns what the level sends to a tree by its own name, or else by its original's.
func (l *level) sendingToTree(name string, to *tree) takenHint {
	sent := l.sendingTo(address{name, to})
	if sent.state == Neutral && to.original != to {
		return l.sendingTo(address{name, to.original})
	}
	return sent
}
