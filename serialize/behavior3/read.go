// Package behavior3 reads and writes the JSON of behavior3 editors: trees, projects and saved projects.
package behavior3

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize/exchange"
	"hebt/serialize/textfile"
)

// Recognises reports whether a file starts as a JSON object and has the keys of a tree or project.
// A damaged one counts, so that Read can say what is wrong with it.
func Recognises(data []byte) bool {
	data, err := textfile.Decode(data)
	if err != nil {
		return false
	}
	has := func(key string) bool { return bytes.Contains(data, []byte(`"`+key+`"`)) }
	start := parser{source: string(textfile.ToLF(data[:min(len(data), 1<<16)]))}
	if start.next() != '{' && textfile.ConflictLine(data) != 1 {
		return false
	}
	return has("nodes") && has("root") && (has("name") || has("title")) || has("custom_nodes") || has("selectedTree")
}

type reader struct {
	ctx      context.Context
	source   exchange.Source
	natives  natives
	memories memories
	trees    []*sourceTree
	// knownTrees has the project's trees by the ids that an export gives them.
	knownTrees map[string]*model.Tree
	types      *types
	notes      []model.Problem
	noted      map[string]bool
}

// Read is an exchange.Reader.
func Read(ctx context.Context, source exchange.Source) (*exchange.Imported, []model.Problem) {
	r := &reader{ctx: ctx, source: source, natives: nativeTypes(), memories: memories{}, noted: map[string]bool{}, knownTrees: map[string]*model.Tree{}}
	for _, t := range source.Known.Trees() {
		if id := r.memories.of(t.Foreign).ID; id != "" {
			r.knownTrees[id] = t
		}
	}
	imported, bad := r.read()
	if bad != nil {
		return nil, []model.Problem{{File: source.Path, Pos: bad.pos, Severity: model.Error, Code: bad.code, Message: bad.message}}
	}
	return imported, nil
}

func cancelled() *refusal { return refuse(nodelib.Pos{}, codeCancelled, "the import was cancelled") }

// note says each thing once, where it is first met.
func (r *reader) note(pos nodelib.Pos, code, format string, args ...any) {
	if message := fmt.Sprintf(format, args...); !r.noted[message] {
		r.noted[message] = true
		r.notes = append(r.notes, model.Problem{File: r.source.Path, Pos: pos, Severity: model.Warning, Code: code, Message: message})
	}
}

func (r *reader) read() (*exchange.Imported, *refusal) {
	top, bad := parseFile(r.ctx, r.source.Data)
	if bad != nil {
		return nil, bad
	}
	body, format := top, "behavior3 tree"
	if top.get("nodes") == nil && top.get("trees") == nil && top.get("data").is(object) {
		body = top.get("data")
	}
	objects, isProject := []*value{body}, body.get("trees") != nil && body.get("nodes") == nil
	if isProject {
		objects, format = body.get("trees").items(), "behavior3 project"
	}
	if len(objects) == 0 && len(body.get("custom_nodes").items()) == 0 {
		return nil, refuse(body.get("trees").pos, codeShape, `"trees" lists no tree, and there are no custom nodes: export a project that has either`)
	}
	if bad := r.link(objects); bad != nil {
		return nil, bad
	}
	r.types = newTypes(r)
	file := &fileMemory{}
	if file.CustomNodes, bad = r.types.declare(body.get("custom_nodes")); bad != nil {
		return nil, bad
	}
	for _, t := range r.trees {
		if _, bad := r.types.declare(t.get("custom_nodes")); bad != nil {
			return nil, bad
		}
	}
	if len(r.trees) == 0 {
		return &exchange.Imported{Format: format, Library: r.types.library(r.fileName()), Notes: r.notes}, nil
	}
	r.startTrees(isProject)
	main := r.mainTree(body.get("selectedTree").id())
	if main.memory.File = file; isProject {
		s := shapeOf(body, blankProject(main.id), func(m *value) bool { return m.key == "trees" || m.key == "custom_nodes" && m.is(list) })
		file.Project = &s
	}
	if body != top {
		s := shapeOf(top, blankSaved(main.tree.Name), func(m *value) bool { return m.key == "data" })
		file.Saved, format = &s, "behavior3 saved project"
	}
	imported := &exchange.Imported{Format: format, Trees: []*model.Tree{main.tree}}
	for _, t := range r.trees {
		if r.fill(t); r.ctx.Err() != nil {
			return nil, cancelled()
		}
		if t != main {
			imported.Trees = append(imported.Trees, t.tree)
		}
	}
	for _, t := range r.trees {
		t.tree.Params, t.tree.Foreign = t.params.list, t.memory.foreign()
	}
	imported.Library = r.types.library(r.fileName())
	slices.SortStableFunc(r.notes, func(a, b model.Problem) int { return cmp.Or(a.Pos.Line-b.Pos.Line, a.Pos.Column-b.Pos.Column) })
	imported.Notes = r.notes
	return imported, nil
}

