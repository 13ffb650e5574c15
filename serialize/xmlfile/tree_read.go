package xmlfile

import (
	"fmt"
	"hash/fnv"
	"strconv"

	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize/exchange"
)

const (
	maxLevels      = 500
	maxNodes       = 1_000_000
	enoughProblems = 100
)

// ReadTree reads a *.tree.xml, and finds its ItemIds in the libraries of the project, which may be nil.
// It returns either the tree or the errors that keep the file from being read.
func ReadTree(p *model.Project, file string, data []byte) (*model.Tree, []model.Problem) {
	return newTreeReader(p, file).read(data)
}

type treeReader struct {
	file     string
	catalog  *nodelib.Catalog
	items    map[itemKey]*nodelib.Descriptor
	declared namespaces
	comments map[*nodelib.Origin][]string
	problems []model.Problem
	// infer, if set, makes a type for an item that no library has.
	infer        func(key itemKey, class string, n *model.Node, at nodelib.Pos) *nodelib.Descriptor
	depth, count int
}

func newTreeReader(p *model.Project, file string) *treeReader {
	if p == nil {
		p = model.NewProject("")
	}
	return &treeReader{file: file, catalog: p.Catalog(), items: itemsOf(p), comments: map[*nodelib.Origin][]string{}}
}

func (r *treeReader) fail(pos nodelib.Pos, code, format string, args ...any) {
	if len(r.problems) < enoughProblems {
		problem := fault(pos, code, format, args...)
		problem.File = r.file
		r.problems = append(r.problems, *problem)
	}
}

func (r *treeReader) read(data []byte) (*model.Tree, []model.Problem) {
	root, declared, problem := parse(data)
	var t *model.Tree
	switch {
	case problem != nil:
		r.fail(problem.Pos, problem.Code, "%s", problem.Message)
	case !root.is(treeTag):
		r.fail(root.pos, "wrong-shape", "this is no tree of HeBT's, as it starts with <%s> and not <%s>: rename the file, or import it", root.name, treeTag)
	case r.checkVersion(root.child("Version")):
		r.declared = declared
		t = r.tree(root)
	}
	if len(r.problems) > 0 {
		return nil, r.problems
	}
	assignIDs(t)
	return t, nil
}

func (r *treeReader) checkVersion(e *element) bool {
	switch n, _ := typed(e.value(), "", nodelib.TypeFloat).AsNumber(); {
	case e == nil || n == 1:
		return true
	case n > 1:
		r.fail(e.pos, "version-newer", "the file is in format version %s, which is newer than the version %s that this HeBT reads: update HeBT to open it", e.text, version)
	default:
		r.fail(e.pos, "version-invalid", "%q is not a format version: write %s", e.text, version)
	}
	return false
}

func (r *treeReader) tree(root *element) *model.Tree {
	parts, origin := r.parts(root, treeParts())
	t := &model.Tree{Path: r.file, Name: exchange.Stem(r.file), TopDown: true, Origin: origin,
		Pace: r.text(parts["Pace"]), Doc: r.text(parts["Doc"]), Foreign: r.yamlText(parts["Foreign"])}
	if e := parts["Name"]; e != nil {
		t.Name, origin.Keys = r.text(e), append(origin.Keys, nodelib.KeyPos{Key: "tree", Pos: e.pos})
	}
	if e := parts["Over"]; e != nil {
		t.Over = r.names(e)
	}
	if e := parts["For"]; e != nil {
		t.For = r.names(e)
	}
	if e := parts["Direction"]; e != nil {
		if t.TopDown = e.text == topDown; !t.TopDown && e.text != leftToRight {
			r.fail(e.pos, "wrong-shape", "Direction cannot be %q: write %s or %s", e.text, leftToRight, topDown)
		}
	}
	for _, e := range r.each(parts["Params"], paramTag) {
		t.Params = append(t.Params, r.param(e))
	}
	t.Conflicts = r.conflicts(parts["Conflicts"])
	t.Loose = r.nodes(parts["Roots"], false)
	if e := parts["AllLoose"]; len(t.Loose) > 0 && (e == nil || !r.flag(e)) {
		t.Root, t.Loose = t.Loose[0], append([]*model.Node(nil), t.Loose[1:]...)
	}
	joinRepeats(origin)
	return t
}

func (r *treeReader) refuseText(e *element) {
	if e.value() != "" {
		r.fail(e.pos, "wrong-shape", "<%s> holds elements, and has text beside them: remove the text, or make it a comment", e.name)
	}
}

// each returns the items of a list, which must all have one name.
func (r *treeReader) each(list *element, name string) (items []*element) {
	r.refuseText(list)
	for _, e := range ownChildren(list) {
		if e.is(name) && e.source != nil {
			items = append(items, e)
		} else {
			r.fail(e.pos, "wrong-shape", "%s does not belong in <%s>: write <%s>", e.name, list.name, name)
		}
	}
	return items
}

func (r *treeReader) param(e *element) nodelib.Param {
	parts, origin := r.parts(e, paramParts())
	p := nodelib.Param{Name: r.text(parts["Name"]), Type: nodelib.ParamType(r.text(parts["Type"])), Doc: r.text(parts["Doc"]), Origin: origin}
	p.Default, p.Initial = r.optionalValue(parts["Default"], p.Type), r.optionalValue(parts["Initial"], p.Type)
	p.Min, p.Max = r.optionalValue(parts["Min"], nodelib.TypeFloat), r.optionalValue(parts["Max"], nodelib.TypeFloat)
	p.Optional = parts["Optional"] != nil && r.flag(parts["Optional"])
	if values := parts["Values"]; values != nil {
		p.Values = r.names(values)
	}
	joinRepeats(origin)
	return p
}

func (r *treeReader) optionalValue(e *element, expected nodelib.ParamType) nodelib.Value {
	if e == nil {
		return nodelib.Value{}
	}
	return r.value(e, expected)
}

// assignIDs gives an id to each node that has none, or that of an earlier node. It goes by the node's place
// and not by its type, so that it stays when a library arrives.
func assignIDs(t *model.Tree) {
	taken := map[model.ID]bool{}
	for n := range t.All() {
		if taken[n.ID] {
			n.ID, n.ClashingID = "", n.ID
		} else if n.ID != "" {
			taken[n.ID] = true
		}
	}
	var fill func(parent model.ID, slot string, nodes ...*model.Node)
	fill = func(parent model.ID, slot string, nodes ...*model.Node) {
		for i, n := range nodes {
			if n == nil {
				continue
			}
			for attempt := 0; n.ID == ""; attempt++ {
				h := fnv.New64a()
				_, _ = fmt.Fprintln(h, attempt, i, slot, parent) // It cannot fail.
				if id := model.ID("n" + strconv.FormatUint(h.Sum64()%(1<<40), 36)); !taken[id] {
					n.ID, taken[id] = id, true
				}
			}
			fill(n.ID, "root", n.Condition)
			fill(n.ID, "loose", n.Loose...)
			fill(n.ID, "child", n.Children...)
		}
	}
	fill("", "root", t.Root)
	fill("", "loose", t.Loose...)
}
