package bindings

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// goVersion gives the files the language version that they need, whichever the game's go.mod names.
const goVersion = "//go:build go1.24\n\n"

// deliverGo makes one package of the engine and the bindings, which holds no import path, and puts the link beneath it.
func (d *Delivery) deliverGo(c *contract, link fs.FS) error {
	absolute, err := filepath.Abs(d.Folder)
	if err != nil {
		return err
	}
	name := d.goPackageName(absolute)
	d.Next = []string{goImportStep(absolute, name), fmt.Sprintf("Bind your actions and conditions with %s.Bindings.", name)}
	if c != nil {
		declared, err := goDeclarations(d.Files)
		if err != nil {
			return err
		}
		content, err := goBindings(*c, declared)
		if err != nil {
			return err
		}
		d.Files = append(d.Files, File{"project_bindings.go", content})
		d.Next[1] = fmt.Sprintf("Implement %[1]s.Game on a type that embeds %[1]s.GameDefaults, and give %[1]s.BindGame(it) to %[1]s.NewWorld.", name)
	}
	clause := regexp.MustCompile(`(?m)^(package|// Package) engine\b`)
	for i := range d.Files {
		d.Files[i].Content = goVersion + clause.ReplaceAllString(d.Files[i].Content, "$1 "+name)
	}
	return d.deliverGoLink(link, absolute, name)
}

// goPackageName returns that of the user's own files in the folder, or else the folder's name if it will do.
func (d *Delivery) goPackageName(dir string) string {
	entries, _ := os.ReadDir(dir) // Installing reports a folder that cannot be read.
	for _, entry := range entries {
		name := entry.Name()
		if !entry.Type().IsRegular() || filepath.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") || d.Owns(name) {
			continue
		}
		own, err := parser.ParseFile(token.NewFileSet(), filepath.Join(dir, name), nil, parser.PackageClauseOnly|parser.ParseComments)
		if err == nil && !slices.ContainsFunc(own.Comments, ignoresFile) {
			return own.Name.Name
		}
	}
	name := filepath.Base(dir)
	if !token.IsIdentifier(name) || types.Universe.Lookup(name) != nil || slices.Contains([]string{"_", "main", "init", "documentation"}, name) {
		return "hebt"
	}
	return name
}

func ignoresFile(comments *ast.CommentGroup) bool {
	return slices.ContainsFunc(comments.List, func(c *ast.Comment) bool { return c.Text == "//go:build ignore" })
}

// goImportStep says how the game imports the package in dir.
func goImportStep(dir, name string) string {
	if name == "main" {
		return "The runtime has joined your package main, so import nothing and leave out \"main.\" below."
	}
	if imported := goImportPath(dir); imported != "" {
		return fmt.Sprintf("Import %q, which is package %s.", imported, name)
	}
	return fmt.Sprintf(`Run "go mod init NAME" in that folder or one above it, and import package %s.`, name)
}

// goImportPath returns "" for a folder that is in no module.
func goImportPath(dir string) string {
	moduleLine := regexp.MustCompile(`(?m)^\s*module\s+"?([^\s"]+)`)
	for root, within := dir, ""; ; root, within = filepath.Dir(root), path.Join(filepath.Base(root), within) {
		text, _ := os.ReadFile(filepath.Join(root, "go.mod")) // Most folders have none.
		if match := moduleLine.FindSubmatch(text); match != nil {
			return path.Join(string(match[1]), within)
		}
		if root == filepath.Dir(root) {
			return ""
		}
	}
}

// goDeclarations returns the names that the files declare in their package.
func goDeclarations(files []File) (scope, error) {
	declared := newScope()
	for _, f := range files {
		parsed, err := parser.ParseFile(token.NewFileSet(), f.Name, f.Content, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		ast.Inspect(parsed, func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.File, *ast.GenDecl:
				return true
			case *ast.FuncDecl:
				if n.Recv == nil {
					declared[n.Name.Name] = true
				}
			case *ast.TypeSpec:
				declared[n.Name.Name] = true
			case *ast.ValueSpec:
				for _, name := range n.Names {
					declared[name.Name] = true
				}
			}
			return false
		})
	}
	return declared, nil
}
