//go:build linux

package e2e

import (
	"fmt"
	"testing"
	"time"

	"fyne.io/fyne/v2"
)

// Fyne forgets objects that it only paints. FYNE_CACHE shortens the minute that this takes.
func TestControlsKeepTheirPlacesThroughLightUse(t *testing.T) {
	d := newDesktop(t)
	d.env = append(d.env, "FYNE_CACHE=25s")
	u := d.openEditor()
	rows := []fyne.Position{u.find("project:coward.tree.yaml"), u.find("project:disguise.tree.yaml")}
	before := u.look().Targets
	// Looking would remind it, and so would 15 seconds with no paint. It forgets within ten seconds of the last.
	for _, row := range rows {
		time.Sleep(13 * time.Second)
		d.run("xdotool", "mousemove", "--window", u.window, fmt.Sprint(int(row.X)), fmt.Sprint(int(row.Y)))
	}
	time.Sleep(11 * time.Second)
	after := u.look().Targets
	for name, was := range before {
		if after[name] != was {
			t.Errorf("%s was at %v, and is thought to be at %v", name, was, after[name])
		}
	}
}
