package hints_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2/test"

	"hebt/editor/hints"
	"hebt/editor/paneltest"
	"hebt/editor/workspace"
	"hebt/model"
	"hebt/nodelib"
)

type bench = paneltest.Bench[*hints.Panel]

func show(t *testing.T) *bench { return paneltest.Show(t, 260, 260, hints.New) }

// run has guard take PATROL in a state.
type run struct{ state string }

func (run) Mark(string, model.ID) workspace.Mark { return workspace.Mark{} }

func (r run) Hint(tree, name string) (state, from string) {
	if tree == "guard" && name == "PATROL" {
		return r.state, "disguise"
	}
	return "", ""
}

func TestSendersAndStates(t *testing.T) {
	b := show(t)
	b.WantWords("COVER sent by coward", "PATROL sent by disguise")
	b.WS.EditNode("Name branch", paneltest.Guard, b.Nodes(nodelib.Selector)[1].Children[0].ID, func(n *model.Node) { n.Branch = "FIGHT" })
	b.WantWords("FIGHT sent by no tree")
	b.WS.SetRun(run{nodelib.Positive})
	b.WantWords("PATROL ▲ positive, from disguise", "COVER sent by coward")
	b.WS.SetRun(run{nodelib.Negative})
	b.WantWords("PATROL ▼ negative, from disguise")
	b.WS.SetRun(nil)
	b.WantWords("PATROL sent by disguise")
}

func TestAHintTreeShowsWhatItCanSend(t *testing.T) {
	b := show(t)
	b.WS.Open("disguise.tree.yaml")
	b.WantWords("Can send to guard", "COVER not sent", "PATROL ✓ sent by this tree")
	senders := b.Nodes(nodelib.SendHint)
	for _, want := range []*model.Node{senders[0], senders[1], senders[0]} {
		if b.Click("hint:PATROL"); b.WS.Selected().Node != want {
			t.Fatalf("selected %+v, want %+v", b.WS.Selected().Node, want)
		}
	}
	b.WS.EditNode("Set name", "disguise.tree.yaml", senders[0].ID, func(n *model.Node) { n.Set("name", nodelib.Text("NAP")) })
	b.WantWords("NAP sent, but not exposed by guard")
	if b.Click("hint:ATTACK"); b.WS.View().File != paneltest.Guard || b.WS.Selected().Node.Branch != "ATTACK" {
		t.Errorf("an unsent hint led to %+v", b.WS.View())
	}
}

func TestClicksGoRoundTheHintsPlaces(t *testing.T) {
	b := show(t)
	b.WS.Edit("Expose", func(p *model.Project) *model.Project {
		return p.EditTree("take_cover.tree.yaml", func(sub *model.Tree) *model.Tree {
			return sub.Update(sub.Root.Children[0].ID, func(n *model.Node) { n.Branch = "COVER" }).
				Update(sub.Root.ID, func(n *model.Node) { n.Type = nodelib.Selector })
		})
	})
	var visited []string
	for range 4 {
		b.Click("hint:COVER")
		visited = append(visited, b.WS.Tree().Name+" "+b.WS.Selected().Node.Type)
	}
	if want := []string{"guard sequence", "take_cover StopMoving", "guard hint", "guard sequence"}; !slices.Equal(visited, want) {
		t.Errorf("visited %v, want %v", visited, want)
	}
}

func TestHeightFollowsTheHintsUpToALimit(t *testing.T) {
	b := show(t)
	heightWith := func(count int) float32 {
		tree := b.WS.Project().NewTree(fmt.Sprint("tree", count))
		tree.Root = &model.Node{ID: "root", Type: nodelib.Selector}
		for i := range count {
			tree.Root.Children = append(tree.Root.Children, &model.Node{ID: model.NewID(), Type: "succeed", Branch: fmt.Sprint("H", i)})
		}
		b.WS.Add("New tree", tree)
		return b.Panel.MinSize().Height
	}
	heightWith(0)
	b.WantWords("Name a branch")
	if one, three, ten, many := heightWith(1), heightWith(3), heightWith(10), heightWith(500); one >= three || three >= ten || ten != many {
		t.Errorf("heights %v, %v, %v and %v", one, three, ten, many)
	}
	test.Scroll(b.Canvas, b.Panel.Targets()["hint:H0"], 0, -1e6)
	if drawn := strings.Count(paneltest.Words(b.Panel), "sent by"); !b.Has("hint:H499") || b.Has("hint:H0") || drawn > 10 {
		t.Errorf("%d rows are drawn, with %v", drawn, b.Panel.Targets())
	}
}
