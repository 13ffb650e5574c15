package timeline

import (
	"strings"
	"testing"

	"hebt/editor/playhead"
	"hebt/engine"
	"hebt/preview/history"
)

func TestMissingTicksAreDrawnAndNamed(t *testing.T) {
	r := newRig(t).play(20, 20, history.Bound)
	whole := r.Head.Position().History
	h := history.New(whole.Tables(), 0)
	for f := range whole.Frames(witness, 0, 19) {
		if f.Tick < 3 || f.Tick > 12 {
			h.Add(f)
		}
	}
	h.AddGap(witness, 3, 12)
	r.Head.Move(r, playhead.Position{History: h, Agent: witness, Tick: 15})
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

func TestAnActionEndsWithTheVersionOfItsTree(t *testing.T) {
	r := newRig(t).play(1, 1, history.Bound)
	version := func(index int) *engine.Table {
		return &engine.Table{Index: index, Tree: "guard", Nodes: []engine.NodeInfo{{Tree: "guard", Role: engine.RoleAction, Type: "Walk", Parent: engine.None, Via: engine.None, Condition: engine.None}}}
	}
	h := history.New([]*engine.Table{version(0), version(1)}, 0)
	for tick := range int64(8) {
		table := int(tick / 4)
		h.Add(&engine.Frame{Tick: tick, Status: engine.Running, Levels: []engine.LevelFrame{{Tree: "guard", Table: table, Running: []int32{0}}},
			Events: []engine.Event{{Kind: engine.EventAction, Table: uint16(table), Status: engine.Running}}})
	}
	r.Head.Move(r, playhead.Position{History: h, Tick: 7})
	if bars := r.Panel.plot.rows[0].bars; len(bars) != 2 || bars[0].to != 4 || bars[0].icon != "halted" || bars[1].from != 4 {
		t.Errorf("the actions' row has %+v", bars)
	}
}

func TestTicksBeforeAnAgentWasChosenAreNotMissing(t *testing.T) {
	r := newRig(t).play(20, 20, history.Bound)
	whole := r.Head.Position().History
	h := history.New(whole.Tables(), 0)
	for f := range whole.All() {
		if f.Agent != witness || f.Tick > 12 {
			h.Add(f)
		}
	}
	h.AddGap(witness, 0, 12)
	r.Head.Move(r, playhead.Position{History: h, Agent: witness, Tick: 15})
	r.WantWords("ticks 0 to 12 not watched")
	if got := r.Panel.footer.Text.Text; !strings.HasSuffix(got, "Watched from tick 13.") || strings.Contains(got, "missing") {
		t.Errorf("the sentence is %q", got)
	}
}

func TestAnOldHaltLeavesTheSentence(t *testing.T) {
	c := &chart{}
	c.remark(10, "Walk was halted")
	if recent, old := c.remarkAt(70), c.remarkAt(71); recent != "Tick 10: Walk was halted." || old != "" {
		t.Errorf("the sentence is %q, and then %q", recent, old)
	}
}
