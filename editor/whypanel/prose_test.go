package whypanel

import (
	"strings"
	"testing"

	"hebt/preview/why"
)

func TestANameWiderThanThePanelIsBroken(t *testing.T) {
	const text = "In NavigateToPoseWReplanningAndRecovery/global_costmap/clear_entirely_global_costmap it failed"
	p := newStage(t).prose
	p.sentences = []why.Sentence{{{Text: text}}}
	p.flow(160)
	shown := ""
	for _, r := range p.runs {
		if shown += r.Text; r.at.X+measure(strings.TrimSpace(r.Text)).Width > 160 {
			t.Errorf("%q is clipped", r.Text)
		}
	}
	if shown != text {
		t.Errorf("it shows %q", shown)
	}
}
