package main

import (
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
)

// mayImport gives, for each top folder, the others that it may import. "." is the program itself.
func mayImport() map[string][]string {
	belowPreview := []string{"assets", "sdk", "engine", "link", "nodelib", "model", "compile", "diagram", "serialize", "analysis"}
	belowEditor := slices.Concat(belowPreview, []string{"export", "importer", "preview"})
	return map[string][]string{
		"assets":    nil,
		"sdk":       nil,
		"prose":     nil,
		"docs":      nil,
		"schemas":   {"model", "nodelib", "analysis"},
		"engine":    nil,
		"link":      {"engine"},
		"nodelib":   nil,
		"packaging": nil,
		"model":     {"nodelib"},
		"compile":   {"model", "nodelib", "engine"},
		"diagram":   {"model", "nodelib", "assets"},
		"serialize": {"model", "nodelib"},
		"analysis":  {"model", "nodelib"},
		"export":    {"model", "nodelib", "analysis", "compile", "engine", "diagram", "serialize"},
		"bindings":  {"model", "nodelib"},
		"importer":  {"model", "nodelib", "analysis", "diagram", "serialize"},
		"preview":   belowPreview,
		"editor":    slices.Concat(belowEditor, []string{"docs"}),
		"cli":       slices.Concat(belowEditor, []string{"schemas", "bindings"}),
		".":         slices.Concat(belowEditor, []string{"editor", "cli", "packaging"}),
	}
}

// supportsTests folders hold tests' tools and examples. They may import anything, and nothing else imports them.
func supportsTests(folder string) bool {
	return slices.Contains([]string{"e2e", "internal", "sdk/internal", "sdk/examples", "sdk/bench"}, folder)
}

func shipsInGames(folder string) bool { return folder == "engine" || folder == "link" }

// objection says why a top folder may not import a package, or nothing if it may.
func objection(folder, imported string) string {
	first, rest, _ := strings.Cut(imported, "/")
	switch {
	case first == "hebt":
		for dir := rest; dir != "."; dir = path.Dir(dir) {
			if supportsTests(dir) {
				return "it is for tests only"
			}
		}
		if rest == "prose" && !shipsInGames(folder) {
			return ""
		}
		if target, _, _ := strings.Cut(rest, "/"); target != folder && !slices.Contains(mayImport()[folder], target) {
			return "the table does not allow it"
		}
	case imported == "C":
		return "every command must build without cgo"
	case !strings.Contains(first, "."):
	case shipsInGames(folder):
		return "what ships inside games uses only the standard library"
	case folder != "editor" && (first == "fyne.io" || strings.HasPrefix(imported, "github.com/fyne-io/")):
		return "only the editor uses Fyne"
	}
	return ""
}

// importFaults parses the source rather than building it, so that build tags hide nothing.
func importFaults(t *testing.T, source fs.FS) (faults []string) {
	t.Helper()
	err := fs.WalkDir(source, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		name := entry.Name()
		if entry.IsDir() && path != "." && (name[0] == '.' || name == "testdata" || supportsTests(path)) {
			return fs.SkipDir
		}
		if entry.IsDir() || !strings.HasSuffix(name, ".go") {
			return nil
		}
		folder, _, nested := strings.Cut(path, "/")
		if !nested {
			folder = "."
		}
		if _, listed := mayImport()[folder]; !listed {
			faults = append(faults, fmt.Sprintf("%s: %s/ is not in the table", path, folder))
			return nil
		}
		if strings.HasSuffix(name, "_test.go") {
			return nil
		}
		for _, imported := range importsOf(t, source, path) {
			if why := objection(folder, imported); why != "" {
				faults = append(faults, fmt.Sprintf("%s imports %s: %s", path, imported, why))
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return faults
}

func importsOf(t *testing.T, source fs.FS, path string) (imports []string) {
	t.Helper()
	text, err := fs.ReadFile(source, path)
	if err != nil {
		t.Fatal(err)
	}
	file, err := parser.ParseFile(token.NewFileSet(), path, text, parser.ImportsOnly)
	if err != nil {
		t.Fatal(err)
	}
	for _, spec := range file.Imports {
		imported, _ := strconv.Unquote(spec.Path.Value) // The parser has accepted it.
		imports = append(imports, imported)
	}
	return imports
}

func TestImportsKeepToTheArchitecture(t *testing.T) {
	for _, fault := range importFaults(t, os.DirFS(".")) {
		t.Error(fault)
	}
}

func TestImportFaultsAreFound(t *testing.T) {
	for _, c := range []struct {
		file, imported string
		faults         int
	}{
		{"engine/a.go", "encoding/json", 0},
		{"engine/a.go", "gopkg.in/yaml.v3", 1},
		{"engine/a.go", "hebt/model", 1},
		{"engine/a.go", "hebt/prose", 1},
		{"model/a.go", "hebt/prose", 0},
		{"engine/a_test.go", "hebt/model", 0},
		{"serialize/lua/a.go", "hebt/serialize", 0},
		{"cli/a.go", "hebt/editor/kit", 1},
		{"main.go", "fyne.io/fyne/v2", 1},
		{"editor/kit/a.go", "fyne.io/fyne/v2", 0},
		{"editor/a.go", "hebt/internal/fixture", 1},
		{"e2e/a.go", "hebt/editor", 0},
		{"sdk/a.go", "hebt/engine", 1},
		{"sdk/examples/go/a.go", "hebt/engine", 0},
		{"cli/a.go", "hebt/sdk/examples/go", 1},
		{"cli/a.go", "hebt/bindings", 0},
		{"engine/a.go", "embed", 0},
		{"misc/a.go", "fmt", 1},
	} {
		text := fmt.Appendf(nil, "//go:build never\n\npackage a\n\nimport _ %q\n", c.imported)
		if got := importFaults(t, fstest.MapFS{c.file: {Data: text}}); len(got) != c.faults {
			t.Errorf("%s importing %s: got %q", c.file, c.imported, got)
		}
	}
}
