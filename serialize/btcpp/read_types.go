package btcpp

import (
	"slices"
	"strings"

	"hebt/nodelib"
)

// entry is a node type that the import uses or declares.
type entry struct {
	*nodelib.Descriptor
	id       string
	known    bool // the project has it already, and it cannot be changed
	declared bool // by a model
	own      bool // an export of ours declared it
	memo     memo
	at       place
}

type types struct {
	entries         []*entry // the new ones
	byID            map[string][]*entry
	names           map[string]bool
	taggedCondition map[string]bool
}

// idOf is their name for a library entry.
func idOf(d *nodelib.Descriptor, m *memo) string {
	if m.of == d.Name && m.id != "" {
		return m.id
	}
	return d.Name
}

func hasChildren(kind nodelib.Kind) bool {
	return kind == nodelib.Composite || kind == nodelib.Decorator
}

func (r *reader) readModels() {
	r.types = types{byID: map[string][]*entry{}, names: map[string]bool{}, taggedCondition: map[string]bool{}}
	for _, d := range r.source.Known.Catalog().All() {
		if r.types.names[d.Name] = true; !d.Builtin {
			id := idOf(d, r.memos.of(d.Foreign))
			r.types.byID[id] = append(r.types.byID[id], &entry{Descriptor: d, id: id, known: true})
		}
	}
	for i, e := range r.models {
		id := attributesOf(e.element).get("ID")
		kind, isType := kindOfTag(e.Name)
		switch t := r.treesByID[id]; {
		case isType && r.custom[id] != nil:
		case isType && strings.TrimSpace(id) != "":
			r.declare(e, id, kind, i+1)
		case isSubtreeTag(e.Name) && t != nil:
			if t.memo.model == nil {
				t.memo.model = modelMemo(e.element, "SubTree", i+1)
			}
			readPorts(e.element, &t.tree.Params, t.memo.model)
		default:
			r.root.ports = append(r.root.ports, e.element)
		}
	}
}

func modelMemo(e *element, usualTag string, place int) *memo {
	m := &memo{place: place, attrs: slices.Clone(e.Attrs)}
	m.attrs.remove("ID")
	if e.Name != usualTag {
		m.tag = e.Name
	}
	if e.Attrs[0].Name != "ID" {
		m.order = attributesOf(e).names()
	}
	return m
}

func (r *reader) declare(e modelElement, id string, kind nodelib.Kind, position int) {
	a := attributesOf(e.element)
	own, name := a.get(markType) == ownEntry, id
	if own && strings.TrimSpace(a.get(markName)) != "" {
		name = a.get(markName)
		if d := r.source.Known.Catalog().Lookup(name, kind == nodelib.Condition); d != nil && !d.Builtin {
			r.types.byID[id] = []*entry{{Descriptor: d, id: id, known: true}}
		}
	}
	for _, earlier := range r.types.byID[id] {
		if !earlier.known {
			readPorts(e.element, &earlier.Params, &earlier.memo)
		}
		if !earlier.known || hasChildren(earlier.Kind) == hasChildren(kind) {
			return
		}
	}
	made := r.newEntry(id, name, kind, place{e.file, e.Pos})
	m := modelMemo(e.element, e.Name, position)
	m.of, m.id = made.memo.of, made.memo.id
	made.declared, made.own, made.memo = true, own, *m
	if made.memo.attrs.take(markAllLevels) != "" {
		made.Levels = nodelib.BaseOnly
		if a.isTrue(markAllLevels) {
			made.Levels = nodelib.AllLevels
		}
	}
	if own {
		readEntryMarks(a, made.Descriptor)
	}
	readPorts(e.element, &made.Params, &made.memo)
}

func (r *reader) newEntry(id, name string, kind nodelib.Kind, at place) *entry {
	e := &entry{Descriptor: &nodelib.Descriptor{Name: name, Kind: kind, Levels: usualLevels(kind)}, id: id, at: at}
	if r.types.names[name] {
		e.Name = unused(name, func(name string) bool { return r.types.names[name] })
		e.memo.of, e.memo.id = e.Name, id
		r.note(at, codeRenamed, "%q is called %q here, since a built-in or a node of another kind has that name; an export writes it as it was", name, e.Name)
	}
	r.types.names[e.Name] = true
	r.types.entries = append(r.types.entries, e)
	r.types.byID[id] = append(r.types.byID[id], e)
	return e
}

// leafEntry finds the type of an element without children, if it has been met. A condition goes before an action.
func (t *types) leafEntry(id string) (found *entry) {
	for _, e := range t.byID[id] {
		if e.Kind == nodelib.Condition || e.Kind == nodelib.Action && found == nil {
			found = e
		}
	}
	return found
}

// entryFor finds or infers the type of an element.
func (r *reader) entryFor(t *sourceTree, e *element) *entry {
	id, explicit := typeOf(e)
	kind, _ := standardKind(id)
	if len(e.Children) == 0 {
		if found := r.types.leafEntry(id); found != nil {
			return found
		}
		if kind != nodelib.Condition {
			kind = nodelib.Action
		}
		if r.types.taggedCondition[id] {
			kind = nodelib.Condition
		}
		return r.newEntry(id, id, kind, t.at(e))
	}
	isControl := len(e.Children) > 1 || explicit && e.Name == "Control"
	for _, found := range r.types.byID[id] {
		if found.Kind == nodelib.Decorator && !found.known && (len(e.Children) > 1 || isControl && !found.declared) {
			if found.Kind = nodelib.Composite; found.declared {
				found.memo.tag = "Decorator"
			}
		}
		if found.Kind == nodelib.Composite || found.Kind == nodelib.Decorator && len(e.Children) == 1 {
			return found
		}
	}
	if !isControl && kind != nodelib.Composite {
		return r.newEntry(id, id, nodelib.Decorator, t.at(e))
	}
	return r.newEntry(id, id, nodelib.Composite, t.at(e))
}

func (r *reader) finishEntries() (entries []*nodelib.Descriptor) {
	var inferred []*entry
	for i, e := range r.types.entries {
		if !e.declared {
			e.memo.flags = append(e.memo.flags, flagInferred)
			if _, standard := standardKind(e.id); !standard {
				inferred = append(inferred, e)
			}
		} else if r.forModel || len(r.trees) == 0 {
			e.memo.flags = append(e.memo.flags, flagApart)
		}
		forgetUsualPorts(e.Params, &e.memo)
		if i == 0 && len(r.trees) == 0 {
			e.memo.file = &r.root
		}
		if !e.own {
			e.Foreign = e.memo.yaml()
		}
		enrich(e.Descriptor)
		entries = append(entries, e.Descriptor)
	}
	if len(inferred) > 0 {
		names := make([]string, len(inferred))
		for i, e := range inferred {
			names[i] = e.Name
		}
		r.note(inferred[0].at, codeInferred, "no model declares %s, so kinds and ports are inferred from use, with leaves as actions unless tagged as conditions: check them in the library, or import again with the model as a library", someOf(names))
	}
	slices.SortStableFunc(entries, func(a, b *nodelib.Descriptor) int { return sectionOf(a.Kind) - sectionOf(b.Kind) })
	return entries
}

// sectionOf orders kinds as a library's file does.
func sectionOf(kind nodelib.Kind) int {
	return slices.Index([]nodelib.Kind{nodelib.Action, nodelib.Condition, nodelib.Composite, nodelib.Decorator}, kind)
}
