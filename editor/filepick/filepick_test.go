package filepick_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"

	"hebt/editor/filepick"
	"hebt/editor/kit"
	"hebt/editor/look"
)

// user works a chooser in a home folder of their own.
type user struct {
	*testing.T
	home   string
	canvas fyne.Canvas
	chosen []string
}

func open(t *testing.T, mode filepick.Mode, start string) *user {
	u := &user{T: t, home: t.TempDir()}
	t.Setenv("HOME", u.home)
	t.Setenv("USERPROFILE", u.home)
	for _, file := range []string{"old.json", "notes.txt", ".hidden.json", "game/guard.json"} {
		path := filepath.Join(u.home, file)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte("precious"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	test.NewTempApp(t).Settings().SetTheme(look.NewTheme(theme.VariantDark))
	window := test.NewTempWindow(t, &canvas.Rectangle{})
	window.Resize(fyne.NewSize(800, 600))
	u.canvas = window.Canvas()
	options := filepick.Options{Title: "Choose", Mode: mode, Start: start, Extensions: []string{".json"}}
	filepick.Show(window, options, func(path string) { u.chosen = append(u.chosen, path) })
	return u
}

// find returns the innermost T on show whose words include the text.
func find[T any](object fyne.CanvasObject, text string) (inner T, found, holdsText bool) {
	if object == nil || !object.Visible() {
		return inner, false, false
	}
	var children []fyne.CanvasObject
	switch o := object.(type) {
	case *canvas.Text:
		holdsText = o.Text == text
	case *kit.Paragraph:
		holdsText = strings.Contains(o.Text, text)
	case *kit.IconButton:
		holdsText = o.Tooltip == text || o.Text == text
	case *fyne.Container:
		children = o.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(o).Objects()
	}
	for _, child := range children {
		inner, found, held := find[T](child, text)
		if found {
			return inner, true, true
		}
		holdsText = holdsText || held
	}
	inner, found = object.(T)
	return inner, found && holdsText, holdsText
}

func control[T any](u *user, text string) T {
	u.Helper()
	inner, found, _ := find[T](u.canvas.Overlays().Top(), text)
	if !found {
		u.Fatalf("%q is not on show", text)
	}
	return inner
}

func (u *user) sees(text string) bool {
	_, found, _ := find[fyne.CanvasObject](u.canvas.Overlays().Top(), text)
	return found
}

func (u *user) press(keys ...fyne.KeyName) {
	for _, key := range keys {
		u.canvas.Focused().TypedKey(&fyne.KeyEvent{Name: key})
	}
}

func (u *user) enter(text string) {
	for _, letter := range text {
		u.canvas.Focused().TypedRune(letter)
	}
	u.press(fyne.KeyReturn)
}

func (u *user) click(text string)       { test.Tap(control[fyne.Tappable](u, text)) }
func (u *user) doubleClick(text string) { test.DoubleTap(control[fyne.DoubleTappable](u, text)) }

func (u *user) chose(relative string) {
	u.Helper()
	if want := filepath.Join(u.home, relative); !slices.Equal(u.chosen, []string{want}) || u.canvas.Overlays().Top() != nil {
		u.Errorf("chose %q, want %q and the chooser closed", u.chosen, want)
	}
}

func TestTypingAPathReplacesTheStart(t *testing.T) {
	for _, c := range []struct {
		mode        filepick.Mode
		typed, want string
	}{
		{filepick.OpenFileOrFolder, "", "game"},
		{filepick.OpenFileOrFolder, "~/old.json", "old.json"},
		{filepick.OpenFileOrFolder, ` "~/old.json" `, "old.json"},
		{filepick.OpenFileOrFolder, "guard.json", "game/guard.json"},
		{filepick.OpenFolder, "..", ""},
		{filepick.SaveFile, "~/new", "new.json"},
		{filepick.SaveFolder, "~/deep/er/", "deep/er"},
	} {
		t.Run(c.typed, func(t *testing.T) {
			u := open(t, c.mode, "~/game")
			u.enter(c.typed)
			u.chose(c.want)
			if left, _ := filepath.Glob(filepath.Join(u.home, "[a-z]*")); len(left) != 3 {
				t.Errorf("the home folder now holds %v", left)
			}
		})
	}
}

func TestABadPathIsExplained(t *testing.T) {
	for _, c := range []struct {
		mode           filepick.Mode
		typed, message string
	}{
		{filepick.OpenFileOrFolder, "lost.json", "There is no “lost.json”"},
		{filepick.OpenFileOrFolder, "notes.txt", "a file ending in .json"},
		{filepick.OpenFolder, "old.json", "Choose a folder"},
		{filepick.OpenFolder, " ", "Type a path"},
		{filepick.SaveFile, "lost/new.json", "There is no folder"},
		{filepick.SaveFile, "game", "type a name"},
		{filepick.SaveFile, "a\x00b", "cannot be used"},
		{filepick.SaveFolder, "old.json/a/b", "is a file"},
	} {
		t.Run(c.message, func(t *testing.T) {
			u := open(t, c.mode, "")
			u.enter(c.typed)
			if !u.sees(c.message) || u.chosen != nil {
				t.Errorf("no such message, or chose %q", u.chosen)
			}
		})
	}
}

func TestReplacingAsksFirstAndTouchesNothing(t *testing.T) {
	u := open(t, filepick.SaveFile, "~/old.json")
	u.press(fyne.KeyReturn)
	if !u.sees("“old.json” already exists") || u.chosen != nil {
		t.Fatal("it did not ask")
	}
	u.doubleClick("game")
	u.doubleClick("guard.json")
	if !u.sees("“guard.json” already exists") || u.chosen != nil {
		t.Fatal("one answer must not do for another file")
	}
	u.click("Replace")
	u.chose("game/guard.json")
	if text, _ := os.ReadFile(u.chosen[0]); string(text) != "precious" {
		t.Errorf("the file holds %q", text)
	}
}

func TestBrowsing(t *testing.T) {
	u := open(t, filepick.OpenFileOrFolder, "~/game/lost/too")
	u.click("Up one folder")
	if !u.sees("old.json") || u.sees("notes.txt") || u.sees(".hidden.json") {
		t.Error("only the files that can be opened should be listed")
	}
	u.doubleClick("game")
	u.click("Home folder")
	control[desktop.Mouseable](u, "old.json").MouseDown(&desktop.MouseEvent{})
	u.click("Open")
	u.chose("old.json")
}

func TestArrowsChooseFromTheList(t *testing.T) {
	u := open(t, filepick.OpenFileOrFolder, "")
	u.press(fyne.KeyDown, fyne.KeyDown, fyne.KeyDown, fyne.KeyUp)
	u.enter("/guard.json")
	u.chose("game/guard.json")
}

func TestANewFolderKeepsTheFileName(t *testing.T) {
	u := open(t, filepick.SaveFile, "~/bundle.json")
	u.click("New folder")
	for _, bad := range []string{"", "../out"} {
		if u.enter(bad); !u.sees("no slashes") {
			t.Errorf("%q was taken for a name", bad)
		}
	}
	u.press(fyne.KeyEscape)
	u.click("New folder")
	u.enter("out")
	u.click("Save")
	u.chose("out/bundle.json")
}

func TestEscapeCancelsWhereverTheFocusIs(t *testing.T) {
	for tabs := range 5 {
		u := open(t, filepick.OpenFolder, "")
		for range tabs {
			u.canvas.FocusNext()
		}
		u.press(fyne.KeyEscape)
		if u.chosen != nil || u.canvas.Overlays().Top() != nil {
			t.Errorf("after %d tabs: chose %q, or still open", tabs, u.chosen)
		}
	}
}
