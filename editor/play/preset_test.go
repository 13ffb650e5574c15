package play

import (
	"testing"

	"fyne.io/fyne/v2"
)

func TestAPresetIsChosenWhileItRuns(t *testing.T) {
	r := newRig(t, "hebt.yaml", "presets:\n  timid: {stack: [guard, coward]}\n")
	r.ws.Open("guard.tree.yaml")
	r.click("play")
	r.time.beat(2)
	r.click("stack")
	for _, key := range []fyne.KeyName{fyne.KeyDown, fyne.KeyDown, fyne.KeyDown, fyne.KeyDown, fyne.KeyRight, fyne.KeyReturn} {
		r.window.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: key}) // past the three pushes
	}
	r.time.finishJobs()
	r.time.beat(1)
	r.is("playing 3 guard coward")
}
