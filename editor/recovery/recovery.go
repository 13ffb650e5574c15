// Package recovery keeps unsaved work in the user's own folder, for when the editor does not end well.
//
// Each editor writes one file for its open project and holds a lock beside it. The system frees the lock
// however the editor ends, so a file whose lock can be had is work that was left behind.
package recovery

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"hebt/serialize/safefile"
)

const (
	formatVersion = 1
	workSuffix    = ".json"
)

// Work is what was unsaved in a project at one moment.
type Work struct {
	Version int       `json:"version"`
	Project string    `json:"project"` // its folder
	Time    time.Time `json:"time"`
	Files   []File    `json:"files"`
}

// File is one unsaved document.
type File struct {
	Name string `json:"name"`
	Text string `json:"text,omitempty"` // empty if it was deleted
	// Base is the digest of the file that the edits began from; it is empty for a new document.
	Base string `json:"base,omitempty"`
}

// Slot is the place of one editor's work. It is for one goroutine at a time.
type Slot struct {
	path string
	lock *flock.Flock
}

// NewSlot returns a slot in a folder. Nothing is written until there is work to keep.
func NewSlot(dir string) *Slot { return slotAt(filepath.Join(dir, rand.Text()+workSuffix)) }

func slotAt(path string) *Slot {
	return &Slot{path, flock.New(strings.TrimSuffix(path, workSuffix) + ".lock")}
}

// Keep replaces the slot's work, whole or not at all. Work without files clears it.
func (s *Slot) Keep(w Work) error {
	if len(w.Files) == 0 {
		return s.Clear()
	}
	w.Version = formatVersion
	data, err := json.MarshalIndent(w, "", " ")
	if err == nil {
		err = os.MkdirAll(filepath.Dir(s.path), 0o700)
	}
	if err != nil {
		return &safefile.Error{Verb: "write", Path: s.path, Err: err}
	}
	_ = s.lock.Lock() // Where there are no locks, the work is still worth keeping.
	return safefile.Write(s.path, data)
}

// Clear deletes the slot's work.
func (s *Slot) Clear() error {
	err := safefile.Remove(s.path)
	if err == nil {
		s.Release()
	}
	return err
}

// Release leaves the slot's work for another editor to find.
func (s *Slot) Release() {
	_ = s.lock.Unlock() // The end of the program frees it at the latest.
	if _, err := os.Lstat(s.path); errors.Is(err, fs.ErrNotExist) {
		_ = os.Remove(s.lock.Path()) // It is empty, and harmless if it stays.
	}
}

// Left is work that no running editor has. No other editor finds it until it is released.
type Left struct {
	Work
	*Slot
}

// Find returns the work left in a folder from the projects that are wanted, the latest first. It renames
// each damaged file so that it is not found again, and says so in the error.
func Find(dir string, wanted func(project string) bool) ([]*Left, error) {
	entries, _ := os.ReadDir(dir) // No folder, no work.
	var found []*Left
	var damage []error
	for _, entry := range entries {
		if !strings.HasSuffix(entry.Name(), workSuffix) {
			continue
		}
		left := &Left{Slot: slotAt(filepath.Join(dir, entry.Name()))}
		if free, err := left.lock.TryLock(); err == nil && !free {
			continue
		}
		switch err := left.read(); {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			damage = append(damage, left.setAside())
		case left.Version == formatVersion && wanted(left.Project):
			found = append(found, left)
			continue
		}
		left.Release()
	}
	slices.SortFunc(found, func(a, b *Left) int { return b.Time.Compare(a.Time) })
	return found, errors.Join(damage...)
}

func (l *Left) read() error {
	data, err := os.ReadFile(l.path)
	if err == nil {
		err = json.Unmarshal(data, &l.Work)
	}
	if l.Version > formatVersion { // for a newer editor to offer
		return nil
	}
	if err == nil && (l.Version == 0 || l.Project == "" || len(l.Files) == 0 ||
		slices.ContainsFunc(l.Files, func(f File) bool { return f.Name == "" })) {
		return errors.New("incomplete")
	}
	return err
}

// setAside returns the news of a damaged file.
func (l *Left) setAside() error {
	aside := strings.TrimSuffix(l.path, workSuffix) + ".damaged"
	if os.Rename(l.path, aside) != nil {
		aside = l.path
	}
	return fmt.Errorf("a text editor may still get something out of %s", aside)
}
