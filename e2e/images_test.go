//go:build linux

package e2e

import (
	"flag"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"
)

var images = flag.String("images", "", "write the manual's images into this `folder`, as make screenshots does")

// illustrate makes one of the manual's images of the editor, with the pointer where it lights nothing up.
func (u *designer) illustrate(name string) {
	u.t.Helper()
	if *images != "" {
		u.pointAt(fyne.NewPos(900, 8))
		u.illustrateWindow(u.window, name)
	}
}

func (u *designer) illustrateWindow(window, name string) {
	u.t.Helper()
	if *images == "" {
		return
	}
	time.Sleep(700 * time.Millisecond) // for the frame to be painted
	file, err := filepath.Abs(filepath.Join(*images, name+".png"))
	u.must(err)
	u.run("import", "-window", window, "+repage", "+dither", "-colors", "255", "-strip", "-quality", "95", "PNG8:"+file)
}

func (u *designer) fillTheScreen() {
	u.t.Helper()
	u.xdo("windowmove", u.window, "0", "0", "windowsize", "--sync", u.window, "1396", "870")
}

// search opens one of the finders, and takes its first match.
func (u *designer) search(shortcut, words string) {
	u.t.Helper()
	u.answer(shortcut, func() { u.write(words) })
}

// TestImages makes the images that the tutorial does not.
func TestImages(t *testing.T) {
	if *images == "" {
		t.Skip("it only makes images: run make screenshots")
	}
	d := newDesktop(t)
	d.run(program, "new", "guard", "--example", "guard")
	u := d.openEditor(filepath.Join("guard", "disguise.scenario.yaml"))
	u.fillTheScreen()
	u.press("F5")
	u.until("the scenario has played", func(s screen) bool { return s.Preview.Tick > 20 && !s.Preview.Playing })
	u.search("ctrl+p", "guard.tree")
	if u.look().Preview.Agent != "witness" {
		u.click("stack")
		u.press("Down", "Down", "Return")
	}
	u.click("tick:6")
	u.until("the witness takes the hint", func(s screen) bool { return s.Preview.Tick == 6 && s.branch("PATROL").Mark.Rank == 1 })
	u.illustrate("editor")
	u.press("ctrl+k")
	u.illustrate("stack")
	u.quit()

	d.run(program, "new", "attack", "--example", "attack")
	u = d.openEditor(filepath.Join("attack", "attack.tree.yaml"))
	u.fillTheScreen()
	u.search("ctrl+shift+p", "Tune weights")
	u.find("tuning:dial")
	u.click("empty")
	u.illustrate("tuning")
	u.quit()
}
