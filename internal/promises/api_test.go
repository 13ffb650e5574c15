package promises

import (
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"hebt/engine"
	"hebt/link"
)

var writeAPI = flag.Bool("write-api", false, "rewrite the lists of promised names")

func TestTheGoAPIIsAsPromised(t *testing.T) {
	holdTo(t, "testdata/api.txt", slices.Concat(apiOf(t, "engine", engine.Sources()), apiOf(t, "link", link.Sources())))
}

func holdTo(t *testing.T, golden string, got []string) {
	t.Helper()
	if *writeAPI {
		succeed(t, os.WriteFile(golden, []byte(strings.Join(got, "\n")+"\n"), 0o644))
	}
	want := strings.Split(strings.TrimSpace(string(read(t, golden))), "\n")
	for _, line := range want {
		if !slices.Contains(got, line) {
			t.Errorf("this breaks games, which were promised: %s", line)
		}
	}
	for _, line := range got {
		if !slices.Contains(want, line) {
			t.Errorf(`hide this, or promise it with -write-api; in Go, its comment may end with "For tools.": %s`, line)
		}
	}
}

// apiOf has a line for each exported name of a package, and each field, unless it is for tools.
func apiOf(t *testing.T, name string, sources fs.FS) (lines []string) {
	t.Helper()
	files, _ := fs.Glob(sources, "*.go") // The pattern is sound.
	for _, file := range files {
		text, err := fs.ReadFile(sources, file)
		if err != nil {
			t.Fatal(err)
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), file, text, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for _, declaration := range parsed.Decls {
			for _, line := range describe(declaration) {
				lines = append(lines, name+": "+line)
			}
		}
	}
	slices.Sort(lines)
	return lines
}

func isForTools(doc *ast.CommentGroup) bool { return strings.HasSuffix(doc.Text(), "For tools.\n") }

func describe(declaration ast.Decl) (lines []string) {
	switch d := declaration.(type) {
	case *ast.FuncDecl:
		if d.Name.IsExported() && !isForTools(d.Doc) {
			return describeFunc(d)
		}
	case *ast.GenDecl:
		if isForTools(d.Doc) {
			return nil
		}
		var repeated *ast.ValueSpec // A constant with no value repeats the last one that has.
		for i, spec := range d.Specs {
			switch s := spec.(type) {
			case *ast.TypeSpec:
				lines = append(lines, describeType(s)...)
			case *ast.ValueSpec:
				if len(s.Values) > 0 || d.Tok == token.VAR {
					repeated = s
				}
				lines = append(lines, describeValues(d.Tok, s.Names, repeated, i)...)
			}
		}
	}
	return lines
}

func describeFunc(d *ast.FuncDecl) []string {
	owner := ""
	if d.Recv != nil {
		owner = types.ExprString(d.Recv.List[0].Type)
		if !token.IsExported(strings.TrimPrefix(owner, "*")) {
			return nil
		}
		owner = "(" + owner + ") "
	}
	return []string{strings.TrimSpace(fmt.Sprintf("func %s%s(%s) %s", owner, d.Name, typesIn(d.Type.Params), typesIn(d.Type.Results)))}
}

// typesIn leaves the names out, since callers do not depend on them.
func typesIn(fields *ast.FieldList) string {
	if fields == nil {
		return ""
	}
	var all []string
	for _, f := range fields.List {
		all = append(all, slices.Repeat([]string{types.ExprString(f.Type)}, max(1, len(f.Names)))...)
	}
	return strings.Join(all, ", ")
}

func describeType(s *ast.TypeSpec) []string {
	if !s.Name.IsExported() {
		return nil
	}
	head := "type " + s.Name.Name
	if s.TypeParams != nil {
		head += "[" + typesIn(s.TypeParams) + "]"
	}
	structure, ok := s.Type.(*ast.StructType)
	if !ok {
		return []string{head + " " + types.ExprString(s.Type)}
	}
	lines := []string{head + " struct"}
	for _, f := range structure.Fields.List {
		kind := types.ExprString(f.Type)
		if len(f.Names) == 0 && token.IsExported(strings.TrimPrefix(kind, "*")) {
			lines = append(lines, head+" embeds "+kind)
		}
		if f.Tag != nil {
			kind += " " + f.Tag.Value
		}
		for _, name := range f.Names {
			if name.IsExported() {
				lines = append(lines, head+" has "+name.Name+" "+kind)
			}
		}
	}
	return lines
}

func describeValues(keyword token.Token, names []*ast.Ident, given *ast.ValueSpec, place int) (lines []string) {
	for i, name := range names {
		if !name.IsExported() {
			continue
		}
		line := keyword.String() + " " + name.Name
		if given.Type != nil {
			line += " " + types.ExprString(given.Type)
		}
		if keyword == token.CONST {
			line += " = " + strings.ReplaceAll(types.ExprString(given.Values[i]), "iota", fmt.Sprint(place))
		}
		lines = append(lines, line)
	}
	return lines
}
