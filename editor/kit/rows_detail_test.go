package kit

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func TestADetailYieldsToALongName(t *testing.T) {
	test.NewTempApp(t)
	w := newRowWidget(NewLayer())
	w.show(Row{Text: "arena_commander", Detail: "passes", DetailYields: true})
	if w.Resize(fyne.NewSize(150, rowHeight)); w.detail.Visible() || w.tooltip() != "arena_commander: passes" {
		t.Errorf("narrow: the detail shows: %v, the tooltip is %q", w.detail.Visible(), w.tooltip())
	}
	if w.Resize(fyne.NewSize(400, rowHeight)); !w.detail.Visible() {
		t.Error("wide: the detail is hidden")
	}
}
