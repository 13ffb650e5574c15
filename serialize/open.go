package serialize

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize/safefile"
)

const maxFileSize = 64 << 20

var (
	errTooLarge = errors.New("it is larger than 64 MB, which is the limit: split it up")
	errNotAFile = errors.New("it is not an ordinary file: put one in its place")
	errNoPath   = errors.New("there is no such file or folder: check the path")
)

// Open reads the project that a folder or a file is part of. It fails only if that path cannot be used:
// a file that cannot be read becomes a *model.Broken.
func Open(path string) (*Store, error) {
	s, found, err := locate(path)
	if err != nil {
		if errors.Is(err, fs.ErrNotExist) {
			err = errNoPath
		}
		return nil, &safefile.Error{Verb: "open", Path: path, Err: err}
	}
	project, records := s.readProject(found, nil)
	s.records = records
	s.saved.Store(project)
	return s, nil
}

// reading is one pass over a project's files.
type reading struct {
	store   *Store
	known   map[string]version // a file that still has these bytes is not decoded again
	records map[string]*record // of the files that were decoded

	// The ItemIds of trees in XML are found in libraries, which are read first.
	libraries    *model.Project
	newLibraries bool
}

// version is a document with the bytes that stand for it on disk.
type version struct {
	document model.Document
	data     []byte
}

func (s *Store) readProject(found listing, known map[string]version) (*model.Project, map[string]*record) {
	r := reading{store: s, known: known, records: map[string]*record{}}
	files, documents := found.files, found.unreadable
	if i := slices.Index(files, model.SettingsFile); i >= 0 {
		documents = append(documents, r.load(files[i:i+1])...)
		files = slices.Delete(files, i, i+1)
		if settings, ok := documents[len(documents)-1].(*model.Settings); ok {
			var missing []model.Document
			files, missing = s.withListedLibraries(files, settings)
			documents = append(documents, missing...)
		}
	}
	files, refused := s.withoutMultiplying(files)
	xmlTrees := slices.DeleteFunc(slices.Clone(files), func(file string) bool { return !isXMLTree(file) })
	documents = slices.Concat(documents, refused, r.load(slices.DeleteFunc(files, isXMLTree)))
	if len(xmlTrees) > 0 {
		r.libraries = model.NewProject(s.dir, documents...)
		r.newLibraries = r.librariesChanged()
		documents = append(documents, r.load(xmlTrees)...)
	}
	for i, d := range documents {
		if broken, ok := d.(*model.Broken); ok && reflect.DeepEqual(known[broken.Path].document, d) {
			documents[i] = known[broken.Path].document
		}
	}
	project := model.NewProject(s.dir, documents...)
	respellBuiltins(project, slices.DeleteFunc(project.Trees(), func(t *model.Tree) bool { return r.records[t.Path] == nil }))
	return project, r.records
}

func locate(path string) (*Store, listing, error) {
	var found listing
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, found, err
	}
	info, err := os.Stat(absolute)
	if err != nil {
		return nil, found, err
	}
	dir := absolute
	if !info.IsDir() {
		dir = filepath.Dir(absolute)
	}
	root, marked := findRoot(dir)
	s := &Store{dir: root}
	if err := found.add(root, ".", marked); err != nil {
		return nil, found, err
	}
	// A file that was asked for by name is read even where the listing does not go.
	if file := s.FileOf(absolute); !info.IsDir() && kindOf(file) != otherFile && !slices.Contains(found.files, file) {
		found.files = append(found.files, file)
	}
	return s, found, nil
}

// withListedLibraries adds the libraries that hebt.yaml names. One that is missing becomes a broken file
// of its own, so that the settings stay usable.
func (s *Store) withListedLibraries(files []string, settings *model.Settings) (all []string, missing []model.Document) {
	seen := map[string]bool{model.SettingsFile: true}
	for _, file := range files {
		seen[file] = true
	}
	for i, listed := range settings.Libraries {
		path := s.pathOfListed(listed)
		file := s.FileOf(path)
		if seen[file] {
			continue
		}
		seen[file] = true
		info, err := os.Stat(path)
		if err == nil && !info.IsDir() {
			files = append(files, file)
			continue
		}
		key, cause := "libraries."+strconv.Itoa(i), "is a folder: name each file in it"
		if err != nil {
			cause = "is missing: correct its path, which starts at this file's folder, or take it off the list"
		}
		missing = append(missing, &model.Broken{Path: file, Problems: []model.Problem{{
			File: model.SettingsFile, Pos: settings.Origin.At(key), Key: key, Severity: model.Error, Code: "library-missing",
			Message: fmt.Sprintf("the library %q %s", listed, cause),
		}}})
	}
	return files, missing
}

func (s *Store) pathOfListed(library string) string {
	return s.pathOf(strings.ReplaceAll(library, `\`, "/"))
}

// load reads files side by side, and notes each as it is on disk.
func (r reading) load(files []string) []model.Document {
	documents, contents := make([]model.Document, len(files)), make([][]byte, len(files))
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(files)) {
		workers.Go(func() {
			for i := next.Add(1) - 1; i < int64(len(files)); i = next.Add(1) - 1 {
				documents[i], contents[i] = r.read(files[i])
			}
		})
	}
	workers.Wait()
	for i, file := range files {
		if documents[i] != r.known[file].document {
			r.records[file] = &record{loaded: documents[i], loadedBytes: contents[i], onDisk: contents[i]}
		}
	}
	return documents
}

func (r reading) read(file string) (model.Document, []byte) {
	data, err := readFile(r.store.pathOf(file))
	switch known := r.known[file]; {
	case errors.Is(err, errTooLarge):
		return brokenFile(file, "limit-size", "cannot read the file: "+err.Error()), nil
	case err != nil:
		return brokenFile(file, "file-unreadable", "cannot read the file: "+safefile.Explain(err)), nil
	case known.data != nil && bytes.Equal(data, known.data):
		return r.resolvedAgain(known), data
	}
	return decodeIn(r.libraries, file, data), data
}

// readFile never waits on a pipe, nor reads a file past the limit.
func readFile(path string) ([]byte, error) {
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errNotAFile
	case info.Size() > maxFileSize:
		return nil, errTooLarge
	}
	return os.ReadFile(path)
}

// respellBuiltins reads Sequence as sequence in trees that nobody else holds yet, unless a library has
// that very name. While a library is unreadable that cannot be known, and nothing is respelt.
func respellBuiltins(p *model.Project, trees []*model.Tree) {
	for _, broken := range p.BrokenFiles() {
		if kind := kindOf(broken.Path); kind != treeFile && kind != scenarioFile && kind != entitiesFile {
			return
		}
	}
	for _, t := range trees {
		respell(p.Catalog(), false, t.Root)
		respell(p.Catalog(), false, t.Loose...)
	}
}

func respell(catalog *nodelib.Catalog, inCondition bool, nodes ...*model.Node) {
	for _, n := range nodes {
		if n == nil {
			continue
		}
		n.Type = catalog.Respelt(n.Type, inCondition)
		respell(catalog, true, n.Condition)
		respell(catalog, true, n.Loose...)
		respell(catalog, inCondition, n.Children...)
	}
}
