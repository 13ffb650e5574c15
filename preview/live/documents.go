package live

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"hebt/compile"
	"hebt/engine"
	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize"
)

// fileNames gives out safe names that differ even where letter case does not count.
type fileNames map[string]bool

func (taken fileNames) free(name, suffix string) string {
	file := model.Unused(model.FileStem(name), func(stem string) bool { return taken[strings.ToLower(stem+suffix)] }) + suffix
	taken[strings.ToLower(file)] = true
	return file
}

// Project returns what the game really runs, as documents: its trees with their ids, variants under the game's
// names, and its library. Layout comes from the given project, which may be nil, where that has the node.
func (g *Game) Project(like *model.Project) *model.Project {
	if like == nil {
		like = model.NewProject("")
	}
	var documents []model.Document
	taken := fileNames{}
	for _, d := range like.Documents() {
		taken[strings.ToLower(d.File())] = true
	}
	for _, l := range g.Libraries() {
		documents, taken[strings.ToLower(l.Path)] = append(documents, l), true
	}
	if g.Bundle == nil {
		return model.NewProject(like.Dir, documents...)
	}
	// The files that a game sends may lack what its trees use.
	catalog := model.NewProject("", documents...).Catalog()
	lacking := slices.DeleteFunc(entries(g.Bundle.Actions, g.Bundle.Conditions), func(d *nodelib.Descriptor) bool {
		return catalog.Lookup(d.Name, d.Kind == nodelib.Condition) != nil
	})
	if len(lacking) > 0 {
		documents = append(documents, &model.Library{Path: taken.free("game", model.LibrarySuffix), Library: nodelib.Library{Name: "game", Entries: lacking}})
	}
	for _, t := range g.Bundle.Trees {
		file := like.Tree(cmp.Or(t.VariantOf, t.Name))
		drawn := draw(t, cmp.Or(file, &model.Tree{}))
		if file != nil && t.VariantOf == "" {
			drawn.Path = file.Path
		} else {
			drawn.Path = taken.free(t.Name, model.TreeSuffix)
		}
		documents = append(documents, drawn)
	}
	return model.NewProject(like.Dir, documents...)
}

func draw(t engine.Tree, like *model.Tree) *model.Tree {
	used := map[model.ID]bool{"": true}
	var node func(*engine.Node) *model.Node
	node = func(n *engine.Node) *model.Node {
		if n == nil {
			return nil
		}
		drawn := &model.Node{ID: model.ID(n.ID), Type: n.Type, Label: n.Label, Branch: n.Branch}
		for i := len(used); used[drawn.ID]; i++ {
			drawn.ID = model.ID(fmt.Sprint("unnamed", i))
		}
		used[drawn.ID] = true
		if n.Weight != nil {
			drawn.Weight = nodelib.Number(*n.Weight)
		}
		names := slices.Sorted(maps.Keys(n.With))
		if old := like.Node(drawn.ID); old != nil {
			drawn.Offset, drawn.Collapsed, drawn.Note = old.Offset, old.Collapsed, old.Note
			place := func(name string) int {
				return slices.IndexFunc(old.With, func(s nodelib.Setting) bool { return s.Name == name })
			}
			slices.SortStableFunc(names, func(a, b string) int { return place(a) - place(b) })
		}
		for _, name := range names {
			if v := compile.Written(n.With[name]); v.Given() {
				drawn.With = append(drawn.With, nodelib.Setting{Name: name, Value: v})
			}
		}
		drawn.Condition = node(n.Condition)
		for _, child := range n.Children {
			drawn.Children = append(drawn.Children, node(child))
		}
		return drawn
	}
	tree := &model.Tree{Name: t.Name, Over: t.Over, Params: params(t.Params), Root: node(t.Root), Doc: like.Doc, TopDown: like.TopDown}
	if t.Stepwise {
		tree.Pace = model.Stepwise
	}
	return tree
}

func params(declared []engine.Param) (all []nodelib.Param) {
	for _, p := range declared {
		all = append(all, nodelib.Param{
			Name: p.Name, Type: nodelib.ParamType(p.Type), Default: compile.Written(escaped(p.Default)), Values: p.Values, Optional: p.Optional,
		})
	}
	return all
}

// entries describes each action and condition once, by its first signature.
func entries(actions, conditions []engine.Signature) (all []*nodelib.Descriptor) {
	add := func(kind nodelib.Kind, signatures []engine.Signature) {
		seen := map[string]bool{"": true}
		for _, s := range signatures {
			if !seen[s.Name] {
				seen[s.Name], all = true, append(all, &nodelib.Descriptor{Name: s.Name, Kind: kind, Params: params(s.Params)})
			}
		}
	}
	add(nodelib.Action, actions)
	add(nodelib.Condition, conditions)
	return all
}

// Libraries returns the game's node libraries, each with a safe file name: the files that it sent, or else one
// made of what it has bound.
func (g *Game) Libraries() (libraries []*model.Library) {
	if g.Bundle == nil {
		return nil
	}
	taken, actions, conditions := fileNames{}, g.Bundle.Actions, g.Bundle.Conditions
	if g.library != nil {
		actions, conditions = slices.Concat(actions, g.library.Actions), slices.Concat(conditions, g.library.Conditions)
		for _, name := range slices.Sorted(maps.Keys(g.library.Files)) {
			// Under a name without a suffix, the content tells YAML from XML.
			if l, ok := serialize.Decode("library", []byte(g.library.Files[name])).(*model.Library); ok {
				stem, _, _ := strings.Cut(path.Base(strings.ReplaceAll(name, `\`, "/")), ".")
				l.Path, l.XML = taken.free(stem, model.LibrarySuffix), false
				libraries = append(libraries, l)
			}
		}
	}
	if all := entries(actions, conditions); len(libraries) == 0 && len(all) > 0 {
		name := model.FileStem(strings.ToLower(cmp.Or(g.Name, "game")))
		libraries = append(libraries, &model.Library{Path: taken.free(name, model.LibrarySuffix), Library: nodelib.Library{Name: name, Entries: all}})
	}
	return libraries
}
