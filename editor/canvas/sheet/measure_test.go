package sheet

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func TestMeasureIsCloseToFynes(t *testing.T) {
	test.NewTempApp(t)
	measure := NewMeasure()
	for _, text := range []string{"not HasEnemy or hint PATROL", "Страж идёт", "▲ COVER", "مرحبا"} {
		got, want := measure(text, 13, false), fyne.MeasureText(text, 13, fyne.TextStyle{}).Width
		if got < want-1 || got > want*1.05 {
			t.Errorf("%q measures %v, and Fyne draws it %v wide", text, got, want)
		}
	}
}
