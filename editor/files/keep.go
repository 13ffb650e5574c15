package files

import (
	"errors"
	"fmt"
	"time"

	"hebt/editor/recovery"
	"hebt/editor/task"
	"hebt/editor/watch"
	"hebt/editor/workspace"
	"hebt/model"
	"hebt/serialize"
)

// keepAfter is how long an edit waits for others before they go to the recovery folder together.
const keepAfter = time.Second

// keeper is the state of keeping unsaved work safe.
type keeper struct {
	dir          string
	now          func() time.Time
	line         *task.Line
	slot         *recovery.Slot // nil unless protected
	due, failing bool
	left         []*recovery.Left // the open project's, still to be decided on
}

// Protect starts keeping unsaved work in a folder, and watching the project's files. It comes before Start.
func (f *Files) Protect(dir string, now func() time.Time) {
	k := &f.keeper
	k.dir, k.now, k.slot = dir, now, recovery.NewSlot(dir)
	// Without a watcher, changes are still found when the window comes to the front and on saving.
	f.outside.watcher, _ = watch.New(func() { f.tasks.Post(f.Rescan) })
	f.ws.Listen(workspace.ProjectChanged|workspace.SavedChanged, func(e workspace.Event) {
		if e&workspace.SavedChanged != 0 {
			f.keep(nil)
		} else if !k.due {
			k.due = true
			f.tasks.After(keepAfter, func() {
				k.due = false
				f.keep(nil)
			})
		}
	})
}

// keep writes what is unsaved to the recovery folder. Only then does it clear the work that was restored into it.
func (f *Files) keep(restored *recovery.Left) {
	k := &f.keeper
	if k.slot == nil {
		return
	}
	slot, store, changes := k.slot, f.store, f.ws.Unsaved()
	work := recovery.Work{Project: f.ws.Own().Dir, Time: k.now()}
	k.line.Do(func() func() {
		var unwritable error
		work.Files, unwritable = unsavedFiles(store, changes)
		err := errors.Join(slot.Keep(work), unwritable)
		if err == nil && restored != nil {
			err = restored.Clear()
		}
		return func() {
			if err != nil && !k.failing {
				f.ws.Say("Unsaved work would not survive a crash, so save often: " + err.Error() + ".")
			}
			k.failing = err != nil
		}
	})
}

func unsavedFiles(store *serialize.Store, changes []model.Change) (files []recovery.File, err error) {
	for _, c := range changes {
		file := recovery.File{Name: c.File, Base: store.Digest(c.File)}
		if c.After != nil {
			text, failure := serialize.Encode(c.After)
			if failure != nil {
				err = fmt.Errorf("%s: %w", c.File, failure)
				continue
			}
			file.Text = string(text)
		}
		files = append(files, file)
	}
	return files, err
}

// Stop ends what Protect began. What is unsaved by then is offered at the next start.
func (f *Files) Stop() {
	k := &f.keeper
	if k.slot == nil {
		return
	}
	f.keep(nil)
	f.releaseLeft()
	k.line.Wait()
	k.slot.Release()
	k.slot, f.store = nil, nil
	if watcher := f.outside.watcher; watcher != nil {
		watcher.Close()
	}
}

func (f *Files) releaseLeft() {
	left := f.keeper.left
	f.keeper.left = nil
	f.keeper.line.Do(func() func() {
		for _, l := range left {
			l.Release()
		}
		return nil
	})
}
