package importer

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize/exchange"
)

// borrowed returns the project's own types that the trees use.
func borrowed(p *model.Project, trees []*model.Tree) map[string]*nodelib.Descriptor {
	own, used := map[string]*nodelib.Descriptor{}, map[string]*nodelib.Descriptor{}
	for _, l := range p.Libraries() {
		for _, d := range slices.Backward(l.Entries) {
			own[d.Name] = d
		}
	}
	for _, t := range trees {
		for n := range t.All() {
			if d := own[n.Type]; d != nil {
				used[n.Type] = d
			}
		}
	}
	return used
}

// clashes notes the project's types that share only their name with one of the file's. It reads the file again
// without the project, since a reader bends what it finds to the types that it knows.
func clashes(ctx context.Context, read exchange.Reader, source exchange.Source, p *model.Project, imported *exchange.Imported) (notes []model.Problem) {
	types := borrowed(p, imported.Trees)
	// The other formats give arguments by position, so that without the project they have no names to compare.
	if len(types) == 0 || !slices.ContainsFunc(imported.Trees, (*model.Tree).IsImported) {
		return nil
	}
	source.Known = model.NewProject(p.Dir)
	alone, _ := read(ctx, source) // If it cannot be read without the project, it does not clash with it.
	if alone == nil {
		return nil
	}
	for _, t := range alone.Trees {
		for n := range t.All() {
			if how := misfit(n, types[n.Type]); how != "" {
				delete(types, n.Type)
				notes = append(notes, model.Problem{File: source.Path, Pos: n.Origin.At("type"), Severity: model.Warning, Code: "import-clash",
					Message: fmt.Sprintf("%q clashes with the project's own type of that name, which is used in its place and %s: "+
						"import into a new project, or first rename the project's type or give it the same parameters", n.Type, how)})
			}
		}
	}
	return notes
}

// misfit says how a type fails to describe a node, or nothing if it does.
func misfit(n *model.Node, d *nodelib.Descriptor) string {
	if d == nil {
		return ""
	}
	var lacking, needed, words []string
	for _, s := range n.With {
		if d.Param(s.Name) == nil {
			lacking = append(lacking, s.Name)
		}
	}
	for _, p := range d.Params {
		if !p.Optional && !p.Default.Given() && !n.Get(p.Name).Given() {
			needed = append(needed, p.Name)
		}
	}
	if len(lacking) > 0 {
		words = append(words, "lacks "+strings.Join(lacking, ", "))
	}
	if len(needed) > 0 {
		words = append(words, "needs "+strings.Join(needed, ", "))
	}
	return strings.Join(words, " and ")
}

// related reports whether the trees steer the project's, run them, are run by them, or use its types.
func related(p *model.Project, trees []*model.Tree) bool {
	has := func(name string) bool { return p.Tree(name) != nil }
	called := map[string]bool{}
	for _, t := range p.Trees() {
		for _, name := range t.Subtrees() {
			called[name] = true
		}
	}
	return len(borrowed(p, trees)) > 0 || slices.ContainsFunc(trees, func(t *model.Tree) bool {
		return called[t.Name] || slices.ContainsFunc(t.Over, has) || slices.ContainsFunc(t.Subtrees(), has)
	})
}
