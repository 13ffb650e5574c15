package serialize

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"hebt/model"
	"hebt/serialize/safefile"
)

// Scan is what other programs have done to a project's files.
type Scan struct {
	// Changes lead from Saved to what is on disk.
	Changes []model.Change
	// Folders are the paths in which a further change could happen.
	Folders []string

	known   map[string]version
	records map[string]*record
	turn    int
}

// OnlyReread reports whether a change's file is as it was, as when a library has given the ItemIds of a tree their types.
func (s *Scan) OnlyReread(c model.Change) bool {
	before, now := s.known[c.File].data, s.records[c.File]
	return before != nil && now != nil && bytes.Equal(before, now.onDisk)
}

// Scan reads the project's files again, and changes nothing: see Accept. It fails if the project's own
// folder cannot be read, which is not taken to mean that every file was deleted.
func (s *Store) Scan() (*Scan, error) {
	s.writing.Lock()
	saved, turn, known := s.Saved(), s.turn, map[string]version{}
	for _, d := range saved.Documents() {
		v := version{document: d}
		if r := s.records[d.File()]; r != nil {
			v.data = r.onDisk
		}
		known[d.File()] = v
	}
	s.writing.Unlock()

	var found listing
	if err := found.add(s.dir, ".", hasSettings(s.dir)); err != nil {
		return nil, &safefile.Error{Verb: "read", Path: s.dir, Err: err}
	}
	s.keepKnownFiles(&found, known)
	project, records := s.readProject(found, known)
	return &Scan{Changes: model.Diff(saved, project), Folders: s.foldersOf(project, found), known: known, records: records, turn: turn}, nil
}

// keepKnownFiles adds the files that are still there though the listing does not go to them, and keeps
// the name of one that the file system spells in its own way.
func (s *Store) keepKnownFiles(found *listing, known map[string]version) {
	listed := map[string]bool{}
	for _, file := range found.files {
		listed[file] = true
	}
	for file := range known {
		if listed[file] || kindOf(file) == otherFile || !isLocal(file) {
			continue
		}
		if i := slices.IndexFunc(found.files, func(other string) bool { return s.sameFile(file, other) }); i >= 0 {
			found.files[i] = file
		} else if _, err := os.Lstat(s.pathOf(file)); !errors.Is(err, fs.ErrNotExist) {
			found.files = append(found.files, file)
		}
	}
}

func isLocal(file string) bool { return filepath.IsLocal(filepath.FromSlash(file)) }

// sameFile reports whether two names are one file, as on systems that ignore case or how accents are composed.
func (s *Store) sameFile(a, b string) bool {
	if !strings.EqualFold(norm.NFC.String(a), norm.NFC.String(b)) {
		return false
	}
	first, errFirst := os.Lstat(s.pathOf(a))
	second, errSecond := os.Lstat(s.pathOf(b))
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}

func (s *Store) foldersOf(p *model.Project, found listing) []string {
	var folders []string
	for _, folder := range found.folders {
		folders = append(folders, s.pathOf(folder))
	}
	for _, d := range p.Documents() {
		path := s.pathOf(d.File())
		folders = append(folders, filepath.Dir(path))
		if _, err := os.Readlink(path); err == nil {
			if target, err := filepath.EvalSymlinks(path); err == nil {
				folders = append(folders, filepath.Dir(target))
			}
		}
	}
	slices.Sort(folders)
	return slices.Compact(folders)
}

// Accept makes some of a scan's changes part of Saved. Saving refuses the files of the others as before.
// It does nothing, and reports false, if the store has saved or accepted another scan since this one began.
func (s *Store) Accept(scan *Scan, changes ...model.Change) bool {
	s.writing.Lock()
	defer s.writing.Unlock()
	if scan.turn != s.turn {
		return false
	}
	if len(changes) == 0 {
		return true
	}
	s.turn++
	scan.turn++
	for _, c := range changes {
		if r := scan.records[c.File]; r != nil {
			s.records[c.File] = r
		} else if old := s.records[c.File]; old != nil {
			old.onDisk, old.replaceable = nil, true
		}
	}
	s.saved.Store(s.Saved().Apply(changes...))
	return true
}

// AllowReplacing lets Save write over a file that could not be read, because the user has chosen so.
func (s *Store) AllowReplacing(file string) {
	s.writing.Lock()
	defer s.writing.Unlock()
	if r := s.records[file]; r != nil {
		r.replaceable = true
	}
}

// Digest identifies a file's content as it was last read or written. It is empty if there was no file.
func (s *Store) Digest(file string) string {
	s.writing.Lock()
	defer s.writing.Unlock()
	r := s.records[file]
	if r == nil || r.onDisk == nil {
		return ""
	}
	sum := sha256.Sum256(r.onDisk)
	return hex.EncodeToString(sum[:])
}
