package btcpp

import (
	"maps"
	"slices"

	"hebt/model"
	"hebt/nodelib"
)

// isImported reports whether a library entry came from this format.
func isImported(m *memo) bool { return m.place != 0 || slices.Contains(m.flags, flagInferred) }

// nameTypes gives each library entry its tag. Those that can keep their name choose first.
func (w *writer) nameTypes() {
	w.typeIDs = map[*nodelib.Descriptor]string{}
	taken := map[string]bool{}
	isTaken := func(id string) bool { return taken[id] || isReserved(id) || w.custom[id] != nil }
	var respelt []*nodelib.Descriptor
	for _, d := range w.project.Catalog().All() {
		switch m := w.memos.of(d.Foreign); {
		case d.Builtin:
		case isImported(m):
			w.typeIDs[d], taken[idOf(d, m)] = idOf(d, m), true
		case legalID(d.Name) == d.Name && !isTaken(d.Name):
			w.typeIDs[d], taken[d.Name] = d.Name, true
		default:
			respelt = append(respelt, d)
		}
	}
	for _, d := range respelt {
		w.typeIDs[d] = unused(legalID(d.Name), isTaken)
		taken[w.typeIDs[d]] = true
	}
}

func (w *writer) nameTrees(trees []*model.Tree) {
	w.treeIDs = map[string]string{}
	types, taken := map[string]bool{}, map[string]bool{}
	for _, id := range w.typeIDs {
		types[id] = true
	}
	isType := func(id string) bool {
		return types[id] || id != "BehaviorTree" && isReserved(id) || w.custom[id] != nil
	}
	var respelt []*model.Tree
	for _, w.tree = range trees {
		name, m := w.tree.Name, w.memos.of(w.tree.Foreign)
		id := name
		if m.of == name {
			id = m.id
		} else if !isLegalID(name) || isType(name) && m.dialect == 0 {
			respelt = append(respelt, w.tree)
			continue
		}
		if id != "" && (!isLegalID(id) || isType(id)) {
			w.warn(nil, codeRespelt, "the tree ID %q stays as it was imported, but BehaviorTree.CPP 4.10 refuses it: rename the tree if that version must load it", id)
		}
		w.treeIDs[name], taken[id] = id, true
	}
	for _, w.tree = range respelt {
		id := unused(legalID(w.tree.Name), func(id string) bool { return taken[id] || isType(id) })
		w.treeIDs[w.tree.Name], taken[id] = id, true
		w.warn(nil, codeRespelt, "BehaviorTree.CPP does not take %q as the ID of a tree, so it is %q there", w.tree.Name, id)
	}
}

// typeID returns the tag of a library entry, and has the model declare it.
func (w *writer) typeID(n *model.Node, d *nodelib.Descriptor) string {
	id := w.typeIDs[d]
	if w.used[d] {
		return id
	}
	w.used[d], w.declared = true, append(w.declared, d)
	if imported := isImported(w.memos.of(d.Foreign)); imported && !isLegalID(id) {
		w.warn(n, codeRespelt, "the type %q stays as it was imported, but BehaviorTree.CPP 4.10 refuses that name: rename it if that version must load it", id)
	} else if !imported && id != d.Name {
		w.warn(n, codeRespelt, "BehaviorTree.CPP does not take %q as the name of a new type, so the game must register it as %q", d.Name, id)
	}
	return id
}

// model declares the types that the trees use, and all of a model that was imported along with trees.
func (w *writer) model(trees []*model.Tree) (nodes []*element) {
	w.listGameTypes()
	for _, d := range w.project.Catalog().All() {
		if m := w.memos.of(d.Foreign); !d.Builtin && !w.used[d] && (len(trees) == 0 || m.place != 0 && !slices.Contains(m.flags, flagApart)) {
			w.declared = append(w.declared, d)
		}
	}
	memoOf := map[*element]*memo{}
	add := func(tag string, a attributes, params []nodelib.Param, m *memo) {
		if isXMLName(m.tag) {
			tag = m.tag
		}
		a.fill(m.attrs)
		a.arrange(m.order)
		e := &element{Name: tag, Attrs: a, Children: writePorts(params, m)}
		memoOf[e], nodes = m, append(nodes, e)
	}
	slices.SortStableFunc(w.declared, func(a, b *nodelib.Descriptor) int { return comparePlaces(w.memos.of(a.Foreign), w.memos.of(b.Foreign)) })
	written := map[string]bool{}
	for _, d := range w.declared {
		id, m := w.typeIDs[d], w.memos.of(d.Foreign)
		if _, standard := standardKind(id); written[id] || standard && m.place == 0 {
			continue
		}
		written[id] = true
		add(tagOfKind(d.Kind), entryAttributes(d, id, m), d.Params, m)
	}
	for _, tag := range slices.Sorted(maps.Keys(w.customs)) {
		add(customKindTag(tag, w.customs[tag]), pairs("ID", tag), w.customs[tag].Params, &memo{})
	}
	for _, t := range trees {
		// To BehaviorTree.CPP a subtree's declared port must be given, so those that were only inferred stay out.
		if m := w.memos.of(t.Foreign); m.model != nil {
			add("SubTree", pairs("ID", w.treeIDs[t.Name]), t.Params, m.model)
		} else if len(t.Params) > 0 && m.dialect == 0 {
			add("SubTree", pairs("ID", w.treeIDs[t.Name]), t.Params, &memo{})
		}
	}
	slices.SortStableFunc(nodes, func(a, b *element) int { return comparePlaces(memoOf[a], memoOf[b]) })
	return append(nodes, w.file.ports...)
}

func entryAttributes(d *nodelib.Descriptor, id string, m *memo) attributes {
	a := pairs("ID", id)
	if !isImported(m) {
		if a.fill(entryMarks(d)); id != d.Name {
			a.set(markName, d.Name)
		}
	}
	if d.Levels != usualLevels(d.Kind) {
		a.set(markAllLevels, nodelib.Bool(d.Levels == nodelib.AllLevels).Text)
	}
	return a
}

// customKindTag counts a built-in's condition as its first child.
func customKindTag(tag string, d *nodelib.Descriptor) string {
	switch guarded := d.Condition == nodelib.RequiredCondition || tag != customTag(d.Name); {
	case guarded && d.Kind == nodelib.Decorator:
		return "Control"
	case guarded:
		return "Decorator"
	}
	return tagOfKind(d.Kind)
}

func (w *writer) listGameTypes() {
	var ids []string
	for _, d := range w.declared {
		if _, standard := standardKind(w.typeIDs[d]); !standard && !isImported(w.memos.of(d.Foreign)) {
			ids = append(ids, w.typeIDs[d])
		}
	}
	if len(ids) > 0 {
		w.warn(nil, codeImplement, "the game must register these nodes, with the ports of the model: %s", someOf(slices.Sorted(slices.Values(ids))))
	}
}
