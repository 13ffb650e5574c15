package preview_test

import (
	"fmt"
	"strings"
	"testing"

	"hebt/analysis"
	"hebt/compile"
	"hebt/diagram"
	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize"
)

func subtreeUse(id, name string) *model.Node {
	return &model.Node{ID: model.ID(id), Type: nodelib.Subtree, With: []nodelib.Setting{{Name: "tree", Value: nodelib.Text(name)}}}
}

func importedTree(name string, root *model.Node) *model.Tree {
	return &model.Tree{Path: name + ".tree.yaml", Name: name, Root: root, Foreign: "btcpp: {}"}
}

// grown makes a root with so many descendants, of which each has that many children until they run out.
func grown(nodes, children int) *model.Node {
	all := make([]*model.Node, nodes)
	for i := range all {
		all[i] = &model.Node{ID: model.ID(fmt.Sprint(i)), Type: "A", With: []nodelib.Setting{{Name: "goal", Value: nodelib.Text(fmt.Sprint("$key", i))}}}
		if i > 0 {
			parent := all[(i-1)/children]
			parent.Type, parent.With, parent.Children = "Fallback", nil, append(parent.Children, all[i])
			all[i].Branch = fmt.Sprint("B", i)
		}
	}
	return all[0]
}

func TestMultiplyingSubtreesAreRefusedUnexpanded(t *testing.T) {
	documents := []model.Document{importedTree("t100", &model.Node{ID: "r", Type: "succeed"})}
	for i := range 100 {
		next := fmt.Sprint("t", i+1)
		documents = append(documents, importedTree(fmt.Sprint("t", i),
			&model.Node{ID: "r", Type: nodelib.Sequence, Children: []*model.Node{subtreeUse("a", next), subtreeUse("b", next)}}))
	}
	p := model.NewProject("project").With(documents...)
	if problems := analysis.Check(p); len(problems) != 1 || problems[0].Code != "too-large" {
		t.Errorf("got %v", problems)
	}
	if _, err := compile.Project(p); err == nil || !strings.Contains(err.Error(), "use fewer subtrees") {
		t.Errorf("got %v", err)
	}
}

// BenchmarkScale gives the time of each step at 10,000 and 100,000 nodes.
func BenchmarkScale(b *testing.B) {
	library := serialize.Decode("f.nodes.yaml", []byte("hebt: 1\n"+foreignLibrary))
	measure := func(text string, size float32, _ bool) float32 { return size * float32(len(text)) / 2 }
	for _, shape := range []string{"bushy", "wide", "subtrees"} {
		for _, nodes := range []int{10_000, 100_000} {
			trees := []*model.Tree{importedTree("main", grown(nodes, 4))}
			switch shape {
			case "wide":
				trees[0].Root = grown(nodes, nodes)
			case "subtrees":
				trees[0].Root = &model.Node{ID: "r", Type: nodelib.Sequence}
				for i := range nodes / 20 {
					name := fmt.Sprint("t", i)
					trees, trees[0].Root.Children = append(trees, importedTree(name, grown(19, 4))), append(trees[0].Root.Children, subtreeUse(name, name))
				}
			}
			step := func(name string, do func(*model.Project)) {
				b.Run(fmt.Sprintf("%s/%s/nodes=%d", name, shape, nodes), func(b *testing.B) {
					for b.Loop() {
						documents := []model.Document{library}
						for _, t := range trees {
							documents = append(documents, t.Copy())
						}
						do(model.NewProject("project", documents...))
					}
				})
			}
			step("check", func(p *model.Project) { analysis.Check(p) })
			step("compile", func(p *model.Project) {
				if _, err := compile.Project(p); err != nil {
					b.Fatal(err)
				}
			})
			step("layout", func(p *model.Project) {
				for _, t := range p.Trees() {
					diagram.NewLayouter(measure).Layout(p.Catalog(), t, "")
				}
			})
		}
	}
}
