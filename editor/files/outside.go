package files

import (
	"bytes"
	"context"
	"fmt"
	"slices"

	"hebt/editor/modal"
	"hebt/editor/task"
	"hebt/editor/watch"
	"hebt/model"
	"hebt/serialize"
)

// outside is the state of looking for what other programs do to the project's files.
type outside struct {
	line            *task.Line
	watcher         *watch.Watcher // nil if the system has none to give
	scanning, again bool
	// putOff holds the versions on disk about which the designer will decide later.
	putOff map[string]model.Document
}

// Rescan takes in the files that other programs have changed, and asks about those with edits here.
func (f *Files) Rescan() {
	o, store := &f.outside, f.store
	if o.again = o.scanning; o.scanning || store == nil {
		return
	}
	o.scanning = true
	watcher := o.watcher
	o.line.Do(func() func() {
		scan, err := store.Scan()
		unseen := err == nil && watcher != nil && watcher.Set(scan.Folders)
		finish := func() {
			switch o.scanning = false; {
			case store != f.store:
			case err != nil:
				f.ws.Say("The project's folder cannot be read. Save as… can put the project elsewhere.")
			case !f.takeIn(scan):
				o.again = true
			}
			if o.again || unseen {
				f.Rescan()
			}
		}
		if err != nil || len(scan.Changes) == 0 {
			return finish
		}
		// An open dialog may hold on to documents, and would put them back.
		return func() { f.tasks.WhenFree(finish) }
	})
}

// takeIn reports false if the scan is out of date.
func (f *Files) takeIn(scan *serialize.Scan) bool {
	if len(scan.Changes) == 0 {
		clear(f.outside.putOff)
		return true
	}
	f.ws.Flush()
	var clean, clashing []model.Change
	for _, c := range scan.Changes {
		if mine := f.ws.Own().Document(c.File); sameContent(mine, c.Before) || sameContent(mine, c.After) {
			clean = append(clean, c)
			delete(f.outside.putOff, c.File)
		} else if seen, ok := f.outside.putOff[c.File]; !ok || !sameContent(seen, c.After) {
			clashing = append(clashing, c)
		}
	}
	if !f.store.Accept(scan, clean...) {
		return false
	}
	if len(clean) > 0 {
		f.absorb(clean)
	}
	if rewritten := slices.DeleteFunc(slices.Clone(clean), scan.OnlyReread); len(rewritten) > 0 {
		f.ws.Say("Another program changed " + listFiles(rewritten) + ". You see the new version.")
	}
	if len(clashing) > 0 {
		f.askWhichVersion(scan, clashing[0])
	}
	return true
}

// absorb gives a tree that has moved to another file its tab again.
func (f *Files) absorb(changes []model.Change) {
	before, tabs, view := f.ws.Own(), f.ws.Tabs(), f.ws.View()
	f.ws.Absorb(f.store.Saved(), changes)
	front := f.ws.View().File
	for _, file := range tabs {
		if old := before.TreeIn(file); old != nil && f.ws.Own().Document(file) == nil {
			if moved := f.ws.Own().Tree(old.Name); moved != nil {
				if f.ws.Open(moved.Path); file == view.File {
					front = moved.Path
					f.ws.Select(view.Selection...)
				}
			}
		}
	}
	if front != f.ws.View().File {
		f.ws.Open(front)
	}
}

// sameContent reports whether two documents, either of which may be missing, would be saved alike.
func sameContent(a, b model.Document) bool {
	if a == b || a == nil || b == nil {
		return a == b
	}
	if first, ok := a.(*model.Broken); ok {
		second, ok := b.(*model.Broken)
		return ok && slices.EqualFunc(first.Problems, second.Problems, func(p, q model.Problem) bool { return p.String() == q.String() })
	}
	first, errFirst := serialize.Encode(a)
	second, errSecond := serialize.Encode(b)
	return errFirst == nil && errSecond == nil && bytes.Equal(first, second)
}

// rescanIfSettled takes in a version that was put off, once the edits in its way have been undone.
func (f *Files) rescanIfSettled() {
	for file := range f.outside.putOff {
		if !f.ws.Modified(file) {
			f.Rescan()
			return
		}
	}
}

