package scenario

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"hebt/serialize"
)

func TestAScenarioMovesToTheArenaWithNoYAML(t *testing.T) {
	b := open(t)
	enter := func(key, text string) {
		t.Helper()
		b.Replace("field:"+key, text)
		b.Press(fyne.KeyReturn)
	}
	wantInFile := func(want string, there bool) {
		t.Helper()
		if data, _ := serialize.Encode(b.page.Scenario()); strings.Contains(string(data), want) != there {
			t.Errorf("%q in the file must be %v:\n%s", want, there, data)
		}
	}
	if b.Has("field:arena.memory") {
		t.Error("the arena's settings show for stand-ins")
	}
	enter("world", "arena")
	enter("arena.memory", "perfect")
	enter("arena.respawn", "2.5")
	b.Click("item:start")
	enter("player.0", "go yard")
	enter("player.1", "wait 1")
	b.Click("action:up.player.1")
	for _, want := range []string{"world: arena", "memory: perfect", "respawn: 2.5", "player: [wait 1, go yard]"} {
		wantInFile(want, true)
	}
	enter("player.1", "go moon")
	b.settle()
	b.WantWords("names no place")
	b.Click("clear:player.0")
	b.Click("clear:player.0")
	wantInFile("player:", false)
	b.Click("item:about")
	enter("world", "stand-ins")
	wantInFile("world:", false)
}
