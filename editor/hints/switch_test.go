package hints_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"hebt/engine"
)

// board has a switch for each hint that it holds, as TREE:NAME.
type board map[string]engine.HintState

func (b board) HintSwitch(tree, name string) (state engine.HintState, shown, enabled bool) {
	state, shown = b[tree+":"+name]
	return state, shown, true
}

func (b board) SetHint(tree, name string, state engine.HintState) { b[tree+":"+name] = state }

func TestASwitchGivesItsHint(t *testing.T) {
	b, given := show(t), board{"guard:COVER": engine.Neutral}
	b.Panel.ShowSwitches(given)
	targets := b.Panel.Targets()
	if _, ok := targets["hint:PATROL:positive"]; ok {
		t.Error("a hint that the run lacks has a switch")
	}
	for _, state := range []engine.HintState{engine.Positive, engine.Negative, engine.Neutral} {
		test.TapCanvas(fyne.CurrentApp().Driver().CanvasForObject(b.Panel), targets["hint:COVER:"+state.String()])
		if given["guard:COVER"] != state {
			t.Errorf("COVER is %s, want %s", given["guard:COVER"], state)
		}
	}
}
