package btcpp

import (
	"slices"
	"strings"

	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize/exchange"
)

// sourceTree is a BehaviorTree element on its way to being a tree.
type sourceTree struct {
	*element
	file      string
	included  bool
	dialect   dialect
	bareLinks bool

	tree    *model.Tree
	memo    memo
	callers []call
	shared  map[string]bool // for each key asked about, whether it is the main tree's
}

func (t *sourceTree) id() string { return attributesOf(t.element).get("ID") }

func (t *sourceTree) at(e *element) place { return place{t.file, e.Pos} }

// nameTrees gives each tree a name of its own. Of several with one ID the last counts, as it does for them.
func (r *reader) nameTrees() {
	for _, t := range r.trees {
		if strings.TrimSpace(t.id()) != "" {
			r.treesByID[t.id()] = t
		}
	}
	taken := map[string]bool{}
	for i, t := range r.trees {
		a := slices.Clone(attributesOf(t.element))
		a.take("ID")
		name, respelt := t.id(), a.take(markName)
		switch {
		case r.treesByID[name] != t:
			stem := name
			if strings.TrimSpace(stem) == "" {
				stem = exchange.NameOf(t.file)
			}
			name = unused(stem, func(name string) bool { return taken[name] || r.treesByID[name] != nil })
			t.memo.of, t.memo.id = name, t.id()
			r.note(t.at(t.element), codeRenamed, "this tree has no ID, or that of a later tree, so it is called %q; an export writes it as it was", name)
		case strings.TrimSpace(respelt) != "" && !taken[respelt] && r.treesByID[respelt] == nil:
			name = respelt
		case !isLegalID(name):
			t.memo.of, t.memo.id = name, name
		}
		taken[name] = true
		t.tree = &model.Tree{Name: name, Doc: a.take(description), Over: splitList(a.take(markOver)), Pace: a.take(markPace), For: splitList(a.take(markFor))}
		t.memo.dialect, t.memo.place, t.memo.attrs = t.dialect, i+1, a
		if t.bareLinks && t.dialect == v4 {
			t.memo.flags = []string{flagBareLinks}
		}
		usual := treeAttributes(t.tree, t.id(), &t.memo)
		if order := attributesOf(t.element).names(); !slices.Equal(order, usual.names()) {
			t.memo.order = order
		}
	}
}

func (r *reader) convertTrees() {
	for _, t := range r.trees {
		r.nodes = 0
		for i, e := range t.Children {
			first := len(r.uses)
			if n := r.node(t, e); i == 0 {
				t.tree.Root = n
			} else {
				t.tree.Loose = append(t.tree.Loose, n)
				r.uses[first].memo.flags = append(r.uses[first].memo.flags, flagExtraRoot)
				r.note(t.at(e), codeKept, "the tree %q has more than one first node, so the others are loose: connect or remove them", t.tree.Name)
			}
		}
		if r.stopped() {
			return
		}
	}
}

// mainTree is the one that a file names or else the first that no other runs, those of the first file first.
func (r *reader) mainTree() *sourceTree {
	if named, given := r.root.attrs.find(mainAttribute); given && r.treesByID[named] == nil {
		r.root.flags = append(r.root.flags, flagLostMain)
		r.note(place{r.source.Path, nodelib.Pos{}}, codeUnresolved, "%s names %q, which is not among the trees: import the file that has it", mainAttribute, named)
	} else if given {
		return r.treesByID[named]
	}
	candidates := slices.DeleteFunc(slices.Clone(r.trees), func(t *sourceTree) bool { return t.included })
	if len(candidates) == 0 {
		for _, named := range r.mains {
			if t := r.treesByID[named]; t != nil && len(t.callers) == 0 {
				return t
			}
		}
		candidates = r.trees
	}
	return candidates[max(0, slices.IndexFunc(candidates, func(t *sourceTree) bool { return len(t.callers) == 0 }))]
}

func (r *reader) finishTrees() []*model.Tree {
	if len(r.trees) == 0 {
		return nil
	}
	main := r.mainTree()
	main.memo.file = &r.root
	trees := []*model.Tree{main.tree}
	for _, t := range r.trees {
		if t.memo.model != nil {
			forgetUsualPorts(t.tree.Params, t.memo.model)
		}
		if t.tree.Foreign = t.memo.yaml(); t != main {
			trees = append(trees, t.tree)
		}
	}
	return trees
}
