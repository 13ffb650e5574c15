package importer

import (
	"bytes"
	"cmp"
	"context"
	"os"
	"path/filepath"

	"hebt/model"
	"hebt/serialize"
	"hebt/serialize/exchange"
	"hebt/serialize/yamlfile"
)

// file is something that a plan writes.
type file struct {
	name     string // from the plan's Dir
	content  []byte
	replaces bool
}

// Changed lists the files that Write makes or replaces, from Dir. It is empty if all is there already.
func (p *Plan) Changed() (names []string) {
	for _, f := range p.files {
		names = append(names, f.name)
	}
	return names
}

// add gives each document its file.
func (p *Plan) add(ctx context.Context, to *destination, source string, imported *exchange.Imported, libraries []library) error {
	for i, name := range to.filesOf(imported.Trees) {
		if err := ctx.Err(); err != nil {
			return err
		}
		t, old := imported.Trees[i].Copy(), to.project.Document(name)
		t.Path = name
		if same, ok := old.(*model.Tree); ok && sameTree(same, t) {
			p.Documents = append(p.Documents, same)
		} else if err := p.put(source, t, nil, old != nil); err != nil {
			return err
		}
	}
	if imported.Library != nil {
		libraries = append([]library{{stem: exchange.NameOf(source), Library: imported.Library}}, libraries...)
	}
	for _, l := range libraries {
		placed, suffix := *l.Library, model.LibrarySuffix
		if placed.XML && to.isOpen { // The editor saves the documents itself, and cannot write a library in XML.
			placed.XML, l.original = false, nil
		} else if placed.XML {
			suffix = ".nodes.xml"
		}
		placed.Path, placed.Name = to.claim(l.stem, suffix), cmp.Or(placed.Name, l.stem)
		if err := p.put(source, &placed, l.original, false); err != nil {
			return err
		}
	}
	if to.needsMark {
		p.files = append(p.files, file{name: model.SettingsFile, content: yamlfile.EncodeSettings(&model.Settings{Name: filepath.Base(p.Dir)})})
	}
	return nil
}

// put plans a document's file, and keeps the document as opening the project will read it.
func (p *Plan) put(source string, d model.Document, content []byte, replaces bool) (err error) {
	if content == nil {
		if content, err = serialize.Encode(d); err != nil {
			return err
		}
	}
	if len(content) > maxFileSize {
		return refusal(source, "limit-size", "%s would be larger than 64 MB, which is the limit: split it into subtrees", d.File())
	}
	read := serialize.Decode(d.File(), content)
	if broken, ok := read.(*model.Broken); ok {
		return refusal(source, broken.Problems[0].Code, "%s could not be opened after the import: %s", d.File(), broken.Problems[0].Message)
	}
	p.Documents, p.files = append(p.Documents, read), append(p.files, file{d.File(), content, replaces})
	if replaces {
		p.Replaces = append(p.Replaces, d.File())
	}
	return nil
}

// filesOf returns each tree's file: that of the project's tree of its name, or else a new one. Trees whose
// names need no change choose first.
func (to *destination) filesOf(trees []*model.Tree) []string {
	files, held := make([]string, len(trees)), map[string]bool{}
	for i, t := range trees {
		if old := to.fileHolding(t.Name); old != "" && !held[old] {
			files[i], held[old] = old, true
		} else if model.FileStem(t.Name) == t.Name {
			files[i] = to.claim(t.Name, model.TreeSuffix)
		}
	}
	for i, t := range trees {
		if files[i] == "" {
			files[i] = to.claim(t.Name, model.TreeSuffix)
		}
	}
	return files
}

// fileHolding returns the file that has the tree of that name or, being unreadable, probably has.
func (to *destination) fileHolding(name string) string {
	if old := to.project.Tree(name); old != nil {
		return old.Path
	}
	usual := to.usualFile(name, model.TreeSuffix)
	if _, broken := to.project.Document(usual).(*model.Broken); broken {
		if info, err := os.Lstat(to.project.Place(usual)); err == nil && info.Mode().IsRegular() {
			return usual
		}
	}
	return ""
}

// sameTree ignores ids, which a reader may make afresh each time.
func sameTree(a, b *model.Tree) bool {
	written := func(t *model.Tree) []byte { return yamlfile.EncodeTree(t.Map(func(n *model.Node) { n.ID = "" })) }
	return a.Size() == b.Size() && bytes.Equal(written(a), written(b))
}
