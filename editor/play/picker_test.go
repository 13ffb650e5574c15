package play

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2/test"

	"hebt/editor/kit"
)

func TestALongStackKeepsItsAgentAndTopTree(t *testing.T) {
	test.NewTempApp(t)
	p := newPicker(kit.NewLayer(), 184, nil)
	if got := p.keepingEnd("guard2: guard + coward + kamikaze"); !strings.HasPrefix(got, "guard2: …") || !strings.HasSuffix(got, "kamikaze") {
		t.Errorf("got %q", got)
	}
	if got := p.keepingEnd("guard + coward"); got != "guard + coward" {
		t.Errorf("got %q", got)
	}
}
