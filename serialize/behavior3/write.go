package behavior3

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"hebt/model"
	"hebt/nodelib"
)

// Write is an exchange.Writer. Imported trees come back in the shape of their file. Otherwise one tree is
// a tree, and several are a project, for the editor's Import. With none, it is a project of the libraries' types.
func Write(p *model.Project, trees []*model.Tree) ([]byte, []model.Problem) {
	return write(p, trees, false)
}

// WriteSaved is an exchange.Writer for a .b3 file: a project in the wrapper that the editor's Open needs.
func WriteSaved(p *model.Project, trees []*model.Tree) ([]byte, []model.Problem) {
	return write(p, trees, true)
}

type writer struct {
	project  *model.Project
	natives  natives
	memories memories
	treeIDs  map[string]string // by name
	custom   *customNodes
	problems []model.Problem
	said     map[string]bool
}

func write(p *model.Project, trees []*model.Tree, saved bool) ([]byte, []model.Problem) {
	w := &writer{project: p, natives: nativeTypes(), memories: memories{}, treeIDs: map[string]string{}, said: map[string]bool{}}
	if len(trees) == 0 {
		return w.libraries(saved), nil
	}
	main, file := trees[0], &fileMemory{}
	var declared []string
	for _, t := range slices.Backward(trees) {
		if kept := w.memories.of(t.Foreign).File; kept != nil {
			main, file, declared = t, kept, slices.Concat(kept.CustomNodes, declared)
		}
	}
	w.custom = newCustomNodes(w, declared)
	w.assignIDs(trees)
	saved = saved || file.Saved != nil
	// Some tools save a bare tree in the wrapper, which Open does not take.
	inProject := len(trees) > 1 || file.Project != nil || saved
	objects := listOf(nil)
	for _, t := range w.ordered(trees) {
		objects.parts = append(objects.parts, w.tree(t, inProject))
	}
	if own := w.custom.own; len(own) > 0 {
		w.warn(main, nil, codeImplement, "the game must register the library's types as custom nodes: %s", strings.Join(own, ", "))
	}
	if plainer := w.custom.plainer; len(plainer) > 0 {
		w.warn(main, nil, codeDiffers, "behavior3 cannot hold how the preview plays %s, so imported again they run as plain built-ins: "+
			"keep the library, or export a JSON bundle", strings.Join(plainer, ", "))
	}
	top := objects.parts[0]
	if inProject {
		top = blankProject(w.treeIDs[main.Name])
		top.set("trees", objects)
		top.set("custom_nodes", w.custom.list)
		if file.Project != nil {
			file.Project.restore(top, blankProject(w.treeIDs[main.Name]))
		}
	}
	if saved {
		body := top
		top = blankSaved(main.Name)
		if top.set("data", body); file.Saved != nil {
			file.Saved.restore(top, blankSaved(main.Name))
		}
	}
	return append(top.spell(nil, 0), '\n'), w.problems
}

// libraries writes a project that has custom nodes and no trees.
func (w *writer) libraries(saved bool) []byte {
	w.custom = newCustomNodes(w, nil)
	for _, d := range w.project.Catalog().All() {
		if !d.Builtin {
			w.custom.use(d)
		}
	}
	top := blankProject("")
	top.set("trees", listOf(nil))
	top.set("custom_nodes", w.custom.list)
	if saved {
		body := top
		top = blankSaved("Custom nodes")
		top.set("data", body)
	}
	return append(top.spell(nil, 0), '\n')
}

// warn says each thing once, where it is first met. The node may be nil.
func (w *writer) warn(t *model.Tree, n *model.Node, code, format string, args ...any) {
	p := model.Problem{File: t.Path, Pos: t.Origin.At(""), Severity: model.Warning, Code: code, Message: fmt.Sprintf(format, args...)}
	if n != nil {
		p.Pos, p.Node = n.Origin.At(""), n.ID
	}
	if !w.said[p.Message] {
		w.said[p.Message], w.problems = true, append(w.problems, p)
	}
}