func (r *reader) fileName() string {
	base := filepath.Base(r.source.Path)
	return cmp.Or(strings.TrimSpace(strings.TrimSuffix(base, filepath.Ext(base))), "behavior3")
}

func (r *reader) link(objects []*value) *refusal {
	byID := map[string]*sourceTree{}
	for i, v := range objects {
		if v.get("nodes") == nil {
			return refuse(v.pos, codeShape, `this is no behavior3 tree, as it has no "nodes": export a tree or a project as JSON from a behavior3 editor`)
		}
		t := &sourceTree{value: v, id: v.get("id").id(), index: i}
		if first := byID[t.id]; first != nil {
			return refuse(v.get("id").pos, codeShape, "the tree on line %d has the id %.80q too: give one of them another", first.pos.Line, t.id)
		}
		if t.id != "" {
			byID[t.id] = t
		}
		if bad := t.link(); bad != nil {
			return bad
		}
		r.trees = append(r.trees, t)
	}
	for _, t := range r.trees {
		for _, n := range t.nodes {
			// A lone tree may be called after a type that it uses.
			if sub := byID[n.name]; sub != nil && len(n.children) == 0 && (len(objects) > 1 || uuidShape.MatchString(n.name)) {
				n.subtree, t.memory.Forward = sub, t.memory.Forward || sub.index > t.index
			}
		}
	}
	return checkLimits(r.trees)
}

func (r *reader) mainTree(selected string) *sourceTree {
	for _, fits := range []func(*sourceTree) bool{
		func(t *sourceTree) bool { return t.id == selected && selected != "" },
		func(t *sourceTree) bool { return t.root != nil },
	} {
		if i := slices.IndexFunc(r.trees, fits); i >= 0 {
			return r.trees[i]
		}
	}
	return r.trees[0]
}

// startTrees makes all of each tree but its nodes, which need the other trees' names and parameters.
func (r *reader) startTrees(inProject bool) {
	taken := names{}
	for _, t := range r.trees {
		title := t.get("title").str()
		name := taken.claim(cmp.Or(strings.TrimSpace(title), r.fileName()), " ")
		if name != strings.TrimSpace(title) {
			r.note(t.pos, codeRenamed, "this tree is called %q here, as its title is missing or another tree's; an export gives it back as it was", name)
		}
		t.tree = &model.Tree{Name: name, Doc: t.get("description").str()}
		properties := propertiesOf(t.value)
		if over := embedded(properties.get(markOver).str()).texts(); len(over) > 0 {
			t.tree.Over = over
			properties.remove(markOver)
		}
		if properties.get(markPace).str() == model.Stepwise {
			t.tree.Pace = model.Stepwise
			properties.remove(markPace)
		}
		t.params = declaredIn(properties, "tree")
		blank := blankTree(t.id, name)
		if !inProject {
			blank.add("custom_nodes", listOf(nil))
		}
		t.memory.For, t.memory.ID, t.memory.Index, t.memory.Properties = name, t.id, t.index+1, keptText(properties)
		t.memory.shape = shapeOf(t.value, blank, func(m *value) bool {
			return isHeld(m) || m.key == "id" || m.key == "nodes" && m.is(object) || m.key == "root" && t.root != nil ||
				m.key == "custom_nodes" && m.is(list) && !inProject
		})
		r.noteKept(properties)
	}
}

// isHeld reports whether a member is a description or properties of the usual form, which the model holds.
func isHeld(m *value) bool {
	return m.key == "description" && m.is(text) || m.key == "properties" && m.is(object)
}

// propertiesOf returns a copy, from which readers remove what the model holds.
func propertiesOf(v *value) *value {
	return &value{kind: object, parts: slices.Clone(v.get("properties").members())}
}

func (r *reader) noteKept(properties *value) {
	for _, m := range properties.parts {
		r.note(m.pos, codeKept, "the property %.80q cannot be a parameter here, so the editor does not show it; it is kept for the export", m.key)
	}
}

func (r *reader) fill(t *sourceTree) {
	t.ids = make(names, len(t.nodes))
	for _, n := range t.nodes {
		t.ids[n.key] = 1
		t.placed = t.placed || n.position() != point{}
	}
	t.memory.Vertical = t.placed && t.isVertical()
	t.tree.TopDown = t.memory.Vertical
	b := builder{r, t, false}
	if t.root != nil {
		t.tree.Root = b.node(t.root, nil)
	}
	b.loose = true
	for _, n := range t.loose() {
		t.tree.Loose = append(t.tree.Loose, b.node(n, nil))
	}
}
