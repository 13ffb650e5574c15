package scenario

import (
	"slices"
	"testing"

	"hebt/editor/paneltest"
	"hebt/editor/playhead"
	"hebt/model"
	"hebt/nodelib"
	"hebt/preview"
	"hebt/preview/history"
)

const coward = "coward.scenario.yaml"

func (b *bench) editRoot(file string, change func(*model.Node)) {
	b.WS.EditNode("Edit", file, b.WS.Project().TreeIn(file).Root.ID, change)
}

func TestOnlyWhatAnEditBearsOnRunsAgain(t *testing.T) {
	b := open(t)
	b.editRoot(paneltest.Guard, func(n *model.Node) { n.Offset, n.Note = &model.Point{X: 9}, "moved" })
	if b.suite.Busy() || len(b.thread.timers) > 0 {
		t.Error("a move started a run")
	}
	b.editRoot("coward.tree.yaml", func(n *model.Node) { n.Label = "other" })
	b.is(coward, Running)
	b.is(disguise, Passing)
	b.settle()
	b.is(coward, Passing)
	b.editRoot("take_cover.tree.yaml", func(n *model.Node) { n.Type = "Missing" })
	b.is(disguise, Unable)
}

func TestTheNextEditOvertakesARun(t *testing.T) {
	b := open(t)
	b.Click("item:expect.1")
	b.set("from", "2")
	b.ring()
	late := <-b.thread.posted
	b.WS.Undo()
	late()
	b.is(disguise, Running)
	b.settle()
	b.is(disguise, Passing)
}

func TestAVeryLongScenarioWaitsToBeAsked(t *testing.T) {
	b := open(t)
	b.WS.Edit("Lengthen", func(p *model.Project) *model.Project {
		return p.ChangeScenario(disguise, func(s *model.Scenario) { s.Ticks = nodelib.Number(longest/2 + 1) })
	})
	b.is(disguise, TooLong)
	b.suite.RunAll()
	b.settle()
	b.is(disguise, Passing)
}

func TestShadingFollowsTheScenarios(t *testing.T) {
	b := open(t)
	root := b.WS.Project().Tree("coward").Root.ID
	b.suite.SetShading(true)
	if b.suite.Shaded("coward", root) {
		t.Error("a tree that runs is shaded")
	}
	b.WS.Edit("Delete", func(p *model.Project) *model.Project {
		for _, s := range p.Scenarios() {
			if s.Path != disguise {
				p = p.Without(s.Path)
			}
		}
		return p
	})
	idle := func() bool {
		return slices.ContainsFunc(b.WS.ListedProblems(), func(p model.Problem) bool { return p.Code == "hint-untested" })
	}
	if !b.suite.Shaded("coward", root) || !idle() {
		t.Error("what only the deleted scenarios ran is not pointed out")
	}
	if b.suite.SetShading(false); b.suite.Shaded("coward", root) || idle() {
		t.Error("it does not switch off")
	}
}

// blockPatrol takes "or hint PATROL" out of the guard.
func (b *bench) blockPatrol() {
	for n := range b.WS.Project().Tree("guard").All() {
		if n.Type == nodelib.Assert && n.Condition.Type == nodelib.Or {
			b.WS.EditNode("Block", paneltest.Guard, n.ID, func(n *model.Node) { n.Condition = n.Condition.Children[0] })
			return
		}
	}
	b.t.Fatal("the guard has no such assert")
}

func (b *bench) blocked() (found []model.Problem) {
	for _, p := range b.WS.ListedProblems() {
		if p.Code == "hint-blocked" {
			found = append(found, b.WS.ProblemsAt(p.File, p.Node)...)
		}
	}
	return slices.DeleteFunc(found, func(p model.Problem) bool { return p.Code != "hint-blocked" })
}

func TestAWarningFromARunIsOnItsNodeWithItsFix(t *testing.T) {
	b := open(t)
	b.blockPatrol()
	b.settle()
	b.is(disguise, Failing)
	found := b.blocked()
	if len(found) != 1 || found[0].Fix == nil {
		t.Fatalf("found %+v", found)
	}
	b.WS.Edit(found[0].Fix.Label, found[0].Fix.Apply)
	b.settle()
	if b.is(disguise, Passing); len(b.WS.ListedProblems()) > 0 {
		t.Errorf("left: %v", b.WS.ListedProblems())
	}
}

// unsaved is a source of a run that has no file.
type unsaved struct {
	playhead.Source
	script *model.Scenario
}

func (u unsaved) Script() (*model.Scenario, string) { return u.script, "" }

func TestFreePlayWarnsUntilItIsStopped(t *testing.T) {
	b, head := open(t), &playhead.Playhead{}
	b.suite.Follow(head)
	script := b.page.Scenario()
	b.WS.Edit("Delete", func(p *model.Project) *model.Project { return p.Without(disguise) })
	b.blockPatrol()
	b.settle()
	sim, err := preview.New(b.WS.Project(), script)
	if err != nil || len(b.blocked()) > 0 {
		t.Fatal(err, b.blocked())
	}
	h := history.New(sim.Tables(), history.Bound)
	for !sim.Done() {
		sim.Step(h.Add)
	}
	head.Move(unsaved{script: script}, playhead.Position{History: h, Tick: h.Latest()})
	if (<-b.thread.posted)(); len(b.blocked()) != 1 {
		t.Errorf("found %v", b.blocked())
	}
	if head.Move(nil, playhead.Position{}); len(b.blocked()) > 0 {
		t.Error("the warning outlives the run")
	}
}
