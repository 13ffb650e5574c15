package timeline

import (
	"testing"

	"hebt/editor/playhead"
	"hebt/preview/history"
)

func TestMissingTicksAreDrawnAndNamed(t *testing.T) {
	r := newRig(t).play(20, 20, history.Bound)
	whole := r.head.Position().History
	h := history.New(whole.Tables(), 0)
	for f := range whole.Frames(witness, 0, 19) {
		if f.Tick < 3 || f.Tick > 12 {
			h.Add(f)
		}
	}
	h.AddGap(witness, 3, 12)
	r.head.Move(r, playhead.Position{History: h, Agent: witness, Tick: 15})
	r.WantWords("ticks 3 to 12 missing", "Ticks 3 to 12 are missing.")
	for _, row := range r.Panel.plot.rows {
		for _, b := range row.bars {
			if b.from < 13 && b.to > 3 {
				t.Errorf("%s is drawn over ticks that nobody saw", b.words())
			}
		}
	}
	r.GoTo(5)
	r.WantWords("they were not received from the game")
}
