package behavior3

import (
	"cmp"
	"slices"
	"strings"

	"hebt/model"
	"hebt/nodelib"
)

// types makes the library: of what the file declares, and of what its nodes use.
type types struct {
	*reader
	catalog  *nodelib.Catalog
	declared map[string]nodelib.Kind
	entries  map[typeKey]*entry
	known    map[typeKey]*nodelib.Descriptor
	made     []*entry
	taken    map[bool]names // in conditions, and outside them
}

// typeKey has a kind since one name may be used in ways that no one entry allows.
type typeKey struct {
	name string
	kind nodelib.Kind
}

type entry struct {
	*nodelib.Descriptor
	params *parameters
	memory memory
}

func newTypes(r *reader) *types {
	ts := &types{reader: r, catalog: r.source.Known.Catalog(), declared: map[string]nodelib.Kind{},
		entries: map[typeKey]*entry{}, known: map[typeKey]*nodelib.Descriptor{}, taken: map[bool]names{false: {}, true: {}}}
	for _, d := range ts.catalog.All() {
		if ts.taken[d.Kind.InCondition()][d.Name] = 1; d.Builtin {
			ts.taken[!d.Kind.InCondition()][d.Name] = 1
		}
		if name := r.memories.of(d.Foreign).spelling(d); !d.Builtin && (name != d.Name || r.natives.named(name) == nil || d.Foreign != "") {
			ts.known[typeKey{name, d.Kind}] = d
		}
	}
	return ts
}

// spelling returns what the source called an entry, unless it has been renamed since.
func (m memory) spelling(d *nodelib.Descriptor) string {
	if m.For == d.Name && m.Name != "" {
		return m.Name
	}
	return d.Name
}

// declare reads a custom_nodes list, and returns the names in it.
func (ts *types) declare(customNodes *value) ([]string, *refusal) {
	if isGiven(customNodes) && !customNodes.is(list) {
		return nil, refuse(customNodes.pos, codeShape, `"custom_nodes" is not a list: write it as [{"name": "Attack", "category": "action"}]`)
	}
	var listed []string
	for _, v := range customNodes.items() {
		name, properties := v.get("name").str(), propertiesOf(v)
		if strings.TrimSpace(name) == "" {
			return nil, refuse(v.pos, codeShape, `this custom node has no "name": give it one, or remove it`)
		}
		if ts.catalog.Builtin(properties.get(markType).str()) != nil {
			// An export declared this for a built-in, which its nodes name too.
			continue
		}
		listed = append(listed, name)
		if _, twice := ts.declared[name]; !twice {
			ts.declareOne(name, v, properties)
		}
	}
	return listed, nil
}

func (ts *types) declareOne(name string, v, properties *value) {
	k, ok := kindOf(v.get("category").str())
	if !ok {
		ts.note(v.pos, codeInferred, "the custom node %q has no known category, so it is taken for an action: correct its entry if that is wrong", name)
	}
	ts.declared[name] = k
	wanted := name
	if original := properties.get(markName).str(); strings.TrimSpace(original) != "" {
		wanted = original
		properties.remove(markName)
		if d := ts.catalog.Lookup(original, k.InCondition()); d != nil && !d.Builtin && d.Kind == k {
			ts.known[typeKey{name, k}] = d
		}
	}
	e, isNew := ts.entry(typeKey{name, k}, wanted, v.pos)
	if !isNew {
		return
	}
	if wanted != name && e.Name == wanted {
		e.memory.Name = ""
	}
	if title := v.get("title").str(); title != "" {
		e.Label = title
	}
	if e.Doc = v.get("description").str(); e.Label == e.Name {
		e.Label = ""
	}
	if properties.get(markAllLevels).is(boolean) {
		if e.Levels = nodelib.BaseOnly; properties.get(markAllLevels).text == "true" {
			e.Levels = nodelib.AllLevels
		}
		properties.remove(markAllLevels)
	}
	if as := properties.get(markPreviewAs).str(); ts.catalog.Builtin(as) != nil {
		e.Preview.As = as
		properties.remove(markPreviewAs)
	}
	e.params = declaredIn(properties, "")
	e.memory.Properties = keptText(properties)
	e.memory.shape = shapeOf(v, blankEntry(name, k), func(m *value) bool { return isHeld(m) || m.key == "title" && m.str() != "" })
	ts.noteKept(properties)
}

