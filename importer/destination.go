package importer

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"hebt/model"
	"hebt/serialize"
	"hebt/serialize/safefile"
)

var errNotFolder = errors.New("it is a file: name a folder")

// destination is the project that an import joins.
type destination struct {
	project *model.Project
	folder  string // where new files go, from the project's folder
	isOpen  bool   // the caller has the project in memory
	// needsMark says that it gets a hebt.yaml: it is new, or would else be taken for part of a project above it.
	needsMark bool
	taken     map[string]bool // the folded paths of what is there, and of the new files so far
	numbers   map[string]int  // the last number that each folded name was given
}

func destinationOf(r Request) (*destination, error) {
	to := &destination{project: r.Project, folder: ".", isOpen: r.Project != nil, taken: map[string]bool{}, numbers: map[string]int{}}
	if to.project == nil {
		if err := to.open(r.Dir); err != nil {
			return nil, &safefile.Error{Verb: "import into", Path: r.Dir, Err: err}
		}
	}
	entries, _ := os.ReadDir(to.project.Place(to.folder)) // A folder that is not there has none.
	for _, entry := range entries {
		to.taken[folded(path.Join(to.folder, entry.Name()))] = true
	}
	for _, d := range to.project.Documents() {
		to.taken[folded(d.File())] = true
	}
	return to, nil
}

func (to *destination) open(dir string) error {
	if dir == "" {
		return errors.New("no folder is given: name one")
	}
	dir, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	to.project, to.needsMark = model.NewProject(dir), true
	switch info, err := os.Stat(dir); {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !info.IsDir():
		return errNotFolder
	}
	store, err := serialize.Open(dir)
	if err != nil {
		return err
	}
	folder := store.FileOf(dir)
	if folder == "." {
		entries, _ := os.ReadDir(dir) // It has just been listed.
		to.project, to.needsMark = store.Saved(), len(entries) == 0
	} else if slices.ContainsFunc(store.Saved().Documents(), func(d model.Document) bool { return strings.HasPrefix(d.File(), folder+"/") }) {
		// A hebt.yaml here would cut those files off from their project.
		to.project, to.folder, to.needsMark = store.Saved(), folder, false
	}
	return nil
}

// folded is the same for names that some file system takes for one.
func folded(name string) string { return norm.NFC.String(strings.ToLower(strings.ToUpper(name))) }

// usualFile is where a document of that name goes if nothing is in the way.
func (to *destination) usualFile(name, suffix string) string {
	return path.Join(to.folder, model.FileStem(name)+suffix)
}

// claim returns a path that nothing has, on any system.
func (to *destination) claim(name, suffix string) string {
	file := to.usualFile(name, suffix)
	for usual := folded(file); to.taken[folded(file)]; {
		to.numbers[usual]++
		file = to.usualFile(name, fmt.Sprintf("-%d%s", to.numbers[usual]+1, suffix))
	}
	to.taken[folded(file)] = true
	return file
}
