package export

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/unicode/norm"

	"hebt/model"
	"hebt/serialize/safefile"
)

const newFolderMode = 0o777 // less the umask

var (
	errSource    = errors.New("it is one of the project's own files: choose another name")
	errLink      = errors.New("it is a link to another kind of file, or to none: remove the link, or choose another name")
	errNotFolder = errors.New("a file stands where a folder is needed: choose another place")
)

type file struct {
	path    string
	tree    *model.Tree // nil for the whole project
	content []byte
}

// filesIn gives each tree a file that differs from the others on every system. Trees whose names need no
// change choose first, so that adding "a b" does not move a_b.
func filesIn(folder string, trees []*model.Tree, extension string) []file {
	files, taken := make([]file, len(trees)), map[string]bool{}
	folded := func(name string) string { return norm.NFC.String(strings.ToLower(name)) }
	claim := func(i int, stem string) bool {
		if taken[folded(stem)] {
			return false
		}
		taken[folded(stem)], files[i] = true, file{path: filepath.Join(folder, stem+extension), tree: trees[i]}
		return true
	}
	for i, t := range trees {
		if model.FileStem(t.Name) == t.Name {
			claim(i, t.Name)
		}
	}
	for i, t := range trees {
		stem := model.FileStem(t.Name)
		for n, name := 2, stem; files[i].tree == nil && !claim(i, name); n++ {
			name = fmt.Sprintf("%s-%d", stem, n)
		}
	}
	return files
}

// writeAll looks for what would stop any of the files before it writes the first.
func writeAll(p *model.Project, files []file) (written []string, err error) {
	sources := sourcesOf(p)
	for _, f := range files {
		if err := sources.obstacle(f.path); err != nil {
			return nil, &safefile.Error{Verb: "export to", Path: f.path, Err: err}
		}
	}
	for _, f := range files {
		if err := os.MkdirAll(filepath.Dir(f.path), newFolderMode); err != nil {
			return written, &safefile.Error{Verb: "make the folder", Path: filepath.Dir(f.path), Err: err}
		}
		if err := safefile.Write(f.path, f.content); err != nil {
			return written, err
		}
		written = append(written, f.path)
	}
	return written, nil
}

// sources knows a project's files by path, as some may not be saved yet, and by identity, as links may lead to them.
type sources struct {
	paths map[string]bool
	infos []fs.FileInfo
}

func sourcesOf(p *model.Project) sources {
	s := sources{paths: map[string]bool{model.SettingsPath(p.Dir): true}}
	for _, d := range p.Documents() {
		path := p.Place(d.File())
		s.paths[path] = true
		if info, err := os.Stat(path); err == nil {
			s.infos = append(s.infos, info)
		}
	}
	return s
}

func (s sources) obstacle(path string) error {
	absolute, err := filepath.Abs(path)
	switch {
	case err != nil:
		return err
	case s.paths[absolute]:
		return errSource
	case os.IsPathSeparator(path[len(path)-1]):
		return safefile.ErrIsFolder
	}
	if folder, err := os.Stat(filepath.Dir(absolute)); err == nil && !folder.IsDir() {
		return errNotFolder
	}
	info, missing := os.Stat(absolute)
	if missing != nil {
		return misleadingLink(absolute)
	}
	for _, source := range s.infos {
		if os.SameFile(info, source) {
			return errSource
		}
	}
	switch {
	case info.IsDir():
		return safefile.ErrIsFolder
	case info.Mode().Perm()&0o200 == 0:
		return safefile.ErrReadOnly
	}
	return misleadingLink(absolute)
}

// misleadingLink objects to a link that leads nowhere, or to a file with another extension. The checks hold
// a target's own path to its format, but a stranger's project can bring links too.
func misleadingLink(path string) error {
	if info, err := os.Lstat(path); err != nil || info.Mode()&fs.ModeSymlink == 0 {
		return nil
	}
	if linked, err := filepath.EvalSymlinks(path); err != nil || !strings.EqualFold(filepath.Ext(linked), filepath.Ext(path)) {
		return errLink
	}
	return nil
}