// entry returns the entry for a type, which is the project's own if it has one.
func (ts *types) entry(key typeKey, wanted string, pos nodelib.Pos) (e *entry, isNew bool) {
	if e := ts.entries[key]; e != nil {
		return e, false
	}
	if d := ts.known[key]; d != nil {
		ts.entries[key] = &entry{Descriptor: d, params: known(d.Params)}
		return ts.entries[key], false
	}
	d := &nodelib.Descriptor{Name: strings.TrimSpace(wanted), Kind: key.kind}
	taken := ts.taken[key.kind.InCondition()]
	if taken[d.Name] > 0 {
		d.Name += "_b3"
	}
	if d.Name = taken.claim(d.Name, "_"); d.Name != wanted {
		d.Label = key.name
		ts.note(pos, codeRenamed, "the type %q is called %q here, as its name is taken; an export gives it back as it was", key.name, d.Name)
	}
	if key.kind == nodelib.Action {
		d.Levels = nodelib.BaseOnly
	}
	e = &entry{d, known(nil), memory{For: d.Name, Name: key.name}}
	ts.entries[key], ts.made = e, append(ts.made, e)
	return e, true
}

// kindOf says what a node's type is meant to be, and whether more than the node's own shape says so.
func (ts *types) kindOf(n *sourceNode) (k nodelib.Kind, stated bool) {
	if k, ok := ts.declared[n.name]; ok {
		return k, true
	}
	if t := ts.natives.named(n.name); t != nil {
		return t.kind, true
	}
	if k, ok := kindOf(n.get("category").str()); ok {
		return k, true
	}
	for _, k := range [...]nodelib.Kind{nodelib.Action, nodelib.Condition, nodelib.Composite, nodelib.Decorator} {
		if ts.known[typeKey{n.name, k}] != nil && fits(k, n, false) {
			return k, true
		}
	}
	return n.kindByShape(), false
}

func (n *sourceNode) kindByShape() nodelib.Kind {
	switch n.link {
	case "children":
		return nodelib.Composite
	case "child":
		return nodelib.Decorator
	}
	return nodelib.Action
}

// fits reports whether a node has as many children as the kind takes. A loose one may still lack them.
func fits(k nodelib.Kind, n *sourceNode, loose bool) bool {
	least, most := (&nodelib.Descriptor{Kind: k}).Children()
	return len(n.children) <= most && (loose || len(n.children) >= least)
}

// of returns the entry for a node that is no built-in.
func (ts *types) of(n *sourceNode, loose bool) *entry {
	meant, stated := ts.kindOf(n)
	k, wanted := meant, n.name
	if !fits(k, n, loose) {
		k = n.kindByShape()
		wanted += "_" + categoryOf(k)
	}
	e, isNew := ts.entry(typeKey{n.name, k}, wanted, n.pos)
	if !isNew {
		return e
	}
	switch t := ts.natives.named(n.name); {
	case k != meant:
		e.memory.Variant, e.Label = true, n.name
		ts.note(n.pos, codeInferred, "%q is of the category %s but has %d children here, so this use is the library's %s %q: replace it if it is unfinished",
			n.name, categoryOf(meant), len(n.children), categoryOf(k), e.Name)
	case t != nil:
		e.Label, e.Doc = t.title, "One of behavior3's own nodes."
		if n.name == "Repeater" { // A loop, but that it goes on after a failure.
			e.Preview.As, e.Preview.With = "loop", []nodelib.Setting{{Name: "times", Value: nodelib.Guess("$maxLoop")}}
		}
		if result := map[string]string{"Runner": "running", "Error": "error"}[n.name]; result != "" {
			e.Preview.StandIn = &nodelib.StandIn{Result: nodelib.Text(result)}
		}
		ts.note(n.pos, codeInferred, "no built-in behaves as this %q does, so it is an entry of the library", n.name)
	case stated:
		ts.note(n.pos, codeInferred, "%q is not among the custom nodes, so its parameters are inferred from its uses", n.name)
	default:
		ts.note(n.pos, codeInferred, "%q is not among the custom nodes, so it is taken to be of the category %s: correct its entry if that is wrong", n.name, categoryOf(k))
	}
	return e
}

func (ts *types) library(name string) *model.Library {
	if len(ts.made) == 0 {
		return nil
	}
	l := &model.Library{Library: nodelib.Library{Name: name}}
	sharing := map[string]int{}
	for _, e := range ts.made {
		sharing[e.memory.Name]++
	}
	for _, e := range ts.made {
		// The name also tells an export that the entry is imported, where that matters.
		found := slices.ContainsFunc(e.params.list[e.params.stated:], func(p nodelib.Param) bool { return p.Optional })
		if e.memory.Name == e.Name && ts.natives.named(e.Name) == nil && sharing[e.Name] == 1 && !found {
			e.memory.Name = ""
		}
		e.Params, e.Foreign = e.params.list, e.memory.foreign()
		l.Entries = append(l.Entries, e.Descriptor)
	}
	order := []nodelib.Kind{nodelib.Action, nodelib.Condition, nodelib.Composite, nodelib.Decorator}
	slices.SortStableFunc(l.Entries, func(a, b *nodelib.Descriptor) int {
		return cmp.Compare(slices.Index(order, a.Kind), slices.Index(order, b.Kind))
	})
	return l
}
