package serialize

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"hebt/model"
	"hebt/serialize/safefile"
)

var (
	errNotEmpty = errors.New("it is not empty: choose a new or empty folder")
	errInside   = errors.New("it lies inside the project: choose a folder elsewhere")
)

// SaveAs writes a whole project into a new or empty folder, and returns that folder's store. The old folder
// is not touched, and need not exist. Files that are no documents are copied, except those of version
// control; skipped names any that could not be read. A library outside the project stays where it is,
// unless it was edited: then it moves into the new folder. If SaveAs fails, it leaves nothing behind.
func (s *Store) SaveAs(ctx context.Context, dir string, p *model.Project) (moved *Store, skipped []string, err error) {
	s.writing.Lock()
	defer s.writing.Unlock()
	fail := func(err error) (*Store, []string, error) {
		return nil, nil, &safefile.Error{Verb: "save the project in", Path: dir, Err: err}
	}
	entries, err := os.ReadDir(dir)
	existed := err == nil
	switch {
	case len(entries) > 0:
		return fail(errNotEmpty)
	case dir != s.dir && isLocal(s.FileOf(dir)):
		return fail(errInside)
	case !existed && !errors.Is(err, fs.ErrNotExist):
		return fail(err)
	}
	moved = &Store{dir: dir, records: map[string]*record{}}
	if err = os.MkdirAll(dir, newFolderMode); err == nil {
		skipped, err = s.copyOtherFiles(ctx, moved, p)
	}
	if err == nil {
		err = s.writeDocuments(ctx, moved, p)
	}
	if err != nil {
		entries, _ = os.ReadDir(dir) // The first error is the one to report.
		for _, entry := range entries {
			_ = os.RemoveAll(filepath.Join(dir, entry.Name()))
		}
		if !existed {
			_ = os.Remove(dir)
		}
		return fail(err)
	}
	return moved, skipped, nil
}

func (s *Store) copyOtherFiles(ctx context.Context, to *Store, p *model.Project) (skipped []string, err error) {
	// Without hebt.yaml the folder may be any, such as Downloads, and its subfolders are no part of the project.
	deep := hasSettings(s.dir)
	err = fs.WalkDir(os.DirFS(s.dir), ".", func(file string, entry fs.DirEntry, err error) error {
		switch r := s.records[file]; {
		case ctx.Err() != nil:
			return ctx.Err()
		case file == ".":
			return nil
		case err != nil:
			skipped = append(skipped, file)
			return nil
		case slices.Contains([]string{".git", ".hg", ".svn"}, entry.Name()), entry.IsDir() && !deep:
			if entry.IsDir() {
				return fs.SkipDir
			}
			return nil
		case entry.IsDir():
			return os.Mkdir(to.pathOf(file), newFolderMode)
		case r != nil && r.onDisk != nil, r == nil && p.Document(file) != nil:
			return nil // It is written from memory, or was deleted there.
		}
		copied, err := copyFile(s.pathOf(file), to.pathOf(file))
		if !copied {
			skipped = append(skipped, file)
		}
		return err
	})
	return skipped, err
}

// copyFile makes a writable copy. It reports false for a file that cannot be read.
func copyFile(from, to string) (bool, error) {
	info, err := os.Stat(from)
	if err != nil {
		return false, nil
	}
	if info.IsDir() { // a link to one
		return os.Symlink(from, to) == nil, nil
	}
	if !info.Mode().IsRegular() {
		return false, nil
	}
	source, err := os.Open(from)
	if err != nil {
		return false, nil
	}
	defer func() { _ = source.Close() }() // It was only read.
	const ownerWrites = 0o200
	target, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, info.Mode().Perm()|ownerWrites)
	if err != nil {
		return true, err
	}
	_, err = io.Copy(target, source)
	return true, errors.Join(err, target.Close())
}

func (s *Store) writeDocuments(ctx context.Context, to *Store, p *model.Project) error {
	var written []model.Document
	p, brought := s.relist(to, p)
	for _, d := range p.Documents() {
		file, r := d.File(), record{}
		if old := s.records[file]; old != nil {
			r = *old
		}
		data, err := r.onDisk, ctx.Err()
		if err == nil && d != s.Saved().Document(file) {
			data, err = r.content(p, d)
		}
		switch {
		case err != nil:
			return fmt.Errorf("%s: %w", file, err)
		case brought[file] != "":
			file = brought[file]
		case data == nil || !isLocal(file):
			continue
		default:
			r.onDisk, to.records[file], written = data, &r, append(written, d)
		}
		if err := os.MkdirAll(filepath.Dir(to.pathOf(file)), newFolderMode); err != nil {
			return err
		}
		if err := safefile.Write(to.pathOf(file), data); err != nil {
			return err
		}
	}
	// Reading the folder finds the libraries under their new names.
	to.saved.Store(model.NewProject(to.dir, written...))
	scan, err := to.Scan()
	if err == nil {
		to.Accept(scan, scan.Changes...)
	}
	return err
}

// relist returns the project with hebt.yaml naming its libraries from another folder, and the new
// names of those that have to move in.
func (s *Store) relist(to *Store, p *model.Project) (*model.Project, map[string]string) {
	settings, brought, taken := *p.Settings(), map[string]string{}, map[string]bool{}
	settings.Libraries = slices.Clone(settings.Libraries)
	for _, l := range p.Libraries() {
		if !isLocal(l.Path) && l != s.Saved().Document(l.Path) {
			brought[l.Path] = to.freeName(path.Base(l.Path), func(file string) bool { return taken[file] || p.Document(file) != nil })
			taken[brought[l.Path]] = true
		}
	}
	for i, listed := range settings.Libraries {
		switch file := s.FileOf(s.pathOfListed(listed)); {
		case brought[file] != "":
			settings.Libraries[i] = brought[file]
		case isLocal(file) && filepath.IsAbs(listed):
			settings.Libraries[i] = file
		case !isLocal(file) && !filepath.IsAbs(listed):
			settings.Libraries[i] = to.FileOf(s.pathOfListed(listed))
		}
	}
	if slices.Equal(settings.Libraries, p.Settings().Libraries) {
		return p, brought
	}
	return p.With(&settings), brought
}

// freeName numbers a file's name until it is neither on disk nor taken.
func (s *Store) freeName(name string, taken func(string) bool) string {
	stem, suffix, _ := strings.Cut(name, ".")
	for n := 2; ; n++ {
		if _, err := os.Lstat(s.pathOf(name)); err != nil && !taken(name) {
			return name
		}
		name = fmt.Sprintf("%s-%d.%s", stem, n, suffix)
	}
}

// WriteAside writes a document to a new file in the project's folder, under a name that the project
// does not read, and returns that name: guard.nodes.mine.yaml for guard.nodes.yaml.
func (s *Store) WriteAside(d model.Document) (string, error) {
	name, suffix := path.Base(d.File()), ".mine.yaml"
	if isXMLTree(name) {
		suffix = ".mine.xml"
	}
	name = s.freeName(strings.TrimSuffix(name, path.Ext(name))+suffix, func(string) bool { return false })
	data, err := encodeIn(s.Saved(), d)
	if err != nil {
		return "", &safefile.Error{Verb: "write", Path: name, Err: err}
	}
	return name, safefile.Write(s.pathOf(name), data)
}
