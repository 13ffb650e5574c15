package editor

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

const arenaCoward = "arena_coward.scenario.yaml"

func TestTheArenaTabOffersScenariosAndPicksAgents(t *testing.T) {
	u := newUser(t).start("")
	u.pick("Arena")
	u.reads("Choose a scenario to play there")
	if _, offered := u.Screen().Targets["arena:play:"+arenaCoward]; !offered {
		t.Fatal("the arena's scenario is not offered")
	}
	u.player.ShowTick(arenaCoward, "", 0)
	u.awaitTarget("arena:guard:hall")
	before := u.Screen().Targets["arena:guard:hall"]
	u.tap("arena:scrubber")
	u.await("the guard move", func() bool { return u.head.Position().Tick > 0 && u.Screen().Targets["arena:guard:hall"] != before })
	u.tap("arena:resize")
	u.reads("last seen")
	if u.tap("arena:guard:vault"); u.player.Status().Agent != "vault" {
		t.Errorf("a click on vault shows %q", u.player.Status().Agent)
	}
	if u.tap("arena:resize"); u.item("Arena in the centre").Checked {
		t.Error("Close left the arena in the centre")
	}
}

func TestKeysInTheArenaBecomeOrdersOfTheScript(t *testing.T) {
	u := newUser(t).start("")
	u.player.ShowTick(arenaCoward, "", 0)
	u.pick("Arena")
	u.awaitTarget("arena:floor")
	u.tap("arena:floor")
	keys, space := u.window.Canvas().Focused().(desktop.Keyable), &fyne.KeyEvent{Name: fyne.KeySpace}
	keys.KeyDown(space)
	keys.KeyUp(space) // within one tick
	orders := func() (all []string) {
		script, _ := u.player.Script()
		for _, m := range script.Timeline {
			all = append(all, m.Tick.Text+" "+m.Player[0])
		}
		return all
	}
	u.pick("Step one tick")
	u.await("both orders", func() bool { return len(orders()) == 2 && u.player.Film().At(1) != nil })
	if got := orders(); !slices.Equal(got, []string{"0 hold fire", "1 stop"}) || u.player.Film().At(1).Player.Ammo != 5 {
		t.Errorf("a tap of Space gave %q, and left %d rounds", got, u.player.Film().At(1).Player.Ammo)
	}
}

func TestCompareShowsBothArenas(t *testing.T) {
	u := newUser(t).start("")
	u.player.ShowTick(arenaCoward, "", 0)
	u.pick("Compare")
	u.awaitTarget("compare:chart")
	u.reads("With coward\n")
	u.reads("Without coward\n")
	u.tap("compare:chart")
	u.awaitTarget("tick:0")
}

func TestTheArenaSaysWhenDrivingHasEnded(t *testing.T) {
	u := newUser(t).start("")
	u.player.ShowTick(arenaCoward, "", 108)
	u.pick("Arena")
	u.awaitTarget("arena:floor")
	u.tap("arena:floor")
	u.reads("Paused: F5 plays")
	u.pick("Step one tick")
	u.reads("raise its Ticks to drive on")
}
