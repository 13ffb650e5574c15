package schemas

import (
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hebt/nodelib"
)

// readerKeys gives the keys of each map that package yamlfile reads: the cases of each switch on a field's name,
// with those of a function that its default hands the field to.
func readerKeys(t *testing.T) (sets []string) {
	cases, handsTo := map[string][]string{}, map[string]string{}
	for _, file := range must(filepath.Glob("../serialize/yamlfile/*.go"))(t) {
		if strings.HasSuffix(file, "_test.go") || filepath.Base(file) == "clipboard.go" {
			continue
		}
		for _, declaration := range must(parser.ParseFile(token.NewFileSet(), file, nil, 0))(t).Decls {
			if f, ok := declaration.(*ast.FuncDecl); ok {
				cases[f.Name.Name], handsTo[f.Name.Name] = switchedKeys(f)
			}
		}
	}
	shared := slices.Collect(maps.Values(handsTo))
	for name, own := range cases {
		if len(own) > 0 && !slices.Contains(shared, name) {
			sets = append(sets, keySet(slices.Concat(own, cases[handsTo[name]])))
		}
	}
	return sets
}

func switchedKeys(f *ast.FuncDecl) (found []string, handsTo string) {
	for n := range ast.Preorder(f) {
		s, ok := n.(*ast.SwitchStmt)
		if !ok {
			continue
		}
		if tag, ok := s.Tag.(*ast.SelectorExpr); !ok || tag.Sel.Name != "name" {
			continue
		}
		for _, statement := range s.Body.List {
			clause := statement.(*ast.CaseClause)
			for _, label := range clause.List {
				key := "hebt" // The one key that is a constant.
				if literal, ok := label.(*ast.BasicLit); ok {
					key, _ = strconv.Unquote(literal.Value) // The parser has accepted it.
				}
				found = append(found, key)
			}
			for part := range ast.Preorder(clause) {
				if call, ok := part.(*ast.CallExpr); ok && clause.List == nil {
					if name, ok := call.Fun.(*ast.Ident); ok && strings.HasPrefix(name.Name, "read") {
						handsTo = name.Name
					}
				}
			}
		}
	}
	return found, handsTo
}

func keySet(all []string) string { return strings.Join(slices.Sorted(slices.Values(all)), " ") }

// objects visits the keys of each object in a schema.
func objects(part any, visit func(keys)) {
	switch part := part.(type) {
	case schema:
		if part["additionalProperties"] == false && part["type"] != nil {
			visit(part["properties"].(keys))
		}
		for _, value := range part {
			objects(value, visit)
		}
	case keys:
		for name, value := range part {
			if name != "arena" { // The reader takes any settings, and the arena judges them.
				objects(value, visit)
			}
		}
	}
}

func TestSchemasDescribeTheKeysThatTheReadersKnow(t *testing.T) {
	read, described := readerKeys(t), map[string]bool{}
	for _, k := range Kinds() {
		objects(k.shape(vocabulary{Catalog: nodelib.NewCatalog()}), func(properties keys) {
			described[keySet(slices.Collect(maps.Keys(properties)))] = true
			for name, value := range properties {
				if value["description"] == nil {
					t.Errorf("%s: %q has no description", k.Name, name)
				}
			}
		})
	}
	for _, set := range read {
		if !described[set] {
			t.Errorf("a reader knows these keys, and no schema has just them: %s", set)
		}
	}
	for set := range described {
		if !slices.Contains(read, set) {
			t.Errorf("a schema has these keys, and no reader knows just them: %s", set)
		}
	}
}
