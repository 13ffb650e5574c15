package serialize_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hebt/assets"
	"hebt/model"
	"hebt/serialize"
)

const (
	tree     = "hebt: 1\ntree:   t   # Mine.\nroot: {type: wait, id: top, with: {seconds: 1}}\n"
	library  = "hebt: 1\nlibrary: l\nactions: [{name: Walk}]\n"
	settings = "hebt: 1\n"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func folder(t testing.TB, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		path := filepath.Join(dir, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		must(t, os.WriteFile(path, []byte(content), 0o644))
	}
	return dir
}

func open(t testing.TB, path ...string) *serialize.Store {
	t.Helper()
	store, err := serialize.Open(filepath.Join(path...))
	must(t, err)
	return store
}

// contents lists a project's files, with a ! after those that are broken.
func contents(p *model.Project) string {
	var files []string
	for _, d := range p.Documents() {
		if _, broken := d.(*model.Broken); broken {
			files = append(files, d.File()+"!")
		} else {
			files = append(files, d.File())
		}
	}
	return strings.Join(files, " ")
}

func TestOpenFindsTheProject(t *testing.T) {
	dir := folder(t, map[string]string{
		"marked/hebt.yaml": settings, "marked/a.tree.yaml": tree, "marked/é é/B.Tree.YML": tree, "marked/notes.yaml": "{",
		"marked/.git/c.tree.yaml": tree, "marked/._a.tree.yaml": "{", "marked/a.entities.yaml": "{",
		"marked/inner/hebt.yaml": settings, "marked/inner/d.tree.yaml": tree,
		"plain/e.tree.yaml": tree, "plain/l.nodes.yml": library, "plain/sub/f.tree.yaml": tree,
	})
	const whole = "a.entities.yaml! a.tree.yaml hebt.yaml é é/B.Tree.YML"
	for path, want := range map[string]string{
		"marked": whole, "marked/é é": whole, "marked/é é/B.Tree.YML": whole,
		"marked/inner":            "d.tree.yaml hebt.yaml",
		"marked/.git/c.tree.yaml": "c.tree.yaml",
		"plain/e.tree.yaml":       "e.tree.yaml l.nodes.yml",
	} {
		if got := contents(open(t, dir, path).Saved()); got != want {
			t.Errorf("%s holds %q, want %q", path, got, want)
		}
	}
	if got := open(t, dir, "marked").FileOf(filepath.Join(dir, "marked/é é/B.Tree.YML")); got != "é é/B.Tree.YML" {
		t.Errorf("the file is called %q", got)
	}
	if _, err := serialize.Open(filepath.Join(dir, "gone")); err == nil || !strings.Contains(err.Error(), "gone: there is no such file") {
		t.Errorf("got %v", err)
	}
}

func TestBrokenFilesDoNotStopTheRest(t *testing.T) {
	dir := folder(t, map[string]string{"a.tree.yaml": tree, "b.tree.yaml": "{", "c.tree.xml": "<Tree/>", "d.nodes.xml": "<Node", "e.tree.yaml": ""})
	must(t, os.Truncate(filepath.Join(dir, "e.tree.yaml"), 64<<20+1))
	must(t, os.Symlink("nowhere", filepath.Join(dir, "f.tree.yaml")))
	p := open(t, dir).Saved()
	if got, want := contents(p), "a.tree.yaml b.tree.yaml! c.tree.xml! d.nodes.xml! e.tree.yaml! f.tree.yaml!"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if code := p.Document("e.tree.yaml").(*model.Broken).Problems[0].Code; code != "limit-size" {
		t.Errorf("the huge file has the code %s", code)
	}
}

func TestListedLibraries(t *testing.T) {
	dir := folder(t, map[string]string{
		"ai/hebt.yaml":    "hebt: 1\nname: ai\nlibraries:\n  - ../game/actions.txt\n  - gone.xml\n  - ./l.nodes.yaml\n  - ..\\game\\old.lib\n",
		"ai/l.nodes.yaml": library, "game/actions.txt": library, "game/old.lib": "<NodeLibrary><Items/></NodeLibrary>",
	})
	p := open(t, dir, "ai").Saved()
	if got, want := contents(p), "../game/actions.txt ../game/old.lib gone.xml! hebt.yaml l.nodes.yaml"; got != want || p.Settings().Name != "ai" {
		t.Fatalf("got %q, want %q", got, want)
	}
	if got := p.BrokenFiles()[0].Problems[0].String(); !strings.HasPrefix(got, "hebt.yaml:5:5: error: ") || !strings.HasSuffix(got, "[library-missing]") {
		t.Errorf("got %s", got)
	}
}

func TestBuiltinsAreReadInAnyCase(t *testing.T) {
	const source = "hebt: 1\ntree: t\nroot: {type: Sequence, condition: {type: NOT}, children: [{type: Wait}]}\n"
	for library, want := range map[string]string{
		"hebt: 1\nactions: [{name: Wait}]\n": "[sequence not Wait]",
		"hebt: 1\n":                          "[sequence not wait]",
		"{ broken":                           "[Sequence NOT Wait]",
	} {
		var types []string
		for n := range open(t, folder(t, map[string]string{"t.tree.yaml": source, "l.nodes.yaml": library})).Saved().Tree("t").All() {
			types = append(types, n.Type)
		}
		if fmt.Sprint(types) != want {
			t.Errorf("with %q the types are %v, want %s", library, types, want)
		}
	}
}

func TestExamplesOpen(t *testing.T) {
	for _, name := range assets.ExampleNames() {
		files, _ := assets.Example(name)
		dir := t.TempDir()
		must(t, serialize.CreateProject(dir, files))
		if p := open(t, dir).Saved(); len(p.BrokenFiles()) > 0 || len(p.Trees()) == 0 {
			t.Errorf("%s holds %s", name, contents(p))
		}
	}
}
