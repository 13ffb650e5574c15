package history_test

import (
	"fmt"
	"testing"

	"hebt/preview/history"
)

func TestGapsJoinAndStayFew(t *testing.T) {
	h := history.New(nil, 0)
	for _, g := range []history.Gap{{From: 10, To: 12}, {From: 2, To: 3}, {From: 14, To: 20}, {From: 13, To: 13}, {From: 7, To: 6}} {
		h.AddGap(0, g.From, g.To)
	}
	if got := fmt.Sprint(h.Gaps(0), h.Gaps(1)); got != "[{2 3} {10 20}] []" {
		t.Error(got)
	}
	for tick := int64(0); tick <= 2000; tick += 2 {
		h.AddGap(1, tick, tick)
	}
	if gaps := h.Gaps(1); len(gaps) != 256 || gaps[0] != (history.Gap{From: 0, To: 1490}) || gaps[255].To != 2000 {
		t.Errorf("%d gaps, from %v", len(gaps), gaps[0])
	}
}
