package editor

import (
	"strings"
	"testing"

	"hebt/editor/whypanel"
)

func TestWhyTellsWhyTheWitnessStopsShooting(t *testing.T) {
	u := newUser(t).start("")
	panel := u.why.(*whypanel.Panel)
	reads := func(words string) {
		t.Helper()
		if !strings.Contains(panel.Text(), words) {
			t.Fatalf("%q is not in:\n%s", words, panel.Text())
		}
	}
	u.player.ShowTick("disguise.scenario.yaml", "witness", 6)
	for u.head.Frame() == nil || u.head.Position().Tick != 6 {
		(<-u.posted)()
	}
	seek := u.head.Source().GoTo
	reads("RangeAttack was halted at tick 6: the level restarted when PATROL became positive.")
	reads("disguise sent PATROL positive at tick 6, because PLAYER_DISGUISED was true.")
	reads("victim broadcast PLAYER_DISGUISED")

	u.frame.showBottom("Blackboard")
	seek(3)
	reads("halted at tick 6")
	u.frame.showBottom(previewTab)
	reads("RangeAttack succeeded")

	u.frame.panes["bottom"].SetFolded(true)
	seek(6)
	u.frame.panes["bottom"].SetFolded(false)
	reads("halted at tick 6")

	u.whyPane().SetFolded(true)
	seek(2)
	u.pick("Why?")
	reads("RangeAttack has been running since tick 1")
	u.tap("why:RangeAttack")
	if node := u.ws.Selected().Node; node == nil || node.Type != "RangeAttack" {
		t.Errorf("the link selected %v", node)
	}
}
