package hints_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"hebt/engine"
)

// board has a switch for each hint that it holds.
type board map[string]engine.HintState

func (b board) HintSwitch(name string) (state engine.HintState, shown, enabled bool) {
	state, shown = b[name]
	return state, shown, true
}

func (b board) SetHint(name string, state engine.HintState) { b[name] = state }

func TestASwitchGivesItsHint(t *testing.T) {
	b, given := show(t), board{"COVER": engine.Neutral}
	b.Panel.ShowSwitches(given)
	targets := b.Panel.Targets()
	if _, ok := targets["hint:PATROL:positive"]; ok {
		t.Error("a hint that the run lacks has a switch")
	}
	for _, state := range []engine.HintState{engine.Positive, engine.Negative, engine.Neutral} {
		test.TapCanvas(fyne.CurrentApp().Driver().CanvasForObject(b.Panel), targets["hint:COVER:"+state.String()])
		if given["COVER"] != state {
			t.Errorf("COVER is %s, want %s", given["COVER"], state)
		}
	}
}