func (f *Files) askWhichVersion(scan *serialize.Scan, theirs model.Change) {
	file := theirs.File
	mine := model.Change{File: file, After: f.ws.Own().Document(file)}
	// Each answer is an undo step from the version that was not chosen.
	settle := func(from model.Change, label string, edit func(*model.Project) *model.Project) {
		if f.store.Accept(scan, theirs) {
			delete(f.outside.putOff, file)
			tabs, view := f.ws.Tabs(), f.ws.View()
			f.ws.Absorb(f.store.Saved(), []model.Change{from})
			f.store.AllowReplacing(file)
			f.ws.EditOwn(label, edit)
			if slices.Contains(tabs, file) && !slices.Contains(f.ws.Tabs(), file) {
				f.ws.Open(file)
				f.ws.Open(view.File)
			}
		}
		f.Rescan()
	}
	takeTheirs := func() {
		settle(mine, "Take their "+file, func(p *model.Project) *model.Project { return p.Apply(theirs) })
	}
	keepMine := func() {
		settle(theirs, "Keep my "+file, func(p *model.Project) *model.Project { return p.Apply(mine) })
	}
	keepBoth := func() {
		f.makeCopies([]model.Document{mine.After}, func(add func(*model.Project) *model.Project) {
			settle(mine, "Keep both versions of "+file, func(p *model.Project) *model.Project { return add(p.Apply(theirs)) })
		})
	}
	d := modal.Dialog{Width: wideDialog, Title: file + " was changed by another program",
		Buttons: []modal.Button{{Label: "Decide later"}, {Label: "Take theirs", Do: takeTheirs}, {Label: "Keep mine", Do: keepMine}},
		OnCancel: func() {
			f.outside.putOff[file] = theirs.After
			f.Rescan()
		}}
	switch broken, isBroken := theirs.After.(*model.Broken); {
	case theirs.After == nil:
		d.Title = file + " was deleted or moved by another program"
		d.Message = "You have unsaved changes to it.\n\nKeep mine brings the file back when you save. Take theirs removes it here too."
	case mine.After == nil:
		d.Message = "You have deleted or renamed it here.\n\nKeep mine deletes their version when you save. Take theirs brings it back."
		d.Buttons[1], d.Buttons[2] = d.Buttons[2], d.Buttons[1]
	default:
		d.Message = "You have unsaved changes to it too."
		if isBroken && len(broken.Problems) > 0 {
			d.Message += " Their version cannot be read: " + broken.Problems[0].Message + "."
		}
		d.Message += "\n\nKeep mine replaces their version when you save. Keep both takes theirs, and keeps yours as a copy."
		d.Buttons = append(d.Buttons, modal.Button{Label: "Keep both", Do: keepBoth})
	}
	modal.Show(f.window.Canvas(), d)
}

// makeCopies keeps documents under other names. A tree becomes another tree, by an edit that is handed
// to then. Any other would clash with its original, so it goes into a file that the project does not read.
func (f *Files) makeCopies(documents []model.Document, then func(add func(*model.Project) *model.Project)) {
	store := f.store
	f.tasks.Run("Making a copy", func(context.Context) func() {
		var trees []*model.Tree
		var copies []model.Change
		for _, d := range documents {
			if t, ok := d.(*model.Tree); ok {
				trees = append(trees, t)
			} else if file, err := store.WriteAside(d); err != nil {
				return func() { f.tell("Your version could not be copied", err) }
			} else {
				copies = append(copies, model.Change{File: file})
			}
		}
		return func() {
			then(func(p *model.Project) *model.Project {
				for _, t := range trees {
					mine := copyOfTree(p, t)
					p, copies = p.With(mine), append(copies, model.Change{File: mine.Path})
				}
				return p
			})
			if len(copies) > 0 {
				f.ws.Say("Your version is in " + listFiles(copies) + ".")
			}
		}
	})
}

func copyOfTree(p *model.Project, t *model.Tree) *model.Tree {
	mine := t.Copy()
	mine.Name = t.Name + "-mine"
	for n := 2; p.Tree(mine.Name) != nil; n++ {
		mine.Name = fmt.Sprintf("%s-mine-%d", t.Name, n)
	}
	mine.Path = p.FreeFile(mine.Name, ".tree.yaml")
	return mine
}
