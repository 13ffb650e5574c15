//go:build linux

package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"hebt/editor"
	"hebt/model"
)

// designer is someone at the editor's window, who can look, point and type.
type designer struct {
	*desktop
	process *exec.Cmd
	exited  <-chan struct{}
	window  string
	ask     io.Writer
	answers *json.Decoder
}

// openEditor starts the editor and waits until it shows a document.
func (d *desktop) openEditor(args ...string) *designer {
	d.t.Helper()
	u := d.launch(args...)
	u.until("a document shows", func(s screen) bool { return s.View.File != "" && !s.Busy })
	return u
}

func (d *desktop) launch(args ...string) *designer {
	d.t.Helper()
	u := &designer{desktop: d, process: d.command(program, args...)}
	u.process.Stderr = os.Stderr
	ask, err := u.process.StdinPipe()
	d.must(err)
	answers, err := u.process.StdoutPipe()
	d.must(err)
	u.ask, u.answers, u.exited = ask, json.NewDecoder(answers), d.start(u.process)
	d.eventually("the window is active", func() bool {
		out, err := d.command("xdotool", "getactivewindow").Output()
		u.window = strings.TrimSpace(string(out))
		if err != nil {
			return false
		}
		// For a moment the window manager may still name the window of an editor that has quit.
		owner, err := d.command("xdotool", "getwindowpid", u.window).Output()
		return err == nil && strings.TrimSpace(string(owner)) == strconv.Itoa(u.process.Process.Pid)
	})
	return u
}

type screen struct{ editor.Screen }

func (u *designer) look() screen {
	u.t.Helper()
	var s screen
	if _, err := fmt.Fprintln(u.ask); err != nil {
		u.t.Fatalf("the editor has gone: %v", err)
	}
	if err := u.answers.Decode(&s); err != nil {
		u.t.Fatalf("the editor has gone: %v", err)
	}
	return s
}

func (u *designer) until(what string, holds func(screen) bool) screen {
	u.t.Helper()
	var s screen
	defer func() {
		if u.t.Failed() {
			u.t.Logf("showing %+v: %s\nundo: %q, problems: %v, preview: %+v", s.View, s.outline(), s.Undo, s.Problems, s.Preview)
		}
	}()
	u.eventually(what, func() bool {
		s = u.look()
		return holds(s)
	})
	return s
}

// sees waits until the showing tree has this outline.
func (u *designer) sees(outline string) screen {
	u.t.Helper()
	return u.until("the tree is "+outline, func(s screen) bool { return s.outline() == outline })
}

// outline writes the tree as the canvas reads: BRANCH:Title<detail>(children), with a + before loose nodes.
func (s screen) outline() string { return s.outlineUnder("") }

func (s screen) outlineUnder(parent model.ID) string {
	var parts []string
	for _, n := range s.Nodes {
		if n.Parent != parent || n.InCondition {
			continue
		}
		part := n.Title
		if n.Branch != "" {
			part = n.Branch + ":" + part
		}
		if n.Loose && parent == "" {
			part = "+" + part
		}
		if n.Detail != "" {
			part += "<" + n.Detail + ">"
		}
		if children := s.outlineUnder(n.ID); children != "" {
			part += "(" + children + ")"
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, " ")
}

// node returns the last node with that title.
func (s screen) node(title string) (found editor.ScreenNode) {
	for _, n := range s.Nodes {
		if n.Title == title {
			found = n
		}
	}
	return found
}

// branch returns the last node under a tag of that name.
func (s screen) branch(name string) (found editor.ScreenNode) {
	for _, n := range s.Nodes {
		if n.Branch == name {
			found = n
		}
	}
	return found
}

// find waits for a target to be on show and at rest. A node's id may be given as its title: "port:Loop".
func (u *designer) find(target string) fyne.Position {
	u.t.Helper()
	var at, before fyne.Position
	u.until(target+" is on show", func(s screen) bool {
		before = at
		shown := false
		if at, shown = s.Targets[target]; !shown {
			kind, title, _ := strings.Cut(target, ":")
			at, shown = s.Targets[kind+":"+string(s.node(title).ID)]
		}
		return shown && at == before
	})
	return at
}

// xdo sends input, and lets the editor take it in: Fyne looks at the pointer only once a frame.
func (u *designer) xdo(args ...string) {
	u.t.Helper()
	u.run("xdotool", args...)
	for range 2 {
		u.look()
	}
}

func (u *designer) pointAt(p fyne.Position) {
	u.t.Helper()
	u.xdo("mousemove", "--window", u.window, strconv.Itoa(int(p.X)), strconv.Itoa(int(p.Y)))
}

func (u *designer) click(target string) {
	u.t.Helper()
	u.pointAt(u.find(target))
	u.xdo("click", "1")
}

func (u *designer) doubleClick(target string) {
	u.t.Helper()
	u.pointAt(u.find(target))
	u.xdo("click", "--repeat", "2", "--delay", "30", "1")
}

func (u *designer) drag(from, to string) {
	u.t.Helper()
	start, end := u.find(from), u.find(to)
	u.pointAt(start)
	u.xdo("mousedown", "1")
	// Half way from the palette is the canvas's edge, where a pointer that lingers would scroll it.
	for _, part := range []float32{0.05, 0.9, 0.97, 1} {
		u.pointAt(start.AddXY((end.X-start.X)*part, (end.Y-start.Y)*part))
	}
	u.xdo("mouseup", "1")
}

// fromPalette searches the palette for an entry and drags it to a target.
func (u *designer) fromPalette(title, to string) {
	u.t.Helper()
	u.fillIn("palette:search", title)
	u.drag("offer:"+title, to)
}

// fillIn types over the text of a field.
func (u *designer) fillIn(target, text string) {
	u.t.Helper()
	u.click(target)
	u.until(target+" has the keyboard", func(s screen) bool { return s.Typing })
	u.press("ctrl+a", "BackSpace")
	u.write(text)
}

func (u *designer) press(keys ...string) {
	u.t.Helper()
	for _, key := range keys {
		u.xdo("key", key)
	}
}

func (u *designer) write(text string) {
	u.t.Helper()
	u.xdo("type", "--", text)
}

// answer opens a dialog with a shortcut, and fills it in.
func (u *designer) answer(shortcut string, fill func()) {
	u.t.Helper()
	u.press(shortcut)
	u.until("a dialog opens", func(s screen) bool { return s.Dialog })
	fill()
	u.press("Return")
	u.until("the dialog closes", func(s screen) bool { return !s.Dialog && !s.Busy })
}

func (u *designer) save() {
	u.t.Helper()
	u.press("ctrl+s")
	u.until("all is saved", func(s screen) bool { return s.Unsaved == 0 && !s.Busy })
}

func (u *designer) quit() {
	u.t.Helper()
	u.run("xdotool", "key", "ctrl+q")
	select {
	case <-u.exited:
	case <-time.After(patience):
		u.shot("failure")
		u.t.Fatal("the editor did not quit")
	}
	if code := u.process.ProcessState.ExitCode(); code != 0 {
		u.t.Fatalf("the editor exited with %d", code)
	}
}
