package scenario

import (
	"testing"

	"fyne.io/fyne/v2"

	"hebt/editor/kit"
	"hebt/editor/paneltest"
)

const battle = "battle.scenario.yaml"

// newExpectation adds one to a scenario with a commander and three members.
func newExpectation(t *testing.T, height float32) *bench {
	b := open(t)
	b.Load("army", battle)
	b.Click("item:expect.0")
	b.Panel.Resize(fyne.NewSize(800, height))
	b.Click("list:add")
	b.settle()
	return b
}

func (b *bench) fillIn(texts ...string) {
	for _, text := range texts {
		b.Type(text)
		b.Press(fyne.KeyTab)
	}
}

func (b *bench) added(want string) {
	b.t.Helper()
	all := b.page.Scenario().Expect
	if got := all[len(all)-1].Words(); got != want {
		b.t.Errorf("the new expectation is %q, want %q", got, want)
	}
}

func TestANewExpectationStartsAsOneThatIsMet(t *testing.T) {
	b := newExpectation(t, 600)
	b.added("archer runs Shoot")
	b.is(battle, Passing)
}

func TestTabTakesAChoiceAndGoesOn(t *testing.T) {
	b := newExpectation(t, 600)
	b.fillIn("warr", "never", "Retr", "2", "5")
	b.added("warrior never runs Retreat from 2 to 5")
}

func TestTabGoesToTheValueOfANewKey(t *testing.T) {
	b := open(t)
	b.Click("item:start")
	b.Click("field:blackboard")
	b.fillIn("ammo", "3")
	b.holds("{ammo: 3}")
}

func TestTabGoesOnFromAFieldThatItsCommitRemoves(t *testing.T) {
	b := open(t)
	b.Click("item:start")
	b.set("blackboard", "ammo")
	b.Press(fyne.KeyBackspace, fyne.KeyTab)
	b.fillIn("gold", "7")
	b.holds("{gold: 7}")
}

func TestWhatIsNoChoiceIsRefusedInWords(t *testing.T) {
	b := newExpectation(t, 600)
	b.set("test", "sings")
	b.WantWords("sings", "none of the choices")
	b.added("archer runs Shoot")
	b.Press(fyne.KeyEscape)
	if got := paneltest.At[*kit.FormField](b.Bench, "field:test").Text; got != testRuns {
		t.Errorf("after Esc the test is %q", got)
	}
}

func TestFailuresLeaveTheFieldsInView(t *testing.T) {
	b := newExpectation(t, 320)
	b.Press(fyne.KeyBackspace, fyne.KeyTab) // each agent
	b.settle()
	b.is(battle, Failing)
	b.WantWords("It fails for general", "Expected general to run Shoot")
	for _, key := range []string{"agent", "test", "runs", "from", "to"} {
		if !b.Has("field:" + key) {
			t.Errorf("%s is out of view", key)
		}
	}
}
