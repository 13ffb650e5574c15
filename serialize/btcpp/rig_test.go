package btcpp_test

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hebt/analysis"
	"hebt/model"
	"hebt/serialize/btcpp"
	"hebt/serialize/exchange"
	"hebt/serialize/yamlfile"
)

type tester interface {
	Helper()
	Fatalf(string, ...any)
	Errorf(string, ...any)
}

// imported is an import as the project that it makes.
type imported struct {
	*exchange.Imported
	project *model.Project
}

func projectOf(known *model.Project, read *exchange.Imported) imported {
	var documents []model.Document
	for i, tree := range read.Trees {
		tree.Path = fmt.Sprintf("%04d.tree.yaml", i)
		documents = append(documents, tree)
	}
	if read.Library != nil {
		read.Library.Path = fmt.Sprintf("%d.nodes.yaml", len(known.Libraries()))
		documents = append(documents, read.Library)
	}
	return imported{read, known.With(documents...)}
}

func mustRead(t tester, source exchange.Source) imported {
	t.Helper()
	if source.Known == nil {
		source.Known = model.NewProject("")
	}
	read, problems := btcpp.Read(context.Background(), source)
	if read == nil {
		t.Fatalf("cannot read: %v\n%s", problems, source.Data)
	}
	return projectOf(source.Known, read)
}

func readText(t tester, text string) imported {
	t.Helper()
	return mustRead(t, exchange.Source{Path: "test.xml", Data: []byte(text)})
}

func readFiles(t tester, first string, files map[string]string) imported {
	t.Helper()
	return mustRead(t, exchange.Source{Path: first, Data: []byte(files[first]), Read: func(path string) ([]byte, error) {
		if text, ok := files[filepath.ToSlash(path)]; ok {
			return []byte(text), nil
		}
		return nil, fs.ErrNotExist
	}})
}

func inV4(nodes string) string {
	return `<root BTCPP_format="4"><BehaviorTree ID="Main">` + nodes + `</BehaviorTree></root>`
}

func inV3(nodes string) string {
	return `<root><BehaviorTree ID="Main">` + nodes + `</BehaviorTree></root>`
}

func (i imported) write(t tester) (string, []model.Problem) {
	t.Helper()
	data, problems := btcpp.Write(i.project, i.Trees)
	if data == nil {
		t.Fatalf("cannot write: %v", problems)
	}
	return string(data), problems
}

// saved is the project after it has been saved as YAML and opened again.
func (i imported) saved(t tester) imported {
	t.Helper()
	again := imported{&exchange.Imported{}, i.project}
	for _, tree := range i.Trees {
		read, problems := yamlfile.ReadTree(tree.Path, yamlfile.EncodeTree(tree))
		if read == nil {
			t.Fatalf("%v\n%s", problems, yamlfile.EncodeTree(tree))
		}
		again.Trees, again.project = append(again.Trees, read), again.project.With(read)
	}
	if i.Library != nil {
		read, problems := yamlfile.ReadLibrary(i.Library.Path, yamlfile.EncodeLibrary(i.Library))
		if read == nil {
			t.Fatalf("%v\n%s", problems, yamlfile.EncodeLibrary(i.Library))
		}
		again.project = again.project.With(read)
	}
	return again
}

// edited changes the first node of a type in the main tree.
func (i imported) edited(ofType string, change func(*model.Node)) imported {
	for n := range i.Trees[0].All() {
		if n.Type == ofType {
			tree := i.Trees[0].Update(n.ID, change)
			return imported{&exchange.Imported{Trees: append([]*model.Tree{tree}, i.Trees[1:]...)}, i.project.With(tree)}
		}
	}
	panic("no " + ofType)
}

func (i imported) passesChecks(t tester) {
	t.Helper()
	for _, p := range analysis.Check(i.project) {
		if p.Severity == model.Error && (p.Code != "tree-unknown" || !says(i.Notes, "is defined nowhere")) {
			t.Errorf("%v", p)
		}
	}
}

func says(problems []model.Problem, words string) bool {
	return strings.Contains(fmt.Sprint(problems), words)
}

// outline puts all that decides how a node runs on one line.
func outline(n *model.Node) string {
	if n == nil {
		return ""
	}
	text := n.Type
	for _, s := range n.With {
		text += " " + s.Name + "=" + s.Value.Typed()
	}
	if n.Branch != "" || n.Weight.Given() || n.Success.Given() {
		text += fmt.Sprintf(" #%q/%s/%s", n.Branch, n.Weight.Text, n.Success.Text)
	}
	if n.Condition != nil {
		text += " [" + outline(n.Condition) + "]"
	}
	for _, child := range n.Children {
		text += " (" + outline(child) + ")"
	}
	return text
}

func fileText(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}
