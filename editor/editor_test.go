package editor

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/command"
	"hebt/editor/kit"
)

// user is someone at an editor under Fyne's test driver.
type user struct {
	*Editor
	t       testing.TB
	options Options
	posted  chan func()
}

func newUser(t testing.TB) *user {
	test.NewTempApp(t)
	u := &user{t: t, posted: make(chan func(), 10_000)}
	u.options = Options{ConfigDir: t.TempDir(), ProjectsDir: t.TempDir(), Post: func(f func()) { u.posted <- f }}
	return u
}

func (u *user) start(path string) *user {
	u.Editor = New(test.NewWindow(nil), u.options)
	u.Start(path)
	u.settle()
	return u
}

// settle plays the UI thread until the work under way is done.
func (u *user) settle() {
	for u.tasks.Busy() {
		(<-u.posted)()
	}
}

func (u *user) item(label string) *fyne.MenuItem {
	u.t.Helper()
	for _, menu := range u.window.MainMenu().Items {
		for items := slices.Clone(menu.Items); len(items) > 0; items = items[1:] {
			if items[0].ChildMenu != nil {
				items = append(items, items[0].ChildMenu.Items...)
			} else if items[0].Label == label {
				return items[0]
			}
		}
	}
	u.t.Fatalf("no menu has %q", label)
	return nil
}

func (u *user) pick(label string) {
	u.t.Helper()
	u.item(label).Action()
	u.settle()
}

func (u *user) tap(target string) {
	u.t.Helper()
	at, ok := u.Screen().Targets[target]
	if !ok {
		u.t.Fatalf("%s is not on show", target)
	}
	test.TapCanvas(u.window.Canvas(), at)
	u.settle()
}

func (u *user) write(text string) { test.Type(u.window.Canvas().Focused(), text) }

func (u *user) press(key fyne.KeyName) {
	u.window.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: key})
	u.settle()
}

// front returns all that is in the open dialog or, with none, in the window.
func (u *user) front() []fyne.CanvasObject {
	if top := u.window.Canvas().Overlays().Top(); top != nil {
		return test.LaidOutObjects(top)
	}
	return test.LaidOutObjects(u.window.Content())
}

func (u *user) reads(words string) {
	u.t.Helper()
	var all []string
	for _, o := range u.front() {
		switch o := o.(type) {
		case *kit.Paragraph:
			all = append(all, o.Text)
		case *kit.Text:
			all = append(all, o.Text)
		}
	}
	if text := strings.Join(all, "\n"); !strings.Contains(text, words) {
		u.t.Fatalf("%q is not in:\n%s", words, text)
	}
}

func (u *user) answer(label string) {
	u.t.Helper()
	var last fyne.Tappable
	for _, o := range u.front() {
		if button, ok := o.(fyne.Tappable); ok {
			last = button
		}
		if text, ok := o.(*widget.RichText); ok && text.String() == label {
			test.Tap(last)
			u.settle()
			return
		}
	}
	u.t.Fatalf("there is no %q button", label)
}

func (u *user) newTree(name string) {
	u.pick("New tree…")
	u.write(name)
	u.press(fyne.KeyReturn)
}

func (u *user) onDisk(file string) (string, bool) {
	data, err := os.ReadFile(filepath.Join(u.options.ProjectsDir, "guard", file))
	return string(data), err == nil
}

func TestABrokenFileShowsItsProblemAndIsNeverWritten(t *testing.T) {
	u := newUser(t).start("")
	const broken = "hebt: 1\ntree: coward\nroot: {type: [\n"
	dir := u.ws.Project().Dir
	if err := os.WriteFile(filepath.Join(dir, "coward.tree.yaml"), []byte(broken), 0o644); err != nil {
		t.Fatal(err)
	}
	u.start(filepath.Join(dir, "coward.tree.yaml"))
	u.reads("coward.tree.yaml cannot be read")
	u.tap("project:guard.tree.yaml")
	u.newTree("coward")
	u.pick("Save")
	if text, _ := u.onDisk("coward.tree.yaml"); text != broken {
		t.Errorf("the broken file became %q", text)
	}
	if _, saved := u.onDisk("coward-2.tree.yaml"); !saved {
		t.Error("the new tree was not saved beside it")
	}
}

