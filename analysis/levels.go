package analysis

import (
	"hebt/model"
	"hebt/nodelib"
)

// misfit is a node that cannot run at some level, and the tree that holds it.
type misfit struct {
	noted
	tree *model.Tree
}

// checkLevels finds nodes that subtrees bring to a level where they cannot run, and hint senders in base trees.
// A subtree that is right in itself is not blamed: the error is on the node that uses it.
func (r *run) checkLevels() {
	r.findFragments()
	baseOnlyIn := r.misfits(func(t *model.Tree) bool { return !t.IsHint() }, func(f *facts) noted { return f.baseOnly })
	r.senderIn = r.misfits(r.maySend, firstSender)
	for _, t := range r.trees {
		if !r.maySend(t) {
			for _, n := range r.facts[t].senders {
				r.atNode(t, n).fail("type", hintInBaseTree,
					"%q works only in a hint tree, and %q is over no tree: say which tree it is over, or remove the node", n.kind.Title(), t.Name)
			}
		}
		for _, n := range r.facts[t].subtrees {
			at, sub := r.atNode(t, n), r.project.Tree(n.SubtreeName())
			if t.IsHint() {
				if m := baseOnlyIn(sub); m.Node != nil && m.kind.Kind == nodelib.Action {
					at.fail("with.tree", actionInHintTree, "%q runs the action %q (%s), and a hint tree only sends hints: use this subtree in the base tree",
						sub.Name, m.kind.Title(), place(m.tree.Path, m.Origin))
				} else if m.Node != nil {
					at.fail("with.tree", baseOnly, "%q uses %q (%s), which its library keeps out of hint trees: use this subtree in the base tree",
						sub.Name, m.kind.Title(), place(m.tree.Path, m.Origin))
				}
			} else if m := r.senderIn(sub); m.Node != nil && !r.fragments[t] {
				at.fail("with.tree", hintInBaseTree, "%q uses %q (%s), which works only in a hint tree: use this subtree in one",
					sub.Name, m.kind.Title(), place(m.tree.Path, m.Origin))
			}
		}
	}
}

func (r *run) maySend(t *model.Tree) bool { return t.IsHint() || r.fragments[t] }

func firstSender(f *facts) noted {
	for _, n := range f.senders {
		if !n.inert {
			return n
		}
	}
	return noted{}
}

// findFragments counts loose and disabled uses too, so that disabling a subtree does not put errors into its tree.
func (r *run) findFragments() {
	below := map[string]bool{}
	var users []*model.Tree
	for _, t := range r.trees {
		for _, name := range t.Over {
			below[name] = true
		}
		if t.IsHint() {
			users = append(users, t)
		}
	}
	for i := 0; i < len(users); i++ {
		for _, n := range r.facts[users[i]].subtrees {
			if sub := r.project.Tree(n.SubtreeName()); sub != nil && !r.maySend(sub) && !below[sub.Name] {
				r.fragments[sub], users = true, append(users, sub)
			}
		}
	}
}

// misfits returns a search for the first node that own finds in a tree or in the subtrees that it runs.
// The search keeps to the trees where such a node is allowed, since any other reports its own.
func (r *run) misfits(allowed func(*model.Tree) bool, own func(*facts) noted) func(*model.Tree) misfit {
	found := map[*model.Tree]misfit{}
	var search func(*model.Tree) misfit
	search = func(t *model.Tree) misfit {
		if t == nil || !allowed(t) {
			return misfit{}
		}
		m, known := found[t]
		if known {
			return m
		}
		m = misfit{own(r.facts[t]), t}
		found[t] = m
		r.running(t, func(_ int, sub *model.Tree) {
			if m.Node == nil {
				m = search(sub)
			}
		})
		found[t] = m
		return m
	}
	return search
}
