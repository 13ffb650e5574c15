// Package watch tells when something has happened in a set of folders, once things have settled.
package watch

import (
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	// quiet outlasts the gaps within a pull, or between an editor's write and its rename.
	quiet = 250 * time.Millisecond
	// longestWait keeps a file that is written all the time from putting off the news for ever.
	longestWait = 3 * time.Second
)

// Watcher watches folders, but not their subfolders.
type Watcher struct{ system *fsnotify.Watcher }

// New returns a watcher of no folders, which calls changed on a goroutine of its own.
func New(changed func()) (*Watcher, error) {
	system, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	go listen(system, changed)
	return &Watcher{system}, nil
}

func listen(system *fsnotify.Watcher, changed func()) {
	var settled, overdue <-chan time.Time
	for {
		select {
		case event, open := <-system.Events:
			if !open {
				return
			}
			if strings.HasPrefix(filepath.Base(event.Name), ".") {
				continue
			}
		case _, open := <-system.Errors: // Events were lost.
			if !open {
				return
			}
		case <-settled:
			settled, overdue = nil, nil
			changed()
			continue
		case <-overdue:
			settled, overdue = nil, nil
			changed()
			continue
		}
		if settled = time.After(quiet); overdue == nil {
			overdue = time.After(longestWait)
		}
	}
}

// Set watches just these folders, as far as the system allows. It reports whether it began on a new one,
// in which something may have happened unseen.
func (w *Watcher) Set(folders []string) (began bool) {
	watched := w.system.WatchList()
	for _, folder := range watched {
		if !slices.Contains(folders, folder) {
			_ = w.system.Remove(folder) // It may have gone by itself.
		}
	}
	for _, folder := range folders {
		if !slices.Contains(watched, folder) {
			_ = w.system.Add(folder) // One that is missing is tried again the next time.
		}
	}
	return slices.ContainsFunc(w.system.WatchList(), func(folder string) bool { return !slices.Contains(watched, folder) })
}

// Close ends the watching.
func (w *Watcher) Close() { _ = w.system.Close() }
