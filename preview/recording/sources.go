package recording

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"hebt/engine"
	"hebt/model"
	"hebt/serialize"
)

// isSource reports whether a path is, or would be taken for, one of the files that projects are made of.
func isSource(p *model.Project, file string) bool {
	target, _ := filepath.EvalSymlinks(file) // Without such a file, only the name counts.
	for _, name := range []string{file, target} {
		if slices.Contains([]string{".yaml", ".yml", ".xml"}, strings.ToLower(filepath.Ext(name))) {
			return true
		}
	}
	existing, err := os.Stat(file)
	return err == nil && p != nil && slices.ContainsFunc(p.Documents(), func(d model.Document) bool {
		source := filepath.FromSlash(d.File())
		if !filepath.IsAbs(source) {
			source = filepath.Join(p.Dir, source)
		}
		info, err := os.Stat(source)
		return err == nil && os.SameFile(info, existing)
	})
}

// sources returns the text of the libraries, and of the trees that the tables are made of.
func sources(p *model.Project, tables []*engine.Table) map[string]string {
	if p == nil {
		return nil
	}
	files := map[string]string{}
	// All are kept as YAML in one folder, wherever they came from.
	add := func(d model.Document, suffix string) {
		text, err := serialize.Encode(d)
		if err != nil { // It will be drawn from the tables.
			return
		}
		stem := strings.TrimSuffix(d.File(), suffix)
		name := stem + suffix
		for n := 2; files[name] != ""; n++ {
			name = fmt.Sprint(stem, "-", n, suffix)
		}
		files[name] = string(text)
	}
	for _, root := range roots(tables) {
		if t := p.Tree(root.info().Tree); t != nil {
			t = t.Copy()
			t.Path = renamed(t.Path, model.TreeSuffix)
			add(t, model.TreeSuffix)
		}
	}
	for _, l := range p.Libraries() {
		asYAML := &model.Library{Path: renamed(l.Path, model.LibrarySuffix), Library: l.Library}
		asYAML.XML = false
		add(asYAML, model.LibrarySuffix)
	}
	return files
}

func renamed(file, suffix string) string {
	stem := strings.TrimSuffix(path.Base(filepath.ToSlash(file)), path.Ext(file))
	return strings.TrimSuffix(stem, strings.TrimSuffix(suffix, ".yaml")) + suffix
}

// projectOf makes the project in which a recording is shown. What its files lack, or have otherwise than
// it ran, is drawn from the tables.
func projectOf(dir string, h *header, ran lastRuns) *model.Project {
	var documents []model.Document
	for _, name := range slices.Sorted(maps.Keys(h.Files)) {
		if fs.ValidPath(name) {
			switch d := serialize.Decode(name, []byte(h.Files[name])); d.(type) {
			case *model.Tree, *model.Library:
				documents = append(documents, d)
			}
		}
	}
	p := model.NewProject(dir, documents...)
	over := map[string][]string{}
	for _, t := range h.Tables {
		over[t.Tree] = t.Over
	}
	var drawn []model.Document
	compiled := compiledRoots(p)
	for i, candidates := range versions(h.Tables, ran) {
		root, file := candidates[0], fmt.Sprint("recorded/", i, model.TreeSuffix)
		if ran[root.table.Index] > 0 { // Of a tree that no frame ran, any version will do.
			candidates = candidates[:1]
		}
		t := p.Tree(root.info().Tree)
		isAsStored := func(version place) bool {
			return version.isIn(t) && (compiled[t.Name] == nil || version.hasValuesOf(compiled[t.Name]))
		}
		if t != nil && slices.ContainsFunc(candidates, isAsStored) {
			continue
		} else if t != nil {
			file = t.Path
		}
		drawn = append(drawn, root.tree(file, over[root.info().Tree]))
	}
	if len(drawn) == 0 {
		return p
	}
	p = p.With(drawn...)
	if l := missingTypes(p, h.Tables); l != nil {
		p = p.With(l)
	}
	return p
}
