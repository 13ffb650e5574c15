package editor

import (
	"testing"
	"time"
)

// awaitTarget plays the UI thread until a target is on show.
func (u *user) awaitTarget(target string) {
	u.t.Helper()
	for {
		if _, ok := u.Screen().Targets[target]; ok {
			return
		}
		select {
		case call := <-u.posted:
			call()
		case <-time.After(20 * time.Second):
			u.t.Fatalf("%s never shows", target)
		}
	}
}

func TestOneClickShowsWhatTheWitnessWouldHaveDone(t *testing.T) {
	u := newUser(t).start("")
	u.ws.Open("disguise.scenario.yaml")
	u.pick("Step one tick")
	u.tap("timeline:offer")
	u.awaitTarget("bar:RangeAttack@5")
	u.reads("but witness does not, from tick 6")
	u.tap("compare:action")
	u.awaitTarget("bar:RangeAttack@9")
	u.reads("The runs part at tick 6: RangeAttack is halted")
	u.tap("tick:6") // which the run has not reached
	u.reads("At tick 6 without disguise, witness would be running RangeAttack.")
}
