package schemas

import (
	"bytes"
	"encoding/json"
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"

	"hebt/analysis"
	"hebt/model"
	"hebt/serialize"
)

var writeSchemas = flag.Bool("write-schemas", false, "write the *.schema.json files")

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func TestKeptSchemasAreUpToDate(t *testing.T) {
	for _, k := range Kinds() {
		made := must(k.Schema(nil))(t)
		if *writeSchemas {
			if err := os.WriteFile(k.FileName(), made, 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if kept, err := os.ReadFile(k.FileName()); err != nil || !bytes.Equal(kept, made) {
			t.Errorf("%s is stale (%v). Remake it with: go test ./schemas -run Kept -write-schemas", k.FileName(), err)
		}
	}
}

// validator has the schemas by the name of their kind.
type validator map[string]*jsonschema.Schema

// compile also holds each schema to draft-07 itself.
func compile(t *testing.T, p *model.Project) validator {
	v := validator{}
	for _, k := range Kinds() {
		c := jsonschema.NewCompiler()
		if err := c.AddResource(k.FileName(), must(jsonschema.UnmarshalJSON(bytes.NewReader(must(k.Schema(p))(t))))(t)); err != nil {
			t.Fatal(err)
		}
		v[k.Name] = must(c.Compile(k.FileName()))(t)
	}
	return v
}

func (v validator) check(t *testing.T, kind string, source []byte) error {
	var top yaml.Node
	if err := yaml.Unmarshal(source, &top); err != nil {
		t.Fatal(err)
	}
	keysAsText(&top)
	var value any
	if err := top.Decode(&value); err != nil {
		t.Fatal(err)
	}
	return v[kind].Validate(must(jsonschema.UnmarshalJSON(bytes.NewReader(must(json.Marshal(value))(t))))(t))
}

func keysAsText(n *yaml.Node) {
	for i, part := range n.Content {
		if n.Kind == yaml.MappingNode && i%2 == 0 && part.Tag != "!!merge" {
			part.Tag = "!!str"
		}
		keysAsText(part)
	}
}

func kindOf(file string) string {
	for _, k := range Kinds() {
		if matches, _ := filepath.Match(k.Files[0], filepath.Base(file)); matches {
			return k.Name
		}
	}
	return ""
}

func TestEveryValidProjectInTheRepositoryFits(t *testing.T) {
	folders := map[string][]string{}
	err := filepath.WalkDir("..", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != ".." && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		if kindOf(path) != "" {
			folders[filepath.Dir(path)] = append(folders[filepath.Dir(path)], path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	general, checked := compile(t, nil), 0
	for folder, files := range folders {
		p := must(serialize.Open(folder))(t).Saved()
		isExample := strings.Contains(filepath.ToSlash(folder), "assets/examples/")
		if !isExample && slices.ContainsFunc(analysis.Check(p), func(p model.Problem) bool { return p.Severity == model.Error }) {
			continue
		}
		validators := []validator{general}
		if !strings.Contains(filepath.ToSlash(folder), "preview/testdata/") { // Compiling for each trace is slow.
			validators = append(validators, compile(t, p))
		}
		for _, file := range files {
			checked++
			for _, v := range validators {
				if err := v.check(t, kindOf(file), must(os.ReadFile(file))(t)); err != nil {
					t.Errorf("%s: %v", file, err)
				}
			}
		}
	}
	if t.Logf("%d files", checked); checked < 30 {
		t.Errorf("only %d files were found", checked)
	}
}

func TestMistakesFailAndTheirCorrectionsPass(t *testing.T) {
	dir := t.TempDir()
	library := `{hebt: 1, library: l, conditions: [{name: Alive}],
actions: [{name: Go, params: [{name: gait, type: enum, values: [walk, run, 3]}, {name: n, type: int, max: 3, default: 1}]}]}`
	if err := os.WriteFile(filepath.Join(dir, "l.nodes.yaml"), []byte(library), 0o644); err != nil {
		t.Fatal(err)
	}
	general, own := compile(t, nil), compile(t, must(serialize.Open(dir))(t).Saved())
	const scenario = "ticks: 3, agents: [{name: a, stack: t}], "
	for _, c := range []struct {
		v                        validator
		kind, text, right, wrong string
	}{
		{general, "tree", "tree: t, root: {type: sequence, children: [{type: Go}]}", "children", "childs"},
		{general, "tree", "tree: t, pace: eager", "eager", "fast"},
		{general, "tree", "tree: t, root: {type: wait, with: {seconds: 2}}", "2", "-2"},
		{general, "tree", "tree: t, root: {type: wait, with: {seconds: $delay}}", "$", ""},
		{general, "tree", "tree: t, root: {type: wait, with: {seconds: 2, spread: 1}}", "spread", "sprad"},
		{general, "tree", "tree: t, root: {type: wait, disabled: yes}", ", disabled: yes", ""},
		{general, "tree", "tree: t, root: {type: send_hint, with: {name: 007, state: negative}}", "negative", "off"},
		{general, "tree", "tree: t, root: {type: check, condition: {type: chance, with: {p: 0.5}}}", "0.5", "50"},
		{general, "tree", "tree: t, root: {type: check, condition: {type: Alive}}", "check", "fail"},
		{general, "tree", "tree: t, root: {type: sequence, children: [{type: fail}, {type: fail}]}", "sequence", "invert"},
		{general, "tree", "tree: t, root: {type: subtree, with: {tree: u, speed: 2}}", "tree: u, ", ""},
		{own, "tree", "tree: t, root: {type: Go, with: {gait: walk}}", "Go", "Goo"},
		{own, "tree", "tree: t, root: {type: Go, with: {gait: 3}}", "3", "fly"},
		{own, "tree", "tree: t, root: {type: Go, with: {gait: run, n: 3}}", "3", "4"},
		{own, "tree", "tree: t, root: {type: ReactiveSequence, children: [{type: fail}]}", "fail", "Alive"},
		{general, "library", "actions: [{name: Go, params: [{name: n, type: int}]}]", "int", "integer"},
		{general, "library", "conditions: [{name: Alive, preview: on}]", "preview: on", "preview: maybe"},
		{general, "scenario", scenario + "expect: [{runs: Go}]", "expect", "expects"},
		{general, "scenario", scenario + "timeline: [{tick: 1, hints: {A: positive}}]", "positive", "true"},
		{general, "scenario", scenario + "seed: 1", "ticks: 3, ", ""},
		{general, "entities", "entities: [{name: a, components: Legs}]", "Legs", "{Legs: 2}"},
		{general, "settings", "exports: [{format: lua, out: a}]", "lua", "pdf"},
		{general, "settings", "name: n", "hebt: 1", "hebt: 2"},
	} {
		text := "{hebt: 1, " + c.text + "}"
		if err := c.v.check(t, c.kind, []byte(text)); err != nil {
			t.Errorf("%s: %v", text, err)
		}
		if mistake := strings.Replace(text, c.right, c.wrong, 1); c.v.check(t, c.kind, []byte(mistake)) == nil {
			t.Errorf("%s passes", mistake)
		}
	}
}
