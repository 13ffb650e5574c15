package model

import (
	"maps"
	"slices"

	"hebt/nodelib"
)

// IsSelector reports whether the node is a built-in selector. Selects knows those of libraries too.
func (n *Node) IsSelector() bool {
	return n.Type == nodelib.Selector || n.Type == nodelib.RandomSelector || n.Type == "reactive_selector"
}

// Selects reports whether the node is any kind of selector, whose branches can be named. A nil node is none.
func (n *Node) Selects(catalog *nodelib.Catalog) bool {
	return n != nil && catalog.Node(n.Type).Selects()
}

// exposer is a name that a tree may expose. That of a branch counts only if the type it is under selects, which
// depends on the libraries.
type exposer struct{ name, under string }

// summary is what other trees need to know of a tree. Loose nodes have no part in it but its size.
type summary struct {
	size            int
	exposes         []exposer
	sends, subtrees []string // in order of first mention
	addresses       map[address]bool
}

func (t *Tree) summarise() *summary {
	if s := t.summary.Load(); s != nil {
		return s
	}
	s := &summary{addresses: map[address]bool{}}
	for range t.All() {
		s.size++
	}
	var sends, subtrees nameSet
	mentioned := map[exposer]bool{}
	expose := func(m exposer) {
		if m.name != "" && !mentioned[m] {
			mentioned[m], s.exposes = true, append(s.exposes, m)
		}
	}
	var visit func(n *Node, inCondition bool)
	visit = func(n *Node, inCondition bool) {
		switch {
		case n == nil:
			return
		case inCondition && n.Type == nodelib.Hint:
			expose(exposer{n.Get("name").Text, nodelib.Selector})
		case n.SendsHint():
			sends.add(n.Get("name").Text)
			s.addresses[address{n.Get("name").Text, n.Get("to").Text}] = true
		default:
			subtrees.add(n.SubtreeName())
		}
		visit(n.Condition, true)
		for _, child := range n.Children {
			expose(exposer{child.Branch, n.Type})
		}
		for _, child := range n.Children {
			visit(child, inCondition)
		}
	}
	visit(t.Root, false)
	s.sends, s.subtrees = sends.list, subtrees.list
	t.summary.Store(s)
	return s
}

// nameSet keeps names in order of first mention.
type nameSet struct {
	list []string
	has  map[string]bool
}

func (s *nameSet) add(name string) {
	if name == "" || s.has[name] {
		return
	}
	if s.has == nil {
		s.has = map[string]bool{}
	}
	s.has[name], s.list = true, append(s.list, name)
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

// Size counts the tree's nodes and condition parts.
func (t *Tree) Size() int { return t.summarise().size }

// Subtrees returns the names of the trees that this one runs directly.
func (t *Tree) Subtrees() []string { return slices.Clip(t.summarise().subtrees) }

// WithSubtrees returns the given trees, and then every other that they run, however deep, each once.
func (p *Project) WithSubtrees(given ...*Tree) []*Tree {
	trees, seen := slices.Clone(given), map[*Tree]bool{}
	for _, t := range given {
		seen[t] = true
	}
	for i := 0; i < len(trees); i++ {
		for _, name := range trees[i].Subtrees() {
			if sub := p.Tree(name); sub != nil && !seen[sub] {
				trees, seen[sub] = append(trees, sub), true
			}
		}
	}
	return trees
}

func (p *Project) gather(t *Tree, names func(*summary) []string) []string {
	var all nameSet
	for _, part := range p.WithSubtrees(t) {
		for _, name := range names(part.summarise()) {
			all.add(name)
		}
	}
	return all.list
}

// Exposed returns the hints that a tree exposes, its subtrees included, in order of first mention.
func (p *Project) Exposed(t *Tree) []string {
	return p.gather(t, func(s *summary) (names []string) {
		for _, m := range s.exposes {
			if p.Catalog().Node(m.under).Selects() {
				names = append(names, m.name)
			}
		}
		return names
	})
}

// Sent returns the hints that a tree sends, its subtrees included, in order of first mention.
func (p *Project) Sent(t *Tree) []string {
	return p.gather(t, func(s *summary) []string { return s.sends })
}

// Sendable returns the hints that the trees below a hint tree expose.
func (p *Project) Sendable(t *Tree) []string {
	var all nameSet
	for _, name := range t.Over {
		if below := p.Tree(name); below != nil {
			for _, hint := range p.Exposed(below) {
				all.add(hint)
			}
		}
	}
	return all.list
}

// TreesOver returns the hint trees that are directly over the tree of that name.
func (p *Project) TreesOver(name string) []*Tree {
	return slices.DeleteFunc(p.Trees(), func(t *Tree) bool { return !slices.Contains(t.Over, name) })
}

// Senders maps each hint to the names of the hint trees that send it to t, or to a tree that runs t.
func (p *Project) Senders(t *Tree) map[string][]string {
	senders, runsT := map[string][]string{}, map[string]bool{}
	reaches := func(name string) bool {
		runs, known := runsT[name]
		if !known {
			runs = p.Tree(name) != nil && slices.Contains(p.WithSubtrees(p.Tree(name)), t)
			runsT[name] = runs
		}
		return runs
	}
	for _, over := range p.Trees() {
		if slices.ContainsFunc(over.Over, reaches) {
			for _, hint := range p.SentTo(over, slices.DeleteFunc(slices.Clone(over.Over), func(name string) bool { return !reaches(name) })...) {
				senders[hint] = append(senders[hint], over.Name)
			}
		}
	}
	return senders
}

// StackUnder returns the shortest stack that runs a tree, base first: the tree and, for a hint tree,
// the chain of those below it. Of several trees below, it follows the first.
func (p *Project) StackUnder(t *Tree) []string {
	var stack []string
	for t != nil && !slices.Contains(stack, t.Name) {
		stack = append(stack, t.Name)
		if !t.IsHint() {
			break
		}
		t = p.Tree(t.Over[0])
	}
	slices.Reverse(stack)
	return stack
}
