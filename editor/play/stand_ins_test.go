package play

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"hebt/editor/kit"
)

func TestStandInsAreSorted(t *testing.T) {
	r := newRig(t)
	r.ws.Open("guard.tree.yaml")
	var calls []string
	for _, row := range r.standIns.rows {
		calls = append(calls, row.Call)
	}
	if len(calls) < 5 || !slices.IsSorted(calls) {
		t.Errorf("the rows are %v", calls)
	}
}

func TestTheWheelScrollsATableOverItsFields(t *testing.T) {
	test.NewTempApp(t)
	table := kit.Column(1)
	for range 20 {
		table.Add(kit.NewField(nil))
	}
	window := test.NewTempWindow(t, scrolling(table))
	window.Resize(fyne.NewSize(300, 150))
	before := kit.Centre(table.Objects[1])
	if test.Scroll(window.Canvas(), before, 0, -60); kit.Centre(table.Objects[1]).Y != before.Y-60 {
		t.Errorf("the field went from %v to %v", before, kit.Centre(table.Objects[1]))
	}
}
