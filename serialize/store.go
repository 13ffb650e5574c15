package serialize

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"

	"hebt/model"
	"hebt/serialize/safefile"
	"hebt/serialize/textfile"
)

// ErrChangedOutside is the cause when Save leaves a file alone because another program changed it.
var ErrChangedOutside = errors.New("another program has changed it since it was opened, and saving would lose that: " +
	"choose which version to keep")

var (
	errInTheWay = errors.New("a file of that name is there already: move it away, or choose another name")
	errOutside  = errors.New("it would lie outside the project's folder: choose another name")
	errKept     = errors.New("it is kept until the new files are saved, since it may have moved to one of them")
)

// Store is a project's folder. It is safe for concurrent use.
type Store struct {
	dir   string
	saved atomic.Pointer[model.Project]

	writing sync.Mutex // guards what follows
	records map[string]*record
	turn    int // counts the changes to records, so that a Scan can tell that it is out of date
}

// record is what the store knows of one file.
type record struct {
	loaded      model.Document // nil for a file that the store made
	loadedBytes []byte
	onDisk      []byte // as last read or written; nil if there is no file
	replaceable bool   // it is broken, and the user has chosen to save over it
}

// Saved returns the project as it is on disk. It never waits for a save.
func (s *Store) Saved() *model.Project { return s.saved.Load() }

// FileOf returns the name that the file or folder at a path has in the project: "." for the project's own.
func (s *Store) FileOf(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if relative, err := filepath.Rel(s.dir, path); err == nil {
		path = relative
	}
	if slices.Contains(model.SettingsSpellings(), path) && path == filepath.Base(model.SettingsPath(s.dir)) {
		return model.SettingsFile
	}
	return filepath.ToSlash(path)
}

func (s *Store) pathOf(file string) string {
	if file == model.SettingsFile {
		return model.SettingsPath(s.dir)
	}
	if filepath.IsAbs(file) { // A library on another drive.
		return file
	}
	return filepath.Join(s.dir, filepath.FromSlash(file))
}

// Save writes every document that differs from Saved, and removes the files of those that are gone.
// It goes on past a failure; the error joins a *safefile.Error for each file that failed. It leaves alone
// a broken file, a file that it did not load, and one that has changed since (ErrChangedOutside).
func (s *Store) Save(p *model.Project) error { return s.save(p, false) }

// SaveOverwriting is Save for when the user has chosen their edits over changes made by other programs.
func (s *Store) SaveOverwriting(p *model.Project) error { return s.save(p, true) }

func (s *Store) save(p *model.Project, overwrite bool) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.turn++
	saved := s.Saved()
	var failures []error
	fail := func(verb, file string, err error) {
		if e, ok := errors.AsType[*safefile.Error](err); ok {
			err = e.Err
		}
		failures = append(failures, &safefile.Error{Verb: verb, Path: file, Err: err})
	}
	changes, allNewWritten := model.Diff(saved, p), true
	for _, c := range changes {
		if c.After == nil {
			continue
		}
		if err := s.write(p, c, overwrite); err != nil {
			fail("save", c.File, err)
			allNewWritten = allNewWritten && c.Before != nil
		} else {
			saved = saved.With(c.After)
		}
	}
	for _, c := range changes {
		if c.After != nil {
			continue
		}
		if !allNewWritten {
			fail("remove", c.File, errKept)
		} else if err := s.remove(c, p, overwrite); err != nil {
			fail("remove", c.File, err)
		} else {
			saved = saved.Without(c.File)
		}
	}
	if len(failures) == 0 {
		saved = p
	}
	s.saved.Store(saved)
	return errors.Join(failures...)
}

func (s *Store) write(p *model.Project, c model.Change, overwrite bool) error {
	r := s.records[c.File]
	if r == nil {
		if !filepath.IsLocal(filepath.FromSlash(c.File)) {
			return errOutside
		}
		r = &record{}
	}
	data, err := r.content(p, c.After)
	if err != nil {
		return err
	}
	if err := s.put(c.File, r, data, overwrite); err != nil {
		return err
	}
	s.records[c.File] = r
	return nil
}

// content returns the bytes to save a document as: those that were loaded, if it says what they did.
func (r *record) content(p *model.Project, document model.Document) ([]byte, error) {
	if r.untouchable() {
		return nil, errBroken
	}
	if document == r.loaded && r.loadedBytes != nil {
		return r.loadedBytes, nil
	}
	data, err := r.formatted(p, document)
	if err == nil && r.loaded != nil {
		if before, _ := r.formatted(p, r.loaded); bytes.Equal(before, data) { // An error leaves it nil.
			return r.loadedBytes, nil
		}
	}
	return data, err
}

func (r *record) untouchable() bool {
	_, broken := r.loaded.(*model.Broken)
	return broken && !r.replaceable
}

const byteOrderMark = "\ufeff"

// formatted encodes a document with the file's own line ends and UTF-8 byte-order mark.
func (r *record) formatted(p *model.Project, document model.Document) ([]byte, error) {
	if kind := kindOf(document.File()); kind != treeFile && kind != entitiesFile && looksLikeXML(r.loadedBytes) {
		return nil, errXML
	}
	data, err := encodeIn(p, document)
	if textfile.UsesCRLF(r.loadedBytes) {
		data = textfile.ToCRLF(data)
	}
	if bytes.HasPrefix(r.loadedBytes, []byte(byteOrderMark)) {
		data = append([]byte(byteOrderMark), data...)
	}
	if len(data) > maxFileSize {
		return nil, errTooLarge
	}
	return data, err
}

func (s *Store) put(file string, r *record, data []byte, overwrite bool) error {
	path := s.pathOf(file)
	present, err := readFile(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		// A subfolder is made as needed, but a project's folder that has gone is for the user to explain.
		if _, err := os.Stat(s.dir); err != nil {
			return err
		}
		if err := os.MkdirAll(filepath.Dir(path), newFolderMode); err != nil {
			return err
		}
	case err != nil:
		return err
	case bytes.Equal(present, data):
		r.onDisk = data
		return nil
	case r.onDisk == nil:
		return errInTheWay
	case !overwrite && !bytes.Equal(present, r.onDisk):
		return ErrChangedOutside
	}
	if err := safefile.Write(path, data); err != nil {
		return err
	}
	r.onDisk = data
	return nil
}

func (s *Store) remove(c model.Change, p *model.Project, overwrite bool) error {
	r, path := s.records[c.File], s.pathOf(c.File)
	if r == nil || r.untouchable() {
		return errBroken
	}
	if slices.ContainsFunc(p.Documents(), func(d model.Document) bool { return s.sameFile(d.File(), c.File) }) {
		r.onDisk = nil
		return nil
	}
	switch present, err := readFile(path); {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case !overwrite && !bytes.Equal(present, r.onDisk):
		return ErrChangedOutside
	}
	if err := safefile.Remove(path); err != nil {
		return err
	}
	r.onDisk = nil
	return nil
}

// Format reports whether a saved document's file differs from what an edit and a save would write and,
// if write is set, rewrites it so.
func (s *Store) Format(file string, write bool) (differs bool, err error) {
	s.writing.Lock()
	defer s.writing.Unlock()
	r, document := s.records[file], s.Saved().Document(file)
	if r == nil || document == nil {
		return false, fs.ErrNotExist
	}
	data, err := r.formatted(s.Saved(), document)
	if err != nil || bytes.Equal(data, r.onDisk) {
		return false, err
	}
	if write {
		s.turn++
		err = s.put(file, r, data, false)
	}
	return true, err
}
