package editor

import (
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"hebt/assets"
	"hebt/editor/command"
	"hebt/editor/modal"
	"hebt/serialize"
)

// playpen is an editor in which anything may be pressed: its folders are temporary, Connect goes to a socket
// of the test's own, and the demo is a fake.
type playpen struct {
	*user
	root, address string
	hasQuit       bool
}

func newPlaypen(t *testing.T) *playpen {
	p := &playpen{user: newUser(t), root: t.TempDir()}
	home := filepath.Join(p.root, "users", "me")
	if err := os.MkdirAll(home, 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	t.Chdir(home)
	p.options.StartDemo = func(int, func(error)) (func(), error) { return func() {}, nil }
	noGame := must(net.Listen("tcp", "127.0.0.1:0"))
	p.address = noGame.Addr().String()
	go func() {
		for caller, err := noGame.Accept(); err == nil; caller, err = noGame.Accept() {
			_ = caller.Close()
		}
	}()
	t.Cleanup(func() {
		_ = noGame.Close()
		p.leave()
	})
	return p
}

// enter starts a new editor on a new copy of an example, or on nothing, with some files written over.
func (p *playpen) enter(example string, files map[string]string) {
	p.leave()
	p.options.ProjectsDir = must(os.MkdirTemp(filepath.Join(p.root, "users", "me"), "projects"))
	p.options.ConfigDir = must(os.MkdirTemp(p.root, "config"))
	p.Editor, p.hasQuit = New(test.NewWindow(nil), p.options), false
	p.prefs.GameAddress = p.address
	p.window.SetOnClosed(func() { p.hasQuit = true })
	if contents, ok := assets.Example(example); ok && example != "" {
		dir := filepath.Join(p.options.ProjectsDir, example)
		worker{p.user}.ok(serialize.CreateProject(dir, contents))
		for name, text := range files {
			worker{p.user}.ok(os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
		}
		p.Start(dir)
		p.settle()
	}
}

func (p *playpen) leave() {
	if p.Editor != nil && !p.hasQuit {
		p.settle()
		p.close()
	}
}

// catchUp plays the UI thread for the work under way, and for what else is waiting.
func (p *playpen) catchUp() {
	for range len(p.posted) {
		if !p.hasQuit {
			(<-p.posted)()
		}
	}
	p.await("the work end", func() bool { return !p.tasks.Busy() })
}

// itemOf finds a command in its own menu, since another may have an item of the same title.
func (p *playpen) itemOf(c command.Command) *fyne.MenuItem {
	menus := p.window.MainMenu().Items
	menu := menus[slices.IndexFunc(menus, func(m *fyne.Menu) bool { return m.Label == c.Menu })]
	for items := slices.Clone(menu.Items); len(items) > 0; items = items[1:] {
		if items[0].ChildMenu != nil {
			items = append(items, items[0].ChildMenu.Items...)
		} else if items[0].Label == c.Title {
			return items[0]
		}
	}
	p.t.Fatalf("the %s menu has no %q", c.Menu, c.Title)
	return nil
}

// asksWhere reports whether the dialog in front is a file picker or asks for a game's address.
func (p *playpen) asksWhere() bool {
	return p.overlay() != nil && slices.ContainsFunc(p.sights(), func(s sight) bool {
		text, _ := textOf(s.object)
		return filepath.IsAbs(text) || text != "" && text == p.prefs.GameAddress
	})
}

// accept takes a dialog's main button, unless the dialog names a place outside the playpen.
func (p *playpen) accept() {
	var main fyne.Tappable
	for _, s := range p.sights() {
		if text, _ := textOf(s.object); filepath.IsAbs(text) && !strings.HasPrefix(text, p.root) {
			p.t.Fatalf("a dialog offers %s", text)
		} else if _, isField := textOf(s.object); isField && text == "" && !p.asksWhere() {
			test.Type(s.object.(fyne.Focusable), "fresh")
		}
		if button, ok := s.object.(*modal.Push); ok {
			main = button
		}
	}
	if main != nil {
		test.Tap(main)
	} else {
		p.strike(fyne.KeyReturn)
	}
	p.catchUp()
}

// dismiss cancels every dialog and menu. A dialog must give way to Esc.
func (p *playpen) dismiss() {
	p.t.Helper()
	p.manual.Close() // The test driver takes the newest window for the only one.
	for tries := 0; p.overlay() != nil && !p.hasQuit; tries++ {
		top := p.overlay()
		if tries == 10 {
			p.t.Fatalf("Esc does not close %q", p.wordsIn(top))
		}
		if p.strike(fyne.KeyEscape); p.overlay() == top && !is[*widget.PopUp](top) {
			p.clickAt(fyne.Position{}, desktop.MouseButtonPrimary, 0)
		}
		p.catchUp()
	}
}

// failOnHang ends the tests if one input never returns.
func failOnHang(what string) (returned func() bool) {
	return time.AfterFunc(3*time.Minute, func() { panic("the editor hangs on " + what) }).Stop
}
