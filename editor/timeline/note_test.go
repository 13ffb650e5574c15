package timeline

import (
	"strings"
	"testing"
)

func TestALongNoteWrapsWhilePaused(t *testing.T) {
	v := newRig(t).Panel
	v.SetNote(strings.Repeat("Paused at a breakpoint. ", 60))
	if line := v.footer.MinSize().Height; !v.wrapped.Visible() || v.wrapped.Size().Height < 2*line || v.wrapped.Size().Height > 4*line {
		t.Errorf("the note is %v high, and a line %v", v.wrapped.Size().Height, line)
	}
	if v.SetNote(""); v.wrapped.Visible() || !v.footer.Visible() {
		t.Error("the one line has not come back")
	}
}
