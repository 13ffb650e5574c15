package editor

import "testing"

func (u *user) awaitTarget(target string) {
	u.t.Helper()
	u.await(target, func() bool {
		_, shown := u.Screen().Targets[target]
		return shown
	})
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
