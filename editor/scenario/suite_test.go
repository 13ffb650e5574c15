package scenario

import (
	"slices"
	"testing"

	"hebt/editor/paneltest"
	"hebt/model"
	"hebt/nodelib"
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
