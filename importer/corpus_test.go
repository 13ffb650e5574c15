package importer_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hebt/cli"
	"hebt/serialize/xmltext"
)

const corpus = "../../shared/corpus"

func hebt(args ...string) (status int, stdout, stderr string) {
	var out, messages bytes.Buffer
	status = cli.Run(args, cli.Env{Stdout: &out, Stderr: &messages})
	return status, out.String(), messages.String()
}

func succeed(t *testing.T, args ...string) string {
	t.Helper()
	status, stdout, stderr := hebt(args...)
	if status != 0 {
		t.Fatalf("hebt %s: exit status %d\n%s", strings.Join(args, " "), status, stderr)
	}
	return stdout
}

// outline is a tree's nodes, a line each: the depth, the type, and the names and ports.
type outline []string

func TestTheCorpusGoesInAndOut(t *testing.T) {
	table, err := os.ReadFile(filepath.Join(corpus, "SOURCES.tsv"))
	if os.IsNotExist(err) {
		t.Skip("the corpus is not beside the repository")
	} else if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		fields := strings.Split(row, "\t")
		t.Run(fields[0], func(t *testing.T) {
			t.Parallel()
			goesInAndOut(t, fields[0], strings.Join(fields[len(fields)-2:], " "))
		})
	}
}

func goesInAndOut(t *testing.T, file, counts string) {
	source, dir := filepath.Join(corpus, file), filepath.Join(t.TempDir(), "project")
	format, _, _ := strings.Cut(file, "/")
	outlines, out := xmlOutlines, dir+".xml"
	if format == "behavior3" {
		outlines, out = jsonOutlines, dir+".json"
	}
	succeed(t, "import", source, "-o", dir)
	if again := succeed(t, "import", source, "-o", dir); again != "" {
		t.Errorf("a second import wrote %s", again)
	}
	succeed(t, "export", dir, "--format", format, "-o", out)

	want, got := outlines(t, source), outlines(t, out)
	trees, nodes := 0, 0
	for name, exported := range got {
		if _, own := want[name]; !own { // It is from an included file, which has its own row.
			continue
		}
		trees, nodes = trees+1, nodes+len(exported)
		if !slices.Equal(exported, want[name]) {
			t.Errorf("%s is\n%s\nand was\n%s", name, strings.Join(exported, "\n"), strings.Join(want[name], "\n"))
		}
	}
	if found := fmt.Sprint(trees, nodes); found != counts {
		t.Errorf("the export has %s trees and nodes, want %s", found, counts)
	}

	_, report, _ := hebt("check", dir, "--json")
	var problems []struct{ Severity, Code, Message string }
	if err := json.Unmarshal([]byte(report), &problems); err != nil {
		t.Fatal(err)
	}
	for _, p := range problems {
		if p.Severity == "error" && p.Code != "tree-unknown" {
			t.Errorf("%s [%s]", p.Message, p.Code)
		}
	}
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func xmlOutlines(t *testing.T, path string) map[string]outline {
	root, problem := xmltext.Parse(read(t, path), xmltext.Options{Lenient: true})
	if problem != nil {
		t.Fatal(problem)
	}
	attributes := func(e *xmltext.Element) map[string]string {
		values := map[string]string{}
		for _, a := range e.Attrs {
			values[a.Name] = a.Value
		}
		return values
	}
	outlines := map[string]outline{}
	var add func(tree string, e *xmltext.Element, depth int)
	add = func(tree string, e *xmltext.Element, depth int) {
		for _, child := range e.Children {
			outlines[tree] = append(outlines[tree], fmt.Sprint(depth, " ", child.Name, attributes(child)))
			add(tree, child, depth+1)
		}
	}
	for _, e := range root.Children {
		if name := attributes(e)["ID"]; e.Name == "BehaviorTree" {
			outlines[name] = nil
			add(name, e, 0)
		}
	}
	return outlines
}

// jsonFile is a tree, a project or a saved project.
type jsonFile struct {
	Data            *jsonFile
	Trees           []jsonFile
	ID, Title, Root string
	Nodes           map[string]struct {
		Name, Title, Child string
		Children           []string
		Properties         map[string]any
	}
}

func jsonOutlines(t *testing.T, path string) map[string]outline {
	var f jsonFile
	if err := json.Unmarshal(read(t, path), &f); err != nil {
		t.Fatal(err)
	}
	if f.Data != nil {
		f = *f.Data
	}
	if f.Trees == nil {
		f.Trees = []jsonFile{f}
	}
	outlines := map[string]outline{}
	for _, tree := range f.Trees {
		var lines outline
		for id, n := range tree.Nodes {
			lines = append(lines, fmt.Sprintf("%s %t %q %q %q %q %v", id, id == tree.Root, n.Name, n.Title, n.Child, n.Children, n.Properties))
		}
		slices.Sort(lines)
		outlines[tree.ID+" "+tree.Title] = lines
	}
	return outlines
}
