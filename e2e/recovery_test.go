//go:build linux

package e2e

import (
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// TestWorkSurvivesTheEditor kills the editor in mid-edit, and later ends it as a logout does.
func TestWorkSurvivesTheEditor(t *testing.T) {
	d := newDesktop(t)
	u := d.openEditor()
	u.answer("ctrl+n", func() { u.write("sentry") })
	u.fromPalette("Loop", "empty")
	u.sees("Loop")
	d.eventually("the work is kept", func() bool {
		kept, _ := filepath.Glob(filepath.Join(d.home, ".config", "hebt", "recovery", "*.json")) // The pattern is sound.
		return len(kept) == 1 && strings.Contains(d.read(kept[0]), "type: loop")
	})
	u = u.endAndRestore(syscall.SIGKILL)
	u.sees("Loop")

	u.click("node:Loop")
	u.fillIn("field:label", "Rounds")
	u = u.endAndRestore(syscall.SIGTERM)
	u.save()
	u.quit()
	if saved := d.read(d.home, "HeBT", "guard", "sentry.tree.yaml"); !strings.Contains(saved, "label: Rounds") {
		t.Errorf("the label that was being typed is not in:\n%s", saved)
	}
}

func (u *designer) endAndRestore(signal syscall.Signal) *designer {
	u.must(u.process.Process.Signal(signal))
	u.eventually("the editor is "+signal.String(), func() bool {
		select {
		case <-u.exited:
			return true
		default:
			return false
		}
	})
	next := u.openEditor()
	next.until("the work is offered", func(s screen) bool { return s.Dialog })
	u.eventually("the new window is active", func() bool { // The window manager may still name the dead one.
		name, _ := u.command("xdotool", "getactivewindow", "getwindowname").Output()
		return strings.Contains(string(name), "guard")
	})
	next.window = strings.TrimSpace(u.run("xdotool", "getactivewindow"))
	u.shot("offer")
	next.press("Return")
	next.until("it is restored", func(s screen) bool { return s.Undo == "Restore unsaved work" && s.Unsaved == 1 })
	return next
}