func TestExportRefusesErrorsButSaveDoesNot(t *testing.T) {
	u := newUser(t).start("")
	u.newTree("empty")
	u.pick("Export")
	u.press(fyne.KeyReturn)
	u.reads("Nothing was exported")
	u.answer("Show the problems")
	u.tap("project:guard.tree.yaml")
	u.tap("problem:1")
	if _, written := u.onDisk("export/guard.json"); written || u.ws.View().File != "empty.tree.yaml" {
		t.Errorf("written: %v, showing %s", written, u.ws.View().File)
	}
	u.pick("Save")
	if _, saved := u.onDisk("empty.tree.yaml"); !saved {
		t.Error("a tree with no root was not saved")
	}
}

func TestClosingAsksAboutChanges(t *testing.T) {
	u := newUser(t).start("")
	u.newTree("draft")
	u.pick("Close project")
	u.reads("You have changed draft.tree.yaml")
	u.pick("Undo New tree draft") // as its shortcut would, behind the dialog
	u.press(fyne.KeyEscape)
	u.pick("Close tab")
	u.answer("Don't save")
	if u.ws.Project().Tree("draft") != nil {
		t.Fatal("the discarded tree is still there")
	}
	u.pick("Undo Discard changes to draft.tree.yaml")
	u.pick("Close project")
	u.answer("Save")
	u.reads("RECENT PROJECTS")
	if _, saved := u.onDisk("draft.tree.yaml"); !saved {
		t.Error("the tree was not saved")
	}
}

func TestANewTreeNeedsAFreeName(t *testing.T) {
	u := newUser(t).start("")
	u.newTree("guard")
	u.reads(`There is a tree called "guard" already`)
	u.write(" 2")
	u.press(fyne.KeyReturn)
	if u.ws.Tree().Name != "guard 2" {
		t.Errorf("showing %s", u.ws.Tree().Name)
	}
}

func TestTheWindowReopensAsItWasLeft(t *testing.T) {
	u := newUser(t).start("")
	u.tap("project:kamikaze.tree.yaml")
	u.pick("Bottom panel")
	u.pick("Light theme")
	u.pick("Quit")
	u.start("")
	if !slices.Equal(u.ws.Tabs(), []string{"guard.tree.yaml", "kamikaze.tree.yaml"}) || u.ws.Tree().Name != "kamikaze" ||
		u.item("Bottom panel").Checked || !u.item("Light theme").Checked {
		t.Errorf("tabs %v, showing %s", u.ws.Tabs(), u.ws.View().File)
	}
}

func TestEveryCommandIsInAMenuWithAKeyOfItsOwn(t *testing.T) {
	u := newUser(t).start("")
	owners := map[command.Key]string{}
	for _, c := range u.commands() {
		u.item(c.Title)
		for _, key := range []command.Key{c.Key, c.Also} {
			if owner := owners[key]; owner != "" && key.Name != "" {
				t.Errorf("%s is the key of both %s and %s", key, owner, c.ID)
			}
			owners[key] = c.ID
		}
	}
}

func TestAConditionThatCouldNotBeReadIsNotLostUnasked(t *testing.T) {
	u := newUser(t).start("")
	u.ws.Select(u.ws.Tree().Root.ID)
	u.pick("Type condition…")
	u.write("Alive and (")
	u.pick("Close project")
	u.reads("“Alive and (” in guard could not be read")
	u.answer("Go back")
	if !u.ws.IsOpen() {
		t.Error("the project was closed")
	}
}

func TestAPageOfFormsTakesTheInspectorsRoom(t *testing.T) {
	u := newUser(t).start("")
	u.tap("project:guard.tree.yaml")
	narrow := u.canvas.Size().Width
	u.pick("Library")
	if wide := u.frame.bottom.body.Size().Width; wide <= narrow || !u.item("Inspector and hints").Checked {
		t.Errorf("the page is %v wide, and the canvas was %v", wide, narrow)
	}
	u.pick("Previous tab")
	u.tap("hint:COVER")
}