// assignIDs gives each tree the id that it had, or else its name, under which a game registers it.
func (w *writer) assignIDs(trees []*model.Tree) {
	kept := map[string]bool{}
	for _, t := range trees {
		if id := w.memories.of(t.Foreign).ID; id != "" && !kept[id] {
			w.treeIDs[t.Name], kept[id], w.custom.taken[id] = id, true, 1
		}
	}
	for _, t := range trees {
		if w.treeIDs[t.Name] == "" {
			w.treeIDs[t.Name] = w.custom.taken.claim(t.Name, "_")
		}
	}
}

// ordered keeps the order of imported trees, and puts subtrees before their users unless the source did not.
func (w *writer) ordered(trees []*model.Tree) []*model.Tree {
	index := func(t *model.Tree) int { return cmp.Or(w.memories.of(t.Foreign).Index, math.MaxInt) }
	waiting := map[*model.Tree]bool{}
	for _, t := range trees {
		waiting[t] = true
	}
	var order []*model.Tree
	var visit func(t *model.Tree)
	visit = func(t *model.Tree) {
		if !waiting[t] {
			return
		}
		delete(waiting, t)
		for n := range t.All() {
			switch sub := w.project.Tree(n.SubtreeName()); {
			case !waiting[sub]:
			case w.memories.of(t.Foreign).Forward && index(sub) < math.MaxInt:
				w.warn(t, n, codeDiffers, "%q is listed before its subtree %q, as in the file that it came from: open it in the editor that made that file", t.Name, sub.Name)
			default:
				visit(sub)
			}
		}
		order = append(order, t)
	}
	for _, t := range slices.SortedStableFunc(slices.Values(trees), func(a, b *model.Tree) int { return cmp.Compare(index(a), index(b)) }) {
		visit(t)
	}
	return order
}

func (w *writer) tree(t *model.Tree, inProject bool) *value {
	m := w.memories.of(t.Foreign)
	made, blank := blankTree(w.treeIDs[t.Name], t.Name), blankTree(w.treeIDs[t.Name], t.Name)
	if m.For != t.Name {
		blank.remove("title")
	}
	made.set("description", textOf(t.Doc))
	made.set("properties", withKept(w.treeProperties(t, m), m.Properties))

	e := &emitter{writer: w, in: t, ids: names{}, nodes: newObject(), written: map[string]*value{}}
	for n := range t.All() {
		e.ids[string(n.ID)] = 1
	}
	tops := e.tops()
	vertical := t.TopDown && m.Vertical
	(&arranger{vertical: vertical, keepOffsets: vertical == t.TopDown}).arrange(tops)
	for i, top := range tops {
		if id := e.list(top); i == 0 && t.Root != nil {
			made.set("root", textOf(id))
		}
	}
	if made.set("nodes", e.nodes); !inProject {
		made.add("custom_nodes", w.custom.list)
		blank.add("custom_nodes", listOf(nil))
	}
	// A tree without an id has got one, as its users need it.
	m.Lacks = slices.DeleteFunc(slices.Clone(m.Lacks), func(key string) bool { return key == "id" && inProject })
	return m.restore(made, blank)
}

func (w *writer) treeProperties(t *model.Tree, m memory) *value {
	referred := false
	for n := range t.All() {
		referred = referred || slices.ContainsFunc(n.With, func(s nodelib.Setting) bool {
			_, ok := s.Value.Reference()
			return ok && s.Name != "tree"
		})
	}
	properties := declaration(t.Params, m.Index > 0 && !referred)
	if t.IsHint() {
		properties.set(markOver, textOf(listOf(t.Over).compact()))
		w.warn(t, nil, codeLost, "behavior3 has no stacks, so the hint tree %q is a plain tree there: the game must tick it and pass its hints on", t.Name)
	}
	if t.Pace == model.Stepwise {
		properties.set(markPace, textOf(t.Pace))
		w.warn(t, nil, codeLost, "behavior3 has no stepwise pace, so %q runs eagerly there", t.Name)
	}
	if len(t.For) > 0 {
		w.warn(t, nil, codeLost, "behavior3 has no entities, so what %q is for is left out", t.Name)
	}
	return properties
}
