package btcpp

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize/xmltext"
)

const (
	codeLost      = "export-lost"
	codeImplement = "export-implement"
	codeDiffers   = "export-approximate"
	codeRespelt   = "export-renamed"
)

type writer struct {
	project *model.Project
	memos   memos
	custom  map[string]*nodelib.Descriptor
	report  report

	file     *memo
	treeIDs  map[string]string
	typeIDs  map[*nodelib.Descriptor]string
	declared []*nodelib.Descriptor // for the model, in order of first use
	used     map[*nodelib.Descriptor]bool
	customs  map[string]*nodelib.Descriptor // by tag

	// Of the tree that is being written.
	tree         *model.Tree
	dialect      dialect
	bareLinks    bool
	subtreeNames map[string]bool
}

// say reports something about a node of the present tree, or about the tree for no node.
func (w *writer) say(severity model.Severity, n *model.Node, code, format string, args ...any) {
	p := model.Problem{Severity: severity, Code: code, Message: fmt.Sprintf(format, args...)}
	if w.tree != nil {
		p.File, p.Pos = w.tree.Path, w.tree.Origin.At("tree")
	} else if libraries := w.project.Libraries(); len(libraries) > 0 {
		p.File = libraries[0].Path
	}
	if n != nil {
		p.Node, p.Pos = n.ID, n.Origin.At("type")
	}
	w.report.add(p)
}

func (w *writer) warn(n *model.Node, code, format string, args ...any) {
	w.say(model.Warning, n, code, format, args...)
}

// Write is an exchange.Writer. Given no trees, it writes the project's libraries as a model.
func Write(p *model.Project, trees []*model.Tree) ([]byte, []model.Problem) {
	w := &writer{project: p, memos: memos{}, custom: customTypes(), used: map[*nodelib.Descriptor]bool{}, customs: map[string]*nodelib.Descriptor{}}
	trees = p.WithSubtrees(trees...)
	main := w.chooseMain(trees)
	w.nameTypes()
	w.nameTrees(trees)
	ordered := slices.Clone(trees)
	slices.SortStableFunc(ordered, func(a, b *model.Tree) int { return comparePlaces(w.memos.of(a.Foreign), w.memos.of(b.Foreign)) })
	root := &element{Name: "root", Attrs: w.rootAttributes(main, len(trees))}
	root.Children = w.keptElements(trees)
	for _, t := range ordered {
		root.Children = append(root.Children, w.behaviorTree(t))
	}
	w.tree = main
	if nodes := w.model(ordered); len(nodes) > 0 || len(trees) == 0 {
		root.Children = append(root.Children, &element{Name: "TreeNodesModel", Children: nodes})
	}
	if model.HasErrors(w.report.problems) {
		return nil, w.report.problems
	}
	return xmltext.Encode(withPrefixes(root)), w.report.problems
}

// withPrefixes copies an element with the prefixes of its names set apart, since Encode would escape their colons.
func withPrefixes(e *element) *element {
	split := func(name string) (prefix, local string) {
		if prefix, local, _ = strings.Cut(name, ":"); xmltext.IsName(prefix) && xmltext.IsName(local) {
			return prefix, local
		}
		return "", name
	}
	copied := &element{Text: e.Text, Attrs: slices.Clone(e.Attrs)}
	copied.Prefix, copied.Name = split(e.Name)
	for i := range copied.Attrs {
		a := &copied.Attrs[i]
		a.Prefix, a.Name = split(a.Name)
	}
	for _, child := range e.Children {
		copied.Children = append(copied.Children, withPrefixes(child))
	}
	return copied
}

// comparePlaces puts what was imported in its old order, and the rest after it.
func comparePlaces(a, b *memo) int { return cmp.Compare(uint(a.place-1), uint(b.place-1)) }

// chooseMain settles the root element and the main tree: the one that an imported file named, unless the first
// is a tree of ours that runs it.
func (w *writer) chooseMain(trees []*model.Tree) *model.Tree {
	w.file = &memo{dialect: v4, attrs: pairs(formatAttribute, "4", mainAttribute, "")}
	if len(trees) == 0 {
		w.file.attrs.remove(mainAttribute)
		for _, d := range w.project.Catalog().All() {
			if file := w.memos.of(d.Foreign).file; file != nil {
				w.file = file
				break
			}
		}
		return nil
	}
	first := w.memos.of(trees[0].Foreign)
	for _, t := range trees {
		if file := w.memos.of(t.Foreign).file; file != nil {
			if w.file = file; first.dialect == 0 && slices.Contains(w.project.WithSubtrees(trees[0]), t) {
				return trees[0]
			}
			return t
		}
	}
	if first.dialect != 0 && first.dialect != v4 {
		w.file = &memo{dialect: first.dialect, attrs: pairs(mainAttribute, "")}
	}
	return trees[0]
}

func (w *writer) rootAttributes(main *model.Tree, trees int) attributes {
	a := slices.Clone(w.file.attrs)
	if main != nil && !slices.Contains(w.file.flags, flagLostMain) && (trees > 1 || a.has(mainAttribute)) {
		a.setGiven(mainAttribute, w.treeIDs[main.Name])
	}
	return a
}

// keptElements are the includes that no import could follow, and whatever else stood beside the trees.
func (w *writer) keptElements(trees []*model.Tree) []*element {
	kept := slices.Clone(w.file.kept)
	for _, t := range trees {
		if file := w.memos.of(t.Foreign).file; file != nil && file != w.file {
			kept = append(kept, file.kept...)
		}
	}
	return kept
}

func treeAttributes(t *model.Tree, id string, m *memo) (a attributes) {
	a.setGiven("ID", id)
	if id != t.Name && m.of != t.Name {
		a.set(markName, t.Name)
	}
	a.setGiven(description, t.Doc)
	a.setGiven(markOver, joinList(t.Over))
	a.setGiven(markPace, t.Pace)
	a.setGiven(markFor, joinList(t.For))
	a.fill(m.attrs)
	a.arrange(m.order)
	return a
}

func (w *writer) behaviorTree(t *model.Tree) *element {
	m := w.memos.of(t.Foreign)
	w.tree, w.dialect, w.subtreeNames = t, cmp.Or(m.dialect, w.file.dialect, v4), map[string]bool{}
	w.bareLinks = w.dialect < v4 || slices.Contains(m.flags, flagBareLinks)
	if (w.dialect == v4) != (w.file.dialect == v4) {
		w.warn(nil, codeLost, "%q is in the dialect of version %d and the file in that of version %d, so no one version may load both: export it on its own", t.Name, w.dialect, w.file.dialect)
	}
	if t.IsHint() {
		w.warn(nil, codeLost, "BehaviorTree.CPP has no hint trees or stacks, so %q is an ordinary tree there: the game must tick it and apply its hints", t.Name)
	}
	if t.Pace == model.Stepwise {
		w.warn(nil, codeLost, "BehaviorTree.CPP has no stepwise pace, so %q runs eagerly there: check what depends on its timing", t.Name)
	}
	e := &element{Name: "BehaviorTree", Attrs: treeAttributes(t, w.treeIDs[t.Name], m)}
	if t.Root != nil {
		e.Children = w.nodes([]*model.Node{t.Root})
	}
	for _, n := range t.Loose {
		if slices.Contains(w.memos.of(n.Foreign).flags, flagExtraRoot) {
			e.Children = append(e.Children, w.nodes([]*model.Node{n})...)
		} else {
			w.warn(n, codeLost, "BehaviorTree.CPP has no loose nodes, so those of %q are left out: connect those that matter", t.Name)
		}
	}
	return e
}
