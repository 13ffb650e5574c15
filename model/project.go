package model

import (
	"cmp"
	"slices"
	"sync"

	"hebt/nodelib"
)

// Project is a snapshot of all the documents in a project's folder.
type Project struct {
	// Dir is the absolute path of that folder.
	Dir string

	documents []Document // by file
	catalog   func() *nodelib.Catalog
	trees     func() map[string]*Tree
}

// NewProject makes a project of documents that lie in different files.
func NewProject(dir string, documents ...Document) *Project {
	sorted := slices.Clone(documents)
	slices.SortFunc(sorted, func(a, b Document) int { return cmp.Compare(a.File(), b.File()) })
	return newProject(dir, sorted, nil)
}

func newProject(dir string, sorted []Document, catalog func() *nodelib.Catalog) *Project {
	if catalog == nil {
		var libraries []*nodelib.Library
		for _, l := range ofType[*Library](sorted) {
			libraries = append(libraries, &l.Library)
		}
		catalog = sync.OnceValue(func() *nodelib.Catalog { return nodelib.NewCatalog(libraries...) })
	}
	return &Project{Dir: dir, documents: sorted, catalog: catalog, trees: sync.OnceValue(func() map[string]*Tree {
		byName := map[string]*Tree{}
		for _, t := range slices.Backward(ofType[*Tree](sorted)) {
			byName[t.Name] = t
		}
		return byName
	})}
}

func ofType[T Document](documents []Document) []T {
	var found []T
	for _, d := range documents {
		if typed, ok := d.(T); ok {
			found = append(found, typed)
		}
	}
	return found
}

// Documents returns every document, sorted by file.
func (p *Project) Documents() []Document { return slices.Clip(p.documents) }

// Trees returns the trees, sorted by file.
func (p *Project) Trees() []*Tree { return ofType[*Tree](p.documents) }

// Libraries returns the node libraries, sorted by file.
func (p *Project) Libraries() []*Library { return ofType[*Library](p.documents) }

// Scenarios returns the scenarios, sorted by file.
func (p *Project) Scenarios() []*Scenario { return ofType[*Scenario](p.documents) }

// BrokenFiles returns the files that could not be read.
func (p *Project) BrokenFiles() []*Broken { return ofType[*Broken](p.documents) }

// Settings returns the content of hebt.yaml, which is empty if there is none.
func (p *Project) Settings() *Settings {
	if s, ok := p.Document(SettingsFile).(*Settings); ok {
		return s
	}
	return &Settings{}
}

// Catalog returns the node types. It is the same pointer for as long as no library changes.
func (p *Project) Catalog() *nodelib.Catalog { return p.catalog() }

// Tree returns the tree of that name, or nil. Of several, it is the first.
func (p *Project) Tree(name string) *Tree { return p.trees()[name] }

// TreeNames returns the names of the trees, sorted.
func (p *Project) TreeNames() []string { return sortedKeys(p.trees()) }

// TreeIn returns the tree in a file, or nil.
func (p *Project) TreeIn(file string) *Tree {
	t, _ := p.Document(file).(*Tree)
	return t
}

// Document returns the document in a file, or nil.
func (p *Project) Document(file string) Document {
	if i, ok := p.search(file); ok {
		return p.documents[i]
	}
	return nil
}

func (p *Project) search(file string) (int, bool) {
	return slices.BinarySearchFunc(p.documents, file, func(d Document, file string) int { return cmp.Compare(d.File(), file) })
}

// With returns the project with these documents added, each in place of any other in its file.
func (p *Project) With(documents ...Document) *Project {
	const few = 16 // Each costs a copy of the list.
	if len(documents) > few {
		return p.withMany(documents)
	}
	for _, d := range documents {
		switch i, found := p.search(d.File()); {
		case !found:
			p = p.next(inserted(p.documents, i, d), d)
		case p.documents[i] != d:
			p = p.next(replaced(p.documents, i, d), d, p.documents[i])
		}
	}
	return p
}

func (p *Project) withMany(documents []Document) *Project {
	byFile, touched := make(map[string]Document, len(p.documents)+len(documents)), []Document(nil)
	for _, d := range p.documents {
		byFile[d.File()] = d
	}
	for _, d := range documents {
		if old := byFile[d.File()]; old != d {
			byFile[d.File()], touched = d, append(touched, d, old)
		}
	}
	if touched == nil {
		return p
	}
	var sorted []Document
	for _, file := range sortedKeys(byFile) {
		sorted = append(sorted, byFile[file])
	}
	return p.next(sorted, touched...)
}

// Without returns the project without the document in that file.
func (p *Project) Without(file string) *Project {
	if i, found := p.search(file); found {
		return p.next(removed(p.documents, i), p.documents[i])
	}
	return p
}

func (p *Project) next(documents []Document, touched ...Document) *Project {
	if len(ofType[*Library](touched)) > 0 {
		return newProject(p.Dir, documents, nil)
	}
	return newProject(p.Dir, documents, p.catalog)
}

// EditTree returns the project with the tree in that file changed, if there is one.
func (p *Project) EditTree(file string, edit func(*Tree) *Tree) *Project {
	if t := p.TreeIn(file); t != nil {
		return p.With(edit(t))
	}
	return p
}

// Change is one file's difference between two snapshots. Before or After is nil where it has no document.
type Change struct {
	File          string
	Before, After Document
}

// Diff lists the files whose documents differ between two snapshots, sorted.
func Diff(before, after *Project) []Change {
	var changes []Change
	for a, b := before.documents, after.documents; len(a)+len(b) > 0; {
		switch {
		case len(b) == 0 || len(a) > 0 && a[0].File() < b[0].File():
			changes, a = append(changes, Change{a[0].File(), a[0], nil}), a[1:]
		case len(a) == 0 || b[0].File() < a[0].File():
			changes, b = append(changes, Change{b[0].File(), nil, b[0]}), b[1:]
		default:
			if a[0] != b[0] {
				changes = append(changes, Change{a[0].File(), a[0], b[0]})
			}
			a, b = a[1:], b[1:]
		}
	}
	return changes
}

// Params returns what a node outside a condition can be given: its type's parameters and, for a subtree,
// those of the tree that it runs. It is nil for an unknown type.
func (p *Project) Params(n *Node) []nodelib.Param {
	d := p.Catalog().Node(n.Type)
	if d == nil {
		return nil
	}
	if name := n.SubtreeName(); name != "" && p.Tree(name) != nil {
		return slices.Concat(d.Params, p.Tree(name).Params)
	}
	return d.Params
}
