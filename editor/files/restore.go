package files

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"

	"hebt/editor/modal"
	"hebt/editor/recovery"
	"hebt/model"
	"hebt/serialize"
)

// findLeft looks for unsaved work that an earlier editor left of the open project, and offers it.
func (f *Files) findLeft() {
	store, dir := f.store, f.ws.Own().Dir
	f.find(func(project string) bool { return sameFolder(project, dir) }, func(found []*recovery.Left) {
		if f.store != store {
			for _, l := range found {
				l.Release()
			}
			return
		}
		f.keeper.left = found
		f.OnChanged()
		f.tasks.WhenFree(f.OfferLeft)
	})
}

func (f *Files) find(wanted func(project string) bool, then func([]*recovery.Left)) {
	k := &f.keeper
	if k.slot == nil {
		return
	}
	k.line.Do(func() func() {
		found, damage := recovery.Find(k.dir, wanted)
		return func() {
			if damage != nil {
				modal.Show(f.window.Canvas(), modal.Dialog{Title: "Some unsaved work could not be recovered", Width: wideDialog,
					Message: "Its record is damaged and has been set aside: " + damage.Error() + "\n\nYour saved files are not affected.",
					Buttons: []modal.Button{{Label: "OK"}}})
			}
			if len(found) > 0 {
				then(found)
			}
		}
	})
}

func sameFolder(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}

// HasLeft reports whether the open project has unsaved work from before that is still to be decided on.
func (f *Files) HasLeft() bool { return len(f.keeper.left) > 0 }

// OfferLeft asks what to do with the latest of that work.
func (f *Files) OfferLeft() {
	if !f.HasLeft() {
		return
	}
	f.ws.Flush()
	left := f.keeper.left[0]
	clean, clashing := f.sortOut(left)
	decided := func() {
		f.keeper.left = slices.DeleteFunc(f.keeper.left, func(l *recovery.Left) bool { return l == left })
		f.OnChanged()
		f.tasks.WhenFree(f.OfferLeft)
	}
	discard := func() {
		f.discard(left)
		decided()
	}
	restore := func(changes []model.Change, add func(*model.Project) *model.Project) {
		f.ws.EditOwn("Restore unsaved work", func(p *model.Project) *model.Project { return add(p.Apply(changes...)) })
		f.showOneOf(f.ws.Unsaved())
		f.keep(left)
		decided()
	}
	all := slices.Concat(clean, clashing)
	if len(all) == 0 { // It was saved after all.
		discard()
		return
	}
	restoreAll := func() {
		for _, c := range clashing {
			f.store.AllowReplacing(c.File)
		}
		restore(all, func(p *model.Project) *model.Project { return p })
	}
	d := modal.Dialog{Title: "Restore your unsaved work?", Width: wideDialog,
		Message:  fmt.Sprintf("The editor stopped before your changes to %s were saved. They are from %s.", listFiles(all), when(left)),
		Buttons:  []modal.Button{{Label: "Discard", Do: discard}, {Label: "Decide later"}, {Label: "Restore", Do: restoreAll}},
		OnCancel: func() { f.ws.Say("You can restore it from the File menu.") }}
	if len(clashing) > 0 {
		d.Message += "\n\nSince then, " + listFiles(clashing) + " changed. Keep mine replaces the newer version when you save. " +
			"Keep both restores yours as a copy."
		d.Buttons[2].Label = "Keep mine"
		d.Buttons = append(d.Buttons, modal.Button{Label: "Keep both", Do: func() {
			f.makeCopies(documentsOf(clashing), func(add func(*model.Project) *model.Project) { restore(clean, add) })
		}})
	}
	modal.Show(f.window.Canvas(), d)
}

func when(left *recovery.Left) string { return left.Time.Local().Format("2 January at 15:04") }

func (f *Files) discard(left *recovery.Left) {
	f.keeper.line.Do(func() func() {
		err := left.Clear()
		return func() {
			if err != nil {
				f.tell("The unsaved work could not be discarded", err)
			}
		}
	})
}

// sortOut returns what restoring would change: apart, the files that have moved on since, on disk or here.
func (f *Files) sortOut(left *recovery.Left) (clean, clashing []model.Change) {
	for _, file := range left.Files {
		c := model.Change{File: file.Name, Before: f.ws.Own().Document(file.Name)}
		if file.Text != "" {
			c.After = serialize.Decode(file.Name, []byte(file.Text))
		}
		switch {
		case sameContent(c.Before, c.After):
		case f.store.Digest(c.File) != file.Base || f.ws.Modified(c.File):
			clashing = append(clashing, c)
		default:
			clean = append(clean, c)
		}
	}
	return clean, clashing
}

func documentsOf(changes []model.Change) (documents []model.Document) {
	for _, c := range changes {
		if c.After != nil {
			documents = append(documents, c.After)
		}
	}
	return documents
}

// showOneOf shows a changed tree, unless one of the changes is showing already.
func (f *Files) showOneOf(changes []model.Change) {
	if slices.ContainsFunc(changes, func(c model.Change) bool { return c.File == f.ws.View().File }) {
		return
	}
	if i := slices.IndexFunc(changes, func(c model.Change) bool { return f.ws.Own().TreeIn(c.File) != nil }); i >= 0 {
		f.ws.Open(changes[i].File)
	}
}

// findHomeless offers the work of projects whose folders have gone, which no opening would ever find.
func (f *Files) findHomeless() {
	f.find(func(project string) bool { return !exists(project) }, func(found []*recovery.Left) {
		for _, left := range found {
			f.tasks.WhenFree(func() { f.offerHomeless(left) })
		}
	})
}

func (f *Files) offerHomeless(left *recovery.Left) {
	contents := map[string][]byte{}
	for _, file := range left.Files {
		if file.Text == "" {
			continue
		}
		// Without hebt.yaml a project has no subfolders.
		name := path.Base(filepath.ToSlash(file.Name))
		for contents[name] != nil {
			name = "_" + name
		}
		contents[name] = []byte(file.Text)
	}
	if len(contents) == 0 {
		left.Release()
		return
	}
	dir := freeFolder(filepath.Join(f.projects, filepath.Base(left.Project)+"-recovered"))
	restore := func() {
		f.AfterAsking("opening another project", func() {
			f.load(dir, func() error {
				if err := serialize.CreateFiles(dir, contents); err != nil {
					return err
				}
				return left.Clear()
			})
		})
	}
	modal.Show(f.window.Canvas(), modal.Dialog{Title: "Restore your unsaved work?", Width: wideDialog, OnCancel: left.Release,
		Message: fmt.Sprintf("You have unsaved work from %s in %s, but that folder is not there. "+
			"Bring it back and open it, or restore just the changed files into %s.", when(left), left.Project, dir),
		Buttons: []modal.Button{{Label: "Discard", Do: func() { f.discard(left) }}, {Label: "Decide later"}, {Label: "Restore", Do: restore}}})
}
