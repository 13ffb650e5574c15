package scenario

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"hebt/editor/form"
	"hebt/editor/kit"
	"hebt/editor/paneltest"
	"hebt/editor/workspace"
	"hebt/model"
	"hebt/serialize/yamlfile"
)

const disguise = "disguise.scenario.yaml"

// thread holds what is posted, and the timers, until the test plays the UI thread.
type thread struct {
	posted chan func()
	timers []func()
}

func (t *thread) Post(call func())                   { t.posted <- call }
func (t *thread) After(_ time.Duration, call func()) { t.timers = append(t.timers, call) }

type bench struct {
	*paneltest.Bench[*form.Browser]
	page   *Page
	suite  *Suite
	thread *thread
	t      *testing.T
}

func open(t *testing.T) *bench {
	b := &bench{t: t, thread: &thread{posted: make(chan func(), 100)}}
	b.Bench = paneltest.Show(t, 800, 1200, func(ws *workspace.Workspace, layer *kit.Layer) *form.Browser {
		b.suite = NewSuite(ws, b.thread)
		b.page = NewPage(ws, layer, b.suite)
		return b.page.Browser
	})
	b.WS.Open(disguise)
	b.settle()
	return b
}

func (b *bench) ring() {
	for _, timer := range b.thread.timers {
		timer()
	}
	b.thread.timers = nil
}

func (b *bench) settle() {
	for b.ring(); b.suite.Busy(); {
		(<-b.thread.posted)()
	}
}

func (b *bench) set(key, text string) {
	b.t.Helper()
	b.Replace("field:"+key, text)
	b.Press(fyne.KeyReturn)
}

func (b *bench) holds(phrases ...string) {
	b.t.Helper()
	for _, want := range phrases {
		if got := string(yamlfile.EncodeScenario(b.page.Scenario())); !strings.Contains(got, want) {
			b.t.Errorf("the file lacks %q:\n%s", want, got)
		}
	}
}

func (b *bench) offers(key string) []string {
	properties := b.Panel.Form.Shown().Properties
	_, options := properties[slices.IndexFunc(properties, form.Keyed(key))].Suggest("")
	return options
}

func (b *bench) is(file string, want Verdict) {
	b.t.Helper()
	if got := b.suite.Result(file); got.Verdict != want {
		b.t.Errorf("%s has the result %+v, not verdict %d", file, got, want)
	}
}

func TestAnExpectationIsEditedAndJudged(t *testing.T) {
	b := open(t)
	b.WantWords("witness never runs RangeAttack from 6 to 17", "passing", "victim has succeeded at tick 6")
	b.Click("item:expect.1")
	b.set("from", "2")
	b.is(disguise, Running)
	b.settle()
	b.is(disguise, Failing)
	b.WantWords("failing", "RangeAttack at tick 2")
	if result := b.suite.Result(disguise); result.Of(0) != Passing || result.Of(1) != Failing {
		t.Errorf("the wrong expectation fails: %+v", result)
	}
	if model.HasErrors(b.WS.Problems()) || !model.HasErrors(b.WS.ListedProblems()) {
		t.Error("a failure must be listed, and stop nothing")
	}
	var agent string
	var tick int64
	b.page.OnShowTick = func(_, a string, at int64) { agent, tick = a, at }
	if b.Click("action:failure.0"); agent != "witness" || tick != 2 {
		t.Errorf("it led to %s at %d", agent, tick)
	}
	b.set("test", testRuns)
	b.set("to", "2")
	b.holds("{agent: witness, tick: 2, runs: RangeAttack}")
	b.settle()
	b.is(disguise, Passing)

	b.set("runs", "RangeAtack")
	b.is(disguise, Unable)
	if i := slices.IndexFunc(b.Panel.Form.Shown().Properties, form.Keyed("runs")); len(b.Panel.Form.Shown().Properties[i].Problems) != 1 {
		t.Error("the misspelling is not beside its value")
	}
}

func TestRenamingAnAgentFollowsThrough(t *testing.T) {
	b := open(t)
	b.Click("item:agents.0")
	b.set("commands.0", "witness")
	b.Click("item:agents.1")
	b.set("name", "lookout")
	b.holds("commands: [lookout]", "{tick: 18, agent: lookout", "{agent: lookout, from: 19")
	b.set("name", "victim")
	b.holds("{agent: victim2, from: 19", "{agent: victim, tick: 6")
	b.WS.Undo()
	b.WS.Undo()
	b.holds("commands: [witness]", "{agent: witness, from: 19")
}

func TestChangesOfEveryKind(t *testing.T) {
	b := open(t)
	b.Click("list:search")
	b.Type("9")
	b.Click("new:timeline entry")
	b.set("agent", "witness")
	b.set("conditions", "UnderAttack")
	b.set("blackboard", "ammo")
	b.set("blackboard.ammo", "3")
	b.set("hints.PATROL", "negative")
	if got := b.offers("stack.0"); !slices.Contains(got, "guard") || slices.Contains(got, "coward") {
		t.Errorf("the base level offers %q", got)
	}
	b.set("stack.0", "guard")
	if got := b.offers("stack.1"); slices.Contains(got, "guard") || !slices.Contains(got, "coward") {
		t.Errorf("the next level offers %q", got)
	}
	b.set("actions", "RangeAttack")
	b.Type("4")
	b.Press(fyne.KeyReturn)
	b.holds("tick: 9", "{UnderAttack: true}", "{ammo: 3}", "{PATROL: negative}", "stack: [guard]", "RangeAttack: {ticks: 4}")
	b.Click("action:remove.actions.RangeAttack")
	b.Click("clear:stack.0")
	if m := b.page.Scenario().Timeline[3]; m.Actions != nil || m.Stack != nil {
		t.Errorf("left: %+v", m)
	}
}

func TestCommentsSurvive(t *testing.T) {
	b := open(t)
	s, _ := yamlfile.ReadScenario(disguise, []byte(`hebt: 1
scenario: x
ticks: 9 # enough
agents:
  # the only one
  - {name: a, stack: [guard]}
expect:
  - tick: 3 # when
    runs: RangeAttack # what
`))
	b.WS.Add("Replace", s)
	b.set("ticks", "12")
	b.Click("item:agents.0")
	b.set("name", "b")
	b.Click("item:expect.0")
	b.set("to", "5")
	b.set("test", testNever)
	b.holds("ticks: 12 # enough", "# the only one", "when", "what", "never: RangeAttack")
}
