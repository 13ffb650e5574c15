package editor

import (
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"hebt/assets"
	"hebt/editor/kit"
	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize"
)

func tuningAttack(t *testing.T) *user {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "attack")
	files, _ := assets.Example("attack")
	if err := serialize.CreateProject(dir, files); err != nil {
		t.Fatal(err)
	}
	u := newUser(t).start(dir)
	u.window.Resize(fyne.NewSize(1280, 720))
	u.ws.Open("attack.tree.yaml")
	return u
}

func (u *user) firstBranch() *model.Node { return u.ws.Tree().Root.Children[0] }

func (u *user) wantOdds(want string) {
	u.t.Helper()
	got := ""
	for _, a := range u.ws.Annotations(u.ws.View().File, u.firstBranch().ID) {
		got += a.LinkLabel
	}
	if got != want {
		u.t.Errorf("the link says %q, want %q", got, want)
	}
}

// tuningControl returns the control of a type that is at a target.
func tuningControl[T fyne.CanvasObject](u *user, target string) (none T) {
	u.t.Helper()
	at := u.Screen().Targets[target]
	for _, o := range u.front() {
		if control, ok := o.(T); ok {
			if centre, _ := kit.CentreWithin(control, u.window.Content()); centre == at {
				return control
			}
		}
	}
	u.t.Fatalf("%s is not on show", target)
	return none
}

func (u *user) typeRate(target, text string) {
	u.t.Helper()
	field := tuningControl[*kit.FormField](u, target)
	u.window.Canvas().Focus(field)
	field.TypedShortcut(&fyne.ShortcutSelectAll{})
	u.write(text)
}

func TestTunedWeightsAreAppliedAsOneStep(t *testing.T) {
	u := tuningAttack(t)
	before := u.ws.Tree()
	u.wantOdds("50%")
	u.pick("Tune weights")
	u.reads("50% → 58%")
	tuningControl[interface {
		fyne.CanvasObject
		SetValue(float64)
	}](u, "tuning:dial").SetValue(75)
	u.reads("50% → 68%")
	u.reads("Variety: 2.0 → 1.9 of 2 choices in play")
	u.reads("Challenge: eased → near full (0.14 → 0.01 from full)")
	if u.ws.Tree() != before {
		t.Fatal("the slider has edited the tree")
	}
	u.tap("tuning:apply")
	if got := u.firstBranch().Weight.Text; got != "0.678604" {
		t.Errorf("the weight is %s", got)
	}
	u.wantOdds("68%")
	if u.ws.Undo(); u.ws.Tree() != before || u.ws.UndoLabel() != "" {
		t.Error("one undo does not take it all back")
	}
	u.tap("tuning:method")
	u.reads("Selectors directly inside one another count as one.")
	u.reads("50% → 75%")
}

func TestABadRateIsExplainedAndStopsApply(t *testing.T) {
	u := tuningAttack(t)
	u.pick("Tune weights")
	before := u.ws.Tree()
	u.typeRate("tuning:rate:DIRECT", "-1")
	u.ws.Flush()
	u.reads("This is negative")
	if u.tap("tuning:apply"); u.ws.Tree() != before {
		t.Errorf("the tree has changed, by %q", u.ws.UndoLabel())
	}
	u.typeRate("tuning:rate:DIRECT", "abc")
	u.press(fyne.KeyReturn)
	u.wantRate("DIRECT", "abc")
	u.press(fyne.KeyEscape)
	u.wantRate("DIRECT", "0.75")
	u.typeRate("tuning:rate:DIRECT", "35%")
	u.press(fyne.KeyReturn)
	if got := u.firstBranch().Success.Text; got != "0.35" {
		t.Errorf("35%% became %s", got)
	}
}

func TestTabGoesThroughEveryRate(t *testing.T) {
	u := tuningAttack(t)
	u.pick("Tune weights")
	u.typeRate("tuning:rate:DIRECT", "35")
	u.press(fyne.KeyReturn)
	u.reads("type 35% or 0.35")
	u.typeRate("tuning:rate:DIRECT", "0.35")
	want := []string{"0.35", "0.4", "0.11", "0.12", "0.13", "0.14", "0.15", "0.16", "0.17", "0.18"}
	for _, rate := range want[1:] {
		u.strike(fyne.KeyTab)
		u.write(rate)
	}
	u.strike(fyne.KeyTab)
	var got []string
	for n := range u.ws.Tree().All() {
		if n.Type == nodelib.RandomSelector {
			for _, branch := range n.Children {
				got = append(got, branch.Success.Text)
			}
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("the rates are %q", got)
	}
}

func (u *user) wantRate(branch, want string) {
	u.t.Helper()
	if got := tuningControl[*kit.FormField](u, "tuning:rate:"+branch).Text; got != want {
		u.t.Errorf("%s shows %q, want %q", branch, got, want)
	}
}

func (u *user) measureFromSparring() {
	u.t.Helper()
	u.pick("Tune weights")
	u.tap("tuning:measure")
	menu := u.window.Canvas().Focused()
	menu.TypedKey(&fyne.KeyEvent{Name: fyne.KeyDown})
	menu.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	u.settle()
	u.reads("Rates measured from sparring.scenario.yaml, 20 runs.")
}

func TestUndoBringsAMeasuredRateBack(t *testing.T) {
	u := tuningAttack(t)
	u.measureFromSparring()
	for _, rate := range []string{"0.5", "0.75"} { // The second is the file's own.
		u.typeRate("tuning:rate:DIRECT", rate)
		u.press(fyne.KeyReturn)
		u.wantRate("DIRECT", rate)
	}
	u.ws.Undo()
	u.wantRate("DIRECT", "0.5")
	u.ws.Undo()
	u.wantRate("DIRECT", "0.878")
	u.ws.Redo()
	u.wantRate("DIRECT", "0.5")
	u.ws.Undo()
	u.tap("tuning:apply")
	u.wantRate("DIRECT", "0.878")
	u.ws.EditNode("Set success", "attack.tree.yaml", u.firstBranch().ID, func(n *model.Node) { n.Success = nodelib.Number(0.2) })
	u.wantRate("DIRECT", "0.2")
}

func TestRatesAreMeasuredFromAScenario(t *testing.T) {
	u := tuningAttack(t)
	before := u.ws.Tree()
	u.measureFromSparring()
	if u.ws.Tree() != before {
		t.Fatal("measuring has edited the tree")
	}
	u.tap("tuning:apply")
	if rate, _ := u.firstBranch().Success.AsNumber(); rate < 0.8 || rate > 0.93 {
		t.Errorf("the rate that was kept is %v", rate)
	}
	if u.ws.Undo(); u.ws.Tree() != before {
		t.Error("one undo does not take back both weights and rates")
	}
	u.ws.Open("keep_attacking.tree.yaml")
	u.reads("keep_attacking has no Random selector")
}
